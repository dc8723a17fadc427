"""C turns the search into the lesson's own: the same walk, with w and k swapped."""

import re
import sys

import pytest
from PIL import Image

from hetmany.drawing.shapes import Rectangle, Text
from hetmany.textbook import BY_COLUMNS, FIRST_SOLUTION
from hetmany.textbook.listing import function_lines, plain_source
from hetmany.textbook.way import Way, swapped
from tests.cli.calling import hetmany
from tests.driving import (
    click_squares,
    click_text,
    marked_code,
    on_board,
    opened,
    press,
    shapes,
    words,
)
from tests.window.test_legibility import flaws_everywhere

FUNCTIONS = ("dopuszczalny", "zapisz", "wymaz", "probuj")


def calls_of_the_program_by_columns(n):
    """Each call of a helper, with x and the indices of c that are False at that moment."""
    seen, names = [], {"print": lambda *_: None}

    def note(frame, event, _argument):
        if event == "call" and frame.f_code.co_name in FUNCTIONS[:3]:
            taken = {index for index in range(1 - n, n) if not names["c"][index]}
            arguments = frame.f_locals["w"], frame.f_locals["k"]
            seen.append((f"{frame.f_code.co_name}{arguments}", names["x"][1:], taken))

    sys.setprofile(note)
    try:
        exec(plain_source(BY_COLUMNS).replace("N = 8", f"N = {n}"), names)
    finally:
        sys.setprofile(None)
    return seen


def dark_cells_of_c(app):
    (name,) = (text for text in shapes(app, Text) if text.text == "c[w-k]")
    row = (t for t in shapes(app, Text) if abs(t.point[1] - name.point[1]) < 3)
    return {int(t.text.replace("−", "-")) for t in row if t.style.colour == (255, 255, 255)}


@pytest.mark.parametrize("function", FUNCTIONS)
def test_the_turned_listing_is_the_program_that_goes_by_columns(function):
    turned = [swapped(line) for line in function_lines(FIRST_SOLUTION, function).values()]
    assert turned == list(function_lines(BY_COLUMNS, function).values())


def test_line_by_line_the_window_shows_what_that_program_does():
    app, shown = opened(4, "c i"), []
    while "Program wypisuje" not in words(app):
        if call := re.search(r"Wywołanie ((?:dopuszczalny|zapisz|wymaz)\(.*?\))", words(app)):
            board = on_board(app)
            x = [board.index(k) + 1 if k in board else 0 for k in range(1, 5)]
            shown.append((call[1], x, dark_cells_of_c(app)))
        app = press(app, "right")
    assert shown == calls_of_the_program_by_columns(4)


def test_the_sentences_the_stack_and_the_listing_follow():
    app = press(click_text(opened(8), "Kolumnami"), "right*42")
    assert "Pole (6, 4) jest atakowane. Hetman z pola (5, 3) stoi na tej samej" in words(app)
    assert all(text in words(app) for text in ("def probuj(k):", "probuj(3) w=5", "x[k]", "a[w]"))
    assert marked_code(app) == "if dopuszczalny(w, k):"
    assert "stoi w tym samym wierszu" in words(opened(4, "c right*2"))
    assert "kolumna 3 nie ma bezpiecznego pola" in words(opened(4, "c right*9"))
    assert "column 3 has no safe square" in words(opened(4, "c l right*9"))
    (band,) = (r.box for r in shapes(app, Rectangle) if r.box[2:] == (50, 400))
    assert band.left == app.scene((1000, 620)).board.left + 150


def test_the_window_opens_by_rows_and_c_keeps_the_step():
    assert on_board(opened(8, "space")) == [1, 5, 8, 6, 3, 7, 2, 4]
    assert on_board(opened(8, "space c")) == on_board(opened(8, "c space k"))
    assert on_board(opened(8, "space c")) == [1, 7, 5, 8, 2, 4, 6, 3]
    assert "inaczej niż" not in words(opened())


@pytest.mark.parametrize("keys", ["c 4", "c 4 enter", "c 4 tab + -", "c 5 + - space"])
def test_the_solutions_and_brute_force_follow(keys):
    app = opened(8, keys)
    assert on_board(app) == [1, 7, 5, 8, 2, 4, 6, 3]
    assert app.search.way is Way.COLUMNS


def test_a_solution_is_turned_as_it_is_seen_and_the_search_shows_the_same_picture():
    upright = opened(8, "c 4 tab")
    turned = press(upright, "space")
    clockwise = sorted((k, 9 - w) for w, k in enumerate(on_board(upright), 1))
    assert list(enumerate(on_board(turned), 1)) == clockwise
    assert on_board(press(turned, "enter")) == on_board(turned)


def test_brute_force_fills_the_first_column_and_says_so():
    app = opened(8, "c 5 right")
    assert on_board(app)[:7] == [1] * 7
    assert "(1, 1) and (2, 1) share a column" in words(press(app, "l"))
    assert "Jeden hetman w kolumnie" in words(app)


def test_the_quiz_asks_by_columns_and_its_arrows_move_as_they_point():
    app = opened(4, "c 3")
    assert "To nie ta kolumna." in words(click_squares(app, (1, 2)))
    assert on_board(click_squares(app, (1, 1), (3, 2))) == [1, 0, 2, 0]
    assert on_board(press(app, "space right down down space home + space")) == [1, 0, 0, 0, 0]


def test_a_picture_by_columns_is_the_mirror_image(tmp_path):
    def queens(way):
        path = tmp_path / f"{way}.png"
        assert hetmany("export", path, "--by", way, "--size", 448).exit_code == 0
        picture = Image.open(path).convert("L")
        middles = [(w, k) for w in range(8) for k in range(8)]
        return {(w, k) for w, k in middles if picture.getpixel((59 + 50 * k, 62 + 50 * w)) < 80}

    solution = set(enumerate((0, 4, 7, 5, 2, 6, 1, 3)))
    assert (queens("rows"), queens("columns")) == (solution, {(k, w) for w, k in solution})


@pytest.mark.parametrize("keys", ["right*24", "right*42 i left w w", "?", "right 3 space"])
def test_it_is_legible(keys):
    assert flaws_everywhere(opened(8, f"c {keys}")) == []
