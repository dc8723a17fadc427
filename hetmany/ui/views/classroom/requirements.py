"""What was set: the task, and a tick for each thing that was required."""

from dataclasses import dataclass, replace

from hetmany.actions import Action, Copy, MoveCursor, Select
from hetmany.drawing import theme
from hetmany.drawing.geometry import Box, around
from hetmany.drawing.shapes import CENTRE, Hotspot, Rectangle, Shapes
from hetmany.drawing.text import label
from hetmany.drawing.theme import Style
from hetmany.homework.assignment import Assignment, Requirement, Task, wording
from hetmany.text.language import _, message
from hetmany.ui.bindings import Binding, Bound, Key
from hetmany.ui.views.cursor import CURSOR

HEIGHT = 206
TASKS = {
    None: message("Any of the three"),
    Task.ONE: message("One solution"),
    Task.ALL: message("All solutions"),
    Task.COUNT: message("Their number"),
}
TICKS = {
    Requirement.INPUT: message("Reads N from the keyboard"),
    Requirement.NONE: message("Says when there is no solution"),
    Requirement.BACKTRACKING: message("Uses backtracking"),
    Requirement.FUNCTIONS: message("Has the lesson's four functions"),
    Requirement.BOARD: message("Prints a board of text"),
    Requirement.PICTURE: message("Draws the board in Pygame Zero"),
}
QUESTION = Style(17, font=theme.BOLD)


class Keys(Key):
    TICK = "space", message("Tick or untick")


@dataclass(frozen=True)
class ChooseTask(Action):
    task: Task | None


@dataclass(frozen=True)
class Requirements:
    assignment: Assignment
    cursor: int | None = None  # among the ticks, once the keys have been used

    def handle(self, action: Action) -> "Requirements":
        match action:
            case ChooseTask(task):
                return replace(self, assignment=replace(self.assignment, task=task))
            case MoveCursor(0, columns):
                tasks = list(TASKS)
                following = (tasks.index(self.assignment.task) + columns) % len(tasks)
                return self.handle(ChooseTask(tasks[following]))
            case MoveCursor(rows):
                cursor = 0 if self.cursor is None else (self.cursor + rows) % len(TICKS)
                return replace(self, cursor=cursor)
            case Keys.TICK if self.cursor is not None:
                return self.handle(Select(self.cursor))
            case Select(index):
                # With the result among them, something is always required.
                required = self.assignment.required ^ {list(TICKS)[index]} | {Requirement.RESULT}
                return Requirements(replace(self.assignment, required=required), index)
        return self

    @property
    def copy_button(self) -> Binding:
        return Binding(("ctrl+c",), Copy(wording(self.assignment)), message("Copy the assignment"))

    def keys(self) -> tuple[Bound, ...]:
        return (*CURSOR, Keys.TICK)

    def shapes(self, box: Box) -> Shapes:
        question, box = box.cut_top(30)
        tasks, box = box.cut_top(38)
        other_question, ticks = box.cut_top(12)[1].cut_top(30)
        yield label(question, _("What is the program to print?"), QUESTION)
        for cell, task in zip(tasks.columns(len(TASKS)), TASKS, strict=True):
            yield from self._task(cell, task)
        yield label(other_question, _("What else is required?"), QUESTION)
        cells = [cell for column in ticks.columns(2) for cell in column.rows(len(TICKS) // 2)]
        for index, cell in enumerate(cells):
            yield from self._tick(cell, index)

    def _task(self, box: Box, task: Task | None) -> Shapes:
        is_chosen = task is self.assignment.task
        fill, ink = (theme.BLUE, theme.WHITE) if is_chosen else (theme.WHITE, theme.INK)
        yield Rectangle(box.cut_right(6)[1], fill, theme.BORDER, radius=6)
        yield label(box.cut_right(6)[1].inset(6, 0), str(TASKS[task]), Style(16, ink), CENTRE)
        yield Hotspot(box, ChooseTask(task))

    def _tick(self, box: Box, index: int) -> Shapes:
        requirement = list(TICKS)[index]
        room, text = box.cut_left(34)
        square = around(room.centre, 22, 22)
        if index == self.cursor:
            yield Rectangle(box.cut_right(6)[1], theme.PALE_BLUE, radius=6)
        if self.assignment.requires(requirement):
            yield Rectangle(square, theme.BLUE, radius=4)
            yield label(square, "✓", Style(15, theme.WHITE, theme.BOLD), CENTRE)
        else:
            yield Rectangle(square, theme.WHITE, theme.MUTED, 1.5, radius=4)
        yield label(text.cut_right(10)[1], str(TICKS[requirement]), Style(17))
        yield Hotspot(box, Select(index))
