"""hetmany count: how many solutions there are."""

import multiprocessing
import os
import signal
import threading
from collections.abc import Iterator
from concurrent.futures import FIRST_COMPLETED, BrokenExecutor, ProcessPoolExecutor, wait
from contextlib import contextmanager
from itertools import islice

import click

from hetmany.cli.options import DISTINCT, WholeNumber, number, subcommand
from hetmany.cli.progress import drain
from hetmany.common.threads import MAX_JOBS, usable_cores
from hetmany.text.language import UserError, _, message
from solver import MAX_COUNT_N
from solver.fast import counting
from solver.work import Progress, Work, finish

LONG_FROM = 16  # smaller boards are counted in less time than it takes to start the processes
POLL_SECONDS = 0.2  # on Windows, Ctrl+C can't break into a wait


@subcommand(
    "count",
    message("Print the number of solutions."),
    message(
        "N is the size of the board, from 1 to {most}. "
        "Each size takes about seven times as long as the one before.",
        most=MAX_COUNT_N,
    ),
)
@click.argument("n", type=WholeNumber(1, MAX_COUNT_N))
@DISTINCT
@number(
    "--jobs J",
    WholeNumber(1, MAX_JOBS),
    message("How many processes count, up to {most}. By default a long count uses every core."),
)
def command(n: int, distinct: bool, jobs: int | None) -> None:
    if jobs is None:
        jobs = usable_cores() if n >= LONG_FROM else 1
    if jobs == 1:
        work = counting.count_solutions(n, distinct=distinct)
    else:
        work = count_in_processes(n, distinct, jobs)
    print(drain(work, _("Counting…")))


def count_in_processes(n: int, distinct: bool, jobs: int) -> Work[int]:
    """Count the solutions in several processes. Dropping the work ends the processes."""
    parts = counting.count_parts(n, distinct=distinct)
    waiting = iter(parts)
    subtotals: list[int] = []
    not_ours = set(multiprocessing.active_children())
    # Windows has only "spawn", so using it everywhere means that one way gets tested.
    pool = ProcessPoolExecutor(jobs, multiprocessing.get_context("spawn"), _start_worker)
    try:
        # Only one part in reserve for each process: a queue of them all would be slow to watch.
        with _ctrl_c_ignored():
            running = {pool.submit(_count, part) for part in islice(waiting, 2 * jobs)}
        while running:
            done, running = wait(running, POLL_SECONDS, FIRST_COMPLETED)
            subtotals += [future.result() for future in done]
            running |= {pool.submit(_count, part) for part in islice(waiting, len(done))}
            yield Progress(len(subtotals), len(parts))
        return counting.count_total(n, subtotals, distinct=distinct)
    except BrokenExecutor:
        raise UserError(
            "A counting process ended early, perhaps for lack of memory. Try --jobs 1."
        ) from None
    finally:
        for worker in set(multiprocessing.active_children()) - not_ours:
            worker.terminate()
        pool.shutdown(cancel_futures=True)


@contextmanager
def _ctrl_c_ignored() -> Iterator[None]:
    """Ignore Ctrl+C, so that workers started here do too while they load (except on Windows)."""
    handler = signal.signal(signal.SIGINT, signal.SIG_IGN)
    try:
        yield
    finally:
        signal.signal(signal.SIGINT, handler)


def _start_worker() -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl+C is the parent's to answer
    threading.Thread(target=_end_with_parent, daemon=True).start()


def _end_with_parent() -> None:
    """End this worker when its parent ends. A killed parent can't, and it would wait for ever."""
    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(1)


def _count(part: counting.Part) -> int:
    return finish(counting.count_part(part))
