"""Is the result of one case right? Each question is asked in turn, until one has an answer."""

import sys

from hetmany.homework.checks import unprinted, wrong_answers
from hetmany.homework.checks.case import Case
from hetmany.homework.checks.endings import bad_ending
from hetmany.homework.checks.needs import may_hang_on_our_answer, other_answers
from hetmany.homework.checks.tasks import other_task
from hetmany.homework.checks.wrong_answers import UNCLEAR, prints
from hetmany.homework.child.protocol import EXCEPTION
from hetmany.homework.reading.question import Says, solution_count
from hetmany.homework.results import Check, FaultKind, Outcome, right, unknown, wrong
from hetmany.text.language import Message, counted, joined, message

NAME = "result"


def printed_result(case: Case) -> Check:
    questions = _lack, _wrong_answer, _missed_solutions, _ending, _doubt, _only_some, _no_result
    found = (question(case) for question in questions)
    check = next(filter(None, found), None) or other_task(case) or right(NAME, _why_right(case))
    is_against_it = check.outcome in (Outcome.WRONG, Outcome.MISSING)
    if is_against_it and _may_hang_on_our_answer(case):
        return other_answers(case.run).as_check(NAME)
    return check


def _may_hang_on_our_answer(case: Case) -> bool:
    line = case.answer.line
    until = line.clock if line and case.answer.is_wrong else sys.maxsize
    return may_hang_on_our_answer(case.run, case.facts, case.n, until)


def _lack(case: Case) -> Check | None:
    """It needs something that is not here. A result that it printed before that still counts."""
    answer = case.answer
    has_only_begun = answer.says is Says.WRONG_COUNT and answer.number == 1
    is_done = answer.is_right and (not case.task or case.task in answer.tasks_done)
    if not case.lack or is_done or (answer.is_wrong and not has_only_begun):
        return None
    return case.lack.as_check(NAME)


def _wrong_answer(case: Case) -> Check | None:
    """A guess convicts nobody, unless the search is seen to go wrong too."""
    if not case.answer.is_wrong or _is_limited_on_purpose(case):
        return None
    printed = wrong_answers.fault_of(case)
    step = case.wrong_step
    if not step or (case.answer.says is Says.DENIAL and case.search and case.search.reached):
        return _unclear(case) if _rests_on_a_guess(case) else wrong(NAME, printed)
    if step.kind is FaultKind.SKIPPED and case.answer.says is not Says.DENIAL:
        step = step._replace(message=joined(printed.message, step.message))
    return wrong(NAME, step)


def _rests_on_a_guess(case: Case) -> bool:
    """Did we guess which N the line is about, or that it is the result at all?"""
    search = case.search
    answer = case.answer
    if not search:
        return answer.is_guess
    if answer.board and search.holds(answer.board):
        return False
    is_n_known = search.is_alone or case.numbers.size == answer.n
    is_reached_count = answer.says is Says.WRONG_COUNT and answer.number == search.reached
    return not is_reached_count and (answer.is_guess or not is_n_known)


def _is_limited_on_purpose(case: Case) -> bool:
    """Does it seek only the solutions with its own first queen, or only up to a limit?"""
    answer = case.answer
    reached = case.search.reached if case.search else len(answer.solutions)
    if answer.says is Says.DENIAL:
        return _has_given_queen(case) and not reached and not case.wrong_step
    if answer.says is not Says.WRONG_COUNT or case.task:
        return False
    counts_what_it_reached = answer.number == reached
    is_too_few = reached < (solution_count(answer.n) or 0)
    return counts_what_it_reached and is_too_few and _may_stop_at(reached, case)


def _may_stop_at(count: int, case: Case) -> bool:
    limits = {1, *case.facts.numbers.limits} - {case.n}
    return count in limits or _has_given_queen(case)


def _has_given_queen(case: Case) -> bool:
    return bool(case.search and case.search.has_given_queen)


