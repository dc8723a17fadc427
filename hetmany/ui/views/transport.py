"""Stepping, playing and seeking, which the search, the comparison and a pupil's program share."""

from abc import abstractmethod
from dataclasses import dataclass, field, replace
from typing import TypeVar

from hetmany.actions import Action, GoTo, Tick
from hetmany.drawing.geometry import Box, clamp
from hetmany.drawing.shapes import Shapes
from hetmany.text.language import message
from hetmany.ui.bindings import Bound, Do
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
    def button(self) -> Bound:
        return Do.PLAY.but(label=message("Pause")) if self.is_playing else Do.PLAY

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
    def timeline(self) -> Timeline:
        """How far the run has got."""

    def stopped(self: V) -> V:
        """Standing still. A view that may be waiting for a jump drops it here."""
        return replace(self, playback=replace(self.playback, is_playing=False))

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
                playback = replace(self.playback, is_playing=not self.is_moving(), due=1)  # at once
                return replace(self.stopped(), playback=playback)
            case Do.SLOWER | Do.FASTER:
                pace = clamp(
                    self.playback.pace + (1 if action is Do.FASTER else -1), 0, len(PACES) - 1
                )
                return replace(self, playback=replace(self.playback, pace=pace))
            case Tick(seconds):
                playback, count = self.playback.after(seconds)
                later = replace(self, playback=playback)
                return later.forward(count) if count else later
        return self

    def is_moving(self) -> bool:
        return self.playback.is_playing

    def keys(self) -> tuple[Bound, ...]:
        jumps = (Do.NEXT_SOLUTION, Do.PREVIOUS_SOLUTION)
        return (*jumps, Do.SLOWER, Do.FASTER, Do.ASK_STEP)

    def footer(self, box: Box) -> Shapes:
        return timeline(box, self.timeline(), self.playback.steps_per_second)
