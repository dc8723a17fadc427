"""The columns that the user has asked for, with --column or --name."""

import re

from hetmany.homework.positions.model import Unreadable
from hetmany.homework.positions.table.parts import Table, letter, span_of
from hetmany.text.writing import excerpt

_SHORTEST_PART = 3  # characters of a heading; one or two are a column's letters
_MOST_COLUMNS_LISTED = 40


def asked_for(table: Table, wanted: str) -> range:
    """The column with this heading, letter or part of a heading; or a span such as C-J."""
    name = _simplified(wanted)
    headings = list(map(_simplified, table.header.cells))
    found = [column for column, heading in enumerate(headings) if heading == name]
    if not found:
        if span := _by_letters(table, wanted):
            return span
        if len(name) >= _SHORTEST_PART:
            found = [column for column, heading in enumerate(headings) if name in heading]
    if len(found) != 1:
        raise _not_one_column(table, wanted, found)
    return span_of(found[0])


def _simplified(heading: str) -> str:
    return " ".join(heading.casefold().split())


def _by_letters(table: Table, wanted: str) -> range | None:
    """The span for F, C-J or J-C, if the table has such columns."""
    letters = [letter(column) for column in range(table.width)]
    ends = re.split("[-:]", wanted.strip().upper())
    if len(ends) > 2 or not set(ends) <= set(letters):
        return None
    first = letters.index(ends[0])
    last = letters.index(ends[-1])
    return range(first, last + 1) if first <= last else range(first, last - 1, -1)


def _not_one_column(table: Table, wanted: str, fitting: list[int]) -> Unreadable:
    """The refusal, which lists the columns that fit or, if none does, those that there are."""
    listed = fitting or range(min(table.width, _MOST_COLUMNS_LISTED))
    return Unreadable(
        '"{name}" does not name exactly one of the columns: {columns}.',
        name=excerpt(wanted),
        columns=table.describe([span_of(column) for column in listed]),
    )
