"""Reading a pasted or dropped position, when the board on screen may or may not be its size."""

from hetmany.homework.positions.model import Position
from hetmany.homework.positions.reader import read_one
from hetmany.text.language import UserError, grouped
from hetmany.text.writing import write_position
from solver import MAX_N

LONGEST_TEXT = 20_000  # characters: a 32 × 32 grid of True and False takes about 7,000


def read_for_board(text: str, n: int) -> Position:
    """A whole position sets its own size; a partial one goes on the board that is there."""
    if len(text) > LONGEST_TEXT:
        raise UserError(
            "That text is too long for one position: the limit is {most} characters.",
            most=grouped(LONGEST_TEXT),
        )
    on_board, alone = _reading(text, n), _reading(text, None)
    if isinstance(on_board, Position):
        is_our_copy = text.strip() == write_position(n, on_board.queens)
        if is_our_copy or _is_whole(on_board) or not _is_whole(alone):
            return on_board
    if isinstance(alone, UserError):
        raise alone
    if alone.n > MAX_N:
        raise UserError(
            "That board is {n} × {n}, and the window shows at most {most} × {most}.",
            n=alone.n,
            most=MAX_N,
        )
    return alone


def _reading(text: str, n: int | None) -> Position | UserError:
    try:
        return read_one(text, n)
    except UserError as error:
        return error


def _is_whole(reading: Position | UserError) -> bool:
    return isinstance(reading, Position) and len(reading.queens) == reading.n
