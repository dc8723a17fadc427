"""The moves of a search, as the window steps through them."""

from array import array
from collections.abc import Sequence
from typing import NamedTuple

from hetmany.homework.replay.finding.tree import SearchTree, all_squares
from solver.board import Square


class RecordedMove(NamedTuple):
    """A queen is placed or taken off."""

    placed: bool
    square: Square
    line: int | None  # from 1; None where the program just leaves her behind
    queens: tuple[Square, ...]  # the board after the move, in the order of placing
    is_solution: bool


class RecordedMoves(Sequence[RecordedMove]):
    """A search's moves, each made up when it is asked for. Of the tree it keeps only arrays."""

    def __init__(self, tree: SearchTree) -> None:
        self._n = tree.n
        self._solutions = frozenset(tree.solutions)
        self._parents = array("i", tree.parent)
        places = ((row - 1) * tree.n + column - 1 for row, column in tree.square)
        self._squares = array("h", places)  # each as its place in `all_squares`
        self._moves = array("i", tree.moves)
        self._lines = array("i", (line or 0 for line in tree.lines))

    def __len__(self) -> int:
        return len(self._moves)

    def __getitem__(self, index: int) -> RecordedMove:  # type: ignore[override]  # no slices
        move = self._moves[index]
        queens = self._queens(abs(move))
        return RecordedMove(
            placed=move > 0,
            square=queens[-1],
            line=self._lines[index] or None,
            queens=queens if move > 0 else queens[:-1],
            is_solution=move in self._solutions,
        )

    def _queens(self, node: int) -> tuple[Square, ...]:
        queens = []
        while node:
            queens.append(all_squares(self._n)[self._squares[node]])
            node = self._parents[node]
        return tuple(reversed(queens))
