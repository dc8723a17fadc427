"""As chess players write: squares such as a4 or Ha4, and FEN. The highest rank is row 1."""

import re
from collections.abc import Sequence

from hetmany.positions.model import (
    USUAL_N,
    Given,
    Notation,
    Position,
    Unreadable,
    check_size,
    number,
)
from hetmany.positions.notations.pairs import off_board, refuse_repeats
from hetmany.text.language import message
from solver.board import Square

SQUARE = re.compile(r"(?<![^\W\d])(?:[hq♛♕] ?)?([a-z]\d\d?)(?!\d)", re.IGNORECASE | re.ASCII)
_BETWEEN = re.compile(r"[-\s,;./|()\[\]{}\"'>]*")
_AND = re.compile(r" (?:i|oraz|and) ")
_FEN = re.compile(
    r"[\s\"']*([\dhqkrbnp/]+)(?: +[wb](?: +[-kq]+(?: +[-a-h\d]+(?: +\d+){0,2})?)?)?[\s\"'.,;]*",
    re.IGNORECASE,
)


def squares(text: str) -> list[str] | None:
    """The names of the squares, or None if the text holds anything else."""
    text = _AND.sub(" ", text)
    found = SQUARE.findall(text)
    return found if found and _BETWEEN.fullmatch(SQUARE.sub("", text)) else None


def read_squares(names: Sequence[str], given: Given) -> Position:
    n = given.n or USUAL_N
    queens = []
    for name in names:
        square = Square(n + 1 - int(name[1:]), ord(name[0].lower()) - ord("a") + 1)
        if not (1 <= square.row <= n and square.column <= n):
            raise off_board(name, n)
        queens.append(square)
    refuse_repeats([f"{name[0].lower()}{int(name[1:])}" for name in names])
    described = message(
        "Read as chess squares, with a{n} in the top left corner; the board is {n} × {n}.", n=n
    )
    return Position(n, tuple(sorted(queens)), Notation.CHESS, described)


def ranks(text: str) -> list[str] | None:
    """The ranks of a FEN, or None if the text is not one."""
    fen = _FEN.fullmatch(text)
    found = fen[1].rstrip("/").split("/") if fen else []
    if len(found) < 2:
        return None
    if all(rank.isdecimal() for rank in found):  # the empty board, or else a list of columns
        return found if set(found) == {str(len(found))} else None
    # h1/b2 are squares: a rank with one piece and a gap is rarely the only kind in a FEN.
    return None if all(re.fullmatch(r"[bh]\d+", rank, re.IGNORECASE) for rank in found) else found


def read_fen(written: Sequence[str], given: Given) -> Position:
    n = len(written)
    queens = []
    for row, rank in enumerate(written, start=1):
        column = 0
        for item in re.findall(r"\d+|.", rank):
            column += number(item) if item.isdecimal() else 1
            if item in "QqHh":
                queens.append(Square(row, column))
            elif not item.isdecimal():
                raise Unreadable(
                    message("The FEN has a piece, {piece}, that is not a queen.", piece=item)
                )
        if column != n:
            raise Unreadable(
                message(
                    "Row {row} of the FEN has a length of {length}, but the number of rows is {n}.",
                    row=row,
                    length=column,
                    n=n,
                )
            )
    check_size(n, given)
    described = message("Read as FEN; the board is {n} × {n}.", n=n)
    return Position(n, tuple(queens), Notation.FEN, described)
