"""Judge one search. A fault needs harm: a wrong result, a lost solution, or no end."""

from collections.abc import Sequence
from typing import NamedTuple

from hetmany.language import Message, counted, message
from hetmany.replay.finding.reading import Style
from hetmany.replay.finding.search import Search
from hetmany.replay.judging import faults
from hetmany.replay.judging.claims import Claim, Evidence, evidence_of
from hetmany.replay.judging.skips import filling_order, loses_solution, skips
from hetmany.replay.model import Fault
from hetmany.replay.record import Ending, Habits, Report
from solver.board import Direction

WITHOUT_SOLUTION = (2, 3)  # every other board has one


class Verdict(NamedTuple):
    text: Message
    fault: Fault | None = None
    certain: bool = True


class Case(NamedTuple):
    """A search, and all else that is known about its run."""

    search: Search
    reports: Sequence[Report]
    ending: Ending
    habits: Habits
    shared_rows: bool = False
    alone: bool = True  # the run's only search, so all the output is about it


def judge(case: Case) -> Verdict:
    evidence = evidence_of(case.search, case.reports)
    found = [fault for fault in (_wrong_result(case, evidence), _lost(case, evidence)) if fault]
    fault = min(found, key=lambda fault: fault.step, default=None) or _bad_ending(case, evidence)
    return Verdict(fault.message, fault) if fault else _no_fault(case, evidence)


def judge_without_board(ending: Ending, habits: Habits) -> Verdict:
    """For a program that failed, or was stopped, before it showed a board."""
    if ending.reason == "exception":
        fault = faults.exception(ending, 0)
    elif (ending.busy and not ending.loop) or habits.window or ending.reason == "input":
        text = message("Can't tell: the program was stopped while at work, and showed no board.")
        return Verdict(text, certain=False)
    else:
        fault = faults.timeout(ending, 0, ending.repeats and not habits.random)
    return Verdict(fault.message, fault)


def is_confirmed(search: Search, evidence: Evidence) -> bool:
    """Does the output show that the program knows its solutions from the other positions?"""
    right = len(search.solutions())
    counts_right = right > 0 and right in evidence.totals and not evidence.printed_wrong
    return evidence.shows_solutions or evidence.marks_solutions or counts_right


def _ended(case: Case) -> bool:
    return case.ending.reason == "finished" and not case.search.cut_short


def _followed_attacks(search: Search) -> list[int]:
    """The positions whose last queen is the first to be attacked, and that were gone on from."""
    nodes = (node for node in search.children if not search.peaceful[node])
    return sorted(node for node in nodes if search.peaceful[search.parent[node]])


def _checks_at_the_end(search: Search, claimed: int) -> bool:
    """Does it fill the board whatever the diagonals say, and then refuse some full boards?"""
    if search.style is Style.WHOLE:
        return True
    for node in range(1, len(search.parent) - 1):
        if node not in search.children and search.depth[node] < search.n:
            queens = search.queens(node)
            if len({q.row for q in queens}) == len({q.column for q in queens}) == len(queens):
                return False
    return claimed != search.full[0] and bool(_followed_attacks(search))


def _blame(case: Case, claim: Claim) -> Fault:
    """A wrong solution is traced back to the attack that the program let through."""
    followed = _followed_attacks(case.search)
    if followed and not _checks_at_the_end(case.search, claim.node):
        return faults.attacked(case.search, followed[0])
    return faults.wrong_solution(case.search, claim)


def _wrong_result(case: Case, evidence: Evidence) -> Fault | None:
    search = case.search
    followed = _followed_attacks(search)
    if case.shared_rows and followed:
        return faults.attacked(search, followed[0], shared_rows=True)
    if search.stray and not is_confirmed(search, evidence):
        return faults.off_board(search.stray)
    if evidence.misprint and case.alone and not evidence.shows_solutions and not followed:
        return faults.misprinted(search, evidence.misprint)
    if followed and _has_hole(case, followed, evidence):
        return faults.attacked(search, followed[0])
    if is_confirmed(search, evidence):
        return None
    if case.habits.random and (evidence.denial or search.solutions()) and len(search.full) > 1:
        return _blame(case, evidence.printed_wrong) if _is_stack(case, evidence) else None
    if claim := _wrong_claim(case, evidence):
        return _blame(case, claim)
    right = len(search.solutions())
    for total, report in evidence.totals.items():
        if _ended(case) and right < total <= len(search.full) and total != search.n:
            wrong = next(node for node in reversed(search.full) if not search.peaceful[node])
            if total == len(search.full) and search.style is Style.WHOLE:
                continue  # the number of tries
            if total == len(search.full) or not _checks_at_the_end(search, wrong):
                if followed:
                    return faults.attacked(search, followed[0])
                if total != len(search.full):
                    continue
            return faults.miscounted(search, report, total)
    return _incomplete(case, evidence)


def _is_stack(case: Case, evidence: Evidence) -> bool:
    return case.search.style is not Style.WHOLE and evidence.printed_wrong is not None


def _wrong_claim(case: Case, evidence: Evidence) -> Claim | None:
    search = case.search
    if evidence.printed_wrong and not evidence.denial:
        return evidence.printed_wrong
    if evidence.marked_wrong and search.style is not Style.WHOLE:
        return evidence.marked_wrong
    if not _ended(case) or evidence.denial or search.solutions() or not search.full:
        return None
    # It stopped at a full board, with more left to try: it must have been pleased with it.
    last = search.full[-1]
    stopped_there = last == len(search.parent) - 1 and len(search.children[0]) < search.n
    if stopped_there and not (case.habits.random and len(search.full) > 1):
        return Claim(last, search.line_of(last))
    return None


