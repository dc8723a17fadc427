"""Szukaj: the backtracking search, a step or a line at a time."""

from collections.abc import Callable
from dataclasses import dataclass, replace

import solver
from hetmany.actions import Action, Apply, GoToPath, PointAt
from hetmany.drawing.shapes import Shapes
from hetmany.textbook.lines import Statement, lines_of
from hetmany.ui.bindings import BY_LINES, STOP, Bound, Do
from hetmany.ui.panels.layout import Page
from hetmany.ui.panels.side_panel import Panel
from hetmany.ui.panels.timeline import Timeline
from hetmany.ui.views.jobs import Done, Job, Progressed, Task
from hetmany.ui.views.search.milestones import Milestones
from hetmany.ui.views.search.page import Sight, search_page
from hetmany.ui.views.search.showing import Keys, Showing
from hetmany.ui.views.transport import SteppingView
from solver import Step
from solver.fast.jumps import go_to_path


@dataclass(frozen=True)
class Search(SteppingView):
    step: Step
    milestones: Milestones
    line: int | None = None  # a place among the step's lines; None while going by whole steps
    showing: Showing = Showing()  # noqa: RUF009 (a tuple can be shared)
    jump: Job | None = None
    steps_passed: int | None = None  # by the jump, once it has proved not to be instant

    @classmethod
    def fresh(cls, n: int) -> "Search":
        step = solver.start(n)
        return cls(n, step, Milestones(step))

    def resized(self, n: int) -> "Search":
        step, showing = solver.start(n), self.showing._replace(pointed=None)
        return replace(self.stopped(), n=n, milestones=Milestones(step), showing=showing)._at(step)

    def handle(self, action: Action) -> "Search":
        match action:
            case Do.NEXT_MOVE:
                return self.stopped()._at(solver.next_move(self.step))
            case Do.PREVIOUS_MOVE:
                return self.stopped()._at(solver.previous_move(self.step))
            case Do.NEXT_SOLUTION:
                return self._jumping(solver.next_solution)
            case Do.PREVIOUS_SOLUTION:
                return self._jumping(solver.previous_solution)
            case GoToPath(path):
                return self._jumping(go_to_path, path)
            case Apply():
                from hetmany.ui.views.search.applying import applied  # few scripts need it

                return self._jumping(applied, action)
            case Progressed(progress) if self.jump:
                return replace(self, steps_passed=progress.done)
            case Done(step) if self.jump:
                search = self.stopped() if step.n == self.n else self.resized(step.n)
                return search if step is self.step else search._at(step)
            case Do.CANCEL if self.jump:
                return self.stopped()
            case Done(step):
                return replace(self, milestones=self.milestones.surveyed(step))
            case Do.OTHER_WAY:
                return replace(self, way=self.way.other, showing=self.showing.after(PointAt(None)))
            case Do.LINES if self.line is None:
                showing = self.showing._replace(panel=Panel.CODE)
                return replace(self, line=lines_of(self.step).settled, showing=showing)
            case Do.LINES:
                return replace(self, line=None)
        return replace(super().handle(action), showing=self.showing.after(action))

    def forward(self, count: int) -> "Search":
        step, line = self.step, self.line
        for _each in range(count):
            step, line = _after(step, line)
            if _is_worth_a_pause(step, line):
                return replace(self.stopped()._at(step), line=line)
        return replace(self._at(step), line=line)

    def back(self) -> "Search":
        if self.line:
            return replace(self, line=self.line - 1)
        step = solver.back(self.step)
        if self.line is None or step == self.step:
            return self._at(step)
        return replace(self._at(step), line=len(lines_of(step).lines) - 1)

    def seek(self, number: int) -> "Search":
        return self._jumping(solver.go_to, number) if number else self._at(solver.start(self.n))

    def stopped(self) -> "Search":
        return replace(super().stopped(), jump=None, steps_passed=None)

    def job(self) -> Job | None:
        return self.jump or self.milestones.job()

    def buttons(self) -> tuple[Bound, ...]:
        jump = Do.NEXT_SOLUTION if self.steps_passed is None else STOP
        steps = (Do.BACK, Do.FORWARD) if self.line is None else BY_LINES
        moves = (Do.PREVIOUS_MOVE, Do.NEXT_MOVE)
        return (*steps, *moves, jump, self.playback.button, Do.RESTART)

    def keys(self) -> tuple[Bound, ...]:
        return (Do.OTHER_WAY, Do.LINES, *Keys, *super().keys(), Do.NEXT_PANEL)

    def timeline(self) -> Timeline:
        return self.milestones.timeline(self.step.number)._replace(by_lines=self.line is not None)

    def shapes(self, page: Page) -> Shapes:
        motion, passed = self.playback.motion, self.steps_passed
        return search_page(
            page, Sight(self.step, self.way, self.showing, self.line, motion, passed)
        )

    def _at(self, step: Step) -> "Search":
        line = None if self.line is None else lines_of(step).settled
        return replace(self, step=step, line=line, milestones=self.milestones.shown(step))

    def _jumping(self, work: Callable[..., Task], *target: object) -> "Search":
        jump = Job(work, (self.step, *target))
        return replace(self.stopped(), jump=jump)


def _after(step: Step, line: int | None) -> tuple[Step, int | None]:
    """One step on or, going by lines, one line on."""
    if line is None:
        return solver.forward(step), None
    if line + 1 < len(lines_of(step).lines):
        return step, line + 1
    return (step, line) if step.is_end else (solver.forward(step), 0)


def _is_worth_a_pause(step: Step, line: int | None) -> bool:
    if line is None:
        return step.is_solution or step.is_end
    lines, settled = lines_of(step)
    return lines[line].statement is Statement.FINISH or (step.is_solution and line == settled)
