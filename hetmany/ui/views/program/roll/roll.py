"""What the keys do in a class's list."""

from dataclasses import dataclass, replace

from hetmany.actions import Action, Choose, MoveCursor, Scroll, Select
from hetmany.drawing.geometry import Box, clamp
from hetmany.drawing.shapes import Shapes
from hetmany.homework.positions.model import Position
from hetmany.homework.replay import Options
from hetmany.text.language import joined, message
from hetmany.ui.bindings import STOP, Binding, Bound, Do
from hetmany.ui.panels.layout import Page
from hetmany.ui.views.cursor import CURSOR
from hetmany.ui.views.jobs import Job
from hetmany.ui.views.program.roll import page as drawing
from hetmany.ui.views.program.roll.sight import TASKS, Keys, Phase, Sight
from hetmany.ui.views.program.roll.work import Marked, Marks, Row, Said, holding, marking, saving

PAGES = (
    Binding(("pageup",), Scroll(-10), message("Ten rows up")),
    Binding(("pagedown",), Scroll(10), message("Ten rows down")),
)


@dataclass(frozen=True)
class Roll(Sight):
    def handle(self, action: Action) -> "Roll":
        match action:
            case Marks(path) if path == self.marks.path and self.phase is Phase.FINDING:
                phase = Phase.ASKING if action.homework else Phase.LISTING
                said = joined(*action.notes) if action.notes and not action.homework else None
                return replace(self, marks=action, phase=phase, said=said)
            case Marked(place, result) if self.phase is Phase.MARKING:
                marks = self.marks.with_result(place, result)
                phase = self.phase if marks.waiting else Phase.LISTING
                return replace(self, marks=marks, phase=phase)
            case Said(path, text) if path == self.marks.path:
                phase = Phase.FAILED if self.phase is Phase.FINDING else self.phase
                return replace(self, said=text, saved=None, phase=phase)
        if self.phase is Phase.ASKING:
            return self._answered(action)
        return self._in_list(action) if self.is_listed else self

    @property
    def is_listed(self) -> bool:
        return self.phase in (Phase.MARKING, Phase.LISTING)

    def chores(self) -> tuple[Job, ...]:
        jobs = [Job(holding, (self.marks.path, self.turn))]
        if self.phase is Phase.MARKING:
            jobs.append(Job(marking, (self.marks.homework, Options(task=self.task))))
        return (*jobs, Job(saving, (self.saved,))) if self.saved else tuple(jobs)

    def buttons(self) -> tuple[Bound, ...]:
        if not self.is_listed:
            return (Keys.START, STOP) if self.phase is Phase.ASKING else (STOP,)
        if self.shows_board:
            return Keys.BACK, Keys.NEXT, Keys.HIDE
        hide = Keys.HIDE.but(label=message("Show the names")) if self.hides_names else Keys.HIDE
        again = [Keys.RESTART] * bool(self.marks.homework)
        return Keys.OPEN, hide, Keys.SAVE, *([STOP] if self.phase is Phase.MARKING else again)

    def keys(self) -> tuple[Bound, ...]:
        return (*CURSOR, *PAGES)

    def shapes(self, page: Page) -> Shapes:
        return drawing.listed(page, self) if self.is_listed else drawing.card(page, self)

    def footer(self, box: Box) -> Shapes:
        yield from drawing.progress(box, self) if self.is_listed else ()

    def _answered(self, action: Action) -> "Roll":
        tasks = list(TASKS)
        match action:
            case Select(index):
                return replace(self, task=tasks[index])
            case MoveCursor(rows, columns):
                return replace(self, task=tasks[(tasks.index(self.task) + rows + columns) % 4])
            case Keys.START:
                blank = tuple(row._replace(result=None) for row in self.marks.rows)
                return replace(self, marks=replace(self.marks, rows=blank), phase=Phase.MARKING)
            case Do.CANCEL if self.marks.waiting < len(self.marks.rows):
                return replace(self, phase=Phase.LISTING)
        return self

    def _in_list(self, action: Action) -> "Roll":
        match action:
            case MoveCursor(rows) | Scroll(rows):
                return self._at(self.cursor + rows)
            case Keys.NEXT:
                return self._at(self.cursor + 1).handle(Keys.OPEN)
            case Choose(Row() as row) if row in self.marks.shown:
                return self._at(self.marks.shown.index(row)).handle(Keys.OPEN)
            case Keys.OPEN | Keys.BACK:
                is_board = action is Keys.OPEN and isinstance(self.row.work, Position)
                return replace(self, shows_board=is_board)
            case Keys.HIDE:
                return replace(self, hides_names=not self.hides_names)
            case Keys.SAVE if self.marks.pupils:
                return replace(self, saved=self.saved or self.marks, said=message("Saving…"))
            case Keys.RESTART:
                return replace(self, phase=Phase.ASKING, said=None)
            case Do.CANCEL:
                return replace(self, phase=Phase.LISTING, shows_board=False, said=None)
        return self

    def _at(self, cursor: int) -> "Roll":
        cursor = clamp(cursor, 0, len(self.marks.shown) - 1)
        return replace(self, cursor=cursor, shows_board=False, said=None)
