"""A finished run, made ready to be shown."""

import re
from array import array
from bisect import bisect_right
from collections import defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cached_property

from hetmany.actions import GoTo
from hetmany.drawing import theme
from hetmany.drawing.shapes import Runs
from hetmany.drawing.theme import Colour
from hetmany.homework.replay import Move, Pasted, Replay
from hetmany.textbook import BY_COLUMNS
from hetmany.textbook.listing import plain_source
from hetmany.textbook.way import Way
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


BUNDLED = Pasted("hetmany.py", plain_source(BY_COLUMNS))
EMPTY_BOARD = 8  # shown where a program has no board that fits the window


@dataclass(frozen=True, eq=False)
class Run:
    replay: Replay
    index: MoveIndex
    source: tuple[str, ...]  # with its tabs made spaces
    colours: tuple[Runs, ...]  # for each line of the source
    trials: Mapping[str, "Run"]  # of the stages that fail, by name

    @property
    def is_bundled(self) -> bool:
        return self.replay.program == BUNDLED

    @property
    def way(self) -> Way:
        """`x[k] = w` says in the lesson's own words that the list holds a row for each column."""
        store = re.compile(rf"\s*{re.escape(self.replay.board or '')}\[k\] *= *w\b")
        return Way.COLUMNS if any(map(store.match, self.source)) else Way.ROWS

    @cached_property
    def signed_lists(self) -> set[str]:
        """Those that are indexed as in c[w - k]."""
        return set(re.findall(r"(\w+)\[ *[a-z]\w* *- *[a-z]\w* *\]", "\n".join(self.source)))

    @cached_property
    def tests(self) -> set[str]:
        """The functions that may tell whether a square is safe: they return, and don't recur."""
        functions = re.findall(r"(?s)def (\w+)(.*?)(?=\n *def |\n\w|$)", "\n".join(self.source))
        return {name for name, body in functions if "return " in body and f"{name}(" not in body}


def prepared(replay: Replay) -> Work[Run]:
    """Where the fault is at another N, that is the run to show."""
    if replay.faulty_size:
        size = replay.size and replay.faulty_size.n
        replay = replace(replay.faulty_size, stages=replay.stages, size=size)
    index = yield from index_moves(replay.moves)
    source, trials = tuple(line.expandtabs(4) for line in replay.source), {}
    for stage in replay.stages:
        if stage.trial:
            trials[stage.name] = yield from prepared(stage.trial)
    return Run(replay, index, source, (yield from coloured(source)), trials)


# By the start of the token's name in Pygments.
COLOURS = {
    "Token.Keyword": theme.PURPLE,
    "Token.Operator.Word": theme.PURPLE,
    "Token.Name.Function": theme.BLUE,
    "Token.Name.Class": theme.BLUE,
    "Token.Name.Builtin": theme.BLUE,
    "Token.Literal.String": theme.GREEN,
    "Token.Literal.Number": theme.AMBER,
    "Token.Comment": theme.MUTED,
}
TOKENS_PER_SLICE = 300


def coloured(source: Sequence[str]) -> Work[tuple[Runs, ...]]:
    """The coloured parts of each line. Without Pygments there are none."""
    try:
        from pygments.lexers.python import PythonLexer
    except ImportError:
        return ((),) * len(source)
    lines: list[list[tuple[int, int, Colour]]] = [[] for _line in source]
    line = column = 0
    tokens = PythonLexer().get_tokens_unprocessed("\n".join(source))
    for count, (_start, kind, text) in enumerate(tokens, start=1):
        colour = next((each for name, each in COLOURS.items() if str(kind).startswith(name)), None)
        for place, part in enumerate(text.split("\n")):
            if place:
                line, column = line + 1, 0
            if colour and part:
                lines[line].append((column, column + len(part), colour))
            column += len(part)
        if count % TOKENS_PER_SLICE == 0:
            yield Progress(line, len(source))
    return tuple(map(tuple, lines))
