"""Watch the last stretch before a limit, to tell a loop that is stuck from one that works."""

from collections import defaultdict
from traceback import walk_stack
from types import FrameType

from hetmany.replay.recording.values import state_of

MOST_STATES = 3000  # remembered for one pass

Pass = tuple[int, FrameType]  # in a recursion, each call has its own pass through a loop


class Watch:
    """Which loops go round, and whether any comes back to where it has been."""

    def __init__(self, clock: int) -> None:
        self.since = clock
        self.busy = False
        self.entered: dict[int, set[FrameType]] = {}  # with the calls whose passes are older
        self.turning: dict[int, tuple[int, int]] = {}  # the lines of each loop
        self.states: defaultdict[Pass, set[object]] = defaultdict(set)
        self.repeating: set[int] = set()
        self.opaque: set[int] = set()

    def enter(self, loop: int, frame: FrameType) -> None:
        """Note that a pass begins, and so doesn't fill the stretch."""
        if loop not in self.entered:
            self.entered[loop] = {caller for caller, _ in walk_stack(frame)}
        self.entered[loop].discard(frame)

    def turn(self, loop: int, lines: tuple[int, int], frame: FrameType) -> None:
        """Note one more turn of a loop."""
        if loop in self.entered and frame not in self.entered[loop]:
            return
        self.turning[loop] = lines
        states = self.states[loop, frame]
        if loop in self.repeating or loop in self.opaque or len(states) >= MOST_STATES:
            return
        try:
            state = _state(frame)
        except (ValueError, TypeError):
            self.opaque.add(loop)
            return
        if state in states:
            self.repeating.add(loop)
        states.add(state)

    def stuck_loop(self) -> tuple[tuple[int, int] | None, bool]:
        """The lines of the loop that ran all through the stretch, and whether it repeats."""
        for loop, lines in reversed(list(self.turning.items())):
            if loop in self.repeating or loop not in self.entered:
                return lines, loop in self.repeating
        return None, False

    def is_hopeless(self, clock: int) -> bool:
        """Is a loop repeating itself, or turning while nothing is called and no list changes?"""
        lines, repeats = self.stuck_loop()
        return repeats or (lines is not None and not self.busy and clock == self.since)


def _state(frame: FrameType) -> object:
    names = [*frame.f_globals.items(), *frame.f_locals.items()]
    return tuple((name, state_of(value)) for name, value in names if not name.startswith("__"))
