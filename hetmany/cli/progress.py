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
        running = Running(work)
        _wait(iter(running), doing)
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
    """Take all the reports: in silence at first, and with a bar if they go on for long."""
    bar_is_due = time.monotonic() + PATIENCE if sys.stderr.isatty() else inf
    for report in reports:
        if time.monotonic() >= bar_is_due:
            _show_bar(report, reports, doing)


def _show_bar(first: Progress, later: Iterator[Progress], doing: str) -> None:
    from rich import console, progress  # most commands are over sooner than Rich takes to load

    columns = [progress.TextColumn("{task.description}", markup=False), progress.BarColumn()]
    if first.total is None:
        columns += [progress.TimeElapsedColumn()]
    else:
        columns += [
            progress.TaskProgressColumn(),
            progress.TextColumn(_("time left:")),
            progress.TimeRemainingColumn(),
        ]
    with progress.Progress(
        *columns,
        console=console.Console(stderr=True),
        transient=True,
        redirect_stdout=False,
        redirect_stderr=False,
    ) as bar:
        task = bar.add_task(doing, total=first.total, completed=first.done)
        for report in later:
            bar.update(task, completed=report.done, total=report.total)
