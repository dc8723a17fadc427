"""Numbers under or beside the headings "row" and "column", rewritten as (row, column) pairs."""

import re
from collections.abc import Iterable, Iterator
from itertools import pairwise

from hetmany.homework.positions.model import Passage
from hetmany.homework.positions.notations.pairs import COLUMN_WORD, ROW_WORD
from hetmany.homework.positions.snippets import GAP

_HAS_COLUMN_WORD = re.compile(rf"\b{COLUMN_WORD}\b", re.IGNORECASE)
# Characters of a line that are looked at: a few cells under headings, but a whole board beside one.
_LONGEST_UNDER = 500
_LONGEST_BESIDE = 5_000


def with_pairs_written_out(lines: Iterable[Passage], text: str) -> Iterable[Passage]:
    """The lines of the text, with "(1, 2)" for the numbers that such headings explain."""
    if not _HAS_COLUMN_WORD.search(text):
        return lines
    return _under_headings(_beside_headings(list(lines)))


def _row_and_column(headings: list[str]) -> tuple[int, int] | None:
    """The places of the row's heading and the column's, if there is exactly one of each."""
    rows = _places_of(ROW_WORD, headings)
    columns = _places_of(COLUMN_WORD, headings)
    return (rows[0], columns[0]) if len(rows) == 1 and len(columns) == 1 else None


def _places_of(word: str, headings: list[str]) -> list[int]:
    return [place for place, heading in enumerate(headings) if re.fullmatch(word, heading.lower())]


def _under_headings(lines: list[Passage]) -> Iterator[Passage]:
    """The lines, with a pair for each line of numbers under "row; column"."""
    headings: list[str] = []
    places = None
    for line, text in lines:
        cells = _cells(text)
        if any(cells) and not re.search(r"\d", text):
            headings = cells
            places = _row_and_column(headings)
        elif places and max(places) < len(cells) and not any(cells[len(headings) :]):
            row = cells[places[0]]
            column = cells[places[1]]
            if (row + column).isdecimal():
                text = f"({row}, {column})"
        yield Passage(line, text)


def _cells(text: str) -> list[str]:
    """What stands between the line's delimiters or, if it has none, its words."""
    text = text[:_LONGEST_UNDER]
    has_delimiters = re.search(r"\w\W*[;,\t|]\W*\w", text)
    cells = re.split("[;,\t|]" if has_delimiters else r"\W+", text.strip(" ("))
    return [re.sub(r"^\W+|\W+$", "", cell) for cell in cells]


def _beside_headings(lines: list[Passage]) -> list[Passage]:
    """The lines, with one line of pairs for "row 1 2 3 4" above "column 2 4 1 3"."""
    rewritten = list(lines)
    words_on = {
        index: re.findall(r"\w+", text[:_LONGEST_BESIDE])
        for index, (_line, text) in enumerate(lines)
        if not GAP.fullmatch(text)
    }
    for upper, lower in pairwise(words_on):
        if pairs := _pairs_in(words_on[upper], words_on[lower]):
            rewritten[upper] = Passage(lines[upper].line, pairs)
            rewritten[lower] = Passage(lines[lower].line, "")
    return rewritten


def _pairs_in(upper: list[str], lower: list[str]) -> str:
    """The pairs in two lines that each have a heading and several numbers, or else ""."""
    numbers = (upper[1:], lower[1:])
    if len(upper) != len(lower) or len(numbers[0]) < 2:
        return ""
    if not "".join(numbers[0] + numbers[1]).isdecimal():
        return ""
    places = _row_and_column([upper[0], lower[0]])
    if not places:
        return ""
    rows = numbers[places[0]]
    columns = numbers[places[1]]
    return " ".join(f"({row}, {column})" for row, column in zip(rows, columns, strict=True))
