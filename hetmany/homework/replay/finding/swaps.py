"""Read a list that is set up as a permutation of the columns, and then only has items swapped."""

from collections.abc import Iterator, Sequence
from typing import Any, NamedTuple

from hetmany.homework.child.protocol import Change
from hetmany.homework.replay.finding.history import Form, History, Snapshot
from hetmany.homework.replay.finding.lists import is_column, read_full_boards

FEWEST_WRITES = 4  # two swaps: one alone may be chance


class Swap(NamedTuple):
    line: int
    rows: frozenset[int]  # only one, where an item is swapped with itself

    def undoes(self, earlier: "Swap") -> bool:
        return self.rows == earlier.rows and self.line != earlier.line


def is_swapped(changes: Sequence[Change]) -> bool:
    """Is it set up as a permutation, and does at least every other write then restore one?"""
    is_permutation = [_is_permutation(each.contents) for each in changes]
    if not any(is_permutation):
        return False
    start = is_permutation.index(True) + 1
    setting_up = {each.line for each in _writes_among(changes[:start])}
    writes = _writes_among(changes[start:])
    if len(writes) < FEWEST_WRITES or writes[0].line in setting_up:
        return False
    restoring = sum(_is_permutation(each.contents) for each in writes)
    return restoring >= len(writes) / 2 - 1  # the last swap may be unfinished


def _writes_among(changes: Sequence[Change]) -> list[Change]:
    return [change for change in changes if change.written is not None]


def _is_permutation(items: tuple[Any, ...]) -> bool:
    """Does it hold several columns, and none of them twice?"""
    return len(items) > 1 and len(set(items)) == len(items) and all(map(is_column, items))


def read_swaps(changes: Sequence[Change], numbers: frozenset[int]) -> History:
    """Its history: backtracking if each swap settles the next row until it is undone, and
    otherwise one permutation after another."""
    permutations = [change for change in changes if _is_permutation(change.contents)]
    snapshots = []
    in_force: list[Swap] = []
    for change, swap in _swaps(changes, after=permutations[0].clock):
        if swap is None:
            in_force = []
            continue
        if in_force and swap.undoes(in_force[-1]):
            in_force.pop()
        elif min(swap.rows) == len(in_force):
            in_force.append(swap)
        else:
            return read_full_boards(permutations, numbers)
        queens = tuple(enumerate(change.contents[: len(in_force)]))
        snapshots.append(Snapshot(change.clock, change.line, queens, len(change.contents)))
    return History(Form.COLUMN_PER_ROW, snapshots, is_indexed=True)


def _swaps(changes: Sequence[Change], after: int) -> Iterator[tuple[Change, Swap | None]]:
    """Each swap after this clock, with its second write; and None where the list is replaced."""
    first_row = None
    for change in changes:
        if change.written is None:
            first_row = None
            yield change, None
        elif first_row is not None:
            yield change, Swap(change.line, frozenset((first_row, change.written)))
            first_row = None
        elif change.clock > after:
            first_row = change.written
