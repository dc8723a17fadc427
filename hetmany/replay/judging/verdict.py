"""Judge one search. A fault needs harm: a wrong result, a lost solution, or a bad ending."""

from typing import NamedTuple

from hetmany.replay.judging import faults
from hetmany.replay.judging.case import Case
from hetmany.replay.judging.results import wrong_result
from hetmany.replay.judging.skips import images_of_solutions, loses_solution, skips
from hetmany.replay.model import Fault
from hetmany.replay.record import Ending, Habits
from hetmany.text.language import Message, counted, message


class Verdict(NamedTuple):
    text: Message
    fault: Fault | None = None
    certain: bool = True


def judge(case: Case) -> Verdict:
    """The earliest fault, or why none is named."""
    wrong = wrong_result(case)
    found = [fault for fault in (wrong, _lost_solution(case, bool(wrong))) if fault]
    fault = min(found, key=lambda fault: fault.step, default=None) or _bad_ending(case)
    return Verdict(fault.message, fault) if fault else _no_fault(case)


def judge_without_board(ending: Ending, habits: Habits) -> Verdict:
    """For a program that failed, or was stopped, before it showed a board."""
    if ending.reason == "exception":
        fault = faults.exception(ending, 0)
    elif (ending.busy and not ending.loop) or habits.window or ending.reason == "input":
        text = message("Can't tell: the program was stopped while at work, and showed no board.")
        return Verdict(text, certain=False)
    else:
        fault = faults.timeout(ending, 0, sure=ending.repeats and not habits.random)
    return Verdict(fault.message, fault)


def _lost_solution(case: Case, has_wrong_result: bool) -> Fault | None:
    """A solution was passed over, given up on, or found and not noticed."""
    search, denial = case.search, case.evidence.denial
    without_result = case.ended and not case.confirmed and not has_wrong_result
    if without_result and case.solutions and denial and case.alone:
        return faults.overlooked(search, denial)
    if not case.solvable or case.habits.random:
        return None
    found = skips(search, case.order, case.ended) if case.order else []
    deeper = [skip for skip in found if skip.node]  # a first queen may be fixed on purpose
    if without_result and not case.solutions:
        if found and not deeper and _first_queen_is_given(case):
            return None
        # A skip that shows only on the way out is the giving up itself.
        if found and (found[0].step < search.placed_at[-1] or found[0].node not in search.children):
            return faults.skipped(search, found)
        return faults.gave_up(search, found[0] if found else None)
    if case.order and deeper and loses_solution(search, case.order, deeper):
        images = images_of_solutions(search)
        if not (images > len(case.solutions) > 1 and images in case.evidence.totals):
            return faults.skipped(search, found)
    return None


def _first_queen_is_given(case: Case) -> bool:
    search = case.search
    is_only_one = len(search.children[0]) == 1 and len(search.parent) > 2
    return is_only_one and (not case.alone or search.line_of(1) != search.line_of(2))


def _bad_ending(case: Case) -> Fault | None:
    search, ending, random = case.search, case.ending, case.habits.random
    step = len(search.steps)
    if ending.reason == "exception":
        return faults.exception(ending, step)
    if ending.reason == "lost":
        return faults.timeout(ending, step, sure=False)
    if not ending.at_limit or _shows_window(case):
        return None
    if ending.loop and ending.repeats and not random:
        return faults.timeout(ending, step, sure=True)
    moves = search.clocks[-1] > ending.watched_from
    advances = search.cut_short or search.clocks[search.placed_at[-1] - 1] > ending.watched_from
    if advances or (moves and random and case.solvable):
        return None
    # Outside a `while`, work that goes on will come to an end.
    if ending.loop or not (moves or ending.busy or case.solutions):
        return faults.timeout(ending, step, sure=False)
    return None


def _shows_window(case: Case) -> bool:
    """A window that displays the solution stays open until someone closes it."""
    return case.habits.window and bool(case.solutions)


def _no_fault(case: Case) -> Verdict:
    search, count = case.search, len(case.solutions)
    if (case.ending.at_limit or search.cut_short) and not _shows_window(case):
        doubt = message(
            "Can't tell: the program was stopped at a limit, with no fault so far. "
            "It was not stuck, so it may only be slow: try a smaller N."
        )
    elif not case.solvable:
        return Verdict(message("No fault found. For N = {n} there is no solution.", n=search.n))
    elif not count and case.confirmed:
        doubt = message("Can't tell: the program prints a solution, but its board never held one.")
    elif not count:
        doubt = message(
            "Can't tell: this run found no solution, which may be down to chance or to its input."
        )
    elif case.followed_attacks and not case.confirmed and case.solutions != search.full[-1:]:
        doubt = message(
            "Can't tell: the program also tries positions in which queens attack, and its output "
            "doesn't show which it takes for solutions. Let it print them."
        )
    else:
        return Verdict(
            counted(
                "No fault found. For N = {n} the search reaches {count} solution.",
                "No fault found. For N = {n} the search reaches {count} solutions.",
                count,
                n=search.n,
            )
        )
    return Verdict(doubt, certain=False)
