"""The one check that speaks for them all."""

from collections.abc import Sequence

from hetmany.homework.assignment import Assignment, Task
from hetmany.homework.checks.backtracking import is_typed_in
from hetmany.homework.checks.case import Case
from hetmany.homework.checks.evidence import Evidence
from hetmany.homework.checks.printed import NAME
from hetmany.homework.checks.result import closely_judged, judged_at
from hetmany.homework.checks.unprinted import NO_SEARCH
from hetmany.homework.reading.counts import LARGEST_ACCIDENT
from hetmany.homework.reading.question import Says
from hetmany.homework.results import WORST_FIRST, Check, Fault, FaultKind, Outcome, missing
from hetmany.text.language import Message, message


def overall(assignment: Assignment, checks: Sequence[Check], functions: Sequence[Check]) -> Check:
    """The first of the worst. Once something is asked for, leaving it out is a fault."""
    worst = min(checks, key=lambda each: (WORST_FIRST.index(each.outcome), each.does_another_task))
    if worst.name == NAME and worst.outcome is Outcome.MISSING and _is_unfinished(worst, functions):
        worst = worst._replace(message=_next_to_write(functions))
    if worst.outcome is Outcome.MISSING and (assignment.task or assignment.required):
        return worst._replace(fault=Fault(FaultKind.OTHER_TASK, None, worst.message))
    if worst.outcome is Outcome.UNKNOWN and assignment.required:
        return worst._replace(fault=None)  # it is never counted against the pupil
    return worst


def _is_unfinished(result: Check, functions: Sequence[Check]) -> bool:
    return bool(functions) and NO_SEARCH in (result.message, *dict(result.message.values).values())


def _next_to_write(functions: Sequence[Check]) -> Message:
    first = {each.outcome: each for each in reversed(functions)}
    if Outcome.WRONG in first:
        return first[Outcome.WRONG].message
    if Outcome.MISSING in first:
        return message(
            "The program is not finished. Next comes {name}.", name=first[Outcome.MISSING].name
        )
    return message("The program is not finished: it must call probuj, and print the result.")


def without_search(evidence: Evidence, task: Task | None = None) -> Check | None:
    """The result of a program that ends with no sign of a search; None for any other."""
    own = judged_at(evidence, evidence.own, task)
    if own.check.outcome is Outcome.UNCHECKED or not own.case.run.has_finished:
        return None
    if _seems_to_search(own.case) and not evidence.facts.setup.variable:
        return None
    case = closely_judged(evidence, evidence.own, task).case
    if case.search:
        return None
    if unseen := _unseen_variable(case):
        return Check(NAME, Outcome.UNCHECKED, unseen)
    if case.answer.says is Says.NOTHING:
        return own.check if own.check.outcome is Outcome.MISSING else None
    return None if _seems_to_search(case) else missing(NAME, NO_SEARCH)


def _seems_to_search(case: Case) -> bool:
    """Is its search seen, or does it at least work out a result about queens?"""
    if case.search:
        return True
    has_run = not case.run.is_traced or case.run.called or not case.facts.functions
    works_it_out = case.facts.decides and has_run
    return bool(works_it_out and _is_about_queens(case) and not is_typed_in(case))


def _is_about_queens(case: Case) -> bool:
    answer = case.answer
    is_no_accident = answer.solutions or (answer.is_right and answer.number > LARGEST_ACCIDENT)
    return answer.says is not Says.NOTHING and bool(is_no_accident or case.facts.is_about_queens)


def _unseen_variable(case: Case) -> Message | None:
    name = case.facts.setup.variable
    if not name or any(name in track.name for track in case.run.tracks):
        return None
    return message("The program ended, and no variable called {name} ever held a queen.", name=name)
