"""Read a list that is written by index: x[w] = k.

Writing to a row takes off the queen that stood there and all that came after her, whether or not
the program clears them. That keeps stale entries off the board.
"""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from itertools import pairwise
from typing import Any

from hetmany.replay.finding.lists import SAMPLE, Snapshot, is_column, snapshots, whole_positions
from hetmany.replay.finding.reading import Cells, Reading, Sighting, Style
from hetmany.replay.record import RESET, STEPPED, Change


def read_writes(changes: Sequence[Change], sizes: frozenset[int]) -> Reading:
    if _is_permuted(changes[:SAMPLE]):
        return _read_swaps(changes, sizes)
    if _is_repaired(changes[:SAMPLE]) or _is_odometer(changes[:SAMPLE]):
        steps = zip(snapshots(changes), changes, strict=True)
        return whole_positions([seen for seen, change in steps if change[2] != RESET], sizes)
    overshoots = any(how == STEPPED for _, _, how, _, _ in changes[:SAMPLE])
    return Reading(Style.COLUMNS, list(_stacked(changes, sizes)), overshoots)


def goes_by_columns(changes: Sequence[Change]) -> bool:
    """Do the columns written go up by one at most, like a depth, while the rows jump about?"""
    placing = _placing_lines(changes)
    cells = [
        (row, column)
        for _, line, how, row, column in changes
        if (line, how) in placing and type(row) is int and is_column(column)
    ]
    rises = [(new[0] - old[0], new[1] - old[1]) for old, new in pairwise(cells)]
    return any(rows > 1 for rows, _ in rises) and max(columns for _, columns in rises) == 1


def read_by_columns(changes: Sequence[Change]) -> Reading:
    """x[w] = k in a search that takes each column k in turn, and looks for its row w."""
    placing = _placing_lines(changes)
    sightings: list[Sighting] = []
    cells: Cells = ()
    size = 0
    for clock, line, how, row, column in changes:
        if row is None:
            size = len(column)
        elif type(row) is int:
            places = (line, how) in placing and is_column(column)
            gone = (i for i, (w, k) in enumerate(cells) if (k >= column if places else w == row))
            cells = cells[: next(gone, len(cells))]
            sightings.append((clock, line, cells, size))
            if places:
                cells += ((row, column),)
                sightings.append((clock, line, cells, size))
    return Reading(Style.COLUMNS, sightings)


def _placing_lines(changes: Sequence[Change]) -> set[tuple[int, int]]:
    """The statements that choose a column, as against those that always write the same blank."""
    written = defaultdict(set)
    for _, line, how, key, value in changes:
        if key is not None and how != RESET:
            written[line, how].add(value)
    varied = {site for site, values in written.items() if len(values) > 1}
    return varied or set(written)


def _first_row_and_column(
    changes: Sequence[Change], placing: set[tuple[int, int]], sizes: frozenset[int]
) -> tuple[int | None, int]:
    """Where the rows start, if they are filled from the top, and the lowest column.

    The zeros of [0] * N can be queens in column 0 that were never written.
    """
    placed = [change for change in changes if change[1:3] in placing and type(change[3]) is int]
    rows = list(dict.fromkeys(row for _, _, _, row, _ in placed))
    columns = {column for *_, column in placed if is_column(column)}
    lowest = min(min(columns, default=1), 1)
    rows = [row for row in rows if row >= rows[0]]  # a silent row is written once the rest are done
    if not rows or rows != sorted(rows) or (len(rows) == 1 and rows[0] > 1):
        return None, lowest
    start = next((c for clock, _, c in snapshots(changes) if clock == placed[0][0]), ())
    stepped = any(how == STEPPED for _, how in placing)
    has_no_filler = len(start) in sizes and len(start) - 1 not in sizes
    is_preset = rows[0] == 1 and is_column(start[0]) and has_no_filler
    if is_preset and (start[0] or stepped or max(columns, default=0) < len(start)):
        return 0, min(lowest, start[0])
    return rows[0], lowest


