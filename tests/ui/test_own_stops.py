"""A teacher's own stop, written into a copy of stops.py: the manual's, and ones with mistakes."""

import importlib
import re
import sys
import textwrap
from dataclasses import replace
from pathlib import Path

import pytest

from hetmany.actions import Teach
from hetmany.ui import lesson
from hetmany.ui.lesson import preparing, stops
from tests.driving import do, on_board, opened, press, words
from tests.oracles import ROOT
from tests.window.legibility import flaws_everywhere

SOURCE = Path(stops.__file__).read_text(encoding="utf-8")
END_OF_CHAPTER = "]\n\nFULL_BOARD = ["  # the chapter Tree
NUMBER = SOURCE[: SOURCE.index(END_OF_CHAPTER)].count("    Stop(") + 1
QUESTION = 'Say("Raz."), AskClass("Dwa?")'
ANSWER = 'Reveal("Trzy."), Say("Cztery.")'


@pytest.fixture
def with_file(tmp_path, monkeypatch):
    """Gives the window at the teacher's stop, with this text in stops.py."""
    monkeypatch.setattr(lesson, "__path__", [str(tmp_path), *lesson.__path__])
    monkeypatch.setattr(lesson, "stops", stops)
    monkeypatch.delitem(sys.modules, stops.__name__)
    monkeypatch.setattr(sys, "dont_write_bytecode", True)

    def opening(text, encoding="utf-8"):
        (tmp_path / "stops.py").write_bytes(text.encode(encoding, errors="replace"))
        importlib.invalidate_caches()
        return do(replace(opened(4), language="en"), Teach(2 * (NUMBER - 1)))

    return opening


def added(stop):
    return SOURCE.replace(END_OF_CHAPTER, f"{textwrap.indent(stop, '    ')}\n{END_OF_CHAPTER}")


def test_the_manuals_stop_works(with_file):
    manual = (ROOT / "docs" / "window.md").read_text(encoding="utf-8")
    asking = with_file(added(re.search(r"```\n(Stop\(.*?)```", manual, re.DOTALL)[1]))
    assert "Ślepy zaułek w kolumnie 6." in words(asking)
    assert on_board(asking) == [1, 4, 2, 5, 3, 0]
    assert "Tego z pola (4, 5)." in words(press(asking, "pagedown"))


@pytest.mark.parametrize(
    ("stop", "mistake"),
    [
        (f'Stop(Say("{{pole}}"), AskClass("?"), {ANSWER})', "{pole}, which has no value here"),
        (f'Stop(Say("{{first_hours}}"), AskClass("?"), {ANSWER})', "It can use: n, rate,"),
        (f'Stop(Say("a {{ b"), AskClass("?"), {ANSWER})', "'a { b' can't be read"),
        (f'Stop(Say("{{}}"), AskClass("?"), {ANSWER})', "'{}' can't be read"),
        (f'Stop(Say(5), AskClass("?"), {ANSWER})', "5 can't be read"),
        (f"Stop({QUESTION})", "in that order, but has: Say, AskClass."),
        (f"Stop({ANSWER}, {QUESTION})", "but has: Reveal, Say, Say, AskClass."),
        (f"Stop({QUESTION}, {ANSWER}, [Do.BACK])", "Moves may stand only before"),
        (f"({QUESTION}, {ANSWER})", "must stand inside Stop(...)"),
        (f'Stop(["dalej"], {QUESTION}, {ANSWER})', "'dalej' is not a move"),
        (f"Stop([Search], {QUESTION}, {ANSWER})", "is not a move"),
        (f"Stop([Do.BIGGER], {QUESTION}, {ANSWER})", "Do.BIGGER does nothing in this view"),
        (
            f"Stop([Search.fresh(3), Until(lambda s: s.step.is_solution)], {QUESTION}, {ANSWER})",
            "something that never happens",
        ),
        (
            f"Stop([Until(lambda s: False, Do.OTHER_WAY)], {QUESTION}, {ANSWER})",
            "doesn't happen in 300 steps",
        ),
        (f"Stop([place.Place(4), DEAD_END], {QUESTION}, {ANSWER})", "AttributeError: 'Place'"),
        (f"Stop([place.Place(40)], {QUESTION}, {ANSWER})", "from 1 to 32, but it is 40"),
        (f"Stop([Compare.fresh(4).growth], {QUESTION}, {ANSWER})", "can't open the view Growth"),
        (f"Stop([Part.STACK], {QUESTION}, {ANSWER})", "Part.STACK is not on the screen"),
        (f"Stop([Search.fresh(8), CloseUp.TREE], {QUESTION}, {ANSWER})", "CloseUp.TREE doesn't go"),
        (
            f'Stop([CloseUp.ZAPISZ, Hide("x[w] = k")], {QUESTION}, {ANSWER})',
            "Hide names “x[w] = k”",
        ),
        (f'Stop([Fill("k == N")], {QUESTION}, {ANSWER})', "Fill names “k == N”"),
    ],
)
def test_a_mistake_is_named_at_its_stop_and_the_lesson_goes_on(
    with_file, monkeypatch, stop, mistake
):
    monkeypatch.setattr(preparing, "MOST_TRIES", 300)
    app = with_file(added(f"{stop},"))
    assert f"Stop {NUMBER} (Tree) in stops.py has a mistake." in words(app)
    assert mistake in words(app)
    assert "The first backtrack on the full board." in words(press(app, "pagedown*2"))


