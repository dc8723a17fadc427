"""Can a position still be completed, and in how many ways? Worked out in the background."""

from dataclasses import dataclass, replace

import solver
from hetmany.actions import Action
from hetmany.views.jobs import Task, within
from solver import Square
from solver.board import squares_of
from solver.fast.completing import any_completion
from solver.fast.jumps import go_to_path
from solver.stepper import Columns
from solver.work import Work

# A big board could be counted for years. These limits come to a few seconds of work.
PATIENCE = 600  # slices
NUMBERING_STEPS = 500_000_000


@dataclass(frozen=True)
class Outlook(Action):
    """What is known so far."""

    example: Columns | None = None  # one way to complete the position
    ways: int = 0
    is_exact: bool = False  # otherwise there are at least that many
    lift: Square | None = None  # the queen to take off a hopeless position
    lifting_is_enough: bool = False
    number: int | None = None  # of a finished solution, in search order
    is_final: bool = False

    @property
    def is_hopeless(self) -> bool:
        return self.is_exact and self.ways == 0


def assess(n: int, queens: tuple[Square, ...]) -> Task:
    """Yields ever fuller outlooks. The queens come in the order in which they were placed."""
    verdict = yield from within(_completion(n, queens), slices=PATIENCE)
    if verdict is None:
        yield Outlook(is_final=True)
    elif not verdict:
        yield Outlook(is_exact=True)
        yield (yield from _way_out(n, queens))
    elif len(queens) == n:
        solved = Outlook(verdict, 1, is_exact=True)
        yield solved
        step = yield from within(go_to_path(solver.start(n), verdict), steps=NUMBERING_STEPS)
        yield replace(solved, number=step.solutions if step else None, is_final=True)
    else:
        yield from _count(Outlook(verdict, 1), n, queens)


def good_square(example: Columns, queens: tuple[Square, ...]) -> Square | None:
    return next((square for square in squares_of(example) if square not in queens), None)


def _completion(n: int, queens: tuple[Square, ...]) -> Work[Columns]:
    """Empty where there is none, so that None can mean that we gave up."""
    return (yield from any_completion(n, queens)) or ()


def _count(known: Outlook, n: int, queens: tuple[Square, ...]) -> Task:
    counting = within(solver.count_completions(n, queens), slices=PATIENCE)
    while True:
        yield known
        try:
            known = replace(known, ways=max(1, next(counting).found))
        except StopIteration as stop:
            ways = stop.value or known.ways
            yield replace(known, ways=ways, is_exact=stop.value is not None, is_final=True)
            return


def _way_out(n: int, queens: tuple[Square, ...]) -> Work[Outlook]:
    """Prefers a queen whose going is enough, and among those the latest."""
    hopeless = Outlook(is_exact=True, is_final=True)
    fighting = {queen for attack in solver.attacks(queens) for queen in attack[:2]}
    suspects = [queen for queen in reversed(queens) if queen in fighting or not fighting]
    for suspect in suspects[: 2 * n]:
        others = tuple(queen for queen in queens if queen != suspect)
        if (yield from within(any_completion(n, others), slices=PATIENCE // n)):
            return replace(hopeless, lift=suspect, lifting_is_enough=True)
        yield solver.Progress(0)
    return replace(hopeless, lift=suspects[0] if suspects else None)
