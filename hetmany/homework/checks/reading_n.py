"""input: given different N on its input, its answer follows. It is never rewritten for this."""

from hetmany.homework.assignment import Assignment
from hetmany.homework.checks.endings import exception
from hetmany.homework.checks.evidence import INPUT_SIZES, SMALL_SIZES, Evidence
from hetmany.homework.checks.result import Judged, for_size, ignoring_n, judged_at, keeps_its_size
from hetmany.homework.child.protocol import EXCEPTION
from hetmany.homework.program.resizing import given_on_input
from hetmany.homework.results import Check, Outcome, missing, right, unknown, wrong
from hetmany.text.language import joined, message

NAME = "input"
UNREAD = message("The program does not read N from the keyboard.")
FEWEST_SIZES = 2  # that must be seen to be followed


def check(_assignment: Assignment, evidence: Evidence) -> Check:
    if not evidence.facts.reads_input:
        return missing(NAME, UNREAD)
    own = judged_at(evidence, evidence.own, None)
    if not own.case.run.has_read:
        never_got_there = not own.case.question.has_ended or own.case.lack or evidence.facts.drawing
        return _too_early() if never_got_there else missing(NAME, UNREAD)
    return _by_answers(evidence) if own.has_worked else _by_searches(evidence, own)


def _too_early() -> Check:
    return unknown(
        NAME, message("Can't tell: the program stops before its answer could show that.")
    )


def _given(evidence: Evidence, n: int) -> Judged:
    is_own = n == evidence.size and str(n) in evidence.own.answers
    version = evidence.own if is_own else given_on_input(evidence.facts, evidence.size, n)
    return judged_at(evidence, version, None)


def _by_answers(evidence: Evidence) -> Check:
    """For a program that works at its own size."""
    followed: list[int] = []
    for n in INPUT_SIZES:
        other = _given(evidence, n)
        if n != evidence.size and keeps_its_size(evidence, other):
            return ignoring_n(NAME, evidence)
        if other.check.outcome is Outcome.WRONG:
            return for_size(other.check, n)._replace(name=NAME)
        if other.case.run.was_stopped and len(followed) >= FEWEST_SIZES:
            break
        if not other.has_worked or other.n != n:
            doubt = message("Can't tell whether its answer follows N = {n}.", n=n)
            return unknown(NAME, joined(doubt, other.check.message))
        followed.append(n)
    text = message(
        "It reads N, and its answer follows for N from {first} to {last}.",
        first=followed[0],
        last=followed[-1],
    )
    return right(NAME, text)


def _by_searches(evidence: Evidence, own: Judged) -> Check:
    """A wrong result elsewhere doesn't cost this check, if the board that is searched follows N."""
    if own.check.outcome is Outcome.UNCHECKED:
        return own.check._replace(name=NAME)
    small = _given(evidence, SMALL_SIZES[1])
    if not own.case.search or not (small.has_worked or small.case.search):
        return _too_early()
    if small.n == own.n:
        return ignoring_n(NAME, evidence)
    if own.case.ending.reason != EXCEPTION and (crash := _crash_at(INPUT_SIZES[-1], evidence)):
        return crash
    if small.n != SMALL_SIZES[1] or str(own.n) not in evidence.own.answers:
        return _too_early()
    return right(NAME, message("It reads N, and searches a board of that size."))


def _crash_at(n: int, evidence: Evidence) -> Check | None:
    run = evidence.runs.trial(given_on_input(evidence.facts, evidence.size, n))
    if not run or run.ending.reason != EXCEPTION:
        return None
    return for_size(wrong(NAME, exception(run.ending, 0)), n)
