"""Is what the program gives as its result wrong, and if so, where did that begin?"""

from collections import defaultdict
from itertools import islice

from hetmany.replay.finding.reading import Style
from hetmany.replay.judging import faults
from hetmany.replay.judging.case import Case
from hetmany.replay.judging.claims import Claim
from hetmany.replay.model import Fault
from solver.board import Direction

SAMPLE = 2000  # positions that are enough to show a program's habits


def wrong_result(case: Case) -> Fault | None:
    search, evidence, followed = case.search, case.evidence, case.followed_attacks
    if followed and (case.shared_rows or _has_hole(case) or _counts_every_board(case)):
        return faults.attacked(search, followed[0], case.shared_rows)
    if evidence.misprint and case.alone and not followed:
        return faults.misprinted(search, evidence.misprint)
    if case.confirmed:
        return None
    if search.stray:
        return faults.off_board(search.stray)
    if claim := _wrong_claim(case):
        if followed and not _checks_at_the_end(case, claim.node):
            return faults.attacked(search, followed[0])
        return faults.wrong_solution(search, claim)
    if case.ended and followed and not case.solutions and _is_plain_search(case):
        return faults.attacked(search, followed[0])
    return _wrong_count(case) or _incomplete(case)


def _is_plain_search(case: Case) -> bool:
    return case.search.style is not Style.WHOLE and case.solvable and not case.habits.random


def _has_hole(case: Case) -> bool:
    """Did it go on from attacks of one kind, with no later check, and get away with it?"""
    search = case.search
    if not case.ended or not case.order or not case.solutions:
        return False
    if any(not search.peaceful[search.parent[node]] for node in search.full):
        return False
    attacks = (faults.first_attack(search, node)[1] for node in case.followed_attacks[:SAMPLE])
    return not {attack.line.direction for attack in attacks} >= {
        Direction.RISING,
        Direction.FALLING,
    }


def _counts_every_board(case: Case) -> bool:
    """Does a search that prunes print the number of all its full boards, wrong ones included?"""
    totals, full, right = case.evidence.totals, len(case.search.full), len(case.solutions)
    is_printed = full in totals and right not in totals and full > max(right, case.search.n)
    return case.ended and is_printed and not _checks_at_the_end(case, 0)


def _checks_at_the_end(case: Case, claimed: int) -> bool:
    """Does it fill the board whatever the diagonals say, and only then refuse some boards?"""
    search = case.search
    if search.style is Style.WHOLE:
        return True
    if not case.order or claimed == search.full[0]:
        return False
    newest = search.queens(len(search.parent) - 1)  # the positions above it may be unfinished
    for node in islice((n for n, depth in enumerate(search.depth) if depth < search.n), SAMPLE):
        queens = search.queens(node)
        rows, columns = {queen.row for queen in queens}, {queen.column for queen in queens}
        if newest[: len(queens)] != queens and len(rows) == len(columns) == len(queens):
            line = case.order[len(queens)]
            free = {s for s in line if s.row not in rows and s.column not in columns}
            if not free <= search.children.get(node, {}).keys():
                return False
    return True


def _wrong_claim(case: Case) -> Claim | None:
    search, evidence = case.search, case.evidence
    by_chance = case.habits.random and search.style is Style.WHOLE
    if evidence.printed_wrong and not evidence.denial:
        # A random search may show where it starts, or the best that it got.
        is_last = evidence.printed_wrong.node == search.path[-1] and not evidence.totals
        return evidence.printed_wrong if not by_chance or (is_last and case.ended) else None
    if evidence.marked_wrong and not by_chance:
        tries_all = search.style is Style.WHOLE or _checks_at_the_end(case, 0)
        return None if tries_all and evidence.marks_every_board else evidence.marked_wrong
    if not case.ended or evidence.denial or case.solutions or not search.full or by_chance:
        return None
    # It stopped at a full board with more left to try, so it must have been pleased with it.
    last = search.full[-1]
    if last == len(search.parent) - 1 and len(search.children[0]) < search.n:
        return Claim(last, search.line_of(last))
    return None


def _wrong_count(case: Case) -> Fault | None:
    """It prints only how many solutions there are, and the number is too high."""
    search = case.search
    for total, report in (
        case.evidence.totals.items() if case.ended and not case.habits.random else ()
    ):
        if 0 < len(case.solutions) < total <= len(search.full) and total != search.n:
            is_brute_force = _checks_at_the_end(case, 0)
            if is_brute_force and total == len(search.full):
                continue  # it may be the number of tries
            if case.followed_attacks and not is_brute_force:
                return faults.attacked(search, case.followed_attacks[0])
            if case.followed_attacks or total == len(search.full):
                return faults.miscounted(search, report, total)
    return None


def _incomplete(case: Case) -> Fault | None:
    """It never places the last queen, and is content with the others."""
    search = case.search
    if max(search.depth) != search.n - 1 or case.evidence.denial or not case.solvable:
        return None
    nearly = {node for node, depth in enumerate(search.depth) if depth == search.n - 1}
    first = min(nearly)
    if len(nearly) == 1 and search.placed_at[first] < search.n:  # it may be a first dead end
        return None
    moments = defaultdict(set)
    for report in case.reports:
        moments[report.line].add(search.node_after(search.moves_by(report.clock)))
    for line, nodes in moments.items():
        if first in nodes and nodes <= nearly:
            return faults.incomplete(search, Claim(first, line))
    stopped_there = first == len(search.parent) - 1 == search.path[-1]
    if case.ended and (stopped_there or len(nearly) in case.evidence.totals):
        return faults.incomplete(search, Claim(first, search.line_of(first)))
    return None
