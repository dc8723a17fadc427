"""Calls that block, made in threads, so that they look like any other long work."""

import os
import threading
from collections import deque
from collections.abc import Callable, Generator, Sequence
from contextlib import closing, suppress
from contextvars import ContextVar, copy_context
from queue import Empty, SimpleQueue
from typing import TypeVar

from solver.work import Progress, Work

T = TypeVar("T")

PATIENCE = 0.003  # seconds for which a result is waited before progress is reported again
MAX_JOBS = 61  # all the processes that Windows can wait for at once
_dropped = ContextVar[threading.Event]("dropped")


class Dropped(BaseException):
    """Nobody waits for the result any more."""


def stop_if_dropped() -> None:
    """Raise Dropped if nobody waits for this thread's result any more.

    A thread can't be stopped from outside, so a long call asks this from time to time.
    """
    dropped = _dropped.get(None)
    if dropped and dropped.is_set():
        raise Dropped


def in_threads(
    calls: Sequence[Callable[[], T]], at_once: int, patience: float = PATIENCE
) -> Generator[tuple[int, T] | Progress, None, None]:
    """Each call's place and result, as soon as it is known. Closing this drops the rest."""
    waiting = deque(enumerate(calls))
    dropped = threading.Event()
    ended: SimpleQueue[tuple[int, T] | BaseException] = SimpleQueue()

    def work() -> None:
        _dropped.set(dropped)
        with suppress(IndexError):  # from popleft, when no call is left
            while not dropped.is_set():
                place, call = waiting.popleft()
                try:
                    ended.put((place, call()))
                except BaseException as error:
                    ended.put(error)

    try:
        for _thread in range(min(at_once, len(calls))):
            threading.Thread(target=copy_context().run, args=(work,), daemon=True).start()
        for done in range(len(calls)):
            item = None
            while item is None:
                try:
                    item = ended.get(timeout=patience)
                except Empty:
                    yield Progress(done, len(calls))
            if isinstance(item, BaseException):
                raise item
            yield item
    finally:
        dropped.set()


def in_thread(call: Callable[[], T], patience: float = PATIENCE) -> Work[T]:
    """The call's result, with progress until it is known. Closing this drops the call."""
    with closing(in_threads([call], 1, patience)) as stream:
        while isinstance(item := next(stream), Progress):
            yield Progress(0)
        _place, result = item
        return result


def usable_cores() -> int:
    """How many processes are worth running at once."""
    if hasattr(os, "sched_getaffinity"):  # Linux may allow us only some of the cores
        return min(len(os.sched_getaffinity(0)), MAX_JOBS)
    return min(os.cpu_count() or 1, MAX_JOBS)
