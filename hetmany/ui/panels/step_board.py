"""One step of the search, on the board."""

from hetmany.drawing import theme
from hetmany.drawing.geometry import Box
from hetmany.drawing.shapes import CENTRE, Crown, Rectangle, Scene, Shape, Shapes
from hetmany.drawing.text import label
from hetmany.textbook.way import Way
from hetmany.ui.panels import board as marks
from hetmany.ui.panels.board import Board, Tints
from hetmany.ui.panels.kept import safe_columns
from solver import Event, Square, Step
from solver.stepper import Columns

STILL = 1.0  # a step's motion runs from 0, just begun, to 1


def step_board(board: Board, step: Step, tints: Tints, motion: float = STILL) -> Shapes:
    refusing = marks.line_tints(board, step.attacks[0]) if step.attacks else {}
    yield from marks.squares(board, {**refusing, **tints})
    yield from marks.numbers(board, step.square)
    yield from _queens(board, step, motion)
    if step.is_solution:
        yield marks.solved(board)
    elif step.square:
        yield from _row_at_hand(board, step, step.square, motion)


def _queens(board: Board, step: Step, motion: float) -> Shapes:
    if step.event is not Event.PLACE or motion >= STILL:
        yield marks.grid(board, step.columns)
        return
    *above, column = step.columns
    if board.way is Way.ROWS:
        yield marks.grid(board, (*above, _sliding(column, motion)))
    else:  # the script's Actors slide only along their rows
        yield marks.grid(board, above)
        yield Crown(board.box_of((len(step.columns), _sliding(column, motion))), theme.INK)


def tried_squares(board: Board, above: Columns, count: int) -> Shapes:
    """The first squares of the row under these queens, as the search left them."""
    safe = safe_columns(above, board.n)
    for column in range(1, count + 1):
        yield marks.tried(board, Square(len(above) + 1, column), is_attacked=column not in safe)


def _row_at_hand(board: Board, step: Step, square: Square, motion: float) -> Shapes:
    if step.event is Event.REMOVE and square.row < step.n:
        yield marks.row_band(board, square.row + 1, theme.AMBER)  # the row that ran out
        yield from tried_squares(board, step.path, step.n)
    yield marks.row_band(board, square.row, theme.BLUE)
    yield from tried_squares(board, step.path[:-1], square.column - 1)
    if step.event is Event.REJECT:
        yield marks.ghost(board, (square.row, _sliding(square.column, motion)), theme.RED)
        yield from marks.attacked(board, step.attacks[0])
    elif step.event is Event.PLACE:
        yield from marks.badge(board, square, theme.GREEN)
    else:
        yield marks.ghost(board, square, theme.AMBER)
        if motion < STILL:
            yield Crown(board.box_of(square), theme.INK, 1 - motion)
        yield from marks.badge(board, square, theme.AMBER)


def _sliding(column: int, motion: float) -> float:
    """Where a queen is on her way in from the square before, slowing as she arrives."""
    return column if motion >= STILL else max(1, column - (1 - motion) ** 2)


def classic_scene(pixels: tuple[int, int], step: Step, way: Way, note: str) -> Scene:
    """The lesson's own picture: a black grid on white, and the queens."""
    area = Box(0, 0, *pixels)
    board = marks.board_in(area, step.n, 1)._replace(way=way)
    shapes: list[Shape] = [
        Rectangle(area, theme.WHITE),
        marks.grid(board, step.columns, theme.BLACK),
    ]
    if step.event is Event.REJECT and step.square:  # or the key would seem to do nothing
        shapes.append(marks.ghost(board, step.square, theme.MUTED))
    if note:
        strip = area.cut_bottom(32)[0]
        shapes += [Rectangle(strip, theme.PAGE), label(strip, note, theme.BODY, CENTRE)]
    return Scene(tuple(shapes), 1)
