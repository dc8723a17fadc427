from itertools import permutations

import pytest

from hetmany.ui.views.jobs import Runner
from tests.driving import click_text, on_board, opened, press, words
from tests.oracles import peaceful


def test_the_pages_hold_every_solution_in_order():
    expected = [list(p) for p in permutations(range(1, 8)) if peaceful(list(enumerate(p, 1)))]
    app, shown = opened(7, "4"), []
    for _ in expected:
        shown.append(on_board(app))
        app = press(app, "right")
    assert shown == expected
    assert "37–40 z 40" in words(app)


def test_paging_stops_at_both_ends():
    assert "85–92 z 92" in words(opened(8, "4 pagedown*20"))
    assert "1–12 z 92" in words(opened(8, "4 pagedown pageup*3"))


def test_a_remote_reaches_every_basic_solution_both_ways():
    app = opened(8, "4 .")
    for key, numbers in (("pagedown", range(1, 13)), ("pageup", range(12, 0, -1))):
        for number in numbers:
            assert f"Rozwiązanie podstawowe nr {number} " in words(app)
            assert ("Obrót o 180° go nie zmienia" in words(app)) == (number == 10)
            app = press(app, key)


def test_a_remote_goes_on_to_the_next_page_of_basic_solutions():
    assert "13–24 z 46" in words(opened(9, "4 . pagedown*12"))


def test_twelve_families_make_up_all_92_and_one_has_four_members():
    app, families = opened(8, "4 tab"), []
    assert "1–12 z 12" in words(app)
    for _ in range(12):
        families.append({tuple(on_board(press(app, "space " * turns))) for turns in range(8)})
        assert ("Obrót o 180° go nie zmienia" in words(app)) == (len(families[-1]) == 4)
        app = press(app, "right")
    assert sorted(map(len, families)) == [4] + 11 * [8]
    assert len(set().union(*families)) == 92


def test_a_solution_opens_in_the_search():
    app = press(click_text(opened(8, "4"), "11"), "left*9 enter")
    assert (app.view, app.search.step.number) == (app.search, 1279)
    assert "Rozwiązanie nr 2" in words(press(app, "4"))


def test_at_12_even_the_last_solution_opens_in_the_search():
    assert opened(12, "4 tab space*4 enter").search.step.solutions == 14200


@pytest.mark.parametrize("n", [2, 3])
def test_small_boards_say_that_there_is_none(n):
    assert "Nie istnieje rozwiązanie" in words(opened(n, "4 right tab down"))


def test_a_huge_board_fills_in_slices_and_esc_stops_it():
    app = opened(32)
    app = Runner().advance(app.press(app.action_for("4")), 0.001)
    assert "Szukam następnych" in words(app)
    assert app.press(app.action_for("escape")).job() is None
