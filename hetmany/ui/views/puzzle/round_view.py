"""One round: its lines are arranged, run, and stepped through.

A result is kept only while the program is the one that was run.
"""

from dataclasses import dataclass, replace
from typing import NamedTuple

from hetmany.actions import Action
from hetmany.drawing import theme
from hetmany.drawing.geometry import Box, clamp
from hetmany.drawing.shapes import Shapes
from hetmany.homework.results import Outcome
from hetmany.text.language import _, message
from hetmany.ui.bindings import STOP, Bound, Do
from hetmany.ui.panels.code import Mark
from hetmany.ui.panels.layout import Page
from hetmany.ui.views.jobs import Done, Job
from hetmany.ui.views.puzzle.arrangement import Arrangement
from hetmany.ui.views.puzzle.board import board_at
from hetmany.ui.views.puzzle.frame import caption, layout
from hetmany.ui.views.puzzle.judging import Result, judging
from hetmany.ui.views.puzzle.keys import (
    NEW_PROGRAM,
    REARRANGE,
    STEP_BACK,
    STEP_ON,
    TO_LESSON,
    TO_RESULT,
    Drag,
    Edit,
    Keys,
    Take,
)
from hetmany.ui.views.puzzle.listing import listing
from hetmany.ui.views.puzzle.rounds import ROUNDS, SIZE, Round
from hetmany.ui.views.puzzle.steps import Said, Step
from hetmany.ui.views.transport import PACES, SteppingView, Timeline
from hetmany.ui.views.view import View

FAILURES_BEFORE_A_HINT = 2  # and one more before each further hint
TOO_EARLY = Said(
    message("It is too early for a hint."),
    message("Change the program and run it. Hints come after two failed runs."),
    theme.AMBER,
)
NOTHING_TO_RUN = Said(
    message("There is nothing to run yet."),
    message("First take some lines into the program: drag them up, or click their +."),
    theme.AMBER,
)


class Grip(NamedTuple):
    """How the mouse has taken hold of a line."""

    drag: int  # its number
    offset: float  # from the mouse to the line's start, in levels


NO_GRIP = Grip(0, 0)


