"""How far a class has got, and what the teacher has turned to."""

from dataclasses import dataclass
from enum import Enum, auto

from hetmany.homework.replay import Task
from hetmany.text.language import Message, message
from hetmany.ui.bindings import Key
from hetmany.ui.views.program.roll.work import Marks, Row
from hetmany.ui.views.view import View

TASKS = {
    None: message("Any of the three"),
    Task.ONE: message("One solution"),
    Task.ALL: message("All solutions"),
    Task.COUNT: message("Their number"),
}


class Keys(Key):
    START = "enter", message("Check the programs")
    OPEN = "enter", message("Open the work")
    RESTART = "r", message("Check again")
    HIDE = "h", message("Hide the names")
    SAVE = "ctrl+s", message("Save the results")
    BACK = "backspace", message("To the list")
    NEXT = "u", message("Next pupil")


class Phase(Enum):
    FINDING = auto()
    ASKING = auto()
    MARKING = auto()
    LISTING = auto()
    FAILED = auto()


@dataclass(frozen=True)
class Sight(View):
    marks: Marks
    turn: int = 0  # the same folder, dropped again, is looked through afresh
    phase: Phase = Phase.FINDING
    task: Task | None = None
    cursor: int = 0
    hides_names: bool = False
    shows_board: bool = False  # of an answer in a sheet
    saved: Marks | None = None  # while they are being saved
    said: Message | None = None

    @property
    def row(self) -> Row:
        return self.marks.shown[min(self.cursor, len(self.marks.shown) - 1)]

    def name_in(self, row: Row) -> str:
        return "• • •" if self.hides_names else row.name
