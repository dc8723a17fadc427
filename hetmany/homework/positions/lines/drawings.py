"""Which lines are the rows of drawn boards, and where one board ends and the next starts."""

import re
from collections.abc import Iterator
from itertools import groupby
from math import isqrt

from hetmany.homework.positions.lines.entries import Entry
from hetmany.homework.positions.notations import columns, grids, marks
from hetmany.homework.positions.recognised import Kind, Writing


def with_drawings(entries: list[Entry]) -> list[Entry]:
    """Some lines are rows only in a drawing: `;1;;`, `- - - -`. There, 1 2 3 4 is a ruler."""
    entries = list(_with_sparse_rows(entries))
    rows = [marks.cells(entry.text) for entry in entries if entry.is_piece(Kind.GRID)]
    if not rows:
        return entries
    faint = {(mark, len(row)) for row in rows for mark in {"-", "_"}.intersection(row)}
    if any(marks.BLANK in row and marks.EMPTIES.isdisjoint(row) for row in rows):
        faint.add((marks.BLANK, 0))

    def is_faint_row(entry: Entry) -> bool:
        cells = marks.cells(entry.text) if faint and entry.is_gap else []
        return len(set(cells)) == 1 and (cells[0], len(cells) if cells[0] else 0) in faint

    return _without_rulers([_as_row(e, True) if is_faint_row(e) else e for e in entries])


def _as_row(entry: Entry, is_doubtful: bool) -> Entry:
    writing = Writing(Kind.GRID, [entry.passage], is_piece=True)
    return entry._replace(writing=writing, is_doubtful=is_doubtful)


def _with_sparse_rows(entries: list[Entry]) -> Iterator[Entry]:
    def is_sparse(entry: Entry) -> bool:
        text = entry.text
        return entry.is_piece() and sum(map(text.count, ";,\t|")) > 2 and marks.is_row(text)

    for sparse, group in groupby(entries, is_sparse):
        run = list(group)
        is_drawing = sparse and (
            any(entry.is_piece(Kind.GRID) for entry in run)
            or all(set(marks.cells(entry.text)) == {"1", marks.BLANK} for entry in run)
        )
        yield from (_as_row(entry, entry.is_doubtful) for entry in run) if is_drawing else run


def _without_rulers(entries: list[Entry]) -> list[Entry]:
    solid = [entry for entry in entries if not entry.is_gap]
    is_row = [entry.is_piece(Kind.GRID) for entry in solid]
    rulers = {
        entry.line
        for index, entry in enumerate(solid)
        if [True, True] in (is_row[index + 1 : index + 3], is_row[max(0, index - 2) : index])
        and "[" not in entry.text
        and marks.is_ruler(entry.text)
    }
    return [Entry(e.line, e.line, "") if e.line in rulers else e for e in entries]


def widths(rows: list[Entry]) -> set[int]:
    return set(map(len, grids.squares_of_rows([row.passage for row in rows])))


def side_by_side(rows: list[Entry]) -> list[list[Entry]]:
    """The boards that wide spaces part, if each of them is square."""
    parts = [re.split(r" {2,}|\t", row.text.strip()) for row in rows]
    parts = parts if len(parts[0]) > 1 else [row.text.split() for row in rows]
    if len(rows) < 4 or len(set(map(len, parts))) > 1 or len(parts[0]) < 2:
        return []
    boards = [
        [_as_row(row._replace(text=text), False) for row, text in zip(rows, texts, strict=True)]
        for texts in zip(*parts, strict=True)
    ]
    return boards if all(widths(board) == {len(rows)} for board in boards) else []


def stacked(rows: list[Entry]) -> Iterator[list[Entry]]:
    """One board; or several with nothing between them; or lists that only look like rows."""
    found = widths(rows)
    width = max(found, default=0)
    lists = [as_list(row) for row in rows] if len(rows) == 1 or len(rows) * 2 < width else [None]
    if all(lists):
        yield from ([each] for each in lists if each)
    elif len(found) == 1 and width > 3 and len(rows) % width == 0:
        yield from (rows[start : start + width] for start in range(0, len(rows), width))
    else:
        yield rows


def as_list(row: Entry) -> Entry | None:
    """But sixty-four 0s and 1s are a board's squares, not queens in the first of 64 columns."""
    items = columns.items(row.text) or []
    digits = "".join(items)
    is_square = isqrt(len(digits)) ** 2 == len(digits) >= 16
    is_flat = is_square and set(digits) == {"0", "1"} and digits.count("1") > 1
    if not any(map(str.isdecimal, items)):
        return None
    writing = Writing(Kind.GRID, [row.passage]) if is_flat else Writing(Kind.LIST, items)
    return row._replace(writing=writing, is_doubtful=False)
