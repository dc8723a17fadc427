"""Where a search went wrong. The board explains a result; it never overrules a right one."""

from collections.abc import Iterator
from itertools import count

from hetmany.homework.finding.choice import FoundBoard
from hetmany.homework.finding.reading import Form
from hetmany.homework.finding.tree import SearchTree, line_bits
from hetmany.homework.judging import faults
from hetmany.homework.judging.case import Case, Order, is_held, node_of
from hetmany.homework.judging.faults import Skip
from hetmany.homework.judging.result import Result, Says
from hetmany.homework.replay import Fault
from solver.board import Square

MOST_MOVES = 200_000  # looked through for a skip
MOST_TRIES = 300_000  # spent on looking for a lost solution


def skips(tree: SearchTree, order: Order, ended: bool) -> list[Skip]:
    """Every safe square left untried in a position that the search was done with."""
    left = [(i, -step) for i, step in enumerate(tree.steps[:MOST_MOVES]) if step < 0]
    if not ended:  # the last take-offs may have been about to lead somewhere
        left = [(step, node) for step, node in left if step < tree.placed_at[-1]]
    elif not tree.solutions:
        left += [(len(tree.steps), node) for node in reversed(tree.path)]
    elif len(tree.path) == 1:
        left.append((len(tree.steps), 0))
    spared = _above_solutions(tree) | (set() if ended else set(tree.path))
    writes_first = not all(tree.peaceful) or max(tree.depth) == 1 < len(tree.parent) - 1
    found = []
    for step, node in left:
        if not tree.peaceful[node] or tree.depth[node] == tree.n or node in spared:
            continue  # after a solution, a program may go on from wherever it likes
        tried, held = tree.children.get(node, {}), tree.held[node]
        for square in order[tree.depth[node]]:
            if square not in tried and not line_bits(tree.n)[square] & held:
                if writes_first and not tried and node:  # placed, and then refused by a test
                    found.append(Skip(step, tree.parent[node], tree.square[node]))
                    break
                found.append(Skip(_when_passed(tree, tried, square, step), node, square))
    return sorted(found, key=lambda skip: (skip.step, -tree.depth[skip.node]))


def _above_solutions(tree: SearchTree) -> set[int]:
    nodes: set[int] = set()
    for node in tree.solutions:
        while node not in nodes:
            nodes.add(node)
            node = tree.parent[node]
    return nodes


def _when_passed(tree: SearchTree, tried: dict[Square, int], square: Square, left_at: int) -> int:
    """The step at which a skip shows: in rising order, as soon as a later square is taken."""
    opening = tree.square[1]
    if list(tried) != sorted(tried) or sum(opening) > tree.n:
        return left_at
    later = (tree.placed_at[node] - 1 for other, node in tried.items() if other > square)
    return next(later, left_at)


def lost_solution(tree: SearchTree, order: Order, found: list[Skip]) -> tuple[Square, ...]:
    """A solution that lies behind one of these squares, if any. Its mirror image makes up
    for it near the top of the tree, where programs halve their work on purpose."""
    n, bits, tries = tree.n, line_bits(tree.n), count()
    known = {frozenset(tree.queens(node)) for node in tree.solutions}
    for _, node, skipped in sorted(found, key=lambda skip: -tree.depth[skip.node]):  # small first
        stack = [((*tree.queens(node), skipped), tree.held[node] | bits[skipped])]
        while stack and next(tries) < MOST_TRIES:
            queens, held = stack.pop()
            if len(queens) < n:
                safe = (square for square in order[len(queens)] if not bits[square] & held)
                stack += (((*queens, square), held | bits[square]) for square in safe)
            elif tree.depth[node] > 1 or known.isdisjoint(_mirrors(queens, n)):
                return queens
    return ()


def _mirrors(queens: tuple[Square, ...], n: int) -> Iterator[frozenset[tuple[int, int]]]:
    yield frozenset((row, n + 1 - column) for row, column in queens)
    yield frozenset((n + 1 - row, column) for row, column in queens)


def explanation(case: Case, board: FoundBoard, result: Result) -> Fault | None:
    """The earliest step of the search that led to this result, or to none."""
    wrong = _wrong_step(case, board, result)
    lost = _lost(case, board, result, gives_up=not wrong)
    return min(filter(None, (wrong, lost)), key=lambda fault: fault.step, default=None)


def _wrong_step(case: Case, board: FoundBoard, result: Result) -> Fault | None:
    tree, followed = board.tree, case.followed_attacks
    node = node_of(case, tree, result.board) if result.board else None
    is_shown = result.board and (node is not None or is_held(case, result.board))
    if result.says is Says.NOTHING and _stops_at_wrong_board(case, board):
        node, is_shown = tree.full[-1], True
    finds_none = case.has_ended and case.is_followed and case.is_solvable and not tree.solutions
    is_miscounted = result.says is Says.WRONG_COUNT and result.number != len(tree.solutions)
    if tree.stray and (is_shown or finds_none or is_miscounted):
        return faults.off_board(tree.stray)
    is_harmed = is_shown or is_miscounted or (finds_none and not case.traits.is_random)
    is_first = bool(tree.full) and node == tree.full[0] and tree.form is not Form.WHOLE
    if followed and is_harmed and (is_first or not case.checks_at_the_end):
        return faults.attacked(board, followed[0])
    if node and not tree.peaceful[node]:
        return faults.wrong_solution(board, node, result.line)
    if result.says is Says.WRONG_BOARD and result.line and tree.solutions and not followed:
        return faults.misprinted(board, result)
    return None


def _stops_at_wrong_board(case: Case, board: FoundBoard) -> bool:
    """Does it end on a wrong board with more left to try? Then it must have accepted it."""
    tree = board.tree
    is_last = tree.full[-1:] == [len(tree.parent) - 1] and len(tree.children[0]) < tree.n
    is_over = case.has_ended and case.is_followed and not case.traits.is_random
    return is_last and is_over and not tree.solutions


def _lost(case: Case, board: FoundBoard, result: Result, gives_up: bool) -> Fault | None:
    """A solution was passed over, given up on, or found and not noticed."""
    tree, has_ended = board.tree, case.has_ended and case.is_followed
    if not case.is_solvable or case.traits.is_random or _wants_too_few_queens(board, result):
        return None
    if result.says is Says.DENIAL and tree.solutions and result.line and gives_up:
        return faults.overlooked(tree, result.line, was_printed=bool(result.solutions))
    found = skips(tree, case.order, has_ended) if case.order else []
    deeper = [skip for skip in found if skip.node]  # a first queen may be fixed on purpose
    if has_ended and gives_up and not tree.solutions and result.says is not Says.WRONG_COUNT:
        if case.has_given_queen and not deeper:
            return None
        # A skip that shows only on the way out is the giving up itself.
        if found and (found[0].step < tree.placed_at[-1] or found[0].node not in tree.children):
            return faults.skipped(board, found[0], lost_solution(tree, case.order or [], found))
        return faults.gave_up(board, found[0] if found else None)
    if case.order and deeper and (missed := lost_solution(tree, case.order, deeper)):
        return faults.skipped(board, found[0], missed)
    return None


def _wants_too_few_queens(board: FoundBoard, result: Result) -> bool:
    """It never places the last queen, and is content with the others."""
    n, position = board.tree.n, result.board and result.board.position
    is_offered = position and result.says is Says.WRONG_BOARD and len(position.queens) >= n - 1
    is_counted = result.says is Says.WRONG_COUNT
    return max(board.tree.depth) == n - 1 and bool(is_offered or is_counted)
