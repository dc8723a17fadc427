"""The lines, variables and output that are kept equal those of a plain run under a tracer."""

import io
import sys
from contextlib import redirect_stdout

import pytest

from hetmany.common.moment import Happening
from hetmany.homework.program.source import Pasted
from tests.homework.programs.corpus import PROGRAMS
from tests.homework.programs.judging import judged

NAMES = ["append_pop", "iterative_from_one", "stale_zeros", "matrix_write_first", "integer_flags"]
COMPARED = 4000  # moments


def variables_of(frame):
    """The text of each variable that holds plain data."""
    own = {name: value for name, value in frame.f_locals.items() if not name.startswith("__")}
    data = (int, list, tuple, str)
    return {name: repr(value) for name, value in own.items() if isinstance(value, data)}


def plain_moments(path):
    """The line, the variables, the value returned and the output, by a tracer of the test's own:
    as each line ends, and as each call starts and returns."""
    source = path.read_text("utf-8").splitlines()
    moments = []
    running = {}  # each frame's line
    output = io.StringIO()

    def note(frame, line, returned=None):
        last_lines = tuple(output.getvalue().splitlines()[-20:])
        moments.append((line, variables_of(frame), returned, last_lines))

    def trace(frame, event, value):
        is_main = frame.f_code.co_name == "<module>"
        is_comprehension = frame.f_code.co_name.startswith("<") and not is_main
        if frame.f_code.co_filename != "plain" or is_comprehension:
            return None
        before = running.pop(frame, None)
        is_return = event == "return" and source[frame.f_lineno - 1].strip().startswith("return")
        is_repeat = event == "line" and before == frame.f_lineno  # a turn of a comprehension
        if before and not is_return and not is_repeat:
            note(frame, before)
        if event == "line":
            running[frame] = frame.f_lineno
        elif not is_main:
            note(frame, frame.f_lineno, repr(value) if event == "return" else None)
        return trace if len(moments) < 2 * COMPARED else None

    outer = sys.gettrace()
    with redirect_stdout(output):
        sys.settrace(trace)
        try:
            exec(compile("\n".join(source), "plain", "exec"), {"__name__": "__main__"})
        finally:
            sys.settrace(outer)
    return moments


@pytest.mark.parametrize("name", NAMES)
def test_every_moment_is_as_under_a_plain_tracer(name):
    path = PROGRAMS / f"{name}.py"
    lines = judged(path, lines=True, seconds=60).replay.lines
    expected = plain_moments(path)
    assert len(lines) > 1000
    for index in range(min(len(lines), COMPARED)):
        moment = lines[index]
        variables = {each.name: each.value for each in moment.stack[-1].variables}
        assert (moment.line, variables, moment.returned, moment.output) == expected[index]


def test_what_has_just_changed_is_marked():
    text = "x = [0, 0, 0]\nx[1] = 12\n1 / 0"
    replay = judged(Pasted("moje.py", text), lines=True).replay
    (variable,) = replay.lines[1].stack[0].variables
    assert variable.value[variable.changed.start : variable.changed.stop] == "12"
    assert replay.lines[replay.fault_moment].happening is Happening.EXCEPTION


def test_our_stand_in_for_a_window_shows_nothing_of_its_insides():
    text = "import pygame\nokno = pygame.display.set_mode((40, 40))\nzegar = pygame.time.Clock()"
    (main,) = judged(Pasted("moje.py", text), lines=True).replay.lines[-1].stack
    assert [each.value for each in main.variables] == ["Canvas(…)", "Clock(…)"]


LONG = """\
def hetmany(n):
    suma = 0
    for k in range(400_000):
        suma += k % n
    reszta = suma % n
    {}
hetmany(8)
"""


@pytest.mark.parametrize("fault", ["print('Rozwiązań:', 1 + reszta)", "print(1 // reszta)"])
def test_a_late_fault_has_its_moment_after_a_gap(fault):
    text = LONG.format(f"if n > 0: {fault}")
    replay = judged(Pasted("moje.py", text), lines=True, seconds=2).replay
    assert replay.lines.gap_at < 800_000  # the loop alone has so many
    assert replay.lines.follows_gap(replay.fault_moment)
    main, call = replay.lines[replay.fault_moment].stack
    assert (main.line, call.line) == (7, 6)
    assert {each.name: each.value for each in call.variables}["suma"] == "1400000"
