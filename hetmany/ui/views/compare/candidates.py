"""Brute force on the board, a candidate at a time, and what it costs beside backtracking."""

from bisect import bisect_left, bisect_right
from dataclasses import dataclass, replace
from functools import cached_property, lru_cache

import solver
from hetmany.actions import Action, Select
from hetmany.drawing import theme
from hetmany.drawing.geometry import clamp
from hetmany.drawing.shapes import CENTRE, Shapes
from hetmany.drawing.text import label
from hetmany.text.language import _, message
from hetmany.text.quantities import compact
from hetmany.text.writing import sharing, write_columns
from hetmany.textbook.comparison import Cost, costs
from hetmany.ui.bindings import STOP, Bound, Do
from hetmany.ui.panels import board as marks
from hetmany.ui.panels import narration, widgets
from hetmany.ui.panels.board import Board
from hetmany.ui.panels.layout import Page, with_panel
from hetmany.ui.panels.widgets import Caption
from hetmany.ui.views.compare.bar_chart import bar_chart
from hetmany.ui.views.jobs import Done, Job
from hetmany.ui.views.solution_list import SolutionList
from hetmany.ui.views.transport import SteppingView, Timeline
from solver import Attack, Square
from solver.brute_force import Method, candidate, count_candidates, number_of

METHODS = list(Method)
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
        # Standing on a solution, we need the one after it only in order to go on.
        if self.wants_solution or self.is_playing:
            passed = bisect_right(self._solutions(), self.number)
        else:
            passed = bisect_left(self._solutions(), self.number)
        return self.found.job_for(passed + 1)

    def buttons(self) -> tuple[Bound, ...]:
        jump = STOP if self.wants_solution else Do.NEXT_SOLUTION
        another = Do.NEXT_PANEL.but(label=message("Another method"))
        return (Do.BACK, Do.FORWARD, jump, self.play_button, Do.RESTART, another)

    def shapes(self, page: Page) -> Shapes:
        places = with_panel(page, self.n)
        yield from self.board(places.board._replace(way=self.way))
        yield from widgets.caption(places.caption, self._caption_with_advice())
        yield widgets.card(places.tall_panel)
        inside = places.tall_panel.inset(widgets.PADDING, 6)
        if self.costs:
            yield from bar_chart(inside, self.costs, self.method, self.way)
        else:
            yield label(inside, _("Counting…"), theme.BODY, CENTRE)

    def board(self, board: Board) -> Shapes:
        """The candidate, with the attack that rules it out."""
        yield from marks.position(board, self.queens)
        if self._attack:
            yield from marks.attacked(board, self._attack)
        else:
            yield marks.solved(board)

    def caption(self) -> Caption:
        number = compact(self.number)
        if self.wants_solution:
            return Caption(_("Searching…"), _("Esc cancels."), theme.BLUE)
        if self._attack is None:
            columns = write_columns([queen.column for queen in self.queens])
            headline = _("Candidate {number} is a solution.").format(number=number)
            return Caption(headline, columns, theme.GREEN)
        if self.number == count_candidates(self.method, self.n) and not self.found.solutions:
            return narration.no_solution_caption(self.n)
        detail = str(sharing(self.way.attack(self._attack)))
        return Caption(_("Candidate {number} fails.").format(number=number), detail, theme.RED)

    def _caption_with_advice(self) -> Caption:
        """The caption, which at the first candidate says what to press."""
        if self.number == 1 and self._attack and not self.wants_solution:
            advice = _("Press Enter and watch brute force check whole positions, one by one.")
            return Caption(_("The first candidate fails."), advice, theme.RED)
        return self.caption()

    @cached_property
    def _attack(self) -> Attack | None:
        return next(solver.attacks(self.queens), None)

    def _solutions(self) -> tuple[int, ...]:
        """The numbers of the candidates that are known to be solutions."""
        return tuple(_number_of(self.method, solution) for solution in self.found.solutions)

    def _next_stop(self) -> int | None:
        """The next solution or the last candidate, where it is known which comes first."""
        last = count_candidates(self.method, self.n) if self.found.is_complete else None
        return next((number for number in self._solutions() if number > self.number), last)

    def timeline(self) -> Timeline:
        solutions = self._solutions()
        total = count_candidates(self.method, self.n)
        span = total if self.found.is_complete else max(solutions, default=0)
        if span < self.number:
            return Timeline(self.number, min(total, 2 * self.number), True, solutions)
        return Timeline(self.number, span, False, solutions)

    def _jumped_if_known(self) -> "Candidates":
        stop = self._next_stop()
        return self.stopped().seek(stop) if self.wants_solution and stop else self
