"""The board in a program's picture: from its lines, from its squares, or from the window."""

from collections import defaultdict
from collections.abc import Sequence
from itertools import pairwise
from statistics import median
from typing import NamedTuple

from hetmany.homework.child.protocol import IMAGE, LINE, RECTANGLE, Stroke
from solver import Square

THIN = 6  # pixels: a rectangle no wider than this is a line
SLACK = 0.2  # of a cell, by which a length may differ from a whole number of cells
FEWEST_SQUARES = 6  # the dark half of a 4 × 4 board, less those with a queen


class Axis(NamedTuple):
    start: float
    cell: float
    cells: int

    def number_at(self, pixel: float) -> int:
        """Of the row or the column, from 1. It may be off the board."""
        return int((pixel - self.start) // self.cell) + 1

    def distance_to_a_line(self, pixel: float) -> float:
        inside = (pixel - self.start) % self.cell
        return min(inside, self.cell - inside)


class Grid(NamedTuple):
    columns: Axis
    rows: Axis
    is_drawn: bool  # and not merely supposed

    @property
    def cell(self) -> float:
        return min(self.columns.cell, self.rows.cell)

    def square_of(self, stroke: Stroke) -> Square:
        x, y = centre_of(stroke)
        return Square(self.rows.number_at(y), self.columns.number_at(x))


def centre_of(stroke: Stroke) -> tuple[float, float]:
    return stroke.left + stroke.width / 2, stroke.top + stroke.height / 2


def is_a_line(stroke: Stroke) -> bool:
    """Is it long and thin, across or down?"""
    is_thin = min(stroke.width, stroke.height) <= THIN < max(stroke.width, stroke.height) / 4
    return is_thin and stroke.kind in (LINE, RECTANGLE)


def drawn_grid(strokes: Sequence[Stroke], window: tuple[int, int]) -> Grid | None:
    return _of_squares(squares_among(strokes)) or _of_lines(strokes, window)


def squares_among(strokes: Sequence[Stroke]) -> list[Stroke]:
    """The most numerous things of one size that lie side by side, like tiles."""
    by_size = defaultdict(list)
    for each in strokes:
        if each.kind in (RECTANGLE, IMAGE) and not is_a_line(each):
            by_size[each.kind, each.width, each.height].append(each)
    return max(filter(_are_tiles, by_size.values()), key=len, default=[])


def _are_tiles(strokes: list[Stroke]) -> bool:
    """Queens have a row each, but the squares of a board share theirs."""
    places = {(each.left, each.top) for each in strokes}
    lefts = {left for left, _top in places}
    tops = {top for _left, top in places}
    is_filled = len(places) >= max(FEWEST_SQUARES, len(lefts) * len(tops) / 2 - len(tops))
    return is_filled and min(len(lefts), len(tops)) > 2 and len(places) > 1.4 * len(tops)


def _of_squares(squares: list[Stroke]) -> Grid | None:
    if not squares:
        return None
    xs, ys = zip(*map(centre_of, squares), strict=True)
    columns = axis_through(xs)
    rows = axis_through(ys)
    return Grid(columns, rows, is_drawn=True) if columns and rows else None


def axis_through(centres: Sequence[float]) -> Axis | None:
    """The rows or the columns that have these centres, if those are evenly spaced."""
    places = sorted(set(centres))
    cell = _spacing(places)
    return Axis(places[0] - cell / 2, cell, len(places)) if cell else None


def _spacing(places: Sequence[float]) -> float | None:
    gaps = [after - before for before, after in pairwise(places)]
    if len(gaps) < 2 or max(gaps) - min(gaps) > SLACK * median(gaps):
        return None
    return (places[-1] - places[0]) / len(gaps)


def _of_lines(strokes: Sequence[Stroke], window: tuple[int, int]) -> Grid | None:
    lines = list(filter(is_a_line, strokes))
    down = [each for each in lines if each.height > each.width]
    across = [each for each in lines if each.width > each.height]
    if not down or not across:
        return None
    return _between(down, across, window)


def _between(down: list[Stroke], across: list[Stroke], window: tuple[int, int]) -> Grid | None:
    xs, _ys = zip(*map(centre_of, down), strict=True)
    _xs, ys = zip(*map(centre_of, across), strict=True)
    left = min(each.left for each in across)
    right = max(each.left + each.width for each in across)
    top = min(each.top for each in down)
    bottom = max(each.top + each.height for each in down)
    columns = _axis_between(xs, left, min(right, window[0]))
    rows = _axis_between(ys, top, min(bottom, window[1]))
    return Grid(columns, rows, is_drawn=True) if columns and rows else None


def _axis_between(lines: Sequence[float], start: float, end: float) -> Axis | None:
    """The cells between these lines. The outer two may be left out, where the others end."""
    places = sorted({line for line in lines if line <= end + THIN})
    cell = _spacing(places)
    if not cell:
        return None
    has_first = places[0] - start < cell * (1 - SLACK)
    has_last = end - places[-1] < cell * (1 - SLACK)
    count = len(places) + 1 - has_first - has_last
    return Axis(places[0] if has_first else places[0] - cell, cell, count)


def of_the_window(window: tuple[int, int], n: int) -> Grid:
    width, height = window
    return Grid(Axis(0, width / n, n), Axis(0, height / n, n), is_drawn=False)
