"""Szukaj: the backtracking search, step by step."""

from collections.abc import Callable
from dataclasses import dataclass, replace

import solver
from hetmany import bindings
from hetmany.actions import Action, Do, GoToPath, PointAt
from hetmany.bindings import Binding
from hetmany.drawing import theme
from hetmany.drawing.shapes import Mouse, Shapes
from hetmany.panels import board as marks
from hetmany.panels import narration, widgets
from hetmany.panels.layout import Page
from hetmany.panels.side_panel import Panel, side_panel
from hetmany.panels.step_board import step_board
from hetmany.panels.timeline import Timeline
from hetmany.views.jobs import Job, Progressed, Task, reporting
from hetmany.views.search.code import code_panel
from hetmany.views.search.milestones import Milestones, Surveyed
from hetmany.views.search.search_tree import tree_panel
from hetmany.views.transport import SteppingView
from solver import Line, Square, Step
from solver.board import squares_on
from solver.fast.jumps import go_to_path
from solver.work import Work


@dataclass(frozen=True)
class Arrived(Action):
    step: Step


@dataclass(frozen=True)
class Search(SteppingView):
    step: Step
    milestones: Milestones
    panel: Panel = Panel.CODE
    wants_whole_tree: bool = True
    pointed: Square | Line | None = None
    jump: Job | None = None
    steps_passed: int | None = None  # by the jump, once it has proved not to be instant

    @classmethod
    def fresh(cls, n: int) -> "Search":
        step = solver.start(n)
        return cls(n, step, Milestones(step))

    def resized(self, n: int) -> "Search":
        step = solver.start(n)
        return replace(self.stopped(), n=n, step=step, milestones=Milestones(step), pointed=None)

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
            case Progressed(progress):
                return replace(self, steps_passed=progress.done)
            case Arrived(step):
                return self.stopped()._at(step)
            case Do.CANCEL if self.jump:
                return self.stopped()
            case Surveyed(step):
                return replace(self, milestones=self.milestones.surveyed(step))
            case Do.WHOLE_TREE:
                return replace(self, wants_whole_tree=not self.wants_whole_tree)
            case PointAt(target):
                return replace(self, pointed=target)
        return replace(super().handle(action), panel=self.panel.after(action))

    def forward(self, count: int) -> "Search":
        step = self.step
        for _step in range(count):
            step = solver.forward(step)
            if step.is_solution or step.is_end:
                return self.stopped()._at(step)
        return self._at(step)

    def back(self) -> "Search":
        return self._at(solver.back(self.step))

    def seek(self, number: int) -> "Search":
        return self._jumping(solver.go_to, number) if number else self._at(solver.start(self.n))

    def stopped(self) -> "Search":
        return replace(super().stopped(), jump=None, steps_passed=None)

    def job(self) -> Job | None:
        return self.jump or self.milestones.job()

    def buttons(self) -> tuple[Binding, ...]:
        jump = bindings.NEXT_SOLUTION if self.steps_passed is None else bindings.STOP
        steps = (bindings.BACK, bindings.FORWARD, bindings.PREVIOUS_MOVE, bindings.NEXT_MOVE)
        return (*steps, jump, self.playback.button, bindings.RESTART)

    def other_keys(self) -> tuple[Binding, ...]:
        return (*super().other_keys(), bindings.NEXT_PANEL, bindings.WHOLE_TREE)

    def timeline(self) -> Timeline:
        return self.milestones.timeline(self.step.number)

    def caption(self, page: Page) -> widgets.Caption:
        if self.steps_passed is None:
            return narration.narrate(self.step, page.settings)
        return narration.waiting_caption(self.steps_passed)

    def body(self, page: Page) -> Shapes:
        places = self.panel.layout(page, self.n)
        pointed = self.pointed if self.panel is Panel.CODE else None
        shaded = squares_on(pointed, self.n) if isinstance(pointed, Line) else []
        tints = dict.fromkeys(shaded, theme.BLUE)
        yield from step_board(places.board, self.step, tints, self.playback.motion)
        yield from side_panel(places.panel, self.panel)
        header, inside = widgets.panel_parts(places.panel)
        if self.panel is Panel.CODE:
            yield from code_panel(header, inside, self.step, pointed)
            yield marks.touchable(places.board, PointAt, Mouse.HOVER)
        elif self.panel is Panel.TREE:
            yield from tree_panel(header, inside, self.step, self.wants_whole_tree)
        if isinstance(pointed, Square):
            yield marks.frame(places.board, pointed, theme.BLUE)
        yield from widgets.caption(places.caption, self.caption(page))
        yield from widgets.counters(places.counters, narration.step_counters(self.step))

    def _at(self, step: Step) -> "Search":
        return replace(self, step=step, milestones=self.milestones.shown(step))

    def _jumping(self, work: Callable[..., Work[Step]], *target: object) -> "Search":
        jump = Job(_jump, (work, self.step, *target))
        return replace(self, playback=self.playback.paused(), jump=jump)


def _jump(work: Callable[..., Work[Step]], *arguments: object) -> Task:
    yield Arrived((yield from reporting(work(*arguments))))
