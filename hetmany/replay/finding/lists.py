"""Read a flat list, or a set, whose contents were recorded whole: appended to, or copied."""

from collections.abc import Iterator, Sequence
from itertools import pairwise
from typing import Any

from hetmany.replay.finding.reading import Cells, Reading, Sighting, Style, in_order
from hetmany.replay.record import Change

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
    lengths = [len(contents) for _, _, contents in seen]
    if sum(one != other for one, other in pairwise(lengths)) * 4 >= len(seen):
        return Reading(Style.COLUMNS, list(_growing(seen, sizes)))
    values = {value for _, _, contents in seen for value in contents}
    numbers = {value for value in values if type(value) is int and value >= 0}
    if max(numbers, default=0) >= max(lengths) - 1 and _zero_is_blank(seen, numbers):
        numbers.discard(0)
    if all(numbers.issuperset(contents[1:]) for _, _, contents in seen[-50:]) and (
        len(seen) < 50 or all(numbers.issuperset(contents[1:]) for _, _, contents in seen[1:50])
    ):
        return whole_positions(seen)
    return Reading(Style.COLUMNS, list(_with_blanks(seen, numbers)))


def whole_positions(seen: list[Snapshot]) -> Reading:
    """A list that always holds a full position."""
    start = int(_has_filler(seen))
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


def _has_filler(seen: list[Snapshot]) -> bool:
    firsts = {contents[:1] for _, _, contents in seen}
    if len(firsts) != 1 or firsts == {()}:
        return False
    first = firsts.pop()[0]
    if type(first) is not int or first < 0:
        return True
    highest = max(v for _, _, contents in seen for v in contents if type(v) is int)
    rest = (contents[1:] for _, _, contents in seen)
    # [0, 1, ..., 7] may be a first queen that hasn't moved yet, so 8 columns must be 1 to 8.
    return (
        first == 0
        and highest == len(seen[-1][2]) - 1
        and any(0 not in columns and len(set(columns)) < len(columns) for columns in rest)
    )


def _zero_is_blank(seen: list[Snapshot], numbers: set[int]) -> bool:
    first = seen[0][2]
    return first.count(0) >= len(first) - 1 and max(numbers) >= len(first) - _has_zero_filler(seen)


def _has_zero_filler(seen: list[Snapshot]) -> bool:
    return all(contents[:1] == (0,) for _, _, contents in seen) and any(
        contents[1:2] == (1,) and contents[2:3] > (1,) for _, _, contents in seen
    )


def _with_blanks(seen: list[Snapshot], columns: set[int]) -> Iterator[Sighting]:
    cells: Cells = ()
    for clock, line, contents in seen:
        cells = in_order(cells, [cell for cell in enumerate(contents) if cell[1] in columns])
        yield clock, line, cells, len(contents)


def _growing(seen: list[Snapshot], sizes: frozenset[int]) -> Iterator[Sighting]:
    lists = [contents for _, _, contents in seen]
    longest = max(map(len, lists))
    at_front = sum(new[1:] == old != new[:-1] for old, new in pairwise(lists))
    at_back = sum(new[:-1] == old != new[1:] for old, new in pairwise(lists))
    start = int(_grows_from_filler(lists, longest in sizes))
    for clock, line, contents in seen:
        if at_front > at_back:  # [k] + rest fills the board from the bottom
            cells = tuple(zip(range(longest - 1, -1, -1), reversed(contents), strict=False))
        else:
            cells = tuple(enumerate(contents))[start:]
        if not {int}.issuperset(map(type, contents[start:])):
            cells = tuple(cell for cell in cells if type(cell[1]) is int)
        yield clock, line, cells, 0


def _grows_from_filler(lists: list[tuple[Any, ...]], size_fits: bool) -> bool:
    """Does it start as [0], only so that rows count from 1?"""
    if len({contents[:1] for contents in lists}) > 1 or not lists[0]:
        return False
    first = lists[0][0]
    return type(first) is not int or first < 0 or (first == 0 and not size_fits)
