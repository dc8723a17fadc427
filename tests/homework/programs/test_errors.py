"""Each explanation has an example. They must hold in every Python, whatever its own words."""

import pytest

from hetmany.homework.program.source import Pasted, Uncompilable, read_source
from tests.homework.programs.judging import judged
from tests.homework.programs.lessons import PROGRAM, changed, line_of
from tests.oracles import DATA


@pytest.mark.parametrize(
    ("old", "new", "words"),
    [
        ("def zapisz(w, k):", "def zapisz(w, k)", "colon"),
        ("if dopuszczalny(w, k):", "if dopuszczalny(w, k)  # wolne?", "colon"),
        ("else:", "else", "colon"),
        ("range(1, N + 1):", "range(1, N + 1:", "never closed"),
        ("print(x[1:])", "print(x[1:]", "never closed"),
        ("(2 * N + 1)", "(2 * N + 1", "never closed"),
        ("print(x[1:])", "print(x[1:]))", "never opened"),
        ("print(x[1:])", "print(x[1:)", "pair up"),
        ("k == N", "k = N", "=="),
        ("    return a[w]", "return a[w]", "indented further"),
        ("    a[w] = b[w + k] = c[w - k] = F", "      a[w] = F", "further than it should"),
        ("            wymaz", "           wymaz", "matches no line"),
        ("            wymaz", "\t\twymaz", "indent"),
        ("        if dopu", "\tif dopu", "tabs"),
        ("    return False", "return False", "outside any function"),
        ('"Nie istnieje rozwiązanie"', "„Nie istnieje rozwiązanie”", "curly"),
        ('"Nie istnieje rozwiązanie"', '"Nie istnieje', "quotation mark"),
        ('"Nie istnieje rozwiązanie"', 'f"Nie istnieje', "quotation mark"),
        ("2 * N - 1", "2 * N – 1", "long dash"),
    ],
)
def test_a_slip_of_the_pen_is_named_at_its_line(old, new, words):
    with pytest.raises(Uncompilable) as caught:
        read_source(Pasted("moje.py", changed(old, new)))
    ours, pythons = str(caught.value.reason).split("\n")
    assert (caught.value.line, words in ours) == (line_of(old), True)
    assert pythons.startswith("Python says: ")


@pytest.mark.parametrize(
    ("name", "words"), [("fenced", "```"), ("numbered", "numbers"), ("smart_quotes", "curly")]
)
def test_what_came_with_copying_is_named(name, words):
    with pytest.raises(Uncompilable, match=words):
        read_source(DATA / "samples" / f"{name}.py")


def test_a_colon_is_missed_on_the_last_line_too():
    with pytest.raises(Uncompilable, match="colon"):
        read_source(Pasted("moje.py", "def zapisz(w, k)"))


def test_any_other_slip_is_shown_as_it_is():
    with pytest.raises(Uncompilable) as caught:
        read_source(Pasted("moje.py", "x = 1 +* 2"))
    assert "can't read it. Python says: SyntaxError" in str(caught.value.reason)


@pytest.mark.parametrize(
    ("program", "words"),
    [
        (
            changed("(N + 1)  # a", "N  # a"),
            "no a[6]: that list has 6 items, and its last index is 5",
        ),
        ("t = []\nt[0] = 1", "no t[0]: that list is empty"),
        (changed("if dopuszczalny", "if dopuszczlny"), "Did you mean dopuszczalny?"),
        (changed("return True", "return true"), "Did you mean True?"),
        ("print(wynik)", "must be defined before"),
        (changed("N = 6", "N = input()"), "N holds text"),
        ("ile = 0\n" + changed("x[k] = w\n    a", "ile += 1\n    a"), "global ile"),
        ("x = [1]\ndef f():\n    k = x[0]\n    x = 5\nf()", "also assigns to x, in line 4"),
        ("def f():\n    print(v)\n    v = 1\nf()", "v has no value yet"),
        ("def f(k):\n    f(k)\nf(3)", "f(3) is called again and again"),
        ("def f(k):\n    f(k + 1)\nf(3)", "Check the condition"),
        (PROGRAM + "1 / 0", "Python says: ZeroDivisionError"),
    ],
    ids=lambda each: each[-20:],
)
def test_an_exception_is_explained_with_its_values(run, program, words):
    text = str(run(program).message)
    assert words in text
    assert "Python says: " in text.split("\n")[-1]


@pytest.mark.parametrize(
    ("name", "line"),
    [
        ("undo_copied_from_save", 19),
        ("no_return", 9),
        ("shared_rows", 2),
        ("forgotten_undo_false_cause", 25),
        ("play_again_wrong", 15),
    ],
)
def test_the_line_to_mend_comes_first(name, line):
    assert judged(DATA / "samples" / f"{name}.py").causes[0] == line


def test_a_number_that_fits_only_its_own_n_is_found(run):
    text = (DATA / "samples" / "base_case_no_cause.py").read_text("utf-8")
    text = text.replace("= 8", "= 7").replace("== 6", "== 5").replace("nr, x)", "x); exit()")
    assert run(text).causes[0] == 11
