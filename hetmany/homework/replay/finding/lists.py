"""Read a flat list, whether it is appended to, copied or written by index, or a set."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from itertools import pairwise, takewhile
from typing import Any

from hetmany.homework.child.protocol import RESET, STEPPED, Change
from hetmany.homework.replay.finding.reading import Cells, Form, Reading, Snapshot, in_order

SAMPLE = 2000  # changes that are enough to tell a program's way


def read_list(changes: Sequence[Change], sizes: frozenset[int]) -> Reading:
    """A list that holds just the queens that stand, with or without blanks."""
    sample = [change.contents for change in changes[:SAMPLE]]
    if _grows(sample):
        return _read_growing(changes, sizes)
    columns = {value for contents in sample for value in contents if is_column(value)}
    counts_from_1 = max(columns, default=0) >= len(sample[0]) - _has_filler(sample, sizes)
    if counts_from_1 and sample[0].count(0) >= len(sample[0]) - 1:
        columns.discard(0)  # it is a blank
    if all(columns.issuperset(contents[1:]) for contents in sample):
        return whole_positions(changes, sizes)
    snapshots, lowest = [], min(columns, default=0)
    cells: Cells = ()
    for clock, line, _, contents, _ in changes:
        cells = in_order(cells, [(w, k) for w, k in enumerate(contents) if is_column(k, lowest)])
        snapshots.append(Snapshot(clock, line, cells, len(contents)))
    return Reading(Form.COLUMNS, snapshots, is_indexed=True)


def is_column(value: Any, lowest: int = 0) -> bool:
    return type(value) is int and value >= lowest


def _grows(lists: list[tuple[Any, ...]]) -> bool:
    """A list of fixed length changes it only for another N, and has room for all its columns."""
    jumps = sum(len(one) != len(other) for one, other in pairwise(lists))
    overfull = any(is_column(value, len(items) + 1) for items in lists for value in items)
    return jumps > 0 and (overfull or jumps * 4 >= len(lists))


def whole_positions(changes: Sequence[Change], sizes: frozenset[int]) -> Reading:
    """A list that always holds a full position."""
    start = int(_has_filler([change.contents for change in changes], sizes))
    lists = ((change, change.contents[start:]) for change in changes)
    full = [(c, items) for c, items in lists if {int} == set(map(type, items)) and min(items) >= 0]
    n = max((len(items) for _, items in full), default=0)
    if n > 3 and max(max(items) for _, items in full) == n * n - 1:  # the squares are numbered
        boards = ((c, tuple(divmod(number, n) for number in items)) for c, items in full)
        return Reading(Form.WHOLE, [Snapshot(c.clock, c.line, cells, n) for c, cells in boards])
    snapshots = [Snapshot(c.clock, c.line, tuple(enumerate(each)), len(each)) for c, each in full]
    return Reading(Form.WHOLE, snapshots, is_indexed=not start)


def read_taken(changes: Iterable[Change]) -> Reading:
    """A set of taken columns: the order in which they were taken gives the rows."""
    snapshots = []
    columns: list[int] = []
    for clock, line, _, taken, _ in changes:
        kept = [column for column in columns if column in taken]
        columns = kept + [column for column in taken if column not in kept and type(column) is int]
        snapshots.append(Snapshot(clock, line, tuple(enumerate(columns)), 0))
    return Reading(Form.TAKEN, snapshots)


def _has_filler(lists: list[tuple[Any, ...]], sizes: frozenset[int]) -> bool:
    """Is item 0 there only so that rows count from 1?"""
    if len({contents[:1] for contents in lists}) != 1 or not lists[0]:
        return False
    longest = max(map(len, lists))
    return not is_column(lists[0][0]) or (lists[0][0] == 0 and longest not in sizes)


def _read_growing(changes: Sequence[Change], sizes: frozenset[int]) -> Reading:
    lists = [change.contents for change in changes]
    longest = max(map(len, lists))
    at_front = sum(new[1:] == old != new[:-1] for old, new in pairwise(lists))
    at_back = sum(new[:-1] == old != new[1:] for old, new in pairwise(lists))
    start = int(_has_filler(lists, sizes))
    snapshots = []
    for clock, line, _, contents, _ in changes:
        if at_front > at_back:  # [k] + rest fills the board from the bottom
            cells = tuple(zip(range(longest - 1, -1, -1), reversed(contents), strict=False))
        else:
            cells = tuple(enumerate(contents))[start:]
        if not {int}.issuperset(map(type, contents[start:])):
            cells = tuple((row, column) for row, column in cells if type(column) is int)
        snapshots.append(Snapshot(clock, line, cells, 0))
    return Reading(Form.COLUMNS, snapshots, is_indexed=at_front <= at_back)


Sites = set[tuple[int, int]]  # each a line, and how it changes the list


def read_writes(changes: Sequence[Change], sizes: frozenset[int]) -> Reading:
    """x[w] = k takes off the queen that stood in that row and all that came after her, whether or
    not the program clears them. That keeps stale entries off the board."""
    sample = changes[:SAMPLE]
    if _is_permuted(sample):
        return _read_swaps(changes, sizes)
    if _stays_full(sample):
        return whole_positions([change for change in changes if change.how != RESET], sizes)
    overshoots = any(change.how == STEPPED for change in sample)
    clears_with_0 = any(change.how == RESET and change.value == 0 for change in sample)
    return Reading(Form.COLUMNS, list(_stacked(changes, sizes)), True, overshoots, clears_with_0)


def goes_by_values(changes: Sequence[Change]) -> bool:
    """Do the values written go up by one at most, like a depth, while the indices jump about?"""
    placing = _placing_sites(changes)
    cells = [(c.written or 0, c.value) for c in changes if _places(c, placing)]
    rises = [(new[0] - old[0], new[1] - old[1]) for old, new in pairwise(cells)]
    return any(rows > 1 for rows, _ in rises) and max(columns for _, columns in rises) == 1


def read_by_values(changes: Sequence[Change]) -> Reading:
    """x[w] = k in a search that takes each k in turn, and looks for its w."""
    placing = _placing_sites(changes)
    snapshots = []
    cells: Cells = ()
    for change in changes:
        clock, line, _, contents, row = change
        if row is not None:
            places, column = _places(change, placing), change.value
            gone = (i for i, (w, k) in enumerate(cells) if (k >= column if places else w == row))
            cells = cells[: next(gone, len(cells))]
            snapshots.append(Snapshot(clock, None if places else line, cells, len(contents)))
            if places:
                cells += ((row, column),)
                snapshots.append(Snapshot(clock, line, cells, len(contents)))
    return Reading(Form.COLUMNS, snapshots, is_indexed=True)


def _placing_sites(changes: Sequence[Change]) -> Sites:
    """The statements that choose a column, as against those that always write the same blank."""
    written = defaultdict(set)
    for change in changes:
        if change.written is not None and change.how != RESET:
            written[change.line, change.how].add(change.value)
    varied = {site for site, values in written.items() if len(values) > 1}
    return varied or set(written)


def _places(change: Change, placing: Sites) -> bool:
    return (change.line, change.how) in placing and is_column(change.value)


def _first_row_and_column(
    changes: Sequence[Change], placing: Sites, sizes: frozenset[int]
) -> tuple[int | None, int]:
    """Where the rows start, if they are filled from the top, and the lowest column.

    The zeros of [0] * N can be queens in column 0 that were never written.
    """
    placed = [change for change in changes if _places(change, placing)]
    rows = list(dict.fromkeys(change.written or 0 for change in placed))
    columns = {change.value for change in placed}
    lowest = min(min(columns, default=1), 1)
    rows = [row for row in rows if row >= rows[0]]  # an earlier row is written on the way back
    if not rows or rows != sorted(rows) or (len(rows) == 1 and rows[0] > 1):
        return None, lowest
    start = placed[0].contents
    stepped = any(how == STEPPED for _, how in placing)
    has_no_filler = len(start) in sizes and len(start) - 1 not in sizes
    is_preset = rows[0] == 1 and is_column(start[0]) and has_no_filler
    if is_preset and (start[0] or stepped or max(columns) < len(start)):
        return 0, min(lowest, start[0])
    return rows[0], lowest


def _stacked(changes: Sequence[Change], sizes: frozenset[int]) -> Iterator[Snapshot]:
    placing = _placing_sites(changes)
    first_row, lowest = _first_row_and_column(changes[: SAMPLE * 10], placing, sizes)
    entries: dict[int, tuple[Any, int]] = {}  # each row's value, and the line that wrote it
    cells: Cells = ()
    size = 0
    for change in changes:
        clock, line, how, contents, row = change
        if row is None:
            entries = {index: (item, line) for index, item in enumerate(contents)}
            if len(contents) != size and any(contents[w : w + 1] != (k,) for w, k in cells):
                cells = ()  # another search
            size = len(contents)
            continue
        places = _places(change, placing)
        if places and first_row is not None:
            # Going on to this row, or stepping away from a column, shows who stood there.
            for unwritten in range(first_row + len(cells), row + (how == STEPPED)):
                column, written_at = entries.get(unwritten, (None, line))
                if not is_column(column, lowest) or unwritten != first_row + len(cells):
                    break
                cells += ((unwritten, column),)
                yield Snapshot(clock, written_at, cells, size)
        entries[row] = change.value, line
        for depth, (held, _) in enumerate(cells):
            if held == row:
                cells = cells[:depth]
                yield Snapshot(clock, None if places else line, cells, size)
                break
        if places:
            cells += ((row, change.value),)
            yield Snapshot(clock, line, cells, size)


def _stays_full(changes: Sequence[Change]) -> bool:
    """Is a board that starts full mended here and there, or counted through like an odometer?"""
    wholes = list(takewhile(lambda change: change.written is None, changes))
    if not wholes or not all(map(is_column, start := tuple(wholes[-1].contents))):
        return False
    steps = [change.written for change in changes if change.how == STEPPED][: len(start) - 2]
    is_odometer = len(start) > 3 and set(steps) == {len(start) - 1}
    return is_odometer or (len(set(start)) > 2 and start != tuple(sorted(start)))


def _is_permutation(contents: tuple[Any, ...]) -> bool:
    return len(set(contents)) == len(contents) > 1 and all(map(is_column, contents))


def _is_permuted(changes: Sequence[Change]) -> bool:
    """Is it set up as a permutation, and then only swapped? Every other write restores one."""
    wholes = [_is_permutation(change.contents) for change in changes]
    start = wholes.index(True) + 1 if any(wholes) else len(wholes)
    setting_up = {change.line for change in changes[:start] if change.written is not None}
    swaps = [i for i in range(start, len(changes)) if changes[i].written is not None]
    if len(swaps) < 4 or changes[swaps[0]].line in setting_up:
        return False
    return sum(wholes[i] for i in swaps) * 2 >= len(swaps) - 2


def _read_swaps(changes: Sequence[Change], sizes: frozenset[int]) -> Reading:
    """Backtracking if each swap is undone in turn; otherwise one permutation after another."""
    wholes = [change for change in changes if _is_permutation(change.contents)]
    snapshots = []
    in_force: list[tuple[int, set[int]]] = []  # the line and the two rows of each swap
    rows: list[int] = []
    is_nested = True
    for clock, line, _, contents, row in changes:
        rows = [*rows, row] if row is not None and wholes[0].clock < clock else []
        if row is None:
            in_force = []
        if len(rows) == 2:
            last_line, last_rows = in_force[-1] if in_force else (line, set())
            if last_rows == set(rows) and last_line != line:
                in_force.pop()
            else:
                is_nested &= min(rows) == len(in_force)
                in_force.append((line, set(rows)))
            cells = tuple(enumerate(contents[: len(in_force)]))
            snapshots.append(Snapshot(clock, line, cells, len(contents)))
            rows = []
    return Reading(Form.COLUMNS, snapshots, True) if is_nested else whole_positions(wholes, sizes)
