"""Numbers under or beside the words "row" and "column" become (row, column) pairs."""

import re
from collections.abc import Iterable, Iterator
from itertools import pairwise

from hetmany.homework.positions.model import Passage
from hetmany.homework.positions.notations.pairs import COLUMN_WORD, ROW_WORD

_HAS_COLUMN_WORD = re.compile(rf"\b{COLUMN_WORD}\b", re.IGNORECASE)


def with_named_axes(text: str, lines: Iterable[Passage]) -> Iterable[Passage]:
    """`text` is all of the `lines`: most have no such words, and one look shows it."""
    return (
        _under_headings(_beside_headings(list(lines))) if _HAS_COLUMN_WORD.search(text) else lines
    )


def _cells(text: str) -> list[str]:
    pattern = "[;,\t|]" if re.search(r"\w\W*[;,\t|]\W*\w", text[:500]) else r"\W+"
    return [re.sub(r"^\W+|\W+$", "", cell) for cell in re.split(pattern, text[:500].strip(" ("))]


def _axes(headings: list[str]) -> tuple[int, int] | None:
    """Which heading is the row's, and which the column's."""
    rows, columns = (
        [index for index, cell in enumerate(headings) if re.fullmatch(word, cell.lower())]
        for word in (ROW_WORD, COLUMN_WORD)
    )
    return (rows[0], columns[0]) if len(rows) == len(columns) == 1 else None


def _under_headings(lines: list[Passage]) -> Iterator[Passage]:
    headings: list[str] = []
    axes = None
    for line, text in lines:
        cells = _cells(text)
        if not re.search(r"\d", text) and any(cells):
            headings, axes = cells, _axes(cells)
        elif axes and max(axes) < len(cells) and not any(cells[len(headings) :]):
            row, column = (cells[index] for index in axes)
            text = f"({row}, {column})" if (row + column).isdecimal() else text
        yield Passage(line, text)


def _beside_headings(lines: list[Passage]) -> list[Passage]:
    filled = [
        (index, re.findall(r"\w+", text[:5000]))
        for index, (_, text) in enumerate(lines)
        if text.strip()
    ]
    for (index, upper), (next_index, lower) in pairwise(filled):
        if len(upper) == len(lower) > 2 and "".join(upper[1:] + lower[1:]).isdecimal():
            axes = _axes([upper[0], lower[0]])
            squares = (
                [f"({pair[axes[0]]}, {pair[axes[1]]})" for pair in zip(upper, lower, strict=True)]
                if axes
                else []
            )
            if squares:
                lines[index] = Passage(lines[index].line, " ".join(squares[1:]))
                lines[next_index] = Passage(lines[next_index].line, "")
    return lines
