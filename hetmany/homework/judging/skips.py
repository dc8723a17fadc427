"""Safe squares that a search never tried, and whether that cost it a solution."""

from collections.abc import Iterator
from itertools import islice
from typing import NamedTuple

from hetmany.homework.finding.tree import SearchTree, line_bits
from solver.board import Direction, Line, Square, squares_on

MOST_MOVES = 200_000  # looked through for a skip
MOST_TRIES = 300_000  # spent on looking for a lost solution


class Skip(NamedTuple):
    step: int  # how many moves had been made
    node: int  # the position in which the square was safe
    square: Square


def filling_order(tree: SearchTree) -> list[list[Square]] | None:
    """The rows, or columns, in the order in which the search fills them; None if it has none."""
    for axis, direction in enumerate((Direction.ROW, Direction.COLUMN)):
        used = {(d, square[axis]) for d, square in zip(tree.depth, tree.square, strict=True) if d}
        order = [number for _, number in sorted(used)]
        if len(order) == max(tree.depth) == len(set(order)):
            rest = [number for number in range(1, tree.n + 1) if number not in order]
            order += rest if order[0] <= order[-1] and order[0] < tree.n else reversed(rest)
            return [squares_on(Line(direction, number), tree.n) for number in order]
    return None


def skips(tree: SearchTree, order: list[list[Square]], ended: bool) -> list[Skip]:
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
        tried = tree.children.get(node, {})
        held = held_bits(tree, node)
        for square in order[tree.depth[node]]:
            if square not in tried and not line_bits(tree.n)[square] & held:
                if writes_first and not tried and node:  # placed, and then refused by a test
                    found.append(Skip(step, tree.parent[node], tree.square[node]))
                    break
                found.append(Skip(_when_passed(tree, tried, square, step), node, square))
    return sorted(found, key=lambda skip: (skip.step, -tree.depth[skip.node]))


def held_bits(tree: SearchTree, node: int) -> int:
    held = 0
    for queen in tree.queens(node):
        held |= line_bits(tree.n)[queen]
    return held


def _above_solutions(tree: SearchTree) -> set[int]:
    nodes: set[int] = set()
    for node in tree.solutions:
        while node not in nodes:
            nodes.add(node)
            node = tree.parent[node]
    return nodes


def _when_passed(tree: SearchTree, tried: dict[Square, int], square: Square, left_at: int) -> int:
    """Where squares are tried in rising order, the skip shows as soon as a later one is taken."""
    opening = tree.square[1]
    if list(tried) != sorted(tried) or sum(opening) > tree.n:
        return left_at
    later = (tree.placed_at[node] - 1 for other, node in tried.items() if other > square)
    return next(later, left_at)


def lost_solution(
    tree: SearchTree, order: list[list[Square]], found: list[Skip]
) -> tuple[Square, ...]:
    """A solution that lies behind one of these squares, if any. Its mirror image makes up
    for it near the top of the tree, where programs halve their work on purpose."""
    n = tree.n
    known = {frozenset(tree.queens(node)) for node in tree.solutions}
    for skip, queens in islice(_behind(tree, order, found), MOST_TRIES):
        if len(queens) == n:
            mirrors = (
                frozenset((row, n + 1 - column) for row, column in queens),
                frozenset((n + 1 - row, column) for row, column in queens),
            )
            if tree.depth[skip.node] > 1 or known.isdisjoint(mirrors):
                return queens
    return ()


def _behind(
    tree: SearchTree, order: list[list[Square]], found: list[Skip]
) -> Iterator[tuple[Skip, tuple[Square, ...]]]:
    bits = line_bits(tree.n)
    for skip in sorted(found, key=lambda skip: -tree.depth[skip.node]):  # small trees first
        start = (*tree.queens(skip.node), skip.square)
        stack = [(start, held_bits(tree, skip.node) | bits[skip.square])]
        while stack:
            queens, held = stack.pop()
            yield skip, queens
            for square in order[len(queens)] if len(queens) < tree.n else ():
                if not bits[square] & held:
                    stack.append(((*queens, square), held | bits[square]))
