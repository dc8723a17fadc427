"""Where a search went wrong. The board explains a result; it never overrules a right one."""

from hetmany.homework.finding.boards import FoundBoard
from hetmany.homework.finding.reading import Form
from hetmany.homework.judging import faults
from hetmany.homework.judging.case import Case
from hetmany.homework.judging.printed_board import is_held, node_of
from hetmany.homework.judging.result import Result, Says
from hetmany.homework.judging.skips import lost_solution, skips
from hetmany.homework.replay import Fault


def explanation(case: Case, board: FoundBoard, result: Result) -> Fault | None:
    """The earliest step of the search that led to this result, or to none."""
    wrong = _wrong_step(case, board, result)
    lost = _lost(case, board, result, gives_up=not wrong)
    return min(filter(None, (wrong, lost)), key=lambda fault: fault.step, default=None)


def _wrong_step(case: Case, board: FoundBoard, result: Result) -> Fault | None:
    tree, followed = board.tree, case.followed_attacks
    node = node_of(case, result.board) if result.board else None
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
    """With more left to try, so it must have been pleased with it."""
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
        return faults.overlooked(board, result.line, was_printed=bool(result.solutions))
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
