"""Examine and explain a program in one call, as `hetmany run` does."""

from dataclasses import dataclass
from functools import cached_property

from hetmany.homework import explain
from hetmany.homework.assignment import Assignment, Limits, Requirement, Setup
from hetmany.homework.checks.evidence import Evidence
from hetmany.homework.examine import evidence_of, examined
from hetmany.homework.json_form import as_json
from hetmany.homework.results import Outcome, Verdict


@dataclass
class Judged:
    """The verdict's own fields can be read off it too. The rest is worked out when it is wanted."""

    evidence: Evidence
    verdict: Verdict

    def __getattr__(self, name):
        return getattr(self.verdict, name)

    @cached_property
    def explained(self):
        return explain.explained(self.evidence, self.verdict)

    @cached_property
    def replay(self):
        return explain.own_replay(self.evidence, self.verdict)

    @property
    def solutions(self):
        return self.replay.solutions

    @property
    def passes(self):
        return self.verdict.outcome is Outcome.RIGHT

    @property
    def causes(self):
        return [cause.line for cause in self.explained.fault.cause]

    @property
    def json(self):
        return as_json(self.explained, self.replay)

    @property
    def outcomes(self):
        return {check.name: check.outcome.marked.value for check in self.verdict.checks}

    @property
    def stages(self):
        return " ".join(check.outcome.value for check in self.verdict.functions)

    @property
    def said(self):
        """The explained message, and the notes."""
        return " ".join(map(str, (self.explained.message, *(n.message for n in self.notes))))


def judged(origin, task=None, require="", sizes=(), lines=False, **settings):
    """The settings are those of a Setup and of its Limits."""
    limits = {name: settings.pop(name) for name in vars(Limits()) if name in settings}
    setup = Setup(**settings, limits=Limits(**{"seconds": 60, **limits}))
    required = frozenset(map(Requirement, require.replace(",", " ").split()))
    evidence = evidence_of(origin, setup, keeps_lines=lines)
    return Judged(evidence, examined(evidence, Assignment(task, required, sizes)))
