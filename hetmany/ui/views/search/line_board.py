"""The board between two steps, and the arrays' indices written on its squares."""

from functools import lru_cache
from itertools import product

from hetmany.drawing import theme
from hetmany.drawing.geometry import around
from hetmany.drawing.shapes import CENTRE, Rectangle, Shapes, Text
from hetmany.drawing.text import SMALLEST, width_of
from hetmany.drawing.theme import Style
from hetmany.text.language import signed
from hetmany.textbook.lines import ProgramLine, Statement
from hetmany.ui.panels import board as marks
from hetmany.ui.panels.board import Board, Tints
from hetmany.ui.panels.step_board import tried_squares
from solver import Direction, Line, Square
from solver.board import lines_through, squares_of, squares_on

ROW_HAS_RUN_OUT = (Statement.NO_MORE_COLUMNS, Statement.RETURN_FALSE, Statement.RUN_OUT)
PICKED = Style(16, theme.BLUE, theme.BOLD)
LARGEST = 33  # of the numbers
ROOMY_CELL = 36  # in a smaller one, a number in the corner would hide the queen


def line_board(board: Board, line: ProgramLine, tints: Tints) -> Shapes:
    """The board at a line between two steps, with only the marks that this line knows of."""
    row, column = line.square
    yield from marks.squares(board, tints)
    yield from marks.numbers(board, line.square if row else None)
    yield marks.grid(board, line.x)
    if len(line.x) == board.n:
        yield marks.solved(board)
        if row:
            yield marks.row_band(board, row, theme.GREEN)
    elif line.statement in ROW_HAS_RUN_OUT:
        yield marks.row_band(board, row, theme.AMBER)
        yield from tried_squares(board, line.x, board.n)
    elif row:
        yield marks.row_band(board, row, theme.BLUE)
        yield from tried_squares(board, line.calls[:-1], column - 1)
        yield from _square_at_hand(board, line)


def _square_at_hand(board: Board, line: ProgramLine) -> Shapes:
    """Mark the square (w, k) as about to be tested, as found safe, or as about to be left."""
    if line.statement in (Statement.NEXT_COLUMN, Statement.CALL_TEST):
        yield marks.ghost(board, line.square, theme.BLUE)
    elif line.is_found_safe:
        yield marks.ghost(board, line.square, theme.GREEN)
        yield from marks.badge(board, line.square, theme.GREEN)
    elif line.statement not in (Statement.ENTER, Statement.IF_LAST_ROW):
        yield from tried_squares(board, line.calls, board.n)
        yield marks.frame(board, line.square, theme.AMBER)


@lru_cache(maxsize=1024)
def line_through(square: Square, direction: Direction) -> Line:
    return next(line for line in lines_through(square) if line.direction is direction)


def indices(board: Board, line: ProgramLine, direction: Direction, picked: Line | None) -> Shapes:
    """Each square's index in one array. Cells too small for that get only the picked line's."""
    plain = Style(min(LARGEST, board.cell * 0.42), theme.SLATE)
    if plain.size < SMALLEST:
        if picked:
            yield from _index_of_line(board, picked)
        return
    occupied = _occupied(line, board.n)
    crossed = squares_on(line.refusing, board.n) if line.refusing else ()  # by an attack's line
    for row, column in product(range(1, board.n + 1), repeat=2):
        square = Square(row, column)
        own = line_through(square, direction)
        text = signed(board.way.index(own))
        style = PICKED._replace(size=plain.size) if own == picked else plain
        if square in occupied:
            yield from _in_corner(board, square, text, style)
        elif own == picked or square in crossed:
            yield from _tag(board.centre_of(square), text, _shrunk(style, 0.85))
        else:
            yield Text(text, board.centre_of(square), style, CENTRE)


def _index_of_line(board: Board, line: Line) -> Shapes:
    """A line's index, written once, half-way along it."""
    squares = squares_on(line, board.n)
    centre = board.centre_of(squares[len(squares) // 2])
    return _tag(centre, signed(board.way.index(line)), PICKED)


def _in_corner(board: Board, square: Square, text: str, style: Style) -> Shapes:
    """A small number at a square's bottom left, if there is room for it beside the queen."""
    if board.cell >= ROOMY_CELL:
        small = _shrunk(style, 0.62)
        x, y = board.centre_of(square)
        left = x - board.cell / 2 + width_of(text, small) / 2 + 4
        yield from _tag((left, y + board.cell / 2 - small.size * 0.6 - 1), text, small)


def _shrunk(style: Style, share: float) -> Style:
    return style._replace(size=max(SMALLEST, style.size * share))


def _tag(centre: tuple[float, float], text: str, style: Style) -> Shapes:
    """A number on a ground of its own, which stays legible over anything."""
    ground = around(centre, width_of(text, style) + 5, style.size * 1.2)
    yield Rectangle(ground, theme.WHITE, radius=3)
    yield Text(text, centre, style, CENTRE)


def _occupied(line: ProgramLine, n: int) -> set[Square]:
    """The squares that may hold a queen or a mark."""
    row, column = line.square
    tried = {Square(row, k) for k in range(1, column + 1)}
    is_going_back = line.statement in (Statement.IF_SOLVED, Statement.COME_BACK, Statement.REMOVED)
    if is_going_back or line.statement.function == "wymaz":
        tried |= {Square(row + 1, k) for k in range(1, n + 1)}
    return {*squares_of(line.x), *tried}
