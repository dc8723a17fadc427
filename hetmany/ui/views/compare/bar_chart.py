"""What each method costs at one N: a bar to the first solution, and a bar for everything."""

import math
from collections.abc import Sequence

from hetmany.actions import Select
from hetmany.drawing import theme
from hetmany.drawing.geometry import Box, around
from hetmany.drawing.shapes import CENTRE, RIGHT, Hotspot, Part, Rectangle, Region, Shapes, Text
from hetmany.drawing.text import label, paragraph
from hetmany.drawing.theme import Style
from hetmany.text.language import _
from hetmany.text.quantities import compact, duration, power
from hetmany.textbook.comparison import PER_SECOND, Cost, footnote, method_name, unit_name
from hetmany.textbook.way import Way
from hetmany.ui.panels import widgets
from solver.brute_force import Method

FIGURES_WIDTH = 256  # to the right of the bars: a count and its time
TIME_WIDTH = 120
MOST_TICKS = 5  # on the axis, after the first
FIGURE = Style(14)
SMALL = Style(13, theme.MUTED)


def bar_chart(box: Box, costs: Sequence[Cost], chosen: Method, way: Way) -> Shapes:
    """The legend, two bars for each method, and their logarithmic axis."""
    legend, box = box.cut_top(34)
    note, box = box.cut_bottom(40)
    axis, box = box.cut_bottom(30)
    decades = max(1, math.ceil(math.log10(max(cost.in_all or 1 for cost in costs))))
    for cell, is_first in zip(legend.columns(2), (True, False), strict=True):
        swatch, name = cell.cut_left(28)
        yield _bar(around(swatch.centre, 28, 12)._replace(width=20), is_first)
        yield label(name, _("to the first solution") if is_first else _("everything"), FIGURE)
    for index, (row, cost) in enumerate(zip(box.rows(len(costs)), costs, strict=True)):
        if cost.method is chosen:
            yield from widgets.marked_line(row, theme.BLUE)
            yield Region(row.inset(-widgets.PADDING, 0), Part.METHOD)
        yield from _method(row.inset(0, 5), cost, decades, way)
        if cost.method:
            yield Hotspot(row, Select(index))
    yield from _axis(axis, decades)
    yield from paragraph(note.cut_top(4)[1], footnote(), SMALL)


def _method(box: Box, cost: Cost, decades: int, way: Way) -> Shapes:
    title, first, everything = box.rows(3)
    time, title = title.cut_right(TIME_WIDTH)
    unit, name = title.cut_right(100)
    yield label(name, method_name(cost.method, way), Style(15, font=theme.BOLD))
    yield label(unit.inset(3, 0), unit_name(cost.method), SMALL, RIGHT)
    yield label(time, _("time"), SMALL, RIGHT)
    yield from _amount(first, cost.to_first, decades, True, _("no solution"))
    yield from _amount(everything, cost.in_all, decades, False, _("too long to count"))


def _amount(box: Box, count: int | None, decades: int, is_first: bool, missing: str) -> Shapes:
    """A bar with its count and its time or, where there is no count, the words for that."""
    figures, track = box.cut_right(FIGURES_WIDTH)
    if count is None:
        yield label(figures, missing, SMALL, RIGHT)
        return
    length = max(2, track.width * math.log10(count) / decades)
    yield _bar(around(track.centre, track.width, 14)._replace(width=length), is_first)
    time, number = figures.cut_right(TIME_WIDTH)
    yield label(number.inset(3, 0), compact(count), FIGURE, RIGHT)
    yield label(time.cut_left(4)[1], duration(count / PER_SECOND), FIGURE, RIGHT)


def _bar(box: Box, is_first: bool) -> Rectangle:
    """A solid bar for the first solution, else a hollow one: colour alone is not enough."""
    return Rectangle(box, theme.BLUE) if is_first else Rectangle(box, theme.WHITE, theme.SLATE, 1.5)


def _axis(box: Box, decades: int) -> Shapes:
    name, track = box.cut_right(FIGURES_WIDTH)
    yield Rectangle(track._replace(height=1), theme.MUTED)
    for exponent in range(0, decades + 1, math.ceil(decades / MOST_TICKS)):
        x = track.left + track.width * exponent / decades
        yield Rectangle(Box(x, track.top, 1, 5), theme.MUTED)
        yield Text(power(10, exponent) if exponent else "1", (x, track.top + 16), SMALL, CENTRE)
    yield label(name.cut_left(30)[1], _("logarithmic scale"), SMALL, RIGHT)
