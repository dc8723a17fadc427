"""A place in a finished run, and what can be seen from there."""

import re
from dataclasses import dataclass

from hetmany.common.moment import Moment
from hetmany.homework.replay import Cause, Fault, Move, Stage
from hetmany.homework.running.lines import Lines
from hetmany.ui.panels.side_panel import Panel
from hetmany.ui.views.program.run import Run
from hetmany.ui.views.transport import SteppingView
from solver import Square


@dataclass(frozen=True)
class Sight(SteppingView):
    program: Run
    stage: Stage | None = None  # the function that is being looked at
    step: int = 0  # how many moves have been made
    by_lines: bool = False
    place: int | None = None  # among the run's lines; None by moves, and where none were kept
    panel: Panel = Panel.CODE
    # What the user has turned to. Any move through the run puts these back.
    cause: Cause | None = None
    seeks_fault: bool = False
    depth: int = -1  # the call whose variables are shown
    scrolled_to: int | None = None

    @property
    def run(self) -> Run:
        """The run that is stepped through: the program's own, or the trial of a function."""
        return self.program.trials.get(self.stage.name if self.stage else "", self.program)

    @property
    def is_at_start(self) -> bool:
        """Before the first line, where the verdict stands."""
        return self.step == 0 and self.place is None and not self.cause and not self.seeks_fault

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
        return fault if fault and fault.step == self.step and not self.is_at_start else None

    @property
    def line(self) -> int | None:
        """The line of the source that has just run."""
        if moment := self.moment:
            return moment.line
        if self.fault and self.fault.line:
            return self.fault.line
        return self.move.line if self.move else None

    @property
    def tested(self) -> Square | None:
        """The square that a function is being asked about, where its arguments show it."""
        moment, replay = self.moment, self.run.replay
        if not moment or not replay.moves or self.follows_gap:
            return None
        call = next((each for each in moment.stack if each.function in self.run.tests), None)
        plain = re.sub(r"[\[({].*[\])}]", "", call.arguments) if call else ""
        numbers = [int(each) for each in re.findall(r"-?\d{1,9}", plain)]
        queens, axis = self.move.queens if self.move else (), self.run.goes_by_columns
        line = len(queens) + replay.first[axis]
        if len(numbers) not in (2, 3) or line not in numbers[:2]:
            return None
        pair = len(queens) + 1, sum(numbers[:2]) - line + 1 - replay.first[not axis]
        return Square(*pair[:: 1 - 2 * axis]) if min(pair) > 0 and max(pair) <= self.n else None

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
