"""The runs to step through: its own, the one with the fault, or the calls that fail."""

import ast
from collections.abc import Sequence

from hetmany.homework.assignment import FUNCTIONS
from hetmany.homework.checks.case import Case
from hetmany.homework.checks.evidence import Evidence
from hetmany.homework.checks.result import Judged, closely_judged
from hetmany.homework.child.functions.finding import SEARCH
from hetmany.homework.program.syntax import syntax_error
from hetmany.homework.replay.replay import Replay, replay_of
from hetmany.homework.results import Check, Fault, Outcome, Verdict


def own_replay(evidence: Evidence, verdict: Verdict) -> Replay:
    """The program's run as it is, wherever its fault shows."""
    check = _of_whole_program(verdict)
    return _replay(evidence, judged_for(evidence, verdict, None), None if check.n else check.fault)


def faulty_replay(evidence: Evidence, verdict: Verdict) -> Replay:
    """The run in which its fault shows, which may be at another size."""
    check = _of_whole_program(verdict)
    return _replay(evidence, judged_for(evidence, verdict, check.n), check.fault)


def replay_at(evidence: Evidence, verdict: Verdict, n: int) -> Replay:
    """Its run at another size, with the fault that this run has."""
    judged = judged_for(evidence, verdict, n)
    return _replay(evidence, judged, judged.check.fault)


def judged_for(evidence: Evidence, verdict: Verdict, n: int | None) -> Judged:
    version = (evidence.at(n) if n else None) or evidence.own
    return closely_judged(evidence, version, verdict.assignment.task)


def _of_whole_program(verdict: Verdict) -> Check:
    """The check whose fault shows in a run. One that is only left out shows in none."""
    check = verdict.overall
    if check.outcome is Outcome.WRONG and check.fault and not is_only_said(check):
        return check
    result = verdict.check("result")
    return result if result.outcome is not Outcome.MISSING else result._replace(fault=None)


def is_only_said(check: Check) -> bool:
    """Is its fault one that no run of the program shows?"""
    return check.does_another_task and check.name != "result"


def _replay(evidence: Evidence, judged: Judged, fault: Fault | None) -> Replay:
    case = judged.case
    n = judged.n if case.answer.says.is_a_result else None
    fault = fault and _placed(fault, case)
    return replay_of(evidence.facts.source, case.run, case.search, n, case.answer.solutions, fault)


def _placed(fault: Fault, case: Case) -> Fault:
    """A fault that was found with no tracer, at its place in the traced run."""
    if fault.step or not case.search:
        return fault
    printed = (line for line in case.run.printed if line.line == fault.line)
    line = next(printed, None) if fault.clock else None
    return fault._replace(
        step=case.moves_by(line) if line else case.all_moves, clock=line and line.clock
    )


def replay_of_calls(evidence: Evidence, name: str) -> Replay | None:
    """A run that makes the calls on which a function fails, and ends. None if none can be made."""
    findings = evidence.findings
    if not findings or not evidence.function_version or findings.called_at < 0:
        return None
    version, n = evidence.function_version
    finding = findings.functions[FUNCTIONS.index(name)]
    text = _with_calls(evidence, version.text, finding.calls, findings.called_at)
    has_no_room = syntax_error(text)  # as before an `elif`
    if not finding.calls or has_no_room:
        return None
    judged = closely_judged(evidence, version._replace(text=text, n=n), None)
    has_own_fault = name == FUNCTIONS[SEARCH] or finding.what == "raises"  # or it can't "give up"
    return _replay(evidence, judged, judged.check.fault if has_own_fault else None)


def _with_calls(evidence: Evidence, text: str, made: Sequence[str], called_at: int) -> str:
    """The program with these calls in the place of its own first one, or at its end."""
    lines = text.removesuffix("\n").split("\n")
    at = len(lines)
    indent = ""
    ending: tuple[str, ...] = ()
    if called_at:
        ending = ("raise SystemExit",)
        statements = (node for node in evidence.facts.own_nodes if isinstance(node, ast.stmt))
        at = max(each.lineno for each in statements if each.lineno <= called_at) - 1
        indent = lines[at].removesuffix(lines[at].lstrip())
    lines[at:at] = [indent + each for each in (*made, *ending)]
    return "\n".join(lines)
