"""The textbook's list x and its arrays a, b and c, as rows of cells."""

from hetmany.actions import Choose, PointAt
from hetmany.drawing import theme
from hetmany.drawing.geometry import Box, around, window_on
from hetmany.drawing.shapes import CENTRE, Hotspot, Mouse, Rectangle, Shapes
from hetmany.drawing.text import label
from hetmany.drawing.theme import Style
from hetmany.textbook.lines import ProgramLine, Statement
from hetmany.textbook.state import arrays_for
from hetmany.textbook.way import Way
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
        for cell, index in _cells(strip, array.indices, way.index(middle), n):
            if index is None:
                yield label(cell, "⋯", theme.NOTE, CENTRE)
                continue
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
    for cell, row in _cells(strip, range(1, n + 1), focus, n):
        if row is None:
            yield label(cell, "⋯", theme.NOTE, CENTRE)
            continue
        column = line.x[row - 1] if row <= len(line.x) else 0
        edge = (theme.BLUE, 2) if is_written and row == line.square.row else (theme.BORDER, 1)
        yield Rectangle(cell.inset(1, 0), theme.WHITE, *edge, radius=4)
        style = Style(13, theme.INK, theme.BOLD) if column else Style(13, theme.MUTED)
        yield label(cell, str(column), style, CENTRE)
        yield Hotspot(cell, PointAt(Line(Direction.ROW, row)), Mouse.HOVER)


def _cells(strip: Box, indices: range, middle: int, n: int) -> list[tuple[Box, int | None]]:
    """The cells that fit, around the one that matters. None stands for those left out."""
    narrowest = 24.5 if n <= 10 else 34  # "−10" needs more room than "−9"
    count = min(int(strip.width // narrowest), 2 * n - 1)
    width, height = min(40, strip.width / count), min(30, strip.height - 4)
    near = window_on(indices, middle, count)
    shown: list[int | None] = list(near)
    if near.start > indices.start:
        shown[0] = None
    if near.stop < indices.stop:
        shown[-1] = None
    slots = around(strip.centre, strip.width, height)._replace(width=count * width).columns(count)
    return list(zip(slots, shown, strict=False))
