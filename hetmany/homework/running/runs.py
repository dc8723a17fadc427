"""The runs of one program. Each is made once, as cheaply as it can be, when it is first needed."""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from functools import partial
from typing import Any

from hetmany.homework.assignment import Limits, Setup
from hetmany.homework.child import trials
from hetmany.homework.child.protocol import Report
from hetmany.homework.positions.model import USUAL_N
from hetmany.homework.program.facts import Facts
from hetmany.homework.program.source import Source
from hetmany.homework.program.version import Version
from hetmany.homework.running.copying import files_of, own_modules
from hetmany.homework.running.launcher import run_alone, run_probes
from hetmany.homework.running.run import Run, run_of

UNASKED_SECONDS = 3  # for a size that nobody asked for


def facts_of(source: Source, setup: Setup) -> Facts:
    files = setup.files or files_of(source)
    return Facts(source, replace(setup, files=files), own_modules(source.text, files))


class Runs:
    def __init__(self, facts: Facts, keeps_lines: bool = False) -> None:
        self.facts = facts
        self.keeps_lines = keeps_lines  # in a traced run, for somebody to step through
        self.asked_sizes: Sequence[int] = ()  # they get the whole time limit
        self._tried: dict[Version, Run | None] = {}
        self._plain: dict[Version, Run] = {}
        self._traced: dict[Version, Run] = {}

    def try_together(self, versions: Iterable[Version], *probes: Any) -> dict[Any, Any]:
        """Make all these trials in one process. Returns what the other probes find there."""
        is_allowed = self.facts.is_self_contained
        new = [each for each in dict.fromkeys(versions) if is_allowed and each not in self._tried]
        if not new and not probes:
            return {}
        running = partial(trials.reports, new, self.facts.numbers.size or USUAL_N)
        limits = self.facts.setup.limits
        found = run_probes(self.facts, [*probes, running], self._short_limits)
        for place, version in enumerate(new):
            if place not in found:  # those after it were not tried
                self._tried[version] = None
                break
            report = Report(*found.pop(place))
            self._tried[version] = run_of(version, [report], report.output, limits.seconds)
        return found

    def trial(self, version: Version) -> Run | None:
        """Its quick run; None if it can't have one, or if that ran out of turns."""
        self.try_together([version])
        return self._tried.get(version)

    def first(self, version: Version) -> Run:
        """The run to read first. Only the tracer can tell an endless loop from a slow one."""
        if run := self.trial(version):
            return run
        needs_tracer = version.n is None or self.facts.is_self_contained
        return self.traced(version) if needs_tracer else self.plain(version)

    def plain(self, version: Version) -> Run:
        """A run in a process of its own, with nothing added to it."""
        if version not in self._plain:
            self._plain[version] = run_alone(self.facts, version, self._limits(version))
        return self._plain[version]

    def traced(self, version: Version) -> Run:
        if version not in self._traced:
            self._traced[version] = run_alone(
                self.facts,
                version,
                self._limits(version),
                is_traced=True,
                keeps_lines=self.keeps_lines,
            )
        return self._traced[version]

    def made(self) -> list[Run]:
        return [*filter(None, self._tried.values()), *self._traced.values()]

    def _limits(self, version: Version) -> Limits:
        is_asked_for = version.n is None or version.n in self.asked_sizes
        return self.facts.setup.limits if is_asked_for else self._short_limits

    @property
    def _short_limits(self) -> Limits:
        limits = self.facts.setup.limits
        return replace(limits, seconds=min(limits.seconds, UNASKED_SECONDS))
