"""The chart of the work against N, with its legend. Fixed axes make a larger N look larger."""

import math
from collections.abc import Iterable, Sequence
from functools import cache
from itertools import pairwise

from hetmany.actions import Select
from hetmany.drawing import theme
from hetmany.drawing.geometry import Box, Point, around
from hetmany.drawing.shapes import CENTRE, RIGHT, Circle, Hotspot, Rectangle, Segment, Shapes, Text
from hetmany.drawing.text import height_of, label, paragraph, width_of
from hetmany.drawing.theme import Colour, Style
from hetmany.text.language import _, grouped
from hetmany.text.quantities import LONGEST_IN_FULL, compact, duration, power
from hetmany.textbook import comparison
from hetmany.textbook.comparison import LARGEST_SEARCHED_WHOLE, PER_SECOND, TIME_MARKS, Cost
from hetmany.textbook.way import Way
from hetmany.ui.panels import widgets
from solver import MAX_N
from solver.brute_force import Method, count_candidates

# The top is 10²⁵, a little past the age of the universe. An axis tall enough for brute force at
# the largest N would squeeze all four lines of time, and the lesson's N = 8, into its lowest third.
DECADES = 25
COLOURS = {
    Method.ANY_SQUARES: theme.RED,
    Method.ONE_PER_ROW: theme.AMBER,
    Method.PERMUTATIONS: theme.BLUE,
    None: theme.GREEN,
}
REMARK = Style(16, theme.MUTED)
CURRENT = Style(18, theme.INK, theme.BOLD)
TIME_MARK = Style(16)
NAME = Style(16, font=theme.BOLD)
FIGURE = Style(18)
TIME = Style(18, font=theme.BOLD)
FORMULA = Style(20, font=theme.BOLD)
# Sideways, so that the first two formulas don't read as a product.
FORMULA_SHIFTS = {Method.ANY_SQUARES: -18, Method.ONE_PER_ROW: 10, Method.PERMUTATIONS: 10}
# The room round the plot: to its left, to its right, above it and below it.
POWERS_WIDTH = 46
TIMES_WIDTH = 128
FORMULAS_HEIGHT = 58
SIZES_HEIGHT = 32
LEGEND_WIDTH = 340
LINE = 22  # of the legend


def chart(box: Box, n: int, backtracking: Sequence[Cost], way: Way) -> Shapes:
    """The curves and their legend. `backtracking` has its costs from N = 1, as far as known."""
    legend, curves = box.cut_right(LEGEND_WIDTH)
    curves = curves.cut_right(12)[1]
    yield from (widgets.card(curves), widgets.card(legend))
    yield from _curves(curves.inset(12, 6), n, backtracking)
    cost = backtracking[n - 1] if n <= len(backtracking) else None
    yield from _legend(legend.inset(14, 8), n, cost, way)


def _curves(box: Box, n: int, backtracking: Sequence[Cost]) -> Shapes:
    plot = box.cut_left(POWERS_WIDTH)[1].cut_right(TIMES_WIDTH)[1]
    plot = plot.cut_top(FORMULAS_HEIGHT)[1].cut_bottom(SIZES_HEIGHT)[1]
    yield Rectangle(plot.columns(MAX_N)[n - 1], theme.PALE_BLUE)
    yield from _work_axis(plot)
    yield from _size_axis(plot, n)
    yield from _time_marks(plot)
    for method in Method:
        yield from _brute_force(plot, method, n)
    yield from _backtracking(plot, n, backtracking)


def _marker(centre: Point, colour: Colour, is_whole: bool, size: float = 13) -> Circle | Rectangle:
    """A point's mark: round for a whole search, square for one that stops at a solution."""
    if is_whole:
        return Circle(centre, size / 2, colour)
    return Rectangle(around(centre, size - 1, size - 1), colour)


def _x(plot: Box, n: float) -> float:
    return plot.left + plot.width * (n - 0.5) / MAX_N


def _y(plot: Box, count: float) -> float:
    return plot.bottom - plot.height * math.log10(count) / DECADES


