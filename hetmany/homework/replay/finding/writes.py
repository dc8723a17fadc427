"""Read a list of columns that is written by index, like the lesson's x.

Such a list is seldom cleared, so what it holds is not what stands. The writes themselves say that:
x[w] = k takes off the queen that stood in that row, and all that came after her.
"""

from collections import defaultdict
from collections.abc import Sequence
from itertools import pairwise, takewhile
from typing import Any

from hetmany.homework.child.protocol import RESET, STEPPED, Change
from hetmany.homework.replay.finding.history import (
    SMALLEST_SURE,
    Form,
    History,
    OwnSquares,
    Snapshot,
)
from hetmany.homework.replay.finding.lists import SAMPLE, is_column, read_full_boards
from hetmany.homework.replay.finding.swaps import is_swapped, read_swaps

SAMPLE_FOR_ROWS = 20_000  # changes; a search may take long to come back to its top row
MOST_BLANK_VALUES = 2  # in a list that starts empty: its blank, and a filler

Writers = set[tuple[int, int]]  # statements, each as its line and how it changes the list


def read_writes(changes: Sequence[Change], numbers: frozenset[int]) -> History:
    """The history of a list that is written by index."""
    sample = changes[:SAMPLE]
    if is_swapped(sample):
        return read_swaps(changes, numbers)
    if _stays_full(sample):
        return read_full_boards([change for change in changes if change.how != RESET], numbers)
    return History(
        Form.COLUMN_PER_ROW,
        _snapshots(changes, numbers),
        is_indexed=True,
        runs_past_edge=any(change.how == STEPPED for change in sample),
        clears_with_0=any(change.how == RESET and change.value == 0 for change in sample),
    )


def _stays_full(changes: Sequence[Change]) -> bool:
    """Is it a board that starts full and is mended here and there, or counts like an odometer?"""
    setting_up = list(takewhile(lambda change: change.written is None, changes))
    if not setting_up:
        return False
    start = tuple(setting_up[-1].contents)
    if not all(map(is_column, start)):
        return False
    is_shuffled = len(set(start)) > MOST_BLANK_VALUES and start != tuple(sorted(start))
    return is_shuffled or _is_odometer(changes, len(start))


def _is_odometer(changes: Sequence[Change], length: int) -> bool:
    """Does it begin by counting up its last item, through nearly all the columns?"""
    stepped_rows = [change.written for change in changes if change.how == STEPPED]
    return length >= SMALLEST_SURE and set(stepped_rows[: length - 2]) == {length - 1}


def _placing_writers(changes: Sequence[Change]) -> Writers:
    """The statements that choose a column, as against those that always write the same blank."""
    written = defaultdict(set)
    for change in changes:
        if change.written is not None and change.how != RESET:
            written[change.line, change.how].add(change.value)
    varied = {writer for writer, values in written.items() if len(values) > 1}
    return varied or set(written)


def _places(change: Change, placing: Writers) -> bool:
    """Does this change place a queen?"""
    return (change.line, change.how) in placing and is_column(change.value)


def _snapshots(changes: Sequence[Change], numbers: frozenset[int]) -> list[Snapshot]:
    placing = _placing_writers(changes)
    placements = [change for change in changes[:SAMPLE_FOR_ROWS] if _places(change, placing)]
    top_row = _top_row(placements)
    lowest = min([1, *(change.value for change in placements)])
    if top_row == 1 and _has_queen_in_row_0(placements, placing, numbers):
        top_row = 0
        lowest = min(lowest, placements[0].contents[0])
    board = _WrittenList(top_row, lowest)
    for change in changes:
        if change.written is None:
            board.replace(change)
        else:
            board.write(change, change.written, _places(change, placing))
    return board.snapshots


def _top_row(placements: list[Change]) -> int | None:
    """The first row that gets a queen. None unless the rows are filled from the top down."""
    rows = list(dict.fromkeys(change.written or 0 for change in placements))
    if not rows:
        return None
    top = rows[0]
    onwards = [row for row in rows if row >= top]  # an earlier row is written on the way back
    is_lone_lower_row = len(onwards) == 1 and top > 1
    return top if onwards == sorted(onwards) and not is_lone_lower_row else None