@dataclass(frozen=True)
class RoundView(SteppingView):
    arrangement: Arrangement
    grip: Grip = NO_GRIP
    is_running: bool = False
    result: Result | None = None
    step: int | None = None  # while the run is watched; otherwise the keys move lines
    remark: Said | None = None  # about a hint, say. It stays until the program changes.
    failures_to_hint: int = FAILURES_BEFORE_A_HINT
    was_solved: bool = False

    @classmethod
    def of(cls, round: Round) -> "RoundView":
        return cls(SIZE, Arrangement.shuffled(round), pace=PACES.index(4))

    @property
    def is_right(self) -> bool:
        return bool(self.result and self.result.outcome is Outcome.RIGHT)

    @property
    def is_done(self) -> bool:
        """Whether it is right, and says so now."""
        return self.is_right and self.step in (None, self._last)

    @property
    def has_hint(self) -> bool:
        return self.failures_to_hint <= 0 and not self.is_right

    def handle(self, action: Action) -> "RoundView":
        match action:
            case Done(Result() as result):
                return self._judged(result)
            case Keys.ONWARD:
                return self.handle(self._onward())
            case Keys.RUN:
                return self._run()
            case Keys.HINT:
                return self._hinted()
            case Keys.SHUFFLE:
                return replace(RoundView.of(self.arrangement.round), grip=self.grip)
            case Do.CANCEL:
                return replace(self._arranging(), is_running=False)
            case Drag() | Take() | Edit():
                return self._edited(action)
        return self if self.step is None else self._watched(action)

    def _onward(self) -> Action:
        """What comes next for somebody who has only a remote."""
        if self.step is None:
            return Keys.HINT if self.result and self.has_hint else Keys.RUN
        if self.is_playing:
            return Do.NEXT_SOLUTION
        return Do.CANCEL if self.step == self._last else Do.FORWARD

    def _run(self) -> "RoundView":
        if self.result and self.result.steps:
            return replace(self, step=0, is_playing=True, due=0, remark=None)
        if self.result and self.result.outcome is Outcome.WRONG:
            return replace(self, remark=None)
        if len(self.arrangement.program) <= self.arrangement.round.topic.fixed:
            return replace(self, remark=NOTHING_TO_RUN)
        return replace(self, is_running=True, result=None, remark=None)

    def _judged(self, result: Result) -> "RoundView":
        judged = replace(self, n=result.n, is_running=False, result=result)
        if result.outcome is Outcome.RIGHT:
            judged = replace(judged, was_solved=True)
        elif result.outcome is Outcome.WRONG:
            judged = replace(judged, failures_to_hint=self.failures_to_hint - 1)
        return judged._run() if result.steps else judged

    def _hinted(self) -> "RoundView":
        if self.is_right:
            return self
        if not self.has_hint:
            return replace(self._arranging(), remark=TOO_EARLY)
        arrangement, what = self.arrangement.hinted()
        said = Said(message("Hint"), what)
        return replace(self._with(arrangement), remark=said, failures_to_hint=1)

    def _edited(self, action: Drag | Take | Edit) -> "RoundView":
        if isinstance(action, Edit):
            is_choice_hidden = self.step is not None
            return self._with(self.arrangement if is_choice_hidden else self._keyed(action))
        if action.text not in self.arrangement.movable:  # a key has changed the round in mid-drag
            return self
        held = replace(self.arrangement, chosen=action.text)
        if isinstance(action, Take):
            return self._with(held.taken_or_put_back())
        grip = self.grip
        if action.number != grip.drag:
            grip = Grip(action.number, held.piece.indent - action.across)
        moved = held.moved_to(action.row).indented_to(round(action.across + grip.offset))
        return replace(self._with(moved), grip=grip)

    def _keyed(self, key: Edit) -> Arrangement:
        lines = self.arrangement
        match key:
            case Edit.PREVIOUS | Edit.NEXT:
                return lines.choosing_neighbour(1 if key is Edit.NEXT else -1)
            case Edit.RAISE | Edit.LOWER:
                return lines.moved_to(lines.row + (1 if key is Edit.LOWER else -1))
            case Edit.OUTDENT | Edit.INDENT:
                return lines.indented_to(lines.piece.indent + (1 if key is Edit.INDENT else -1))
        return lines.taken_or_put_back()

    def _with(self, arrangement: Arrangement) -> "RoundView":
        changed = replace(self._arranging(), arrangement=arrangement)
        if arrangement.program == self.arrangement.program:
            return changed
        return replace(changed, n=SIZE, is_running=False, result=None, remark=None)

    def _arranging(self) -> "RoundView":
        return replace(self, step=None, is_playing=False)

    def _watched(self, action: Action) -> "RoundView":
        if action is Do.NEXT_SOLUTION:
            return self.stopped().seek(self._next_stop)
        is_over = action is Do.PLAY and self.step == self._last
        return self._run() if is_over else super().handle(action)

    @property
    def _last(self) -> int:
        return len(self.result.steps) - 1 if self.result else 0

    @property
    def _next_stop(self) -> int:
        """Playing stops where the verdict shows, and at the end."""
        is_before = self.result and (self.step or 0) < self.result.verdict_at
        return self.result.verdict_at if self.result and is_before else self._last

    def forward(self, count: int) -> "RoundView":
        stop = self._next_stop
        later = (self.step or 0) + count
        return self.seek(later) if later < stop else self.stopped().seek(stop)

    def back(self) -> "RoundView":
        return self.seek((self.step or 0) - 1)

    def seek(self, number: int) -> "RoundView":
        return replace(self, step=clamp(number, 0, self._last))

    def timeline(self) -> Timeline:
        fault = self.result.verdict_at if self.result and not self.is_right else None
        return Timeline(self.step or 0, self._last, False, (), fault, by_lines=True)

    def job(self) -> Job | None:
        lines = self.arrangement
        return Job(judging, (lines.round.topic, lines.program)) if self.is_running else None

    @property
    def _main_button(self) -> Bound:
        """The one thing that most pupils want to do next."""
        if self.is_done:
            onward = NEW_PROGRAM if self.arrangement.round == ROUNDS[-1] else Keys.NEXT_ROUND
            return onward.but(keys=("enter", "pagedown", *onward.keys))
        if self.step is None or not self.result:
            return STOP if self.is_running else Keys.RUN
        return TO_RESULT if self.is_playing or self.step < self.result.verdict_at else REARRANGE

    def buttons(self) -> tuple[Bound, ...]:
        hint = [Keys.HINT] if self.has_hint else []
        if self.step is not None:
            play = [] if self.is_done else [self.play_button, TO_RESULT]
            onward = [self._main_button] if self.is_done else []
            return (*onward, STEP_BACK, STEP_ON, *play, REARRANGE, *hint)
        is_spare = self.arrangement.piece in self.arrangement.spare
        take = Edit.TAKE if is_spare else Edit.TAKE.but(label=message("Put back"))
        indenting = [Edit.OUTDENT, Edit.INDENT] if self.arrangement.can_indent else []
        return (take, Edit.RAISE, Edit.LOWER, *indenting, self._main_button, *hint)

    def keys(self) -> tuple[Bound, ...]:
        onward = [] if self.is_done else [Keys.ONWARD]
        shared = (Edit.PREVIOUS, Edit.NEXT, *onward, Keys.HINT, Keys.SHUFFLE, Keys.NEXT_ROUND)
        if self.step is not None:
            return (Do.RESTART, Do.SLOWER, Do.FASTER, *shared)
        again = [Keys.RUN.but(keys=Do.RESTART.keys)] if self.is_done else []
        earlier = TO_LESSON if self.arrangement.round == ROUNDS[0] else Keys.PREVIOUS_ROUND
        return (*again, *shared, earlier)

    def footer(self, box: Box) -> Shapes:
        return View.footer(self, box) if self.step is None else super().footer(box)

    def instruction(self) -> str:
        if self.arrangement.can_indent:
            return _("Drag a line up, down or sideways, or choose it with the keys ↑ and ↓.")
        return _("Drag a line up or down, or choose it with the keys ↑ and ↓.")

    def shapes(self, page: Page) -> Shapes:
        places = layout(page)
        step = self._shown_step
        yield from board_at(page, places.board, self.n, step)
        is_arranging = self.step is None
        drag = self.grip.drag + 1
        yield from listing(places.listing, self.arrangement, self._marks, is_arranging, drag)
        hint = [Keys.HINT] if self.has_hint and not self.is_playing else []
        yield from caption(places.caption, self.said, (self._main_button, *hint))

    @property
    def _shown_step(self) -> Step | None:
        """While lines are being chosen, it is the step of the verdict."""
        if not self.result or not self.result.steps:
            return None
        return self.result.steps[self.result.verdict_at if self.step is None else self.step]

    @property
    def _marks(self) -> dict[int, Mark]:
        shown = self._shown_step or self.result
        marks = {shown.line: Mark(shown.said.colour)} if shown and shown.line else {}
        if isinstance(shown, Step) and shown.waiting:
            marks[shown.waiting] = Mark(theme.BLUE, is_current=False)
        return marks

    @property
    def said(self) -> Said:
        topic, stage = self.arrangement.round
        if self.is_running:
            return Said(message("Checking the program…"), message("Esc cancels."))
        if self.remark:
            return self.remark
        shown = self._shown_step or self.result
        return shown.said if shown else Said(stage.value, topic.goal, theme.INK)
