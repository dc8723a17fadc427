from dataclasses import replace

import pytest
from hypothesis import given
from hypothesis import strategies as st

from hetmany.actions import GoTo, GoToPath, PointAt, Tick
from hetmany.drawing import theme
from hetmany.drawing.shapes import Hotspot, Mouse, Rectangle, Text
from hetmany.ui.panels.tree import NodeKind
from hetmany.ui.views.search.milestones import RESOLUTION
from hetmany.ui.views.search.search_tree import levels_around
from solver import Direction, Line
from tests.driving import (
    centre_of,
    click,
    click_text,
    do,
    on_board,
    opened,
    press,
    shapes,
    use_mouse,
    wait,
    words,
)


def number(app):
    return app.search.step.number


def timeline(app):
    return app.search.milestones.timeline(number(app))


@pytest.mark.parametrize(
    ("n", "step", "sentence"),
    [
        (8, 1, "Pole (1, 1) jest bezpieczne. Stawiamy hetmana i idziemy do wiersza 2."),
        (8, 2, "Pole (2, 1) jest atakowane. Hetman z pola (1, 1) stoi w tej samej kolumnie."),
        (8, 42, "Pole (4, 6) jest atakowane. Hetman z pola (3, 5) stoi na tej samej przekątnej."),
        (8, 24, "Nawrót: zdejmujemy hetmana z (5, 4). Ślepy zaułek: wiersz 6 nie ma bezpiecznego"),
        (8, 38, "Nawrót: zdejmujemy hetmana z (4, 2). Wszystkie pola wiersza 5 są już sprawdzone."),
        (8, 981, "Rozwiązanie nr 1 [1, 5, 8, 6, 3, 7, 2, 4]"),
        (8, 982, "Rozwiązanie zapisane, szukamy następnego."),
        (8, 10**9, "Koniec przeszukiwania. Znaleziono 92 rozwiązania."),
        (2, 8, "Nie istnieje rozwiązanie"),
    ],
)
def test_every_kind_of_step_explains_itself(n, step, sentence):
    assert sentence in words(do(opened(n), GoTo(step)))


def test_the_counters_take_polish_plurals():
    assert "39 prób 6 postawień 3 nawroty 0 rozwiązań" in words(opened(8, "right*42"))


@pytest.mark.parametrize(
    ("n", "title"), [(1, "1 hetman"), (4, "4 hetmany"), (12, "12 hetmanów"), (22, "22 hetmany")]
)
def test_the_title_follows_n(n, title):
    assert opened(n).title() == title


def test_space_ends_on_no_solution_and_stays_there():
    app = opened(3, "space*2 right down")
    assert number(app) == 23
    assert "Nie istnieje rozwiązanie" in words(app)


def test_the_size_stays_between_1_and_32():
    assert opened(2, "-*3").search.n == 1
    assert opened(31, "+*3").search.n == 32


def test_the_buttons_do_what_their_keys_do():
    app = opened()
    for label in ("Rozwiązanie", "Poprzedni ruch", "Cofnij", "Dalej", "Następny ruch", "EN"):
        app = click_text(app, label)
    assert (number(app), app.language) == (981, "en")
    assert click_text(app, "+").search.n == 9


def test_a_line_of_the_help_can_be_clicked_and_esc_closes_it():
    assert click_text(opened(8, "?"), "Widok klasyczny i powrót").is_classic
    assert "Oznaczenia" not in words(opened(8, "f1 escape"))


def test_the_timeline_runs_to_the_next_solution_and_grows():
    assert timeline(opened())[1:4] == (981, False, (981,))
    assert timeline(opened(8, "space"))[1:4] == (981, False, (981,))
    assert timeline(opened(8, "space right home"))[1:4] == (1279, False, (981, 1279))
    whole = timeline(do(opened(), GoTo(17776)))
    assert (whole.span, len(whole.solutions), whole.solutions[-1]) == (17776, 92, 16795)


def test_the_timeline_is_open_ended_until_a_far_solution_is_found():
    assert timeline(opened(32)).is_open_ended
    assert timeline(opened(32, "space left"))[:3] == (2887216496, 2887216497, False)


