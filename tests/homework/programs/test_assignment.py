"""The guide's homework, check by check. The samples are model-written and model-labelled."""

import re
from unittest import mock

import pytest

from hetmany.homework.assignment import (
    FUNCTIONS,
    GUIDES_HOMEWORK,
    Assignment,
    Requirement,
    Task,
    wording,
)
from hetmany.homework.results import Outcome
from hetmany.homework.running import runs, terminal
from tests.homework.programs.corpus import PROGRAMS
from tests.homework.programs.judging import judged
from tests.homework.programs.lessons import PROGRAM, before, changed
from tests.oracles import DATA

SAMPLES = DATA / "homework" / "assignment"
RIGHT = (SAMPLES / "right.py").read_text("utf-8")
GUIDES = {"task": Task.ONE, "require": "input,none,backtracking,functions"}
ENDING = 'print(x[1:] if probuj(1) else "Nie istnieje rozwiązanie")'


def not_right(result):
    return {name: outcome for name, outcome in result.outcomes.items() if outcome != "right"}


def ending(text):
    return changed(ENDING, text, RIGHT)


@pytest.mark.parametrize(
    ("name", "wrong", "has_fault_by_default"),
    [
        ("right", (), False),
        ("never_reads", ("input",), False),
        ("silent_at_three", ("none",), False),
        ("list_at_three", ("none",), True),
        ("fixed_arrays", ("input",), False),
        ("permutations", ("backtracking", *FUNCTIONS), False),
    ],
)
def test_each_sample_fails_only_its_own_check(name, wrong, has_fault_by_default):
    path = SAMPLES / f"{name}.py"
    result = judged(path, **GUIDES)
    assert not_right(result) == dict.fromkeys(wrong, "wrong")
    if name == "fixed_arrays":  # (9, 6) is on the board of N = 9, so its call is not to blame
        assert "dopuszczalny(9, 6)" not in result.said
    assert judged(path).outcome is (Outcome.WRONG if has_fault_by_default else Outcome.RIGHT)


@pytest.mark.parametrize(
    ("program", "wrong"),
    [
        (changed("x[1:] if", "x[2:] if", RIGHT), ["result"]),
        (changed("x[1:] if", "y[1:] if", RIGHT), ["result"]),
        (changed("= c[w - k] = True", "= True", RIGHT), ["result", "wymaz"]),
        (changed("= c[w - k] = False", "= False", RIGHT), ["result", "none", "zapisz"]),
        (changed("range(1, N + 1)", "range(1, 9)", RIGHT), ["result", "input", "none"]),
        (changed("\nx = ", "\nN = 8\nx = ", RIGHT), ["input", "none"]),
    ],
    ids=["last print", "its name", "wymaz", "zapisz", "a fixed loop", "N ignored"],
)
def test_each_check_stands_alone(run, program, wrong):
    assert not_right(run(program, **GUIDES)) == dict.fromkeys(wrong, "wrong")


@pytest.mark.parametrize(
    ("otherwise", "outcome"),
    [
        ('print("Brak rozwiązań dla N =", N)', "right"),
        ('print("Niestety, tym razem nie wyszło")', "right"),
        ('print("No solution exists")', "right"),
        ('raise SystemExit("N musi być co najmniej 4")', "wrong"),
        ('raise ValueError("za małe N")', "wrong"),
        ('print("Podaj większe N")', "wrong"),
        ("print(None)", "unknown"),
        ('print("Keine Lösung")', "unknown"),
    ],
)
def test_saying_that_there_is_none_takes_any_ordinary_words(run, otherwise, outcome):
    program = ending(f"if probuj(1):\n    print(x[1:])\nelse:\n    {otherwise}")
    assert run(program, require="none").outcomes == {"result": "right", "none": outcome}
    assert run(program).passes  # refusing that N is a fault only where `none` is required


def test_a_crash_where_there_is_no_solution_is_a_fault_by_default(run):
    result = run(ending("print((probuj(1) and x)[1:])"))
    assert (result.outcome, result.overall.n) == (Outcome.WRONG, 3)


ROW_BY_ROW = 'probuj(1)\nfor k in range(1, N + 1):\n    print("Dla wiersza", k, "kolumna", x[k])\n'


@pytest.mark.parametrize("n", [4, 6, 8])  # 4 has 2 solutions and 6 has 4, which are also rows
def test_an_empty_board_is_neither_a_count_of_none_nor_a_table_of_counts(run, n):
    program = changed("N = 6", f"N = {n}", before("if probuj(1)")) + ROW_BY_ROW
    result = run(program, require="none")
    assert result.outcomes == {"result": "right", "none": "wrong"}
    assert "There is no solution for this N" in result.said


