"""Run a program in a child process, within its limits, and put its record together."""

import ast
import marshal
import os
import signal
import subprocess
import sys
import time
from collections import deque
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from hetmany.common.threads import stop_if_dropped
from hetmany.homework.replay import Options
from hetmany.homework.running.record import (
    LAST_LINES,
    Change,
    Ending,
    Job,
    PrintedLine,
    Recording,
    Track,
    batches,
)
from hetmany.homework.source import Source
from hetmany.homework.traits import Traits, traits_of
from hetmany.text.language import UserError

GRACE_SECONDS = 3  # for starting up; then a program too stuck to stop itself is ended
GLANCE_SECONDS = 0.1
# So much of the output is read for each second of the time limit, so that judging fits in it too.
LINES_PER_SECOND, BYTES_PER_SECOND = 1500, 200_000
_ROOT = Path(__file__).resolve().parents[3]
# The current folder comes off the path first: it may hold a pupil's ast.py or solver.py.
_START = """
import sys
sys.path[:] = [sys.argv[1], *filter(None, sys.path)]
import importlib, marshal
from hetmany.homework.running.record import Job
with open(sys.argv[3], "rb") as file: job, more = marshal.load(file)
importlib.import_module(sys.argv[2]).main(Job(*job), more)
"""


def record(source: Source, options: Options, first_line: int = 0) -> tuple[Recording, Traits]:
    """Run the program under the tracer. The traits cover all the files that it used."""
    tree = source.tree()
    with scratch_folder() as folder:
        (folder / "output").touch()
        job = job_for(source, traits_of([tree], source.text), options, folder)
        job = job._replace(first_line=first_line)
        data, reason = run_child("running.runner", job, str(folder / "output"), options, folder)
        with (folder / "output").open("rb") as file:
            output = file.read(options.max_output + 1000)
        with (folder / "errors").open("rb") as file:
            file.seek(max(0, file.seek(0, os.SEEK_END) - 2000))
            errors = file.read().decode(errors="replace")
    recording = _recording(list(batches(data)), output, errors, reason, options.max_seconds)
    given = (*options.arguments, *(options.answers if "asked" in recording.events else ()))
    trees = [tree, *map(ast.parse, recording.neighbours)]
    return recording, traits_of(trees, "\n".join([source.text, *recording.neighbours]), given)


@contextmanager
def scratch_folder() -> Iterator[Path]:
    stop_if_dropped()
    try:
        with TemporaryDirectory(prefix="hetmany-", ignore_cleanup_errors=True) as name:
            yield Path(name)
    except OSError as error:
        raise UserError("The program could not be examined: {why}.", why=error) from error


def run_child(
    module: str, job: Job, more: Any, options: Options, folder: Path
) -> tuple[bytes, str]:
    """What the module's `main` sent, and why it was ended if it sent no last word."""
    (folder / "job").write_bytes(marshal.dumps((tuple(job), more)))
    (folder / "input").write_text("\n".join(job.answers) + "\n", "utf-8", "replace")
    start = [_START, str(_ROOT), f"hetmany.homework.{module}", str(folder / "job")]
    with (folder / "input").open("rb") as stdin, (folder / "errors").open("wb") as stderr:
        child = subprocess.Popen(
            [sys.executable, "-c", *start],
            stdin=stdin,
            stdout=subprocess.PIPE,
            stderr=stderr,
            cwd=Path(job.file).parent,
            env={**os.environ, "PYTHONIOENCODING": "utf-8"},
            start_new_session=True,
            creationflags=getattr(subprocess, "CREATE_NO_WINDOW", 0),
        )
    family: dict[int, Any] = {}
    deadline = time.monotonic() + job.max_seconds * 1.2 + GRACE_SECONDS
    data, reason = None, None
    try:
        while reason is None:
            with suppress(subprocess.TimeoutExpired):
                data, _ = child.communicate(timeout=GLANCE_SECONDS)
            printed = sum(file.stat().st_size for file in folder.glob("[oe]*"))
            stop_if_dropped()
            if child.poll() is not None or time.monotonic() > deadline:
                reason = "lost"
            elif _megabytes(child.pid, family) > options.max_memory:
                reason = "memory"
            elif printed > 2 * options.max_output + 100_000:  # by a way round sys.stdout
                reason = "output"
    finally:
        _end(child, family)
        with suppress(subprocess.TimeoutExpired):
            data = data if data is not None else child.communicate(timeout=GRACE_SECONDS)[0]
    return data or b"", reason


