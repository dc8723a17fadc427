"""The lines that the search shows, against the real listings run under a tracer."""

import contextlib
import io
import runpy
import sys
from typing import NamedTuple
from unittest import mock

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import solver
from hetmany.textbook import ALL_SOLUTIONS, BY_COLUMNS, FIRST_SOLUTION
from hetmany.textbook.lines import Statement, lines_of, moment_of, terms_of
from hetmany.textbook.listing import plain_source
from hetmany.textbook.state import arrays_for
from hetmany.textbook.way import Way
from tests.oracles import REFERENCE


class Traced(NamedTuple):
    happening: str
    stack: list  # (function, line, variables)
    returned: str | None
    x: list
    false_at: dict
    read: list  # the values that dopuszczalny took from the arrays
    printed: str


class Watched(list):
    read = None

    def __getitem__(self, index):
        self.read.append(super().__getitem__(index))
        return self.read[-1]


def trace(program, n):
    """A moment as each function is entered, after each line, and as each function returns."""
    moments, running, read, output, names = [], {}, [], io.StringIO(), {}

    def note(happening, frame, returned=None):
        stack = []
        while frame.f_code.co_filename == str(program):
            is_main = frame.f_code.co_name == "<module>"
            variables = {} if is_main else {k: str(v) for k, v in frame.f_locals.items()}
            line = running.get(frame, frame.f_lineno)
            stack.insert(0, ("" if is_main else frame.f_code.co_name, line, variables))
            frame = frame.f_back
        arrays = {name: list(names[name]) for name in "abc"}
        spans = {"a": range(1, n + 1), "b": range(2, 2 * n + 1), "c": range(1 - n, n)}
        false_at = {name: {i for i in spans[name] if not arrays[name][i]} for name in arrays}
        printed = output.getvalue().strip()
        output.seek(0), output.truncate()
        moments.append(
            Traced(happening, stack, returned, names["x"][1:], false_at, read[:], printed)
        )
        read.clear()

    def on_event(frame, event, value):
        if frame.f_code.co_filename != str(program):
            return None
        if frame.f_code.co_name == "<module>":
            if event == "return":
                note("LINE", frame)
        elif event == "call":
            if not names:
                frame.f_globals.update({name: Watched(frame.f_globals[name]) for name in "abc"})
                names.update(frame.f_globals)
            note("CALL", frame)
        elif event == "line":
            if frame in running:
                note("LINE", frame)
            running[frame] = frame.f_lineno
        else:
            note("RETURN", frame, str(value))
            del running[frame]
        return on_event

    with (
        mock.patch.object(sys, "argv", [program.name, str(n)]),
        mock.patch.object(Watched, "read", read),
        contextlib.redirect_stdout(output),
    ):
        previous = sys.gettrace()
        sys.settrace(on_event)
        try:
            runpy.run_path(str(program), run_name="__main__")
        finally:
            sys.settrace(previous)
    return moments


def as_shown(line, n):
    moment = moment_of(line, Way.ROWS)
    terms = terms_of(line) if line.statement is Statement.TEST else {}
    return Traced(
        moment.happening.name,
        [(c.function, c.line, {v.name: v.value for v in c.variables}) for c in moment.stack],
        moment.returned,
        [*line.x, *[0] * (n - len(line.x))],
        {array.name: array.false_at for array in arrays_for(n, line.recorded)},
        [value for value in terms.values() if value is not None],
        "".join(moment.output),
    )


def whole_search(n):
    step = solver.start(n)
    yield from lines_of(step).lines[1:]
    while not step.is_end:
        step = solver.forward(step)
        yield from lines_of(step).lines


@pytest.mark.parametrize("n", [1, 2, 3, 4, 5, 6])
def test_every_line_of_a_whole_search_is_the_running_programs(n):
    lines = list(whole_search(n))
    first = [as_shown(line, n) for line in lines if line.program == FIRST_SOLUTION]
    assert first == trace(FIRST_SOLUTION, n)
    later = [as_shown(line, n) for line in lines if line.program == ALL_SOLUTIONS]
    everything = trace(ALL_SOLUTIONS, n)
    printing = [i for i, moment in enumerate(everything) if moment.printed]
    assert later == (everything[printing[0] - 1 :] if printing else [])


def test_the_lessons_own_size_up_to_its_solution():
    expected = trace(FIRST_SOLUTION, 8)
    assert [
        as_shown(line, 8) for line, _ in zip(whole_search(8), expected, strict=False)
    ] == expected
    assert expected[-1].printed == "[1, 5, 8, 6, 3, 7, 2, 4]"


@settings(max_examples=25)
@given(st.integers(4, 32), st.integers(1, 50_000))
def test_a_step_settles_on_its_own_board_straight_after_a_jump(n, number):
    step = solver.finish(solver.go_to(solver.start(n), number))
    lines, settled = lines_of(step)
    assert lines[settled][2:5] == (step.path, step.columns, step.columns)


@pytest.mark.parametrize("n", [4, 8])
def test_the_other_program_takes_over_just_past_the_first_solution(n):
    number = REFERENCE["first"][str(n)]["step"]
    at, after = (lines_of(solver.finish(solver.go_to(solver.start(n), number + i))) for i in (0, 1))
    assert at.lines[at.settled].program == FIRST_SOLUTION
    assert {line.program for line in after.lines} == {ALL_SOLUTIONS}


@pytest.mark.parametrize("program", [FIRST_SOLUTION, ALL_SOLUTIONS, BY_COLUMNS])
def test_a_listing_is_the_real_file_less_its_annotations(program):
    shown, real = plain_source(program).splitlines(), program.read_text("utf-8").splitlines()
    changed = [line for line, original in zip(shown, real, strict=True) if line != original]
    assert changed[:3] == ["def dopuszczalny(w, k):", "def zapisz(w, k):", "def wymaz(w, k):"]
    assert changed[3:] in (["def probuj(w):"], ["def probuj(k):"])


def test_the_program_by_columns_keeps_a_row_for_each_column():
    program = {}
    exec(BY_COLUMNS.read_text(encoding="utf-8").partition("\nif probuj")[0], program)
    program["zapisz"](3, 1)
    assert (program["x"][1], program["a"][3], program["dopuszczalny"](3, 2)) == (3, False, False)
    assert program["probuj"](2)
    assert program["x"][1:] == [3, 1, 7, 5, 8, 2, 4, 6]
