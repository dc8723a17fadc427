"""Split a reading into separate searches, and find each one's size and first row and column."""

from collections.abc import Iterator
from itertools import pairwise
from typing import NamedTuple

from hetmany.replay.finding.reading import Cell, Cells, Reading, Sighting, Style


class Sizes(NamedTuple):
    """The numbers in a program that might be its N."""

    likely: frozenset[int]  # as in N = 8, solve(8), or an answer to input()
    possible: frozenset[int]  # any number in its source


class Frame(NamedTuple):
    """The board in the program's own numbers."""

    n: int
    first_row: int
    first_column: int


def as_candidates(reading: Reading) -> Reading:
    """A board that is filled from scratch for each try only holds one position after another."""
    pairs = list(pairwise(reading.sightings))
    if any(0 < len(new[2]) < len(old[2]) for old, new in pairs):
        return reading
    peaks = [old for old, new in pairs if len(new[2]) < len(old[2])] + reading.sightings[-1:]
    length = max((len(cells) for _, _, cells, _ in peaks), default=0)
    full = [peak for peak in peaks if len(peak[2]) == length]
    if len(full) < len(peaks) - 1 or len({cells for _, _, cells, _ in full}) < 3 or length < 3:
        return reading
    return Reading(Style.WHOLE, full)


def searches_in(reading: Reading, random: bool) -> Iterator[list[Sighting]]:
    """A program may search many times: for N = 4, 5, 6, or once to find and once to count."""
    restarts = not random and reading.style is not Style.WHOLE
    search: list[Sighting] = []
    opening: Cells = ()
    before: Cells = ()
    for sighting in reading.sightings:
        _, _, cells, size = sighting
        again = restarts and cells == opening and before[: len(cells)] != cells
        if search and cells and (again or size != search[0][3]):
            yield search
            search = []
        if cells and not search:
            opening = cells
        if cells or search:
            search.append(sighting)
        before = cells
    if search:
        yield search


def frame_of(search: list[Sighting], reading: Reading, sizes: Sizes) -> Frame | None:
    """None if nothing in it could be a square."""
    seen: set[Cell] = set()
    for _, _, cells, _ in search:
        seen.update(cells)
    rows = {row for row, _ in seen if row >= 0}
    columns = {column for _, column in seen if column >= 0}
    if not rows or not columns:
        return None
    size = search[0][3]
    if reading.style is Style.MATRIX:
        padded = size - 1 in sizes.likely or size not in sizes.possible
        first = int(0 not in rows | columns and padded)
        reach = max(rows | columns) + 1 - first
        n = size - first
        if n not in sizes.possible and n > reach:  # a matrix with room to spare
            n = min((n for n in sizes.likely if reach <= n < size), default=n)
        return Frame(n, first, first)
    from_the_bottom = max(rows) == size - 1 and size in sizes.likely and min(rows) > 1
    first_row = 0 if 0 in rows or from_the_bottom else 1
    first_column = _first_column(search, columns)
    height, width = max(rows) + 1 - first_row, max(columns) + 1 - first_column
    n = _size(size - first_row, height, width, len(seen), reading.overshoots, sizes)
    if first_row == 0 and first_column == 1 and width == n - 1 and reading.style is not Style.WHOLE:
        first_column = 0  # counted from 0, like the rows, by a loop that starts too late
    return Frame(n, first_row, first_column)


def _first_column(search: list[Sighting], columns: set[int]) -> int:
    """0 or 1. A 0 that is only ever a starting value is never gone on from."""
    if 0 not in columns:
        return 1
    followed = {column for _, _, cells, _ in search[:5000] for _, column in cells[:-1]}
    rows_from_one = all(cells[0][0] for _, _, cells, _ in search[:50] if cells)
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
