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
MOST = 4000


def traced(path):
    """As each line ends, and as each call starts and returns: where, the variables, the output."""
    seen, running, output = [], {}, io.StringIO()

    def note(frame, line, returned=None):
        data = (int, list, tuple, str)
        values = {k: repr(v) for k, v in frame.f_locals.items() if isinstance(v, data)}
        values = {k: v for k, v in values.items() if not k.startswith("__")}
        seen.append((line, values, returned, tuple(output.getvalue().splitlines()[-20:])))

    def trace(frame, event, value):
        is_main = frame.f_code.co_name == "<module>"
        if frame.f_code.co_filename != "plain" or (frame.f_code.co_name[0] == "<" and not is_main):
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
        return trace if len(seen) < 2 * MOST else None

    source, outer = path.read_text("utf-8").splitlines(), sys.gettrace()
    with redirect_stdout(output):
        sys.settrace(trace)
        try:
            exec(compile("\n".join(source), "plain", "exec"), {"__name__": "__main__"})
        finally:
            sys.settrace(outer)
    return seen


@pytest.mark.parametrize("name", NAMES)
def test_every_moment_is_as_under_a_plain_tracer(name):
    path = PROGRAMS / f"{name}.py"
    lines = judged(path, lines=True, seconds=60).replay.lines
    moments = (lines[index] for index in range(min(len(lines), MOST)))
    ours = [
        (m.line, {v.name: v.value for v in m.stack[-1].variables}, m.returned, m.output)
        for m in moments
    ]
    plain = traced(path)
    assert len(ours) > 1000
    for own, expected in zip(ours, plain[: len(ours)], strict=True):
        assert (own[0], *own[2:]) == (expected[0], *expected[2:])
        assert own[1] == expected[1]


def test_what_has_just_changed_is_marked():
    text = "x = [0, 0, 0]\nx[1] = 12\n1 / 0"
    replay = judged(Pasted("moje.py", text), lines=True).replay
    (variable,) = replay.lines[1].stack[0].variables
    assert variable.value[variable.changed.start : variable.changed.stop] == "12"
    assert replay.lines[replay.fault_moment].happening is Happening.EXCEPTION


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
    lines, place = replay.lines, replay.fault_moment
    assert (lines.unbroken < 800_000, lines.follows_gap(place)) == (True, True)
    assert [call.line for call in lines[place].stack] == [7, 6]
    assert ("suma", "1400000") in [each[:2] for each in lines[place].stack[1].variables]
