"""The solutions of one board, fetched only as far as someone has looked."""

from dataclasses import dataclass, replace

import solver
from hetmany.actions import Action
from hetmany.ui.views.jobs import Job, Task
from solver import Progress
from solver.stepper import Columns

BATCH = 12


@dataclass(frozen=True)
class SolutionFound(Action):
    index: int
    solution: Columns | None  # None after the last


@dataclass(frozen=True)
class SolutionList:
    n: int
    distinct: bool = False
    solutions: tuple[Columns, ...] = ()
    is_complete: bool = False

    def job_for(self, count: int) -> Job | None:
        """The work that brings the list up to `count` solutions."""
        if self.is_complete or len(self.solutions) >= count:
            return None
        first = len(self.solutions) // BATCH * BATCH  # so that one job serves a whole batch
        after = self.solutions[first - 1] if first else None
        return Job(_find, (self.n, self.distinct, first, after))

    def with_found(self, found: SolutionFound) -> "SolutionList":
        if found.index != len(self.solutions):
            return self  # known already: a job that was dropped starts its batch again
        if found.solution is None:
            return replace(self, is_complete=True)
        return replace(self, solutions=(*self.solutions, found.solution))


def _find(n: int, distinct: bool, index: int, after: Columns | None) -> Task:
    for item in solver.solutions(n, distinct=distinct, after=after):
        if isinstance(item, Progress):
            yield item
        else:
            yield SolutionFound(index, item)
            index += 1
    yield SolutionFound(index, None)
