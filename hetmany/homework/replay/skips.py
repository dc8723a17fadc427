"""The safe squares that a search passed over, and the solutions that it lost by that."""

from collections.abc import Iterator
from itertools import count
from typing import NamedTuple

from hetmany.homework.replay.finding.tree import SearchTree, line_bits
from solver.board import Square

Order = list[list[Square]]  # rows or columns, each as its squares

MOST_MOVES = 200_000  # looked through for a skip
MOST_TRIES = 300_000  # spent on looking for a lost solution


class Skip(NamedTuple):
    step: int  # how many moves had been made
    node: int  # the position in which the square was safe
    square: Square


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
