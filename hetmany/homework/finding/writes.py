"""Read a list that is written by index: x[w] = k.

Writing to a row takes off the queen that stood there and all that came after her, whether or not
the program clears them. That keeps stale entries off the board.
"""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from itertools import pairwise, takewhile
from typing import Any

from hetmany.homework.finding.lists import SAMPLE, is_column, whole_positions
from hetmany.homework.finding.reading import Cells, Form, Reading, Snapshot
from hetmany.homework.running.record import RESET, STEPPED, Change

Sites = set[tuple[int, int]]  # each a line, and how it changes the list


def read_writes(changes: Sequence[Change], sizes: frozenset[int]) -> Reading:
    sample = changes[:SAMPLE]
    if _is_permuted(sample):
        return _read_swaps(changes, sizes)
    if _is_repaired(sample) or _is_odometer(sample):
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


def _is_repaired(changes: Sequence[Change]) -> bool:
    """Is a board that starts full mended here and there, rather than filled row by row?"""
    start = _before_writes(changes)
    return len(set(start)) > 2 and all(map(is_column, start)) and start != tuple(sorted(start))


def _is_odometer(changes: Sequence[Change]) -> bool:
    """Does it count through full boards, the last row fastest?"""
    start = _before_writes(changes)
    steps = [change.written for change in changes if change.how == STEPPED][: len(start) - 2]
    return len(start) > 3 and all(map(is_column, start)) and set(steps) == {len(start) - 1}


def _before_writes(changes: Sequence[Change]) -> tuple[Any, ...]:
    wholes = list(takewhile(lambda change: change.written is None, changes))
    return tuple(wholes[-1].contents) if wholes else ()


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