def _missed_solutions(case: Case) -> Check | None:
    """The search shows a fault: with no result printed, or with only those that it reached."""
    search = case.search
    answer = case.answer
    if not search or (answer.number in case.question.right_counts(search.n) and answer.is_right):
        return None
    if answer.says in (Says.SOLUTIONS, Says.SOME, Says.WRONG_COUNT):
        goes_on = search.reached and search.tree.solutions[0] < len(search.tree.parent) - 1
        may_convict = goes_on and answer.number == search.reached
    else:
        may_convict = answer.says is Says.NOTHING
    return wrong(NAME, case.wrong_step) if may_convict and case.wrong_step else None


def _ending(case: Case) -> Check | None:
    """An error while it draws, after a right result, is the picture's."""
    is_drawing = case.facts.drawing and case.answer.is_right and case.ending.reason == EXCEPTION
    return None if is_drawing else bad_ending(NAME, case)


def _doubt(case: Case) -> Check | None:
    answer = case.answer
    size = case.numbers.size
    is_alone = not case.search or case.search.is_alone
    if answer.is_right and is_alone and size == (answer.n or 0) + 1:
        text = message(
            "Can't tell: the result is right for N = {n}, but the program seems to set N = {size}.",
            n=answer.n,
            size=size,
        )
        return unknown(NAME, text)
    if not answer.is_right and not case.run.is_all_printed and not _reaches_all(case):
        text = message("Can't tell: the program prints more than can be read within the limit.")
        return unknown(NAME, text)
    return _unclear(case) if answer.says in (Says.UNREAD, Says.UNCLEAR) else None


def _unclear(case: Case) -> Check:
    answer = case.answer
    assert answer.line
    return unknown(NAME, joined(prints(answer.line, answer.board and answer.board.text), UNCLEAR))


def _reaches_all(case: Case) -> bool:
    reached = case.search.reached if case.search else 0
    return bool(case.answer.solutions) and reached == solution_count(case.answer.n)


def _only_some(case: Case) -> Check | None:
    """Some of the solutions pass only where the program plainly stops on purpose."""
    answer = case.answer
    if answer.says is not Says.SOME or (case.task and case.run.is_all_printed):
        return None
    is_limited = answer.number in case.facts.numbers.limits - {case.n, 1}
    is_cut = _reaches_all(case) and not case.run.is_all_printed
    if is_limited or is_cut or case.facts.is_random or _has_given_queen(case):
        return None
    text = counted(
        "Can't tell: the program gives {count} solution for N = {n}, and there are more. "
        "It may have stopped on purpose.",
        "Can't tell: the program gives {count} solutions for N = {n}, and there are more. "
        "It may have stopped on purpose.",
        answer.number,
        n=answer.n,
    )
    return unknown(NAME, text)


def _no_result(case: Case) -> Check | None:
    if case.answer.says is Says.DENIAL:  # for its own first queen
        return _unclear(case) if case.search and case.search.is_alone else None
    return unprinted.check(NAME, case) if case.answer.says is Says.NOTHING else None


def _why_right(case: Case) -> Message:
    """What task it does."""
    answer = case.answer
    n = answer.n or case.n
    if solution_count(n) == 0:
        return message("It rightly says that N = {n} has no solution.", n=n)
    count = message(
        "The number of solutions that it prints for N = {n} is right: {count}.",
        n=n,
        count=answer.number,
    )
    is_counted = answer.says is Says.RIGHT_COUNT or not answer.solutions
    solutions = _prints_solutions(len(answer.solutions), n, case.run.is_all_printed)
    return joined(answer.solutions and solutions, is_counted and count)


def _prints_solutions(count: int, n: int | None, is_all_read: bool) -> Message:
    if count > 1 and count == solution_count(n):
        return message("It prints all the solutions for N = {n} ({count}).", n=n, count=count)
    if not is_all_read:
        return counted(
            "It prints at least {count} true solution for N = {n}.",
            "It prints at least {count} true solutions for N = {n}.",
            count,
            n=n,
        )
    return counted(
        "It prints {count} true solution for N = {n}.",
        "It prints {count} true solutions for N = {n}.",
        count,
        n=n,
    )
