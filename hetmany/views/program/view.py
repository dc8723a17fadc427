"""Program: a pupil's own search, replayed on the board beside its source."""

from bisect import bisect_left, bisect_right
from dataclasses import dataclass, field, replace

from hetmany import bindings
from hetmany.actions import Action, Do, Scroll
from hetmany.bindings import Binding
from hetmany.drawing import theme
from hetmany.drawing.geometry import Box, clamp
from hetmany.drawing.shapes import RIGHT, Shapes
from hetmany.drawing.text import label
from hetmany.panels import narration, widgets
from hetmany.panels.layout import Page
from hetmany.panels.side_panel import Panel, side_panel
from hetmany.panels.timeline import Timeline
from hetmany.panels.tree import tree
from hetmany.replay.model import Fault, Move, Replay
from hetmany.text.language import _
from hetmany.views.program.move_index import MoveIndex, index_moves
from hetmany.views.program.panels import move_board, move_caption, source_panel
from hetmany.views.transport import SteppingView
from solver.work import Work

EMPTY_BOARD = 8  # shown for a program that was stopped before it had a board


@dataclass(frozen=True)
class Replaying(SteppingView):
    replay: Replay = field(compare=False)
    index: MoveIndex
    step: int = 0
    panel: Panel = Panel.CODE
    scrolled_to: int | None = None  # a line of the source; None follows the moves

    follows_size = False

    def title(self) -> str:
        return _("Program")

    @property
    def move(self) -> Move | None:
        return self.replay.moves[self.step - 1] if self.step else None

    @property
    def fault(self) -> Fault | None:
        """The fault, if this is its step."""
        fault = self.replay.fault
        return fault if fault and fault.step == self.step else None

    @property
    def line(self) -> int | None:
        if self.fault and self.fault.line:
            return self.fault.line
        return self.move.line if self.move else None

    def handle(self, action: Action) -> "Replaying":
        match action:
            case Do.NEXT_MOVE:
                return self.handle(Do.FORWARD)
            case Do.PREVIOUS_MOVE:
                return self.handle(Do.BACK)
            case Do.NEXT_SOLUTION:
                return self._at(self._next_solution())
            case Do.PREVIOUS_SOLUTION:
                earlier = bisect_left(self.index.solutions, self.step)
                return self._at(self.index.solutions[earlier - 1] if earlier else 0)
            case Do.GO_TO_FAULT if self.replay.fault:
                return replace(self._at(self.replay.fault.step), panel=Panel.CODE)
            case Scroll(lines):
                line = (self.scrolled_to or self.line or 1) + lines
                return replace(self, scrolled_to=clamp(line, 1, len(self.replay.source)))
        return replace(super().handle(action), panel=self.panel.after(action))

    def forward(self, count: int) -> "Replaying":
        stop, fault = self._next_solution(), self.replay.fault
        if fault and self.step < fault.step:
            stop = min(stop, fault.step)
        return self._at(stop) if self.step + count >= stop else self.seek(self.step + count)

    def back(self) -> "Replaying":
        return self.seek(self.step - 1)

    def seek(self, number: int) -> "Replaying":
        return replace(self, step=clamp(number, 0, len(self.replay.moves)), scrolled_to=None)

    def buttons(self) -> tuple[Binding, ...]:
        fault = (bindings.GO_TO_FAULT,) if self.replay.fault else ()
        others = (bindings.NEXT_SOLUTION, self.playback.button, bindings.RESTART)
        return (bindings.BACK, bindings.FORWARD, *others, *fault)

    def other_keys(self) -> tuple[Binding, ...]:
        moves = (bindings.NEXT_MOVE, bindings.PREVIOUS_MOVE)
        return (*moves, *super().other_keys(), bindings.NEXT_PANEL, *bindings.SCROLL)

    def body(self, page: Page) -> Shapes:
        places = self.panel.layout(page, self.n)
        solved = bisect_right(self.index.solutions, self.step)
        yield from move_board(places.board, self.move, self.fault)
        yield from self._panel(places.panel)
        yield from widgets.caption(places.caption, move_caption(self.move, self.fault, solved))
        on_board = len(self.move.queens) if self.move else 0
        placements = (self.step + on_board) // 2  # every other move took a queen off
        figures = narration.move_counters(placements, self.step - placements, solved)
        yield from widgets.counters(places.counters, figures)

    def timeline(self) -> Timeline:
        fault_step = self.replay.fault.step if self.replay.fault else None
        return Timeline(self.step, len(self.replay.moves), False, self.index.solutions, fault_step)

    def _panel(self, panel: Box) -> Shapes:
        yield from side_panel(panel, self.panel)
        header, inside = widgets.panel_parts(panel)
        if self.panel is Panel.CODE:
            yield label(header.cut_right(200)[0], self.replay.name, theme.NOTE, RIGHT)
            colour = theme.RED if self.fault else theme.BLUE
            focus = self.scrolled_to or self.line or 1
            yield from source_panel(inside, self.replay, self.line, focus, colour, self.step == 0)
        elif self.panel is Panel.TREE:
            yield from tree(inside, self.n, self.index.levels(self.step, self.n))

    def _next_solution(self) -> int:
        passed = bisect_right(self.index.solutions, self.step)
        return min(self.index.solutions[passed : passed + 1], default=len(self.replay.moves))

    def _at(self, step: int) -> "Replaying":
        return self.stopped().seek(step)


def replaying(replay: Replay) -> Work[Replaying]:
    index = yield from index_moves(replay.moves)
    return Replaying(replay.n or EMPTY_BOARD, replay, index)
