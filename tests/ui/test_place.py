from functools import reduce
from itertools import permutations, product

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from hetmany.actions import Choose, Load
from hetmany.drawing.shapes import Rectangle, Segment
from hetmany.ui.views.jobs import Runner
from hetmany.ui.views.place.assessment import assess
from solver import Square
from tests.driving import click_squares, click_text, do, on_board, opened, press, shapes, words
from tests.oracles import attack_each_other, peaceful

SOLUTIONS_OF_6 = [
    set(enumerate(columns, 1))
    for columns in permutations(range(1, 7))
    if peaceful(list(enumerate(columns, 1)))
]


def placed(*squares, n=8):
    """With no mouse, which saves drawing two scenes for each square."""
    return reduce(do, (Choose(Square(*square)) for square in squares), opened(n, "2"))


def squares(n):
    return st.tuples(st.integers(1, n), st.integers(1, n))


def asked(*squares, n=8):
    return words(press(placed(*squares, n=n), "s"))


def test_on_request_it_counts_the_ways():
    assert "na 92 sposoby" in asked()
    assert "na 2 sposoby" in asked((5, 2), (4, 4))
    assert "nie da się dokończyć" in asked((8, 1), (6, 2))
    assert "Nie istnieje rozwiązanie" in asked(n=3)
    assert "na 92 sposoby" in words(click_text(placed(), "Czy da się dokończyć?"))


def test_asking_gives_no_hint_and_holds_for_one_position():
    app = press(placed((8, 1), (6, 2)), "s")
    assert "nie da się dokończyć" in words(app)
    assert "Podpowiedź:" not in words(app)
    assert "nie da się dokończyć" not in words(click_squares(app, (1, 3)))


@pytest.mark.parametrize("key", ["h", "d"])
def test_a_hint_or_a_completion_is_a_request_too(key):
    shown = words(press(placed((8, 1), (6, 2)), key))
    assert "nie da się dokończyć" in shown
    assert "Podpowiedź: zdejmij" in shown


def test_unasked_a_dead_end_looks_like_any_other_position():
    def looks(app):
        return words(app), app.job(), {shape.fill for shape in shapes(app, Rectangle)}

    assert looks(placed((8, 1), (6, 2))) == looks(placed((5, 2), (4, 4)))


@given(st.permutations(list(product(range(1, 7), repeat=2))))
@settings(max_examples=15)
def test_unasked_it_gives_up_exactly_when_no_safe_square_is_left(order):
    app, queens = placed(n=6), []
    while safe := [square for square in order if peaceful([*queens, square])]:
        assert "nie da się dokończyć" not in words(app)
        queens.append(safe[0])
        app = click_squares(app, safe[0])
    assert ("nie da się dokończyć" in words(app)) == (len(queens) < 6)


def test_a_big_board_says_at_least():
    app = opened(20, "2")
    app, runner = app.press(app.action_for("s")), Runner()
    while "na co najmniej" not in words(app):
        app = runner.advance(app, 0.005)
        assert runner.is_busy
    assert "na co najmniej" in words(press(app, "escape"))


def test_counting_ends_by_itself_on_a_big_board():
    *_, last = assess(20, (), most_slices=40)
    assert (last.is_final, last.is_exact) == (True, False)
    assert last.ways > 1


def test_queens_that_attack_are_joined_by_a_line():
    app = placed((1, 1), (1, 5), (4, 8))
    assert len(shapes(app, Segment)) == 2
    assert "Hetman z pola (1, 1) stoi w tym samym wierszu." in words(app)


def test_shading_can_be_switched_off():
    app = placed((1, 1))
    marks = len(app.scene((1000, 620)).shapes) - len(press(app, "a").scene((1000, 620)).shapes)
    assert marks == 2 * 21  # a tint and a dot on each square that a corner queen attacks


def test_the_keyboard_alone_solves_it_and_the_solution_is_named():
    keys = "2 right*2 space down left*2 space down right*3 space down left*2 enter"
    assert "Rozwiązanie nr 2 [3, 1, 4, 2]" in words(opened(4, keys))


def test_complete_undo_and_clear():
    app = click_text(placed((1, 1), (2, 5)), "Dokończ")
    assert on_board(app) == [1, 5, 8, 6, 3, 7, 2, 4]
    assert on_board(press(app, "ctrl+z")) == [1, 5, 0, 0, 0, 0, 0, 0]
    assert not any(on_board(press(app, "delete")))
    assert on_board(press(app, "delete ctrl+z")) == on_board(app)


def test_undo_brings_back_a_board_lost_to_a_change_of_size():
    app = press(placed((1, 1)), "+ ctrl+z")
    assert (app.search.n, app.view.queens) == (8, ((1, 1),))


@given(st.lists(squares(6), unique=True, max_size=5))
def test_the_count_is_right_and_following_the_hints_solves_it(queens):
    app = placed(*queens, n=6)
    ways = sum(set(queens) <= solution for solution in SOLUTIONS_OF_6)
    assert press(app, "s").view.assessment.ways == ways
    for _ in range(len(queens) + 6):
        if set(app.view.queens) in SOLUTIONS_OF_6:
            break
        view = press(app, "h").view
        hint = view.assessment.hint().partition("Podpowiedź: ")[2].partition("(")[2]
        app = do(app, Choose(Square(int(hint[0]), int(hint[3]))))
    assert set(app.view.queens) in SOLUTIONS_OF_6


def test_the_hint_lifts_a_queen_that_is_in_trouble():
    app = placed((1, 1), (2, 2), (3, 8))
    assert attack_each_other(press(app, "h").view.assessment.lift, (1, 1))


@pytest.mark.parametrize(
    ("text", "columns"),
    [
        ("b4 d5", [0, 0, 0, 4, 2, 0, 0, 0]),
        ("[1, 5, 8]", [1, 5, 8, 0, 0, 0, 0, 0]),
        ("[0, 1, 5, 8, 6, 3, 7, 2, 4]", [1, 5, 8, 6, 3, 7, 2, 4]),
        ("[2, 4, 1, 3]", [2, 4, 1, 3]),
        ("(1, 2), (2, 4), (3, 1), (4, 3)", [2, 4, 1, 3]),
        (".H..\n....\n....\n....", [2, 0, 0, 0]),
    ],
)
def test_pasted_text_goes_on_the_board_and_every_view_takes_its_size(text, columns):
    app = do(opened(), Load(text))
    assert on_board(app) == columns
    assert {press(app, tab).view.n for tab in "12345"} == {len(columns)}


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("ala ma kota", "ala ma kota"),
        (str(list(range(1, 41))), "najwyżej 32 × 32"),
        ("1 " * 20_000, "za długi"),
    ],
    ids=["words", "big board", "long text"],
)
def test_unreadable_text_says_why_and_leaves_the_board(text, cause):
    app = do(placed((3, 3)), Load(text))
    assert app.view.queens == ((3, 3),)
    assert cause in words(app)


@given(st.integers(1, 6).flatmap(lambda n: st.tuples(st.just(n), st.sets(squares(n), max_size=7))))
def test_what_is_copied_pastes_back(board):
    n, queens = board
    text = placed(*queens, n=n).action_for("ctrl+c").text
    pasted = do(opened(n), Load(text)).view
    assert (pasted.n, set(pasted.queens)) == (n, queens)


def test_pairs_copied_from_a_bigger_board_stay_on_it():
    text = placed((1, 2), (2, 4), (3, 1), (4, 3), n=5).action_for("ctrl+c").text
    assert on_board(do(opened(5), Load(text))) == [2, 4, 1, 3, 0]
