"""Start a child process on a fresh copy of the work, and hold it to its limits."""

import os
import pickle
import time
from collections.abc import Callable, Sequence
from contextlib import ExitStack, suppress
from dataclasses import replace
from pathlib import Path
from subprocess import PIPE, Popen, TimeoutExpired
from typing import Any, NamedTuple

from hetmany.common.paths import IMAGES
from hetmany.common.threads import stop_if_dropped
from hetmany.homework.assignment import Limits
from hetmany.homework.child import protocol
from hetmany.homework.child.protocol import SLOWEST_MACHINE, Ending, Report, Request
from hetmany.homework.program.facts import Facts
from hetmany.homework.program.questions import Purpose
from hetmany.homework.program.resizing import own_version
from hetmany.homework.program.version import Version
from hetmany.homework.running.copying import copied
from hetmany.homework.running.guardian import child_process, family_of, kill, scratch_folder
from hetmany.homework.running.run import Run, run_of
from hetmany.text.language import UserError

GRACE_SECONDS = 3  # for starting up; then a program too stuck to stop itself is ended
TRACING_SHARE = 1.2  # of the limit: a traced program gets that time back
GLANCE_SECONDS = 0.1
SEARCH_SECONDS = 0.5  # between searches for new processes, where a program should start none
ERROR_BYTES = 2000  # that are kept of what libraries write
_ROOT = Path(__file__).resolve().parents[3]
# The current folder comes off the path first: it may hold a pupil's ast.py or solver.py.
_START = """
import sys
sys.path[:] = [sys.argv[1], *filter(None, sys.path)]
import importlib, pickle
with open(sys.argv[2], "rb") as file: module, *order = pickle.load(file)
importlib.import_module("hetmany.homework.child." + module).main(*order)
"""


class Sent(NamedTuple):
    values: list[Any]
    reason: str  # why it was ended, if it sent no last word
    output: bytes
    errors: str


def run_alone(facts: Facts, version: Version, limits: Limits, **settings: bool) -> Run:
    """Run one version in a process of its own. The settings are those of a Request."""

    def order(request: Request, folder: Path) -> tuple[Any, ...]:
        return "runner", request._replace(**settings), str(folder / "output")  # type: ignore[arg-type]

    sent = _child(facts, version, limits, order)
    reports = list(map(Report._make, sent.values)) or [Report(None, None, [], [], False, set())]
    run = run_of(version, reports, sent.output, limits.seconds)
    is_traced = settings.get("is_traced", False)
    return replace(
        run,
        ending=run.ending if run.ending.reason else Ending(sent.reason),
        errors=sent.errors,
        called=run.called if is_traced else None,
        is_traced=is_traced,
    )


def run_probes(facts: Facts, probes: Sequence[Any], limits: Limits) -> dict[Any, Any]:
    """What these probes of `child.trials` find, all in one process."""
    sent = _child(
        facts, own_version(facts), limits, lambda request, _folder: ("trials", request, *probes)
    )
    return dict(sent.values)


def _child(
    facts: Facts,
    version: Version,
    limits: Limits,
    order: Callable[[Request, Path], tuple[Any, ...]],
) -> Sent:
    stop_if_dropped()
    try:
        with scratch_folder() as folder:
            file = copied(version.text, facts.setup.files, folder / "run" / "work")
            request = _request(file, facts, version, limits)
            (folder / "output").touch()
            (folder / "request").write_bytes(pickle.dumps(order(request, folder)))
            (folder / "input").write_text("\n".join(request.answers) + "\n", "utf-8", "replace")
            data, reason = _watched(folder, file.parent, limits, facts.is_self_contained)
            with (folder / "output").open("rb") as output:
                printed = output.read(limits.output + ERROR_BYTES)
            return Sent(list(protocol.received(data)), reason, printed, _end_of(folder / "errors"))
    except OSError as error:
        raise UserError("The program could not be examined: {why}.", why=error) from error


def _end_of(path: Path) -> str:
    with path.open("rb") as file:
        file.seek(max(0, file.seek(0, os.SEEK_END) - ERROR_BYTES))
        return file.read().decode(errors="replace")


