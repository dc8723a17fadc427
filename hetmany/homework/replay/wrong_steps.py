"""The earliest step of a search that led to a wrong result, or to none."""

from hetmany.homework.reading.question import Answer, Says, is_solvable
from hetmany.homework.replay import faults
from hetmany.homework.replay.finding.history import Form
from hetmany.homework.replay.search import Search
from hetmany.homework.replay.skips import Skip, lost_solution, skips
from hetmany.homework.results import Fault


def first_wrong_step(search: Search, answer: Answer) -> Fault | None:
    """None for a search that was right, as far as can be seen."""
    misplaced = _misplaced_queen(search, answer)
    lost = _lost_solution(search, answer, may_give_up=not misplaced)
    return min(filter(None, (misplaced, lost)), key=lambda fault: fault.step, default=None)


def _misplaced_queen(search: Search, answer: Answer) -> Fault | None:
    tree = search.tree
    node = _offered_node(search, answer)
    does_harm = node is not None or _shows_in_result(search, answer)
    if does_harm and tree.off_board:
        return faults.off_board(tree.off_board)
    if does_harm and _should_have_refused(search, node):
        return faults.attacked(search, search.followed_attacks[0])
    if node and not tree.is_safe[node]:
        return faults.wrong_solution(search, node, answer.line)
    return None


def _shows_in_result(search: Search, answer: Answer) -> bool:
    """Could a misplaced queen be why it prints what it does?"""
    is_printed = bool(answer.board and search.holds(answer.board))
    is_miscounted = answer.says is Says.WRONG_COUNT and answer.number != search.reached
    return is_printed or is_miscounted or search.finds_none


def _offered_node(search: Search, answer: Answer) -> int | None:
    """The full board that it prints or, if it prints none, the wrong one that it stops at."""
    if answer.board:
        return search.node_of(answer.board)
    tree = search.tree
    is_last = tree.full[-1:] == [len(tree.parent) - 1] and len(tree.children[0]) < tree.n
    has_accepted_it = is_last and search.finds_none and not search.facts.is_random
    return tree.full[-1] if has_accepted_it and answer.says is Says.NOTHING else None


def _should_have_refused(search: Search, offered: int | None) -> bool:
    """Did it go on from an attack, with no later check of the whole board to put that right?"""
    if not search.followed_attacks or (search.facts.is_random and offered is None):
        return False
    takes_the_first = search.tree.full[:1] == [offered] and search.tree.form is not Form.FULL_BOARDS
    return takes_the_first or not search.checks_at_the_end


def _lost_solution(search: Search, answer: Answer, may_give_up: bool) -> Fault | None:
    """A solution was passed over, or given up on."""
    if not _should_reach_solutions(search, answer):
        return None
    found = _skips_of(search)
    if search.finds_none and may_give_up and answer.says is not Says.WRONG_COUNT:
        return _giving_up(search, found)
    deeper = [skip for skip in found if skip.node]  # a first queen may be fixed on purpose
    missed = lost_solution(search.tree, search.order or [], deeper)
    return faults.skipped(search, found[0], missed) if missed else None


def _should_reach_solutions(search: Search, answer: Answer) -> bool:
    is_sure_to = is_solvable(search.n) and not search.facts.is_random
    return is_sure_to and not _wants_too_few(search, answer)


def _skips_of(search: Search) -> list[Skip]:
    if not search.order:
        return []
    return skips(search.tree, search.order, search.has_ended and search.is_followed)


def _giving_up(search: Search, found: list[Skip]) -> Fault | None:
    tree = search.tree
    if search.has_given_queen and not any(skip.node for skip in found):
        return None
    if not found:
        return faults.gave_up(search, None)
    # A skip that shows only on the way out is the giving up itself.
    if found[0].step < tree.placed_at[-1] or found[0].node not in tree.children:
        return faults.skipped(search, found[0], lost_solution(tree, search.order or [], found))
    return faults.gave_up(search, found[0])


def _wants_too_few(search: Search, answer: Answer) -> bool:
    """Does it never place the last queen, and is it content with the others?"""
    if max(search.tree.depth) != search.n - 1:
        return False
    position = answer.board and answer.board.position
    if position and answer.says is Says.WRONG_BOARD:
        return len(position.queens) >= search.n - 1
    return answer.says is Says.WRONG_COUNT
