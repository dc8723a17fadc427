"""How the work grows: every method against N on fixed axes, and the figures at the current N."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from typing import NamedTuple

from hetmany.actions import Action, Select
from hetmany.drawing import theme
from hetmany.drawing.geometry import Box, clamp
from hetmany.drawing.shapes import Shapes
from hetmany.drawing.text import label
from hetmany.drawing.theme import Style
from hetmany.text.language import _, grouped
from hetmany.text.quantities import LONGEST_IN_FULL, compact, duration
from hetmany.textbook import comparison
from hetmany.textbook.comparison import LARGEST_SEARCHED_WHOLE, PER_SECOND, Cost
from hetmany.ui.bindings import Bound, Do
from hetmany.ui.panels import widgets
from hetmany.ui.panels.layout import MARGIN, Page
from hetmany.ui.views.compare.curves import COLOURS, curves, formula, formula_width, marker
from hetmany.ui.views.jobs import Done, Job
from hetmany.ui.views.view import View
from solver import MAX_N
from solver.brute_force import Method, count_candidates

FIGURES_WIDTH, LINE = 340, 22
NAME = Style(16, font=theme.BOLD)
FIGURE = Style(18)
TIME = Style(18, font=theme.BOLD)
REMARK = Style(16, theme.MUTED)


@dataclass(frozen=True)
class Growth(View):
    backtracking: tuple[Cost, ...] = ()  # from N = 1, as far as it has been worked out

    def resized(self, n: int) -> "Growth":
        return replace(self, n=clamp(n, 1, MAX_N))

    def handle(self, action: Action) -> "Growth":
        match action:
            case Do.FORWARD:
                return self.resized(self.n + 1)
            case Do.BACK:
                return self.resized(self.n - 1)
            case Select(index):
                return self.resized(index + 1)
            case Done([*_brute_force_costs, cost]):
                return replace(self, backtracking=(*self.backtracking, cost))
        return self

    def job(self) -> Job | None:
        done = len(self.backtracking)
        return Job(comparison.costs, (done + 1,)) if done < MAX_N else None

    def buttons(self) -> tuple[Bound, ...]:
        bigger = Do.FORWARD.but(label=Do.BIGGER.label, explanation=None)
        return Do.BACK.but(label=Do.SMALLER.label), bigger

    def footer(self, box: Box) -> Shapes:
        yield label(box, comparison.footnote(), REMARK)

    def shapes(self, page: Page) -> Shapes:
        figures, chart = page.body.inset(MARGIN, 12).cut_right(FIGURES_WIDTH)
        chart = chart.cut_right(12)[1]
        yield from (widgets.card(chart), widgets.card(figures))
        yield from curves(chart.inset(12, 6), self.n, self.backtracking)
        yield from self._figures(figures.inset(14, 8))

    def _figures(self, box: Box) -> Shapes:
        """Also the chart's legend."""
        title, box = box.cut_top(32)
        yield label(title, _("The whole search, N = {n}").format(n=self.n), theme.HEADING)
        *brute_force, whole_search, to_first = _entries(box)
        for entry, method in zip(brute_force, Method, strict=True):
            yield from _brute_force(entry, method, self.n)
        cost = self.backtracking[self.n - 1] if self.n <= len(self.backtracking) else None
        yield from _whole_search(whole_search, self.n, cost)
        yield from _to_first(to_first, cost)


class _Entry(NamedTuple):
    """The three lines that one method has in the legend."""

    name: Box
    figure: Box
    time: Box


def _entries(box: Box) -> Iterator[_Entry]:
    figure_heights = (44, 25, 25, 25, 25)  # the first is a binomial coefficient
    gap = (box.height - sum(figure_heights)) / len(figure_heights) - 2 * LINE
    box = box.cut_left(22)[1].cut_top(gap / 2)[1]  # the markers stand on the left
    for height in figure_heights:
        name, box = box.cut_top(LINE)
        figure, box = box.cut_top(height)
        time, box = box.cut_top(LINE)
        yield _Entry(name, figure, time)
        box = box.cut_top(gap)[1]


def _name(entry: _Entry, method: Method | None, is_whole: bool = True) -> Shapes:
    yield marker((entry.name.left - 15, entry.name.centre[1]), COLOURS[method], is_whole)
    name = comparison.method_name(method) if is_whole else comparison.first_solution_name()
    yield label(entry.name, name, NAME._replace(colour=COLOURS[method]))


def _brute_force(entry: _Entry, method: Method, n: int) -> Shapes:
    count = count_candidates(method, n)
    left, rest = entry.figure.cut_left(formula_width(method, n, FIGURE))
    yield from _name(entry, method)
    yield from formula(left.centre, method, n, FIGURE)
    sign = "=" if count < LONGEST_IN_FULL else "≈"
    yield label(rest.cut_left(6)[1], f"{sign} {compact(count)}", FIGURE)
    yield label(entry.time, duration(count / PER_SECOND), TIME)


def _whole_search(entry: _Entry, n: int, cost: Cost | None) -> Shapes:
    yield from _name(entry, None)
    if n > LARGEST_SEARCHED_WHOLE:
        yield label(entry.figure, _("too long to count"), REMARK)
        limit = _("counted only up to N = {n}").format(n=LARGEST_SEARCHED_WHOLE)
        yield label(entry.time, limit, REMARK)
    else:
        yield from _tests(entry, cost.in_all if cost else None)


def _to_first(entry: _Entry, cost: Cost | None) -> Shapes:
    yield from _name(entry, None, is_whole=False)
    if cost and cost.to_first is None:
        yield label(entry.figure, _("no solution"), REMARK)
    else:
        yield from _tests(entry, cost.to_first if cost else None)


def _tests(entry: _Entry, count: int | None) -> Shapes:
    if count is None:
        yield label(entry.figure, _("Counting…"), REMARK)
    else:
        yield label(entry.figure, f"{comparison.unit_name(None)}: {grouped(count)}", FIGURE)
        yield label(entry.time, duration(count / PER_SECOND), TIME)
