"""One list, read both ways: as the program means it, and as the published lesson draws it."""

from hetmany.drawing import theme
from hetmany.drawing.geometry import Box, around
from hetmany.drawing.shapes import CENTRE, Rectangle, Segment, Shapes, Text
from hetmany.drawing.text import label
from hetmany.drawing.theme import Style
from hetmany.text.language import _
from hetmany.textbook.way import Way
from hetmany.ui.lesson.slide import Slide
from hetmany.ui.panels import board as marks
from hetmany.ui.panels.board import Board
from hetmany.ui.panels.layout import LABELS, MARGIN, Page
from hetmany.ui.views.search.view import Search
from solver.board import squares_of
from solver.stepper import Columns

TITLE = Style(22, theme.INK, theme.BOLD)
TITLE_HEIGHT = 40
LIST_ROOM = 38  # under one board and to the right of the other, for the list's numbers


def mirror(page: Page, search: Search, slide: Slide) -> Shapes:
    """The two boards. At the answer they have the diagonal, and one queen picked out in both."""
    ours, published = page.body.inset(MARGIN, 4).columns(2)
    for half, way, title in (
        (ours, Way.COLUMNS, _("The program")),
        (published, Way.ROWS, _("The published picture")),
    ):
        side = min(half.width - 2 * LIST_ROOM, half.height - TITLE_HEIGHT - LABELS - LIST_ROOM)
        x, y = half.centre
        area = around((x, y + (TITLE_HEIGHT + LABELS - LIST_ROOM) / 2), side, side)
        board = page.board(area, search.n)._replace(way=way)
        title_box = Box(half.left, area.top - LABELS - TITLE_HEIGHT, half.width, TITLE_HEIGHT)
        yield label(title_box, title, TITLE, CENTRE)
        yield from _board(board, search.step.columns, slide.is_answer)


def _board(board: Board, queens: Columns, explains: bool) -> Shapes:
    is_published = board.way is Way.ROWS
    yield from [Rectangle(board.box, theme.WHITE)] if is_published else marks.squares(board, {})
    yield from marks.numbers(board)
    if explains:
        box = board.box
        yield Segment((box.left, box.top), (box.right, box.bottom), theme.BLUE, 3)
    yield marks.grid(board, queens, theme.BLACK if is_published else theme.GRID)
    # A queen on the diagonal is her own mirror image, so she would show nothing.
    example = next((queen for queen in squares_of(queens) if queen.row != queen.column), None)
    for queen in squares_of(queens):
        is_example = explains and queen == example
        style = Style(
            min(26, board.cell * 0.8), theme.RED if is_example else theme.BLUE, theme.BOLD
        )
        beyond_the_edge = board.n + 0.5 + LIST_ROOM / 2 / board.cell
        yield Text(
            str(queen.column), board.box_of((queen.row, beyond_the_edge)).centre, style, CENTRE
        )
        if is_example:
            yield marks.frame(board, queen, theme.RED)._replace(stroke=4)