def _points(plot: Box, counts: Iterable[int | None]) -> dict[int, Point]:
    """The point for each N whose count is known."""
    return {n: (_x(plot, n), _y(plot, count)) for n, count in enumerate(counts, start=1) if count}


def _work_axis(plot: Box) -> Shapes:
    yield Rectangle(plot._replace(width=1), theme.MUTED)
    title = (plot.left - POWERS_WIDTH + 2, plot.top - FORMULAS_HEIGHT + 14)
    yield Text(_("checks in all"), title, REMARK)
    yield Text(_("logarithmic scale"), (title[0], title[1] + 19), theme.NOTE)
    for exponent in range(0, DECADES + 1, 5):
        y = _y(plot, 10**exponent)
        yield Rectangle(Box(plot.left - 4, y, 4, 1), theme.MUTED)
        yield Text(power(10, exponent) if exponent else "1", (plot.left - 7, y), REMARK, RIGHT)


def _size_axis(plot: Box, current: int) -> Shapes:
    y = plot.bottom + 19
    yield Rectangle(Box(plot.left, plot.bottom, plot.width, 1), theme.MUTED)
    yield Text("N", (plot.right + 16, y), REMARK)
    yield Text(str(current), (_x(plot, current), y), CURRENT, CENTRE)
    for n in range(4, MAX_N + 1, 4):
        yield Rectangle(Box(_x(plot, n), plot.bottom, 1, 5), theme.MUTED)
        if abs(n - current) > 2:  # nearer ones would run into it
            yield Text(str(n), (_x(plot, n), y), REMARK, CENTRE)
    for index, column in enumerate(plot._replace(height=plot.height + SIZES_HEIGHT).columns(MAX_N)):
        yield Hotspot(column, Select(index))


def _time_marks(plot: Box) -> Shapes:
    width = TIMES_WIDTH - 6
    for time, checks in TIME_MARKS:
        y = _y(plot, checks)
        name = str(time)
        yield Segment((plot.left, y), (plot.right + 3, y), theme.SLATE)
        room = around((plot.right + 8 + width / 2, y), width, height_of(name, TIME_MARK, width))
        yield from paragraph(room, name, TIME_MARK)


@cache
def _candidates(method: Method) -> tuple[int, ...]:
    return tuple(count_candidates(method, n) for n in range(1, MAX_N + 1))


def _brute_force(plot: Box, method: Method, n: int) -> Shapes:
    """The curve as far as the chart's top, with its formula above the place where it leaves."""
    colour = COLOURS[method]
    points = _points(plot, _candidates(method))
    inside = [point for point in points.values() if point[1] >= plot.top]
    x, y = inside[-1]
    next_x, next_y = points[len(inside) + 1]
    leaves_at = x + (next_x - x) * (y - plot.top) / (y - next_y)
    yield from _joined([*inside, (leaves_at, plot.top)], colour)
    above = (leaves_at + FORMULA_SHIFTS[method], plot.top - FORMULAS_HEIGHT / 2 - 2)
    yield from _formula(above, method, None, FORMULA._replace(colour=colour))
    if n <= len(inside):
        yield _marker(points[n], colour, True)
    else:  # an arrowhead stands for a marker that lies above the chart
        x = _x(plot, n)
        y = plot.top + 4 + 9 * list(Method).index(method)
        yield from _joined([(x - 7, y + 7), (x, y), (x + 7, y + 7)], colour)


def _backtracking(plot: Box, n: int, known: Sequence[Cost]) -> Shapes:
    colour = COLOURS[None]
    to_first = _points(plot, (cost.to_first for cost in known))
    whole = _points(plot, (cost.in_all for cost in known))
    # Not joined up: the first solution comes sooner or later by no rule, and 2 and 3 have none.
    yield from (_marker(point, colour, False, 7) for point in to_first.values())
    yield from _joined(whole.values(), colour)
    if end := whole.get(LARGEST_SEARCHED_WHOLE):  # the curve goes on, but was not computed
        beyond = (_x(plot, LARGEST_SEARCHED_WHOLE + 1), end[1] - 14)
        yield Text("?", beyond, Style(18, colour, theme.BOLD), CENTRE)
    for points, is_whole in ((to_first, False), (whole, True)):
        if n in points:
            yield _marker(points[n], colour, is_whole)


