"""Second thoughts on lines whose meaning depends on the lines around them."""

import re
from collections.abc import Iterator
from itertools import groupby, pairwise

from hetmany.positions.entries import Entry, Kind
from hetmany.positions.notations import chess, columns, marks, pairs


def reconsidered(entries: list[Entry], n: int) -> list[Entry]:
    """The same lines, each of the kind that its neighbours show it to be."""
    entries = list(_with_sparse_rows(entries))
    if any(entry.kind is Kind.ROW for entry in entries):
        entries = _without_rulers(_with_faint_rows(entries))
    return list(_unwrapped(_without_numbering(_with_named_axes(entries), n), n))


def _with_sparse_rows(entries: list[Entry]) -> Iterator[Entry]:
    """A spreadsheet's `;1;;` or `3;;;;` is a number on its own, but a row among rows."""

    def is_sparse(entry: Entry) -> bool:
        if entry.kind not in (Kind.NUMBER, Kind.PAIR, Kind.ROW):
            return False
        return sum(map(entry.text.count, ";,\t|")) > 2 and marks.is_row(entry.text)

    for sparse, group in groupby(entries, is_sparse):
        run = list(group)
        if sparse and (
            any(entry.kind is Kind.ROW for entry in run)
            or all(set(marks.cells(entry.text)) == {"1", marks.BLANK} for entry in run)
        ):
            run = [entry._replace(kind=Kind.ROW) for entry in run]
        yield from run


def _with_faint_rows(entries: list[Entry]) -> list[Entry]:
    """A line of dashes or blank cells is an empty row in a grid whose squares look like that."""
    looks = set()
    for entry in entries:
        if entry.kind is Kind.ROW:
            cells = marks.cells(entry.text)
            looks |= {(mark, len(cells)) for mark in set(cells) & {"-", "_"}}
            if marks.BLANK in cells and not marks.EMPTIES.intersection(cells):
                looks.add((marks.BLANK, 0))

    def is_row(text: str) -> bool:
        cells = marks.cells(text)
        return len(set(cells)) == 1 and (cells[0], len(cells) if cells[0] else 0) in looks

    return [
        entry._replace(kind=Kind.ROW, doubtful=True)
        if entry.kind is Kind.GAP and is_row(entry.text)
        else entry
        for entry in entries
    ]


def _without_rulers(entries: list[Entry]) -> list[Entry]:
    """1 2 3 4 just above or below a grid numbers its columns."""
    solid = [entry for entry in entries if entry.kind is not Kind.GAP]
    is_row = [entry.kind is Kind.ROW for entry in solid]
    rulers = {
        entry.line
        for index, entry in enumerate(solid)
        if [True, True] in (is_row[index + 1 : index + 3], is_row[max(0, index - 2) : index])
        and marks.is_ruler(entry.text)
        and "[" not in entry.text
    }
    return [e._replace(kind=Kind.GAP) if e.line in rulers else e for e in entries]


def _with_named_axes(entries: list[Entry]) -> list[Entry]:
    """Obey "column, row" above pairs, and pair up a line of rows with a line of columns."""
    changed = list(entries)
    solid = [index for index, entry in enumerate(entries) if entry.kind is not Kind.GAP]
    swapping = False
    for before, index in pairwise(solid):
        above, entry = entries[before], entries[index]
        if above.kind is Kind.PROSE:
            swapping = pairs.is_heading(above.text, pairs.COLUMN_WORD, pairs.ROW_WORD)
        if swapping and entry.kind is Kind.PAIR and (found := pairs.items(entry.text)):
            changed[index] = entry._replace(text=f"({found[0][1]}, {found[0][0]})")
        elif (
            above.label
            and entry.label
            and (zipped := _zipped(above, entry) or _zipped(entry, above))
        ):
            changed[before] = Entry(above.line, Kind.WHOLE, zipped)
            changed[index] = entry._replace(kind=Kind.GAP)
    return changed


def _zipped(rows: Entry, of_columns: Entry) -> str | None:
    if not pairs.is_heading(f"{rows.label} {of_columns.label}", pairs.ROW_WORD, pairs.COLUMN_WORD):
        return None
    first, second = columns.items(rows.text), columns.items(of_columns.text)
    if not first or not second or len(first) != len(second):
        return None
    return " ".join(f"({row}, {column})" for row, column in zip(first, second, strict=True))


def _without_numbering(entries: list[Entry], n: int) -> list[Entry]:
    """Lists that start with 1, 2, 3 and are each one number too long have been numbered."""
    wholes = [entry for entry in entries if entry.kind is Kind.WHOLE]
    starts = [re.match(r"[\s\"]*(\d+)\"?[\s,;]", entry.text) for entry in wholes]
    numbers = [start[1] for start in starts if start]
    if len(numbers) < len(wholes) or not marks.is_sequence(numbers):
        return entries
    rests = [columns.items(entry.text) or [] for entry in wholes]
    too_long = sum(len(rest) == n + 1 and str(n + 1) not in rest[1:] for rest in rests)
    if too_long * 2 <= len(wholes) or any(entry.label for entry in wholes):
        return entries
    numbered = {
        entry.line: entry._replace(label=start[1], text=entry.text[start.end() :])
        for entry, start in zip(wholes, starts, strict=True)
        if start
    }
    return [numbered.get(entry.line, entry) for entry in entries]


def _unwrapped(entries: list[Entry], n: int) -> Iterator[Entry]:
    """Lines that are each too short to be a position, and together have n queens, are one."""
    for is_short, group in groupby(entries, lambda entry: 0 < _scrap_size(entry, n) < n):
        run = list(group)
        sizes = [_scrap_size(entry, n) for entry in run] if is_short else []
        if sum(sizes) == n and not any(entry.label for entry in run[1:]):
            yield run[0]._replace(text=" ".join(entry.text for entry in run), doubtful=False)
        else:
            yield from run


def _scrap_size(entry: Entry, n: int) -> int:
    """How many queens a line has, if they are too few for the board that it speaks of."""
    if entry.kind is not Kind.WHOLE or len(entry.text) > 20 * n or "[" in entry.text:
        return 0
    if squares := chess.squares(entry.text):
        return len(squares)
    found = pairs.items(entry.text) or columns.items(entry.text) or []
    largest = max(map(int, re.findall(r"\d{1,7}", entry.text)), default=0)
    return len(found) if 1 < len(found) < largest <= n else 0
