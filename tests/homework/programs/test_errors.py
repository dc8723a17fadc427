"""Each explanation has an example. They must hold in every Python, whatever its own words."""

import pytest

from hetmany.homework.program.errors import explained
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
        ("2 * N - 1", "2N - 1", "Multiplying"),
        ("k == N", "k => N", "wrong order"),
        ("a[w] and b", "a[w] && b", "small letters"),
        ("N or probuj", "N OR probuj", "small letters"),
        ("else:", "else if N < 4:", "one word"),
        ("else:", "else N < 4:", "no condition"),
        ("else:", "    else:", "exactly as its if"),
        ("x[k] = 0", "k++", "no ++"),
        ("def wymaz(w, k)", "def wymaz(w k)", "comma"),
        ("x[k] = 0", "x[w] + x[k] = 0", "On the left"),
        ("return False", "break", "outside any loop"),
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
        ("import sys\npgzrun.go()", "must begin by importing"),
        (PROGRAM + "1 / 0", "Python says: ZeroDivisionError"),
    ],
    ids=lambda each: each[-20:],
)
def test_an_exception_is_explained_with_its_values(run, program, words):
    text = str(run(program).message)
    assert words in text
    assert "Python says: " in text.split("\n")[-1]


@pytest.mark.parametrize(
    ("code", "words"),
    [
        ("[1](0)", "square brackets, not round"),
        ("print[1]", "round brackets, not square"),
        ("range[1]", "round brackets, not square"),
        ("a = False; a[1] = True", "holds no list"),
        ("for w in 8: pass", "single number"),
        ("(lambda w, k: 0)(1)", "fewer values"),
        ("(lambda k: 0)(1, 2)", "more values"),
        ("a = [1]; a[1, 2]", "two indices"),
        ("[0] * 8.0", "whole number"),
        ("range(8 / 2)", "whole number"),
        ("a = [1]; a['0']", "whole number"),
        ("'w' + 1", "only with text"),
        ("' '.join([1])", "only with text"),
        ("1 + (lambda: None)()", "returns nothing"),
        ("[0] * 8 + 1", "Only another list"),
        ("[].draw()", "whole list"),
        ("''.uper()", "after this dot"),
        ("print(ende='')", "no parameter"),
        ("int('Podaj N: ')", "not a whole number"),
        ("import pygame; pygame.Color('bialy')", "an English name"),
    ],
)
@pytest.mark.filterwarnings("ignore::SyntaxWarning")
def test_an_exception_is_explained_by_the_words_of_this_python(code, words):
    with pytest.raises((TypeError, AttributeError, ValueError)) as caught:
        exec(code, {})
    assert words in str(explained(f"{caught.typename}: {caught.value}", {}))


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
