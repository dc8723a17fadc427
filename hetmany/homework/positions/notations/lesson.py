"""What the lesson's Example 2 prints. It names each queen three times, and they must agree."""

import re
from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import NamedTuple

from hetmany.homework.positions.model import Given, Notation, Passage, Position, Unreadable
from hetmany.homework.positions.notations import grids, pairs
from hetmany.homework.positions.recognised import Recognised, WrittenAs
from hetmany.text.language import message

# First comes a sentence for each queen, then the title, then a drawn row for each queen.
_SENTENCE = re.compile(r"[#\s]*dla +wiersza +(\d{1,7}) +kolumna +(\d{1,7})[.\s,;]*", re.IGNORECASE)
_TITLE = re.compile(r"[#\s]*-+\[przyk.{1,3}adowa szachownica\]-+[\s,;]*", re.IGNORECASE)
_DRAWN_ROW = re.compile(r"[#\s]*W: *(\d{1,7}) +K: *(\d{1,7}) *->(.*)", re.IGNORECASE)


class _NamedQueen(NamedTuple):
    """A line that gives a queen's row and column, as they are written."""

    line: int
    row: str
    column: str
    drawing: str = ""  # of that row; a sentence has none


def find(passage: Passage) -> Recognised | None:
    """One line of the lesson's output, as a piece."""
    if any(pattern.fullmatch(passage.text) for pattern in (_SENTENCE, _DRAWN_ROW, _TITLE)):
        return Recognised(WrittenAs.LESSON, [passage], is_piece=True)
    return None


def boards(lines: Sequence[Passage]) -> Iterator[list[Passage]]:
    """The lines of each board, where several follow each other. Titles are left out."""
    board: list[Passage] = []
    top_row: dict[re.Pattern[str], str] = {}  # its number, in the sentences and in the drawing
    for line in lines:
        found = _SENTENCE.fullmatch(line.text) or _DRAWN_ROW.fullmatch(line.text)
        if not found:
            continue
        is_at_the_top_again = top_row.get(found.re) == found[1]
        is_sentence_after_drawing = found.re is _SENTENCE and _DRAWN_ROW in top_row
        if is_at_the_top_again or is_sentence_after_drawing:
            yield board
            board = []
            top_row = {}
        top_row.setdefault(found.re, found[1])
        board.append(line)
    if board:
        yield board


def read(lines: Sequence[Passage], given: Given) -> Position:
    """The position that is drawn or, with no drawing, the one that the sentences give."""
    sentences = _named_queens(lines, _SENTENCE)
    rows = _named_queens(lines, _DRAWN_ROW)
    if not rows:
        return pairs.read([(queen.row, queen.column) for queen in sentences], given)
    position = grids.read([Passage(queen.line, queen.drawing) for queen in rows], given)
    _check_agreement([*sentences, *rows], position, counts_from_0=int(rows[0].row) == 0)
    described = message(
        "Read as the output of the lesson's Example 2; the board is {n} × {n}.", n=position.n
    )
    return replace(position, read_as=Notation.LESSON, described=described)


def _named_queens(lines: Sequence[Passage], pattern: re.Pattern[str]) -> list[_NamedQueen]:
    return [
        _NamedQueen(line, *found.groups())
        for line, text in lines
        if (found := pattern.fullmatch(text))
    ]


def _check_agreement(named: list[_NamedQueen], drawn: Position, counts_from_0: bool) -> None:
    """Refuse a queen whose numbers are not those of the only queen drawn in its row."""
    shift = 1 if counts_from_0 else 0
    columns_in = defaultdict(list)
    for square in drawn.queens:
        columns_in[square.row].append(square.column)
    for queen in named:
        row = int(queen.row)
        column = int(queen.column)
        drawn_columns = columns_in.get(row + shift, [0])  # column 0 goes with an empty row
        if drawn_columns != [column + shift]:
            raise Unreadable(
                "The text puts the queen of row {row} in column {column}, "
                "but the drawing shows something else.",
                row=row,
                column=column,
                at=queen.line,
            )
