"""The square that the arrow keys move about, for those who have no mouse."""

from hetmany.actions import MoveCursor
from hetmany.drawing.geometry import clamp
from hetmany.text.language import message
from hetmany.ui.bindings import Binding
from solver import Square

HOME = Square(1, 1)
CURSOR = (
    Binding(("left",), MoveCursor(0, -1), message("Left")),
    Binding(("right",), MoveCursor(0, 1), message("Right")),
    Binding(("up",), MoveCursor(-1, 0), message("Up")),
    Binding(("down",), MoveCursor(1, 0), message("Down")),
)


def moved(cursor: Square, move: MoveCursor, n: int) -> Square:
    return Square(clamp(cursor.row + move.rows, 1, n), clamp(cursor.column + move.columns, 1, n))
