"""Brute force on the board, a candidate at a time, and what it costs beside backtracking."""

import math
from bisect import bisect_left, bisect_right
from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cached_property, lru_cache

import solver
from hetmany.actions import Action, Select
from hetmany.drawing import theme
from hetmany.drawing.geometry import Box, around, clamp
from hetmany.drawing.shapes import CENTRE, RIGHT, Hotspot, Part, Rectangle, Region, Shapes, Text
from hetmany.drawing.text import label, paragraph
from hetmany.drawing.theme import Style
from hetmany.text.language import _, message
from hetmany.text.quantities import compact, duration, power
from hetmany.text.writing import sharing, write_columns
from hetmany.textbook.comparison import PER_SECOND, Cost, costs, footnote, method_name, unit_name
from hetmany.ui.bindings import STOP, Bound, Do
from hetmany.ui.panels import board as marks
from hetmany.ui.panels import narration, widgets
from hetmany.ui.panels.layout import Page, with_panel
from hetmany.ui.panels.widgets import Caption, marked_line
from hetmany.ui.views.jobs import Done, Job
from hetmany.ui.views.solution_list import SolutionList
from hetmany.ui.views.transport import SteppingView, Timeline
from solver import Attack, Square
from solver.brute_force import Method, candidate, count_candidates, number_of

METHODS = list(Method)
FIGURES_WIDTH, TIME_WIDTH = 256, 120
FIGURE = Style(14)
SMALL = Style(13, theme.MUTED)
_number_of = lru_cache(maxsize=4096)(number_of)  # asked for in every frame


@dataclass(frozen=True)
class Candidates(SteppingView):
    found: SolutionList  # every method meets the solutions in the same order as backtracking does
    method: Method = Method.ANY_SQUARES
    number: int = 1  # of the candidate on the board
    costs: tuple[Cost, ...] = ()
    wants_solution: bool = False  # Space was pressed before the next solution was known

    @classmethod
    def fresh(cls, n: int) -> "Candidates":
        return cls(n, SolutionList(n))

    def resized(self, n: int) -> "Candidates":
        return Candidates(n, SolutionList(n), self.method, pace=self.pace)

    @cached_property
    def queens(self) -> tuple[Square, ...]:
        return candidate(self.method, self.n, self.number)

    def handle(self, action: Action) -> "Candidates":
        match action:
            case Do.NEXT_SOLUTION:
                return replace(self.stopped(), wants_solution=True)._jumped_if_known()
            case Do.PREVIOUS_SOLUTION:
                earlier = (number for number in self._solutions() if number < self.number)
                return self.stopped().seek(max(earlier, default=1))
            case Do.CANCEL if self.wants_solution:
                return self.stopped()
            case Do.NEXT_PANEL:
                return self.handle(Select((METHODS.index(self.method) + 1) % len(METHODS)))
            case Select(index) if METHODS[index] is not self.method:
                return replace(self.stopped().seek(1), method=METHODS[index])
            case SolutionList() if action.supersedes(self.found):
                return replace(self, found=action)._jumped_if_known()
            case Done(tuple() as figures):
                return replace(self, costs=figures)
        return super().handle(action)

    def forward(self, count: int) -> "Candidates":
        stop = self._next_stop()
        if stop is None and self.is_playing:
            return self  # wait, or a solution might go by unnoticed
        if stop is not None and self.number + count >= stop:
            return self.stopped().seek(stop)
        return self.seek(self.number + count)

    def back(self) -> "Candidates":
        return self.seek(self.number - 1)

    def seek(self, number: int) -> "Candidates":
        return replace(self, number=clamp(number, 1, count_candidates(self.method, self.n)))

    def stopped(self) -> "Candidates":
        return replace(super().stopped(), wants_solution=False)

    def job(self) -> Job | None:
        if not self.costs:
            return Job(costs, (self.n,))
        is_going_on = self.wants_solution or self.is_playing
        passed = bisect_right if is_going_on else bisect_left
        return self.found.job_for(passed(self._solutions(), self.number) + 1)

    def buttons(self) -> tuple[Bound, ...]:
        jump = STOP if self.wants_solution else Do.NEXT_SOLUTION
        another = Do.NEXT_PANEL.but(label=message("Another method"))
        return (Do.BACK, Do.FORWARD, jump, self.play_button, Do.RESTART, another)

    def shapes(self, page: Page) -> Shapes:
        places, queens = with_panel(page, self.n), self.queens
        attack = next(solver.attacks(queens), None)
        yield from marks.position(places.board, queens)
        yield from marks.attacked(places.board, attack) if attack else [marks.solved(places.board)]
        yield from widgets.caption(places.caption, self._caption(attack))
        yield widgets.card(places.tall_panel)
        inside = places.tall_panel.inset(widgets.PADDING, 6)
        if self.costs:
            yield from bar_chart(inside, self.costs, self.method)
        else:
            yield label(inside, _("Counting…"), theme.BODY, CENTRE)

    def _caption(self, attack: Attack | None) -> Caption:
        number = compact(self.number)
        if self.wants_solution:
            return Caption(_("Searching…"), _("Esc cancels."), theme.BLUE)
        if attack is None:
            columns = write_columns([queen.column for queen in self.queens])
            headline = _("Candidate {number} is a solution.").format(number=number)
            return Caption(headline, columns, theme.GREEN)
        if self.number == 1:
            todo = _("Press Enter and watch brute force check whole positions, one by one.")
            return Caption(_("The first candidate fails."), todo, theme.RED)
        if self.number == count_candidates(self.method, self.n) and not self.found.solutions:
            return narration.no_solution_caption(self.n)
        detail = str(sharing(attack))
        return Caption(_("Candidate {number} fails.").format(number=number), detail, theme.RED)

    def _solutions(self) -> tuple[int, ...]:
        """The numbers of the candidates that are known to be solutions."""
        return tuple(_number_of(self.method, solution) for solution in self.found.solutions)

    def _next_stop(self) -> int | None:
        """The next solution or the last candidate, where it is known which comes first."""
        last = count_candidates(self.method, self.n) if self.found.is_complete else None
        return next((number for number in self._solutions() if number > self.number), last)

    def timeline(self) -> Timeline:
        solutions, total = self._solutions(), count_candidates(self.method, self.n)
        span = total if self.found.is_complete else max(solutions, default=0)
        if span < self.number:
            return Timeline(self.number, min(total, 2 * self.number), True, solutions)
        return Timeline(self.number, span, False, solutions)

    def _jumped_if_known(self) -> "Candidates":
        stop = self._next_stop()
        return self.stopped().seek(stop) if self.wants_solution and stop else self


