"""Stepping through a finished run: by its moves or by its lines, in either direction."""

from bisect import bisect_left, bisect_right
from collections.abc import Sequence
from dataclasses import dataclass, replace

from hetmany.actions import Action, Choose, Scroll
from hetmany.common.moment import Happening, Moment
from hetmany.drawing import theme
from hetmany.drawing.geometry import Box, clamp
from hetmany.drawing.shapes import Shapes
from hetmany.drawing.text import label
from hetmany.homework.assignment import FUNCTIONS
from hetmany.homework.replay.lines import NEAR
from hetmany.homework.results import Cause, Check, Fault
from hetmany.text.language import _, message
from hetmany.ui.bindings import BY_LINES, Binding, Bound, Do, Key
from hetmany.ui.panels import code, narration, widgets
from hetmany.ui.panels.code import LookAtCall, Mark
from hetmany.ui.panels.layout import Page
from hetmany.ui.panels.side_panel import Panel, side_panel
from hetmany.ui.panels.tree import tree
from hetmany.ui.views.program.board import program_board, program_caption
from hetmany.ui.views.program.playback import EMPTY_BOARD, Playback
from hetmany.ui.views.program.sight import Clue, Review, Sight
from hetmany.ui.views.program.source import source_listing
from hetmany.ui.views.program.variables import program_state
from hetmany.ui.views.program.verdict import (
    chip_rows,
    line_at_start,
    opening_caption,
    verdict_panel,
)
from hetmany.ui.views.transport import Timeline
from solver import MAX_N

TITLE = theme.Style(13, theme.MUTED, theme.MONO_BOLD)
MIRROR = Do.OTHER_WAY.but(
    label=message("Mirror"), explanation=message("Swap the board's rows and columns")
)
SCROLL = (
    Binding(("shift+up",), Scroll(-3), message("Scroll the program up")),
    Binding(("shift+down",), Scroll(3), message("Scroll the program down")),
)


class Keys(Key):
    GO_TO_FAULT = "f", message("Go to the fault"), message("The line to mend, then its effects")
    NEXT_CHECK = "e", message("The checks, one by one")


