"""Steps that earlier jumps passed, kept in memory so that later ones can set out from nearby."""

from bisect import bisect_left
from collections.abc import Callable
from operator import attrgetter

from solver.stepper import Columns, Step, start

SPACING = 500_000  # steps; a jump this long takes a millisecond or two
MOST_STEPS = 2048  # for each board size
MOST_SIZES = 4


class Landmarks:
    """A bounded cache of steps. It changes how long a jump takes, never where it lands."""

    def __init__(self, spacing: int = SPACING, most_steps: int = MOST_STEPS) -> None:
        self._spacing, self._most_steps = spacing, most_steps
        self._by_size: dict[int, list[Step]] = {}  # the size used last comes last

    def remember(self, step: Step) -> None:
        """Make this step a landmark, unless there is one close by."""
        known = self._steps(step.n)
        index = bisect_left(known, step.number - self._spacing, key=attrgetter("number"))
        if index == len(known) or known[index].number > step.number + self._spacing:
            known.insert(index, step)
        if len(known) > self._most_steps:
            del known[1::2]

    def around(
        self, n: int, place: int | Columns, key: Callable[[Step], int | Columns]
    ) -> list[Step]:
        """The landmarks just before and just after a place. `key` gives a step's place."""
        known = self._steps(n)
        index = bisect_left(known, place, key=key)
        return known[max(0, index - 1) : index + 1]

    def clear(self) -> None:
        """Forget them all, so that the next jump is timed from scratch."""
        self._by_size.clear()

    def _steps(self, n: int) -> list[Step]:
        """The landmarks of a board size in search order, from step 0."""
        known = self._by_size[n] = self._by_size.pop(n, []) or [start(n)]
        for oldest in list(self._by_size)[:-MOST_SIZES]:
            self._by_size.pop(oldest, None)
        return known


LANDMARKS = Landmarks()  # shared by all jumps
