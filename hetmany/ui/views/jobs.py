"""Long work, as a view describes it and as the window runs it, a little in every frame.

A `Runner` computes the open view's job between frames. `Chores` looks after work that is done
elsewhere, in threads or other processes, and only has to be asked for news.
"""

import time
from collections.abc import Callable, Generator, Sequence
from dataclasses import dataclass
from math import inf
from typing import Any, NamedTuple, TypeVar

from hetmany.actions import Action
from solver import Progress
from solver.work import Running, Work

T = TypeVar("T")

# Work that has been started: a generator, which can be paused wherever it yields. It yields its
# progress, or actions for its view, and returns its result.
Task = Generator[Action | Progress, None, Any]

POLLING_SECONDS = 0.005  # between two looks at work that the closing window waits for


@dataclass(frozen=True)
class Job:
    """Work that is wanted: a generator function and its arguments. Equal jobs are the same work."""

    task: Callable[..., Task]
    arguments: tuple[object, ...]
    must_finish: bool = False  # for a chore, such as saving, that closing the window waits for

    def start(self) -> Task:
        return self.task(*self.arguments)


@dataclass(frozen=True)
class Progressed(Action):
    """The view's job has got this far."""

    progress: Progress


@dataclass(frozen=True)
class Done(Action):
    """The view's job has ended, and this is what its task returned."""

    result: Any


@dataclass(frozen=True)
class ErrandDone(Action):
    """One of the window's own chores has ended, with an action to take as if it were the user's."""

    action: Action


def within(work: Work[T], *, steps: float = inf, slices: float = inf) -> Work[T | None]:
    """The work's result, or None if it passes more steps or takes more slices than these."""
    running = Running(work)
    for count, progress in enumerate(running, start=1):
        if progress.done > steps or count >= slices:
            return None
        yield progress
    return running.result


Owner = TypeVar("Owner", bound=Any)  # a view or the app: it has job() and handle()


class Runner:
    """Runs one job at a time, and holds its generator, which a frozen view can't."""

    def __init__(self) -> None:
        self._job: Job | None = None
        self._task: Task | None = None

    @property
    def is_busy(self) -> bool:
        return self._task is not None

    def advance(self, owner: Owner, seconds: float) -> Owner:
        """Work for about this long, and return the owner with the results so far."""
        deadline = time.perf_counter() + seconds
        item = None
        self.take_on(owner.job())
        while self._task is not None and time.perf_counter() < deadline:
            try:
                item = next(self._task)
            except StopIteration as stop:
                item = Done(stop.value)
                self._task = None
            if isinstance(item, Action):
                owner = owner.handle(item)
                self.take_on(owner.job())
        if isinstance(item, Progress):
            owner = owner.handle(Progressed(item))
        return owner

    def take_on(self, job: Job | None) -> None:
        """Start this job, and drop the earlier one, unless they are the same."""
        if job == self._job:
            return
        if self._task is not None:
            self._task.close()
        self._job = job
        self._task = job.start() if job else None


class _Chore(NamedTuple):
    job: Job
    task: Task
    is_errand: bool = False  # the window's own: it goes on though no view asks for it


class Chores:
    """Runs any number of jobs whose work is done elsewhere, and collects their news."""

    def __init__(self) -> None:
        self._running: list[_Chore] = []

    def start_errand(self, job: Job) -> bool:
        """Run a job for the window itself. False if one with the same function is still running."""
        if any(chore.job.task is job.task for chore in self._running):
            return False
        self._running.append(_Chore(job, job.start(), is_errand=True))
        return True

    def news(self, wanted: Sequence[Job]) -> list[Action]:
        """The actions that the chores yield or return now.

        First the wanted jobs that are new are started, and those no longer wanted are dropped.
        """
        self._drop(lambda chore: not chore.is_errand and chore.job not in wanted)
        known = [chore.job for chore in self._running]
        self._running += [_Chore(job, job.start()) for job in wanted if job not in known]
        latest = [self._ask(chore) for chore in list(self._running)]
        return [item for item in latest if isinstance(item, Action)]

    def close(self, wanted: Sequence[Job] = ()) -> None:
        """Wait for the jobs that must finish, even if not yet started, and drop all the others."""
        self._drop(lambda chore: chore.is_errand and not chore.job.must_finish)
        self.news([job for job in wanted if job.must_finish])
        while self._running:
            time.sleep(POLLING_SECONDS)
            self.news([chore.job for chore in self._running])

    def _ask(self, chore: _Chore) -> object:
        """What the chore yields next or, when it ends, what it returns."""
        try:
            return next(chore.task)
        except StopIteration as stop:
            self._running = [other for other in self._running if other is not chore]
            return ErrandDone(stop.value) if chore.is_errand else stop.value

    def _drop(self, is_unwanted: Callable[[_Chore], bool]) -> None:
        for chore in filter(is_unwanted, self._running):
            chore.task.close()
        self._running = [chore for chore in self._running if not is_unwanted(chore)]


def settled(owner: Owner) -> Owner:
    """The owner once all its work is done."""
    return Runner().advance(owner, inf)
