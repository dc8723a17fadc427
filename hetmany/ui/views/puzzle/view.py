"""The puzzle: its rounds, each as the pupil has left it, and the one that is in sight."""

from dataclasses import dataclass, replace

from hetmany.actions import Action, Select
from hetmany.drawing.geometry import Box
from hetmany.drawing.shapes import Shapes
from hetmany.ui.bindings import Bound, Do
from hetmany.ui.panels.layout import Page
from hetmany.ui.views.jobs import Job
from hetmany.ui.views.puzzle import frame
from hetmany.ui.views.puzzle.keys import Keys
from hetmany.ui.views.puzzle.round_view import RoundView
from hetmany.ui.views.puzzle.rounds import ROUNDS, SIZE
from hetmany.ui.views.view import View


@dataclass(frozen=True)
class Puzzle(View):
    rounds: tuple[RoundView, ...]
    current: int = 0

    @classmethod
    def shuffled(cls) -> "Puzzle":
        return cls(SIZE, tuple(map(RoundView.of, ROUNDS)))

    @property
    def shown(self) -> RoundView:
        return self.rounds[self.current]

    def handle(self, action: Action) -> "Puzzle":
        match action:
            case Select(place):
                return self._at(place)
            case Keys.NEXT_ROUND:
                return self._at((self.current + 1) % len(self.rounds))
            case Keys.PREVIOUS_ROUND:
                return self._at((self.current - 1) % len(self.rounds))
        return self._with(self.shown.handle(action))

    def _at(self, place: int) -> "Puzzle":
        """The pace of playing goes along, since it suits the class and not the round."""
        turned = replace(self._with(self.shown.handle(Do.CANCEL)), current=place)
        return turned._with(replace(turned.shown, pace=self.shown.pace))

    def _with(self, shown: RoundView) -> "Puzzle":
        rounds = list(self.rounds)
        rounds[self.current] = shown
        return replace(self, n=shown.n, rounds=tuple(rounds))

    def job(self) -> Job | None:
        return self.shown.job()

    def size(self) -> None:
        return None

    def is_moving(self) -> bool:
        return self.shown.is_moving()

    def buttons(self) -> tuple[Bound, ...]:
        return self.shown.buttons()

    def keys(self) -> tuple[Bound, ...]:
        return self.shown.keys()

    def shapes(self, page: Page) -> Shapes:
        solved = [each.was_solved for each in self.rounds]
        yield from frame.rounds(frame.layout(page).header, self.current, solved)
        yield from self.shown.shapes(page)

    def footer(self, box: Box) -> Shapes:
        return self.shown.footer(box)
