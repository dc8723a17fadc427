"""Stepping, playing and seeking, which the search, the comparison and a pupil's program share."""

from abc import abstractmethod
from dataclasses import dataclass, field, replace
from typing import TypeVar

from hetmany.actions import Action, Do, GoTo, Tick
from hetmany.drawing.geometry import clamp
from hetmany.drawing.shapes import Shapes
from hetmany.ui import bindings
from hetmany.ui.bindings import Binding
from hetmany.ui.panels.layout import Page
from hetmany.ui.panels.timeline import Timeline, timeline
from hetmany.ui.views.view import View

V = TypeVar("V", bound="SteppingView")

PACES = (0.5, 1, 2, 4, 8, 15, 30, 100, 300, 1000, 5000)  # steps a second
FASTEST_ANIMATED = 4
ANIMATION_SECONDS = 0.2


@dataclass(frozen=True)
class Playback:
    """Playing by itself: the pace, and how many steps are due."""

    is_playing: bool = False
    pace: int = PACES.index(2)
    due: float = 0  # the part of the next step that has already passed

    @property
    def steps_per_second(self) -> float:
        return PACES[self.pace]

    @property
    def motion(self) -> float:
        """How far the last step's animation has got. Nothing ever waits for it."""
        if not self.is_playing or self.steps_per_second > FASTEST_ANIMATED:
            return 1
        return min(1, self.due / self.steps_per_second / ANIMATION_SECONDS)

    @property
    def button(self) -> Binding:
        return bindings.PAUSE if self.is_playing else bindings.PLAY

    def toggled(self) -> "Playback":
        return replace(self, is_playing=not self.is_playing, due=1)  # start at once

    def faster(self, change: int) -> "Playback":
        return replace(self, pace=clamp(self.pace + change, 0, len(PACES) - 1))

    def paused(self) -> "Playback":
        return replace(self, is_playing=False)

    def after(self, seconds: float) -> tuple["Playback", int]:
        """The playback some time later, and how many steps fell in that time."""
        steps, due = divmod(self.due + seconds * self.steps_per_second, 1)
        return replace(self, due=due), int(steps)


@dataclass(frozen=True)
class SteppingView(View):
    """A view of a run with numbered steps. It says how to move, and this class says when."""

    playback: Playback = field(default_factory=Playback, kw_only=True)

    @abstractmethod
    def forward(self: V, count: int) -> V:
        """So many steps on, or fewer and `stopped` if a solution or the end comes first."""

    @abstractmethod
    def back(self: V) -> V:
        """One step back."""

    @abstractmethod
    def seek(self: V, number: int) -> V:
        """At the step with this number, or as near to it as the run goes."""

    @abstractmethod
    def body(self, page: Page) -> Shapes:
        """Everything between the top bar and the timeline."""

    @abstractmethod
    def timeline(self) -> Timeline:
        """How far the run has got."""

    def stopped(self: V) -> V:
        """Standing still. A view that may be waiting for a jump drops it here."""
        return replace(self, playback=self.playback.paused())

    def handle(self: V, action: Action) -> V:
        match action:
            case Do.FORWARD:
                return self.stopped().forward(1)
            case Do.BACK:
                return self.stopped().back()
            case Do.RESTART:
                return self.stopped().seek(0)
            case GoTo(number):
                return self.stopped().seek(number)
            case Do.PLAY:
                return replace(self.stopped(), playback=self.playback.toggled())
            case Do.SLOWER | Do.FASTER:
                change = 1 if action is Do.FASTER else -1
                return replace(self, playback=self.playback.faster(change))
            case Tick(seconds):
                playback, count = self.playback.after(seconds)
                later = replace(self, playback=playback)
                return later.forward(count) if count else later
        return self

    def is_moving(self) -> bool:
        return self.playback.is_playing

    def other_keys(self) -> tuple[Binding, ...]:
        jumps = (bindings.NEXT_SOLUTION, bindings.PREVIOUS_SOLUTION)
        return (*jumps, bindings.SLOWER, bindings.FASTER, bindings.ASK_STEP)

    def shapes(self, page: Page) -> Shapes:
        yield from self.body(page)
        yield from timeline(page.footer, self.timeline(), self.playback.steps_per_second)
