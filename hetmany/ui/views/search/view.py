"""Szukaj: the backtracking search, a step or a line at a time."""

from collections.abc import Callable
from dataclasses import dataclass, replace

import solver
from hetmany.actions import Action, Apply, Choose, GoToPath, PointAt
from hetmany.drawing import theme
from hetmany.drawing.geometry import Box
from hetmany.drawing.shapes import Mouse, Part, Region, Shapes
from hetmany.text.language import _, message, ngettext
from hetmany.textbook.lines import ProgramLine, Statement, lines_of
from hetmany.textbook.way import Way
from hetmany.ui.bindings import BY_LINES, STOP, Bound, Do, Key
from hetmany.ui.panels import board as marks
from hetmany.ui.panels import narration, widgets
from hetmany.ui.panels.board import Board
from hetmany.ui.panels.code import switches
from hetmany.ui.panels.layout import Page
from hetmany.ui.panels.side_panel import Panel, side_panel
from hetmany.ui.panels.step_board import STILL, step_board
from hetmany.ui.panels.widgets import Caption
from hetmany.ui.views.jobs import Done, Job, Progressed, Task
from hetmany.ui.views.search.arrays import arrays
from hetmany.ui.views.search.code import line_code, step_code
from hetmany.ui.views.search.line_board import indices, line_board, line_through
from hetmany.ui.views.search.line_captions import line_caption
from hetmany.ui.views.search.milestones import Milestones
from hetmany.ui.views.search.search_tree import tree_panel
from hetmany.ui.views.transport import SteppingView, Timeline
from solver import Direction, Event, Line, Square, Step
from solver.board import squares_on
from solver.fast.jumps import go_to_path

NEXT_INDICES = {None: Direction.RISING, Direction.RISING: Direction.FALLING}


class Keys(Key):
    INDICES = "w", message("Write w + k or w − k on the squares")
    WHOLE_TREE = "t", message("Whole tree or close-up (N ≤ 5)")