def _has_hole(case: Case, followed: list[int], evidence: Evidence) -> bool:
    """Did it go on from an attack with no sign of a later check, whatever the result?"""
    search = case.search
    if not _ended(case) or search.style is Style.WHOLE or not search.depth_first:
        return False
    if any(not search.peaceful[search.parent[node]] for node in search.full):
        return False
    directions = {faults.first_attack(search, node)[1].line.direction for node in followed[:500]}
    return not directions >= {Direction.RISING, Direction.FALLING} or not search.solutions()


def _incomplete(case: Case, evidence: Evidence) -> Fault | None:
    """It never places the last queen, and is content with the others."""
    search = case.search
    if max(search.depth) != search.n - 1 or evidence.denial or search.n in WITHOUT_SOLUTION:
        return None
    nearly = [n for n, d in enumerate(search.depth) if d == search.n - 1 and search.peaceful[n]]
    if not nearly:
        return None
    for report in case.reports:
        node = search.node_after(search.moves_by(report.clock))
        same = [r for r in case.reports if r[1:3] == report[1:3]] if node == nearly[0] else []
        if same and all(
            search.node_after(search.moves_by(r.clock)) in set(nearly) for r in same[:50]
        ):
            return faults.incomplete(search, Claim(node, report.line))
    if _ended(case) and (nearly[0] == len(search.parent) - 1 or len(nearly) in evidence.totals):
        return faults.incomplete(search, Claim(nearly[0], search.line_of(nearly[0])))
    return None


def _lost(case: Case, evidence: Evidence) -> Fault | None:
    """A solution was missed: passed over, given up on, or found and not noticed."""
    search, solutions = case.search, case.search.solutions()
    confirmed = is_confirmed(search, evidence)
    if solutions and evidence.denial and case.alone and _ended(case) and not confirmed:
        return faults.overlooked(search, evidence.denial)
    if search.n in WITHOUT_SOLUTION or case.habits.random:
        return None
    empty_handed = _ended(case) and not solutions and not confirmed
    if empty_handed and (search.stray or (search.full and _wrong_result(case, evidence))):
        empty_handed = False
    order = (
        filling_order(search) if search.depth_first and search.style is not Style.WHOLE else None
    )
    if order is None:
        return faults.gave_up(search, None) if empty_handed else None
    found = skips(search, order, _ended(case))
    deeper = [skip for skip in found if skip.node]  # a first queen may be fixed on purpose
    if empty_handed:
        if found and not deeper and len(search.children[0]) == 1 and not case.alone:
            return None
        last_placed = search.placed_at[-1]
        if found and (found[0].step < last_placed or not _is_dead_end(search, found[0].node)):
            return faults.skipped(search, found)
        return faults.gave_up(search, found[0] if found else None)
    if deeper and not _counts_images(search, evidence) and loses_solution(search, order, deeper):
        return faults.skipped(search, found)
    return None


def _is_dead_end(search: Search, node: int) -> bool:
    """Was the skip only met on the way out, from a position that had been gone on from?"""
    return node in search.children


def _counts_images(search: Search, evidence: Evidence) -> bool:
    """Does it add the turns and reflections of what it found?"""
    n, images = search.n, set()
    for node in search.solutions():
        queens = [tuple(queen) for queen in search.queens(node)]
        for _ in range(4):
            queens = [(column, n + 1 - row) for row, column in queens]
            images |= {frozenset(queens), frozenset((column, row) for row, column in queens)}
    return len(images) > len(search.solutions()) > 1 and len(images) in evidence.totals


def _is_progressing(case: Case) -> bool:
    search = case.search
    newest = search.clocks[search.placed_at[-1] - 1]
    return search.cut_short or newest > case.ending.watched_from


def _bad_ending(case: Case, evidence: Evidence) -> Fault | None:
    ending, step = case.ending, len(case.search.steps)
    if ending.reason == "exception":
        return faults.exception(ending, step)
    solved = bool(case.search.solutions())
    if not (ending.at_limit or ending.reason == "lost") or (solved and case.habits.window):
        return None
    if ending.reason == "lost":
        return faults.timeout(ending, step, sure=False)
    if ending.loop and ending.repeats and not case.habits.random:
        return faults.timeout(ending, step, sure=True)
    if _is_progressing(case):
        return None
    still_moving = case.search.clocks[-1] > ending.watched_from
    by_chance = case.habits.random and still_moving and case.search.n not in WITHOUT_SOLUTION
    if ending.loop and not by_chance:
        return faults.timeout(ending, step, sure=False)
    return None if still_moving or solved or ending.busy else faults.timeout(ending, step, False)


def _no_fault(case: Case, evidence: Evidence) -> Verdict:
    search, count = case.search, len(case.search.solutions())
    confirmed = is_confirmed(search, evidence)
    if (case.ending.at_limit or search.cut_short) and not (count and case.habits.window):
        text = message(
            "Can't tell: the program was stopped at a limit, with no fault so far. "
            "It was not stuck, so it may only be slow: try a smaller N."
        )
    elif search.n in WITHOUT_SOLUTION:
        return Verdict(message("No fault found. For N = {n} there is no solution.", n=search.n))
    elif not count and not confirmed and case.habits.random:
        text = message(
            "Can't tell: this run found no solution, but the program relies on chance, "
            "so another run may."
        )
    elif not count and not confirmed:
        text = message("Can't tell: the program was stopped before it found a solution.")
    elif _followed_attacks(search) and not confirmed and search.solutions() != search.full[-1:]:
        text = message(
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
    return Verdict(text, certain=False)
