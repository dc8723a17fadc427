"""Run a program in a child process, within its limits, and put its record together."""

import os
import pickle
import time
from contextlib import ExitStack, suppress
from pathlib import Path
from subprocess import PIPE, TimeoutExpired
from typing import Any, NamedTuple

from hetmany.common.threads import stop_if_dropped
from hetmany.homework.replay import Options
from hetmany.homework.running.copying import copied
from hetmany.homework.running.guardian import child_process, family_of, kill, scratch_folder
from hetmany.homework.running.record import Change, Ending, Job, Recording, Track, batches
from hetmany.homework.running.statements import parsed
from hetmany.homework.running.terminal import as_shown, lines_printed
from hetmany.homework.source import Source
from hetmany.homework.traits import Role, Traits, traits_of
from hetmany.text.language import UserError

GRACE_SECONDS = 3  # for starting up; then a program too stuck to stop itself is ended
GLANCE_SECONDS = 0.1
_ROOT = Path(__file__).resolve().parents[3]
# The current folder comes off the path first: it may hold a pupil's ast.py or solver.py.
_START = """
import sys
sys.path[:] = [sys.argv[1], *filter(None, sys.path)]
import importlib, pickle
with open(sys.argv[2], "rb") as file: module, *order = pickle.load(file)
importlib.import_module("hetmany.homework.running." + module).main(*order)
"""


def record(source: Source, options: Options, **changes: Any) -> tuple[Recording, Traits]:
    """Run the program under the tracer. The traits cover all the files that it used."""
    tree = source.tree()
    traits = traits_of([tree], source.text)
    recording = _recording(run_child(source, traits, options, **changes), options)
    given = (*options.arguments, *(options.answers if "asked" in recording.events else ()))
    if given or recording.neighbours:
        trees = [tree, *map(parsed, recording.neighbours)]
        traits = traits_of(trees, "\n".join([source.text, *recording.neighbours]), given)
    return recording, traits


class Sent(NamedTuple):
    batches: list[Any]
    reason: str  # why it was ended, if it sent no last word
    output: bytes
    errors: str


def run_child(source: Source, traits: Traits, options: Options, *trials: Any, **more: Any) -> Sent:
    """Make these trials, or else a record, in a new process and on a fresh copy of the work."""
    stop_if_dropped()
    try:
        with scratch_folder() as folder:
            file = copied(source, options.files, folder / "run" / "work")
            job = _job(file, source, traits, options)._replace(**more)
            (folder / "output").touch()
            order = ("trials", job, *trials) if trials else ("runner", job, str(folder / "output"))
            (folder / "job").write_bytes(pickle.dumps(order))
            (folder / "input").write_text("\n".join(job.answers) + "\n", "utf-8", "replace")
            data, reason = _watched(folder, file.parent, options)
            with (folder / "output").open("rb") as output, (folder / "errors").open("rb") as errors:
                errors.seek(max(0, errors.seek(0, os.SEEK_END) - 2000))
                printed, last = output.read(options.max_output + 1000), errors.read()
            return Sent(list(batches(data)), reason, printed, last.decode(errors="replace"))
    except OSError as error:
        raise UserError("The program could not be examined: {why}.", why=error) from error


def _job(file: Path, source: Source, traits: Traits, options: Options) -> Job:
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
        traits.lines_asking(Role.SIZE),
        traits.lines_asking(Role.PAUSE),
    )


def _watched(folder: Path, work: Path, options: Options) -> tuple[bytes, str]:
    family: set[Any] = set()  # remembered, since an orphan can no longer be found by its parent
    deadline = time.monotonic() + options.max_seconds * 1.2 + GRACE_SECONDS
    arguments = "-c", _START, str(_ROOT), str(folder / "job")
    data, reason = None, None
    with (
        (folder / "input").open("rb") as answers,
        (folder / "errors").open("wb") as errors,
        ExitStack() as afterwards,  # after the child's own ending, which finds its latest children
        child_process(*arguments, stdin=answers, stdout=PIPE, stderr=errors, cwd=work) as child,
    ):
        afterwards.callback(kill, family)
        while reason is None:
            with suppress(TimeoutExpired):
                data, _ = child.communicate(timeout=GLANCE_SECONDS)
            stop_if_dropped()
            if child.poll() is not None or time.monotonic() > deadline:
                reason = "lost"
            elif _is_too_large(child.pid, family, options.max_memory):
                reason = "memory"
            elif sum(f.stat().st_size for f in folder.glob("[oe]*")) > 2 * options.max_output + 1e5:
                reason = "output"  # by a way round sys.stdout
    with suppress(TimeoutExpired):
        data = data if data is not None else child.communicate(timeout=GRACE_SECONDS)[0]
    return data or b"", reason


def _is_too_large(pid: int, family: set[Any], megabytes: int) -> bool:
    """Forked processes share pages, so where that could matter each counts what it holds alone."""
    family.update(now := family_of(pid))
    with suppress(Exception):  # one of them has just ended
        return sum(each.memory_info().rss for each in now) > megabytes * 1e6 and (
            os.name == "nt" or sum(each.memory_full_info().uss for each in now) > megabytes * 1e6
        )
    return False


def _recording(child: Sent, options: Options) -> Recording:
    sent, reason, output, errors = child
    last: Any = next((batch for batch in sent if batch["ending"]), sent[-1] if sent else {})
    tracks = [Track(name, shares_rows, []) for name, shares_rows, _ in last.get("tracks", ())]
    for batch in sent:
        for track, (_, _, changes) in zip(tracks, batch["tracks"], strict=False):
            track.changes.extend(map(Change._make, changes))
    marks, chunks, neighbours = (
        [item for batch in sent for item in batch[key]] for key in ("marks", "chunks", "neighbours")
    )
    ending = Ending(*last["ending"]) if last.get("ending") else Ending(reason)
    unbroken, events = last.get("unbroken"), last.get("events", set())
    printed, is_whole = lines_printed(output, marks, max(options.max_seconds, 1))
    facts = (chunks, unbroken, neighbours, events, ending, last.get("questions", ()))
    return Recording(tracks, output, as_shown(printed), is_whole, errors, *facts)
