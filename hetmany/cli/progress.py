"""Long work behind a progress bar, which appears on a terminal once the wait is noticeable."""

import sys
import time
from collections.abc import Iterator
from contextlib import closing
from typing import TYPE_CHECKING, TypeVar

from hetmany.text.language import _
from solver.work import Progress, Running, Stream, Work

if TYPE_CHECKING:
    import rich.progress

T = TypeVar("T")

PATIENCE = 0.5  # seconds of waiting before the bar appears


def drain(work: Work[T], doing: str) -> T:
    """Run work to its end and return its result. `doing` labels the bar."""
    with closing(work), closing(_Bar(doing)) as bar:
        for progress in (running := Running(work)):
            bar.show(progress)
        return running.result


def watched(stream: Stream[T], doing: str) -> Iterator[T]:
    """A stream's results. The bar fills the long gaps, and is gone while a result is printed."""
    with closing(_Bar(doing)) as bar:
        for item in stream:
            if isinstance(item, Progress):
                sys.stdout.flush()  # what has been found shouldn't wait in a buffer
                bar.show(item)
            else:
                bar.close()
                yield item


class _Bar:
    def __init__(self, doing: str) -> None:
        self._doing = doing
        self._wanted = sys.stderr.isatty()
        self._since = time.monotonic()
        self._shown: rich.progress.Progress | None = None

    def show(self, progress: Progress) -> None:
        if self._shown is None:
            if not self._wanted or time.monotonic() - self._since < PATIENCE:
                return
            self._shown = _rich_bar(progress.total is not None)
            self._shown.start()
            self._shown.add_task(self._doing, total=progress.total, completed=progress.done)
        self._shown.update(self._shown.task_ids[0], completed=progress.done, total=progress.total)

    def close(self) -> None:
        """Take the bar away, until the next long wait."""
        if self._shown is not None:
            self._shown.stop()
            self._shown = None
        self._since = time.monotonic()


def _rich_bar(has_end: bool) -> "rich.progress.Progress":
    # Imported late, since most commands are over sooner than Rich takes to load.
    from rich import console, progress

    time_left = (
        progress.TaskProgressColumn(),
        progress.TextColumn(_("time left:")),
        progress.TimeRemainingColumn(),
    )
    return progress.Progress(
        progress.TextColumn("{task.description}", markup=False),
        progress.BarColumn(),
        *(time_left if has_end else (progress.TimeElapsedColumn(),)),
        console=console.Console(stderr=True),
        transient=True,
        redirect_stdout=False,
        redirect_stderr=False,
    )
