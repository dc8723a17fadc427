"""Porównaj: brute force at work on one board or, at a key, how the work grows with N."""

from dataclasses import dataclass, replace

from hetmany.actions import Action
from hetmany.drawing.geometry import Box
from hetmany.drawing.shapes import Shapes
from hetmany.text.language import message
from hetmany.ui.bindings import Bound, Do, Key
from hetmany.ui.panels.layout import Page
from hetmany.ui.views.compare.candidates import Candidates
from hetmany.ui.views.compare.growth import Growth
from hetmany.ui.views.jobs import Job
from hetmany.ui.views.view import View


class Keys(Key):
    GROWTH = "w", message("How the work grows")


@dataclass(frozen=True)
class Compare(View):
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
        return Compare(n, self.candidates.resized(n), self.growth.resized(n), self.shows_growth)

    def handle(self, action: Action) -> "Compare":
        if action is Keys.GROWTH or (action is Do.CANCEL and self.shows_growth):
            stopped = self.candidates.stopped()
            return replace(self, candidates=stopped, shows_growth=not self.shows_growth)
        if not self.shows_growth:
            return replace(self, candidates=self.candidates.handle(action))
        growth = self.growth.handle(action)
        return replace(self, growth=growth) if growth.n == self.n else self.resized(growth.n)

    def shapes(self, page: Page) -> Shapes:
        return self.shown.shapes(page)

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
