"""A class's list: a row for each pupil, with a sign for each check, the points and the grade."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, replace
from typing import NamedTuple

from hetmany.actions import Action, Select
from hetmany.drawing import theme
from hetmany.drawing.geometry import Box, around, window_on
from hetmany.drawing.shapes import CENTRE, RIGHT, Hotspot, Rectangle, Shapes, Text
from hetmany.drawing.text import label, shortened, width_of
from hetmany.drawing.theme import Colour, Style
from hetmany.homework.marking.register import Graded, Register, Score
from hetmany.text.language import Message, _
from hetmany.text.writing import excerpt
from hetmany.ui.bindings import STOP, Bound
from hetmany.ui.panels import widgets
from hetmany.ui.panels.code import flowed
from hetmany.ui.panels.layout import MARGIN, Page
from hetmany.ui.views.classroom import corrections, selection
from hetmany.ui.views.classroom.corrections import columns_near, short_heading
from hetmany.ui.views.classroom.details import details_of
from hetmany.ui.views.classroom.pending import Pending
from hetmany.ui.views.classroom.screens import PAGES, ClassScreen, Keys
from hetmany.ui.views.classroom.selection import ChooseCheck, Selection
from hetmany.ui.views.cursor import CURSOR

CELL = Style(15)
HEADING = Style(12, theme.MUTED)
FILE = Style(12, theme.MUTED)
PITCH = 25
NARROWEST_COLUMN = 42


class _Columns(NamedTuple):
    """Where they are across the list. Their heights mean nothing."""

    name: Box
    checks: Mapping[str, Box]
    points: Box
    grade: Box

    @property
    def both(self) -> Box:
        """The last two together, for words in the place of the points and the grade."""
        return self.points._replace(width=self.points.width + self.grade.width)


@dataclass(frozen=True)
class ClassList(ClassScreen):
    pending: Pending | None = None  # these two are filled in when it is shown
    said: Message | None = None  # in the place of the chosen pupil's details

    @property
    def is_checking(self) -> bool:
        return bool(self.pending and self.pending.is_checking and self.register.waiting)

    def handle(self, action: Action) -> "ClassList":
        return replace(self, chosen=self.chosen.handle(action))

    def buttons(self) -> tuple[Bound, ...]:
        if self.chosen.draft:
            return self.typing_buttons
        last = STOP if self.is_checking else Keys.RESTART
        return Keys.OPEN, Keys.NEXT_DOUBT, self.hide_button, Keys.SAVE, last

    def keys(self) -> tuple[Bound, ...]:
        if self.chosen.draft:
            return (Keys.SAVE,)
        keys = [*self.correcting_keys, Keys.SCALE, Keys.NEXT, Keys.RESTART]
        if _can_regroup(self.chosen):
            keys.append(Keys.WHO)
        if not self.chosen.hides_names:
            keys += (selection.Keys.SWAP_ALL, selection.Keys.SWAP_ONE)
        return (*keys, *CURSOR, *PAGES)

    def shapes(self, page: Page) -> Shapes:
        chosen = self.chosen
        top, sheet = page.body.inset(MARGIN, 6).cut_top(34)
        correcting, rest = sheet.inset(widgets.PADDING, 6).cut_bottom(32)
        details, rest = rest.cut_bottom(6)[1].cut_bottom(80)
        heading, rows = rest.cut_bottom(4)[1].cut_top(34)
        columns = _columns(rest, chosen)
        yield from _top(top.cut_bottom(6)[1], chosen)
        yield widgets.card(sheet)
        yield from _headings(heading, columns, chosen)
        boxes = rows.rows(int(rows.height // PITCH))
        shown = window_on(range(len(chosen.pupils)), chosen.row, len(boxes))
        for box, row in zip(boxes, shown, strict=False):
            yield from _row(box, columns, chosen, row, self.is_checking)
        yield from _scroll_bar(rows, shown, len(chosen.pupils))
        yield from _details(details, chosen, self.said)
        yield from corrections.correcting_row(correcting, chosen)

    def footer(self, box: Box) -> Shapes:
        register = self.register
        state, box = box.cut_right(280)
        yield from self._state_of_file(state)
        if self.is_checking:
            yield from _progress(
                box, len(register.attempts) - register.waiting, len(register.attempts)
            )
            return
        tally = _("Pupils: {pupils}. Graded: {graded}. To look at: {left}.")
        pupils = len(register.pupils)
        left = register.to_look_at
        yield label(box, tally.format(pupils=pupils, graded=pupils - left, left=left), theme.BODY)

    def _state_of_file(self, box: Box) -> Shapes:
        if self.pending and self.pending.failure:
            yield label(box, _("The corrections are not saved."), Style(15, theme.RED), RIGHT)
        elif self.register.book.corrections:
            yield label(box, _("Corrections save themselves."), theme.NOTE, RIGHT)


def _progress(box: Box, done: int, total: int) -> Shapes:
    text, bar = box.cut_left(260)
    bar = bar.inset(0, box.height / 2 - 4)
    yield label(text, _("Checked {done} of {total}.").format(done=done, total=total), theme.BODY)
    yield Rectangle(bar, theme.BORDER, radius=4)
    yield Rectangle(bar._replace(width=bar.width * done / total), theme.BLUE, radius=4)


def _can_regroup(chosen: Selection) -> bool:
    is_certain = all(each.owner.is_certain for each in chosen.register.attempts)
    return not (is_certain or chosen.hides_names)


def _top(box: Box, chosen: Selection) -> Shapes:
    for key in (Keys.SCALE, Keys.WHO) if _can_regroup(chosen) else (Keys.SCALE,):
        button, box = box.cut_right(width_of(str(key.label), CELL) + 24)
        box = box.cut_right(8)[1]
        yield from widgets.small_button(button, str(key.label), key)
    texts = [f"{count} × {mistake}" for mistake, count in chosen.register.commonest]
    if texts:
        title = _("Commonest mistakes:")
        name, box = box.cut_left(width_of(title, theme.NOTE) + 8)
        yield label(name, title, theme.NOTE)
    chips = flowed([box], [width_of(text, CELL) + 14 for text in texts], gap=6)
    for chip, text in zip(chips, texts, strict=False):
        yield Rectangle(chip, theme.PALE_RED, radius=6)
        yield label(chip, text, CELL, CENTRE)


def _columns(box: Box, chosen: Selection) -> _Columns:
    grade, box = box.cut_right(46)
    points, box = box.cut_right(72)
    checks = {}
    for name in reversed(columns_near(chosen)):
        widest = max(width_of(line, HEADING) for line in _two_lines(short_heading(name)))
        checks[name], box = box.cut_right(max(NARROWEST_COLUMN, widest + 8))
    return _Columns(box.cut_right(6)[1], dict(reversed(checks.items())), points, grade)


def _two_lines(text: str) -> list[str]:
    return text.rsplit(" ", 1)


def _cell(column: Box, row: Box) -> Box:
    return Box(column.left, row.top, column.width, row.height)


def _headings(box: Box, columns: _Columns, chosen: Selection) -> Shapes:
    title = _("Surname and first name")
    name, rest = _cell(columns.name, box).cut_left(width_of(title, HEADING) + 8)
    yield label(name, title, HEADING)
    if not chosen.hides_names:
        yield from widgets.small_button(
            rest.inset(0, 5).cut_left(30)[0], "⇄", selection.Keys.SWAP_ALL
        )
    for check, column in columns.checks.items():
        lines = _two_lines(short_heading(check))
        room = around(_cell(column, box).centre, column.width, 14 * len(lines))
        for row, line in zip(room.rows(len(lines)), lines, strict=True):
            yield label(row, line, HEADING, CENTRE)
    yield label(_cell(columns.points, box), _("Points"), HEADING, CENTRE)
    yield label(_cell(columns.grade, box), _("Grade"), HEADING, CENTRE)


def _row(box: Box, columns: _Columns, chosen: Selection, row: int, is_checking: bool) -> Shapes:
    pupil = chosen.pupils[row]
    is_chosen = row == chosen.row
    score = chosen.score if is_chosen else pupil.best
    if is_chosen:
        yield from widgets.marked_line(box, theme.BLUE)
    yield Hotspot(box, Select(row))
    yield from _name(_cell(columns.name, box), chosen, pupil, score.attempt.title)
    if score.attempt.is_waiting and not score.correction.checks:
        waiting = "⋯" if is_checking else _("not checked")
        yield label(_cell(columns.both, box), waiting, theme.NOTE, CENTRE)
    else:
        yield from _checks(box, columns, pupil, score, chosen.check if is_chosen else None)
        yield from _points(box, columns, pupil, score, chosen.register)


def _checks(box: Box, columns: _Columns, pupil: Graded, score: Score, chosen: str | None) -> Shapes:
    for name, column in columns.checks.items():
        cell = _cell(column, box)
        if name == chosen:
            frame = around(cell.centre, NARROWEST_COLUMN, PITCH)
            yield Rectangle(frame, theme.WHITE, theme.BLUE, 1.5, radius=5)
        yield from corrections.signs(cell, score, name)
        yield Hotspot(cell, ChooseCheck(name, pupil.key))


def _points(box: Box, columns: _Columns, pupil: Graded, score: Score, register: Register) -> Shapes:
    points, style = corrections.points_of(score, register.most_points)
    yield label(
        _cell(columns.both if score.open_points else columns.points, box), points, style, CENTRE
    )
    if score is pupil.best and (grade := register.grade_of(pupil)):
        yield label(_cell(columns.grade, box), str(grade), style, CENTRE)


def _name(box: Box, chosen: Selection, pupil: Graded, title: str) -> Shapes:
    """The name, signs for what else there is to know and, of several files, the one on show."""
    for sign, colour in _signs_beside(pupil):
        room, box = box.cut_right(16)
        yield Text(sign, room.centre, Style(15, colour, theme.BOLD), CENTRE)
    name = chosen.name_of(pupil)
    yield label(box, name, CELL)
    rest = box.cut_left(width_of(name, CELL) + 6)[1]
    if len(pupil.scores) > 1 and not chosen.hides_names and rest.width > 30:
        file = shortened(excerpt(title.rpartition("/")[2]), FILE, rest.width)
        yield Text(file, (rest.left, rest.centre[1]), FILE)


def _signs_beside(pupil: Graded) -> Iterator[tuple[str, Colour]]:
    if pupil.outdated:
        yield "!", theme.RED
    if pupil.comment:
        yield "✎", theme.BLUE
    if pupil.best.attempt.rows[0].same_as:
        yield "=", theme.MUTED


def _scroll_bar(rows: Box, shown: range, count: int) -> Shapes:
    if len(shown) < count:
        height = max(12, rows.height * len(shown) / count)
        top = rows.top + (rows.height - height) * shown.start / (count - len(shown))
        yield Rectangle(Box(rows.right + 8, top, 5, height), theme.MUTED, radius=2)


def _details(box: Box, chosen: Selection, said: Message | None) -> Shapes:
    if said:
        yield from widgets.aside(box, str(said), CELL, theme.PALE_AMBER)
        return
    if len(chosen.pupil.scores) > 1:
        button, box = box.cut_right(130)
        yield from widgets.key_buttons(
            button.cut_left(12)[1].cut_top(36)[0], [selection.Keys.OTHER_FILE]
        )
    ground = theme.PALE_AMBER if chosen.pupil.outdated else theme.PAGE
    yield from widgets.aside(box, details_of(chosen), CELL, ground)
