"""The key's first page: a table with a row for each group and a column for each exercise."""

from collections.abc import Sequence
from math import ceil
from typing import NamedTuple

from hetmany.export.worksheet.exercises import Move, Sheet
from hetmany.export.worksheet.paper import BODY, HEADING, LEFT, POINT, RIGHT, SMALL, THICK, Paper
from hetmany.text.language import _, grouped, signed
from solver import Attack, Direction, Event, Square

Answers = list[str]  # the answers to one exercise, in the order in which the sheet asks for them

LARGEST_SIZE = 11  # in points
LINES_IN_A_ROW = (6, 3, 2)  # the more groups, the fewer lines each can have
HEADING_HEIGHT = 6

# In font sizes.
LINE_HEIGHT = 1.2
ROW_MARGIN = 0.3
COLUMN_GAP = 0.9

FONTS = (HEADING, BODY, BODY, BODY, BODY, BODY)  # of the group's name and of each exercise
SEPARATOR = ";  "
LINE_SIGNS = {
    Direction.ROW: "—",
    Direction.COLUMN: "|",
    Direction.RISING: "/",
    Direction.FALLING: "\\",
}


class Layout(NamedTuple):
    size: float  # of the font
    lines: int  # in a row
    lefts: list[float]  # the columns' left edges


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
    headings = ["", *(_("Exercise {number}").format(number=i) for i in range(1, len(rows[0])))]
    layouts = [_layout(paper, headings, rows, lines, bottom - top) for lines in LINES_IN_A_ROW]
    layout = max(layouts, key=lambda each: each.size)
    for x, heading in zip(layout.lefts, headings, strict=True):
        paper.label(x, top - HEADING_HEIGHT / 2, heading, HEADING._replace(size=layout.size))
    paper.line((LEFT, top), (RIGHT, top), THICK)
    for row in rows:
        top = _draw_row(paper, row, layout, top)


def _draw_row(paper: Paper, row: list[Answers], layout: Layout, top: float) -> float:
    """One group's answers, with a line under them. Returns its height on the page."""
    for x, font, cell in zip(layout.lefts, FONTS, row, strict=True):
        for number, line in enumerate(_lines(cell, layout.lines)):
            y = top + (ROW_MARGIN + (number + 0.5) * LINE_HEIGHT) * layout.size * POINT
            paper.label(x, y, line, font._replace(size=layout.size))
    bottom = top + layout.size * _row_height(layout.lines)
    paper.line((LEFT, bottom), (RIGHT, bottom))
    return bottom


def _cells(sheet: Sheet) -> list[Answers]:
    counts = zip("abcd", sheet.counting.answers(), strict=True)
    arrays = sheet.arrays()
    return [
        [sheet.group],
        [_verdict(board.attack) for board in sheet.judging],
        [" ".join(map(str, sheet.completing.solution))],
        [f"{letter}) {grouped(count)}" for letter, count in counts],
        [_move(move) for move in sheet.moves()],
        [f"{array.name}: {' '.join(map(signed, sorted(array.false_at)))}" for array in arrays],
    ]


def _verdict(attack: Attack | None) -> str:
    if attack is None:
        return _("yes")
    return f"{_square(attack.queen)} {LINE_SIGNS[attack.line.direction]} {_square(attack.target)}"


def _move(move: Move) -> str:
    return ("+" if move.event is Event.PLACE else "−") + _square(move.square)


def _square(square: Square) -> str:
    return f"({square.row},{square.column})"


def _lines(cell: Answers, most: int) -> list[str]:
    """The answers, spread evenly over at most so many lines."""
    each = ceil(len(cell) / most)
    return [SEPARATOR.join(cell[first : first + each]) for first in range(0, len(cell), each)]


def _row_height(lines: int) -> float:
    """The height of a row with so many lines, in a font of one point."""
    return (lines * LINE_HEIGHT + 2 * ROW_MARGIN) * POINT


def _layout(
    paper: Paper, headings: list[str], rows: list[list[Answers]], lines: int, height: float
) -> Layout:
    """The layout with the largest font that fits this many lines in a row.

    Everything is measured in a font of one point, and then scaled up until something is full.
    """
    widths = []
    for font, heading, *cells in zip(FONTS, headings, *rows, strict=True):
        texts = [line for cell in cells for line in _lines(cell, lines)]
        widest = max(paper.width(text, font._replace(size=1)) for text in texts)
        heading_width = paper.width(heading, HEADING._replace(size=1))
        widths.append(max(widest, heading_width) + COLUMN_GAP * POINT)
    stretch = (RIGHT - LEFT) / sum(widths)
    size = min(LARGEST_SIZE, stretch, height / (len(rows) * _row_height(lines)))
    lefts = [LEFT + stretch * sum(widths[:column]) for column in range(len(widths))]
    return Layout(size, lines, lefts)
