"""Where things go. A bigger window has bigger units, so everything grows and stays sharp."""

from typing import NamedTuple

from hetmany.drawing.geometry import Box, around
from hetmany.ui.panels.board import Board, board_in
from hetmany.ui.settings import WITHOUT_SCRIPT, Settings

DEFAULT_SIZE = (1000, 620)  # fits a 1024 × 768 projector, and gives 50 px cells at N = 8
TOP_BAR = 42
FOOTER = 78
CAPTION = 72  # under the board
STRIP = 108  # the lesson's question, in place of the footer
MARGIN = 20
LABELS = 28  # over the board, for the columns' numbers
LESSON_NUMBERS = 20  # their size in the lesson, whose sentences name squares
NARROWEST_PANEL = 510
BOARD = 400  # the board's side in the default window
SMALLEST_SCALE = 0.8  # how far the text shrinks so that a large board can keep its size


class Page(NamedTuple):
    """The window in layout units: never smaller than the default, and wider or taller."""

    box: Box
    scale: float
    settings: Settings = WITHOUT_SCRIPT
    is_lesson: bool = False

    @property
    def top_bar(self) -> Box:
        return self.box.cut_top(TOP_BAR)[0]

    @property
    def footer(self) -> Box:
        return self.box.cut_bottom(STRIP if self.is_lesson else FOOTER)[0]

    @property
    def footer_rows(self) -> list[Box]:
        """The row for the timeline or for a line of instruction, and the row for the buttons."""
        return self.footer.inset(MARGIN, 3).rows(2)

    @property
    def body(self) -> Box:
        return self.box.cut_top(TOP_BAR)[1].cut_bottom(self.footer.height)[1]

    def board(self, area: Box, n: int) -> Board:
        """The biggest board that fits an area of this page."""
        board = board_in(area, n, self.scale)
        return board._replace(numbers_size=LESSON_NUMBERS) if self.is_lesson else board


class Layout(NamedTuple):
    board: Board
    panel: Box
    caption: Box
    counters: Box

    @property
    def tall_panel(self) -> Box:
        """The panel, with the counters' room too."""
        return self.panel._replace(height=self.counters.bottom - self.panel.top - 4)


def window_size(settings: Settings) -> tuple[int, int]:
    """The default window, grown by as much as the script's board is larger than usual."""
    extra = max(0, settings.n * settings.cell - BOARD)
    return DEFAULT_SIZE[0] + extra, DEFAULT_SIZE[1] + extra


def page_for(pixels: tuple[int, int], settings: Settings) -> Page:
    """The page that fills a window of this size."""
    width, height = (max(1, side) for side in pixels)
    wanted = window_size(settings)
    scale = min(width / wanted[0], height / wanted[1])
    if scale < 1 and wanted != DEFAULT_SIZE:  # the rest gives way to the board that was asked for
        side = settings.n * settings.cell
        beside, under = (length - BOARD for length in DEFAULT_SIZE)
        scale = max(SMALLEST_SCALE, min((width - side) / beside, (height - side) / under))
        scale = min(scale, width / DEFAULT_SIZE[0], height / DEFAULT_SIZE[1])
    return Page(Box(0, 0, width / scale, height / scale), scale, settings)


def lesson_page(pixels: tuple[int, int], settings: Settings) -> Page:
    """A page with room for the strip. The lesson chooses its boards, so N and CELL don't count."""
    width, height = (max(1, side) for side in pixels)
    scale = min(width / DEFAULT_SIZE[0], height / (DEFAULT_SIZE[1] - FOOTER + STRIP))
    box = Box(0, 0, width / scale, height / scale)
    return Page(box, scale, WITHOUT_SCRIPT._replace(keys=settings.keys), is_lesson=True)


def with_panel(page: Page, n: int, narrowest: float = NARROWEST_PANEL) -> Layout:
    """The board over its caption, and a panel over the counters."""
    below, above = page.body.cut_bottom(CAPTION)
    area = _board_area(above, page.box.width - narrowest)
    left = area.right + 30
    panel = Box(left, above.top + 14, above.right - MARGIN - left, above.height - 14)
    caption = Box(MARGIN, below.top + 8, left - MARGIN - 6, CAPTION - 9)
    counters = Box(left, below.top + 8, panel.width, CAPTION - 16)
    if n == page.settings.n:  # other sizes, chosen in the window, fill the room
        side = area.width * min(1, n * page.settings.cell / BOARD)
        area = around(area.centre, side, side)
    return Layout(page.board(area, n), panel, caption, counters)


def large_board(page: Page, n: int) -> Layout:
    """The board as tall as it can be. The caption and the counters share the panel."""
    body = page.body.cut_bottom(8)[1]
    area = _board_area(body, page.box.width - 360)
    left = area.right + 30
    panel = Box(left, body.top + 14, body.right - MARGIN - left, body.height - 14)
    counters, rest = panel.inset(18, 16).cut_bottom(176 if page.is_lesson else 128)
    return Layout(page.board(area, n), panel, rest.cut_top(44)[1], counters)


def _board_area(body: Box, room: float) -> Box:
    """A square at the left, with space for the numbers of the rows and columns."""
    side = min(body.height - LABELS, room - 90)
    return Box(2 * MARGIN, body.top + LABELS + (body.height - LABELS - side) / 2, side, side)
