"""The ways to write a position. Each either recognises a text or passes it on to the next."""

import re
from collections.abc import Callable, Sequence
from typing import Any

from hetmany.homework.positions.model import MAX_LINES, Given, Passage, Position, Unreadable
from hetmany.homework.positions.notations import chess, columns, grids, lesson, marks, pairs
from hetmany.homework.positions.recognised import Kind, Writing
from hetmany.homework.positions.text import bracketed_parts
from hetmany.text.language import grouped
from hetmany.text.writing import excerpt


def recognise(passage: Passage) -> Writing | None:
    """A position, a piece of one, or several, with no words around them."""
    return next(filter(None, (find(passage) for find in _IN_ORDER)), None)


def read(writing: Writing, given: Given) -> Position | Unreadable:
    """Put what was recognised on a board, or say why it won't go there."""
    if writing.kind not in _READERS:
        first = writing.items[0]
        return unknown(first.text if writing.kind is Kind.SEVERAL else first)
    try:
        return _READERS[writing.kind](writing.items, given)
    except Unreadable as failure:
        return failure


def unknown(text: str) -> Unreadable:
    if not text.strip():
        return Unreadable("There is no position here.")
    if text.count("[") > MAX_LINES:
        return Unreadable("A list can hold {most} positions at most.", most=grouped(MAX_LINES))
    return Unreadable(
        '"{text}" is not a position in any known notation. Try a list such as [2, 4, 1, 3].',
        text=excerpt(text),
    )


def _find_several(passage: Passage) -> Writing | None:
    """[[2, 4, 1, 3], [3, 1, 4, 2]], or 2413, 3142."""
    line, text = passage
    parts = bracketed_parts(passage)
    scraps = sum(
        len(text) < 4 or len(re.findall(r"\d+", text[:100])) in (1, 2) for _, text in parts
    )
    if scraps * 2 < len(parts) and recognise(parts[0]):
        return Writing(Kind.SEVERAL, parts)
    numbers = re.findall(r"\d+", text) if re.fullmatch(r"[\d\s,;\"'\[\]]{9,2000}", text) else []
    if len(numbers) > 1 and min(map(len, numbers)) >= 4:
        return Writing(Kind.SEVERAL, [Passage(line, number) for number in numbers])
    return None


def _find_row(passage: Passage) -> Writing | None:
    """A row of a grid. But a lone 1 or 10 is a queen's column, and [1] a whole list."""
    if re.fullmatch(r"\W*\d\d?(?:\.0*)?\W*", passage.text) and (found := columns.find(passage)):
        return found
    return Writing(Kind.GRID, [passage], is_piece=True) if marks.is_row(passage.text) else None


_IN_ORDER = (
    columns.find_plain,
    lesson.find,
    chess.find_fen,
    pairs.find,
    grids.find_in_one_piece,
    _find_several,
    _find_row,
    columns.find,
    chess.find_squares,
)


_READERS: dict[Kind, Callable[[Sequence[Any], Given], Position]] = {
    Kind.LIST: columns.read,
    Kind.PAIRS: pairs.read,
    Kind.SQUARES: chess.read_squares,
    Kind.FEN: chess.read_fen,
    Kind.GRID: grids.read,
    Kind.LESSON: lesson.read,
}
