"""The arrays, large: each cell shows its value, under its index."""

from collections.abc import Iterator, Mapping
from typing import NamedTuple

from hetmany.actions import PointAt
from hetmany.drawing import theme
from hetmany.drawing.geometry import Box, around
from hetmany.drawing.shapes import CENTRE, Hotspot, Mouse, Part, Rectangle, Region, Shapes, Text
from hetmany.drawing.text import label
from hetmany.drawing.theme import Colour, Style
from hetmany.text.language import _, signed
from hetmany.textbook.state import arrays_for
from hetmany.ui.lesson.slide import Slide
from hetmany.ui.panels import widgets
from hetmany.ui.views.search.line_board import line_through
from hetmany.ui.views.search.view import Search
from solver import Direction, Line
from solver.board import lines_through

ARRAYS = 4  # x, a, b and c
SIZE = 20  # of every number and word here
NAME = Style(21, font=theme.MONO_BOLD)
REMARK = Style(SIZE, theme.MUTED)
INDEX_HEIGHT = 26
TALLEST_CELL = 46
NARROWEST_CELL = 56  # that "True" fits
WIDEST_CELL = 76
NAME_WIDTH = 88  # for a name with its subscript
LETTER_WIDTH = 28  # for a name alone


class Cell(NamedTuple):
    value: object
    line: Line | None  # of the board, that it stands for; None for a cell that is never used
    is_at_hand: bool = False
    refuses: bool = False


class Row(NamedTuple):
    """One array."""

    name: str
    cells: Mapping[int, Cell]  # by their indices, which follow one another
    middle: int = 0  # the index that stays in sight if they don't all fit


def one_by_one(box: Box, search: Search, _slide: Slide) -> Shapes:
    """The arrays that the class has met. The names of the others would give answers away."""
    count = {None: 2, Direction.RISING: 3}.get(search.indices, ARRAYS)
    return _rows(box, list(_used_cells(search))[:count], NAME_WIDTH, 2 * search.n - 1)


def all_four(box: Box, search: Search) -> Shapes:
    """The cells of x, a, b and c that the program uses, with those of the square at hand marked."""
    return _rows(box, list(_used_cells(search)), NAME_WIDTH, 2 * search.n - 1)


def as_lists(box: Box, search: Search) -> Shapes:
    """The arrays as Python holds them: each from index 0, with the cells that are never used."""
    return _rows(
        box, [_as_list(row) for row in _used_cells(search)], LETTER_WIDTH, 2 * search.n + 1
    )


def c_from_both_ends(box: Box, search: Search, slide: Slide) -> Shapes:
    """The list c with its indices from the start and, at the answer, with those from the end."""
    *_others, used = _used_cells(search)
    row = _as_list(used)
    middle = around(box.centre, box.width, INDEX_HEIGHT + TALLEST_CELL)
    strip = middle.cut_left(LETTER_WIDTH)[1]
    if not slide.is_answer:  # the mark would give it away
        row = row._replace(cells={i: c._replace(is_at_hand=False) for i, c in row.cells.items()})
    yield label(strip._replace(top=strip.top - 40, height=34), _("from the start"), REMARK)
    yield from _row(middle, row, LETTER_WIDTH, len(row.cells))
    if slide.is_answer:
        below = strip._replace(top=strip.bottom + 4, height=INDEX_HEIGHT)
        boxes, _dots = _slots(below, row, len(row.cells))
        for index, slot in boxes.items():
            yield _index(slot, index - len(row.cells), row.cells[index])
        yield label(below._replace(top=below.bottom + 6, height=34), _("from the end"), REMARK)
    yield Region(box.inset(-8, 0), Part.ARRAYS)


def _used_cells(search: Search) -> Iterator[Row]:
    line = search.program_line
    way = search.way
    square = line.square_at_hand
    at_hand = lines_through(square) if square else ()
    x = {
        k: Cell(line.x_at(k), Line(Direction.ROW, k), square is not None and k == square.row)
        for k in range(1, search.n + 1)
    }
    yield Row(way.code("x[w]"), x, line.nearest_square.row)
    refusing = line.refusing
    for array in arrays_for(search.n, line.recorded):
        guarded = {index: array.line_at(index, way) for index in array.indices}
        cells = {
            index: Cell(own.number not in array.false_at, own, own in at_hand, own == refusing)
            for index, own in guarded.items()
        }
        middle = way.index(line_through(line.nearest_square, array.direction))
        yield Row(way.code(f"{array.name}[{array.subscript}]"), cells, middle)


def _as_list(row: Row) -> Row:
    """A row from index 0, with any negative indices at its end."""
    length = max(max(row.cells) + 1, len(row.cells))
    unused = Cell(0 if row.name.startswith("x") else True, None)
    cells = dict.fromkeys(range(length), unused)
    cells |= {index % length: cell for index, cell in row.cells.items()}
    return Row(row.name[0], cells, row.middle % length)


def _rows(box: Box, rows: list[Row], name_width: float, longest: int) -> Shapes:
    for room, row in zip(box.rows(ARRAYS), rows, strict=False):
        height = min(room.height - 4, INDEX_HEIGHT + TALLEST_CELL)
        yield from _row(around(room.centre, room.width, height), row, name_width, longest)
    yield Region(box.inset(-8, -2), Part.ARRAYS)


def _row(box: Box, row: Row, name_width: float, longest: int) -> Shapes:
    indices, values = box.cut_top(INDEX_HEIGHT)
    name, strip = values.cut_left(name_width)
    yield label(name, row.name, NAME)
    boxes, dots = _slots(strip, row, longest)
    yield from dots
    for index, slot in boxes.items():
        cell = row.cells[index]
        yield _index(slot._replace(top=indices.top, height=indices.height - 2), index, cell)
        yield from _cell(slot.inset(2, 0), cell)
        if cell.line:
            yield Hotspot(slot, PointAt(cell.line), Mouse.HOVER)


def _slots(strip: Box, row: Row, longest: int) -> tuple[dict[int, Box], Shapes]:
    """Where a row's cells go. They are as wide as those of the longest row."""
    count = min(longest, int(strip.width // NARROWEST_CELL))
    room = strip._replace(width=min(strip.width, count * WIDEST_CELL))
    indices = range(min(row.cells), max(row.cells) + 1)
    return widgets.in_slots(room.columns(count), indices, row.middle)


def _index(box: Box, index: int, cell: Cell) -> Text:
    style = Style(SIZE, theme.BLUE, theme.BOLD) if cell.is_at_hand else REMARK
    return label(box, signed(index), style, CENTRE)


def _cell(box: Box, cell: Cell) -> Shapes:
    fill, ink = _colours(cell)
    if cell.is_at_hand:
        yield Rectangle(box.inset(-2, -2), theme.WHITE, theme.BLUE, 2.5, radius=7)
        yield Rectangle(box.inset(2, 2), fill, radius=3)
    else:
        yield Rectangle(box, fill, None if cell.line else theme.BORDER, radius=5)
    yield label(box.inset(3, 0), str(cell.value), Style(SIZE, ink), CENTRE)


def _colours(cell: Cell) -> tuple[Colour, Colour]:
    """A cell's fill and its ink: red if it refuses, dark if taken, and pale if never used."""
    if cell.refuses:
        return theme.RED, theme.WHITE
    if cell.value is False:
        return theme.SLATE, theme.WHITE
    return (theme.PALE_BLUE, theme.INK) if cell.line else (theme.WHITE, theme.MUTED)
