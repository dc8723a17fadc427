"""The question that a run's output answers, and the answer that is read from it."""

from collections.abc import Callable
from enum import IntEnum
from functools import cache
from typing import NamedTuple

from hetmany.homework.assignment import Task
from hetmany.homework.program.facts import Facts
from hetmany.homework.reading.boards import PrintedBoard
from hetmany.homework.running.terminal import PrintedLine
from solver import Square, construct, count_solutions, finish

LARGEST_COUNTED = 15  # about a second


@cache
def solution_count(n: int | None, distinct: bool = False) -> int | None:
    """None where N is unknown, or too large."""
    is_counted = n is not None and n in range(1, LARGEST_COUNTED + 1)
    return finish(count_solutions(n or 0, distinct=distinct)) if is_counted else None


def is_solvable(n: int | None) -> bool:
    return n is None or construct(n) is not None


class Seen(NamedTuple):
    """What a look at the search adds, which tells a result from the work towards it."""

    has_board: bool = False
    is_alone: bool = True  # the run has no other search
    last_move: float = float("inf")  # its clock
    whole_tries: int = 0  # boards that it filled before any test
    holds: Callable[[PrintedBoard], bool] = lambda _board: False  # is it the board's own list?


class Question(NamedTuple):
    n: int | None
    is_n_sure: bool  # we gave it, or the program names it and has no other
    task: Task | None
    facts: Facts
    has_ended: bool
    seen: Seen | None = None  # None until the search has been looked at

    @property
    def is_about_queens(self) -> bool:
        return self.facts.is_about_queens or bool(self.seen and self.seen.has_board)

    def right_counts(self, n: int | None) -> list[int | None]:
        """Of all the solutions and, for a program that speaks of symmetry, of the basic ones."""
        return [solution_count(n), solution_count(n, True) if self.facts.names_symmetry else None]


class Says(IntEnum):
    """What the output amounts to. Where it says several things, the highest counts."""

    NOTHING = 0
    UNREAD = 1  # something that may be its result
    SOLUTIONS = 2  # one, or all of them
    SOME = 3  # true solutions, but fewer than there are
    RIGHT_COUNT = 4
    RIGHT_DENIAL = 5
    UNCLEAR = 6  # something that would be wrong if it is meant as the result
    REPEATS = 7  # as many boards as there are solutions, but not all different
    DENIAL = 8
    WRONG_COUNT = 9
    WRONG_BOARD = 10

    @property
    def is_a_result(self) -> bool:
        return self > Says.UNREAD


class Answer(NamedTuple):
    says: Says
    n: int | None = None
    line: PrintedLine | None = None
    number: int = 0  # of solutions: as it states, or how many different ones it prints
    board: PrintedBoard | None = None
    solutions: tuple[tuple[Square, ...], ...] = ()  # those printed
    is_guess: bool = False  # that this line is meant as the result

    @property
    def is_right(self) -> bool:
        return self.says in (Says.SOLUTIONS, Says.RIGHT_COUNT, Says.RIGHT_DENIAL)

    @property
    def is_right_so_far(self) -> bool:
        """Right, though it may have only some of the solutions."""
        return self.is_right or self.says is Says.SOME

    @property
    def is_wrong(self) -> bool:
        return self.says > Says.UNCLEAR

    @property
    def tasks_done(self) -> set[Task]:
        total = solution_count(self.n)
        if total == 0 and self.is_right:
            return set(Task)
        has = {
            Task.ONE: len(self.solutions) == 1,
            Task.ALL: len(self.solutions) == total,
            Task.COUNT: self.says is Says.RIGHT_COUNT and self.number == total,
        }
        return {task for task in Task if has[task]}
