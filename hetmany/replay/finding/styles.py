"""From the shape of a variable's values, the ways in which it might be a board."""

import re
from collections.abc import Callable, Iterator, Sequence
from itertools import pairwise
from math import isqrt
from typing import Any

from hetmany.replay.finding.lists import read_snapshots, read_taken, snapshots
from hetmany.replay.finding.matrices import as_matrix, read_matrix
from hetmany.replay.finding.reading import Cell, Cells, Reading, Sighting, Style, in_order
from hetmany.replay.finding.writes import goes_by_columns, read_by_columns, read_writes
from hetmany.replay.record import ALTERED, Change

Reader = Callable[[Sequence[Change]], Reading]


def readers(sample: Sequence[Change], sizes: frozenset[int]) -> Iterator[Reader]:
    """The readers worth trying on a variable whose history begins with `sample`."""
    wholes = [value for _, _, _, key, value in sample if key is None]
    written = [value for _, _, _, key, value in sample if key is not None]
    items = {item for whole in wholes for item in whole} | set(written)
    rows = [item for item in items if type(item) is tuple or (type(item) is str and len(item) > 1)]
    is_square = bool(wholes) and all(len(whole) == 2 for whole in wholes) and 2 in sizes
    if rows and all(map(_square, rows)) and not is_square:
        yield _read_squares
    elif rows and max(map(len, wholes), default=0) <= max(map(len, rows)) + 1:
        yield from read_matrix(sample)
    if any(type(row) is tuple for row in rows):
        return
    if any(type(whole) is frozenset for whole in wholes):
        yield lambda changes: read_taken(snapshots(changes))
        return
    if any(type(item) is int for item in items) and not any(type(item) is bool for item in items):
        if written and not _shrinks(sample):
            yield lambda changes: read_writes(
                [c for c in changes if type(c[3]) is not tuple], sizes
            )
            if goes_by_columns(sample):
                yield read_by_columns
        else:
            yield lambda changes: read_snapshots(list(snapshots(changes)), sizes)
    if written and wholes and len(items) <= 3:
        yield _read_flags
        n = isqrt(len(wholes[0]))
        if n * n == len(wholes[0]) and n in sizes and n > 3:
            for reader in read_matrix(as_matrix(sample, n)):
                yield _flat(reader, n)


def _flat(reader: Reader, n: int) -> Reader:
    return lambda changes: reader(as_matrix(changes, n))


def _shrinks(sample: Sequence[Change]) -> bool:
    """Is it popped as well as written to?"""
    lengths = [len(contents) for _, _, contents in snapshots(sample)]
    steps = zip(pairwise(lengths), sample[1:], strict=True)
    return any(0 < after < before and change[2] == ALTERED for (before, after), change in steps)


def _read_flags(changes: Sequence[Change]) -> Reading:
    seen = list(snapshots(changes))
    free = next((contents[-1] for _, _, contents in seen if contents), None)
    return read_taken(
        (clock, line, [column for column, flag in enumerate(flags) if flag != free])
        for clock, line, flags in seen
    )


def _read_squares(changes: Sequence[Change]) -> Reading:
    sightings: list[Sighting] = []
    held: list[Any] = []
    cells: Cells = ()
    for clock, line, _how, key, value in changes:
        if key is None:
            held = list(value)
        elif type(key) is tuple and len(key) == 2 and -len(held) <= key[0] < len(held):
            if old := _square(held[key[0]]):
                held[key[0]] = (old[0], value) if key[1] else (value, old[1])
        elif type(key) is int and -len(held) <= key < len(held):
            held[key] = value
        pairs = tuple(filter(None, map(_square, held)))
        cells = in_order(cells, pairs) if type(value) is frozenset else pairs
        sightings.append((clock, line, cells, 0))
    lengths = {len(cells) for _, _, cells, _ in sightings}
    return Reading(Style.WHOLE if len(lengths) == 1 else Style.SQUARES, sightings)


def _square(item: Any) -> Cell | None:
    """From (2, 3), or from "c2"."""
    if type(item) is str and (name := re.fullmatch("([a-z])([0-9]{1,2})", item.lower())):
        return int(name[2]), ord(name[1]) - ord("a") + 1
    is_pair = type(item) is tuple and len(item) == 2 and type(item[0]) is type(item[1]) is int
    return item if is_pair else None
