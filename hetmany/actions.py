"""What a key or a click asks for. An action is plain data; a view decides what it means."""

from dataclasses import dataclass
from enum import Enum, auto
from pathlib import Path
from typing import TYPE_CHECKING

from hetmany.text.language import Message
from solver import Line, Square, Step
from solver.stepper import Columns

if TYPE_CHECKING:
    from hetmany.homework.replay import Replay


class Action:
    """Anything that a view can be asked to handle."""


class Do(Action, Enum):
    """The actions that carry no data."""

    # Moving through a search.
    FORWARD = auto()
    BACK = auto()
    NEXT_MOVE = auto()
    PREVIOUS_MOVE = auto()
    NEXT_SOLUTION = auto()
    PREVIOUS_SOLUTION = auto()
    RESTART = auto()
    PLAY = auto()
    SLOWER = auto()
    FASTER = auto()
    ASK_STEP = auto()
    LINES = auto()
    INDICES = auto()
    NEXT_PANEL = auto()
    WHOLE_TREE = auto()
    GROWTH = auto()
    GO_TO_FAULT = auto()
    MIRROR = auto()
    RUN = auto()
    # Working on a board.
    CONFIRM = auto()
    HINT = auto()
    ASSESS = auto()
    COMPLETE = auto()
    SHADE = auto()
    UNDO = auto()
    CLEAR = auto()
    PASTE = auto()
    BACKTRACK = auto()
    REVEAL = auto()
    # Browsing solutions.
    NEXT_PAGE = auto()
    PREVIOUS_PAGE = auto()
    GROUP = auto()
    TURN = auto()
    # The window as a whole.
    BIGGER = auto()
    SMALLER = auto()
    OTHER_LANGUAGE = auto()
    CLASSIC = auto()
    FULL_SCREEN = auto()
    HELP = auto()
    CANCEL = auto()


@dataclass(frozen=True)
class Tick(Action):
    """Time has passed. Only a view that is moving hears of it."""

    seconds: float


@dataclass(frozen=True)
class OpenTab(Action):
    index: int


@dataclass(frozen=True)
class Entered(Action):
    """A view's tab has just been opened, with the search standing at this step."""

    search_step: Step


@dataclass(frozen=True)
class Speak(Action):
    language: str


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


@dataclass(frozen=True)
class Scroll(Action):
    lines: int


@dataclass(frozen=True)
class Choose(Action):
    square: Square


@dataclass(frozen=True)
class Copy(Action):
    text: str


@dataclass(frozen=True)
class Paste(Action):
    """The clipboard's text: a program in the Program view, and elsewhere a position."""

    text: str


@dataclass(frozen=True)
class Load(Action):
    """Text that was pasted or dropped, and should hold a position."""

    text: str


@dataclass(frozen=True)
class Refuse(Action):
    """The clipboard or a dropped file could not be used."""

    reason: Message


@dataclass(frozen=True)
class OfferProgram(Action):
    """A Python file was dropped on the window."""

    path: Path


@dataclass(frozen=True)
class ShowReplay(Action):
    """`hetmany run` has examined a program."""

    replay: "Replay"