def _joined(points: Iterable[Point], colour: Colour) -> Shapes:
    return (Segment(start, end, colour, 3) for start, end in pairwise(points))


def _formula(centre: Point, method: Method, n: int | None, style: Style) -> Shapes:
    """A method's count, with the number put in for N or, if `n` is None, with the letter."""
    lines = _lines(method, n)
    if len(lines) == 1:
        yield Text(lines[0], centre, style, CENTRE)
        return
    x, y = centre
    half = width_of(lines[0], style) / 2
    yield Text("(", (x - half, y - 0.1 * style.size), _bracket(style), RIGHT)
    yield Text(lines[0], (x, y - 0.52 * style.size), style, CENTRE)
    yield Text(lines[1], (x, y + 0.52 * style.size), style, CENTRE)
    yield Text(")", (x + half, y - 0.1 * style.size), _bracket(style))


def _lines(method: Method, n: int | None) -> tuple[str, ...]:
    """A formula's lines. Two are a binomial coefficient: one over the other, in brackets."""
    if method is Method.ANY_SQUARES:
        return (str(n * n), str(n)) if n else ("N²", "N")
    if method is Method.ONE_PER_ROW:
        return (power(n, n) if n else "Nᴺ",)
    return (f"{n or 'N'}!",)


def _bracket(style: Style) -> Style:
    return Style(2.2 * style.size, style.colour, theme.SANS)


def _legend(box: Box, n: int, cost: Cost | None, way: Way) -> Shapes:
    """Three lines for each method: its name, its count at this N, and its time."""
    title, box = box.cut_top(32)
    yield label(title, _("The whole search, N = {n}").format(n=n), theme.HEADING)
    heights = (44, 25, 25, 25, 25)  # of the counts; the first is a binomial coefficient
    gap = (box.height - sum(heights)) / len(heights) - 2 * LINE
    box = box.cut_left(22)[1].cut_top(gap / 2)[1]  # the markers stand on the left
    entries = [*((method, True) for method in Method), (None, True), (None, False)]
    for height, (method, is_whole) in zip(heights, entries, strict=True):
        name, box = box.cut_top(LINE)
        figure, box = box.cut_top(height)
        time, box = box.cut_top(LINE)
        box = box.cut_top(gap)[1]
        text = comparison.method_name(method, way) if is_whole else comparison.first_solution_name()
        yield _marker((name.left - 15, name.centre[1]), COLOURS[method], is_whole)
        yield label(name, text, NAME._replace(colour=COLOURS[method]))
        if method:
            yield from _candidates_at(figure, time, method, n)
        else:
            yield from _tests_at(figure, time, n, cost, is_whole)


def _candidates_at(figure: Box, time: Box, method: Method, n: int) -> Shapes:
    count = count_candidates(method, n)
    upper, *lower = _lines(method, n)
    brackets = width_of("()", _bracket(FIGURE)) if lower else 0
    left, rest = figure.cut_left(width_of(upper, FIGURE) + brackets)
    yield from _formula(left.centre, method, n, FIGURE)
    sign = "=" if count < LONGEST_IN_FULL else "≈"
    yield label(rest.cut_left(6)[1], f"{sign} {compact(count)}", FIGURE)
    yield label(time, duration(count / PER_SECOND), TIME)


def _tests_at(figure: Box, time: Box, n: int, cost: Cost | None, is_whole: bool) -> Shapes:
    """Backtracking's count and time, or why there are none."""
    if is_whole and n > LARGEST_SEARCHED_WHOLE:
        yield label(figure, _("too long to count"), REMARK)
        yield label(time, _("counted only up to N = {n}").format(n=LARGEST_SEARCHED_WHOLE), REMARK)
        return
    if cost is None:
        yield label(figure, _("Counting…"), REMARK)
        return
    count = cost.in_all if is_whole else cost.to_first
    if count:
        yield label(figure, f"{comparison.unit_name(None)}: {grouped(count)}", FIGURE)
        yield label(time, duration(count / PER_SECOND), TIME)
    else:
        yield label(figure, _("no solution"), REMARK)
