from itertools import permutations

import pytest
from hypothesis import given
from hypothesis import strategies as st

from hetmany.actions import Load
from hetmany.drawing.shapes import Segment
from hetmany.views.place import completions as outlook
from tests.driving import click_squares, click_text, do, on_board, opened, press, shapes, words
from tests.oracles import attack_each_other, peaceful

SOLUTIONS_OF_6 = [
    set(enumerate(columns, 1))
    for columns in permutations(range(1, 7))
    if peaceful(list(enumerate(columns, 1)))
]


def placed(*squares, n=8):
    return click_squares(opened(n, "2"), *squares)


def squares(n):
    return st.tuples(st.integers(1, n), st.integers(1, n))


def test_it_counts_the_ways_as_you_go():
    assert "na 92 sposoby" in words(placed())
    assert "na 2 sposoby" in words(placed((5, 2), (4, 4)))
    assert "nie da się dokończyć" in words(placed((8, 1), (6, 2)))
    assert "Nie istnieje rozwiązanie" in words(placed(n=3))


def test_a_big_board_says_at_least(monkeypatch):
    monkeypatch.setattr(outlook, "PATIENCE", 40)
    assert "na co najmniej" in words(opened(20, "2"))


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
    assert app.view.outlook.ways == sum(set(queens) <= solution for solution in SOLUTIONS_OF_6)
    for _ in range(len(queens) + 6):
        if set(app.view.queens) in SOLUTIONS_OF_6:
            break
        hint = words(press(app, "h")).partition("Podpowiedź: ")[2].partition("(")[2]
        app = click_squares(app, (int(hint[0]), int(hint[3])))
    assert set(app.view.queens) in SOLUTIONS_OF_6


def test_the_hint_lifts_a_queen_that_is_in_trouble():
    app = placed((1, 1), (2, 2), (3, 8))
    assert attack_each_other(app.view.outlook.lift, (1, 1))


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
    assert {view.n for view in app.views} == {len(columns)}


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
