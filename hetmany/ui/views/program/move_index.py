"""A pupil's recorded moves, indexed so that any step's tree and counters are quick to find."""

from array import array
from bisect import bisect_right
from collections import defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from hetmany.actions import GoTo
from hetmany.homework.replay import Move
from hetmany.ui.panels.tree import Level, Node, NodeKind
from solver import Progress, Square
from solver.work import Work

MOVES_PER_SLICE = 1000


@dataclass(frozen=True, eq=False)
class MoveIndex:
    """Step K is the board after K moves."""

    moves: Sequence[Move]
    placings: Mapping[int, Sequence[int]]  # the steps that put a k-th queen on the board, by k
    solutions: tuple[int, ...]
    goes_by_columns: bool

    def levels(self, step: int, n: int) -> list[Level]:
        """The tree around a step: the queens on the board, and what stood in their place before."""
        if step == 0:
            return []
        move = self.moves[step - 1]
        kind = NodeKind.SOLUTION if move.is_solution else NodeKind.QUEEN
        path = [(queen, kind) for queen in move.queens]
        if not move.placed:
            path.append((move.square, NodeKind.EXPLORED))
        return [
            self._level(move.queens[:depth], queen, kind, step, n)
            for depth, (queen, kind) in enumerate(path)
        ]

    def _level(
        self, above: Sequence[Square], queen: Square, kind: NodeKind, step: int, n: int
    ) -> Level:
        steps = self.placings.get(len(above) + 1, ())
        end = bisect_right(steps, step)
        nodes: dict[int, Node] = {}
        for earlier in reversed(steps[max(0, end - n) : end]):
            move = self.moves[earlier - 1]
            if move.queens[:-1] != above:
                break
            nodes.setdefault(self._choice(move.square), Node(NodeKind.EXPLORED, GoTo(earlier)))
        focus = self._choice(queen)
        nodes[focus] = nodes.get(focus, Node(kind))._replace(kind=kind)
        return Level(nodes, focus)

    def _choice(self, square: Square) -> int:
        return square.row if self.goes_by_columns else square.column


def index_moves(moves: Sequence[Move]) -> Work[MoveIndex]:
    placings: dict[int, array[int]] = defaultdict(lambda: array("l"))
    solutions, leaning = [], 0
    for step, move in enumerate(moves, start=1):
        if move.placed:
            depth = len(move.queens)
            placings[depth].append(step)
            leaning += (move.square.column == depth) - (move.square.row == depth)
        if move.is_solution:
            solutions.append(step)
        if step % MOVES_PER_SLICE == 0:
            yield Progress(step, len(moves))
    return MoveIndex(moves, dict(placings), tuple(solutions), leaning > 0)
