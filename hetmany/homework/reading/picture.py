"""The queens in a program's picture, and the squares that they stand on."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator, Sequence
from typing import NamedTuple

from hetmany.homework.child.protocol import FILL, IMAGE, Frame, Stroke
from hetmany.homework.reading.grid import (
    Grid,
    axis_through,
    centre_of,
    drawn_grid,
    is_a_line,
    of_the_window,
    squares_among,
)
from solver import Square, attacks

STICKING_OUT = 0.25  # of a queen's width, at most, may lie past her cell's edge
LARGEST_QUEEN = 1.5  # cells across
BACKGROUND = 0.4  # of the window's width and height: a thing so large is no queen
SMALLEST_N = 4  # that the queens themselves can show


class Picture(NamedTuple):
    frame: Frame
    n: int | None
    grid: Grid | None
    queens: Sequence[Stroke]
    is_sure: bool  # that these are the queens, and that there are no others

    @property
    def squares(self) -> list[Square]:
        return [self.grid.square_of(queen) for queen in self.queens] if self.grid else []

    @property
    def is_solution(self) -> bool:
        """Are there N queens to be seen, each within a cell of the board, and at peace?"""
        if not self.grid or not self.grid.rows.cells == self.grid.columns.cells == self.n:
            return False
        is_misplaced = (self.is_off_the_board, self.is_on_a_line, self.is_too_large, self.is_unseen)
        if any(test(queen) for queen in self.queens for test in is_misplaced):
            return False
        squares = sorted(set(self.squares))
        return len(squares) == self.n and not any(attacks(squares))

    def is_off_the_board(self, queen: Stroke) -> bool:
        width, height = self.frame.size
        x, y = centre_of(queen)
        if not (0 < x < width and 0 < y < height):
            return True
        if not self.grid or not self.grid.is_drawn:
            return False
        row, column = self.grid.square_of(queen)
        return not (1 <= row <= self.grid.rows.cells and 1 <= column <= self.grid.columns.cells)

    def lines_under(self, queen: Stroke) -> int:
        """How many of the grid's lines run through her: two at a corner."""
        if not self.grid:
            return 0
        axes = self.grid.columns, self.grid.rows
        return sum(
            axis.distance_to_a_line(pixel) < min(size, axis.cell) * (0.5 - STICKING_OUT)
            for axis, pixel, size in zip(axes, centre_of(queen), queen[3:5], strict=True)
        )

    def is_on_a_line(self, queen: Stroke) -> bool:
        return self.lines_under(queen) > 0

    def is_too_large(self, queen: Stroke) -> bool:
        """The size of our own crown is nobody's fault."""
        if not self.grid or self.frame.missing_images:
            return False
        return max(queen.width, queen.height) > LARGEST_QUEEN * self.grid.cell

    def is_unseen(self, queen: Stroke) -> bool:
        return bool(self.painted_over(queen)) or self.blends_in(queen)

    def painted_over(self, queen: Stroke) -> Stroke | None:
        """What was drawn later that hides her, unless she was drawn again after that."""
        for later in reversed(self.frame.strokes):
            if later == queen:
                return None
            if later.is_solid and later.look != queen.look and _covers(later, queen):
                return later
        return None

    def blends_in(self, queen: Stroke) -> bool:
        """Is her place all of one colour with what lies just round it?"""
        width, height = self.frame.size
        if not self.frame.pixels or self.frame.missing_images:
            return False
        left = max(0, queen.left - 1)
        right = min(width, queen.left + queen.width + 1)
        rows = range(max(0, queen.top - 1), min(height, queen.top + queen.height + 1))
        strips = {self.frame.pixels[3 * (y * width + left) : 3 * (y * width + right)] for y in rows}
        return len(strips) == 1 and all(each == each[:3] * (right - left) for each in strips)


def _covers(cover: Stroke, under: Stroke) -> bool:
    """Does it hide her middle, and is it at least as large?"""
    x, y = centre_of(under)
    is_over = (
        cover.left <= x <= cover.left + cover.width and cover.top <= y <= cover.top + cover.height
    )
    return is_over and cover.width >= under.width and cover.height >= under.height


