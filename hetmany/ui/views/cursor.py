"""The square that the arrow keys move about, for those who have no mouse."""

from hetmany.actions import MoveCursor
from hetmany.drawing.geometry import clamp
from solver import Square

HOME = Square(1, 1)


def moved(cursor: Square, move: MoveCursor, n: int) -> Square:
    return Square(clamp(cursor.row + move.rows, 1, n), clamp(cursor.column + move.columns, 1, n))
