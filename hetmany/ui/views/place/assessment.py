"""Can a position still be completed, and in how many ways? Worked out in the background."""

from dataclasses import dataclass, replace

import solver
from hetmany.actions import Action
from hetmany.ui.views.jobs import Task, within
from solver import Square
from solver.board import held_lines, squares_of, squares_on
from solver.fast.completing import any_completion
from solver.fast.jumps import go_to_path
from solver.stepper import Columns
from solver.work import Running, Work

# A big board could be counted for years. These limits come to a few seconds of work.
MOST_SLICES = 600
NUMBERING_STEPS = 500_000_000


@dataclass(frozen=True)
class Assessment(Action):
    """What is known so far."""

    example: Columns | None = None  # one way to complete the position
    ways: int = 0
    is_exact: bool = False  # otherwise there are at least that many
    lift: Square | None = None  # the queen to take off a position that can't be completed
    lifting_is_enough: bool = False
    number: int | None = None  # of a finished solution, in search order
    is_final: bool = False

    @property
    def is_impossible(self) -> bool:
        return self.is_exact and self.ways == 0


def assess(n: int, queens: tuple[Square, ...], most_slices: int = MOST_SLICES) -> Task:
    """Yields ever fuller assessments. The queens come in the order in which they were placed."""
    example = yield from within(_completion(n, queens), slices=most_slices)
    if example is None:
        yield Assessment(is_final=True)
    elif not example:
        yield Assessment(is_exact=True)
        yield (yield from _queen_to_lift(n, queens, most_slices))
    elif len(queens) == n:
        solved = Assessment(example, 1, is_exact=True)
        yield solved
        step = yield from within(go_to_path(solver.start(n), example), steps=NUMBERING_STEPS)
        yield replace(solved, number=step.solutions if step else None, is_final=True)
    else:
        yield from _count(Assessment(example, 1), n, queens, most_slices)


def attacked_squares(n: int, queens: tuple[Square, ...]) -> set[Square]:
    """The empty squares that some queen attacks."""
    return {square for line in held_lines(queens) for square in squares_on(line, n)} - set(queens)


def good_square(example: Columns, queens: tuple[Square, ...]) -> Square | None:
    return next((square for square in squares_of(example) if square not in queens), None)


def _completion(n: int, queens: tuple[Square, ...]) -> Work[Columns]:
    """Empty where there is none, so that None can mean that we gave up."""
    return (yield from any_completion(n, queens)) or ()


def _count(known: Assessment, n: int, queens: tuple[Square, ...], most_slices: int) -> Task:
    yield known
    counting = Running(within(solver.count_completions(n, queens), slices=most_slices))
    for progress in counting:
        known = replace(known, ways=max(1, progress.found))
        yield known
    ways = counting.result
    yield replace(known, ways=ways or known.ways, is_exact=ways is not None, is_final=True)


def _queen_to_lift(n: int, queens: tuple[Square, ...], most_slices: int) -> Work[Assessment]:
    """The latest queen without which the rest can be completed or, failing that, the latest."""
    impossible = Assessment(is_exact=True, is_final=True)
    in_attacks = {queen for attack in solver.attacks(queens) for queen in attack[:2]}
    candidates = [queen for queen in reversed(queens) if queen in in_attacks or not in_attacks]
    for lifted in candidates[: 2 * n]:
        others = tuple(queen for queen in queens if queen != lifted)
        if (yield from within(any_completion(n, others), slices=most_slices // n)):
            return replace(impossible, lift=lifted, lifting_is_enough=True)
        yield solver.Progress(0)
    return replace(impossible, lift=candidates[0] if candidates else None)
