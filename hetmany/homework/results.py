"""What is found out about a program, as plain data."""

from dataclasses import dataclass
from enum import Enum, auto
from typing import NamedTuple

from hetmany.homework.assignment import Assignment
from hetmany.text.language import Message, _, message
from solver import Attack, Square


class Outcome(Enum):
    RIGHT = "right"
    WRONG = "wrong"
    MISSING = "missing"  # the pupil has not written it
    UNKNOWN = "unknown"  # a person must look
    UNCHECKED = "unchecked"  # it needs something that we lack, such as a library

    @property
    def marked(self) -> "Outcome":
        """Right, wrong or unknown: what it counts as when work is marked."""
        plainer = {Outcome.MISSING: Outcome.WRONG, Outcome.UNCHECKED: Outcome.UNKNOWN}
        return plainer.get(self, self)

    def __str__(self) -> str:
        return {
            Outcome.RIGHT: _("right"),
            Outcome.WRONG: _("wrong"),
            Outcome.MISSING: _("missing"),
            Outcome.UNKNOWN: _("can't tell"),
            Outcome.UNCHECKED: _("not checked"),
        }[self]


WORST_FIRST = Outcome.WRONG, Outcome.MISSING, Outcome.UNCHECKED, Outcome.UNKNOWN, Outcome.RIGHT


class Need(Enum):
    """What a person could give a program, for it to be checked."""

    ANSWERS = auto()
    ARGUMENT = auto()


class FaultKind(Enum):
    """What can go wrong. The values are those of `hetmany run --json`."""

    ATTACKED = "attacked"
    SKIPPED = "skipped"
    WRONG_SOLUTION = "wrong_solution"
    GAVE_UP = "gave_up"
    TIMEOUT = "timeout"
    EXCEPTION = "exception"
    OTHER_TASK = "other_task"


class Witness(NamedTuple):
    """A board by which a fault can be checked: a wrong one, or a solution that was missed."""

    n: int
    queens: tuple[Square, ...]
    marked: tuple[Square, ...] = ()
    is_solution: bool = False

    def mirrored(self) -> "Witness":
        """The same with rows and columns swapped, for a program whose list holds rows."""
        queens = tuple(Square(column, row) for row, column in self.queens)
        marked = tuple(Square(column, row) for row, column in self.marked)
        return self._replace(queens=queens, marked=marked)


class Cause(NamedTuple):
    """A line to mend."""

    line: int
    message: Message  # what is wrong there; it names the line
    moment: int | None = None  # where to look among the replay's lines
    is_proved: bool = False  # and not merely the place where the fault was seen


Area = tuple[int, int, int, int]  # in a program's picture: left, top, width and height


class Fault(NamedTuple):
    """The first thing that a program did wrong."""

    kind: FaultKind
    line: int | None  # where it shows
    message: Message
    step: int = 0  # how many moves of its search to play to see it
    clock: int | None = None  # when it shows, if that is after that move
    attack: Attack | None = None
    square: Square | None = None  # such as the safe square that was passed over
    witness: Witness | None = None
    areas: tuple[Area, ...] = ()  # what to look at in its picture
    cause: tuple[Cause, ...] = ()  # the likeliest first


class Check(NamedTuple):
    """One thing that was asked for, and whether the program does it."""

    name: str
    outcome: Outcome
    message: Message
    fault: Fault | None = None
    n: int | None = None  # the size that it is about, where that isn't the program's own
    need: Need | None = None

    @property
    def does_another_task(self) -> bool:
        """Has it a fault that shows at no step of a run: something else was asked for?"""
        return self.fault is not None and self.fault.kind is FaultKind.OTHER_TASK


def right(name: str, text: Message) -> Check:
    return Check(name, Outcome.RIGHT, text)


def wrong(name: str, fault: Fault) -> Check:
    return Check(name, Outcome.WRONG, fault.message, fault)


def missing(name: str, text: Message) -> Check:
    return Check(name, Outcome.MISSING, text)


def unknown(name: str, text: Message) -> Check:
    return Check(name, Outcome.UNKNOWN, text)


_TITLES = {
    "result": message("the result"),
    "input": message("reading N"),
    "none": message("no solution"),
    "backtracking": message("backtracks"),
    "board": message("the text board"),
    "picture": message("the picture"),
}


def title_of(check_name: str) -> Message:
    """What a check is called in the window and in a table. A function keeps its own name."""
    return _TITLES.get(check_name, Message("{name}").about(name=check_name))


class Note(NamedTuple):
    message: Message
    is_for_pupil: bool  # and not about what we did with the program


@dataclass(frozen=True)
class Verdict:
    """All that is said of one program. It is small, so a whole class's can be kept."""

    assignment: Assignment
    checks: tuple[Check, ...]  # one for each name that the assignment has
    overall: Check  # the one that speaks for them all: the first to mend, if any
    functions: tuple[Check, ...] = ()  # the lesson's four, if it has them, required or not
    sizes: tuple[Check, ...] = ()  # the result at each N that the assignment names
    notes: tuple[Note, ...] = ()
    n: int | None = None  # None where nothing shows it
    missing_images: tuple[str, ...] = ()  # for which our crown stood in
    shows_search: bool = True  # or at least a result that a search has given

    @property
    def outcome(self) -> Outcome:
        return self.overall.outcome

    @property
    def message(self) -> Message:
        return self.overall.message

    @property
    def fault(self) -> Fault | None:
        return self.overall.fault

    @property
    def is_judged(self) -> bool:
        """False for a program that lacks something of ours, or has nothing yet to judge."""
        is_empty = self.outcome is Outcome.MISSING and not self.shows_search
        return self.fault is not None or not (is_empty or self.outcome is Outcome.UNCHECKED)

    def check(self, name: str) -> Check:
        return next(each for each in (*self.checks, *self.functions) if each.name == name)

    def counted(self, check: Check) -> Outcome:
        """Right, wrong or unknown. With nothing asked for, a right search need print nothing."""
        is_asked = self.assignment.task or self.assignment.required
        is_spared = check.outcome is Outcome.MISSING and not is_asked
        return Outcome.RIGHT if is_spared else check.outcome.marked
