"""Stepping through a finished run: by its moves or by its lines, in either direction."""

from bisect import bisect_left, bisect_right
from collections.abc import Sequence
from dataclasses import dataclass, replace

from hetmany.actions import Action, Choose, Scroll
from hetmany.drawing import theme
from hetmany.drawing.geometry import Box, clamp
from hetmany.drawing.shapes import Shapes
from hetmany.homework.replay import Cause, Fault, Stage
from hetmany.homework.running.lines import NEAR
from hetmany.text.language import _, message
from hetmany.ui.bindings import BY_LINES, Binding, Bound, Do, Key
from hetmany.ui.panels import code, narration, widgets
from hetmany.ui.panels.code import LookAtCall, Mark
from hetmany.ui.panels.layout import Page
from hetmany.ui.panels.side_panel import Panel, side_panel
from hetmany.ui.panels.tree import tree
from hetmany.ui.views.program.board import program_board, program_caption
from hetmany.ui.views.program.run import EMPTY_BOARD, Run
from hetmany.ui.views.program.sight import Sight
from hetmany.ui.views.program.source import source_listing
from hetmany.ui.views.program.variables import program_state
from hetmany.ui.views.program.verdict import line_at_start, opening_caption, verdict_panel
from hetmany.ui.views.transport import Timeline
from solver import MAX_N

Clue = Cause | Stage | Fault | None
MIRROR = Do.OTHER_WAY.but(
    label=message("Mirror"), explanation=message("Swap the board's rows and columns")
)
SCROLL = (
    Binding(("shift+up",), Scroll(-3), message("Scroll the program up")),
    Binding(("shift+down",), Scroll(3), message("Scroll the program down")),
)


class Keys(Key):
    GO_TO_FAULT = "f", message("Go to the fault"), message("The line to mend, then its effects")
    NEXT_STAGE = "e", message("The lesson's functions, one by one")


