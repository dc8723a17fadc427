"""The chessboard, and the marks that any view can put on it. Each mark has a shape of its own."""

import math
from collections.abc import Callable, Iterable, Mapping, Sequence
from functools import cache, lru_cache
from typing import NamedTuple

from hetmany.actions import Action
from hetmany.drawing import theme
from hetmany.drawing.geometry import Box, Point, clamp
from hetmany.drawing.shapes import (
    CENTRE,
    RIGHT,
    Chequers,
    Circle,
    Cross,
    Crown,
    Grid,
    Hotspot,
    Mouse,
    Rectangle,
    Segment,
    Shapes,
    Text,
)
from hetmany.drawing.theme import Colour, Style
from hetmany.textbook.way import Way
from hetmany.ui.panels.kept import kept
from solver import MAX_N, Attack, Square
from solver.board import squares_on

Tints = Mapping[Square, Colour]
LABEL_ROOM = 22 / 14  # what a two-digit number needs beside its neighbour, times its size
SMALLEST_CHEQUER = 6  # in a thumbnail; smaller squares would blur into each other
SMALLEST_CROWN = 12  # likewise: a smaller one would be a speck


class Board(NamedTuple):
    """Where a board's squares are. By columns, they are mirrored in the main diagonal."""

    n: int
    left: float
    top: float
    cell: float
    way: Way = Way.ROWS
    numbers_size: float = theme.NOTE.size  # of the rows' and columns' numbers

    @property
    def box(self) -> Box:
        return Box(self.left, self.top, self.n * self.cell, self.n * self.cell)

    @property
    def stroke(self) -> float:
        return max(1.5, self.cell / 18)

    def box_of(self, square: tuple[float, float]) -> Box:
        row, column = self.way.pair(*square)
        cell = self.cell
        return Box(self.left + (column - 1) * cell, self.top + (row - 1) * cell, cell, cell)

    def centre_of(self, square: Square) -> Point:
        return self.box_of(square).centre

    def square_at(self, point: Point) -> Square:
        x, y = point
        row = int((y - self.top) // self.cell)
        column = int((x - self.left) // self.cell)
        return self.way.square(Square(clamp(row + 1, 1, self.n), clamp(column + 1, 1, self.n)))


def board_in(area: Box, n: int, scale: float) -> Board:
    """The biggest board in the middle of an area whose cells are a whole number of pixels."""
    cell = max(1, int(min(area.width, area.height) * scale / n + 1e-6))
    left, top = (round(middle * scale - n * cell / 2) for middle in area.centre)
    return Board(n, left / scale, top / scale, cell / scale)


def squares(board: Board, tints: Tints) -> Shapes:
    yield Chequers(board.box, board.n)
    yield from (_tinted(board, square, tint) for square, tint in tints.items())


@lru_cache(maxsize=2 * MAX_N**2)  # a large board has hundreds, and few change at a time
def _tinted(board: Board, square: Square, tint: Colour) -> Rectangle:
    """A tinted square. The chequers are fainter under it, so that a tint reads as one area."""
    is_dark = (square.row + square.column) % 2 == 1
    return Rectangle(board.box_of(square), _tint_over_square(tint, is_dark))


@cache
def _tint_over_square(tint: Colour, is_dark: bool) -> Colour:
    ground = theme.mixed(theme.LIGHT_SQUARE, theme.DARK_SQUARE, 0.4 if is_dark else 0)
    return theme.mixed(ground, tint, 0.22)


def grid(board: Board, columns: Sequence[float], colour: Colour = theme.GRID) -> Grid:
    """The lines, and a queen for each number of the solver's list."""
    if board.way is Way.COLUMNS:  # the list then holds a row for each column
        columns = [columns.index(row) + 1 if row in columns else 0 for row in range(1, board.n + 1)]
    return Grid(board.n, board.left, board.top, board.cell, tuple(columns), colour)


def queens(board: Board, placed: Iterable[Square]) -> Shapes:
    """The grid, with queens anywhere. A list of columns holds one per row; the rest are crowns."""
    columns = [0] * board.n
    others = []
    for queen in placed:
        row, column = board.way.square(queen)
        if columns[row - 1]:
            others.append(queen)
        else:
            columns[row - 1] = column
    yield grid(board._replace(way=Way.ROWS), columns)
    yield from (Crown(board.box_of(queen), theme.INK) for queen in others)


def position(
    board: Board, placed: Iterable[Square], tints: Tints | None = None, focus: Square | None = None
) -> Shapes:
    """The whole board, with these queens on it."""
    yield from squares(board, tints or {})
    yield from numbers(board, focus)
    yield from queens(board, placed)


@kept
def numbers(board: Board, focus: Square | None = None) -> Shapes:
    """The numbers of the rows and columns. Small cells get only some, and always the focus."""
    focus = focus and board.way.square(focus)
    board = board._replace(way=Way.ROWS)  # the numbers are not mirrored
    for column, style in _numbers_that_fit(board, focus and focus.column):
        x = board.centre_of(Square(1, column))[0]
        yield Text(str(column), (x, board.top - 5 - style.size / 2), style, CENTRE)
    for row, style in _numbers_that_fit(board, focus and focus.row):
        y = board.centre_of(Square(row, 1))[1]
        yield Text(str(row), (board.left - 8, y), style, RIGHT)


def _numbers_that_fit(board: Board, focus: int | None) -> Iterable[tuple[int, Style]]:
    every = math.ceil(LABEL_ROOM * board.numbers_size / board.cell)
    for number in range(1, board.n + 1):
        if number == focus:
            yield number, Style(board.numbers_size, theme.BLUE, theme.BOLD)
        elif number % every == 0 and (focus is None or abs(number - focus) >= every):
            yield number, Style(board.numbers_size, theme.MUTED)


def line_tints(board: Board, attack: Attack) -> dict[Square, Colour]:
    return dict.fromkeys(squares_on(attack.line, board.n), theme.RED)


def row_band(board: Board, row: int, colour: Colour) -> Rectangle:
    """An outline round one row of the search, which by columns is a column of the picture."""
    width, height = board.way.pair(board.box.width, board.cell)
    box = board.box_of((row, 1))._replace(width=width, height=height)
    return Rectangle(box, outline=colour, stroke=board.stroke * 0.8)


def frame(board: Board, square: Square, colour: Colour) -> Rectangle:
    return Rectangle(board.box_of(square), outline=colour, stroke=board.stroke)


def tried(board: Board, square: Square, is_attacked: bool) -> Cross | Circle:
    """A cross where a square was refused, and a ring where a queen stood and came off."""
    centre = board.centre_of(square)
    cell = board.cell
    if is_attacked:
        return Cross(centre, max(3, cell * 0.12), theme.MUTED, max(1.2, board.stroke / 2))
    return Circle(centre, max(4, cell * 0.15), None, theme.AMBER, max(1.5, board.stroke * 0.7))


@lru_cache(maxsize=MAX_N**2)
def dot(board: Board, square: Square) -> Circle:
    return Circle(board.centre_of(square), max(1.5, board.cell * 0.06), theme.RED)


def ghost(board: Board, square: tuple[float, float], colour: Colour) -> Crown:
    """A queen that is not on the board: refused, lifted or only suggested."""
    return Crown(board.box_of(square), colour, 0.5 if board.cell > 20 else 0.8)


def attack_line(board: Board, attack: Attack) -> Segment:
    """A line from crown to crown, stopping short of both so that they stay in sight."""
    x0, y0 = board.centre_of(attack.queen)
    x1, y1 = board.centre_of(attack.target)
    trim = 0.2 * board.cell / math.hypot(x1 - x0, y1 - y0)
    dx, dy = (x1 - x0) * trim, (y1 - y0) * trim
    return Segment((x0 + dx, y0 + dy), (x1 - dx, y1 - dy), theme.RED, board.stroke)


def badge(board: Board, square: Square, colour: Colour) -> Shapes:
    """In a square's corner: a tick on green, a cross on red, a minus on amber."""
    box = board.box_of(square)
    radius = max(4.5, board.cell * 0.17)
    inset = min(radius, board.cell * 0.18)
    x, y = centre = (box.right - inset, box.top + inset)
    arm = radius * 0.42
    stroke = max(1.2, radius / 5)
    yield Circle(centre, radius, colour)
    if colour == theme.GREEN:
        foot = (x - 0.3 * arm, y + 0.8 * arm)
        yield Segment((x - 1.1 * arm, y), foot, theme.WHITE, stroke)
        yield Segment(foot, (x + 1.1 * arm, y - 0.8 * arm), theme.WHITE, stroke)
    elif colour == theme.RED:
        yield Cross(centre, arm, theme.WHITE, stroke)
    else:
        yield Segment((x - 1.2 * arm, y), (x + 1.2 * arm, y), theme.WHITE, stroke)


def attacked(board: Board, attack: Attack) -> Shapes:
    yield frame(board, attack.queen, theme.RED)
    yield attack_line(board, attack)
    yield from badge(board, attack.target, theme.RED)


def solved(board: Board) -> Rectangle:
    return Rectangle(board.box.inset(-3, -3), outline=theme.GREEN, stroke=4)


def touchable(board: Board, action: Callable[[Square], Action], trigger: Mouse) -> Hotspot:
    """The whole board, answering the mouse with an action about the square under it."""
    return Hotspot(board.box, lambda point: action(board.square_at(point)), trigger)


def thumbnail(box: Box, columns: Sequence[int], colour: Colour = theme.INK) -> Shapes:
    """A small board. Where crowns would be specks, the queens are solid squares."""
    board = Board(len(columns), box.left, box.top, box.width / len(columns))
    is_chequered = board.cell >= SMALLEST_CHEQUER
    yield Chequers(box, board.n) if is_chequered else Rectangle(box, theme.LIGHT_SQUARE)
    queen = Crown if board.cell >= SMALLEST_CROWN else Rectangle
    yield from (queen(board.box_of(square), colour) for square in enumerate(columns, 1))
    yield Rectangle(box.inset(-1, -1), outline=theme.GRID)
