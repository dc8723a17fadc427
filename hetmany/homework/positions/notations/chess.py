"""As chess players write: squares such as a4 or Ha4, and FEN. The highest rank is row 1."""

import re
from collections.abc import Sequence

from hetmany.homework.positions.model import (
    SMALLEST_N,
    USUAL_N,
    Given,
    Notation,
    Passage,
    Position,
    Unreadable,
)
from hetmany.homework.positions.notations.pairs import AND, off_board, refuse_repeats
from hetmany.homework.positions.recognised import Recognised, WrittenAs, check_size, number
from hetmany.homework.positions.text import LINE_START
from hetmany.text.language import Message, message
from solver.board import Square, attacks

SQUARE = re.compile(r"(?<![^\W\d])(?:[hq♛♕] ?)?([a-z]\d\d?)(?!\d)", re.IGNORECASE | re.ASCII)
_BETWEEN_SQUARES = re.compile(r"[-\s,;./|()\[\]{}\"'>]*")
_FEN = re.compile(
    r"[\s\"']*([\dhqkrbnp/]+)"  # the ranks
    r"(?: +[wb](?: +[-kq]+(?: +[-a-h\d]+(?: +\d+){0,2})?)?)?"  # w - - 0 1, or the start of it
    r"[\s\"'.,;]*",
    re.IGNORECASE,
)


def find_squares(passage: Passage) -> Recognised | None:
    """The squares' names, if the text has nothing else. One square is a piece."""
    text = AND.sub(" ", passage.text)
    if not SQUARE.search(text, 0, LINE_START):
        return None
    if not _BETWEEN_SQUARES.fullmatch(SQUARE.sub("", text)):
        return None
    names = SQUARE.findall(text)
    return Recognised(WrittenAs.SQUARES, names, is_piece=len(names) == 1)


def read_squares(names: Sequence[str], given: Given) -> Position:
    """The position with a queen on each named square, on a chessboard unless N is given."""
    n = given.n or USUAL_N
    queens = [_square(name, n) for name in names]
    refuse_repeats([f"{name[0].lower()}{int(name[1:])}" for name in names])
    described = message(
        "Read as chess squares, with a{n} in the top left corner; the board is {n} × {n}.", n=n
    )
    advice = _advice_on_smaller_board(queens, n) if given.n is None else None
    return Position(n, tuple(sorted(queens)), Notation.CHESS, described, advice=advice)


def _square(name: str, n: int) -> Square:
    row = n + 1 - int(name[1:])
    column = ord(name[0].lower()) - ord("a") + 1
    if not (1 <= row <= n and column <= n):
        raise off_board(name, n)
    return Square(row, column)


def _advice_on_smaller_board(queens: list[Square], n: int) -> Message | None:
    """A hint, if the queens are a whole solution in the corner that starts at a1."""
    size = len(queens)
    if not SMALLEST_N <= size < n:
        return None
    is_in_corner = all(row > n - size and column <= size for row, column in queens)
    if is_in_corner and not any(attacks(queens)):
        return message("On a {n} × {n} board this is a solution: add -n {n}.", n=size)
    return None


def find_fen(passage: Passage) -> Recognised | None:
    """The ranks of a FEN, from the top."""
    if "/" not in passage.text:
        return None
    fen = _FEN.fullmatch(passage.text)
    if not fen:
        return None
    ranks = fen[1].rstrip("/").split("/")
    return Recognised(WrittenAs.FEN, ranks) if len(ranks) > 1 and _are_ranks(ranks) else None


def _are_ranks(parts: list[str]) -> bool:
    """Whether the parts are a FEN's: 2/4/1/3 is a list of columns, and h1/b2 are squares."""
    if all(part.isdecimal() for part in parts):
        return set(parts) == {str(len(parts))}  # the empty board
    return not all(re.fullmatch(r"[bhBH]\d+", part) for part in parts)


def read_fen(ranks: Sequence[str], given: Given) -> Position:
    """The position in a FEN, where a number stands for that many empty squares."""
    n = len(ranks)
    queens = []
    for row, rank in enumerate(ranks, start=1):
        column = 0
        for item in re.findall(r"\d+|.", rank):
            if item.isdecimal():
                column += number(item)
            elif item in "QqHh":
                column += 1
                queens.append(Square(row, column))
            else:
                raise Unreadable("The FEN has a piece, {piece}, that is not a queen.", piece=item)
        if column != n:
            raise Unreadable(
                "Row {row} of the FEN has a length of {length}, but the number of rows is {n}.",
                row=row,
                length=column,
                n=n,
            )
    check_size(n, given)
    described = message("Read as FEN; the board is {n} × {n}.", n=n)
    return Position(n, tuple(queens), Notation.FEN, described)