def _has_queen_in_row_0(
    placements: list[Change], placing: Writers, numbers: frozenset[int]
) -> bool:
    """Is item 0 a queen that was there from the start, in a list that is first written at 1?"""
    start = placements[0].contents
    has_no_filler = len(start) in numbers and len(start) - 1 not in numbers
    if not has_no_filler or not is_column(start[0]):
        return False
    steps_on_from_0 = any(how == STEPPED for _line, how in placing)
    counts_from_0 = max(change.value for change in placements) < len(start)
    return bool(start[0] > 0 or steps_on_from_0 or counts_from_0)


class _WrittenList:
    """Follows the writes to a list, and takes a snapshot whenever its queens change."""

    def __init__(self, top_row: int | None, lowest_column: int) -> None:
        self.top_row = top_row
        self.lowest_column = lowest_column
        self.length = 0
        self.items: dict[int, tuple[Any, int]] = {}  # each row's value, and the line that wrote it
        self.queens: OwnSquares = ()
        self.snapshots: list[Snapshot] = []

    def replace(self, change: Change) -> None:
        """Take in a whole new list. With another length and other queens, it is another search."""
        contents = change.contents
        self.items = {row: (item, change.line) for row, item in enumerate(contents)}
        if len(contents) != self.length and not self._are_all_in(contents):
            self.queens = ()
        self.length = len(contents)

    def _are_all_in(self, contents: Any) -> bool:
        return all(row < len(contents) and contents[row] == column for row, column in self.queens)

    def write(self, change: Change, row: int, places: bool) -> None:
        """Take in x[row] = value, which either places a queen or clears the row."""
        if places:
            # Going on to this row, or stepping away from a column in it, shows who stood there.
            self._place_unwritten(change.clock, row + 1 if change.how == STEPPED else row)
        self.items[row] = change.value, change.line
        rows = [each for each, _column in self.queens]
        if row in rows:
            self.queens = self.queens[: rows.index(row)]
            self._take_snapshot(change.clock, None if places else change.line)
        if places:
            self.queens += ((row, change.value),)
            self._take_snapshot(change.clock, change.line)

    def _place_unwritten(self, clock: int, end_row: int) -> None:
        """Place the queens before `end_row` that no write has placed, like the 0s of [0] * N."""
        if self.top_row is None:
            return
        for row in range(self.top_row + len(self.queens), end_row):
            column, line = self.items.get(row, (None, None))
            if column is None or not is_column(column, self.lowest_column):
                return
            self.queens += ((row, column),)
            self._take_snapshot(clock, line)

    def _take_snapshot(self, clock: int, line: int | None) -> None:
        self.snapshots.append(Snapshot(clock, line, self.queens, self.length))


def goes_by_values(changes: Sequence[Change]) -> bool:
    """Do the values written go up by one at most, like a depth, while the indices jump about?"""
    placing = _placing_writers(changes)
    placements = [change for change in changes if _places(change, placing)]
    indices = [change.written or 0 for change in placements]
    values = [change.value for change in placements]
    return _largest_rise(indices) > 1 and _largest_rise(values) == 1


def _largest_rise(numbers: list[int]) -> int:
    return max((new - old for old, new in pairwise(numbers)), default=0)


def read_by_values(changes: Sequence[Change]) -> History:
    """The history of x[w] = k in a search that takes each k in turn, and looks for its w."""
    placing = _placing_writers(changes)
    snapshots = []
    queens: OwnSquares = ()
    for change in changes:
        clock, line, _how, contents, row = change
        if row is None:
            continue
        if _places(change, placing):
            queens = _before_column(queens, change.value)
            snapshots.append(Snapshot(clock, None, queens, len(contents)))
            queens += ((row, change.value),)
        else:
            queens = _before_row(queens, row)
        snapshots.append(Snapshot(clock, line, queens, len(contents)))
    return History(Form.COLUMN_PER_ROW, snapshots, is_indexed=True)


def _before_column(queens: OwnSquares, column: int) -> OwnSquares:
    """The queens that were placed before any in this column or a later one."""
    return tuple(takewhile(lambda queen: queen[1] < column, queens))


def _before_row(queens: OwnSquares, row: int) -> OwnSquares:
    """The queens that were placed before the one in this row."""
    return tuple(takewhile(lambda queen: queen[0] != row, queens))