@pytest.mark.parametrize(
    ("slip", "outcome", "words"),
    [
        ("", "right", r"at least \d+ true solutions for N = 10.* is right: 724"),
        (" - 1", "wrong", r"723.*For N = 10 there are 724"),
    ],
)
def test_a_count_is_read_after_more_boards_than_can_be_read(run, slip, outcome, words):
    """Each print writes a whole board, so there are few writes and too many lines."""
    program = f"""\
N = 10
found = []
def solve(x):
    if len(x) == N:
        found.append(x)
        print("\\n".join(" ".join("Q" if c == k else "." for k in range(N)) for c in x) + "\\n")
    for k in set(range(N)) - set(x):
        if all(abs(c - k) != len(x) - r for r, c in enumerate(x)):
            solve(x + [k])
solve([])
print("Number of solutions:", len(found){slip})
"""
    with mock.patch.object(terminal, "LINES_PER_SECOND", 60):
        result = run(program, task=Task.COUNT)
        assert result.outcomes == {"result": outcome}
        assert re.search(words, result.said)


def test_a_board_after_the_words_does_not_undo_them(run):
    program = (DATA / "homework" / "boards" / "right.py").read_text("utf-8")
    assert run(program, require="none,board").passes


def test_a_program_is_never_rewritten_to_see_whether_it_reads_n(run):
    asks_for_a_name = 'imie = input("Imię: ")\n' + changed('int(input("Podaj N: "))', "8", RIGHT)
    assert not_right(run(asks_for_a_name, **GUIDES)) == {"input": "wrong"}


def test_a_function_that_a_finished_program_never_calls_is_wrong(run):
    inlined = changed("wymaz(w, k)\n    r", "a[w] = b[w + k] = c[w - k] = True\n    r", RIGHT)
    assert not_right(run(inlined, **GUIDES)) == {"wymaz": "wrong"}
    typed_in = ending("print([1, 5, 8, 6, 3, 7, 2, 4])")
    assert set(not_right(run(typed_in, **GUIDES))) >= {"input", "backtracking", *FUNCTIONS}


@pytest.mark.parametrize(
    ("name", "outcome"),
    [
        *((name, "right") for name in ("append_pop", "matrix_by_columns", "iterative_stack")),
        *((name, "right") for name in ("swaps", "write_then_test", "sets_only", "nested_loops")),
        *((name, "wrong") for name in ("permutations", "check_at_the_end", "answer_typed_in")),
        *((name, "unknown") for name in ("bit_masks", "breadth_first")),
    ],
)
def test_backtracking_is_told_from_brute_force(name, outcome):
    assert (
        judged(PROGRAMS / f"{name}.py", require="backtracking").outcomes["backtracking"] == outcome
    )


def test_a_right_homework_takes_one_child_and_no_tracer(monkeypatch):
    children = []
    real = runs.run_probes
    monkeypatch.setattr(runs, "run_probes", lambda *given: children.append(1) or real(*given))
    monkeypatch.setattr(runs, "run_alone", None)
    assert (judged(SAMPLES / "right.py", **GUIDES).passes, len(children)) == (True, 1)


def test_the_text_that_is_set_has_a_sentence_for_each_tick():
    guides = str(wording(GUIDES_HOMEWORK))
    assert all(word in guides for word in ("read the", "backtracking", "Nie istnieje", *FUNCTIONS))
    bare = str(wording(Assignment(Task.COUNT)))
    assert ("number of solutions" in bare, "N = 8" in bare, "wymaz" in bare) == (True, True, False)
    texts = {str(wording(Assignment(required=frozenset({each})))) for each in Requirement}
    assert len(texts) == len(Requirement)


def test_permutations_are_brute_force_also_beside_a_probuj_that_is_never_called(run):
    program = PROGRAM[: PROGRAM.index("\nif probuj(1)")] + (
        "\nfrom itertools import permutations\n"
        "for p in permutations(range(1, N + 1)):\n"
        "    if all(abs(p[i] - p[j]) != i - j for i in range(N) for j in range(i)):\n"
        "        print(list(p))\n"
        "        break\n"
    )
    assert run(program, require="backtracking").outcomes["backtracking"] == "wrong"


def test_a_count_of_none_is_understood_in_a_language_that_we_do_not_know(run):
    program = (PROGRAM[: PROGRAM.index("\nif probuj(1)")]).replace("N = 6", "N = 5")
    program = program.replace("if k == N or probuj(k + 1):", "if k == N:")
    program = program.replace(
        "return True", "found.append(1)\n            else:\n                probuj(k + 1)"
    )
    program += "\nfound = []\nprobuj(1)\nprint(len(found), 'megoldast talaltam')"
    assert run(program, require="none").outcomes["none"] == "right"
