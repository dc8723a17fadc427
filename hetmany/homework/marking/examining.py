"""Examining many programs side by side."""

from collections.abc import Generator, Sequence
from contextlib import ExitStack, closing
from typing import TypeVar

from solver.work import Progress, Work

T = TypeVar("T")


def in_order(works: Sequence[Work[T]], at_once: int) -> Generator[T | Progress, None, None]:
    """The results in the order of `works`, as soon as they can be. Progress counts works ended.

    Each work only watches a process, so one thread can take them in turn. Closing this ends them.
    """
    running: dict[int, Work[T]] = {}
    ended: dict[int, T] = {}
    started = given = 0
    with ExitStack() as cleanup:
        while given < len(works):
            while len(running) < at_once and started < len(works):
                running[started] = cleanup.enter_context(closing(works[started]))
                started += 1
            for index, work in list(running.items()):
                try:
                    next(work)
                except StopIteration as stop:
                    ended[index] = stop.value
                    del running[index]
            while given in ended:
                yield ended.pop(given)
                given += 1
            yield Progress(started - len(running), len(works))
