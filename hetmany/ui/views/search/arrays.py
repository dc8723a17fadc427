"""The textbook's list x and its arrays a, b and c, as rows of cells."""

from hetmany.actions import Choose, PointAt
from hetmany.drawing import theme
from hetmany.drawing.geometry import Box
from hetmany.drawing.shapes import Hotspot, Mouse, Rectangle, Shapes
from hetmany.drawing.text import label
from hetmany.drawing.theme import Style
from hetmany.textbook.lines import ProgramLine, Statement
from hetmany.textbook.state import arrays_for
from hetmany.textbook.way import Way
from hetmany.ui.panels.cells import cells, value_cell
from hetmany.ui.panels.widgets import array_cell
from solver import Direction, Line, Square
from solver.board import lines_through
from solver.stepper import attacks_at

NAME_WIDTH = 60
NAME = Style(14, font=theme.MONO)
CHOSEN_NAME = Style(14, theme.BLUE, theme.MONO_BOLD)
AT_A_SQUARE = (Statement.NEXT_COLUMN, Statement.IF_SAFE, Statement.PLACED, Statement.REMOVED)


def square_at_hand(line: ProgramLine) -> Square | None:
    """The square whose cells this line is about to use, or has used."""
    is_in_helper = line.statement.function not in ("probuj", "")
    return line.square if is_in_helper or line.statement in AT_A_SQUARE else None


def arrays(
    box: Box,
    n: int,
    line: ProgramLine,
    way: Way,
    pointed: Square | Line | None,
    indexed: Direction | None,
) -> Shapes:
    square = square_at_hand(line)
    tested = lines_through(square) if square else ()
    marked = lines_through(pointed) if isinstance(pointed, Square) else (pointed,)
    focus = pointed if isinstance(pointed, Square) else Square(*(max(1, i) for i in line.square))
    refusing = attacks_at(line.calls)[0].line if square and line.value is False else None
    x_row, *rows = box.rows(4)
    yield from _x(x_row, n, line, way, focus.row)
    for row, array, middle in zip(
        rows, arrays_for(n, line.recorded), lines_through(focus), strict=False
    ):
        name, strip = row.cut_left(NAME_WIDTH)
        is_chosen = array.direction is indexed
        yield label(
            name, way.code(f"{array.name}[{array.subscript}]"), CHOSEN_NAME if is_chosen else NAME
        )
        yield Hotspot(name, Choose(array.direction))
        boxes, dots = cells(strip, array.indices, way.index(middle), n)
        yield from dots
        for index, cell in boxes.items():
            own = Line(array.direction, way.index(Line(array.direction, index)))
            yield from array_cell(
                cell.inset(1, 0),
                index,
                own.number in array.false_at,
                own in tested,
                own == refusing,
            )
            if own in marked:
                yield Rectangle(Box(cell.left, cell.bottom, cell.width, 3), theme.BLUE)
            yield Hotspot(cell, PointAt(own), Mouse.HOVER)


def _x(box: Box, n: int, line: ProgramLine, way: Way, focus: int) -> Shapes:
    """Unlike the cells under them, these show their values."""
    name, strip = box.cut_left(NAME_WIDTH)
    yield label(name, way.code("x[w]"), NAME)
    is_written = line.statement in (Statement.WRITE_X, Statement.CLEAR_X)
    boxes, dots = cells(strip, range(1, n + 1), focus, n)
    yield from dots
    for row, cell in boxes.items():
        column = line.x[row - 1] if row <= len(line.x) else 0
        yield from value_cell(cell, column, is_written and row == line.square.row)
        yield Hotspot(cell, PointAt(Line(Direction.ROW, row)), Mouse.HOVER)
