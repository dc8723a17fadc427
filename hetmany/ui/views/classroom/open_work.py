"""One pupil's work, with the teacher's corrections in the footer."""

from dataclasses import dataclass, replace
from pathlib import Path

from hetmany.actions import Action, Choose, MoveCursor, Paste
from hetmany.drawing import theme
from hetmany.drawing.geometry import Box
from hetmany.drawing.shapes import CENTRE, RIGHT, Hotspot, Rectangle, Shapes
from hetmany.drawing.text import label, paragraph, width_of
from hetmany.drawing.theme import Style
from hetmany.homework.assignment import Setup
from hetmany.text.language import _, message
from hetmany.ui.bindings import Bound, Do, Key
from hetmany.ui.field import MoveCaret, Type, field
from hetmany.ui.panels import board, widgets
from hetmany.ui.panels.layout import MARGIN, Page, large_board
from hetmany.ui.views.classroom import corrections, selection
from hetmany.ui.views.classroom.details import details_of
from hetmany.ui.views.classroom.file_view import FileView
from hetmany.ui.views.classroom.screens import PAGES, ClassScreen, Keys
from hetmany.ui.views.classroom.selection import ChooseCheck, Selection
from hetmany.ui.views.cursor import CURSOR
from hetmany.ui.views.jobs import Job
from hetmany.ui.views.program import debugger
from hetmany.ui.views.program.work import Work
from solver import MAX_N, attacks

CHIP = Style(12)
NARROWEST_CHIP = 50
WIDEST_SHARE = 1.3  # how far the chips spread where there is room


class OwnKeys(Key):
    REPLAY = "y", message("Replay"), message("The replay's buttons, or those for marking")


@dataclass(frozen=True)
class OpenWork(ClassScreen):
    """A program in its debugger, or a file. With neither, it is an answer, drawn as a board."""

    program: Work | None = None
    file: FileView | None = None
    shows_replay: bool = False  # in the footer. The keys of both work all the time.

    @classmethod
    def of(cls, n: int, chosen: Selection) -> "OpenWork":
        """The chosen attempt. It stays in sight though a correction makes another one the best."""
        chosen = replace(chosen, key=chosen.pupil.key, place=chosen.score.place)
        piece = chosen.score.attempt.piece
        if not piece:
            return cls(n, chosen)
        program = None
        if isinstance(piece.content, Path):
            assignment = chosen.register.book.assignment
            setup = Setup(files=piece.files)
            program = Work.handed_in(piece.content, setup, assignment, chosen.pupil.listed_as)
        return cls(n, chosen, program, FileView(piece.items[0] if piece.items else None))

    def handle(self, action: Action) -> "OpenWork":
        if action is OwnKeys.REPLAY:
            return replace(self, shows_replay=not self.shows_replay)
        if action is selection.Keys.OTHER_FILE:
            return OpenWork.of(self.n, self.chosen.handle(action))
        if action is selection.Keys.NEXT_CHECK or isinstance(action, ChooseCheck):
            return replace(
                self, chosen=self.chosen.handle(action), shows_replay=False
            )._showing_check()
        if self._is_correction(action):
            return replace(self, chosen=self.chosen.handle(action), shows_replay=False)
        return self._in_work(action)

    def _is_correction(self, action: Action) -> bool:
        if self.chosen.draft and (
            action is Do.CANCEL or isinstance(action, Type | MoveCaret | Paste)
        ):
            return True
        return isinstance(action, selection.Keys) or (
            isinstance(action, MoveCursor) and not self.file
        )

    def _in_work(self, action: Action) -> "OpenWork":
        if not self.program:
            return replace(self, file=self.file and self.file.handle(action))
        after = self.program.handle(action)
        if action is Do.CANCEL and not after.debugger:
            return self  # there is nothing to stay for, so Esc leads to the list
        if after.failure:  # its text can still be read
            return replace(self, program=None)
        return replace(self, chosen=self._following(after, action), program=after)

    def _following(self, program: Work, action: Action) -> Selection:
        """A check that is chosen in the debugger is also the one that the buttons correct."""
        is_choice = isinstance(action, Choose) or action is debugger.Keys.NEXT_CHECK
        check = program.debugger.check if is_choice and program.debugger else None
        if check and check.name in self.register.check_names:
            return replace(self.chosen, name=check.name)
        return self.chosen

    def _showing_check(self) -> "OpenWork":
        """With the debugger showing what we have found of the chosen check."""
        checked = self.program and self.program.checked
        checks = checked.review.verdict.checks if checked else ()
        found = next((each for each in checks if each.name == self.chosen.check), None)
        return self._in_work(Choose(found)) if found else self

    def job(self) -> Job | None:
        shown = self.program or self.file
        return shown.job() if shown else None

    def size(self) -> int | None:
        return self.program.size() if self.program else None

    def is_moving(self) -> bool:
        return bool(self.program and self.program.is_moving())

    def action_for(self, key: str, typed: str) -> Action | None:
        own = super().action_for(key, typed)
        return own or (self.program.action_for(key, typed) if self.program else None)

    def buttons(self) -> tuple[Bound, ...]:
        if self.chosen.draft:
            return self.typing_buttons
        if self.program and (self.shows_replay or self.program.typed is not None):
            return (*self.program.buttons(), OwnKeys.REPLAY.but(label=message("Marking")))
        own = selection.Keys
        buttons: list[Bound] = [own.RIGHT, own.WRONG, own.TAKE_BACK, own.COMMENT]
        if len(self.chosen.pupil.scores) > 1:
            buttons.append(own.OTHER_FILE)
        if self.program:
            buttons.append(OwnKeys.REPLAY)
        return (*buttons, Keys.BACK, Keys.NEXT_DOUBT if self.register.to_look_at else Keys.NEXT)

    def keys(self) -> tuple[Bound, ...]:
        if self.chosen.draft:
            return (Keys.SAVE,)
        onward = (Keys.BACK, Keys.NEXT, Keys.NEXT_DOUBT, self.hide_button, Keys.SAVE)
        own = (*self.correcting_keys, *onward)
        if self.program:
            return (*own, *self.program.buttons(), *self.program.keys())
        return (*own, *CURSOR[2:], *PAGES) if self.file else (*own, *CURSOR[:2])

    def shapes(self, page: Page) -> Shapes:
        if self.program:
            return replace(self.program, hides_names=self.chosen.hides_names).shapes(page)
        return self.file.shapes(page, self.chosen) if self.file else _answer(page, self.chosen)

    def footer(self, box: Box) -> Shapes:
        if draft := self.chosen.draft:
            return field(box.inset(0, 2), draft.text, draft.cursor)
        if self.program and self.shows_replay:
            return self.program.footer(box)
        return _checks(box, self.chosen)


