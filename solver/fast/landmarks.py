"""Steps that earlier jumps passed, kept in memory so that later ones can set out from nearby."""

from bisect import bisect_left
from functools import lru_cache
from operator import attrgetter

from solver.stepper import Step, start

SPACING = 500_000  # steps; a jump this long takes a millisecond or two
MOST = 2048  # for each board size


@lru_cache(maxsize=4)
def landmarks(n: int) -> list[Step]:
    """The landmarks of a board size in search order, from step 0."""
    return [start(n)]


def remember(step: Step) -> None:
    """Make this step a landmark, unless there is one close by."""
    known = landmarks(step.n)
    index = bisect_left(known, step.number - SPACING, key=attrgetter("number"))
    if index == len(known) or known[index].number > step.number + SPACING:
        known.insert(index, step)
    if len(known) > MOST:
        del known[1::2]
