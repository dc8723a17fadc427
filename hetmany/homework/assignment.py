"""What a pupil was asked to do, and how the program is run to find out."""

from dataclasses import dataclass
from enum import Enum
from pathlib import Path

from hetmany.text.language import Message, joined, message

FUNCTIONS = ("dopuszczalny", "zapisz", "wymaz", "probuj")  # the lesson's
USUAL_ANSWERS = ("8",)

Files = tuple[tuple[tuple[str, ...], Path], ...]  # each one's place in a pupil's work, and on disk


class Task(Enum):
    """What the program must print."""

    ONE = "one"
    ALL = "all"
    COUNT = "count"


class Requirement(Enum):
    """Something that a teacher can ask for. The values are those of `--require`."""

    RESULT = "result"
    INPUT = "input"
    NONE = "none"
    BACKTRACKING = "backtracking"
    FUNCTIONS = "functions"
    BOARD = "board"
    PICTURE = "picture"

    @property
    def check_names(self) -> tuple[str, ...]:
        return FUNCTIONS if self is Requirement.FUNCTIONS else (self.value,)


@dataclass(frozen=True)
class Assignment:
    """The result is always checked. With no task, any of the three will do."""

    task: Task | None = None
    required: frozenset[Requirement] = frozenset()
    sizes: tuple[int, ...] = ()  # the other values of N to try, in the place of the usual ones

    def requires(self, requirement: Requirement) -> bool:
        return requirement is Requirement.RESULT or requirement in self.required

    @property
    def check_names(self) -> tuple[str, ...]:
        asked = filter(self.requires, Requirement)
        return tuple(name for requirement in asked for name in requirement.check_names)


GUIDES_HOMEWORK = Assignment(
    Task.ONE,
    frozenset(
        {Requirement.INPUT, Requirement.NONE, Requirement.BACKTRACKING, Requirement.FUNCTIONS}
    ),
)


@dataclass(frozen=True)
class Limits:
    """When a run is stopped."""

    seconds: float = 15.0  # of the program's own processor time
    moves: int = 750_000  # changes to one variable; after them it is no longer followed
    output: int = 50_000_000  # bytes printed
    memory: int = 1000  # megabytes, with the processes that it starts


@dataclass(frozen=True)
class Setup:
    """What a program is given when it runs."""

    answers: tuple[str, ...] = USUAL_ANSWERS  # for input(), in turn; the last one is repeated
    arguments: tuple[str, ...] = ()
    variable: str | None = None  # the name of the board, where the program leaves a doubt
    files: Files = ()  # the program first; by default, those beside it that it mentions
    limits: Limits = Limits()


_TASK_TEXTS = {
    None: message("The program must print one solution, all of them, or their number."),
    Task.ONE: message(
        "The program must print one solution, as a list such as [2, 4, 1, 3] for N = 4."
    ),
    Task.ALL: message(
        "The program must print all the solutions, each as a list such as [2, 4, 1, 3] for N = 4."
    ),
    Task.COUNT: message("The program must print the number of solutions."),
}
_REQUIREMENT_TEXTS = {
    Requirement.INPUT: message("It must read the positive number N from the keyboard."),
    Requirement.NONE: message('If there is no solution, it must print "Nie istnieje rozwiązanie".'),
    Requirement.BACKTRACKING: message("Use backtracking."),
    Requirement.FUNCTIONS: message(
        "Write and use the functions dopuszczalny(w, k), zapisz(w, k), wymaz(w, k) and probuj(k)."
    ),
    Requirement.BOARD: message(
        "Also print the solution as a board of text, with H for a queen and a dot for an empty "
        "square."
    ),
    Requirement.PICTURE: message("Also draw the board with its queens in Pygame Zero."),
}


def wording(assignment: Assignment) -> Message:
    """The assignment as a teacher would set it, so that what is set is what is checked."""
    opening = message(
        "Write a Python program that places N queens on an N × N chessboard, so that no two of "
        "them attack each other."
    )
    own_size = message("Set its size in one place, as N = 8.")
    closing = message("Hand in one .py file, named with your first name and surname.")
    return joined(
        opening,
        not assignment.requires(Requirement.INPUT) and own_size,
        _TASK_TEXTS[assignment.task],
        *(text for each, text in _REQUIREMENT_TEXTS.items() if assignment.requires(each)),
        closing,
    )
