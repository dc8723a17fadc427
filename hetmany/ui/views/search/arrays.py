"""The list x and the arrays a, b and c, as rows of cells under the listing."""

from hetmany.actions import Choose, PointAt
from hetmany.drawing import theme
from hetmany.drawing.geometry import Box
from hetmany.drawing.shapes import Hotspot, Mouse, Rectangle, Shapes
from hetmany.drawing.text import label
from hetmany.drawing.theme import Style
from hetmany.textbook.lines import ProgramLine
from hetmany.textbook.state import arrays_for
from hetmany.textbook.way import Way
from hetmany.ui.panels.widgets import array_cell, cells, value_cell
from hetmany.ui.views.search.line_board import line_through
from solver import Direction, Line, Square
from solver.board import lines_through

NAME_WIDTH = 60
NAME = Style(14, font=theme.MONO)
CHOSEN_NAME = Style(14, theme.BLUE, theme.MONO_BOLD)


def arrays(
    box: Box,
    n: int,
    line: ProgramLine,
    way: Way,
    pointed: Square | Line | None,
    indexed: Direction | None,
) -> Shapes:
    """The four rows. Those too long to fit show the cells near the square at hand."""
    square = line.square_at_hand
    tested = lines_through(square) if square else ()
    underlined = lines_through(pointed) if isinstance(pointed, Square) else (pointed,)
    focus = pointed if isinstance(pointed, Square) else line.nearest_square
    refusing = line.refusing
    x_row, *rows = box.rows(4)
    yield from _x(x_row, n, line, way, focus.row)
    for row, array in zip(rows, arrays_for(n, line.recorded), strict=True):
        name, strip = row.cut_left(NAME_WIDTH)
        style = CHOSEN_NAME if array.direction is indexed else NAME
        yield label(name, way.code(f"{array.name}[{array.subscript}]"), style)
        yield Hotspot(name, Choose(array.direction))
        middle = way.index(line_through(focus, array.direction))
        boxes, dots = cells(strip, array.indices, middle, n)
        yield from dots
        for index, cell in boxes.items():
            own = array.line_at(index, way)
            is_false = own.number in array.false_at
            yield from array_cell(cell.inset(1, 0), index, is_false, own in tested, own == refusing)
            if own in underlined:
                yield Rectangle(Box(cell.left, cell.bottom, cell.width, 3), theme.BLUE)
            yield Hotspot(cell, PointAt(own), Mouse.HOVER)


def _x(box: Box, n: int, line: ProgramLine, way: Way, focus: int) -> Shapes:
    """The row for x. Its cells show their values, where those under them show their indices."""
    name, strip = box.cut_left(NAME_WIDTH)
    yield label(name, way.code("x[w]"), NAME)
    boxes, dots = cells(strip, range(1, n + 1), focus, n)
    yield from dots
    for row, cell in boxes.items():
        yield from value_cell(cell, line.x_at(row), row == line.x_written)
        yield Hotspot(cell, PointAt(Line(Direction.ROW, row)), Mouse.HOVER)
