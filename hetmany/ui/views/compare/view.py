"""Porównaj: brute force at work on one board or, at a key, how the work grows with N."""

from dataclasses import dataclass, replace

from hetmany.actions import Action, Entered, Select
from hetmany.drawing.geometry import Box, clamp
from hetmany.drawing.shapes import Shapes
from hetmany.drawing.text import label
from hetmany.text.language import message
from hetmany.textbook.comparison import Cost, costs, footnote
from hetmany.ui.bindings import Bound, Do, Key
from hetmany.ui.panels.layout import MARGIN, Page
from hetmany.ui.views.compare.candidates import Candidates
from hetmany.ui.views.compare.growth import REMARK, chart
from hetmany.ui.views.jobs import Done, Job
from hetmany.ui.views.view import View
from solver import MAX_N


class Keys(Key):
    GROWTH = "w", message("How the work grows")


@dataclass(frozen=True)
class Growth(View):
    """Every method against N."""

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
        return Job(costs, (done + 1,)) if done < MAX_N else None

    def buttons(self) -> tuple[Bound, ...]:
        bigger = Do.FORWARD.but(label=Do.BIGGER.label, explanation=None)
        return Do.BACK.but(label=Do.SMALLER.label), bigger

    def footer(self, box: Box) -> Shapes:
        yield label(box, footnote(), REMARK)

    def shapes(self, page: Page) -> Shapes:
        return chart(page.body.inset(MARGIN, 12), self.n, self.backtracking, self.way)


@dataclass(frozen=True)
class Compare(View):
    """Holds the two pages, and passes everything on to the one that is shown."""

    candidates: Candidates
    growth: Growth
    shows_growth: bool = False

    @classmethod
    def fresh(cls, n: int) -> "Compare":
        return cls(n, Candidates.fresh(n), Growth(n))

    @property
    def shown(self) -> View:
        return self.growth if self.shows_growth else self.candidates

    def resized(self, n: int) -> "Compare":
        candidates = self.candidates.resized(n)
        return replace(self, n=n, candidates=candidates, growth=self.growth.resized(n))

    def handle(self, action: Action) -> "Compare":
        if isinstance(action, Entered):
            return replace(self, way=action.way)
        if action is Keys.GROWTH or (action is Do.CANCEL and self.shows_growth):
            stopped = self.candidates.stopped()
            return replace(self, candidates=stopped, shows_growth=not self.shows_growth)
        if not self.shows_growth:
            return replace(self, candidates=self.candidates.handle(action))
        growth = self.growth.handle(action)
        return replace(self, growth=growth) if growth.n == self.n else self.resized(growth.n)

    def shapes(self, page: Page) -> Shapes:
        return replace(self.shown, way=self.way).shapes(page)

    def footer(self, box: Box) -> Shapes:
        return self.shown.footer(box)

    def buttons(self) -> tuple[Bound, ...]:
        back = Keys.GROWTH.but(label=message("Back to the board"))
        return (*self.shown.buttons(), back if self.shows_growth else Keys.GROWTH)

    def keys(self) -> tuple[Bound, ...]:
        return self.shown.keys()

    def job(self) -> Job | None:
        return self.shown.job()

    def is_moving(self) -> bool:
        return self.shown.is_moving()
