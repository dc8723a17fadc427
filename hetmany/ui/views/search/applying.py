"""Calling a pupil's own function from KEYS, which may fail, or never end."""

import sys
from inspect import isgenerator
from types import FrameType
from typing import Any

import solver
from hetmany.actions import Apply, Notice
from hetmany.common.threads import in_thread, stop_if_dropped
from hetmany.text.language import message
from hetmany.text.writing import excerpt
from hetmany.ui.views.jobs import Task
from solver import Step


def applied(step: Step, action: Apply) -> Task:
    """The function's step or, after a notice of what went wrong, the same step again."""
    try:
        result = yield from in_thread(lambda: _stoppable(action, step))
        if isgenerator(result):  # the solver's long work, such as go_to
            result = yield from result
        if isinstance(result, Step) and _is_of_a_search(result):
            return result
        text = message(
            "The function {name} from KEYS must return a step of the search, "
            "but it returned {value}."
        )
        value = repr(result)
    except (Exception, SystemExit) as error:
        text = message("The function {name} from KEYS stopped with an error: {value}")
        value = f"{type(error).__name__}: {error}"
    yield Notice(text.about(name=action.name, value=excerpt(value)))
    return step


def _stoppable(action: Apply, step: Step) -> object:
    """What the function returns, under a tracer that ends it if the job is dropped."""

    def watch(frame: FrameType, *_event: object) -> Any:
        stop_if_dropped()
        frame.f_trace_opcodes = True  # `while True: pass` never comes to a new line
        return None if frame.f_globals.get("__name__", "").startswith("solver.") else watch

    sys.settrace(watch)  # in this thread alone, so that Esc can end an endless loop
    return action.function(step)


def _is_of_a_search(step: Step) -> bool:
    """Whether a search comes to this step. One made by hand may have its queens anywhere."""
    if step.n > solver.MAX_N or len(step.path) > step.n:
        return False
    if not all(1 <= column <= step.n for column in step.path):
        return False
    if any(solver.attacks(enumerate(step.columns, 1))):
        return False
    return step == solver.start(step.n) or solver.forward(solver.back(step)) == step
