"""result: it prints what the task asks for, at every size tried that has a solution."""

from collections.abc import Iterator
from typing import NamedTuple

from hetmany.homework.assignment import Assignment, Requirement, Task
from hetmany.homework.checks.case import Case
from hetmany.homework.checks.drawn import drawn_result
from hetmany.homework.checks.evidence import INPUT_SIZES, SMALL_SIZES, Evidence
from hetmany.homework.checks.printed import NAME, printed_result
from hetmany.homework.child.protocol import EXCEPTION
from hetmany.homework.program.questions import Purpose
from hetmany.homework.program.version import Version
from hetmany.homework.reading.question import Says
from hetmany.homework.results import Check, Fault, FaultKind, Outcome, unknown, wrong
from hetmany.text.language import joined, message
from solver import attacks

FIXED = message(
    "Its size can't be set: it comes neither from input(), nor from an argument, "
    "nor from one number in its text."
)


class Judged(NamedTuple):
    check: Check
    case: Case

    @property
    def n(self) -> int | None:
        """The size that it turns out to be about."""
        answer = self.case.answer
        return answer.n if answer.is_right and not self.case.search else self.case.n

    @property
    def has_worked(self) -> bool:
        """Is it right or, at the least, is its search?"""
        is_unprinted = self.check.outcome is Outcome.MISSING and self.case.search is not None
        return self.check.outcome is Outcome.RIGHT or is_unprinted


def check(assignment: Assignment, evidence: Evidence) -> Check:
    own = judged_at(evidence, evidence.own, assignment.task)
    if own.check.outcome is Outcome.WRONG or not (own.has_worked or assignment.sizes):
        return own.check
    for other in _at_other_sizes(assignment, evidence):
        if other.outcome is Outcome.WRONG:
            return other
    return own.check


def _at_other_sizes(assignment: Assignment, evidence: Evidence) -> Iterator[Check]:
    """Past the small sizes a crash is a matter for `input`, as of lists with a fixed length."""
    for n in assignment.sizes or SMALL_SIZES:
        yield at_size(assignment, evidence, n)
    if assignment.requires(Requirement.INPUT) and evidence.facts.reads_input:
        for n in INPUT_SIZES[len(SMALL_SIZES) :]:
            other = at_size(assignment, evidence, n)
            if other.outcome is Outcome.UNKNOWN:  # time doesn't allow more
                return
            if other.fault and other.fault.kind is not FaultKind.EXCEPTION:
                yield other


def at_size(assignment: Assignment, evidence: Evidence, n: int) -> Check:
    """The result at one N, unless that only shows that we failed to set it."""
    version = evidence.at(n)
    if not version:
        return _not_set_to(n)
    other = judged_at(evidence, version, assignment.task)
    if version is evidence.own:
        return other.check._replace(n=n)
    is_meant = is_asked_for_n(evidence, other.case)
    if keeps_its_size(evidence, other):
        is_fault = is_meant and not assignment.requires(Requirement.INPUT)
        return ignoring_n(NAME, evidence)._replace(n=n) if is_fault else _not_set_to(n)
    is_excused = not is_meant and n not in assignment.sizes and _may_be_our_doing(other)
    if is_excused or _is_about_another_size(other, n):
        return _not_set_to(n)
    return for_size(other.check, n)


def _not_set_to(n: int) -> Check:
    return unknown(NAME, FIXED)._replace(n=n)


def _is_about_another_size(other: Judged, n: int) -> bool:
    return other.n not in (None, n) and other.case.ending.reason != EXCEPTION


def for_size(check: Check, n: int) -> Check:
    """A check of another size than the program's own, which says so if it is wrong."""
    if check.outcome is not Outcome.WRONG or not check.fault:
        return check._replace(n=n, fault=None)
    text = joined(message("It goes wrong for N = {n}.", n=n), check.message)
    return check._replace(n=n, message=text, fault=check.fault._replace(message=text))


def is_asked_for_n(evidence: Evidence, case: Case) -> bool:
    lines = evidence.facts.lines_asking(Purpose.SIZE)
    return any(line in lines for line, _clock in case.run.questions)


