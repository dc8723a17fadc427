"""Long work behind a progress bar, which appears on a terminal once the wait is noticeable."""

import sys
import time
from collections.abc import Iterator
from contextlib import closing
from itertools import groupby
from math import inf
from typing import TypeVar, cast

from hetmany.text.language import _
from solver.work import Progress, Running, Stream, Work

T = TypeVar("T")

PATIENCE = 0.5  # seconds of waiting before the bar appears


def drain(work: Work[T], doing: str) -> T:
    """Run work to its end and return its result. `doing` labels the bar."""
    with closing(work):
        _wait(iter(running := Running(work)), doing)
        return running.result


def watched(stream: Stream[T], doing: str) -> Iterator[T]:
    """A stream's results. The bar fills the long gaps, and is gone while a result is printed."""
    for is_gap, items in groupby(stream, lambda item: isinstance(item, Progress)):
        if is_gap:
            sys.stdout.flush()  # what has been found shouldn't wait in a buffer
            _wait(cast(Iterator[Progress], items), doing)
        else:
            yield from cast(Iterator[T], items)


def _wait(reports: Iterator[Progress], doing: str) -> None:
    due = time.monotonic() + PATIENCE if sys.stderr.isatty() else inf
    if not (first := next((each for each in reports if time.monotonic() >= due), None)):
        return
    from rich import console, progress  # most commands are over sooner than Rich takes to load

    time_left = (
        progress.TaskProgressColumn(),
        progress.TextColumn(_("time left:")),
        progress.TimeRemainingColumn(),
    )
    with progress.Progress(
        progress.TextColumn("{task.description}", markup=False),
        progress.BarColumn(),
        *((progress.TimeElapsedColumn(),) if first.total is None else time_left),
        console=console.Console(stderr=True),
        transient=True,
        redirect_stdout=False,
        redirect_stderr=False,
    ) as bar:
        task = bar.add_task(doing, total=first.total, completed=first.done)
        for each in reports:
            bar.update(task, completed=each.done, total=each.total)
