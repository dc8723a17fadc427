"""The text board of the lesson's Example 2 is read as the board that it was meant to be."""

import pytest

from hetmany.homework.results import Outcome
from tests.homework.programs.judging import judged
from tests.homework.programs.lessons import PROGRAM, changed, line_of
from tests.oracles import DATA

SAMPLES = DATA / "homework" / "boards"
LABELLED = (
    PROGRAM
    + """\
for w in range(1, N + 1):
    print(f"Dla wiersza {w} kolumna {x[w]}.")
print("-----[przykładowa szachownica]-----")
for w in range(1, N + 1):
    print(f"W:{w} K:{x[w]}->", end="")
    for k in range(1, N + 1):
        print(" H" if x[w] == k else " .", end="")
    print("")
"""
)


@pytest.mark.parametrize(
    ("name", "line", "words"),
    [
        ("on_one_line", 35, "all the rows stand on one line"),
        ("a_column_short", 35, "has 7 squares"),
        ("a_square_a_line", 34, "a line of its own"),
        ("diagonal", 34, "in row 2 its queen stands in column 2"),
    ],
)
def test_a_spoilt_board_is_a_fault_that_says_how(name, line, words):
    path = SAMPLES / f"{name}.py"
    fault = judged(path).fault
    assert (fault.line, words in str(fault.message)) == (line, True)
    assert judged(path, require="board").outcomes == {"result": "right", "board": "wrong"}


@pytest.mark.parametrize(
    "program",
    [
        (SAMPLES / "right.py").read_text("utf-8"),
        LABELLED,
        changed("print(x[1:])", "pass", LABELLED),
        PROGRAM + "for k in x[1:]:\n    print(*(int(j == k) for j in range(1, N + 1)))",
        PROGRAM + "for k in x[1:]:\n    print('-' * (k - 1) + 'Q' + '-' * (N - k))",
    ],
    ids=["mirrored", "the lesson's", "alone", "digits", "dashes"],
)
def test_a_right_board_passes(run, program):
    assert run(program, require="board").passes


@pytest.mark.parametrize(
    ("old", "new", "words"),
    [
        (
            "for k in range(1, N + 1)",
            "for k in range(N)",
            "Row 3 of the printed board has no queen",
        ),
        ("if x[w] == k else", "if x[w] >= k else", "Row 1 of the printed board has 2 queens"),
        ("if x[w] == k else", "if x == k else", "Row 1 of the printed board has no queen"),
        ("if x[w] == k else", "if x[N + 1 - w] == k else", "not the position of the list"),
        ('    print("")', 'print("")', "on one line"),
        ('" .", end="")', '" .")', "a line of its own"),
    ],
)
def test_the_lessons_own_form_is_read_when_it_is_spoilt(run, old, new, words):
    result = run(changed(old, new, LABELLED))
    assert (result.outcome, words in str(result.message)) == (Outcome.WRONG, True)


def test_the_loop_to_mend_is_named_first(run):
    result = run(changed("for k in range(1, N + 1)", "for k in range(1, N)", LABELLED))
    line = line_of("for k in range", LABELLED)
    assert result.said.startswith(f"Check which values the loop in line {line} ")


@pytest.mark.parametrize(
    "more",
    [
        "",
        "print(a)\nprint(b)",
        "for w in range(1, N + 1):\n    print(f'Dla wiersza {w} kolumna {x[w]}.')",
    ],
    ids=["nothing", "flags", "words"],
)
def test_a_board_is_missed_only_where_it_is_required(run, more):
    assert run(PROGRAM + more).passes
    assert run(PROGRAM + more, require="board").outcomes["board"] == "wrong"


def test_a_board_of_too_many_ones_is_not_passed(run):
    board = "for k in x[1:]:\n    print(*(int(j <= k) for j in range(1, N + 1)))"
    assert run(PROGRAM + board).verdict.outcome is Outcome.UNKNOWN


def test_rows_that_grow_are_a_fault_at_the_line_that_should_empty_them(run):
    board = """\
row = ""
for w in x[1:]:
    for k in range(1, N + 1):
        row += "H " if k == w else ". "
    print(row)
"""
    result = run(PROGRAM + board)
    assert "has 12 squares" in str(result.message)
    assert result.causes[0] == PROGRAM.count("\n") + 1


def test_a_board_with_dots_for_its_queens_is_not_passed(run):
    board = "print('Plansza')\nfor k in x[1:]:\n    print('X' * (k - 1) + '.' + 'X' * (N - k))"
    assert run(PROGRAM + board).outcome is Outcome.UNKNOWN