def _stacked(changes: Sequence[Change], sizes: frozenset[int]) -> Iterator[Sighting]:
    placing = _placing_lines(changes)
    first_row, lowest = _first_row_and_column(changes[: SAMPLE * 10], placing, sizes)
    entries: dict[int, tuple[Any, int]] = {}  # each row's value, and the line that wrote it
    cells: Cells = ()
    size = 0
    for clock, line, how, row, value in changes:
        if row is None:
            entries = {index: (item, line) for index, item in enumerate(value)}
            if len(value) != size and not _is_same_search(cells, tuple(value)):
                cells = ()
            size = len(value)
            continue
        if type(row) is not int:
            continue
        row += size if row < 0 else 0
        places = (line, how) in placing and is_column(value)
        if places and first_row is not None:
            # Going on to this row, or stepping away from a column, shows who stood there.
            for silent in range(first_row + len(cells), row + (how == STEPPED)):
                column, written_at = entries.get(silent, (None, line))
                if not is_column(column, lowest) or silent != first_row + len(cells):
                    break
                cells += ((silent, column),)
                yield clock, written_at, cells, size
        entries[row] = value, line
        for depth, (held, _) in enumerate(cells):
            if held == row:
                cells = cells[:depth]
                yield clock, line, cells, size
                break
        if places:
            cells += ((row, value),)
            yield clock, line, cells, size


def _is_same_search(cells: Cells, contents: tuple[Any, ...]) -> bool:
    return all(contents[row : row + 1] == (column,) for row, column in cells)


def _is_repaired(changes: Sequence[Change]) -> bool:
    """Is a board that starts full mended here and there, rather than filled row by row?"""
    start = _before_writes(changes)
    return len(set(start)) > 2 and all(map(is_column, start)) and start != tuple(sorted(start))


def _is_odometer(changes: Sequence[Change]) -> bool:
    """Does it count through full boards, the last row fastest?"""
    start = _before_writes(changes)
    steps = [key for _, _, how, key, _ in changes if how == STEPPED][: len(start) - 2]
    return len(start) > 3 and all(map(is_column, start)) and set(steps) in ({len(start) - 1}, {-1})


def _before_writes(changes: Sequence[Change]) -> tuple[Any, ...]:
    contents: tuple[Any, ...] = ()
    for _, _, _, key, value in changes:
        if key is not None:
            break
        contents = tuple(value)
    return contents


def _is_permutation(contents: tuple[Any, ...]) -> bool:
    return len(set(contents)) == len(contents) > 1 and all(map(is_column, contents))


def _is_permuted(changes: Sequence[Change]) -> bool:
    """Is it set up as a permutation, and then only swapped? Every other write restores one."""
    wholes = [_is_permutation(contents) for _, _, contents in snapshots(changes)]
    start = wholes.index(True) + 1 if any(wholes) else len(wholes)
    setting_up = {line for _, line, _, key, _ in changes[:start] if key is not None}
    swaps = [i for i in range(start, len(changes)) if changes[i][3] is not None]
    if len(swaps) < 4 or changes[swaps[0]][1] in setting_up:
        return False
    return sum(wholes[i] for i in swaps) * 2 >= len(swaps) - 2


def _read_swaps(changes: Sequence[Change], sizes: frozenset[int]) -> Reading:
    """Backtracking if each swap is undone in turn; otherwise one permutation after another."""
    seen: list[Snapshot] = []
    sightings: list[Sighting] = []
    undo: list[tuple[int, set[int]]] = []  # the line and the two rows of each swap in force
    rows: list[int] = []
    nested = True
    for (clock, line, contents), (_, _, _, key, _) in zip(snapshots(changes), changes, strict=True):
        if _is_permutation(contents):
            seen.append((clock, line, contents))
        rows = [*rows, key] if key is not None and seen and seen[0][0] < clock else []
        if key is None:
            undo = []
        if len(rows) == 2:
            if undo and undo[-1][1] == set(rows) and undo[-1][0] != line:
                undo.pop()
            else:
                nested &= min(rows) == len(undo)
                undo.append((line, set(rows)))
            sightings.append((clock, line, tuple(enumerate(contents[: len(undo)])), len(contents)))
            rows = []
    return Reading(Style.COLUMNS, sightings) if nested else whole_positions(seen, sizes)
