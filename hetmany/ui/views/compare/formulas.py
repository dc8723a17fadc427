"""The formulas for the numbers of candidates, written as the lesson writes them."""

from hetmany.drawing import theme
from hetmany.drawing.geometry import Point
from hetmany.drawing.shapes import CENTRE, LEFT, RIGHT, Shapes, Text
from hetmany.drawing.text import width_of
from hetmany.drawing.theme import Style
from hetmany.text.quantities import power
from solver.brute_force import Method


def formula(centre: Point, method: Method, n: int | None, style: Style) -> Shapes:
    """With the number put in for N or, if `n` is None, with the letter."""
    lines = _lines(method, n)
    if len(lines) == 1:
        yield Text(lines[0], centre, style, CENTRE)
        return
    (x, y), half = centre, _inner_width(lines, style) / 2
    yield Text("(", (x - half, y - 0.1 * style.size), _bracket(style), RIGHT)
    yield Text(lines[0], (x, y - 0.52 * style.size), style, CENTRE)
    yield Text(lines[1], (x, y + 0.52 * style.size), style, CENTRE)
    yield Text(")", (x + half, y - 0.1 * style.size), _bracket(style), LEFT)


def formula_width(method: Method, n: int | None, style: Style) -> float:
    lines = _lines(method, n)
    return _inner_width(lines, style) + (width_of("()", _bracket(style)) if lines[1:] else 0)


def _lines(method: Method, n: int | None) -> tuple[str, ...]:
    """Two lines are a binomial coefficient: one over the other, in round brackets."""
    if method is Method.ANY_SQUARES:
        return (str(n * n), str(n)) if n else ("N²", "N")
    if method is Method.ONE_PER_ROW:
        return (power(n, n) if n else "Nᴺ",)
    return (f"{n or 'N'}!",)


def _inner_width(lines: tuple[str, ...], style: Style) -> float:
    return max(width_of(line, style) for line in lines)


def _bracket(style: Style) -> Style:
    return Style(2.2 * style.size, style.colour, theme.SANS)
