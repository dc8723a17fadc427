"""Stepping through a finished run: by its moves or by its lines, in either direction."""

from bisect import bisect_left, bisect_right
from dataclasses import dataclass, replace

from hetmany.actions import Action, Choose, Scroll
from hetmany.drawing.geometry import clamp
from hetmany.drawing.shapes import Shapes
from hetmany.homework.replay import Cause
from hetmany.text.language import message
from hetmany.ui.bindings import BY_LINES, Binding, Bound, Do, Key
from hetmany.ui.panels.code import LookAtCall
from hetmany.ui.panels.layout import Page
from hetmany.ui.panels.side_panel import Panel
from hetmany.ui.panels.timeline import Timeline
from hetmany.ui.views.program.page import program_page
from hetmany.ui.views.program.run import EMPTY_BOARD, Run
from hetmany.ui.views.program.sight import Sight
from solver import MAX_N

SCROLL = (
    Binding(("shift+up",), Scroll(-3), message("Scroll the program up")),
    Binding(("shift+down",), Scroll(3), message("Scroll the program down")),
)


class Keys(Key):
    GO_TO_FAULT = "f", message("Go to the fault"), message("The fault, then its causes")


@dataclass(frozen=True)
class Debugger(Sight):
    @classmethod
    def of(cls, run: Run, earlier: "Debugger | None") -> "Debugger":
        """At the start of a run. A program that was run again is looked at as before."""
        n = run.replay.n or EMPTY_BOARD
        fresh = cls(n if n <= MAX_N else EMPTY_BOARD, run, way=run.way)
        if earlier and earlier.run.replay.program == run.replay.program:
            fresh = replace(fresh, way=earlier.way, by_lines=earlier.by_lines)
        return fresh._walking(fresh.by_lines or not run.replay.moves)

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
            case Keys.GO_TO_FAULT if self.run.replay.fault:
                return replace(self.stopped()._at_next_clue(), panel=Panel.CODE)
            case Choose(Cause() as cause):
                return self.stopped()._at_cause(cause)
            case Do.LINES:
                return replace(self._walking(not self.by_lines), panel=Panel.CODE)
            case Do.OTHER_WAY:
                return replace(self, way=self.way.other)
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

    def buttons(self) -> tuple[Bound, ...]:
        steps = BY_LINES if self.by_lines else (Do.BACK, Do.FORWARD)
        jump = Keys.GO_TO_FAULT if self.run.replay.fault else Do.RESTART
        mirror = Do.OTHER_WAY.but(
            label=message("Mirror"), explanation=message("Swap the board's rows and columns")
        )
        return (*steps, Do.NEXT_SOLUTION, self.playback.button, jump, mirror)

    def keys(self) -> tuple[Bound, ...]:
        moves = (Do.NEXT_MOVE.but(explanation=None), Do.PREVIOUS_MOVE, Do.RESTART)
        return (Do.LINES, *moves, *super().keys(), Do.NEXT_PANEL, *SCROLL)

    def shapes(self, page: Page) -> Shapes:
        return program_page(page, self)

    def timeline(self) -> Timeline:
        replay = self.run.replay
        fault, solutions = replay.fault and replay.fault.step, self.run.index.solutions
        return Timeline(self.step, len(replay.moves), False, solutions, fault, self.by_lines)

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
