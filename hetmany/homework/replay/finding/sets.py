"""Read a variable that only says what is taken: a collection of squares, or of columns."""

import re
from collections.abc import Iterable, Sequence
from typing import Any

from hetmany.homework.child.protocol import Change
from hetmany.homework.replay.finding.history import (
    Form,
    History,
    OwnSquare,
    OwnSquares,
    Snapshot,
    in_order_of_placing,
)


def read_squares(changes: Sequence[Change]) -> History:
    """The history of a list or a set of squares. One such as (-1, -1) is a blank."""
    snapshots = []
    queens: OwnSquares = ()
    for change in changes:
        listed = filter(None, map(queen_of, change.contents))
        standing = tuple(queen for queen in listed if min(queen) >= 0)
        is_unordered = type(change.contents) is frozenset
        queens = in_order_of_placing(queens, standing) if is_unordered else standing
        snapshots.append(Snapshot(change.clock, change.line, queens, size=0))
    is_always_full = len({len(snapshot.queens) for snapshot in snapshots}) == 1
    return History(Form.FULL_BOARDS if is_always_full else Form.SQUARES, snapshots)


def queen_of(item: Any) -> OwnSquare | None:
    """(2, 3) for (2, 3) and for "c2". None for what is no square."""
    if type(item) is str:
        name = re.fullmatch("([a-z])([0-9]{1,2})", item.lower())
        return (int(name[2]), ord(name[1]) - ord("a") + 1) if name else None
    is_pair = type(item) is tuple and len(item) == 2
    return item if is_pair and type(item[0]) is int and type(item[1]) is int else None


def read_taken_columns(changes: Iterable[Change]) -> History:
    """The history of a set of columns. The order in which they were taken gives the rows."""
    snapshots = []
    columns: list[int] = []
    for change in changes:
        kept = [column for column in columns if column in change.contents]
        added = [item for item in change.contents if item not in kept and type(item) is int]
        columns = kept + added
        snapshots.append(Snapshot(change.clock, change.line, tuple(enumerate(columns)), size=0))
    return History(Form.TAKEN_COLUMNS, snapshots)


def read_flags(changes: Sequence[Change]) -> History:
    """The history of a list with a flag for each column, like the lesson's `a`."""
    # At first every column is free. The last flag says so, since the first may be a filler.
    free = next((change.contents[-1] for change in changes if change.contents), None)

    def as_columns(change: Change) -> Change:
        taken = [column for column, flag in enumerate(change.contents) if flag not in (free, None)]
        return change._replace(contents=taken)

    return read_taken_columns(map(as_columns, changes))
