"""How the work grows, in Porównaj."""

from functools import cache
from math import comb, factorial, log10

import pytest

from hetmany.drawing import theme
from hetmany.drawing.shapes import Circle, Rectangle, Segment, Text
from tests.driving import click_text, on_board, opened, press, shapes, words
from tests.oracles import REFERENCE


@cache
def filled_in():
    return opened(8, "5 w")


def chart_at(n):
    return press(filled_in(), f"right*{n - 8}" if n >= 8 else f"left*{8 - n}")


def place_of(app, text):
    return next(shape.point for shape in shapes(app, Text) if shape.text == text)


def exponent_at(app, y):
    """As a pupil would read it off the axis."""
    low, high = place_of(app, "10⁵")[1], place_of(app, "10²⁰")[1]
    return 5 + 15 * (y - low) / (high - low)


@pytest.mark.parametrize("n", [4, 8, 10])
def test_the_markers_stand_over_n_at_the_heights_of_the_true_figures(n):
    app = chart_at(n)
    x = place_of(app, str(n))[0]
    marked = [exponent_at(app, dot.centre[1]) for dot in shapes(app, Circle) if dot.centre[0] == x]
    counts = comb(n * n, n), n**n, factorial(n), REFERENCE["whole"][str(n)]["tests"]
    assert marked == pytest.approx([log10(count) for count in counts])


def test_every_first_solution_has_its_dot():
    app = filled_in()
    dots = [r.box for r in shapes(app, Rectangle) if r.fill == theme.GREEN and r.box.width < 8]
    tests = [known["tests"] for known in REFERENCE["first"].values() if known["solution"]]
    assert [exponent_at(app, dot.centre[1]) for dot in dots] == pytest.approx([*map(log10, tests)])


def test_the_lines_of_time_are_for_4000_checks_a_second():
    app = filled_in()
    lines = [line.start[1] for line in shapes(app, Segment) if line.colour == theme.SLATE]
    seconds = [1, 3600, 3.156e7, 4.355e17]
    expected = [log10(4000 * each) for each in seconds]
    assert [exponent_at(app, y) for y in lines] == pytest.approx(expected, abs=0.001)
    assert [place_of(app, name)[1] for name in ("sekunda", "godzina", "rok")] == pytest.approx(
        lines[:3]
    )
    assert "wiek Wszechświata" in words(app)


def test_the_curves_stay_put_when_n_changes():
    assert set(shapes(chart_at(4), Segment)) <= set(shapes(chart_at(32), Segment))


def test_the_formulas_are_the_lessons():
    app = filled_in()
    assert "( N² N ) Nᴺ N!" in words(app)
    assert "( 64 8 ) = 4 426 165 368 307 godzin" in words(app)
    assert "8⁸ = 16 777 216" in words(app)
    assert "8! = 40 320" in words(app)
    (x, above), (same_x, below) = (
        place_of(app, "N²"),
        [shape.point for shape in shapes(app, Text) if shape.text == "N"][-1],
    )
    assert (x, above < below) == (same_x, True)


def test_it_says_what_is_rounded_missing_or_not_computed():
    assert "20! ≈ 2,4·10¹⁸" in words(chart_at(20))
    assert "policzono tylko do N = 13" in words(chart_at(14))
    assert "policzono tylko" not in words(chart_at(13))
    assert "brak rozwiązania" in words(chart_at(3))


def test_it_opens_at_once_and_fills_in():
    app = opened(8, "5")
    app = app.press(app.action_for("w"))
    assert "4 426 165 368" in words(app)
    assert "Liczę…" in words(app)
    assert app.job() is not None
    assert "próby pól: 15 720" in words(filled_in())
    assert press(filled_in(), "w +").press(app.action_for("w")).job() is None


def test_a_remote_or_a_click_chooses_n_for_the_whole_window():
    assert press(filled_in(), "pagedown*3 pageup").search.n == 10
    assert click_text(filled_in(), "20").search.n == 20
    assert press(filled_in(), "pageup*9").search.n == 1
    assert press(filled_in(), "pagedown*30").search.n == 32


@pytest.mark.parametrize("key", ["w", "escape"])
def test_the_board_comes_back_as_it_was_left_and_paused(key):
    playing = press(filled_in(), "w tab tab right enter")
    back = press(playing, f"w {key}")
    assert on_board(back) == [1, 2, 3, 4, 5, 6, 8, 7]
    assert (playing.is_moving(), back.is_moving()) == (True, False)