@dataclass(frozen=True)
class Debugger(Sight):
    @classmethod
    def of(cls, run: Run, earlier: "Debugger | None") -> "Debugger":
        """At the start of a run or, with no search to show, at the function that fails.

        A program that was run again is looked at as before.
        """
        n = run.replay.n or run.replay.size or EMPTY_BOARD
        fresh = cls(n if n <= MAX_N else EMPTY_BOARD, run, way=run.way)
        if earlier and earlier.program.replay.program == run.replay.program:
            way = earlier.way if earlier.program.replay.moves and not earlier.stage else run.way
            fresh = replace(fresh, way=way, by_lines=earlier.by_lines and not earlier.stage)
        has_no_search = not run.replay.moves and not (run.replay.fault and run.replay.fault.cause)
        return fresh._at_start(next(iter(run.replay.wrong_stages), None) if has_no_search else None)

    def handle(self, action: Action) -> "Debugger":
        solutions = self.run.solutions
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
            case Keys.GO_TO_FAULT if clues := self._clues:
                return self._at_clue(_after(self.stage or self.cause or self.fault, clues))
            case Keys.NEXT_STAGE if stages := self.program.replay.stages:
                return self._at_clue(_after(self.stage, (*stages, None)))
            case Choose(Cause() | Stage() as clue):
                return self._at_clue(clue)
            case Do.CANCEL if self.stage:
                return self._at_start(None)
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
        if self.is_at_start and self.by_lines:
            return self._at(self._first_place())
        stop, fault = self._at_next_solution(), self.run.replay.fault and self._at_fault()
        if fault and self._position < fault._position < stop._position:
            stop = fault
        later = self.seek(self.step + count) if self.place is None else self._at(self.place + count)
        return stop.stopped() if later._position >= stop._position else later

    def back(self) -> "Debugger":
        if self.is_at_start or self.place == 0:
            return self._moved(0, None)
        return self.seek(self.step - 1) if self.place is None else self._at(self.place - 1)

    def seek(self, number: int) -> "Debugger":
        step = clamp(number, 0, len(self.run.replay.moves))
        place = self._lines.moment_of(step) if self.by_lines else None
        if place is not None and step and self._is_in_a_gap(step, place):
            place = None
        return self._moved(step, place)

    def buttons(self) -> tuple[Bound, ...]:
        steps = BY_LINES if self.by_lines else (Do.BACK, Do.FORWARD)
        jump = Keys.GO_TO_FAULT if self._clues else Do.RESTART
        return (*steps, Do.NEXT_SOLUTION, self.play_button, jump)

    def keys(self) -> tuple[Bound, ...]:
        moves = (Do.NEXT_MOVE.but(explanation=None), Do.PREVIOUS_MOVE, Do.RESTART)
        stages = [Keys.NEXT_STAGE] * bool(self.program.replay.stages)
        return (*stages, Do.LINES, MIRROR, *moves, *super().keys(), Do.NEXT_PANEL, *SCROLL)

    def size(self) -> int | None:
        return self.program.replay.size

    def shapes(self, page: Page) -> Shapes:
        places = self.panel.layout(page, self.n, self.way)
        solved = bisect_right(self.run.solutions, self.step)
        caption = program_caption(self, solved) or opening_caption(page, self)
        # The variables need the counters' room, and so does the verdict.
        is_tall = (self.by_lines or self.is_at_start) and self.panel is Panel.CODE
        panel = places.tall_panel if is_tall else places.panel
        header, inside = widgets.panel_parts(panel)
        yield from program_board(places.board, self)
        yield from side_panel(panel, self.panel)
        if self.panel is Panel.CODE:
            if self.run.replay.lines:
                yield from code.switches(header, {Do.LINES: self.by_lines})
            yield from self._code(inside, caption.colour)
        elif self.panel is Panel.TREE:
            levels = list(self.run.levels(self.step, self.n)) if self.step else []
            yield from tree(inside, self.n, levels)
        yield from widgets.caption(places.caption, caption)
        if not is_tall:
            placed = (self.step + len(self.move.queens if self.move else ())) // 2
            figures = narration.move_counters(placed, self.step - placed, solved)
            yield from widgets.counters(places.counters, figures)

    def timeline(self) -> Timeline:
        replay = self.run.replay
        fault, solutions = replay.fault and replay.fault.step, self.run.solutions
        return Timeline(self.step, len(replay.moves), False, solutions, fault, self.by_lines)

    def _code(self, box: Box, colour: theme.Colour) -> Shapes:
        """The source, over the variables or the verdict."""
        focus = line_at_start(self) if self.is_at_start else self.line
        colour = colour if colour in theme.PALE else theme.BLUE
        marks = {focus: Mark(colour)} if focus else {}
        if moment := self.moment:
            state, box = box.cut_bottom(box.height * 0.56)
            marks, focus = code.moment_marks(moment, colour), moment.stack[self.depth].line
            marks.setdefault(focus, Mark(theme.BLUE, _("waits"), is_current=False))
            yield from program_state(state, self, moment, colour)
        if self.cause and self.depth == -1:
            focus = self.cause.line
        box = (yield from verdict_panel(box, self)).cut_bottom(4)[1]
        yield from source_listing(box, self.run, marks, self.scrolled_to or focus or 1)

    @property
    def _position(self) -> tuple[int, int]:
        """Grows as the run goes on."""
        return self.step, self.place or 0

    def _is_in_a_gap(self, step: int, place: int) -> bool:
        return self._lines.moves_by(place) < step or self._lines.follows_gap(place)

    def _moved(self, step: int, place: int | None) -> "Debugger":
        is_over = self.stage and self.run is self.program and (step or place is not None)
        moved = replace(self, step=step, place=place, stage=None if is_over else self.stage)
        return replace(moved, cause=None, seeks_fault=False, depth=-1, scrolled_to=None)

    def _at_start(self, stage: Stage | None) -> "Debugger":
        start = replace(self, stage=stage)._moved(0, None)
        replay = start.run.replay
        by_lines = not replay.moves or (
            stage.witness if stage else self.by_lines and not self.stage
        )
        way = self.way if start.run is self.run else start.run.way
        return replace(start, by_lines=bool(by_lines and replay.lines), way=way)

    def _first_place(self) -> int:
        """In a function's trial, its last call: the one that matters."""
        own = self.stage.lines if self.stage and self.stage.witness else range(0)
        places = range(min(len(self._lines), NEAR) if own else 0)[::-1]
        return next((at for at in places if self._lines[at].line == own.start), 0)

    def _at(self, place: int) -> "Debugger":
        place = clamp(place, 0, len(self._lines) - 1)
        return replace(self._moved(self._lines.moves_by(place), place), by_lines=True)

    def _walking(self, by_lines: bool) -> "Debugger":
        switched = replace(self, by_lines=by_lines and bool(self.run.replay.lines))
        stays_at_fault = self.fault and self.run.replay.moves
        return switched._at_fault() if stays_at_fault else switched.seek(self.step)

    def _at_next_solution(self) -> "Debugger":
        """Or, past the last one, at the end of the run."""
        solutions = self.run.solutions
        if (passed := bisect_right(solutions, self.step)) < len(solutions):
            return self.seek(solutions[passed])
        end = self.seek(len(self.run.replay.moves))
        return end if end.place is None else self._at(len(self._lines) - 1)

    def _at_fault(self) -> "Debugger":
        fault = self.run.replay.fault
        assert fault
        if self.by_lines and fault.moment is not None:
            return self._at(fault.moment)
        return replace(self._moved(fault.step, None), seeks_fault=True)

    @property
    def _clues(self) -> tuple[Clue, ...]:
        """First the lines to mend, then the function that fails, and last where the fault shows."""
        fault = self.program.replay.fault
        failing = (each for each in self.program.replay.wrong_stages if each.trial)
        return (*fault.cause, *failing, fault) if fault else tuple(failing)

    def _at_clue(self, clue: Clue) -> "Debugger":
        start = replace(self.stopped(), panel=Panel.CODE)
        if not isinstance(clue, Cause | Fault):
            return start._at_start(clue)
        start = start._at_start(None)
        if isinstance(clue, Fault):
            return start._at_fault()
        can_walk = clue.moment is not None and start.run.replay.lines
        return replace(start._at(clue.moment or 0) if can_walk else start._at_fault(), cause=clue)


def _after(clue: Clue, clues: Sequence[Clue]) -> Clue:
    """The next one, and round again."""
    return clues[(clues.index(clue) + 1) % len(clues) if clue in clues else 0]
