"""A program's queens on the board, as they are or mirrored in the main diagonal."""

from hetmany.drawing import theme
from hetmany.drawing.shapes import Shapes
from hetmany.homework.replay import Fault, Move
from hetmany.ui.panels import board as marks
from hetmany.ui.panels.board import Board
from solver import Square
from solver.board import attacks_on, held_lines


def seen(square: Square, is_mirrored: bool) -> Square:
    return Square(square.column, square.row) if is_mirrored else square


def move_board(board: Board, move: Move | None, is_new: bool, is_mirrored: bool) -> Shapes:
    """The queens after a move, and the move itself if it has just been made."""
    yield from marks.squares(board, {})
    yield from _queens(board, move, is_new, is_mirrored)
    if move and move.is_solution:
        yield marks.solved(board)
    elif move and is_new and move.placed:
        yield marks.frame(board, seen(move.square, is_mirrored), theme.BLUE)
    elif move and is_new:
        yield marks.ghost(board, seen(move.square, is_mirrored), theme.AMBER)
        yield from marks.badge(board, seen(move.square, is_mirrored), theme.AMBER)


def fault_board(board: Board, move: Move | None, fault: Fault, is_mirrored: bool) -> Shapes:
    if fault.attack:
        queen, target = (seen(square, is_mirrored) for square in fault.attack[:2])
        attack = attacks_on(target, held_lines([queen]))[0]
        yield from marks.squares(board, marks.line_tints(board, attack))
        yield from _queens(board, move, False, is_mirrored)
        yield from marks.attacked(board, attack)
        return
    yield from move_board(board, move, False, is_mirrored)
    if fault.square:
        yield marks.frame(board, seen(fault.square, is_mirrored), theme.RED)


def _queens(board: Board, move: Move | None, is_new: bool, is_mirrored: bool) -> Shapes:
    yield from marks.numbers(board, seen(move.square, is_mirrored) if move and is_new else None)
    yield from marks.queens(board, (seen(q, is_mirrored) for q in (move.queens if move else ())))
