"""A class on its way to the list: its work is looked through, and the teacher is asked."""

from dataclasses import dataclass, replace

from hetmany.actions import Action, MoveCursor, Select
from hetmany.drawing import theme
from hetmany.drawing.geometry import Box
from hetmany.drawing.shapes import CENTRE, Hotspot, Rectangle, Shapes
from hetmany.drawing.text import label
from hetmany.drawing.theme import Style
from hetmany.homework.assignment import Task
from hetmany.text.language import _, counted, joined, message
from hetmany.ui.bindings import STOP, Bound, Key
from hetmany.ui.panels.layout import Page
from hetmany.ui.panels.widgets import Caption
from hetmany.ui.views.classroom.marks import Marks
from hetmany.ui.views.cursor import CURSOR
from hetmany.ui.views.program.cards import card
from hetmany.ui.views.view import View

TASKS = {
    None: message("Any of the three"),
    Task.ONE: message("One solution"),
    Task.ALL: message("All solutions"),
    Task.COUNT: message("Their number"),
}


class Keys(Key):
    START = "enter", message("Check the programs")


@dataclass(frozen=True)
class Offer(View):
    marks: Marks  # with no rows until the work has been found, or where a note says why it wasn't
    task: Task | None = None

    def handle(self, action: Action) -> "Offer":
        if isinstance(action, MoveCursor):
            action = Select(list(TASKS).index(self.task) + action.rows + action.columns)
        if isinstance(action, Select):
            return replace(self, task=list(TASKS)[action.index % len(TASKS)])
        return self

    def buttons(self) -> tuple[Bound, ...]:
        return (Keys.START, STOP) if self.marks.rows else (STOP,)

    def keys(self) -> tuple[Bound, ...]:
        return CURSOR if self.marks.rows else ()

    def shapes(self, page: Page) -> Shapes:
        choices = self._choices if self.marks.rows else None
        return card(page, self.marks.path.name, self._caption(), self.buttons()[0], choices)

    def _caption(self) -> Caption:
        notes, pupils = joined(*self.marks.notes), len(self.marks.homework)
        if not pupils and self.marks.notes:
            return Caption(_("There is nothing to mark."), str(notes), theme.RED)
        if not pupils:
            return Caption(_("Looking through the work…"), _("Esc cancels."), theme.BLUE)
        found = counted(
            "Found the work of {count} pupil.", "Found the work of {count} pupils.", pupils
        )
        warning = _(
            "Their programs will run on this computer, with your own rights. "
            "This is not a sandbox: run only programs that you trust."
        )
        return Caption(str(found), f"{warning} {notes}".strip())

    def _choices(self, box: Box) -> Shapes:
        question, row = box.cut_bottom(80)[0].rows(2)
        yield label(question, _("What were they to print? Choose with ← and →."), Style(18))
        for index, (cell, task) in enumerate(zip(row.columns(len(TASKS)), TASKS, strict=True)):
            fill, ink = (theme.BLUE, theme.WHITE) if task is self.task else (theme.WHITE, theme.INK)
            yield Rectangle(cell.inset(3, 0), fill, theme.BORDER, radius=6)
            yield label(cell.inset(8, 0), str(TASKS[task]), Style(16, ink), CENTRE)
            yield Hotspot(cell, Select(index))