def _checks(box: Box, chosen: Selection) -> Shapes:
    """Each check's name over its sign, and then the points."""
    points, box = box.cut_right(170)
    names = corrections.columns_near(chosen)
    titles = [corrections.short_heading(name) for name in names]
    widths = [max(NARROWEST_CHIP, width_of(title, CHIP) + 10) for title in titles]
    share = min(WIDEST_SHARE, box.width / sum(widths))
    for name, title, width in zip(names, titles, widths, strict=True):
        chip, box = box.cut_left(width * share)
        text, sign = chip.inset(4, 1).cut_top(15)
        if name == chosen.check:
            yield Rectangle(chip.inset(0, -1.5), theme.PALE_BLUE, theme.BLUE, 1.5, radius=6)
        yield label(text, title, CHIP, CENTRE)
        yield from corrections.signs(sign, chosen.score, name)
        yield Hotspot(chip, ChooseCheck(name))
    yield from _points(points, chosen)


def _points(box: Box, chosen: Selection) -> Shapes:
    if chosen.pupil.outdated:
        warning, box = box.cut_top(16)
        yield label(warning, _("The work has changed."), Style(13, theme.RED), RIGHT)
    text, style = corrections.points_of(chosen.score, chosen.register.most_points)
    yield label(box, f"✎ {text}" if chosen.pupil.comment else text, style, RIGHT)


def _answer(page: Page, chosen: Selection) -> Shapes:
    attempt = chosen.score.attempt
    position = dict(zip(attempt.checks, attempt.positions, strict=True)).get(chosen.check)
    panel = page.body.inset(MARGIN, 14)
    if position and position.n <= MAX_N:
        places = large_board(page, position.n)
        panel = places.panel
        yield from board.position(places.board, position.queens)
        yield from (board.attack_line(places.board, each) for each in attacks(position.queens))
    yield widgets.card(panel)
    name, rest = panel.inset(widgets.PADDING, 14).cut_top(44)
    yield label(name, chosen.name_of(chosen.pupil), theme.HEADING)
    yield from paragraph(rest, details_of(chosen), Style(18))
