"""dopuszczalny, zapisz, wymaz and probuj: a check for each, from what its trial found."""

import ast
from collections.abc import Iterator

from hetmany.homework.assignment import FUNCTIONS, Assignment, Requirement
from hetmany.homework.checks.evidence import Evidence
from hetmany.homework.checks.function_words import FAILED, NEVER_CALLED, PASSED, UNTRIED, UNWRITTEN
from hetmany.homework.checks.result import judged_at
from hetmany.homework.child.functions.finding import (
    ABSENT,
    CANNOT,
    EMPTY,
    RIGHT,
    SEARCH,
    Finding,
    Findings,
    Spot,
    attack,
)
from hetmany.homework.child.protocol import Ending
from hetmany.homework.program.errors import explained, meant_name
from hetmany.homework.program.syntax import lines_of, name_of
from hetmany.homework.reading.question import Says
from hetmany.homework.results import (
    Cause,
    Check,
    Fault,
    FaultKind,
    Outcome,
    Witness,
    missing,
    right,
    unknown,
    wrong,
)
from hetmany.text.language import Message, joined, message, named
from hetmany.text.writing import excerpt
from solver import Square

NEEDS_NO_GOING_BACK = (1, 5, 7)  # N at which a search for one solution may never call wymaz


def checks(assignment: Assignment, evidence: Evidence) -> Iterator[Check]:
    unused = uncalled(evidence) if assignment.requires(Requirement.FUNCTIONS) else ()
    for place, name in enumerate(FUNCTIONS):
        found = _check(evidence, place)
        is_only_unused = name in unused and found.outcome not in (Outcome.MISSING, Outcome.WRONG)
        yield _never_called(evidence, name) if is_only_unused else found


def node_of(evidence: Evidence, name: str) -> ast.FunctionDef | None:
    nodes = evidence.facts.lesson_functions
    return nodes[FUNCTIONS.index(name)] if nodes else None


def finding_for(evidence: Evidence, place: int) -> Finding:
    if evidence.findings:
        found: Finding = evidence.findings.functions[place]
        return found
    is_there = any(each.name == FUNCTIONS[place] for each in evidence.facts.functions)
    return CANNOT if is_there or node_of(evidence, FUNCTIONS[place]) else ABSENT


def _check(evidence: Evidence, place: int) -> Check:
    name = FUNCTIONS[place]
    finding = finding_for(evidence, place)
    if finding.what in UNWRITTEN:
        return missing(name, UNWRITTEN[finding.what].about(name=name))
    result = judged_at(evidence, evidence.own, None).check.outcome
    is_harmless = finding.what == "not noted" and result is Outcome.RIGHT
    if finding == RIGHT or is_harmless:
        return right(name, PASSED[place])
    if finding.is_failure and result is Outcome.RIGHT:
        return unknown(name, UNTRIED["cannot"])  # it is our way of calling it that fails
    if not finding.is_failure:
        return _untried(evidence, name, finding)
    return _failed(evidence, place, result)


def _failed(evidence: Evidence, place: int, result: Outcome) -> Check:
    assert evidence.findings
    name = FUNCTIONS[place]
    finding = finding_for(evidence, place)
    fault = _fault(evidence, evidence.findings, place)
    if _may_be_yet_to_come(finding, evidence.findings):
        return unknown(name, fault.message)
    located = fault.cause[0].message if fault.cause else fault.message
    probuj_may_note_her = finding.what == "not noted" and result is not Outcome.WRONG
    return Check(name, Outcome.UNKNOWN if probuj_may_note_her else Outcome.WRONG, located, fault)


def _untried(evidence: Evidence, name: str, finding: Finding) -> Check:
    """Where one of two functions is at fault, each has that fault, and neither is wrong."""
    text = _filled(UNTRIED[finding.what], finding)
    node = node_of(evidence, name)
    if not node or finding.what not in ("either", "disagree"):
        return unknown(name, text)
    fault = Fault(FaultKind.OTHER_TASK, _line_of(finding, node), text)
    return Check(name, Outcome.UNKNOWN, text, fault)


def _filled(text: Message, finding: Finding) -> Message:
    facts = {name: excerpt(str(value)) for name, value in (finding.facts or {}).items()}
    return text.about(call=finding.calls[-1], **facts) if finding.calls else text


