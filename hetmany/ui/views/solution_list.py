"""The solutions of one board, fetched only as far as someone has looked."""

from dataclasses import dataclass, replace

import solver
from hetmany.actions import Action
from hetmany.ui.views.jobs import Job, Task
from solver import Progress
from solver.stepper import Columns

BATCH = 12


@dataclass(frozen=True)
class SolutionList(Action):
    """As an action, it is news of a longer list."""

    n: int
    distinct: bool = False
    solutions: tuple[Columns, ...] = ()
    is_complete: bool = False

    def job_for(self, count: int) -> Job | None:
        """The work that brings the list up to `count` solutions."""
        if self.is_complete or len(self.solutions) >= count:
            return None
        first = len(self.solutions) // BATCH * BATCH  # so that one job serves a whole batch
        return Job(_grown, (replace(self, solutions=self.solutions[:first]),))

    def supersedes(self, other: "SolutionList") -> bool:
        """A job that was dropped starts its batch again, so its first news is stale."""
        return len(self.solutions) >= len(other.solutions)


def _grown(found: SolutionList) -> Task:
    after = found.solutions[-1] if found.solutions else None
    for item in solver.solutions(found.n, distinct=found.distinct, after=after):
        if not isinstance(item, Progress):
            found = replace(found, solutions=(*found.solutions, item))
        yield item if isinstance(item, Progress) else found
    yield replace(found, is_complete=True)
