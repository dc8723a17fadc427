"""Playing by itself: the pace, and how many steps are due."""

from dataclasses import dataclass, replace

from hetmany import bindings
from hetmany.actions import Action, Do
from hetmany.bindings import Binding
from hetmany.drawing.geometry import clamp

PACES = (0.5, 1, 2, 4, 8, 15, 30, 100, 300, 1000, 5000)  # steps a second
FASTEST_ANIMATED = 4
ANIMATION_SECONDS = 0.2


@dataclass(frozen=True)
class Playback:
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

    def handle(self, action: Action) -> "Playback":
        if action is Do.PLAY:
            return replace(self, is_playing=not self.is_playing, due=1)  # start at once
        if action in (Do.SLOWER, Do.FASTER):
            change = 1 if action is Do.FASTER else -1
            return replace(self, pace=clamp(self.pace + change, 0, len(PACES) - 1))
        return self

    def paused(self) -> "Playback":
        return replace(self, is_playing=False)

    def after(self, seconds: float) -> tuple["Playback", int]:
        """The playback some time later, and how many steps fell in that time."""
        steps, due = divmod(self.due + seconds * self.steps_per_second, 1)
        return replace(self, due=due), int(steps)


def stepping_buttons(jump: Binding, playback: Playback) -> tuple[Binding, ...]:
    moves = (bindings.PREVIOUS_MOVE, bindings.NEXT_MOVE)
    return (bindings.BACK, bindings.FORWARD, *moves, jump, playback.button, bindings.RESTART)


STEPPING_KEYS = (bindings.PREVIOUS_SOLUTION, bindings.SLOWER, bindings.FASTER)