def _may_be_yet_to_come(finding: Finding, findings: Findings) -> bool:
    """Does it only miss a list that the unfinished program hasn't made or filled?"""
    if finding.what != "raises" or findings.called_at:
        return False
    details = Ending(*finding.facts["ending"]).details
    is_unwritten = details["type"] == "NameError" and not meant_name(details)
    index = details.get("index")
    return is_unwritten or bool(index and index[2] == 0)


def _fault(evidence: Evidence, findings: Findings, place: int) -> Fault:
    finding: Finding = findings.functions[place]
    node = node_of(evidence, FUNCTIONS[place])
    assert node and evidence.function_version
    line = _line_of(finding, node)
    text = _sentence(finding, findings.by_columns)
    witness = _witness(finding, evidence.function_version[1], findings.by_columns)
    fault = Fault(FaultKind.OTHER_TASK, line, text, witness=witness)
    if finding.what == "raises" or place == SEARCH:
        return fault
    where = message("Look at line {line}, in {name}.", line=line, name=node.name)
    if line == node.lineno:
        where = message("Look at the function {name}.", name=node.name)
    return fault._replace(cause=(Cause(line, joined(where, text), is_proved=True),))


def _sentence(finding: Finding, by_columns: bool) -> Message:
    text = _filled(FAILED[finding.what], finding)
    if finding.what == "accepts" and finding.asked:
        queen = next(each for each in finding.queens if attack(each, finding.asked))
        text = text.about(queen=named(_square(queen, by_columns)))
    if finding.what == "raises":
        ending = Ending(*finding.facts["ending"])
        text = joined(text, explained(ending.error, ending.details))
    before = ", ".join(finding.calls[:-1])
    return joined(before and message("First we call {calls}.", calls=before), text)


def _line_of(finding: Finding, function: ast.FunctionDef) -> int:
    """The one line that the finding can be about; failing that, the function's first."""
    facts = finding.facts or {}
    if facts.get("line") in lines_of(function):
        return int(facts["line"])
    lookups = [node for node in ast.walk(function) if isinstance(node, ast.Subscript)]
    lines = {n.lineno for n in lookups if facts.get("list") in (None, name_of(n.value))}
    return min(lines) if len(lines) == 1 else function.lineno


def _witness(finding: Finding, n: int, by_columns: bool) -> Witness | None:
    if not finding.queens and not finding.asked:
        return None
    queens = tuple(_square(each, by_columns) for each in finding.queens)
    return Witness(n, queens, (_square(finding.asked, by_columns),) if finding.asked else ())


def _square(spot: Spot, by_columns: bool) -> Square:
    return Square(*spot[::-1]) if by_columns else Square(*spot)


def uncalled(evidence: Evidence) -> set[str]:
    """Those of the four that a finished program never calls.

    In a faulty one a call may just not be reached, so there only its text counts.
    """
    own = judged_at(evidence, evidence.own, None)
    nodes = {name: node for name in FUNCTIONS if (node := node_of(evidence, name))}
    is_right = own.check.outcome is Outcome.RIGHT
    is_unfinished = own.case.answer.says is Says.NOTHING or finding_for(evidence, SEARCH) == EMPTY
    if is_unfinished and not is_right:
        return set()
    called = _called(evidence) if is_right else None
    return {name for name, node in nodes.items() if not _is_used(evidence, node, called)}


def _is_used(evidence: Evidence, function: ast.FunctionDef, called: set[str] | None) -> bool:
    return is_named(evidence, function) if called is None else function.name in called


def is_named(evidence: Evidence, function: ast.FunctionDef) -> bool:
    """Does its name stand anywhere outside its own body?"""
    inside = set(ast.walk(function))
    return any(
        name_of(node) == function.name and node not in inside for node in evidence.facts.nodes
    )


def _called(evidence: Evidence) -> set[str] | None:
    """In all its runs so far; None unless one of them had to go back."""
    runs = evidence.runs.made()
    sizes = {run.version.n or evidence.size for run in runs}
    if sizes.issubset((*NEEDS_NO_GOING_BACK, 2, 3)):
        return None
    return {name for run in runs for name in run.called or ()}


def _never_called(evidence: Evidence, name: str) -> Check:
    """It shows at probuj, where the call belongs."""
    caller = node_of(evidence, FUNCTIONS[SEARCH]) if name != FUNCTIONS[SEARCH] else None
    text = NEVER_CALLED.about(name=name)
    return wrong(name, Fault(FaultKind.OTHER_TASK, caller.lineno if caller else None, text))
