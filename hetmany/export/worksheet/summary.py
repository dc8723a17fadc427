"""The key's first page: a table with a row for each group and a column for each exercise."""

from collections.abc import Sequence
from math import ceil
from typing import NamedTuple

from hetmany.export.worksheet.exercises import Judging, Sheet
from hetmany.export.worksheet.paper import (
    BODY,
    HEADING,
    LEFT,
    POINT,
    RIGHT,
    SMALL,
    THICK,
    WIDTH,
    Font,
    Paper,
)
from hetmany.text.language import _, grouped
from solver import Direction, Event, Square, Step

Answers = list[str]  # the answers to one exercise, in the order in which the sheet asks for them

LARGEST_SIZE = 11  # in points
LINES_IN_A_ROW = (6, 3, 2)  # the more groups, the fewer lines each can have
LINE_HEIGHT, ROW_MARGIN, COLUMN_GAP = 1.2, 0.3, 0.9  # in font sizes
HEADING_HEIGHT = 6
SEPARATOR = ";  "
LINE_SIGNS = {
    Direction.ROW: "—",
    Direction.COLUMN: "|",
    Direction.RISING: "/",
    Direction.FALLING: "\\",
}


class _Layout(NamedTuple):
    font_size: float
    lines: int  # in each row
    widths: list[float]  # of the columns


def draw(paper: Paper, sheets: Sequence[Sheet], top: float, bottom: float) -> None:
    """Every group's answers between these heights, in the largest type that fits them all."""
    legend = _(
        "Exercise 1: the boards from the left, each with “yes” or with the two queens that attack "
        "each other along a row —, a column | or a diagonal / \\. Exercise 2: the columns, row by "
        "row. Exercise 4: + is place, − is take off. Exercise 5: the indices that have an F. "
        "The next pages have each group's sheet, filled in."
    )
    top = paper.paragraph(LEFT, top, legend, font=SMALL) + 1 + HEADING_HEIGHT
    rows = [_cells(sheet) for sheet in sheets]
    layouts = (_layout(paper, rows, lines, bottom - top) for lines in LINES_IN_A_ROW)
    layout = max(layouts, key=lambda each: each.font_size)
    _headings(paper, layout, top)
    for row in rows:
        top = _row(paper, row, layout, top)


def _cells(sheet: Sheet) -> list[Answers]:
    oblong = sheet.counting
    counts = (oblong.any_squares, oblong.one_per_row, oblong.one_per_row_and_column, oblong.seconds)
    return [
        [sheet.group],
        [_verdict(board) for board in sheet.judging],
        [" ".join(map(str, sheet.completing.solution))],
        [f"{letter}) {grouped(count)}" for letter, count in zip("abcd", counts, strict=True)],
        [_move(move) for move in sheet.predicting.moves],
        [
            f"{array.name}: {' '.join(map(str, sorted(array.false_at)))}".replace("-", "−")
            for array in sheet.filling.arrays
        ],
    ]


def _verdict(board: Judging) -> str:
    if board.attack is None:
        return _("yes")
    queen, target, line = board.attack
    return f"{_square(queen)} {LINE_SIGNS[line.direction]} {_square(target)}"


def _move(move: Step) -> str:
    sign = "+" if move.event is Event.PLACE else "−"
    return sign + _square(Square(len(move.path), move.path[-1]))


def _square(square: Square) -> str:
    return f"({square.row},{square.column})"


def _lines(cell: Answers, most: int) -> list[str]:
    each = ceil(len(cell) / most)
    return [SEPARATOR.join(cell[first : first + each]) for first in range(0, len(cell), each)]


def _font(column: int, size: float) -> Font:
    return Font(HEADING.family if column == 0 else BODY.family, size)


def _layout(paper: Paper, rows: list[list[Answers]], lines: int, height: float) -> _Layout:
    """Everything is measured in a font of one point, and then scaled up until something is full."""
    columns = enumerate(zip(*rows, strict=True))
    widths = [_column_width(paper, index, cells, lines) for index, cells in columns]
    table_height = len(rows) * (lines * LINE_HEIGHT + 2 * ROW_MARGIN) * POINT
    size = min(LARGEST_SIZE, WIDTH / sum(widths), height / table_height)
    return _Layout(size, lines, [width * WIDTH / sum(widths) for width in widths])


def _column_width(paper: Paper, column: int, cells: Sequence[Answers], lines: int) -> float:
    texts = (paper.width(line, _font(column, 1)) for cell in cells for line in _lines(cell, lines))
    heading = paper.width(_heading(column), Font(HEADING.family, 1))
    return max(heading, *texts) + COLUMN_GAP * POINT


def _heading(column: int) -> str:
    return _("Exercise {number}").format(number=column) if column else ""


def _headings(paper: Paper, layout: _Layout, bottom: float) -> None:
    x, font = float(LEFT), Font(HEADING.family, layout.font_size)
    for column, width in enumerate(layout.widths):
        paper.label(x, bottom - HEADING_HEIGHT / 2, _heading(column), font)
        x += width
    paper.line((LEFT, bottom), (RIGHT, bottom), THICK)


def _row(paper: Paper, cells: list[Answers], layout: _Layout, top: float) -> float:
    """Returns its bottom."""
    x, size = float(LEFT), layout.font_size * POINT
    for index, (cell, width) in enumerate(zip(cells, layout.widths, strict=True)):
        for number, line in enumerate(_lines(cell, layout.lines)):
            y = top + (ROW_MARGIN + (number + 0.5) * LINE_HEIGHT) * size
            paper.label(x, y, line, _font(index, layout.font_size))
        x += width
    bottom = top + (layout.lines * LINE_HEIGHT + 2 * ROW_MARGIN) * size
    paper.line((LEFT, bottom), (RIGHT, bottom))
    return bottom