@dataclass(frozen=True)
class Search(SteppingView):
    step: Step
    milestones: Milestones
    line: int | None = None  # a place among the step's lines; None while going by whole steps
    panel: Panel = Panel.CODE
    whole_tree: bool = True
    indices: Direction | None = None  # the array whose index is written on every square
    pointed: Square | Line | None = None
    jump: Job | None = None
    steps_passed: int | None = None  # by the jump, once it has proved not to be instant

    @classmethod
    def fresh(cls, n: int) -> "Search":
        step = solver.start(n)
        return cls(n, step, Milestones(step))

    def resized(self, n: int) -> "Search":
        step = solver.start(n)
        return replace(self.stopped(), n=n, milestones=Milestones(step), pointed=None)._at(step)

    @property
    def program_line(self) -> ProgramLine:
        """The line that has just run."""
        lines, settled = lines_of(self.step)
        return lines[settled if self.line is None else self.line]

    def handle(self, action: Action) -> "Search":
        return (
            self._moved_by(action)
            or self._with_news(action)
            or self._switched_by(action)
            or replace(super().handle(action), panel=self.panel.after(action))
        )

    def _moved_by(self, action: Action) -> "Search | None":
        """The view after a move or a jump; None for any other action."""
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
        return None

    def _with_news(self, action: Action) -> "Search | None":
        """The view once its job has got on, ended or been cancelled; None for any other action."""
        match action:
            case Progressed(progress) if self.jump:
                return replace(self, steps_passed=progress.done)
            case Done(step) if self.jump:
                search = self.stopped() if step.n == self.n else self.resized(step.n)
                return search if step is self.step else search._at(step)
            case Do.CANCEL if self.jump:
                return self.stopped()
            case Done(step):
                return replace(self, milestones=self.milestones.surveyed(step))
        return None

    def _switched_by(self, action: Action) -> "Search | None":
        """The view with its step shown in another way; None for any other action."""
        match action:
            case Do.OTHER_WAY:
                return replace(self, way=self.way.other, pointed=None)
            case Do.LINES if self.line is None:
                return replace(self, line=lines_of(self.step).settled, panel=Panel.CODE)
            case Do.LINES:
                return replace(self, line=None)
            case Keys.WHOLE_TREE:
                return replace(self, whole_tree=not self.whole_tree)
            case Keys.INDICES:
                return replace(self, indices=NEXT_INDICES.get(self.indices))
            case Choose(Direction() as array):
                return replace(self, indices=None if array is self.indices else array)
            case PointAt(target):
                return replace(self, pointed=target)
        return None

    def forward(self, count: int) -> "Search":
        step = self.step
        line = self.line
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
        return (*steps, *moves, jump, self.play_button, Do.RESTART)

    def keys(self) -> tuple[Bound, ...]:
        return (Do.OTHER_WAY, Do.LINES, *Keys, *super().keys(), Do.NEXT_PANEL)

    def timeline(self) -> Timeline:
        return self.milestones.timeline(self.step.number)._replace(by_lines=self.line is not None)

    def shapes(self, page: Page) -> Shapes:
        places = self.panel.layout(page, self.n, self.way)
        caption = self.caption(page)
        yield from self.board(places.board)
        yield from side_panel(places.panel, self.panel)
        header, inside = widgets.panel_parts(places.panel)
        if self.panel is Panel.CODE:
            yield from self._code(header, inside, caption.colour)
            yield marks.touchable(places.board, PointAt, Mouse.HOVER)
        elif self.panel is Panel.TREE:
            yield from tree_panel(header, inside, self.step, self.whole_tree, Keys.WHOLE_TREE)
        yield from widgets.caption(places.caption, caption)
        is_large = page.is_lesson and self.panel is Panel.BOARD
        yield from widgets.counters(places.counters, self._counters(), is_large)
        yield Region(places.panel, Part.PANEL)
        yield Region(places.counters, Part.COUNTERS)

    def board(self, board: Board) -> Shapes:
        """The board at this step or line, with the indices and what the mouse points at."""
        line = self.program_line
        lit = self._lit_line()
        tints = self._tints(lit)
        if self._is_between_steps:
            yield from line_board(board, line, tints)
        else:
            motion = self.motion if self.line is None else STILL
            yield from step_board(board, self.step, tints, motion)
        if isinstance(self._pointed_in_sight, Square):
            yield marks.frame(board, self._pointed_in_sight, theme.BLUE)
        if self.indices:
            yield from indices(board, line, self.indices, lit)
        next_row = marks.row_band(board, len(self.step.columns) + 1, theme.BLUE)
        yield Region(next_row.box, Part.NEXT_ROW)

    @property
    def _is_between_steps(self) -> bool:
        """Whether the lines have gone on past the step's own event."""
        return self.line is not None and self.line > lines_of(self.step).settled

    @property
    def _pointed_in_sight(self) -> Square | Line | None:
        """What the mouse points at, as long as the arrays are there to go with it."""
        return self.pointed if self.panel is Panel.CODE else None

    def _lit_line(self) -> Line | None:
        """The line whose cell is pointed at, or else the indexed diagonal that matters now."""
        pointed = self._pointed_in_sight
        if isinstance(pointed, Line):
            return pointed
        square = pointed or self.program_line.square_at_hand
        return line_through(square, self.indices) if square and self.indices else None

    def _tints(self, lit: Line | None) -> marks.Tints:
        """Blue for the lit line. One that refuses the square stays red unless it is pointed at."""
        if lit is None:
            return {}
        attacks = () if self._is_between_steps else self.step.attacks
        if attacks and attacks[0].line == lit and lit != self._pointed_in_sight:
            return {}
        return dict.fromkeys(squares_on(lit, self.n), theme.BLUE)

    def _code(self, header: Box, box: Box, colour: theme.Colour) -> Shapes:
        line = self.program_line
        way = self.way
        by_lines = self.line is not None
        yield from switches(header, {Do.LINES: by_lines, Do.OTHER_WAY: way is Way.COLUMNS})
        arrays_box, box = box.cut_bottom(box.height * 0.275)
        if by_lines:
            yield from line_code(box, line, way, colour if colour in theme.PALE else theme.BLUE)
        else:
            yield from step_code(box, self.step, line, way)
        yield from arrays(arrays_box, self.n, line, way, self.pointed, self.indices)
        yield Region(arrays_box.inset(-10, -2), Part.ARRAYS)

    def caption(self, page: Page) -> Caption:
        step = self.step
        if self.steps_passed is not None:
            return narration.waiting_caption(self.steps_passed)
        if self.line is not None:
            return line_caption(step, self.program_line, self.way)
        caption = narration.narrate(step, self.way, page.settings)
        leaves_solution = step.event is Event.REMOVE and len(step.path) == step.n
        if leaves_solution and step.solutions == 1 and not step.is_end:
            swap = _("The program has changed so that it finds them all.")
            return caption._replace(detail=f"{caption.detail} {swap}")
        return caption

    def _counters(self) -> list[tuple[int, str]]:
        """The step's counters, with a test that has just said yes: its step comes lines later."""
        step = self.step
        tests = step.tests + 1 if self.program_line.is_found_safe else step.tests
        moves = narration.move_counters(step.placements, step.backtracks, step.solutions)
        return [(tests, ngettext("test", "tests", tests)), *moves]

    def _at(self, step: Step) -> "Search":
        line = None if self.line is None else lines_of(step).settled
        return replace(self, step=step, line=line, milestones=self.milestones.shown(step))

    def _jumping(self, work: Callable[..., Task], *target: object) -> "Search":
        """Waiting for long work that starts from this step and ends in another."""
        return replace(self.stopped(), jump=Job(work, (self.step, *target)))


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
