"""Porównaj: brute force at work on one board or, at a key, how the work grows with N."""

from dataclasses import dataclass, replace

from hetmany.actions import Action, Do
from hetmany.drawing.shapes import Shapes
from hetmany.text.language import message
from hetmany.ui import bindings
from hetmany.ui.bindings import Binding
from hetmany.ui.panels.layout import Page
from hetmany.ui.views.compare.candidates import Candidates
from hetmany.ui.views.compare.growth import Growth
from hetmany.ui.views.jobs import Job
from hetmany.ui.views.view import View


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
        if action is Do.GROWTH or (action is Do.CANCEL and self.shows_growth):
            stopped = self.candidates.stopped()
            return replace(self, candidates=stopped, shows_growth=not self.shows_growth)
        if not self.shows_growth:
            return replace(self, candidates=self.candidates.handle(action))
        growth = self.growth.handle(action)
        return replace(self, growth=growth) if growth.n == self.n else self.resized(growth.n)

    def shapes(self, page: Page) -> Shapes:
        return self.shown.shapes(page)

    def buttons(self) -> tuple[Binding, ...]:
        back = replace(bindings.GROWTH, label=message("Back to the board"))
        return (*self.shown.buttons(), back if self.shows_growth else bindings.GROWTH)

    def other_keys(self) -> tuple[Binding, ...]:
        return self.shown.other_keys()

    def job(self) -> Job | None:
        return self.shown.job()

    def is_moving(self) -> bool:
        return self.shown.is_moving()
