"""Safe squares that a search never tried, and whether that cost it a solution."""

from collections.abc import Iterator
from itertools import islice
from typing import NamedTuple

from hetmany.replay.finding.search import Search, line_bits
from solver.board import Direction, Line, Square, lines_through, squares_on
from solver.symmetry import family

MOST_MOVES = 200_000  # looked through for a skip
MOST_TRIES = 300_000  # spent on looking for a lost solution


class Skip(NamedTuple):
    step: int  # how many moves had been made
    node: int  # the position in which the square was safe
    square: Square


def filling_order(search: Search) -> list[list[Square]] | None:
    """The rows, or columns, in the order in which the search fills them; None if it has none."""
    for axis, direction in enumerate((Direction.ROW, Direction.COLUMN)):
        used = {
            (d, square[axis]) for d, square in zip(search.depth, search.square, strict=True) if d
        }
        order = [number for _, number in sorted(used)]
        if len(order) == max(search.depth) == len(set(order)):
            rest = [number for number in range(1, search.n + 1) if number not in order]
            order += rest if order[0] <= order[-1] and order[0] < search.n else reversed(rest)
            return [squares_on(Line(direction, number), search.n) for number in order]
    return None


def skips(search: Search, order: list[list[Square]], ended: bool) -> list[Skip]:
    """Every safe square left untried in a position that the search was done with."""
    left = [(i, -step) for i, step in enumerate(search.steps[:MOST_MOVES]) if step < 0]
    if not ended:  # the last take-offs may have been about to lead somewhere
        left = [(step, node) for step, node in left if step < search.placed_at[-1]]
    elif not search.solutions():
        left += [(len(search.steps), node) for node in reversed(search.path)]
    elif len(search.path) == 1:
        left.append((len(search.steps), 0))
    spared = _above_solutions(search) | (set() if ended else set(search.path))
    writes_first = not all(search.peaceful) or max(search.depth) == 1 < len(search.parent) - 1
    found = []
    for step, node in left:
        if not search.peaceful[node] or search.depth[node] == search.n or node in spared:
            continue  # after a solution, a program may go on from wherever it likes
        tried = search.children.get(node, {})
        held = held_bits(search, node)
        for square in order[search.depth[node]]:
            if square not in tried and not line_bits(search.n)[square] & held:
                if writes_first and not tried and node:  # she was written only to be refused
                    found.append(Skip(step, search.parent[node], search.square[node]))
                    break
                found.append(Skip(_when_passed(search, tried, square, step), node, square))
    return sorted(found, key=lambda skip: (skip.step, -search.depth[skip.node]))


def held_bits(search: Search, node: int) -> int:
    held = 0
    for queen in search.queens(node):
        held |= line_bits(search.n)[queen]
    return held


def _above_solutions(search: Search) -> set[int]:
    nodes: set[int] = set()
    for node in search.solutions():
        while node not in nodes:
            nodes.add(node)
            node = search.parent[node]
    return nodes


def _when_passed(search: Search, tried: dict[Square, int], square: Square, left_at: int) -> int:
    """Where squares are tried in rising order, the skip shows as soon as a later one is taken."""
    opening = search.square[1]
    if list(tried) != sorted(tried) or sum(opening) > search.n:
        return left_at
    later = (search.placed_at[node] - 1 for other, node in tried.items() if other > square)
    return next(later, left_at)


def loses_solution(search: Search, order: list[list[Square]], found: list[Skip]) -> bool:
    """Does a solution lie behind one of these squares? Its mirror image makes up for it near
    the top of the tree, where programs halve their work on purpose."""
    n = search.n
    known = {frozenset(search.queens(node)) for node in search.solutions()}
    for skip, queens in islice(_behind(search, order, found), MOST_TRIES):
        if len(queens) == n:
            mirrors = (
                frozenset((row, n + 1 - column) for row, column in queens),
                frozenset((n + 1 - row, column) for row, column in queens),
            )
            if search.depth[skip.node] > 1 or known.isdisjoint(mirrors):
                return True
    return False


def _behind(
    search: Search, order: list[list[Square]], found: list[Skip]
) -> Iterator[tuple[Skip, tuple[Square, ...]]]:
    bits = line_bits(search.n)
    for skip in sorted(found, key=lambda skip: -search.depth[skip.node]):  # small trees first
        start = (*search.queens(skip.node), skip.square)
        stack = [(start, held_bits(search, skip.node) | bits[skip.square])]
        while stack:
            queens, held = stack.pop()
            yield skip, queens
            for square in order[len(queens)] if len(queens) < search.n else ():
                if not bits[square] & held:
                    stack.append(((*queens, square), held | bits[square]))


def never_freed(search: Search, found: list[Skip]) -> bool:
    """Does each skipped square share a line with a queen that had been taken off by then?"""
    freed: dict[Line, int] = {}
    taken_off = [(i, -step) for i, step in enumerate(search.steps[:MOST_MOVES]) if step < 0]
    # A list that is never cleared doesn't show the last queens coming off.
    taken_off += [(len(search.steps) - 1, node) for node in search.path[1:]]
    for number, node in taken_off:
        for line in lines_through(search.square[node]):
            freed.setdefault(line, number)
    return all(
        any(freed.get(line, skip.step) < skip.step for line in lines_through(skip.square)[:3])
        for skip in found
    )


def never_used(search: Search, square: Square) -> bool:
    """Has the search been everywhere but in this square's column, or row?"""
    for axis in (1, 0):
        used = {queen[axis] for queen in search.square[1:]}
        if square[axis] not in used and len(used) == search.n - 1:
            return True
    return False


def images_of_solutions(search: Search) -> int:
    """How many solutions it has, with their turns and reflections: some programs add those."""
    return len({image for columns in search.solved_columns() for image in family(columns)})
