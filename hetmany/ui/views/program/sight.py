"""A place in a finished run, and what can be seen from there."""

from dataclasses import dataclass

from hetmany.common.moment import Moment
from hetmany.homework.replay import Cause, Fault, Move
from hetmany.homework.running.lines import Lines
from hetmany.ui.panels.side_panel import Panel
from hetmany.ui.views.program.run import Run
from hetmany.ui.views.transport import SteppingView


@dataclass(frozen=True)
class Sight(SteppingView):
    run: Run
    step: int = 0  # how many moves have been made
    by_lines: bool = False
    place: int | None = None  # among the run's lines; None by moves, and where none were kept
    panel: Panel = Panel.CODE
    # What the user has turned to. Any move through the run puts these back.
    cause: Cause | None = None
    depth: int = -1  # the call whose variables are shown
    scrolled_to: int | None = None

    @property
    def move(self) -> Move | None:
        """The latest move. None before the first, and past the record, where it would be stale."""
        is_known = self.place is None or self.place < self._lines.unbroken
        return self.run.replay.moves[self.step - 1] if self.step and is_known else None

    @property
    def moment(self) -> Moment | None:
        return None if self.place is None else self._lines[self.place]

    @property
    def fault(self) -> Fault | None:
        """The fault, if this is where it shows."""
        fault = self.run.replay.fault
        if fault and self.place is not None:
            return fault if fault.moment == self.place else None
        return fault if fault and fault.step == self.step else None

    @property
    def line(self) -> int | None:
        """The line of the source that has just run."""
        if moment := self.moment:
            return moment.line
        if self.fault and self.fault.line:
            return self.fault.line
        return self.move.line if self.move else None

    @property
    def follows_gap(self) -> bool:
        return self.place is not None and self._lines.follows_gap(self.place)

    @property
    def is_at_move(self) -> bool:
        """Whether the last move is what has just happened."""
        if self.place is None:
            return True
        return self.step > 0 and self._lines.moment_of(self.step) == self.place

    @property
    def has_printed(self) -> bool:
        if not self.place or self.follows_gap:
            return False
        return self._lines[self.place].output != self._lines[self.place - 1].output

    @property
    def _lines(self) -> Lines:
        assert self.run.replay.lines
        return self.run.replay.lines
