"""A class's list: a row for each piece of work, under the commonest mistakes."""

import re
from bisect import bisect_left
from dataclasses import dataclass, replace

from hetmany.actions import Action, MoveCursor, Scroll, Select
from hetmany.drawing import theme
from hetmany.drawing.geometry import Box, clamp, window_on
from hetmany.drawing.shapes import CENTRE, RIGHT, Hotspot, Rectangle, Shapes, Text
from hetmany.drawing.text import label, paragraph, shortened, width_of
from hetmany.drawing.theme import Style
from hetmany.homework.assignment import FUNCTIONS, Task
from hetmany.homework.positions.model import Position
from hetmany.text.language import Message, _, joined, message
from hetmany.text.writing import printable
from hetmany.ui.bindings import STOP, Binding, Bound, Do, Key
from hetmany.ui.panels import board, widgets
from hetmany.ui.panels.code import flowed
from hetmany.ui.panels.layout import MARGIN, Page, large_board
from hetmany.ui.views.classroom.marks import Marks, Row, Saved, marking, saving
from hetmany.ui.views.cursor import CURSOR
from hetmany.ui.views.jobs import Job
from hetmany.ui.views.program.verdict import COLOURS, SIGNS
from hetmany.ui.views.view import View
from solver import attacks

CELL, PITCH, HIDDEN = Style(15), 26, "• • •"
LONGEST_DETAILS = 600  # letters
PAGES = (
    Binding(("pageup",), Scroll(-10), message("Ten rows up")),
    Binding(("pagedown",), Scroll(10), message("Ten rows down")),
)


class Keys(Key):
    OPEN = "enter", message("Open the work")
    RESTART = "r", message("Check again")
    HIDE = "h", message("Hide the names")
    SAVE = "ctrl+s", message("Save the results")
    BACK = "backspace", message("To the list")
    NEXT = "u", message("Next pupil")


