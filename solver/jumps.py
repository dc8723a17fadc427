"""Jumps across many steps. Progress counts the steps passed."""

from collections.abc import Callable

from solver.stepper import Columns, Event, Step, back, forward
from solver.work import Progress, Work

STEPS_PER_SLICE = 500


def next_solution(step: Step) -> Work[Step]:
    """The first solution after this step, or the end of the search."""
    return _walk(forward(step), forward, lambda here: here.is_solution)


def previous_solution(step: Step) -> Work[Step]:
    """The last solution before this step, or step 0."""
    return _walk(back(step), back, lambda here: here.is_solution)


def go_to(step: Step, number: int) -> Work[Step]:
    """The step with this number, or the end of the search if it comes sooner."""
    advance = forward if number > step.number else back
    return _walk(step, advance, lambda here: here.number == number)


def go_to_path(step: Step, path: Columns) -> Work[Step]:
    """The step that tests the last square of `path`, below queens in its other columns."""
    advance = forward if path > step.path else back
    return _walk(step, advance, lambda here: here.path == path and here.event is not Event.REMOVE)


def _walk(step: Step, advance: Callable[[Step], Step], stop: Callable[[Step], bool]) -> Work[Step]:
    passed = 0
    while not stop(step) and (following := advance(step)) is not step:
        step = following
        passed += 1
        if passed % STEPS_PER_SLICE == 0:
            yield Progress(passed)
    return step
