"""The ways to write a position. Each either recognises a text or passes it on to the next."""

import re
from collections.abc import Callable, Sequence
from typing import Any

from hetmany.homework.positions.model import MAX_LINES, Given, Passage, Position, Unreadable
from hetmany.homework.positions.notations import chess, columns, grids, lesson, pairs
from hetmany.homework.positions.recognised import Kind, Writing
from hetmany.homework.positions.text import bracketed_parts
from hetmany.text.language import grouped
from hetmany.text.writing import excerpt


def recognise(passage: Passage) -> Writing | None:
    """A position, a piece of one, or several, with no words around them."""
    return next(filter(None, (find(passage) for find in _IN_ORDER)), None)


def read(writing: Writing, given: Given) -> Position:
    """Put what was recognised on a board. Raises Unreadable."""
    if writing.kind not in _READERS:
        first = writing.items[0]
        raise unknown(first.text if writing.kind is Kind.SEVERAL else first)
    return _READERS[writing.kind](writing.items, given)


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


def _find_one_number(passage: Passage) -> Writing | None:
    """A lone 1 or 10 is a queen's column rather than a row of a grid, and [1] a whole list."""
    is_short = re.fullmatch(r"\W*\d\d?(?:\.0*)?\W*", passage.text)
    return columns.find(passage) if is_short else None


_IN_ORDER = (
    columns.find_plain,
    lesson.find,
    chess.find_fen,
    pairs.find,
    grids.find_in_one_piece,
    _find_several,
    _find_one_number,
    grids.find_row,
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
