"""The safe squares that a search passed over, and the solutions that it lost by that."""

from collections.abc import Iterator
from itertools import count
from typing import NamedTuple

from hetmany.homework.replay.finding.tree import SearchTree, line_bits
from solver.board import Square

FillingOrder = list[list[Square]]  # rows or columns, each as its squares

MOST_MOVES = 200_000  # looked through for a skip
MOST_TRIES = 300_000  # spent on looking for a lost solution
MIRRORED_DEPTH = 1  # with no more queens than this, a program may skip half the board on purpose


class Skip(NamedTuple):
    """A safe square that got no queen."""

    step: int  # how many moves had been made
    node: int  # the position in which the square was safe
    square: Square


def skips(tree: SearchTree, order: FillingOrder, has_ended: bool) -> list[Skip]:
    """Every safe square left untried in a position that the search was done with, in order."""
    excused = _on_the_way_to_solutions(tree)  # after one, it may go on from wherever it likes
    if not has_ended:
        excused.update(tree.path)
    tests_afterwards = _places_before_testing(tree)
    found: list[Skip] = []
    for step, node in _positions_left(tree, has_ended):
        has_room = tree.is_safe[node] and tree.depth[node] != tree.n
        if has_room and node not in excused:
            found += _skips_in(tree, order, node, step, tests_afterwards)
    return sorted(found, key=lambda skip: (skip.step, -tree.depth[skip.node]))


def _positions_left(tree: SearchTree, has_ended: bool) -> list[tuple[int, int]]:
    """The step and the node, for each time that the search was done with a position."""
    left = [(step, -move) for step, move in enumerate(tree.moves[:MOST_MOVES]) if move < 0]
    if not has_ended:  # the last take-offs may have been about to lead somewhere
        return [(step, node) for step, node in left if step < tree.placed_at[-1]]
    is_board_empty = len(tree.path) == 1
    if is_board_empty or not tree.solutions:  # by ending, it gave up what still stood
        left += [(len(tree.moves), node) for node in reversed(tree.path)]
    return left


def _on_the_way_to_solutions(tree: SearchTree) -> set[int]:
    """The solutions, and all the positions that they grew from."""
    nodes: set[int] = set()
    for node in tree.solutions:
        while node not in nodes:
            nodes.add(node)
            node = tree.parent[node]
    return nodes


def _places_before_testing(tree: SearchTree) -> bool:
    """Does it place attacked queens too, or one first queen after another and never a second?"""
    first_queens = len(tree.parent) - 1
    has_only_first_queens = max(tree.depth) == 1 and first_queens > 1
    return has_only_first_queens or not all(tree.is_safe)


def _skips_in(
    tree: SearchTree, order: FillingOrder, node: int, left_at: int, tests_afterwards: bool
) -> list[Skip]:
    """The skips in one position, which the search left at this step."""
    tried = tree.children.get(node, {})
    untried = (square for square in order[tree.depth[node]] if square not in tried)
    safe = [square for square in untried if not tree.is_attacked(square, node)]
    was_refused = tests_afterwards and node != 0 and not tried
    if safe and was_refused:  # so it is the position's own last queen that was passed over
        return [Skip(left_at, tree.parent[node], tree.square[node])]
    return [Skip(_when_passed(tree, tried, square, left_at), node, square) for square in safe]


def _when_passed(tree: SearchTree, tried: dict[Square, int], square: Square, left_at: int) -> int:
    """The step at which a skip shows: in rising order, as soon as a later square is taken."""
    first_queen = tree.square[1]
    starts_at_far_end = first_queen.row + first_queen.column > tree.n
    if starts_at_far_end or list(tried) != sorted(tried):
        return left_at
    later = (tree.placed_at[node] - 1 for other, node in tried.items() if other > square)
    return next(later, left_at)


def lost_solution(tree: SearchTree, order: FillingOrder, found: list[Skip]) -> tuple[Square, ...]:
    """A solution that lies behind one of these skips; empty if none is found.

    Near the top of the tree, one whose mirror image was reached is not lost.
    """
    reached = {frozenset(tree.queens(node)) for node in tree.solutions}
    tries = count()
    for skip in sorted(found, key=lambda skip: -tree.depth[skip.node]):  # the least work first
        may_be_mirrored = tree.depth[skip.node] <= MIRRORED_DEPTH
        for queens in _solutions_behind(skip, tree, order, tries):
            if not may_be_mirrored or reached.isdisjoint(_mirror_images(queens, tree.n)):
                return queens
    return ()


def _solutions_behind(
    skip: Skip, tree: SearchTree, order: FillingOrder, tries: Iterator[int]
) -> Iterator[tuple[Square, ...]]:
    """The solutions with a queen on the skipped square. `tries` counts the work for all skips."""
    bits = line_bits(tree.n)
    start = (*tree.queens(skip.node), skip.square)
    waiting = [(start, tree.held_lines[skip.node] | bits[skip.square])]
    while waiting and next(tries) < MOST_TRIES:
        queens, held = waiting.pop()
        if len(queens) >= tree.n:
            yield queens
            continue
        for square in order[len(queens)]:
            if not bits[square] & held:
                waiting.append(((*queens, square), held | bits[square]))


def _mirror_images(queens: tuple[Square, ...], n: int) -> Iterator[frozenset[tuple[int, int]]]:
    """The position turned from left to right, and from top to bottom."""
    yield frozenset((row, n + 1 - column) for row, column in queens)
    yield frozenset((n + 1 - row, column) for row, column in queens)