def job_for(source: Source, traits: Traits, options: Options, folder: Path) -> Job:
    file = source.program if isinstance(source.program, Path) else folder / "pasted" / "program.py"
    file.parent.mkdir(exist_ok=True)
    return Job(
        str(file),
        source.text,
        tuple(options.arguments),
        tuple(options.answers),
        options.max_seconds,
        options.max_moves,
        options.max_output,
        options.lines,
        traits.is_random,
        traits.is_self_contained,
    )


def _megabytes(pid: int, family: dict[int, Any]) -> float:
    """The memory of a process and of all that it has started, which are added to `family`."""
    try:
        import psutil
    except ImportError:
        return 0
    total = 0
    with suppress(psutil.Error):
        parent = family.setdefault(pid, psutil.Process(pid))
        for process in (parent, *parent.children(recursive=True)):
            with suppress(psutil.Error):
                total += family.setdefault(process.pid, process).memory_info().rss
    return total / 1e6


def _end(child: subprocess.Popen[bytes], family: dict[int, Any]) -> None:
    if child.poll() is None:
        _megabytes(child.pid, family)
    child.kill()
    for process in family.values():
        with suppress(Exception):  # psutil's own errors: it has ended already
            process.kill()
    if sys.platform != "win32":
        with suppress(OSError):
            os.killpg(child.pid, signal.SIGKILL)


def _recording(
    sent: list[Any], output: bytes, errors: str, reason: str, seconds: float
) -> Recording:
    last: dict[str, Any] = next(
        (batch for batch in sent if batch["ending"]), sent[-1] if sent else {}
    )
    tracks = [Track(name, shares_rows, []) for name, shares_rows, _ in last.get("tracks", ())]
    for batch in sent:
        for track, (_, _, changes) in zip(tracks, batch["tracks"], strict=False):
            track.changes.extend(map(Change._make, changes))
    marks, chunks, neighbours = (
        [item for batch in sent for item in batch[key]] for key in ("marks", "chunks", "neighbours")
    )
    ending = Ending(*last["ending"]) if last.get("ending") else Ending(reason)
    unbroken, events = last.get("unbroken"), last.get("events", set())
    printed, is_whole = _printed_lines(output, marks, max(seconds, 1))
    return Recording(
        tracks, output, printed, is_whole, errors, chunks, unbroken, neighbours, events, ending
    )


def _printed_lines(
    output: bytes, marks: list[Any], seconds: float
) -> tuple[list[PrintedLine], bool]:
    """Those that there is time to read, then the last few; and whether that is all of them."""
    most_lines, most_bytes = int(seconds * LINES_PER_SECOND), int(seconds * BYTES_PER_SECOND)
    head: list[PrintedLine] = []
    tail: deque[PrintedLine] = deque(maxlen=LAST_LINES)
    start, is_whole = 0, True
    for number, (end, *who) in enumerate([*marks, (len(output), sys.maxsize, None, None)]):
        if is_whole or number >= len(marks) - LAST_LINES - 1:
            # A line belongs to the write that ended it.
            end = output.rfind(b"\n", 0, end) + 1 if number < len(marks) else end
            texts = (
                output[start:end].decode(errors="replace").splitlines()
                if who[0] is not None
                else []
            )
            room = most_lines - len(head) if is_whole and end <= most_bytes else 0
            head += (PrintedLine(text, *who) for text in texts[:room])
            tail += (PrintedLine(text[:1000], *who) for text in texts[room:][-LAST_LINES:])
            is_whole = not tail
        start = end
    return [*head, *tail], is_whole
