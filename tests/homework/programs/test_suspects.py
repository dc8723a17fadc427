"""Lines that hardly ever do what was meant. They are found in the text, with no run."""

import pytest
from pgzero.actor import Actor
from pgzero.rect import ZRect

from hetmany.homework.assignment import Setup
from hetmany.homework.program.facts import Facts
from hetmany.homework.program.source import Pasted, read_source
from hetmany.homework.program.suspects import suspects
from tests.homework.programs.corpus import PROGRAMS, expected
from tests.homework.programs.lessons import PROGRAM, changed, line_of

READING = "N = int(input())"
PICTURE = 'h = Actor("queen")\ndef draw():\n    screen.clear()\n    h.draw()\n'


def suspects_in(text):
    return suspects(Facts(read_source(Pasted("moje.py", text)), Setup()))


@pytest.mark.parametrize(
    ("old", "new", "words"),
    [
        ("if dopuszczalny(w, k):", "if dopuszczalny:", "does not call it"),
        ("h.draw()", "h.draw", "names h.draw"),
        ("x[k] = 0", "return", "never runs"),
        ("x[k] = 0", "x[k] == 0", "only compares"),
        ("return a[w]", "a[w]", "nothing keeps"),
        ("return False", 'return "False"', "only text"),
        ("print(x[1:])", 'print("x[1:]")', "these very signs"),
        ("print(x[1:])", 'print("wynik: {x}")', "{x} stands in quotation marks"),
        ("return a[w] and b[w + k] and c[w - k]", "print(a[w])", "must return it"),
        ("x[k] = w\n    a", "x = w\n    a", "new variable x"),
        ("if probuj(1):", "if x:", "whole list"),
        ("range(1, N + 1)", "(1, N + 1)", "just these two"),
        ("if probuj(1):", f"{READING}\nif probuj(1):", "old N"),
        ("N = 6", "N = float(input())", "decimal fraction"),
        ("h.draw()", "h.position = (25, 25)", "sets position"),
        ("def draw", "def Draw", "exactly draw"),
        ("def draw", "def rysuj", "exactly draw"),
    ],
)
def test_a_suspect_is_named_at_its_line(old, new, words):
    (found,) = suspects_in(changed(old, new, PROGRAM + PICTURE))
    assert found.line == line_of(old, PROGRAM + PICTURE)
    assert words in str(found.message)


def test_a_size_that_is_set_after_it_is_read_is_a_suspect():
    (found,) = suspects_in(f"{READING}\n{PROGRAM}")
    assert (found.line, "was typed is lost" in str(found.message)) == (2, True)


def test_all_that_an_actor_knows_may_be_set():
    known = [*Actor.DELEGATED_ATTRIBUTES, "pos", "x", "y", "anchor", "angle", "image"]
    settable = [name for name in known if not callable(getattr(ZRect, name, None))]
    assert "midbottom" in settable
    assert suspects_in(PICTURE + "".join(f"h.{name} = 1\n" for name in settable)) == []


def test_no_right_program_of_the_corpus_has_a_suspect():
    right = [path for path in PROGRAMS.glob("*.py") if expected(path)["verdict"] == "right"]
    assert len(right) > 50
    assert [path.name for path in right if suspects_in(path.read_text("utf-8"))] == []