@dataclass(frozen=True)
class Roll(View):
    marks: Marks
    task: Task | None
    hides_names: bool
    being_marked: Marks | None  # each of these as it was when that work began
    being_saved: Marks | None = None
    chosen: int = 0  # among all the rows, since those that don't count drop out of the list
    is_open: bool = False  # the chosen work. An answer is drawn here, and a program by the tab.
    said: Message | None = None

    @property
    def cursor(self) -> int:
        """The chosen row's place in the list."""
        return min(bisect_left(self.marks.shown, self.chosen), len(self.marks.shown) - 1)

    @property
    def row(self) -> Row:
        return self.marks.rows[self.marks.shown[self.cursor]]

    def handle(self, action: Action) -> "Roll":
        match action:
            case Marks(drop=drop) if drop is self.marks.drop:
                being_marked = self.being_marked if action.waiting else None
                return replace(self, marks=action, being_marked=being_marked)
            case Saved(text):
                return replace(self, said=text, being_saved=None)
            case MoveCursor(rows) | Scroll(rows):
                return self._at(self.cursor + rows)
            case Select(cursor):
                return self._at(cursor).handle(Keys.OPEN)
            case Keys.NEXT if self.cursor + 1 < len(self.marks.shown):
                return self.handle(Select(self.cursor + 1))
            case Keys.NEXT | Keys.BACK:
                return replace(self, is_open=False)
            case Keys.OPEN:
                return replace(self, is_open=self.row.work is not None)
            case Keys.HIDE:
                return replace(self, hides_names=not self.hides_names, said=None)
            case Keys.SAVE if self.marks.pupils and not self.being_saved:
                return replace(self, being_saved=self.marks, said=message("Saving…"))
            case Do.CANCEL:
                return replace(self, being_marked=None, is_open=False, said=None)
        return self

    def chores(self) -> tuple[Job, ...]:
        jobs = [Job(marking, (self.being_marked, self.task))] * bool(self.being_marked)
        return (*jobs, Job(saving, (self.being_saved,))) if self.being_saved else tuple(jobs)

    def buttons(self) -> tuple[Bound, ...]:
        hide = Keys.HIDE.but(label=message("Show the names")) if self.hides_names else Keys.HIDE
        if self.is_open:
            return Keys.BACK, Keys.NEXT, hide
        again = [Keys.RESTART] * bool(self.marks.homework)
        return Keys.OPEN, hide, Keys.SAVE, *([STOP] if self.being_marked else again)

    def keys(self) -> tuple[Bound, ...]:
        return (*CURSOR[2:], *PAGES)

    def shapes(self, page: Page) -> Shapes:
        if self.is_open and isinstance(self.row.work, Position):
            yield from self._answer(page, self.row.work)
            return
        top, sheet = page.body.inset(MARGIN, 8).cut_top(62)
        reason, rows = sheet.inset(widgets.PADDING, 6).cut_bottom(84)
        heading, rows = rows.cut_top(PITCH)
        yield from self._commonest(top)
        yield widgets.card(sheet)
        titles = _("Pupil"), _("Verdict"), _("Functions") * bool(self.marks.homework), _("Reason")
        for box, title in zip(_cells(heading), titles, strict=True):
            yield label(box, title, theme.NOTE)
        boxes, count = rows.rows(int(rows.height // PITCH)), len(self.marks.shown)
        for box, at in zip(boxes, window_on(range(count), self.cursor, len(boxes)), strict=False):
            yield from widgets.marked_line(box, theme.BLUE) if at == self.cursor else ()
            yield from self._line(box, self.marks.rows[self.marks.shown[at]])
            yield Hotspot(box, Select(at))
        yield label(heading.cut_right(120)[0], f"{self.cursor + 1} / {count}", theme.NOTE, RIGHT)
        text, ground = str(self.said or self._details()), self.said and theme.PALE_AMBER
        yield from widgets.aside(reason.cut_top(4)[1], text, CELL, ground or theme.PAGE)

    def footer(self, box: Box) -> Shapes:
        total = len(self.marks.rows)
        done = total - self.marks.waiting
        progress = _("Checked {done} of {total}.").format(done=done, total=total)
        yield label(box, progress if done < total else str(self.marks.tally), theme.BODY)
        if self.being_marked:
            bar = box.cut_left(260)[1].inset(0, box.height / 2 - 4)
            yield Rectangle(bar, theme.BORDER, radius=4)
            yield Rectangle(bar._replace(width=bar.width * done / total), theme.BLUE, radius=4)

    def unnamed(self, text: object, row: Row) -> str:
        """The text, without the row's names if those are hidden. A file may bear its pupil's."""
        shown = printable(text)
        for name in row.names if self.hides_names else ():
            shown = re.sub(rf"(?<!\w){re.escape(printable(name))}(?!\w)", HIDDEN, shown)
        return shown

    def _at(self, cursor: int) -> "Roll":
        chosen = self.marks.shown[clamp(cursor, 0, len(self.marks.shown) - 1)]
        return replace(self, chosen=chosen, is_open=False, said=None)

    def _commonest(self, box: Box) -> Shapes:
        title, row = box.cut_bottom(8)[1].cut_top(22)
        yield label(title, _("The commonest mistakes, and how many pupils made them"), theme.NOTE)
        texts = [f"{count} × {mistake}" for mistake, count in self.marks.commonest]
        chips = flowed([row], [width_of(text, Style(17)) + 20 for text in texts], gap=6)
        for chip, text in zip(chips, texts, strict=False):
            yield Rectangle(chip, theme.PALE_RED, radius=6)
            yield label(chip, text, Style(17), CENTRE)
        if not texts:
            yield label(row, _("None so far."), Style(17))

    def _line(self, box: Box, row: Row) -> Shapes:
        name, verdict, stages, reason = _cells(box)
        yield label(name, self.unnamed(row.name, row), CELL)
        if not (result := row.result):
            yield label(verdict, "…" if self.being_marked else _("not checked"), theme.NOTE)
            return
        yield label(verdict, str(result.verdict), Style(15, COLOURS[result.outcome], theme.BOLD))
        for cell, outcome in zip(stages.columns(len(FUNCTIONS)), result.stages, strict=False):
            yield label(cell, SIGNS[outcome], Style(15, COLOURS[outcome], theme.BOLD), CENTRE)
        text = "= " * bool(result.same_as) + self.unnamed(result.reason, row)
        yield Text(shortened(text, CELL, reason.width), (reason.left, reason.centre[1]), CELL)

    def _details(self) -> str:
        if not (result := self.row.result):
            return ""
        if self.hides_names:  # the notes may name other files
            same = result.same_as and _("Other pupils have the same program.")
            return self.unnamed(joined(same, result.reason), self.row)[:LONGEST_DETAILS]
        title = result.title and f"{result.title}:"
        return printable(joined(result.sameness, title, result.details))[:LONGEST_DETAILS]

    def _answer(self, page: Page, position: Position) -> Shapes:
        places = large_board(page, position.n)
        yield from board.position(places.board, position.queens)
        yield from (board.attack_line(places.board, each) for each in attacks(position.queens))
        yield widgets.card(places.panel)
        name, rest = places.panel.inset(widgets.PADDING, 14).cut_top(44)
        yield label(name, self.unnamed(self.row.name, self.row), theme.HEADING)
        yield from paragraph(rest, self._details(), Style(18))


def _cells(box: Box) -> list[Box]:
    name, box = box.cut_left(box.width * 0.23)
    verdict, box = box.cut_left(180)
    return [cell.cut_right(8)[1] for cell in (name, verdict, *box.cut_left(84))]