def picture_in(frame: Frame, n: int | None) -> Picture:
    """The reading that shows a solution, if any does, and otherwise the likeliest."""
    grid = drawn_grid(frame.strokes, frame.size)
    if grid and not n:
        n = grid.rows.cells
    squares = set(squares_among(frame.strokes))
    things = [each for each in frame.strokes if not _is_scenery(each, frame)]
    figures = [each for each in things if each not in squares]
    readings = _readings(frame, grid, n, _groups(things, figures))
    if solved := _first_solved(readings, figures):
        return solved
    if n and not grid:
        grid = of_the_window(frame.size, n)
    queens, is_sure = _likeliest(frame, figures, squares)
    return Picture(frame, n, grid, queens, is_sure)


def _readings(
    frame: Frame, drawn: Grid | None, n: int | None, groups: Iterable[list[Stroke]]
) -> Iterator[Picture]:
    """Each group of things as the queens, on each board that they could stand on."""
    for queens in groups:
        for grid in _grids(frame, drawn, queens, n or len(set(queens))):
            yield Picture(frame, n or grid.rows.cells, grid, queens, is_sure=True)


def _first_solved(readings: Iterable[Picture], figures: list[Stroke]) -> Picture | None:
    return next((each for each in readings if each.is_solution and _is_all(each, figures)), None)


def _is_scenery(stroke: Stroke, frame: Frame) -> bool:
    return stroke.kind == FILL or is_a_line(stroke) or _is_large(stroke, frame)


def _is_large(stroke: Stroke, frame: Frame) -> bool:
    width, height = frame.size
    is_large = stroke.width > BACKGROUND * width or stroke.height > BACKGROUND * height
    return is_large and not (stroke.placed_at and not stroke.is_solid)


def _groups(things: list[Stroke], figures: list[Stroke]) -> Iterator[list[Stroke]]:
    """What the queens could be: things that look the same, or all that isn't the board."""
    yield from _by(things, lambda each: each.look)
    yield from _by(figures, lambda each: each.line)
    if figures:
        yield figures


def _by(strokes: list[Stroke], key: Callable[[Stroke], object]) -> list[list[Stroke]]:
    groups = defaultdict(list)
    for each in strokes:
        groups[key(each)].append(each)
    return list(groups.values())


def _grids(frame: Frame, grid: Grid | None, queens: list[Stroke], n: int) -> Iterator[Grid]:
    """The board that is drawn. With none, the window is the board, or the queens show it."""
    if grid:
        yield grid
        return
    yield of_the_window(frame.size, n)
    xs, ys = zip(*map(centre_of, queens), strict=True)
    columns = axis_through(xs)
    rows = axis_through(ys)
    if columns and rows and n >= SMALLEST_N and not any(map(is_a_line, frame.strokes)):
        yield Grid(columns, rows, is_drawn=False)


def _is_all(picture: Picture, figures: list[Stroke]) -> bool:
    """Is no other Actor drawn, apart from on these queens' squares? It could be the true queen."""
    actors = [each for each in figures if each.placed_at]
    same_line = [each for each in actors if each.line in {queen.line for queen in picture.queens}]
    return set(picture._replace(queens=same_line).squares) <= set(picture.squares)


def _likeliest(
    frame: Frame, figures: list[Stroke], squares: set[Stroke]
) -> tuple[list[Stroke], bool]:
    """The queens of a picture that shows no solution, and whether they can be nothing else."""
    actors = [each for each in figures if each.placed_at]
    groups = _by(actors or figures, lambda each: each.look)
    queens = max(groups, key=len, default=[])
    if actors and len(groups) == 1:
        return queens, True
    may_be_elsewhere = _has_odd(squares) or (_has_a_layer(frame) and not queens)
    return queens, len(groups) <= 1 and not may_be_elsewhere


def _has_a_layer(frame: Frame) -> bool:
    """Is a large image drawn, which may have the queens on it?"""
    return any(each.kind == IMAGE and _is_large(each, frame) for each in frame.strokes)


def _has_odd(squares: set[Stroke]) -> bool:
    """Are a few of the squares unlike the rest, or all of them see-through images?"""
    groups = _by(list(squares), lambda each: each.look)
    is_uneven = any(len(group) * 3 < len(squares) for group in groups)
    return is_uneven or any(each.kind == IMAGE and not each.is_solid for each in squares)