def test_a_mistake_in_the_answer_is_told_at_the_answer_and_can_be_read(with_file):
    asking = with_file(added(f'Stop({QUESTION}, Reveal("{{kolumna}}"), Say("")),'))
    assert "Raz. Dwa?" in words(asking)
    answering = press(asking, "pagedown")
    assert "It uses {kolumna}" in words(answering)
    assert flaws_everywhere(answering) == []


def test_a_stop_that_carries_on_from_a_broken_one_names_that_one(with_file):
    app = with_file(added(f"Stop([5], {QUESTION}, {ANSWER}),\nStop({QUESTION}, {ANSWER}),"))
    assert f"Stop {NUMBER} (Tree)" in words(press(app, "pagedown*2"))


def test_a_file_saved_by_notepad_works_or_says_why_not(with_file):
    text = added(f'Stop(Say("Żółw."), AskClass("?"), {ANSWER}),').replace("\n", "\r\n")
    assert "Save it as UTF-8." in words(with_file(text, "cp1250"))
    assert "Żółw." in words(with_file(text, "utf-8-sig"))


def test_the_first_stop_must_open_a_view(with_file):
    app = with_file(SOURCE.replace("[place.Place(8), ", "["))
    assert "must begin by opening a view" in words(do(app, Teach(0)))


@pytest.mark.parametrize(
    ("stop", "mistake"),
    [
        (f'Stop(\n    Sya("Raz."), AskClass("?"), {ANSWER}),', "NameError: name 'Sya'"),
        (f'Stop(\n    Say("Raz.") AskClass("?"), {ANSWER}),', "SyntaxError"),
        (f'Stop(\n    Say("Raz.), AskClass("?"), {ANSWER}),', "SyntaxError"),
        (f"Stop(\n    [Search.fresh(0)], {QUESTION}, {ANSWER}),", "ValueError"),
        (f"\nStop({QUESTION}, {ANSWER},\n\n", "does not match opening parenthesis"),
    ],
)
def test_a_file_that_python_cannot_run_is_named_with_its_stop_and_line(with_file, stop, mistake):
    line = SOURCE[: SOURCE.index(END_OF_CHAPTER)].count("\n") + 2
    app = with_file(added(stop))
    assert app.lesson is None
    assert f"stop {NUMBER} has a mistake (stops.py, line {line})." in words(app)
    assert mistake in words(app)
    assert "Raz. Dwa?" in words(with_file(added(f"Stop({QUESTION}, {ANSWER}),")))  # no restart


@pytest.mark.parametrize(
    ("text", "mistake"),
    [
        (SOURCE.replace(": TREE,", ": TRE,"), "of stops.py has a mistake. NameError"),
        (SOURCE.replace("HALVES =", "HALF ="), "stops.py has a mistake. ImportError"),
        (SOURCE + "HALVES = []", "has no stops"),
    ],
    ids=["a chapter's name", "no halves", "no stops"],
)
def test_a_mistake_outside_the_stops_blames_none_of_them(with_file, text, mistake):
    assert mistake in words(with_file(text))


def test_more_chapters_still_fit_the_top_bar(with_file):
    chapters = 'message("Tree"): TREE, "Moje zadania": TREE, "Powtórka": TREE,'
    assert flaws_everywhere(with_file(SOURCE.replace('message("Tree"): TREE,', chapters))) == []
