"""What a key or a click asks for. An action is plain data; a view decides what it means."""

from collections.abc import Callable
from dataclasses import dataclass
from enum import Enum, auto
from pathlib import Path

from hetmany.text.language import Message
from hetmany.textbook.way import Way
from solver import Line, Square, Step
from solver.stepper import Columns

# The places of these views among the tabs.
SEARCH = 0
PLACE = 1
PROGRAM = 5


class Action:
    """Anything that a view can be asked to handle."""

    tab: int | None = None  # the view that it is for, if that needn't be the open one
    repeats = False  # while its key is held
    ends_notice = False  # as a key does, though it comes from a chore


@dataclass(frozen=True)
class Tick(Action):
    """Time has passed. Only a view that is moving hears of it."""

    seconds: float


@dataclass(frozen=True)
class OpenTab(Action):
    index: int


@dataclass(frozen=True)
class Teach(Action):
    """Show this slide of the lesson, counting from 0."""

    place: int


@dataclass(frozen=True)
class OpenPuzzle(Action):
    """Open the puzzle in which the program's lines are put in order. The lesson ends with it."""

    tab = PROGRAM


@dataclass(frozen=True)
class Entered(Action):
    """A view's tab has just been opened, with the search standing at this step."""

    search_step: Step
    way: Way


@dataclass(frozen=True)
class Select(Action):
    """One of a view's choices, by its place in their list: a panel, a method, a solution."""

    index: int


@dataclass(frozen=True)
class GoTo(Action):
    number: int


@dataclass(frozen=True)
class GoToPath(Action):
    """Show the step of the search that tests this path's last square."""

    path: Columns


@dataclass(frozen=True)
class PointAt(Action):
    """The mouse is over a square, over an array cell's line, or over neither."""

    target: Square | Line | None


@dataclass(frozen=True)
class MoveCursor(Action):
    rows: int
    columns: int
    repeats = True


@dataclass(frozen=True)
class Scroll(Action):
    lines: int
    repeats = True


@dataclass(frozen=True)
class Choose(Action):
    """A thing that was clicked: a square, an array, a symmetry, a cause."""

    what: object


@dataclass(frozen=True)
class Copy(Action):
    text: str | Message


@dataclass(frozen=True)
class Paste(Action):
    """The clipboard's text: a program in the Program view, and elsewhere a position."""

    text: str


@dataclass(frozen=True)
class Load(Action):
    """Text that was pasted or dropped, and should hold a position."""

    text: str
    tab = PLACE


@dataclass(frozen=True)
class Refuse(Action):
    """The clipboard or a dropped file could not be used."""

    reason: Message


@dataclass(frozen=True)
class OfferProgram(Action):
    """A Python file was dropped on the window."""

    path: Path
    tab = PROGRAM


@dataclass(frozen=True)
class OfferClass(Action):
    """A class's work was dropped: a folder, a zip, a sheet of answers, or several files.

    With no paths, the teacher is only setting the homework.
    """

    paths: tuple[Path, ...] = ()
    tab = PROGRAM


@dataclass(frozen=True)
class Ask(Action):
    """Open the system's dialog."""

    for_folder: bool


class Handout(Enum):
    SHEETS = auto()  # by columns
    SHEETS_BY_ROWS = auto()
    TEST = auto()


@dataclass(frozen=True)
class SaveHandout(Action):
    handout: Handout
    groups: int


@dataclass(frozen=True)
class Notice(Action):
    """A sentence that takes the place of the buttons until the next key."""

    text: Message


@dataclass(frozen=True, eq=False)
class Apply(Action):
    """Call a function from the script's KEYS on the search's step."""

    function: Callable[[Step], object]

    @property
    def name(self) -> str:
        return getattr(self.function, "__name__", type(self.function).__name__).strip("<>")
