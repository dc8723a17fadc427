"""Stepping through a finished run: by its moves or by its lines, in either direction."""

from bisect import bisect_left, bisect_right
from dataclasses import dataclass, replace
from typing import TYPE_CHECKING

from hetmany.actions import Action, Do, Scroll
from hetmany.common.moment import Moment
from hetmany.drawing.geometry import clamp
from hetmany.drawing.shapes import Shapes
from hetmany.homework.replay import Cause, Fault, Move
from hetmany.ui import bindings
from hetmany.ui.bindings import Binding
from hetmany.ui.panels.code import LookAtCall
from hetmany.ui.panels.layout import Page
from hetmany.ui.panels.side_panel import Panel
from hetmany.ui.panels.timeline import Timeline
from hetmany.ui.views.program.page import program_page
from hetmany.ui.views.program.run import EMPTY_BOARD, Run
from hetmany.ui.views.program.source import ShowCause
from hetmany.ui.views.transport import SteppingView
from solver import MAX_N

if TYPE_CHECKING:
    from hetmany.homework.running.lines import Lines


@dataclass(frozen=True)
class Debugger(SteppingView):
    run: Run
    step: int = 0  # how many moves have been made
    by_lines: bool = False
    place: int | None = None  # among the run's lines; None by moves, and where none were kept
    is_mirrored: bool = False
    panel: Panel = Panel.CODE
    # What the user has turned to. Any move through the run puts these back.
    cause: Cause | None = None
    depth: int = -1  # the call whose variables are shown
    scrolled_to: int | None = None

    @classmethod
    def of(cls, run: Run, earlier: "Debugger | None") -> "Debugger":
        """At the start of a run. A program that was run again is looked at as before."""
        n = run.replay.n or EMPTY_BOARD
        fresh = cls(n if n <= MAX_N else EMPTY_BOARD, run, is_mirrored=run.has_lessons_names)
        if earlier and earlier.run.replay.program == run.replay.program:
            fresh = replace(fresh, is_mirrored=earlier.is_mirrored, by_lines=earlier.by_lines)
        return fresh._walking(fresh.by_lines or not run.replay.moves)

    @property
    def move(self) -> Move | None:
        """None also past the recorded moves, where the last of them would be a stale board."""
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

    def handle(self, action: Action) -> "Debugger":
        solutions = self.run.index.solutions
        match action:
            case Do.NEXT_MOVE:
                return self.stopped().seek(self.step + 1)
            case Do.PREVIOUS_MOVE:
                return self.stopped().seek(self.step - self.is_at_move)
            case Do.NEXT_SOLUTION:
                return self.stopped()._at_next_solution()
            case Do.PREVIOUS_SOLUTION:
                earlier = bisect_left(solutions, self.step + (not self.is_at_move))
                return self.stopped().seek(solutions[earlier - 1] if earlier else 0)
            case Do.GO_TO_FAULT if self.run.replay.fault:
                return replace(self.stopped()._at_next_clue(), panel=Panel.CODE)
            case ShowCause(cause):
                return self.stopped()._at_cause(cause)
            case Do.LINES:
                return replace(self._walking(not self.by_lines), panel=Panel.CODE)
            case Do.MIRROR:
                return replace(self, is_mirrored=not self.is_mirrored)
            case LookAtCall(depth):
                return replace(self, depth=depth, scrolled_to=None)
            case Scroll(lines):
                line = (self.scrolled_to or self.line or 1) + lines
                return replace(self, scrolled_to=clamp(line, 1, len(self.run.source)))
        return replace(super().handle(action), panel=self.panel.after(action))

    def forward(self, count: int) -> "Debugger":
        stop, fault = self._at_next_solution(), self.run.replay.fault and self._at_fault()
        if fault and self._position < fault._position < stop._position:
            stop = fault
        later = self.seek(self.step + count) if self.place is None else self._at(self.place + count)
        return stop.stopped() if later._position >= stop._position else later

    def back(self) -> "Debugger":
        return self.seek(self.step - 1) if self.place is None else self._at(self.place - 1)

    def seek(self, number: int) -> "Debugger":
        step = clamp(number, 0, len(self.run.replay.moves))
        place = self._lines.moment_of(step) if self.by_lines else None
        if place is not None and step and self._is_in_a_gap(step, place):
            place = None
        return self._moved(step, place)

    def buttons(self) -> tuple[Binding, ...]:
        steps = bindings.BY_LINES if self.by_lines else (bindings.BACK, bindings.FORWARD)
        jump = bindings.GO_TO_FAULT if self.run.replay.fault else bindings.RESTART
        mirror = bindings.BY_ROWS if self.is_mirrored else bindings.BY_COLUMNS
        return (*steps, bindings.NEXT_SOLUTION, self.playback.button, jump, mirror)

    def other_keys(self) -> tuple[Binding, ...]:
        moves = (bindings.NEXT_MOVE_OF_PROGRAM, bindings.PREVIOUS_MOVE, bindings.RESTART)
        panels = (bindings.NEXT_PANEL, *bindings.SCROLL)
        return (bindings.LINES, *moves, *super().other_keys(), *panels)

    def body(self, page: Page) -> Shapes:
        return program_page(page, self)

    def timeline(self) -> Timeline:
        replay = self.run.replay
        fault, solutions = replay.fault and replay.fault.step, self.run.index.solutions
        return Timeline(self.step, len(replay.moves), False, solutions, fault, self.by_lines)

    @property
    def _lines(self) -> "Lines":
        assert self.run.replay.lines
        return self.run.replay.lines

    @property
    def _position(self) -> tuple[int, int]:
        """Grows as the run goes on."""
        return self.step, self.place or 0

    def _is_in_a_gap(self, step: int, place: int) -> bool:
        made = self._lines.moves_by(place)
        return made < step or self._lines.follows_gap(place)

    def _moved(self, step: int, place: int | None) -> "Debugger":
        return replace(self, step=step, place=place, cause=None, depth=-1, scrolled_to=None)

    def _at(self, place: int) -> "Debugger":
        place = clamp(place, 0, len(self._lines) - 1)
        return replace(self._moved(self._lines.moves_by(place), place), by_lines=True)

    def _walking(self, by_lines: bool) -> "Debugger":
        switched = replace(self, by_lines=by_lines and bool(self.run.replay.lines))
        stays_at_fault = self.fault and self.run.replay.moves
        return switched._at_fault() if stays_at_fault else switched.seek(self.step)

    def _at_next_solution(self) -> "Debugger":
        """Or, past the last one, at the end of the run."""
        solutions = self.run.index.solutions
        if (passed := bisect_right(solutions, self.step)) < len(solutions):
            return self.seek(solutions[passed])
        end = self.seek(len(self.run.replay.moves))
        return end if end.place is None else self._at(len(self._lines) - 1)

    def _at_fault(self) -> "Debugger":
        fault = self.run.replay.fault
        assert fault
        if self.by_lines and fault.moment is not None:
            return self._at(fault.moment)
        return self._moved(fault.step, None)

    def _at_cause(self, cause: Cause) -> "Debugger":
        can_walk = cause.moment is not None and self.run.replay.lines
        return replace(self._at(cause.moment or 0) if can_walk else self._at_fault(), cause=cause)

    def _at_next_clue(self) -> "Debugger":
        """F leads to the fault, then to each of its causes, and round again."""
        causes = self.run.replay.fault.cause if self.run.replay.fault else ()
        if self.cause:
            causes = causes[causes.index(self.cause) + 1 :]
        elif not self.fault:
            causes = ()
        return self._at_cause(causes[0]) if causes else self._at_fault()
