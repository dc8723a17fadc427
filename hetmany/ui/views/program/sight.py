"""A place in a finished run, and what can be seen from there."""

import re
from dataclasses import dataclass
from enum import Enum, auto
from typing import NamedTuple

from hetmany.common.moment import Moment
from hetmany.homework.child.protocol import Frame
from hetmany.homework.replay.finding.moves import RecordedMove
from hetmany.homework.replay.lines import Lines
from hetmany.homework.results import Cause, Check, Fault, Verdict
from hetmany.ui.panels.side_panel import Panel
from hetmany.ui.views.program.playback import Playback
from hetmany.ui.views.transport import SteppingView
from solver import Square

Clue = Cause | Check | Fault | None


class Review(NamedTuple):
    """What we make of a program, as the window shows it."""

    verdict: Verdict
    frame: Frame | None = None  # its own picture
    is_lessons: bool = False  # its checks are the lesson's steps
    is_readable: bool = True  # by Python
    size: int | None = None  # its own N
    is_resizable: bool = False


class Status(Enum):
    """How its review stands to the program as it is now."""

    CHECKED = auto()
    WATCHED = auto()  # and it will be checked again when it is saved
    CHECKING = auto()  # it has changed since
    STOPPED = auto()  # likewise, and the new checking was cancelled
    OURS = auto()  # it needs no verdict


@dataclass(frozen=True)
class Sight(SteppingView):
    program: Playback
    review: Review
    title: str = ""
    status: Status = Status.CHECKED
    hides_comments: bool = False
    check: Check | None = None  # the one that is being looked at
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
    def has_verdict(self) -> bool:
        return self.status not in (Status.CHECKING, Status.STOPPED)

    @property
    def focus(self) -> Check:
        """The check that the view speaks of."""
        overall = self.review.verdict.overall
        return self.check if self.check and self.check.name != overall.name else overall

    @property
    def causes(self) -> tuple[Cause, ...]:
        fault = self.review.verdict.fault
        return fault.cause if fault and self.has_verdict else ()

    @property
    def clues(self) -> tuple[Clue, ...]:
        """First the lines to mend, then the function that fails, and last where the fault shows."""
        failing = (
            each for each in self.review.verdict.functions if each.name in self.program.trials
        )
        fault = self.program.replay.fault
        return (*self.causes, *failing, fault) if fault else tuple(failing)

    @property
    def run(self) -> Playback:
        """The run that is stepped through: the program's own, or the trial of a function."""
        return self.program.trials.get(self.check.name if self.check else "", self.program)

    @property
    def is_at_start(self) -> bool:
        """Before the first line, where the verdict stands."""
        return self.step == 0 and self.place is None and not self.cause and not self.seeks_fault

    @property
    def move(self) -> RecordedMove | None:
        """The latest move. None before the first, and past the record, where it would be stale."""
        is_known = self.place is None or self.place < self._lines.gap_at
        return self.run.replay.moves[self.step - 1] if self.step and is_known else None

    @property
    def moment(self) -> Moment | None:
        return None if self.place is None else self._lines[self.place]

    @property
    def fault(self) -> Fault | None:
        """The fault, if this is where it shows."""
        fault = self.run.replay.fault
        if fault and self.place is not None:
            return fault if self.run.replay.fault_moment == self.place else None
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
        numbers = self._numbers_of_test()
        axis = int(self.run.goes_by_columns)
        first = self.run.replay.first
        line = len(self.move.queens if self.move else ()) + 1
        own_line = line - 1 + first[axis]
        if len(numbers) not in (2, 3) or own_line not in numbers[:2]:
            return None
        choice = sum(numbers[:2]) - own_line + 1 - first[1 - axis]
        if max(line, choice) > self.n or choice < 1:
            return None
        return Square(choice, line) if axis else Square(line, choice)

    def _numbers_of_test(self) -> list[int]:
        """The plain numbers among the arguments of the test that is running, if one is."""
        if not self.moment or not self.run.replay.moves or self.follows_gap:
            return []
        tests = (each for each in self.moment.stack if each.function in self.run.tests)
        arguments = next((each.arguments for each in tests), "")
        without_lists = re.sub(r"[\[({].*[\])}]", "", arguments)
        return [int(each) for each in re.findall(r"-?\d{1,9}", without_lists)]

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
