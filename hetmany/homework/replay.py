"""What is known about one run of a pupil's program, as plain data."""

from collections.abc import Sequence
from dataclasses import dataclass
from enum import Enum
from pathlib import Path
from typing import NamedTuple

from hetmany.homework.running.lines import Lines
from hetmany.text.language import Message, _, message
from solver import Attack, Square

Files = tuple[tuple[tuple[str, ...], Path], ...]  # each one's place in a pupil's work, and on disk
FUNCTIONS = ("dopuszczalny", "zapisz", "wymaz", "probuj")  # the lesson's


class Task(Enum):
    """What the pupil was asked to print."""

    ONE = "one"
    ALL = "all"
    COUNT = "count"


class Pasted(NamedTuple):
    """A program that is in no file. It runs in an empty folder."""

    name: str
    text: str


@dataclass(frozen=True)
class Options:
    """How to run a program, and when to stop it."""

    variable: str | None = None  # the name of the board, where the program leaves a doubt
    answers: tuple[str, ...] = ("8",)  # for input(), in turn; the last one is repeated
    max_seconds: float = 15.0
    max_moves: int = 750_000  # changes to one variable; after them it is no longer followed
    max_output: int = 50_000_000  # bytes printed
    max_memory: int = 1000  # megabytes, with the processes that it starts
    arguments: tuple[str, ...] = ()
    sizes: tuple[int, ...] = ()  # other values of N to run it at
    lines: bool = False  # keep its lines, to be walked
    seeks_causes: bool = True
    task: Task | None = None
    size: int | None = None  # run it at this N in the place of its own, if that can be set
    files: Files = ()  # the program first; by default, those beside it that it mentions


class Move(NamedTuple):
    """A queen is placed or taken off."""

    placed: bool
    square: Square
    line: int | None  # from 1; None where the program just leaves her behind
    queens: tuple[Square, ...]  # the board after the move, in the order of placing
    is_solution: bool


class FaultKind(Enum):
    """What can go wrong. The values are those of `hetmany run --json`."""

    ATTACKED = "attacked"
    SKIPPED = "skipped"
    WRONG_SOLUTION = "wrong_solution"
    GAVE_UP = "gave_up"
    TIMEOUT = "timeout"
    EXCEPTION = "exception"
    OTHER_TASK = "other_task"


class Cause(NamedTuple):
    line: int
    message: Message  # what was seen there
    moment: int | None = None  # where to look in `Replay.lines`
    is_proved: bool = False  # an edit of this line made the result right


class Witness(NamedTuple):
    """A board by which a fault can be checked: a wrong one, or a solution that was missed."""

    n: int
    queens: tuple[Square, ...]
    marked: tuple[Square, ...] = ()
    is_solution: bool = False


class Fault(NamedTuple):
    """The first thing that a program did wrong."""

    kind: FaultKind
    line: int | None  # where it shows
    message: Message
    step: int  # how many moves to play to see it
    attack: Attack | None = None
    square: Square | None = None  # such as the safe square that was passed over
    witness: Witness | None = None
    cause: tuple[Cause, ...] = ()  # the likeliest first
    clock: int | None = None  # when it shows, if that is after its move
    moment: int | None = None  # its place in `Replay.lines`

    def moment_in(self, lines: Lines) -> int:
        if self.kind in (FaultKind.EXCEPTION, FaultKind.TIMEOUT):
            return lines.moment_of_ending()
        return lines.moment_at(self.clock) if self.clock else lines.moment_of(self.step)


class Outcome(Enum):
    """The values are those of `hetmany run --json`."""

    RIGHT = "right"
    WRONG = "wrong"
    UNKNOWN = "unknown"
    MISSING = "missing"  # there is nothing to judge

    def __str__(self) -> str:
        words = _("right"), _("wrong"), _("can't tell"), _("missing")
        return words[list(Outcome).index(self)]


class SizeResult(NamedTuple):
    n: int
    outcome: Outcome
    message: Message


class Stage(NamedTuple):
    """One of the lesson's functions, tried alone."""

    name: str
    outcome: Outcome
    message: Message
    lines: range = range(0)
    witness: Witness | None = None  # the smallest position on which it fails
    trial: "Replay | None" = None  # a run of the calls that show it


BACKTRACKING, BRUTE_FORCE = message("backtracking"), message("brute force")


@dataclass(frozen=True)
class Replay:
    """A program's search, move by move, and what we make of it."""

    program: Path | Pasted
    options: Options
    source: tuple[str, ...]
    n: int | None  # None where neither a board nor the output shows it
    moves: Sequence[Move]
    solutions: tuple[tuple[int, ...], ...]  # a column for each row, from 1, in the order found
    fault: Fault | None
    verdict: Message
    notes: tuple[Message, ...] = ()
    placements: int = 0  # how many of the moves place a queen
    certain: bool = True  # False for "can't tell", and for a loop not proved to be endless
    board: str | None = None  # the variable that the moves come from
    method: Message | None = None  # one of those two
    sizes: tuple[SizeResult, ...] = ()
    lines: Lines | None = None
    is_checked: bool = True  # False where the verdict only says why there is none
    faulty_size: "Replay | None" = None  # the run that the fault is in, if that is at another N
    stages: tuple[Stage, ...] = ()  # none unless it has the lesson's functions
    size: int | None = None  # its N, where we can set another
    first: tuple[int, int] = (1, 1)  # the top left square, in the program's own numbers

    @property
    def name(self) -> str:
        return self.program.name

    @property
    def wrong_stages(self) -> list[Stage]:
        return [each for each in self.stages if each.outcome is Outcome.WRONG]

    @property
    def outcome(self) -> Outcome:
        if not self.is_checked:
            return Outcome.MISSING
        if not self.certain:
            return Outcome.UNKNOWN
        return Outcome.WRONG if self.fault else Outcome.RIGHT


def as_json(replay: Replay) -> dict[str, object]:
    """The object that `hetmany run --json` prints, once its messages are made strings."""
    stages = _as_objects("stages", "name", replay.stages)
    if not replay.is_checked:
        return {"error": replay.verdict, **stages}
    fault = replay.fault and {
        "kind": replay.fault.kind.value,
        "line": replay.fault.line,
        "message": replay.fault.message,
        "cause": [{"line": line, "message": seen} for line, seen, *_ in replay.fault.cause],
    }
    return {
        "n": replay.n,
        "placements": replay.placements,
        "solutions": replay.solutions,
        "fault": fault,
        "certain": replay.certain,
        **stages,
        **_as_objects("sizes", "n", replay.sizes),
    }


def _as_objects(key: str, label: str, results: Sequence[Stage | SizeResult]) -> dict[str, object]:
    found = [{label: e[0], "result": e.outcome.value, "message": e.message} for e in results]
    return {key: found} if found else {}
