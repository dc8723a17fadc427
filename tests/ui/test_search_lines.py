"""The search a line at a time, the indices on the squares, and going to a step by its number."""

from itertools import pairwise

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from hetmany.actions import GoTo
from hetmany.drawing import theme
from hetmany.drawing.shapes import Segment, Text
from tests.driving import (
    centre_of,
    click_text,
    do,
    marked_code,
    on_board,
    opened,
    press,
    shapes,
    wait,
    words,
)


def at(step, keys="i", n=8):
    return press(do(opened(n), GoTo(step)), keys)


def place(app):
    return app.search.step.number, app.search.line


def test_it_is_off_at_first_and_the_switch_is_the_key():
    assert opened().search.line is None
    assert click_text(opened(), "Po linii").search == opened(8, "i").search
    assert at(42, "i right i").search == at(42, "").search


def test_the_first_lines_in_order():
    app, visited = opened(8, "i"), []
    for _ in range(11):
        app = press(app, "pagedown")
        visited.append(marked_code(app))
    assert visited == [
        "def probuj(w):",
        "for k in range(1, N + 1):",
        "def dopuszczalny(w, k):",
        "return a[k] and b[w + k] and c[w - k]",
        "if dopuszczalny(w, k):",
        "def zapisz(w, k):",
        "x[w] = k",
        "a[k] = b[w + k] = c[w - k] = False",
        "zapisz(w, k)",
        "def probuj(w):",
        "for k in range(1, N + 1):",
    ]


@pytest.mark.parametrize(
    ("step", "values", "sentence"),
    [
        (42, "True True False", "c[−2] to False: przekątna zajęta."),
        (2, "False pominięte pominięte", "a[1] to False: kolumna zajęta."),
    ],
)
def test_a_test_shows_each_terms_value(step, values, sentence):
    shown = " ".join(words(at(step, "i left")).split())
    assert f"c[w - k] {values} print" in shown
    assert sentence in shown


def test_a_helper_is_drawn_under_probuj_and_not_inside_it():
    rows = {text.text: text.point for text in shapes(at(42, "i left"), Text)}
    probuj, helper = rows["def probuj(w):"], rows["def dopuszczalny(w, k):"]
    assert helper[0] == probuj[0]
    assert helper[1] > rows["    return False"][1]


def test_a_return_goes_back_to_the_line_that_waits_and_the_last_attack_is_gone():
    app = at(23, "i right*2")
    assert marked_code(app) == "return False"
    for text in ("probuj(6) zwraca False.", "False → probuj(5)", "← False", "probuj(6) → False"):
        assert text in words(app)
    assert not [line for line in shapes(app, Segment) if line.colour == theme.RED]


def test_true_climbs_call_by_call_to_the_print_and_then_the_swap_is_announced():
    app = at(981)
    for row in range(8, 0, -1):
        app = press(app, "right*2")
        assert f"probuj({row}) zwraca True." in words(app)
        assert on_board(app) == [1, 5, 8, 6, 3, 7, 2, 4]
    app = press(app, "right")
    assert marked_code(app).startswith("print(x[1:] if probuj(1)")
    assert "Teraz działa zmieniony program." in words(press(app, "right"))


def test_the_changed_lines_are_marked_and_a_step_announces_them_too():
    assert "•" not in words(at(981, ""))
    marked = [t.text[1:].strip() for t in shapes(at(982, ""), Text) if t.text.startswith("•  ")]
    assert marked == ["if w == N:", "print(x[1:])", "else:", "probuj(w + 1)"]
    assert "Zmieniamy program" in words(at(982, ""))


def test_the_list_x_is_always_shown():
    assert "x[w] 1 3 5 0 0 0 0 0 a[k]" in words(at(42, ""))


@settings(max_examples=30)
@given(st.sampled_from([1, 2, 4, 8, 32]), st.integers(0, 1500), st.integers(1, 30))
def test_back_undoes_forward_and_every_line_has_its_sentence(n, step, count):
    visited = [at(step, n=n)]
    for _ in range(count):
        app = press(visited[-1], "right")
        assert "{" not in words(app)
        visited += [app] if place(app) != place(visited[-1]) else []
    for earlier, later in pairwise(visited):
        assert place(press(later, "left")) == place(earlier)


def test_moves_and_solutions_keep_their_keys():
    for keys in ("down", "up", "space", "space shift+space", "home"):
        assert at(42, f"i right {keys}").search.step == at(42, keys).search.step


def test_play_goes_by_lines_and_pauses_at_the_solution_and_at_the_print():
    assert marked_code(wait(opened(8, "i enter"), 0.9)) == "for k in range(1, N + 1):"
    solved = wait(opened(4, "i ]*20 enter"), 1)
    assert (solved.search.step.number, solved.is_moving()) == (30, False)
    assert "Program wypisuje x[1:] i się kończy." in words(wait(press(solved, "enter"), 1))


@pytest.mark.parametrize(
    ("keys", "index"), [("w", lambda w, k: w + k), ("w w", lambda w, k: w - k)]
)
def test_every_square_gets_its_index_and_the_tested_diagonal_stands_out(keys, index):
    app = at(42, keys)
    for w, k in ((w, k) for w in range(1, 9) for k in range(1, 9)):
        x, y = centre_of(app, w, k)
        (text,) = (
            t for t in shapes(app, Text) if max(abs(t.point[0] - x), abs(t.point[1] - y)) < 25
        )
        assert text.text == str(index(w, k)).replace("-", "−")
        assert (text.style.font == theme.BOLD) == (index(w, k) == index(4, 6))


def test_an_arrays_name_does_what_the_key_does():
    assert click_text(opened(), "c[w-k]").search == opened(8, "w w").search
    assert click_text(opened(8, "w"), "b[w+k]").search == opened(8, "w w w").search


@pytest.mark.parametrize(
    ("keys", "step"),
    [
        ("g 9 8 1 enter", 981),
        ("g 4 5 backspace 2 enter", 42),
        ("right g 7 escape", 1),
        ("k g 3 enter", 3),
    ],
)
def test_g_a_number_and_enter_go_to_that_step(keys, step):
    app = opened(8, keys)
    assert (app.search.step.number, app.current, app.prompt) == (step, 0, None)


def test_the_prompt_shows_the_number_and_takes_it_from_the_keypad():
    app = opened(8, "g 1 2 7")
    app = do(app, app.action_for("pageup", "9"))
    assert "Wpisz numer kroku: 1 279" in words(app)
