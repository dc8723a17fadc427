"""A finished run, made ready to be shown."""

import re
from array import array
from bisect import bisect_right
from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cached_property

from hetmany.actions import GoTo
from hetmany.drawing import theme
from hetmany.drawing.shapes import Runs
from hetmany.drawing.theme import Colour
from hetmany.homework.program.source import Pasted
from hetmany.homework.replay.replay import Replay
from hetmany.textbook import BY_COLUMNS
from hetmany.textbook.listing import plain_source
from hetmany.textbook.way import Way
from hetmany.ui.panels.tree import Level, Node, NodeKind

BUNDLED = Pasted("hetmany.py", plain_source(BY_COLUMNS))
EMPTY_BOARD = 8  # shown where a program has no board that fits the window


@dataclass(frozen=True, eq=False)
class Playback:
    """Step K is the board after K moves."""

    replay: Replay
    placings: Mapping[int, Sequence[int]]  # the steps that put a k-th queen on the board, by k
    solutions: tuple[int, ...]  # their steps
    goes_by_columns: bool
    source: tuple[str, ...]  # with its tabs made spaces
    colours: tuple[Runs, ...]  # for each line of the source
    trials: Mapping[str, "Playback"]  # of the functions that fail, by name

    @property
    def size(self) -> int | None:
        return self.replay.set_to or self.replay.n

    def line_defining(self, function: str) -> int | None:
        heads = (
            at for at, text in enumerate(self.source, 1) if re.match(rf"def {function}\b", text)
        )
        return next(heads, None)

    @cached_property
    def uncommented(self) -> "Playback":
        """The same without its comments and docstrings, in which a pupil's name may stand."""
        lines = map(_without_comments, self.source, self.colours)
        return replace(self, source=tuple(lines))

    @property
    def way(self) -> Way:
        return Way.COLUMNS if self.replay.by_columns else Way.ROWS

    @cached_property
    def signed_lists(self) -> set[str]:
        """Those that are indexed as in c[w - k]."""
        return set(re.findall(r"(\w+)\[ *[a-z]\w* *- *[a-z]\w* *\]", "\n".join(self.source)))

    @cached_property
    def tests(self) -> set[str]:
        """The functions that may tell whether a square is safe: they return, and don't recur."""
        functions = re.findall(r"(?s)def (\w+)(.*?)(?=\n *def |\n\w|$)", "\n".join(self.source))
        return {name for name, body in functions if "return " in body and f"{name}(" not in body}

    def levels(self, step: int, n: int) -> Iterator[Level]:
        """The tree around a step: the queens on the board, and what stood in their place before."""
        move = self.replay.moves[step - 1]
        axis = not self.goes_by_columns
        kind = NodeKind.SOLUTION if move.is_solution else NodeKind.QUEEN
        for depth, queen in enumerate(move.queens if move.placed else (*move.queens, move.square)):
            steps = self.placings.get(depth + 1, ())
            end = bisect_right(steps, step)
            nodes: dict[int, Node] = {}
            for earlier in reversed(steps[max(0, end - n) : end]):
                tried = self.replay.moves[earlier - 1]
                if tried.queens[:-1] != move.queens[:depth]:
                    break
                nodes.setdefault(tried.square[axis], Node(NodeKind.EXPLORED, GoTo(earlier)))
            node = nodes.get(queen[axis], Node(NodeKind.EXPLORED))
            nodes[queen[axis]] = node._replace(kind=kind) if depth < len(move.queens) else node
            yield Level(nodes, queen[axis])


def prepared(replay: Replay, trials: Mapping[str, Replay | None] | None = None) -> Playback:
    """`trials` are the runs of the calls on which its functions fail."""
    placings: dict[int, array[int]] = defaultdict(lambda: array("l"))
    solutions = []
    leaning = 0  # towards columns
    for step, move in enumerate(replay.moves, start=1):
        if move.placed:
            depth = len(move.queens)
            placings[depth].append(step)
            leaning += (move.square.column == depth) - (move.square.row == depth)
        if move.is_solution:
            solutions.append(step)
    source = tuple(line.expandtabs(4) for line in replay.source.lines)
    runs = {name: prepared(trial) for name, trial in (trials or {}).items() if trial}
    return Playback(replay, placings, tuple(solutions), leaning > 0, source, coloured(source), runs)


def _without_comments(line: str, runs: Runs) -> str:
    for start, stop, colour in runs:
        if colour == theme.MUTED:
            line = line[:start] + " " * (stop - start) + line[stop:]
    return line.rstrip()


# By the start of the token's name in Pygments.
COLOURS = {
    "Token.Keyword": theme.PURPLE,
    "Token.Operator.Word": theme.PURPLE,
    "Token.Name.Function": theme.BLUE,
    "Token.Name.Class": theme.BLUE,
    "Token.Name.Builtin": theme.BLUE,
    "Token.Literal.String.Doc": theme.MUTED,
    "Token.Literal.String": theme.GREEN,
    "Token.Literal.Number": theme.AMBER,
    "Token.Comment": theme.MUTED,
}


def coloured(source: Sequence[str]) -> tuple[Runs, ...]:
    """The coloured parts of each line. Without Pygments, only its comments are."""
    try:
        from pygments.lexers.python import PythonLexer
    except ImportError:
        return tuple(
            ((line.index("#"), len(line), theme.MUTED),) if "#" in line else () for line in source
        )
    lines: list[list[tuple[int, int, Colour]]] = [[]]
    column = 0
    for _start, kind, text in PythonLexer().get_tokens_unprocessed("\n".join(source)):
        colour = _colour_of(str(kind))
        for place, part in enumerate(text.split("\n")):
            if place:
                lines.append([])
                column = 0
            if colour and part:
                lines[-1].append((column, column + len(part), colour))
            column += len(part)
    return tuple(map(tuple, lines))


def _colour_of(token: str) -> Colour | None:
    return next((colour for name, colour in COLOURS.items() if token.startswith(name)), None)