def _request(file: Path, facts: Facts, version: Version, limits: Limits) -> Request:
    drawing = facts.drawing
    return Request(
        file=str(file),
        text=version.text,
        arguments=version.arguments,
        answers=version.answers,
        max_seconds=limits.seconds,
        max_moves=limits.moves,
        max_output=limits.output,
        is_random=facts.is_random,
        is_self_contained=facts.is_self_contained,
        size_lines=facts.lines_asking(Purpose.SIZE),
        pause_lines=facts.lines_asking(Purpose.PAUSE),
        watched=tuple(node.name for node in facts.lesson_functions if node),
        hidden_library=facts.hidden_library,
        toolkit=drawing.toolkit.value if drawing else "",
        is_still=bool(drawing and drawing.is_still),
        borrowed=drawing.borrowed if drawing else frozenset(),
        crown=str(IMAGES / "queen.png"),
    )


def _watched(
    folder: Path, work: Path, limits: Limits, is_self_contained: bool
) -> tuple[bytes, str]:
    """All that the child sent, and why it ended, in case it didn't say."""
    watch = LimitKeeper(folder, limits, is_self_contained)
    arguments = "-c", _START, str(_ROOT), str(folder / "request")
    data = None
    reason = None
    with (
        (folder / "input").open("rb") as answers,
        (folder / "errors").open("wb") as errors,
        ExitStack() as afterwards,  # after the child's own ending, which finds its latest children
        child_process(*arguments, stdin=answers, stdout=PIPE, stderr=errors, cwd=work) as child,
    ):
        afterwards.callback(kill, watch.family)
        while reason is None:
            with suppress(TimeoutExpired):
                data, _ = child.communicate(timeout=GLANCE_SECONDS)
            stop_if_dropped()
            reason = watch.reason_to_end(child)
    with suppress(TimeoutExpired):
        data = data if data is not None else child.communicate(timeout=GRACE_SECONDS)[0]
    return data or b"", reason


class LimitKeeper:
    """Keeps the limits that a child can't keep by itself."""

    def __init__(self, folder: Path, limits: Limits, is_self_contained: bool) -> None:
        self.folder = folder
        self.limits = limits
        self.seconds = limits.seconds * TRACING_SHARE + GRACE_SECONDS
        self.deadline = time.monotonic() + self.seconds * SLOWEST_MACHINE
        self.family: set[Any] = set()  # remembered, since an orphan can't be found by its parent
        self.worked_when_first_seen: dict[Any, float] = {}
        self.between_searches = SEARCH_SECONDS if is_self_contained else 0
        self.next_search = time.monotonic()
        self.last_found: list[Any] = []

    def reason_to_end(self, child: Popen[bytes]) -> str | None:
        if child.poll() is not None:
            return protocol.LOST
        now = self._processes_of(child)
        with suppress(Exception):  # one of them has just ended
            if self._is_too_large(now):
                return protocol.OUT_OF_MEMORY
            if self._longest_work(now) > self.seconds:
                return protocol.LOST
        written = sum((self.folder / name).stat().st_size for name in ("output", "errors"))
        if written > 2 * self.limits.output + 100_000:  # by a way round sys.stdout
            return protocol.OUT_OF_OUTPUT
        return protocol.STALLED if time.monotonic() > self.deadline else None

    def _processes_of(self, child: Popen[bytes]) -> list[Any]:
        """It and all that it has started. To find them means to list every process there is."""
        if time.monotonic() >= self.next_search:
            self.last_found = family_of(child.pid)
            self.family.update(self.last_found)
            self.next_search = time.monotonic() + self.between_searches
        return self.last_found

    def _longest_work(self, processes: list[Any]) -> float:
        """Counted from the first look, since under Wine a child starts with its parent's time."""
        worked = {each: sum(each.cpu_times()[:2]) for each in processes}
        self.worked_when_first_seen = worked | self.worked_when_first_seen
        return float(max(worked[each] - self.worked_when_first_seen[each] for each in processes))

    def _is_too_large(self, processes: list[Any]) -> bool:
        """Forked processes share pages, so where that matters each counts what it holds alone."""
        most = self.limits.memory * 1e6
        if sum(each.memory_info().rss for each in processes) <= most:
            return False
        return os.name == "nt" or sum(each.memory_full_info().uss for each in processes) > most
