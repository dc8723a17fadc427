"""Each of the lesson's functions is tried alone, whatever state the rest is in."""

import re

import pytest

from hetmany.homework.replay import Outcome, as_json
from tests.homework.programs.lessons import PROGRAM, before, changed, line_of
from tests.oracles import attack_each_other

UNCALLED = before("if probuj(1)")
OWN_WAY = """\
N = 6
def dopuszczalny(plansza, w, k):
    return not any(plansza[i][j] and k - j in (0, w - i, i - w) for i in range(w) for j in range(N))
def zapisz(plansza, k, w):
    plansza[w][k] = 1
def wymaż(plansza, w, k):
    plansza[w][k] = 0
def próbuj(plansza, w):
    for k in range(N):
        if dopuszczalny(plansza, w, k):
            zapisz(plansza, k, w)
            if w == N - 1 or próbuj(plansza, w + 1):
                return True
            wymaż(plansza, w, k)
def main():
    p = [[0] * N for _ in range(N)]
    próbuj(p, 0)
    print([row.index(1) for row in p])
main()
"""


def states(replay):
    return " ".join(each.outcome.value for each in replay.stages)


@pytest.mark.parametrize(
    "program",
    [
        UNCALLED,
        UNCALLED.replace("(w, k)", "(k, w)"),
        re.sub(r"\b[wk]\b", lambda m: "wk"[m[0] == "w"], UNCALLED).replace("(k, w)", "(w, k)"),
        changed("    x[k] = 0\n", "", UNCALLED),
        changed("return True\n", "print(x[1:])\n", UNCALLED),
        OWN_WAY,
    ],
    ids=["columns", "swapped", "rows", "x left", "all", "own"],
)
def test_any_right_form_passes(run, program):
    assert states(run(program)) == "right right right right"


@pytest.mark.parametrize(
    ("program", "expected"),
    [
        (before("def zapisz"), "right missing missing missing"),
        (before("def wymaz"), "right right missing missing"),
        (before("def probuj"), "right right right missing"),
        (before("def probuj") + "def probuj(k):\n    pass", "right right right missing"),
        (changed(" and b[w + k]", "", before("def zapisz")), "unknown missing missing missing"),
        (changed(" and b[w + k]", "", UNCALLED), "wrong unknown unknown unknown"),
        (changed("return a[w]", "a[w]", UNCALLED), "wrong unknown unknown unknown"),
        (changed("= c[w - k] = False", "= False", UNCALLED), "right wrong unknown unknown"),
        (changed("= c[w - k] = True", "= True", UNCALLED), "right right wrong unknown"),
        (changed("wymaz(w, k)\n", "pass\n", UNCALLED), "right right right wrong"),
        (changed("return True", "pass", UNCALLED), "right right right wrong"),
        (
            changed("def zapisz(w, k)", "def zapisz(pole)", UNCALLED),
            "right unknown unknown unknown",
        ),
        (changed("plansza[w][k] = 0", "plansza[k][w] = 0", OWN_WAY), "right right wrong unknown"),
        (changed(", i - w)", ")", OWN_WAY), "unknown wrong unknown unknown"),
    ],
)
def test_the_first_stage_that_fails_is_the_broken_function(run, program, expected):
    assert states(run(program, seeks_causes=False)) == expected


def test_the_failure_is_shown_on_the_smallest_position_and_not_mended(run):
    stage = run(changed(" and c[w - k]", "", UNCALLED), lines=True).stages[0]
    assert (stage.witness.queens, stage.witness.marked) == (((1, 1),), ((2, 2),))
    assert attack_each_other(*stage.witness.queens, *stage.witness.marked)
    assert "dopuszczalny(2, 2) returns True, not False" in str(stage.message)
    assert "c[" not in str(stage.message)
    assert "True" in {moment.returned for moment in stage.trial.lines}


def test_no_stage_convicts_a_right_result(run):
    unused = changed("wymaz(w, k)\n", "a[w] = b[w + k] = c[w - k] = True\n")
    replay = run(changed("= c[w - k] = True", "= True", unused))
    assert (replay.outcome, states(replay)) == (Outcome.RIGHT, "right right unknown unknown")


def test_a_function_that_alone_can_mend_the_result_is_wrong(run):
    assert states(run(changed("x[k] = w\n    a", "x[k] = k\n    a"))) == "right wrong right right"


def test_a_list_that_is_too_short_convicts_no_function(run):
    replay = run(changed("a = [True] * (N + 1)", "a = [True] * N"))
    assert (replay.fault.cause[0].line, "wrong" in states(replay)) == (line_of("a = "), False)


def test_json_has_the_stages_of_an_unfinished_program(run):
    data = as_json(run(before("def probuj")))
    assert [(each["name"], each["result"]) for each in data["stages"]] == [
        ("dopuszczalny", "right"),
        ("zapisz", "right"),
        ("wymaz", "right"),
        ("probuj", "missing"),
    ]
    assert str(data["error"]) == "The program is not finished. Next comes probuj."


def test_it_runs_at_another_size_when_asked(run):
    replay = run(PROGRAM, size=4, lines=True)
    assert (replay.solutions, replay.size) == (((2, 4, 1, 3),), 4)
