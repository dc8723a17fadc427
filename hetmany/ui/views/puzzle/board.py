"""The board at a step of the pupil's run, over the list x."""

from hetmany.drawing import theme
from hetmany.drawing.geometry import Box
from hetmany.drawing.shapes import CENTRE, RIGHT, Circle, Shapes, Text
from hetmany.drawing.text import label
from hetmany.drawing.theme import Style
from hetmany.text.language import _
from hetmany.ui.panels import board as marks
from hetmany.ui.panels.board import Board
from hetmany.ui.panels.layout import LABELS, LESSON_NUMBERS, Page
from hetmany.ui.views.puzzle.states import State, cells_of
from hetmany.ui.views.puzzle.steps import Step
from solver import Square

ROW = 32  # under the board: one for x, and one for what a dot means
LEGEND = Style(20, theme.MUTED)
VALUE = Style(LESSON_NUMBERS, font=theme.MONO_BOLD)
NO_VALUE = Style(LESSON_NUMBERS, theme.MUTED, theme.MONO)


def board_at(page: Page, box: Box, n: int, step: Step | None) -> Shapes:
    """Empty where there is no step."""
    area = box.cut_left(LABELS)[1].cut_top(LABELS)[1].cut_bottom(2 * ROW)[1]
    board = page.board(area, n)._replace(numbers_size=LESSON_NUMBERS)
    if not step:
        yield from marks.position(board, ())
        yield from _list_x(board, (0,) * n)
        return
    square = step.square if step.square and max(step.square) <= n else None
    yield from marks.position(board, sorted(step.state.queens), {}, square)
    yield from _dots(board, step.state)
    yield from _list_x(board, step.state.x)
    yield from _legend(Box(board.left, board.box.bottom + ROW, board.box.width, ROW))
    if square:
        yield marks.frame(board, square, step.said.colour)
    if square and step.attack:
        yield from marks.attacked(board, step.attack)
    if step.state.is_solved:
        yield marks.solved(board)


def _dots(board: Board, state: State) -> Shapes:
    """On the empty squares for which a, b or c holds False, whether a queen attacks them or not."""
    span = range(1, board.n + 1)
    for square in (Square(w, k) for w in span for k in span):
        if square not in state.queens and state.taken.intersection(cells_of(square)):
            yield marks.dot(board, square)


def _list_x(board: Board, x: tuple[int, ...]) -> Shapes:
    """Each value under its column."""
    y = board.box.bottom + ROW / 2 + 2
    yield Text("x", (board.left - 8, y), VALUE, RIGHT)
    for k, w in enumerate(x, start=1):
        yield Text(str(w), (board.centre_of(Square(1, k))[0], y), VALUE if w else NO_VALUE, CENTRE)


def _legend(box: Box) -> Shapes:
    sample, words = box.cut_left(20)
    yield Circle(sample.centre, 4, theme.RED)
    yield label(words, _("False in a, b or c"), LEGEND)
