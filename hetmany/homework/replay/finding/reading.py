"""One way to read a variable as a board: its separate searches, and the numbering of each."""

from collections.abc import Collection, Iterator
from enum import IntEnum
from itertools import pairwise
from typing import NamedTuple

from solver.board import MAX_N

MOST_SEARCHES = 40

Cell = tuple[int, int]  # (row, column) in the program's own numbers, which may start anywhere
Cells = tuple[Cell, ...]


class Hints(NamedTuple):
    """What a program's text says about its board."""

    size: int | None
    settings: frozenset[int]  # the numbers that could set the size
    numbers: frozenset[int]
    decides: bool
    enumerates: bool
    is_random: bool


class Snapshot(NamedTuple):
    clock: int
    line: int | None  # None where queens come off only because the program leaves them behind
    cells: Cells  # in the order of placing
    size: int  # the length of the list or matrix, or 0 if that grows with the queens


class Form(IntEnum):
    """How a variable holds the queens, from the most telling way to the least."""

    MATRIX = 0
    COLUMNS = 1  # a column for each row
    SQUARES = 2  # pairs of a row and a column
    WHOLE = 3  # one full position after another, as from permutations()
    TAKEN = 4  # only which columns are taken: a set, or a list of flags


class Reading(NamedTuple):
    form: Form
    snapshots: list[Snapshot]
    is_indexed: bool = False  # a cell is an index of the list and the value there
    overshoots: bool = False  # x[w] += 1 runs off the board at the end of every row
    clears_with_0: bool = False

    @property
    def most_queens(self) -> int:
        return max(len(each.cells) for each in self.snapshots)


def in_order(standing: Cells, cells: Collection[Cell]) -> Cells:
    """The cells in the order of placing, given those that stood before."""
    kept = tuple(cell for cell in standing if cell in cells)
    return kept + tuple(cell for cell in cells if cell not in kept)


class Sizes(NamedTuple):
    """The numbers in a program that might be its N."""

    likely: frozenset[int]  # as in N = 8, solve(8), or an answer to input()
    possible: frozenset[int]  # any number in its source


class Numbering(NamedTuple):
    """The board in the program's own numbers."""

    n: int
    first_row: int
    first_column: int


def searches_in(reading: Reading, hints: Hints) -> Iterator[tuple[Reading, Numbering]]:
    """The different searches in a reading, on boards that can be shown.

    A program may search many times: for N = 4, 5, 6, or once to find and once to count.
    """
    reading = _as_candidates(reading)
    searches: list[Reading] = []
    for part in _parts(reading.snapshots, not hints.is_random and reading.form is not Form.WHOLE):
        before = searches[-1].snapshots if searches else []
        pairs = zip(part, before, strict=False)
        is_new = any((new.cells, new.size) != (old.cells, old.size) for new, old in pairs)
        if is_new or len(part) > len(before):
            searches.append(reading._replace(snapshots=part))
    searches[MOST_SEARCHES - 1 : -1] = []
    sizes = Sizes(hints.settings, hints.numbers)
    if len({each.snapshots[0].size or each.most_queens for each in searches}) > 1:  # N changes
        sizes = Sizes(frozenset(), frozenset(search.snapshots[0].size for search in searches))
    for search in searches:
        if (numbering := _numbering(search, sizes)) and numbering.n <= MAX_N:
            yield search, numbering


def _as_candidates(reading: Reading) -> Reading:
    """A board that is filled from scratch for each try only holds one position after another."""
    pairs = list(pairwise(reading.snapshots))
    if any(0 < len(new.cells) < len(old.cells) for old, new in pairs):
        return reading
    peaks = [old for old, new in pairs if len(new.cells) < len(old.cells)] + reading.snapshots[-1:]
    length = max((len(peak.cells) for peak in peaks), default=0)
    full = [peak for peak in peaks if len(peak.cells) == length]
    if len(full) < len(peaks) - 1 or len({peak.cells for peak in full}) < 3 or length < 3:
        return reading
    return Reading(Form.WHOLE, full, reading.is_indexed)


def _parts(snapshots: list[Snapshot], may_restart: bool) -> Iterator[list[Snapshot]]:
    search: list[Snapshot] = []
    before: Cells = ()
    for snapshot in snapshots:
        cells = snapshot.cells
        if search and cells:
            again = may_restart and cells == search[0].cells and before[: len(cells)] != cells
            if again or snapshot.size != search[0].size:
                yield search
                search = []
        if cells or search:
            search.append(snapshot)
        before = cells
    if search:
        yield search


def _numbering(search: Reading, sizes: Sizes) -> Numbering | None:
    """The board that a search is on. None if nothing in it could be a square."""
    seen = set().union(*(snapshot.cells for snapshot in search.snapshots))
    rows = {row for row, _ in seen if row >= 0}
    columns = {column for _, column in seen if column >= 0}
    if not rows or not columns:
        return None
    size = search.snapshots[0].size
    if search.form is Form.MATRIX:
        padded = size - 1 in sizes.likely or size not in sizes.possible
        first = int(0 not in rows | columns and padded)
        reach = max(rows | columns) + 1 - first
        n = size - first
        if n not in sizes.possible and n > reach:  # a matrix with room to spare
            n = min((n for n in sizes.likely if reach <= n < size), default=n)
        return Numbering(n, first, first)
    from_the_bottom = max(rows) == size - 1 and size in sizes.likely and min(rows) > 1
    first_row = 0 if 0 in rows or from_the_bottom else 1
    first_column = _first_column(search.snapshots, columns)
    height, width = max(rows) + 1 - first_row, max(columns) + 1 - first_column
    n = _size(size - first_row, height, width, len(seen), search.overshoots, sizes)
    is_one_short = (first_row, first_column, width) == (0, 1, n - 1)
    if is_one_short and search.form is not Form.WHOLE and not search.clears_with_0:
        first_column = 0  # counted from 0, like the rows, by a loop that starts too late
    return Numbering(n, first_row, first_column)


def _first_column(search: list[Snapshot], columns: set[int]) -> int:
    """0 or 1. A 0 that is only ever a starting value is never gone on from."""
    if 0 not in columns:
        return 1
    followed = {column for each in search[:5000] for _, column in each.cells[:-1]}
    rows_from_one = all(row for each in search[:50] for row, _ in each.cells[:1])
    return int(0 not in followed and len(followed) > 2 and rows_from_one)


def _size(room: int, height: int, width: int, cells: int, overshoots: bool, sizes: Sizes) -> int:
    """N, from the length of the list, how far the search reached, and the program's numbers."""
    reach = max(height, width)
    if room == height and (room in sizes.possible or width not in sizes.likely):
        return room
    fitting = [n for n in (room, reach) if n >= reach]
    # A search that is stuck at its start, or whose loops are one short, never reaches the edge.
    larger = [n for n in sorted(sizes.likely) if n == reach + 1 or n > reach >= cells / 2]
    guesses = (
        *(n for known in sizes for n in fitting if n in known),
        *(n for known in sizes for n in [reach - 1] if n in known and n == min(height, width)),
        *larger,
        *(n for n in (reach - 1, width) if n in sizes.likely),  # it overran the board
    )
    return guesses[0] if guesses else max(height, width - overshoots)
