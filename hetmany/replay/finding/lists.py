"""Read a flat list, or a set, whose contents were recorded whole: appended to, or copied."""

from collections.abc import Iterator, Sequence
from itertools import pairwise
from typing import Any

from hetmany.replay.finding.reading import Cells, Reading, Sighting, Style, in_order
from hetmany.replay.record import Change

SAMPLE = 2000  # changes that are enough to tell a program's style

Snapshot = tuple[int, int, tuple[Any, ...]]  # clock, line, contents


def snapshots(changes: Sequence[Change]) -> Iterator[Snapshot]:
    """The list's contents after each change."""
    contents: tuple[Any, ...] = ()
    for clock, line, _how, key, value in changes:
        if key is None:
            contents = tuple(value)
        elif type(key) is int and key >= -len(contents):
            items = [*contents, *[None] * min(key + 1 - len(contents), 200)]
            items[min(key, len(items) - 1)] = value
            contents = tuple(items)
        yield clock, line, contents


def read_snapshots(seen: list[Snapshot], sizes: frozenset[int]) -> Reading:
    """A list that holds just the queens that stand, with or without blanks."""
    sample = [contents for _, _, contents in seen[:SAMPLE]]
    if _grows(sample):
        return Reading(Style.COLUMNS, list(_growing(seen, sizes)))
    columns = {value for contents in sample for value in contents if is_column(value)}
    if sample[0].count(0) >= len(sample[0]) - 1 and _zero_is_blank(sample, columns, sizes):
        columns.discard(0)
    if all(columns.issuperset(contents[1:]) for contents in sample):
        return whole_positions(seen, sizes)
    return Reading(Style.COLUMNS, list(_with_blanks(seen, min(columns, default=0))))


def is_column(value: Any, lowest: int = 0) -> bool:
    return type(value) is int and value >= lowest


def _grows(lists: list[tuple[Any, ...]]) -> bool:
    """A list of fixed length changes it only for another N, and has room for all its columns."""
    jumps = sum(len(one) != len(other) for one, other in pairwise(lists))
    overfull = any(is_column(value, len(items) + 1) for items in lists for value in items)
    return jumps > 0 and (overfull or jumps * 4 >= len(lists))


def whole_positions(seen: list[Snapshot], sizes: frozenset[int]) -> Reading:
    """A list that always holds a full position."""
    start = int(_has_filler([contents for _, _, contents in seen], sizes))
    full = [
        (clock, line, contents[start:])
        for clock, line, contents in seen
        if {int} == set(map(type, contents[start:])) and min(contents[start:]) >= 0
    ]
    n = max((len(contents) for _, _, contents in full), default=0)
    if n > 3 and max(max(contents) for _, _, contents in full) == n * n - 1:  # numbered squares
        numbered = [(c, line, tuple(divmod(i, n) for i in squares), n) for c, line, squares in full]
        return Reading(Style.WHOLE, numbered)
    sightings = [(c, line, tuple(enumerate(columns)), len(columns)) for c, line, columns in full]
    return Reading(Style.WHOLE, sightings)


def read_taken(seen: Iterator[tuple[int, int, Any]]) -> Reading:
    """A set of taken columns: the order in which they were taken gives the rows."""
    sightings: list[Sighting] = []
    columns: list[int] = []
    for clock, line, taken in seen:
        kept = [column for column in columns if column in taken]
        columns = kept + [column for column in taken if column not in kept and type(column) is int]
        sightings.append((clock, line, tuple(enumerate(columns)), 0))
    return Reading(Style.TAKEN, sightings)


def _has_filler(lists: list[tuple[Any, ...]], sizes: frozenset[int]) -> bool:
    """Is item 0 there only so that rows count from 1?"""
    if len({contents[:1] for contents in lists}) > 1 or not lists[0]:
        return False
    longest = max(map(len, lists))
    return not is_column(lists[0][0]) or (lists[0][0] == 0 and longest not in sizes)


def _zero_is_blank(lists: list[tuple[Any, ...]], columns: set[int], sizes: frozenset[int]) -> bool:
    return max(columns, default=0) >= len(lists[0]) - _has_filler(lists, sizes)


def _with_blanks(seen: list[Snapshot], lowest: int) -> Iterator[Sighting]:
    cells: Cells = ()
    for clock, line, contents in seen:
        cells = in_order(
            cells, [cell for cell in enumerate(contents) if is_column(cell[1], lowest)]
        )
        yield clock, line, cells, len(contents)


def _growing(seen: list[Snapshot], sizes: frozenset[int]) -> Iterator[Sighting]:
    lists = [contents for _, _, contents in seen]
    longest = max(map(len, lists))
    at_front = sum(new[1:] == old != new[:-1] for old, new in pairwise(lists))
    at_back = sum(new[:-1] == old != new[1:] for old, new in pairwise(lists))
    start = int(_has_filler(lists, sizes))
    for clock, line, contents in seen:
        if at_front > at_back:  # [k] + rest fills the board from the bottom
            cells = tuple(zip(range(longest - 1, -1, -1), reversed(contents), strict=False))
        else:
            cells = tuple(enumerate(contents))[start:]
        if not {int}.issuperset(map(type, contents[start:])):
            cells = tuple(cell for cell in cells if type(cell[1]) is int)
        yield clock, line, cells, 0
