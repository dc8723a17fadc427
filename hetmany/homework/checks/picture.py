"""picture: its finished frame shows the solution, as the lesson's Example 3 does."""

from hetmany.homework.assignment import Assignment
from hetmany.homework.checks.drawn import NAME, UNDRAWN, drawn_result
from hetmany.homework.checks.evidence import SMALL_SIZES, Evidence
from hetmany.homework.checks.result import for_size, is_asked_for_n, judged_at
from hetmany.homework.results import Check, FaultKind, Outcome, missing


def check(assignment: Assignment, evidence: Evidence) -> Check:
    """The picture is read at its own size. At another that it asks for, it mustn't crash."""
    own = drawn_result(judged_at(evidence, evidence.own, assignment.task).case)
    if not own or own.outcome is not Outcome.RIGHT:
        return own or missing(NAME, UNDRAWN)
    if not evidence.facts.reads_input:
        return own
    return _crash_at_another_size(assignment, evidence) or own


def _crash_at_another_size(assignment: Assignment, evidence: Evidence) -> Check | None:
    for n in SMALL_SIZES:
        case = evidence.first_look(evidence.at(n) or evidence.own, assignment.task)
        other = drawn_result(case)
        has_crashed = other and other.fault and other.fault.kind is FaultKind.EXCEPTION
        if other and has_crashed and is_asked_for_n(evidence, case):
            return for_size(other, n)
    return None


def is_unread(check: Check, evidence: Evidence) -> bool:
    """Does it show a picture of a kind that we read, and yet we couldn't?"""
    drawing = evidence.facts.drawing
    return check.outcome is Outcome.UNKNOWN and drawing is not None and drawing.toolkit.is_read