@dataclass(frozen=True)
class Debugger(Sight):
    @classmethod
    def of(cls, run: Playback, review: Review, earlier: "Debugger | None" = None) -> "Debugger":
        """At the start of a run, or at the function that is to be mended.

        A program that was run again is looked at as before.
        """
        fresh = cls(EMPTY_BOARD, run, review, way=run.way)
        if earlier and earlier.program.replay.moves and not earlier.check:
            fresh = replace(fresh, way=earlier.way, by_lines=earlier.by_lines, panel=earlier.panel)
        overall = review.verdict.overall
        is_shown_alone = overall.name in FUNCTIONS[:-1] and overall.fault and overall.fault.witness
        if not is_shown_alone or run.replay.set_to:
            return fresh._at_start(None)
        return fresh._at_start(review.verdict.check(overall.name))

    def handle(self, action: Action) -> "Debugger":
        looked = self._jumped(action) or self._at_chosen_clue(action) or self._adjusted(action)
        return looked or replace(super().handle(action), panel=self.panel.after(action))

    def _jumped(self, action: Action) -> "Debugger | None":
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
        return None

    def _at_chosen_clue(self, action: Action) -> "Debugger | None":
        match action:
            case Keys.GO_TO_FAULT if self.clues:
                return self._at_clue(_after(self.check or self.cause or self.fault, self.clues))
            case Keys.NEXT_CHECK:
                checks = [each for row in chip_rows(self.review.verdict) for each in row]
                return self._at_clue(_after(self.check, (*checks, None)))
            case Choose(Cause() | Check() as clue):
                return self._at_clue(clue)
            case Do.CANCEL if self.check:
                return self._at_start(None)
        return None

    def _adjusted(self, action: Action) -> "Debugger | None":
        match action:
            case Do.LINES:
                return replace(self._walking(not self.by_lines), panel=Panel.CODE)
            case Do.OTHER_WAY:
                return replace(self, way=self.way.other)
            case LookAtCall(depth):
                return replace(self, depth=depth, scrolled_to=None)
            case Scroll(lines):
                line = (self.scrolled_to or self.line or line_at_start(self)[0] or 1) + lines
                return replace(self, scrolled_to=clamp(line, 1, len(self.run.source)))
        return None

    def forward(self, count: int) -> "Debugger":
        if self.is_at_start and self.by_lines:
            return self._at(self._first_place())
        stop = self._at_next_solution()
        fault = self._at_fault() if self.run.replay.fault else None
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
        jump = (Keys.GO_TO_FAULT,) if self.clues else ()
        steps = BY_LINES if self.by_lines else (Do.BACK, Do.FORWARD)
        if self._has_steps:
            return (*steps, Do.NEXT_SOLUTION, self.play_button, *(jump or [Do.RESTART]))
        return (*steps, *jump) if self.check or self.place is not None else jump

    def keys(self) -> tuple[Bound, ...]:
        moves = (Do.NEXT_MOVE.but(explanation=None), Do.PREVIOUS_MOVE, Do.RESTART)
        steps = (Do.BACK, Do.FORWARD, self.play_button, *moves, *super().keys())
        checks = [Keys.NEXT_CHECK] if chip_rows(self.review.verdict) else []
        return (*checks, Do.LINES, MIRROR, *steps, Do.NEXT_PANEL, *SCROLL)

    def footer(self, box: Box) -> Shapes:
        yield from super().footer(box) if self._has_steps else ()

    @property
    def _has_steps(self) -> bool:
        """A function's trial has only a few lines to go through."""
        is_short_trial = self.run is not self.program and self.focus.name != FUNCTIONS[-1]
        return bool(self.run.replay.moves) and not is_short_trial

    def shapes(self, page: Page) -> Shapes:
        places = self.panel.layout(page, self.n, self.way)
        solved = bisect_right(self.run.solutions, self.step)
        caption = program_caption(self, solved) or opening_caption(page, self)
        # The variables need the counters' room, and so does the verdict.
        is_tall = (self.by_lines or self.is_at_start) and self.panel is Panel.CODE
        yield from program_board(places.board, self)
        yield from self._panel(places.tall_panel if is_tall else places.panel, caption.colour)
        yield from widgets.caption(places.caption, caption)
        if not is_tall:
            placed = (self.step + len(self.move.queens if self.move else ())) // 2
            figures = narration.move_counters(placed, self.step - placed, solved)
            yield from widgets.counters(places.counters, figures)

    def timeline(self) -> Timeline:
        replay = self.run.replay
        fault = replay.fault and replay.fault.step
        return Timeline(
            self.step, len(replay.moves), False, self.run.solutions, fault, self.by_lines
        )

    def _panel(self, box: Box, colour: theme.Colour) -> Shapes:
        header, inside = widgets.panel_parts(box)
        yield from side_panel(box, self.panel)
        if self.panel is Panel.CODE:
            if self.run.replay.lines and (self.run.replay.moves or self.place is not None):
                yield from code.switches(header, {Do.LINES: self.by_lines})
            name, inside = inside.cut_top(20)
            yield label(name, self.title, TITLE)
            yield from self._code(inside, colour if colour in theme.PALE else theme.BLUE)
        elif self.panel is Panel.TREE:
            levels = list(self.run.levels(self.step, self.n)) if self.step else []
            yield from tree(inside, self.n, levels)

    def _code(self, box: Box, colour: theme.Colour) -> Shapes:
        """The source, over the variables or the verdict."""
        focus, mark = line_at_start(self) if self.is_at_start else (self.line, colour)
        marks = {focus: Mark(mark)} if focus else {}
        if moment := self.moment:
            state, box = box.cut_bottom(box.height * 0.56)
            marks = code.moment_marks(moment, colour)
            focus = moment.stack[self.depth].line
            marks.setdefault(focus, Mark(theme.BLUE, _("waits"), is_current=False))
            yield from program_state(state, self, moment, colour)
        if self.cause and self.depth == -1:
            focus = self.cause.line
        box = (yield from verdict_panel(box, self)).cut_bottom(4)[1]
        run = self.run.uncommented if self.hides_comments else self.run
        yield from source_listing(box, run, marks, self.scrolled_to or focus or 1, self.causes)

    @property
    def _position(self) -> tuple[int, int]:
        """Grows as the run goes on."""
        return self.step, self.place or 0

    def _is_in_a_gap(self, step: int, place: int) -> bool:
        return self._lines.moves_by(place) < step or self._lines.follows_gap(place)

    def _moved(self, step: int, place: int | None) -> "Debugger":
        has_left_start = step or place is not None
        check = None if has_left_start and self.run is self.program else self.check
        moved = replace(self, step=step, place=place, check=check)
        return replace(moved, cause=None, seeks_fault=False, depth=-1, scrolled_to=None)

    def _at_start(self, check: Check | None) -> "Debugger":
        """A function's few calls go by lines, and so does a program with no moves."""
        start = replace(self, check=check)._moved(0, None)
        stays_by_lines = self.by_lines and self.run is self.program and self._has_steps
        by_lines = bool(start.run.replay.lines) and (stays_by_lines or not start._has_steps)
        way = self.way if start.run is self.run else start.run.way
        return replace(start, n=start._board_size(), by_lines=by_lines, way=way)

    def _board_size(self) -> int:
        fault = self.check.fault if self.check else None
        if fault and fault.witness and self.check and self.check.name in FUNCTIONS[:-1]:
            return fault.witness.n
        n = self.run.replay.n or self.run.replay.set_to or self.review.size
        return n if n and n <= MAX_N else EMPTY_BOARD

    def _first_place(self) -> int:
        """In a function's trial, its last call: the one that matters."""
        if self._has_steps or self.run is self.program:
            return 0
        places = reversed(range(min(len(self._lines), NEAR)))
        return next((at for at in places if _enters_from_main(self._lines[at])), 0)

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
        replay = self.run.replay
        assert replay.fault
        if self.by_lines and replay.fault_moment is not None:
            return self._at(replay.fault_moment)
        return replace(self._moved(replay.fault.step, None), seeks_fault=True)

    def _at_clue(self, clue: Clue) -> "Debugger":
        start = replace(self.stopped(), panel=Panel.CODE)
        if not isinstance(clue, Cause | Fault):
            return start._at_start(clue)
        start = start._at_start(None)
        if isinstance(clue, Fault):
            return start._at_fault()
        moment = start.run.replay.moment_of(clue)
        if moment is not None:
            return replace(start._at(moment), cause=clue)
        return replace(start._at_fault() if start.run.replay.fault else start, cause=clue)


def _enters_from_main(moment: Moment) -> bool:
    return moment.happening is Happening.CALL and len(moment.stack) == 2


def _after(clue: Clue, clues: Sequence[Clue]) -> Clue:
    """The next one, and round again."""
    return clues[(clues.index(clue) + 1) % len(clues) if clue in clues else 0]
