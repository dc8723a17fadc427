"""The ways to write a position, a file for each.

Each has two steps. `find` says whether a text is written that way, and splits it into items.
`read` puts the items on a board, or raises Unreadable.
"""

import re
from collections.abc import Callable, Sequence
from typing import Any

from hetmany.homework.positions.model import (
    MAX_LINES,
    SMALLEST_N,
    Given,
    Passage,
    Position,
    Unreadable,
)
from hetmany.homework.positions.notations import chess, columns, grids, lesson, marks, pairs
from hetmany.homework.positions.recognised import Recognised, WrittenAs
from hetmany.homework.positions.text import bracketed_parts
from hetmany.text.language import grouped
from hetmany.text.writing import excerpt

_LONGEST_PAIR = 100  # characters, with its brackets and any spaces
_ONLY_NUMBERS = r"[\d\s,;\"'\[\]]{9,2000}"  # from "2413 3142" to a page of them
_ONE_SMALL_NUMBER = r"\W*\d\d?(?:\.0*)?\W*"


def recognise(passage: Passage) -> Recognised | None:
    """The position, the piece of one, or the several that a text is, with no words around."""
    for find in _FINDERS:
        if found := find(passage):
            return found
    return None


def read(recognised: Recognised, given: Given) -> Position | Unreadable:
    """The position for what was recognised, or why it won't go on a board."""
    if recognised.written_as is WrittenAs.ATTEMPT:
        return unknown(recognised.items[0])
    if recognised.written_as is WrittenAs.SEVERAL:
        return unknown(recognised.items[0].text)
    try:
        return _READERS[recognised.written_as](recognised.items, given)
    except Unreadable as failure:
        return failure


def unknown(text: str) -> Unreadable:
    """The refusal of a text that no notation has recognised."""
    if not text.strip():
        return Unreadable("There is no position here.")
    if text.count("[") > MAX_LINES:
        return Unreadable("A list can hold {most} positions at most.", most=grouped(MAX_LINES))
    return Unreadable(
        '"{text}" is not a position in any known notation. Try a list such as [2, 4, 1, 3].',
        text=excerpt(text),
    )


def _find_several_in_brackets(passage: Passage) -> Recognised | None:
    """The positions in [[2, 4, 1, 3], [3, 1, 4, 2]]."""
    parts = bracketed_parts(passage)
    too_short = sum(_is_too_short(part.text) for part in parts)
    if too_short < len(parts) / 2 and recognise(parts[0]):
        return Recognised(WrittenAs.SEVERAL, parts)
    return None


def _is_too_short(part: str) -> bool:
    """Whether the brackets hold less than a position: one mark, one number or one pair."""
    return len(part) <= len("[H]") or len(re.findall(r"\d+", part[:_LONGEST_PAIR])) in (1, 2)


def _find_several_numbers(passage: Passage) -> Recognised | None:
    """The positions in 2413, 3142."""
    if not re.fullmatch(_ONLY_NUMBERS, passage.text):
        return None
    numbers = re.findall(r"\d+", passage.text)
    if len(numbers) > 1 and min(map(len, numbers)) >= SMALLEST_N:
        return Recognised(WrittenAs.SEVERAL, [Passage(passage.line, each) for each in numbers])
    return None


def _find_grid_row(passage: Passage) -> Recognised | None:
    """One row of a grid. But a lone 1 or 10 is a queen's column, and [1] a whole list."""
    if re.fullmatch(_ONE_SMALL_NUMBER, passage.text) and (found := columns.find(passage)):
        return found
    if marks.is_row(passage.text):
        return Recognised(WrittenAs.GRID, [passage], is_piece=True)
    return None


# The first that fits wins. A list comes late, since most other notations are also numbers in a row.
_FINDERS = (
    columns.find_tidy,
    lesson.find,
    chess.find_fen,
    pairs.find,
    grids.find,
    _find_several_in_brackets,
    _find_several_numbers,
    _find_grid_row,
    columns.find,
    chess.find_squares,
)
_READERS: dict[WrittenAs, Callable[[Sequence[Any], Given], Position]] = {
    WrittenAs.LIST: columns.read,
    WrittenAs.PAIRS: pairs.read,
    WrittenAs.SQUARES: chess.read_squares,
    WrittenAs.FEN: chess.read_fen,
    WrittenAs.GRID: grids.read,
    WrittenAs.LESSON: lesson.read,
}
