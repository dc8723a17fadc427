"""The textbook's arrays a, b and c, as rows of cells that carry their true indices."""

from collections.abc import Sequence

from hetmany.actions import PointAt
from hetmany.drawing import theme
from hetmany.drawing.geometry import Box, around, window_on
from hetmany.drawing.shapes import CENTRE, Circle, Cross, Hotspot, Mouse, Rectangle, Shapes
from hetmany.drawing.text import label
from hetmany.drawing.theme import Style
from hetmany.textbook.state import Array
from solver import Event, Line, Square, Step
from solver.board import lines_through

NAME_WIDTH = 60


def arrays(box: Box, held: Sequence[Array], step: Step, pointed: Square | Line | None) -> Shapes:
    tested = lines_through(step.square) if step.square else ()
    marked = lines_through(pointed) if isinstance(pointed, Square) else (pointed,)
    focus = lines_through(pointed if isinstance(pointed, Square) else step.square or Square(1, 1))
    refusing = step.attacks[0].line if step.event is Event.REJECT else None
    for row, array in zip(box.rows(len(held)), held, strict=True):
        name, strip = row.cut_left(NAME_WIDTH)
        yield label(name, f"{array.name}[{array.subscript}]", Style(14, font=theme.MONO))
        middle = next(line.number for line in focus if line.direction is array.direction)
        for cell, index in _cells(strip, array.indices, middle, step.n):
            if index is None:
                yield label(cell, "⋯", theme.NOTE, CENTRE)
                continue
            line = Line(array.direction, index)
            yield from array_cell(
                cell.inset(1, 0), index, index in array.false_at, line in tested, line == refusing
            )
            if line in marked:
                yield Rectangle(Box(cell.left, cell.bottom, cell.width, 3), theme.BLUE)
            yield Hotspot(cell, PointAt(line), Mouse.HOVER)


def array_cell(box: Box, index: int, is_false: bool, is_tested: bool, refuses: bool) -> Shapes:
    fill = theme.RED if refuses else theme.SLATE if is_false else theme.PAGE
    if is_tested:
        yield Rectangle(box.inset(-1, -1), theme.WHITE, theme.BLUE, 2, radius=6)
    yield Rectangle(box.inset(2, 2) if is_tested else box, fill, radius=4)
    style = Style(13, theme.WHITE, theme.BOLD) if is_false else Style(13, theme.SLATE)
    yield label(box.inset(2, 0), str(index).replace("-", "−"), style, CENTRE)
    if refuses:
        corner = (box.right - 1, box.top - 1)
        yield Circle(corner, 6, theme.RED, theme.WHITE)
        yield Cross(corner, 2, theme.WHITE, 1.2)


def _cells(strip: Box, indices: range, middle: int, n: int) -> list[tuple[Box, int | None]]:
    """The cells that fit, around the one that matters. None stands for those left out."""
    narrowest = 27 if n <= 10 else 34  # "−10" needs more room than "−9"
    count = min(int(strip.width // narrowest), 2 * n - 1)
    width, height = min(40, strip.width / count), min(30, strip.height - 5)
    near = window_on(indices, middle, count)
    shown: list[int | None] = list(near)
    if near.start > indices.start:
        shown[0] = None
    if near.stop < indices.stop:
        shown[-1] = None
    slots = around(strip.centre, strip.width, height)._replace(width=count * width).columns(count)
    return list(zip(slots, shown, strict=False))
