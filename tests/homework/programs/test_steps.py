"""One path, with one next step; and a message that names first what is to be changed."""

import pytest

from hetmany.homework import explain, steps
from hetmany.homework.examine import examined
from hetmany.homework.results import Outcome
from hetmany.ui.views.program.own_file import starter
from tests.homework.programs.judging import judged
from tests.homework.programs.lessons import PROGRAM, before, changed, line_of
from tests.oracles import DATA

SAMPLES = DATA / "homework" / "messages"
PICTURE = """
WIDTH = HEIGHT = 50 * N
def draw():
    screen.fill("white")
    for k in range(1, N + 1):
        Actor("queen", (50 * k - 25, 50 * x[k] - 25)).draw()
"""
UNGUARDED = before("if probuj(1)") + "probuj(1)\nprint(x[1:])\n"
READING = changed("N = 6", "N = int(input())")
BOARD = READING + "for w in x[1:]:\n    print('. ' * (w - 1) + 'H' + ' .' * (N - w))\n"


def next_step(run, program):
    evidence = run(program).evidence
    verdict = steps.as_steps(examined(evidence, steps.assignment_for(evidence)))
    return explain.explained(evidence, verdict).overall


@pytest.mark.parametrize(
    ("program", "name", "outcome"),
    [
        (starter(), "dopuszczalny", Outcome.MISSING),
        (before("def zapisz"), "zapisz", Outcome.MISSING),
        (before("def wymaz"), "wymaz", Outcome.MISSING),
        (before("def probuj"), "probuj", Outcome.MISSING),
        (before("if probuj(1)"), "result", Outcome.MISSING),
        (before("if probuj(1)") + "print(probuj(1))", "result", Outcome.MISSING),
        (UNGUARDED, "input", Outcome.MISSING),
        (changed("N = 6", "N = int(input())", UNGUARDED), "none", Outcome.WRONG),
        (READING, "board", Outcome.MISSING),
        (BOARD, "picture", Outcome.MISSING),
        (BOARD + PICTURE, "picture", Outcome.RIGHT),
        (PROGRAM + PICTURE.replace("k - 25", "k + 25"), "picture", Outcome.WRONG),
    ],
    ids=lambda each: str(each)[-24:],
)
def test_the_goal_is_never_reached_early(run, program, name, outcome):
    step = next_step(run, program)
    assert (step.name, step.outcome) == (name, outcome)


@pytest.mark.parametrize(
    ("old", "new"), [("range(1, N + 1)", "range(1, N)"), ("k == N", "k == N + 1")]
)
def test_a_fault_in_a_probuj_that_nothing_calls_yet_names_its_line(run, old, new):
    step = next_step(run, changed(old, new, before("if probuj(1)")))
    assert (step.name, step.fault.cause[0].line) == ("probuj", line_of(old))


def test_one_queen_of_a_solution_is_not_called_a_wrong_count(run):
    assert "neither a list" in str(next_step(run, changed("x[1:]", "x[N]")).message)


@pytest.mark.parametrize(
    ("name", "start"),
    [
        (
            "compares_in_zapisz.py",
            "In line 23, == only compares, and changes nothing.",
        ),
        ("other_diagonal_in_wymaz.py", "Look at line 32, in wymaz."),
        ("short_range.py", "Check which values the loop in line 37 goes through."),
        (
            "result_ignored.py",
            "In line 42, probuj(k + 1) returns True when it succeeds, but nothing",
        ),
        ("prints_true.py", "Line 49 prints only True."),
        (
            "own_name/random.py",
            "The program stops with an error at line 6. The file is called random",
        ),
    ],
)
def test_a_message_begins_with_what_to_change(name, start):
    assert judged(SAMPLES / name).said.startswith(start)


def test_counting_from_0_is_right_with_a_remark():
    result = judged(SAMPLES / "from_zero.py")
    assert (result.passes, "It counts from 0" in result.said) == (True, True)


@pytest.mark.parametrize("library", ["turtle", "pgzrun"])
def test_a_file_that_hides_a_library_which_we_stand_in_for_is_told_too(run, library):
    result = run(f"import {library}\n{PROGRAM}{library}.go()", name=f"{library}.py")
    assert f"hides the library {library}" in result.said


def test_a_wrong_list_of_rows_is_drawn_by_columns(run):
    witness = run(changed(" and b[w + k]", "")).fault.witness
    assert [column for _row, column in witness.queens] == [1, 2, 3]


@pytest.mark.parametrize(
    ("program", "old", "new", "name"),
    [
        (PROGRAM, "if dopuszczalny(w, k)", "if dopuszczalny", "probuj"),
        (PROGRAM, "zapisz(w, k)\n            if", "zapisz(k, w)\n            if", "probuj"),
        (UNGUARDED, "probuj(1)\nprint(x[1:])", "print(x[1:])\nprobuj(1)", "result"),
        (PROGRAM, "if probuj(1)", "N = int(input())\nif probuj(1)", "result"),
        (PROGRAM + PICTURE, "for k in range(1, N + 1)", "for k in range(1, N)", "picture"),
    ],
    ids=["not called", "swapped", "too early", "read late", "a queen short"],
)
def test_the_line_that_was_spoilt_is_named_first(run, program, old, new, name):
    step = next_step(run, changed(old, new, program))
    assert step.name == name
    assert step.fault.cause[0].line == line_of(old, program)
    assert str(step.message).startswith(str(step.fault.cause[0].message))


def test_an_error_in_a_right_function_is_traced_to_its_call(run):
    step = next_step(run, changed("range(1, N + 1)", "range(1, 99)"))
    assert step.fault.cause[0].line == line_of("if dopuszczalny")
    assert "which calls dopuszczalny(7, " in str(step.message)


def test_a_right_probuj_is_not_blamed_for_a_wrong_first_call(run):
    program = changed("probuj(1)", "probuj(0)", changed("N = 6", "N = 8"))
    assert run(program, require="functions").outcomes["probuj"] == "right"


def test_a_zapisz_that_notes_no_queen_is_not_green(run):
    step = next_step(run, changed("    x[k] = w\n", "", before("def wymaz")))
    assert (step.name, step.outcome) == ("zapisz", Outcome.UNKNOWN)


def test_a_whole_program_with_a_lone_probuj_is_told_its_fault_and_not_the_first_step():
    evidence = judged(DATA / "programs" / "never_frees.py").evidence
    verdict = examined(evidence, steps.assignment_for(evidence))
    assert (verdict.overall.name, verdict.outcome) == ("result", Outcome.WRONG)


def test_a_probuj_that_stops_a_column_early_is_not_excused_by_another_first_call(run):
    program = changed("k == N", "k == N - 1", changed("N = 6", "N = 8"))
    assert run(program, require="functions").outcomes["probuj"] == "wrong"
