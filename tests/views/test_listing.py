"""The code panel against the textbook programs, run under a tracer."""

import pytest

import solver
from hetmany.actions import GoTo
from hetmany.textbook import ALL_SOLUTIONS, FIRST_SOLUTION
from hetmany.textbook.state import program_at
from tests.driving import do, opened, words
from tests.oracles import REFERENCE, trace_textbook


@pytest.mark.parametrize("n", [1, 2, 3, 4, 5, 6, 8])
def test_the_line_the_stack_and_the_arrays_are_the_running_programs(n):
    traces = {program: trace_textbook(program, n) for program in (FIRST_SOLUTION, ALL_SOLUTIONS)}
    step = solver.start(n)
    while not step.is_end and step.number < 2000:
        step = solver.forward(step)
        shown = program_at(step)
        is_first = step.number <= REFERENCE["first"][str(n)]["step"]
        assert shown.program == (FIRST_SOLUTION if is_first else ALL_SOLUTIONS)
        seen = traces[shown.program][step.number - 1]
        assert (shown.line, shown.stack) == (seen.line, seen.stack)
        for array in shown.arrays:
            assert array.false_at == {i for i in array.indices if not seen.arrays[array.name][i]}
        tests = [ok for line, ok in shown.results.items() if "dopuszczalny" in shown.listing[line]]
        assert tests == {"reject": [False], "place": [True], "remove": []}[seen.event]


@pytest.mark.parametrize(("step", "program"), [(981, FIRST_SOLUTION), (982, ALL_SOLUTIONS)])
def test_the_panel_shows_the_real_files_function(step, program):
    source = program.read_text(encoding="utf-8")
    function = source[source.index("def probuj") : source.index("\n\n\nif __name__")]
    assert function.replace("\n", " ").split() == [
        word
        for line in program_at(do(opened(), GoTo(step)).search.step).listing.values()
        for word in line.split()
    ]
    shown = words(do(opened(), GoTo(step)))
    assert all(line in shown for line in function.splitlines())
