"""As chess players write: squares such as a4 or Ha4, and FEN. The highest rank is row 1."""

import re
from collections.abc import Sequence

from hetmany.homework.positions.model import USUAL_N, Given, Notation, Passage, Position, Unreadable
from hetmany.homework.positions.notations.pairs import AND, off_board, refuse_repeats
from hetmany.homework.positions.recognised import Kind, Writing, check_size, number
from hetmany.text.language import message
from solver.board import Square, attacks

SQUARE = re.compile(r"(?<![^\W\d])(?:[hq♛♕] ?)?([a-z]\d\d?)(?!\d)", re.IGNORECASE | re.ASCII)
_BETWEEN = re.compile(r"[-\s,;./|()\[\]{}\"'>]*")
_FEN = re.compile(
    r"[\s\"']*([\dhqkrbnp/]+)(?: +[wb](?: +[-kq]+(?: +[-a-h\d]+(?: +\d+){0,2})?)?)?[\s\"'.,;]*",
    re.IGNORECASE,
)


def find_squares(passage: Passage) -> Writing | None:
    text = AND.sub(" ", passage.text)
    if not SQUARE.search(text, 0, 200) or not _BETWEEN.fullmatch(SQUARE.sub("", text)):
        return None
    names = SQUARE.findall(text)
    return Writing(Kind.SQUARES, names, is_piece=len(names) == 1)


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
    # Squares in the bottom left corner may be a whole solution for a smaller board.
    size, advice = len(queens), None
    if given.n is None and 4 <= size < n:
        is_in_corner = all(row > n - size and column <= size for row, column in queens)
        if is_in_corner and not any(attacks(queens)):
            advice = message("On a {n} × {n} board this is a solution: add -n {n}.", n=size)
    return Position(n, tuple(sorted(queens)), Notation.CHESS, described, advice=advice)


def find_fen(passage: Passage) -> Writing | None:
    fen = _FEN.fullmatch(passage.text) if "/" in passage.text else None
    ranks = fen[1].rstrip("/").split("/") if fen else []
    if all(rank.isdecimal() for rank in ranks):  # the empty board, or else a list of columns
        is_fen = set(ranks) == {str(len(ranks))}
    else:  # h1/b2 are squares: a rank with one piece and a gap is rarely the only kind in a FEN
        is_fen = not all(re.fullmatch(r"[bhBH]\d+", rank) for rank in ranks)
    return Writing(Kind.FEN, ranks) if is_fen and len(ranks) > 1 else None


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