def keeps_its_size(evidence: Evidence, other: Judged) -> bool:
    """Was it given another N, and is its answer still about its own?"""
    own = evidence.first_look(evidence.own)
    if own.answer.is_right and _texts(own) == _texts(other.case) and not other.case.search:
        return True
    return other.n == evidence.size and other.case.ending.reason != EXCEPTION


def _texts(case: Case) -> list[str]:
    return [line.text for line in case.run.said]


def ignoring_n(name: str, evidence: Evidence) -> Check:
    line = min((line for line, _clock in evidence.runs.first(evidence.own).questions), default=1)
    line = min(evidence.facts.lines_asking(Purpose.SIZE), default=line)
    text = message(
        "Line {line} asks for N, but the program still solves N = {n}.", line=line, n=evidence.size
    )
    return wrong(name, Fault(FaultKind.WRONG_SOLUTION, line, text))


def _may_be_our_doing(other: Judged) -> bool:
    """Did it break down, or has it a fixed first queen, for whom our N has no solution?"""
    fault = other.check.fault
    search = other.case.search
    if not fault:
        return False
    if fault.kind is FaultKind.GAVE_UP and fault.square and search:
        return any(attacks([search.tree.square[1], fault.square]))
    return fault.kind in (FaultKind.EXCEPTION, FaultKind.TIMEOUT)


def judged_at(evidence: Evidence, version: Version, task: Task | None) -> Judged:
    """The result of one version. Only what isn't plainly right gets a closer look."""
    first = _judged(evidence.first_look(version, task))
    if first.check.outcome is Outcome.RIGHT and not evidence.facts.setup.variable:
        return first
    closer = closely_judged(evidence, version, task)
    return first if _is_misled_by_long_lists(closer, first, evidence) else closer


def _is_misled_by_long_lists(closer: Judged, first: Judged, evidence: Evidence) -> bool:
    """Given a small N, a program with lists for a larger one seems to search that one badly."""
    given = first.case.run.version.n
    are_both_wrong = closer.check.outcome is Outcome.WRONG and first.check.outcome is Outcome.WRONG
    if not are_both_wrong or given in (None, closer.n) or first.case.answer.n != given:
        return False
    return _texts(first.case) != _texts(evidence.first_look(evidence.own))


def closely_judged(evidence: Evidence, version: Version, task: Task | None) -> Judged:
    """Of several searches in one run: the first faulty one, or else the largest."""
    every = [_judged(case) for case in evidence.closer_looks(version, task)]
    done = {each.n for each in every if each.check.outcome is Outcome.RIGHT}
    # It may search twice at one size: once to find a solution, and once to count them.
    kept = [each for each in every if not (each.n in done and each.check.does_another_task)]
    return max(kept, key=_weight)


def _weight(judged: Judged) -> tuple[int, ...]:
    """How much a search has to say about its run. A silent self-test has the least."""
    case = judged.case
    is_in_doubt = judged.check.outcome.marked is Outcome.UNKNOWN
    speaks = case.answer.says is not Says.NOTHING or not case.question.has_ended
    if judged.check.fault:
        return speaks, 2, (case.n or 0) > 3
    return speaks, is_in_doubt, case.n or 0, case.all_moves


def _judged(case: Case) -> Judged:
    """A picture is a result too, in a program that prints none."""
    printed = printed_result(case)
    drawn = drawn_result(case)
    is_all_there_is = case.answer.says is Says.NOTHING and case.task in (None, Task.ONE)
    if not drawn or not is_all_there_is:
        return Judged(printed, case)
    is_decided = printed.outcome is Outcome.WRONG and drawn.outcome is not Outcome.RIGHT
    is_unchecked = printed.outcome is Outcome.UNCHECKED and drawn.outcome is Outcome.UNKNOWN
    if is_decided or is_unchecked or drawn.outcome is Outcome.MISSING:
        return Judged(printed, case)
    return Judged(drawn._replace(name=NAME), case)
