"""Each of the lesson's functions is tried alone, whatever state the rest is in."""

import re

import pytest

from hetmany.homework.explain import replay_of_calls
from hetmany.homework.results import Outcome
from tests.homework.programs.lessons import before, changed, line_of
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
    assert run(program).stages == "right right right right"


@pytest.mark.parametrize(
    ("program", "expected"),
    [
        (before("def zapisz"), "right missing missing missing"),
        (before("def wymaz"), "right right missing missing"),
        (before("def probuj"), "right right right missing"),
        (before("def probuj") + "def probuj(k):\n    pass", "right right right missing"),
        (changed(" and b[w + k]", "", before("def zapisz")), "wrong missing missing missing"),
        (changed(" and b[w + k]", "", UNCALLED), "wrong right right right"),
        (changed("return a[w]", "a[w]", UNCALLED), "wrong right right right"),
        (changed("= c[w - k] = False", "= False", UNCALLED), "right wrong right right"),
        (changed("= c[w - k] = True", "= True", UNCALLED), "right right wrong right"),
        (changed("wymaz(w, k)\n", "pass\n", UNCALLED), "right right right wrong"),
        (changed("return True", "pass", UNCALLED), "right right right wrong"),
        (
            changed("def zapisz(w, k)", "def zapisz(pole)", UNCALLED),
            "right unknown right unknown",
        ),
        (changed("plansza[w][k] = 0", "plansza[k][w] = 0", OWN_WAY), "right right wrong right"),
        (changed(", i - w)", ")", OWN_WAY), "wrong right unknown right"),
    ],
)
def test_only_the_broken_function_is_wrong(run, program, expected):
    assert run(program).stages == expected


SPREAD = re.sub(r"a\[w\] = (b.*) = (c.*) = (\w+)", r"a[w] = \3\n    \1 = \3\n    \2 = \3", UNCALLED)
MISTAKES = [
    ("dopuszczalny", "a[w] and", "a[w] or", "returns True even when a[1] is False"),
    ("dopuszczalny", "return a[w]", "return not a[w]", "where a[1] is True"),
    ("dopuszczalny", "return a[w]", "return a[k]", "looks at a[1], b[2], c[0], and"),
    ("dopuszczalny", " and c[w - k]", "", "and dopuszczalny(2, 2) at a[2], b[4]."),
    ("dopuszczalny", "and c[w - k]", "and c[abs(w - k)]", "both look at c[1]"),
    ("dopuszczalny", "and c[w - k]", "and c[k - w]", "dopuszczalny looks at c[-1]"),
    ("zapisz", "a[w] = False", "a[w] == False", "After zapisz(1, 1), a[1] is still True."),
    ("zapisz", "b[w + k] = False", "b[w - k] = False", "After zapisz(1, 1), b[2] is still True."),
    ("zapisz", "c[w - k] = False", "c[k - w] = False", "After zapisz(2, 1), c[1] is still True."),
    ("zapisz", "x[k] = w\n    a", "x[k] = k\n    a", "both set x[2] to 2"),
    ("wymaz", "a[w] = True", "a[k] = True", "After wymaz(2, 1), a[2] is still False."),
    ("wymaz", "c[w - k] = True", "c[k - w] = True", "After wymaz(2, 1), c[1] is still False."),
    ("wymaz", "b[w + k] = True", "b[w + k] = False", "After wymaz(1, 1), b[2] is still False."),
]


@pytest.mark.parametrize(("name", "old", "new", "words"), MISTAKES)
def test_a_fault_names_its_cell_and_its_line_in_an_unfinished_program(run, name, old, new, words):
    result = run(changed(old, new, SPREAD))
    (check,) = (each for each in result.functions if each.outcome is not Outcome.RIGHT)
    assert (check.name, check.fault.line) == (name, line_of(old, SPREAD))
    assert words in str(check.message)
    assert old.split("\n")[0].strip() not in str(check.message)


def test_two_functions_that_disagree_convict_neither(run):
    result = run(changed("and c[w - k]", "and c[k - w]", before("def wymaz")))
    assert result.stages == "unknown unknown missing missing"
    assert "must use the same cells" in str(result.functions[0].message)


def test_the_failure_is_shown_on_the_smallest_position_the_way_the_program_goes(run):
    result = run(changed(" and b[w + k]", "", UNCALLED), lines=True)
    witness = result.functions[0].fault.witness
    assert (witness.queens, witness.marked) == (((2, 1),), ((1, 2),))  # columns 1 and 2
    assert attack_each_other(*witness.queens, *witness.marked)
    trial = replay_of_calls(result.evidence, "dopuszczalny")
    assert "True" in {moment.returned for moment in trial.lines}


def test_no_function_convicts_a_right_result_unless_it_is_required(run):
    unused = changed("wymaz(w, k)\n", "a[w] = b[w + k] = c[w - k] = True\n")
    program = changed("= c[w - k] = True", "= True", unused)
    result = run(program)
    assert (result.passes, result.stages) == (True, "right right unknown unknown")
    assert run(program, require="functions").outcomes["wymaz"] == "wrong"


def test_a_queen_that_is_noted_nowhere_is_the_fault_of_zapisz_once_x_is_printed(run):
    assert run(changed("x[k] = w\n    a", "a")).stages == "right wrong right right"
    assert run(changed("x[k] = w\n    a", "a", UNCALLED)).stages == "right unknown right right"


@pytest.mark.parametrize(
    ("name", "old", "new"),
    [("a", "a = [True] * (N + 1)", "a = [True] * N"), ("c", "(2 * N - 1)", "(N - 1)")],
)
def test_a_list_that_is_too_short_convicts_no_function(run, name, old, new):
    result = run(changed(old, new))
    assert (result.outcome, result.stages) == (Outcome.WRONG, "right right right right")
    assert f"The list {name} is too short" in result.said


def test_json_has_the_stages_of_an_unfinished_program(run):
    data = run(before("def probuj")).json
    assert [(each["name"], each["result"]) for each in data["stages"]] == [
        ("dopuszczalny", "right"),
        ("zapisz", "right"),
        ("wymaz", "right"),
        ("probuj", "missing"),
    ]
    assert str(data["error"]) == "The program is not finished. Next comes probuj."
