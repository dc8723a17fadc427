"""Long work, as a view describes it and as the window runs it, a little in every frame."""

import time
from collections.abc import Callable, Generator, Sequence
from dataclasses import dataclass
from typing import Any, TypeVar

from hetmany.actions import Action
from solver import Progress
from solver.work import Running, Work

T = TypeVar("T")

# A task may yield actions for its view. Where it yields mere progress, it can be paused.
Task = Generator[Action | Progress, None, Any]


@dataclass(frozen=True)
class Job:
    """A task that hasn't been started. Equal jobs are the same work."""

    task: Callable[..., Task]
    arguments: tuple[object, ...]


@dataclass(frozen=True)
class Progressed(Action):
    progress: Progress


@dataclass(frozen=True)
class Done(Action):
    """A job has ended, and this is what its task returned."""

    result: Any


def within(work: Work[T], *, steps: float = float("inf"), slices: int = 10**9) -> Work[T | None]:
    """The work's result, or None if it passes more steps or takes more slices than these."""
    running = Running(work)
    for count, progress in enumerate(running, start=1):
        if progress.done > steps or count >= slices:
            return None
        yield progress
    return running.result


Owner = TypeVar("Owner", bound=Any)  # a view or the app: it has job() and handle()


class Runner:
    """Keeps the generator of the job at hand: the one thing that a frozen value can't hold."""

    def __init__(self) -> None:
        self._job: Job | None = None
        self._task: Task | None = None

    @property
    def is_busy(self) -> bool:
        return self._task is not None

    def advance(self, owner: Owner, seconds: float) -> Owner:
        """Work for about this long, and return the owner with the results so far."""
        deadline, item = time.perf_counter() + seconds, None
        self.take_on(owner.job())
        while self._task is not None and time.perf_counter() < deadline:
            try:
                item = next(self._task)
            except StopIteration as stop:
                item, self._task = Done(stop.value), None
            if isinstance(item, Action):
                owner = owner.handle(item)
                self.take_on(owner.job())
        if isinstance(item, Progress):
            owner = owner.handle(Progressed(item))
        return owner

    def take_on(self, job: Job | None) -> None:
        if job == self._job:
            return
        if self._task is not None:
            self._task.close()
        self._job, self._task = job, job.task(*job.arguments) if job else None


class Chores:
    """Keeps the generators of work that is done elsewhere, and only has to be asked for news."""

    def __init__(self) -> None:
        self._tasks: list[tuple[Job, Task]] = []

    def news(self, wanted: Sequence[Job]) -> list[Action]:
        """Starts the jobs that are new, and drops those that are no longer wanted."""
        for job, task in self._tasks:
            if job not in wanted:
                task.close()
        self._tasks = [each for each in self._tasks if each[0] in wanted]
        known = [job for job, _task in self._tasks]
        self._tasks += ((job, job.task(*job.arguments)) for job in wanted if job not in known)
        latest = []
        for job, task in self._tasks[:]:
            try:
                latest.append(next(task))
            except StopIteration as stop:
                latest.append(stop.value)
                self._tasks.remove((job, task))
        return [item for item in latest if isinstance(item, Action)]


def settled(owner: Owner) -> Owner:
    """The owner once all its work is done."""
    return Runner().advance(owner, float("inf"))
