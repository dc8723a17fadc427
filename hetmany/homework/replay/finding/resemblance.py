"""Whether a variable's history looks like a search for queens, or like some other list."""

from hetmany.homework.child.protocol import NESTED_LOOPS, Track
from hetmany.homework.replay.finding.history import SMALLEST_SURE, Form, Hints, History
from hetmany.homework.replay.finding.tree import SearchTree

CONVINCING_QUEENS = 3  # with no attack among them; two are often safe by chance
MOST_OFF_BOARD = 0.1  # the share of its queens; a list of diagonals has far more
POSITIONS_PER_ROW = 20  # with no rows and no solution to go by, only a long search convinces
FEWEST_RISES = 4  # fewer may all go to the right by chance


def form_of(track: Track, tree: SearchTree) -> Form:
    """The form to judge it by. The counters of nested loops say as little as flags do."""
    return Form.TAKEN_COLUMNS if track.name == NESTED_LOOPS else tree.form


def looks_like_search(track: Track, search: History, tree: SearchTree, hints: Hints) -> bool:
    """Could this be the program's search? `tree` is that of `search`, a history of `track`."""
    if not hints.decides or _is_too_small(tree, hints):
        return False
    if _is_often_off_board(search, tree) or _marks_attacked_squares(track, search, tree):
        return False
    form = form_of(track, tree)
    if form is Form.TAKEN_COLUMNS:
        return bool(tree.solutions) or _is_long_search(search, tree, hints)
    if form is Form.FULL_BOARDS:
        return _tries_many_boards(tree, hints)
    return not _is_sorted_list(tree) and _has_fitting_size(tree, hints)


def is_by_product(trees: list[SearchTree]) -> bool:
    """Is a variable with these searches more like something that a search keeps on the side?"""
    if any(_is_overfull(max(tree.depth), tree.n) for tree in trees):
        return True
    return any(map(_only_rises, trees)) and not any(tree.solutions for tree in trees)


def _is_too_small(tree: SearchTree, hints: Hints) -> bool:
    """Is its board too small to tell by? The program's own N isn't, if the rows can be seen."""
    is_vouched_for = tree.n == hints.size and tree.form is not Form.TAKEN_COLUMNS
    return tree.n < SMALLEST_SURE and not is_vouched_for


def _is_often_off_board(search: History, tree: SearchTree) -> bool:
    """Do too many queens land outside? A search may well step just past either edge."""
    first = tree.numbering.first_column
    allowed = range(first - 1, first + tree.n + 1)
    newest = [each.queens[-1] for each in search.snapshots if each.queens]
    outside = sum(column not in allowed for _row, column in newest)
    return outside > MOST_OFF_BOARD * len(newest)


def _marks_attacked_squares(track: Track, search: History, tree: SearchTree) -> bool:
    """Has it too many queens, which attack each other at once? So have shared rows."""
    is_overfull = _is_overfull(search.most_queens, tree.n)
    return is_overfull and not _keeps_queens_apart(tree) and not track.shares_rows


def _is_overfull(queens: int, n: int) -> bool:
    """Are these too many queens even for a search that goes one row too far?"""
    return queens > n + 1


def _keeps_queens_apart(tree: SearchTree) -> bool:
    """Does it ever hold several queens with no attack?"""
    positions = zip(tree.depth, tree.is_safe, strict=True)
    return any(is_safe and depth >= CONVINCING_QUEENS for depth, is_safe in positions)


def _is_long_search(search: History, tree: SearchTree, hints: Hints) -> bool:
    positions = sum(1 for each in search.snapshots if each.queens)
    is_long = positions > POSITIONS_PER_ROW * tree.n
    return is_long and tree.n in hints.settings and _keeps_queens_apart(tree)


def _tries_many_boards(tree: SearchTree, hints: Hints) -> bool:
    """Are these full boards the tries of a search, and not just a few lists of numbers?"""
    columns = {square.column for square in tree.square[1:]}
    if len(columns) < tree.n - 1:  # a loop that is one short misses one
        return False
    tries = len(tree.full)
    if hints.enumerates or tries > tree.n * tree.n:
        return True
    may_stop_early = hints.is_random or bool(tree.solutions)
    return may_stop_early and tries > 1


def _is_sorted_list(tree: SearchTree) -> bool:
    """Does it only ever get a greater number at its end, and never become a full board?"""
    return _only_rises(tree) and not tree.full and not _takes_any_off(tree)


def _has_fitting_size(tree: SearchTree, hints: Hints) -> bool:
    """Is its N borne out: by the program's text, or by a solution?"""
    if tree.n in hints.settings or tree.solutions:
        return True
    acts_like_search = _keeps_queens_apart(tree) or bool(tree.full) or _takes_any_off(tree)
    return acts_like_search and tree.n in hints.numbers


def _takes_any_off(tree: SearchTree) -> bool:
    return min(tree.moves) < 0


def _only_rises(tree: SearchTree) -> bool:
    """Is each column greater than the one before, as in a list of the free columns?"""
    queens = zip(tree.parent, tree.square, strict=True)
    rises = [tree.square[parent].column < square.column for parent, square in queens if parent]
    return tree.form is Form.COLUMN_PER_ROW and len(rises) >= FEWEST_RISES and all(rises)
