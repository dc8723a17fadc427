import pytest

from hetmany.textbook import FIRST_SOLUTION
from tests.driving import click_squares, click_text, on_board, opened, press, words
from tests.oracles import trace_textbook


def answer_all(app, n):
    for seen in trace_textbook(FIRST_SOLUTION, n):
        if seen.event == "place":
            app = click_squares(app, seen.square)
        elif seen.event == "remove":
            app = click_text(app, "Nawrót")
    return app


@pytest.mark.parametrize(
    ("square", "reason"),
    [
        ((4, 6), "Hetman z pola (3, 5) stoi na tej samej przekątnej."),
        ((4, 8), "Pole (4, 8) jest bezpieczne, ale nie jest pierwsze."),
        ((5, 4), "To nie ten wiersz."),
        ((4, 2), "Pole (4, 2) było już sprawdzone."),
        (None, "Na nawrót jeszcze za wcześnie."),
    ],
)
def test_each_wrong_answer_gets_its_own_reason_and_another_try(square, reason):
    asked = opened(8, "right*38 3")  # the queen has just left (4, 2)
    wrong = click_squares(asked, square) if square else press(asked, "n")
    assert reason in words(wrong)
    assert on_board(wrong) == [1, 3, 5]
    right = click_squares(wrong, (4, 7))
    assert on_board(right) == [1, 3, 5, 7]
    assert (right.view.answered, right.view.right_first_time) == (1, 0)


def test_a_whole_run_ends_in_a_summary_and_can_go_on():
    app = answer_all(opened(4, "3 n"), 4)
    assert "[2, 4, 1, 3]" in words(app)
    assert "Dobrze za pierwszym razem: 11 z 12." in words(app)
    assert on_board(press(app, "enter")) == [2, 4, 1]
    assert on_board(press(app, "home")) == []


def test_a_board_with_no_solution_ends_by_saying_so():
    assert "Nie istnieje rozwiązanie" in words(answer_all(opened(3, "3"), 3))


def test_it_keeps_its_place_until_the_search_moves():
    app = opened(8, "3 space down right*2 space")
    assert on_board(press(app, "1 2 3")) == [1, 3]
    assert on_board(press(app, "1 right 3")) == [1]


def test_a_move_that_is_shown_earns_no_credit():
    app = opened(4, "3 space pagedown*11")
    assert "Dobrze za pierwszym razem: 1 z 12." in words(app)
    assert "Dobrze!" not in words(opened(4, "3 pagedown"))
