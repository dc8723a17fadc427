"""From the shape of a variable's values, the ways in which it might be a board."""

from collections.abc import Callable, Iterator, Sequence
from functools import partial
from itertools import pairwise
from math import isqrt
from typing import Any

from hetmany.homework.child.protocol import ALTERED, Change
from hetmany.homework.replay.finding import lists, matrices, sets, writes
from hetmany.homework.replay.finding.history import SMALLEST_SURE, History

Reader = Callable[[Sequence[Change]], History]

MOST_FLAG_VALUES = 3  # free, taken, and a filler


def readers_for(sample: Sequence[Change], numbers: frozenset[int]) -> Iterator[Reader]:
    """The readers worth trying on a variable whose changes begin with `sample`.

    `numbers` are those in the program's text.
    """
    items = {item for change in sample for item in change.contents}
    rows = list(filter(_may_be_row, items))
    if rows:
        yield from _readers_of_rows(sample, rows, numbers)
    if any(type(row) is tuple for row in rows):
        return
    if any(type(change.contents) is frozenset for change in sample):
        yield sets.read_taken_columns
        return
    yield from _readers_of_columns(sample, items, numbers)
    if _is_written(sample) and len(items) <= MOST_FLAG_VALUES:
        yield from _readers_of_flags(sample, numbers)


def _may_be_row(item: Any) -> bool:
    """Is it a row of a matrix or a square, like (0, 1, 0, 0), ".H..", (2, 3) or "c2"?"""
    return type(item) is tuple or (type(item) is str and len(item) > 1)


def _readers_of_rows(
    sample: Sequence[Change], rows: list[Any], numbers: frozenset[int]
) -> Iterator[Reader]:
    """Those for a list of squares, or for a matrix."""
    lengths = {len(change.contents) for change in sample}
    is_two_by_two = lengths == {2} and 2 in numbers  # a matrix whose rows look like squares
    if all(map(sets.queen_of, rows)) and not is_two_by_two:
        yield sets.read_squares
    elif max(lengths) <= max(map(len, rows)) + 1:  # it may have one spare row
        yield from matrices.readers_for(sample, matrices.rows_of_matrix)


def _readers_of_columns(
    sample: Sequence[Change], items: set[Any], numbers: frozenset[int]
) -> Iterator[Reader]:
    """Those for a list of whole numbers."""
    kinds = set(map(type, items))
    if int not in kinds or bool in kinds:
        return
    if not _is_written(sample) or _is_popped(sample):
        yield partial(lists.read_list, numbers=numbers)
        return
    yield partial(writes.read_writes, numbers=numbers)
    if writes.goes_by_values(sample):
        yield writes.read_by_values


def _readers_of_flags(sample: Sequence[Change], numbers: frozenset[int]) -> Iterator[Reader]:
    """Those for a flag for each column or, if the list is N × N long, for each square."""
    yield sets.read_flags
    length = max(len(change.contents) for change in sample)
    n = isqrt(length)
    if n * n == length and n in numbers and n >= SMALLEST_SURE:
        yield from matrices.readers_for(sample, partial(matrices.rows_of_flat_list, n))


def _is_written(sample: Sequence[Change]) -> bool:
    """Is any item written by its index?"""
    return any(change.written is not None for change in sample)


def _is_popped(sample: Sequence[Change]) -> bool:
    """Does it ever get shorter in place, without being emptied?"""
    altered = ((old, new) for old, new in pairwise(sample) if new.how == ALTERED)
    return any(0 < len(new.contents) < len(old.contents) for old, new in altered)
