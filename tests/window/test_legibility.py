"""No text is clipped, overlapped or faint: checked on the pixels, view by view.

The lesson, a program and a class each have a file of their own.
"""

from dataclasses import replace
from functools import cache

import pytest

from hetmany.actions import PROGRAM, GoTo, Load
from hetmany.drawing import text
from hetmany.drawing.geometry import Box
from hetmany.drawing.shapes import Rectangle, Scene, Text
from hetmany.drawing.theme import BODY, PALE_BLUE, WHITE
from hetmany.textbook.lines import Statement, lines_of
from hetmany.ui.app import TABS
from hetmany.ui.views.jobs import Runner
from tests.driving import do, opened, press
from tests.window.legibility import flaws, flaws_everywhere, ink


def busy(app):
    return Runner().advance(app, 0.02)


@cache
def search_at(n, step):
    return do(opened(n), GoTo(step))


@cache
def solved(n):
    return opened(n, "space")


@cache
def compared(n):
    return opened(n, "5")


VIEWS = {
    "start": opened,
    "help": lambda n: opened(n, "?"),
    "help, by lines": lambda n: opened(n, "i ?"),
    "step prompt": lambda n: opened(n, "g 9*18"),
    "inside a test": lambda n: press(search_at(n, 42 if n < 32 else 3_000_011), "i left w w"),
    "inside zapisz": lambda n: press(solved(n), "i left w"),
    "a return": lambda n: press(solved(n), "i right*4"),
    "the final print": lambda n: press(solved(n), f"i right*{2 * n + 1}"),
    "rejected": lambda n: search_at(n, 42 if n < 32 else 3_000_011),
    "tree": lambda n: press(search_at(n, 42 if n < 32 else 3_000_011), "tab"),
    "backtrack": lambda n: press(search_at(n, 24 if n == 8 else 900), "down"),
    "board alone": lambda n: press(solved(n), "left tab tab"),
    "solution": solved,
    "tree of a solution": lambda n: press(solved(n), "tab"),
    "past a solution": lambda n: busy(solved(n).press(solved(n).action_for("right"))),
    "place": lambda n: do(solved(n), Load(str([*solved(n).search.step.columns[:-2], 0, 0]))),
    "place, attacked": lambda n: press(do(solved(n), Load("(1, 1), (2, 2), (1, 3), (3, 3)")), "h"),
    "place, empty": lambda n: opened(n, "2"),
    "place, asked": lambda n: press(view("place", n), "s"),
    "quiz": lambda n: press(search_at(n, 1), "3 down right right right space"),
    "quiz, solved": lambda n: press(solved(n), "3"),
    "gallery": lambda n: opened(min(n, 23), "4 right"),
    "families": lambda n: opened(min(n, 23), "4 tab space"),
    "compare": lambda n: press(compared(n), "right"),
    "compare, solved": lambda n: press(compared(n), "space"),
}


@cache
def view(name, n):
    return VIEWS[name](n)


@pytest.mark.parametrize("n", [4, 8])
@pytest.mark.parametrize("name", VIEWS)
def test_every_view_is_legible(name, n):
    assert flaws_everywhere(view(name, n)) == []


def test_the_chart_of_growth_and_every_view_of_the_largest_board_are_legible():
    """One test, since they all need the same long search, which each worker would repeat.

    The chart comes first: it goes through every N, and so would push that search out of memory.
    """
    growth = opened(4, "5 w")
    apps = {("growth", n): press(growth, f"right*{n - 4}") for n in (4, 8, 32)}
    apps |= {(name, 32): view(name, 32) for name in VIEWS}
    assert [(key, flaw) for key, app in apps.items() for flaw in flaws_everywhere(app)] == []


@pytest.mark.parametrize("tab", [i + 1 for i in range(len(TABS)) if i != PROGRAM])
def test_the_help_of_every_view_is_legible(tab):
    assert flaws_everywhere(opened(8, f"{tab} ?")) == []


@pytest.mark.parametrize("language", ["pl", "en"])
def test_every_kind_of_line_is_legible(language):
    app, seen, size = replace(opened(4, "i w"), language=language), set(), (1024, 768)
    while app.search.step.number < 76:
        line = lines_of(app.search.step).lines[app.search.line]
        if (line.program, line.statement, line.value) not in seen:
            seen.add((line.program, line.statement, line.value))
            assert flaws(app.scene(size), size) == []
        app = press(app, "right")
    assert {statement for _program, statement, _value in seen} == set(Statement)


@pytest.mark.parametrize("n", [1, 2, 3, 5, 11, 16])
@pytest.mark.parametrize("keys", ["space left", "space space tab", "3", "4 tab", "5"])
def test_other_sizes_are_legible(keys, n):
    app, size = opened(n, keys), (800, 560)
    assert flaws(app.scene(size), size) == []


def test_it_is_drawn_afresh_at_4k_not_stretched():
    size = (3840, 2160)
    scene = view("rejected", 8).scene(size)
    assert flaws(scene, size) == []
    assert scene.board.cell == 174


def test_the_back_row_can_read_the_sentence_and_the_listing_in_full_hd():
    scene = view("rejected", 8).scene((1920, 1080))
    pixels = {s.text.strip(): s.style.size * scene.scale for s in scene.shapes if type(s) is Text}
    assert pixels["Pole (4, 6) jest atakowane."] >= 32
    assert pixels["Hetman z pola (3, 5) stoi na tej samej przekątnej."] >= 28
    assert pixels["zapisz(w, k)"] >= 26


WORD = Text("hetman", (10, 20), BODY)


@pytest.mark.parametrize(
    ("shapes", "flaw"),
    [
        ([WORD._replace(point=(90, 20))], "off the window: hetman"),
        ([WORD._replace(text="het…")], "cut short: het…"),
        ([WORD._replace(style=BODY._replace(size=10))], "tiny: hetman"),
        ([WORD._replace(style=BODY._replace(colour=(120, 120, 120)))], "faint: hetman"),
        ([Rectangle(Box(30, 20, 1, 1), PALE_BLUE), WORD], "crossed by an edge: hetman"),
        ([WORD, Text("x", (40, 28), BODY)], "overlap: hetman / x"),
    ],
)
def test_the_check_notices_bad_text(shapes, flaw):
    page = Rectangle(Box(0, 0, 100, 50), WHITE)
    assert flaws(Scene((page, WORD), 1), (100, 50)) == []
    assert flaws(Scene((page, *shapes), 1), (100, 50)) == [flaw]


ODD_TEXTS = ["a\0b", "\u200b", "\u202eabc", "\ud800", "😀" * 5000, "\u0301"]


@pytest.mark.parametrize("odd", ODD_TEXTS, ids=range(len(ODD_TEXTS)))
def test_any_text_from_a_user_can_be_drawn(odd):
    line = text.label(Box(0, 0, 100, 20), odd, BODY)
    assert ink(line, 1).width <= 100