def bar_chart(box: Box, costs: Sequence[Cost], chosen: Method) -> Shapes:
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
            yield from marked_line(row, theme.BLUE)
            yield Region(row.inset(-widgets.PADDING, 0), Part.METHOD)
        yield from _method(row.inset(0, 5), cost, decades)
        if cost.method:
            yield Hotspot(row, Select(index))
    yield from _axis(axis, decades)
    yield from paragraph(note.cut_top(4)[1], footnote(), SMALL)


def _method(box: Box, cost: Cost, decades: int) -> Shapes:
    title, first, everything = box.rows(3)
    time, title = title.cut_right(TIME_WIDTH)
    unit, name = title.cut_right(100)
    yield label(name, method_name(cost.method), Style(15, font=theme.BOLD))
    yield label(unit.inset(3, 0), unit_name(cost.method), SMALL, RIGHT)
    yield label(time, _("time"), SMALL, RIGHT)
    yield from _amount(first, cost.to_first, decades, True, _("no solution"))
    yield from _amount(everything, cost.in_all, decades, False, _("too long to count"))


def _amount(box: Box, count: int | None, decades: int, is_first: bool, missing: str) -> Shapes:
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
    """Solid against hollow, so that colour is not the only difference."""
    return Rectangle(box, theme.BLUE) if is_first else Rectangle(box, theme.WHITE, theme.SLATE, 1.5)


def _axis(box: Box, decades: int) -> Shapes:
    name, track = box.cut_right(FIGURES_WIDTH)
    yield Rectangle(track._replace(height=1), theme.MUTED)
    for exponent in range(0, decades + 1, math.ceil(decades / 5)):
        x = track.left + track.width * exponent / decades
        yield Rectangle(Box(x, track.top, 1, 5), theme.MUTED)
        yield Text(power(10, exponent) if exponent else "1", (x, track.top + 16), SMALL, CENTRE)
    yield label(name.cut_left(30)[1], _("logarithmic scale"), SMALL, RIGHT)
