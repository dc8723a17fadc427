"""Syntax colours for a program's source."""

from collections.abc import Sequence

from hetmany.drawing import theme
from hetmany.drawing.shapes import Runs
from hetmany.drawing.theme import Colour
from solver import Progress
from solver.work import Work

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