def test_the_marks_of_the_timeline_take_bounded_memory():
    known = opened(8, "space").search.milestones
    for count in range(2, 5 * RESOLUTION):
        known = known.surveyed(replace(known.last, tests=1000 * count, solutions=count))
    assert RESOLUTION <= len(known.marks) <= 2 * RESOLUTION
    assert known.marks[-1] == known.last.number


def test_play_keeps_its_pace_and_pauses_at_a_solution():
    assert number(wait(opened(8, "enter"), 4.9)) == 10  # one at once, then two a second
    assert number(wait(opened(8, "[*9 enter"), 4.9)) == 3
    fast = wait(opened(8, "]*20 enter"), 1)
    assert (number(fast), fast.is_moving()) == (981, False)
    assert number(wait(press(fast, "enter"), 1)) == 1279


def test_a_sliding_queen_never_holds_up_a_key():
    sliding = opened(8, "right*3 enter").handle(Tick(0.05))
    assert 2 < on_board(sliding)[1] < 3
    after = press(sliding, "right")
    assert (number(after), on_board(after)) == (5, [1, 3])


def test_pointing_at_a_cell_shades_its_line():
    app = opened()
    cell = next(text for text in shapes(app, Text) if text.text == "−5")
    pointed = use_mouse(app, cell.point, Mouse.HOVER)
    assert pointed.search.pointed == Line(Direction.FALLING, -5)
    added = set(shapes(pointed, Rectangle)) - set(shapes(app, Rectangle))
    shaded = {shape.box.centre for shape in added if shape.box.width == 50}
    assert shaded == {centre_of(app, 1, 6), centre_of(app, 2, 7), centre_of(app, 3, 8)}


def test_pointing_at_a_square_marks_its_three_cells():
    app = opened()
    pointed = use_mouse(app, centre_of(app, 2, 7), Mouse.HOVER)
    added = set(shapes(pointed, Rectangle)) - set(shapes(app, Rectangle))
    bars = [shape.box for shape in added if shape.fill == theme.BLUE]
    scene = pointed.scene((1000, 620))
    above = (scene.hotspot_at((bar.centre[0], bar.top - 5), Mouse.HOVER).action for bar in bars)
    lines = [(Direction.COLUMN, 7), (Direction.RISING, 9), (Direction.FALLING, -5)]
    assert set(above) == {PointAt(line) for line in lines}


def test_the_tree_at_step_42():
    app = opened(8, "right*42 tab")
    *_above, row_4, row_5 = levels_around(app.search.step)
    refused, explored = [NodeKind.REFUSED], [NodeKind.EXPLORED]
    kinds = refused + explored + 3 * refused + [NodeKind.ATTACKED] + 2 * [NodeKind.TO_COME]
    assert [row_4.nodes[column].kind for column in range(1, 9)] == kinds
    assert {column: node.kind for column, node in row_5.nodes.items()} == dict.fromkeys(
        (4, 8), NodeKind.DEAD_END
    )
    assert "Odcięta gałąź: 4 096 ustawień" in words(app)


def visits(app):
    return [spot for spot in shapes(app, Hotspot) if isinstance(spot.action, GoToPath)]


@given(st.sampled_from([4, 5, 8, 20]), st.integers(1, 1500), st.data())
def test_clicking_a_node_goes_back_to_the_step_that_tested_it(n, step, data):
    app = do(opened(n, "tab"), GoTo(step))
    node = data.draw(st.sampled_from(visits(app)))
    after = click(app, node.box.centre)
    assert after.search.step.path == node.action.path
    assert number(after) <= number(app)


@pytest.mark.parametrize(("step", "tests"), [(30, 26), (76, 60)])
def test_the_whole_tree_grows_by_one_square_with_each_test(step, tests):
    app = do(opened(4, "tab"), GoTo(step))
    assert len({spot.action for spot in visits(app)}) == tests
    assert len(visits(press(app, "t"))) < tests
