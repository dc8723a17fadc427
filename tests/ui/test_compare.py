import pytest

from hetmany.text.language import speaking
from hetmany.text.quantities import compact, duration
from tests.driving import click_text, on_board, opened, press, wait, words


def test_the_chart_has_the_lessons_figures():
    shown = words(opened(8, "5"))
    for figures in ("433 354 409 30 godzin", "4 426 165 368 307 godzin", "876 0,22 s", "15 720"):
        assert figures in shown
    assert "Kandydat to całe ustawienie, a próba to jedno pole." in shown


def test_backtrackings_total_is_left_out_where_it_is_slow():
    assert "za długo, by policzyć" in words(opened(20, "5"))


def test_brute_force_steps_and_jumps():
    app = click_text(opened(8, "5"), "Permutacje kolumn")
    assert on_board(press(app, "right")) == [1, 2, 3, 4, 5, 6, 8, 7]
    solved = press(app, "space")
    assert (solved.view.candidates.number, on_board(solved)) == (2843, [1, 5, 8, 6, 3, 7, 2, 4])
    assert press(solved, "space shift+space").view.candidates.number == 2843


def test_play_pauses_at_each_solution_and_at_the_end():
    app, stops = opened(4, "5 tab ]*20"), []
    for _ in range(3):
        app = wait(press(app, "enter"), 1)
        stops.append(app.view.candidates.number)
    assert stops == [115, 142, 256]


def test_with_no_solution_space_goes_to_the_last_candidate():
    app = opened(3, "5 space")
    assert app.view.candidates.number == 84
    assert "Nie istnieje rozwiązanie" in words(app)


@pytest.mark.parametrize(
    ("seconds", "polish", "english"),
    [
        (0.004, "poniżej 0,01 s", "under 0.01 s"),
        (12.34, "12,3 s", "12.3 s"),
        (180, "3 minuty", "3 minutes"),
        (22 * 3600, "22 godziny", "22 hours"),
        (100 * 86400, "100 dni", "100 days"),
        (3.156e8, "10 lat", "10 years"),
        (3.156e30, "1,0·10²³ lat", "1.0·10²³ years"),
    ],
)
def test_times_come_in_human_units(seconds, polish, english):
    assert duration(seconds) == polish
    with speaking("en"):
        assert duration(seconds) == english


def test_rounding_carries_into_the_exponent():
    assert compact(999 * 10**18) == "1,0·10²¹"
