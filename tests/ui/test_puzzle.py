"""Arranging the puzzle's lines, by keys, by mouse and with a remote, and finding one's way."""

from dataclasses import replace

import pygame
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from hetmany.actions import OfferClass, OfferProgram, OpenPuzzle
from hetmany.drawing.shapes import Mouse, Text
from hetmany.ui.panels.layout import DEFAULT_SIZE
from hetmany.ui.views.classroom.view import Classroom
from hetmany.ui.views.program.start import Start
from hetmany.ui.views.puzzle.arrangement import Arrangement
from hetmany.ui.views.puzzle.rounds import ROUNDS, pieces_of
from tests.driving import click, click_text, do, press, shapes, tended, wait, words
from tests.ui.puzzles import (
    ANSWERS,
    COUNTING,
    GIVES_UP,
    HELPERS,
    PROBUJ,
    UNREADABLE,
    build,
    changed,
    choose,
    in_english,
    in_round,
    indented,
    lines_of,
    moved,
    program_of,
    run,
    said,
    verdict,
)
from tests.ui.test_keys import clashes
from tests.window.real_loop import in_real_window


def place_of(app, text):
    """A point on a line's first letters."""
    x, y = next(each.point for each in shapes(app, Text) if each.text == text)
    return x + 5, y


def drag(app, text, *points):
    """As the window does it: the hotspot that was pressed hears of every move."""
    start = place_of(app, text)
    spot = app.scene(DEFAULT_SIZE).hotspot_at(start, Mouse.CLICK, Mouse.DRAG)
    app = do(app, spot.action_at(start))
    for point in points:
        app = app.handle(spot.action_at(point))
    return app


def failed_twice(app, text=UNREADABLE):
    """Python can't read either of the two, so nothing has to be run."""
    once = press(build(app, moved(text, "return True", under="return False")), "enter")
    return press(build(once, text), "enter")


def test_z_the_first_card_and_the_lesson_open_the_same_puzzle():
    start = in_english("6")
    offers = [each.text for each in shapes(start, Text)]
    assert offers.index("Build the program") < offers.index("New program")
    by_key = press(start, "z")
    assert "Put the lines in order." in words(by_key)
    assert (
        words(click_text(start, "Build the program"))
        == words(by_key)
        == words(do(in_english(), OpenPuzzle()))
    )


@pytest.mark.parametrize("number", ANSWERS)
def test_every_round_lies_shuffled_and_can_be_built_by_keys(number):
    start = in_round(number)
    texts = [piece.text for piece in lines_of(start).rows if piece]
    wanted = [line.strip() for line in ANSWERS[number].splitlines()]
    assert [text for text in texts if text in wanted] != wanted
    assert len(set(texts)) == len(texts)
    assert (len(texts) > len(wanted)) == (number in (3, 6, 9))
    assert program_of(build(start, ANSWERS[number])) == ANSWERS[number]


@pytest.mark.parametrize("number", ANSWERS)
def test_indents_are_given_in_a_topics_first_round_and_in_no_other(number):
    start = in_round(number)
    is_given = number in (1, 4, 7)
    assert any(piece.indent for piece in lines_of(start).spare) == is_given
    assert (start.action_for("right") is None) == is_given


def test_counting_starts_from_the_loop_that_the_pupil_knows():
    loop = [line for line in PROBUJ.splitlines() if line in COUNTING.splitlines()]
    assert program_of(in_round(7)).splitlines() == loop


def test_a_line_moves_over_the_gap_and_stops_under_the_given_heading():
    app = press(choose(in_round(1), "return False"), "shift+up*20")
    assert program_of(app) == "def probuj(k):\n    return False\n"
    assert lines_of(press(app, "shift+down*20")).spare[-1].text == "return False"


def test_a_click_on_the_plus_takes_a_line():
    app = in_round(1)
    for line in PROBUJ.splitlines()[1:]:
        plus = next(each.point for each in shapes(app, Text) if each.text == "+")
        app = click(app, (plus[0], place_of(app, line.strip())[1]))
    assert program_of(app) == PROBUJ


def test_dragging_orders_and_indents_and_a_press_alone_only_chooses():
    app = build(in_round(2), PROBUJ)
    pressed = drag(app, "wymaz(w, k)")
    assert (program_of(pressed), lines_of(pressed).chosen) == (PROBUJ, "wymaz(w, k)")
    x, y = place_of(app, "return False")
    deeper = drag(app, "return False", (x + 500, y), (place_of(app, "zapisz(w, k)")[0], y + 3))
    assert program_of(deeper) == indented(PROBUJ, "return False", 3)
    up = drag(deeper, "return False", place_of(app, "if dopuszczalny(w, k):"))
    assert program_of(up) == moved(GIVES_UP, "return False", under="for w in range(1, N + 1):")
    assert "return False" not in program_of(drag(up, "return False", (x, 9999)))


def test_dragging_sideways_leaves_a_given_indent_alone():
    app = build(in_round(1), PROBUJ)
    x, y = place_of(app, "return False")
    assert program_of(drag(app, "return False", (x + 100, y))) == PROBUJ


@in_real_window()
def test_a_line_is_dragged_in_the_real_window(screen):
    yield from screen.press(pygame.K_6)
    yield from screen.press(pygame.K_z)
    x, y = place_of(screen.app, "return False")
    screen.post(pygame.MOUSEBUTTONDOWN, pos=(x, y), button=1)
    screen.post(pygame.MOUSEMOTION, pos=(x, 90), rel=(0, 0), buttons=(1, 0, 0))
    screen.post(pygame.MOUSEMOTION, pos=(x, y), rel=(0, 0), buttons=(0, 0, 0))
    yield from screen.settle()
    assert program_of(screen.app) == "def probuj(k):\n    return False\n"


KEYS = ["up", "down", "space", "shift+up", "shift+down", "left", "right", "escape", "h"]


@settings(max_examples=40)
@given(st.sampled_from(list(ANSWERS)), st.lists(st.sampled_from(KEYS), max_size=40))
def test_no_keys_lose_a_line_or_move_a_given_one(number, keys):
    app = start = in_round(number)
    for key in keys:
        app = press(app, key) if app.action_for(key) else app
    before, after = lines_of(start), lines_of(app)
    assert sorted(after.movable) == sorted(before.movable)
    assert after.program[: before.fixed] == before.program[: before.fixed]
    assert all(0 <= piece.indent <= 4 for piece in after.program)


def test_a_run_plays_by_itself_and_stops_at_its_verdict():
    app = run(2, GIVES_UP)
    assert said(app)[0] == "probuj(1) is called."
    later = wait(app, 5)
    assert not later.is_moving()
    assert said(later) == said(verdict(2, GIVES_UP))
    assert said(wait(press(later, "enter"), 5))[0].endswith("prints: Nie istnieje rozwiązanie")


def test_a_verdict_stays_while_lines_are_chosen_and_goes_when_the_program_changes():
    judged = verdict(2, GIVES_UP)
    chosen = choose(judged, "return False")
    assert said(chosen) == said(judged)
    assert said(press(chosen, "left")) == said(in_round(2))


def test_esc_cancels_a_run_and_so_does_a_change():
    running = build(in_round(1), PROBUJ).press(in_round(1).action_for("enter"))
    assert running.job()
    assert running.press(running.action_for("escape")).job() is None
    assert running.press(running.action_for("shift+up")).job() is None


def test_an_empty_program_is_not_run_and_earns_no_hint():
    app = press(in_round(4), "enter enter")
    assert said(app)[0] == "There is nothing to run yet."
    assert said(press(app, "h"))[0] == "It is too early for a hint."


def test_a_hint_comes_after_two_different_failed_runs_and_then_after_each():
    once = press(build(in_round(1), UNREADABLE), "enter enter enter")
    assert program_of(press(once, "h")) == UNREADABLE
    twice = failed_twice(in_round(1))
    assert "Hint" in words(twice) and "Hint" not in words(once)
    hinted = press(twice, "h")
    assert program_of(hinted) == PROBUJ
    assert said(hinted)[1].startswith("Line 4 is now in its place")
    assert said(press(hinted, "h"))[0] == "It is too early for a hint."
    assert "zapisz(w, k)" not in lines_of(hinted).movable
    again = press(choose(hinted, "return True"), "shift+down enter")
    assert program_of(press(again, "h")) == PROBUJ


def test_a_hint_first_takes_away_a_mistake_that_is_in_use():
    text = changed(UNREADABLE, "wymaz(w, k)", "wymaz(k, w)")
    hinted = press(failed_twice(in_round(3), text), "h")
    assert "wymaz(k, w)" not in lines_of(hinted).movable
    assert "for w in range(1, N):" in lines_of(hinted).movable
    assert program_of(hinted) == changed(text, "            wymaz(k, w)\n", "")


def test_a_hint_keeps_the_pupils_own_order_of_the_functions():
    lines = HELPERS.splitlines()
    own = pieces_of([*lines[5:], lines[2], lines[4], *lines[:2], lines[3]])
    start = replace(Arrangement.shuffled(ROUNDS[3]), program=own, spare=())
    assert start.hinted()[0].program == pieces_of([*lines[5:], *lines[2:5:2], lines[3], *lines[:2]])


@settings(max_examples=40)
@given(st.sampled_from(list(ANSWERS)), st.randoms(use_true_random=False))
def test_hints_alone_lead_from_any_arrangement_to_an_answer(number, lots):
    lines = Arrangement.shuffled(ROUNDS[number - 1])
    for _change in range(15):
        lines = replace(lines, chosen=lots.choice(lines.movable))
        lines = lines.moved_to(lots.randrange(12)).indented_to(lots.randrange(5))
    for _line in lines.rows:
        lines, _said = lines.hinted()
        assert lines.chosen in lines.movable
    assert sorted(lines.program) == sorted(pieces_of(ANSWERS[number].splitlines()))
    assert lines.program in lines.round.topic.answers


def test_a_remote_runs_shows_the_result_and_goes_on():
    app = press(run(1, PROBUJ), "pageup pagedown")  # the first of them pauses
    assert said(app)[0] == "Line 2: now w = 1."
    done = press(app, ". pagedown")
    assert said(done)[0].startswith("It works!")
    second = press(done, "pagedown")
    assert said(second) == said(in_round(2))
    assert program_of(press(second, "pageup")) == PROBUJ
    assert press(second, "pageup pageup").lesson


def test_a_remote_goes_from_failed_runs_to_a_hint():
    assert program_of(press(failed_twice(in_round(1)), "pagedown")) == PROBUJ


@pytest.mark.parametrize("key", ["enter", "pagedown"])
def test_the_last_round_ends_at_a_new_program(key):
    done = verdict(9, COUNTING)
    assert done.action_for(key) == in_english("6").action_for("n")


def test_progress_is_kept_in_other_rounds_tabs_and_parts():
    app = verdict(1, PROBUJ)
    back = press(app, "tab space 1 space 6 f2 z pageup")
    assert program_of(back) == PROBUJ
    assert "✓" in words(back)
    assert len(lines_of(click_text(back, "2")).program) == 2
    assert words(press(back, "r")) == words(in_round(1))


@pytest.mark.parametrize("keys", ["", "right", "space", "space escape"])
@pytest.mark.parametrize(("number", "text"), [(1, PROBUJ), (2, GIVES_UP), (9, COUNTING)])
def test_no_key_is_declared_twice(number, text, keys):
    assert clashes(in_round(number)) == []
    assert clashes(press(run(number, text), keys)) == []


def test_the_menu_leads_back_to_a_watched_file_and_to_a_class(tmp_path):
    file = tmp_path / "moje.py"
    file.write_text("print(")
    sheet = tmp_path / "klasa.csv"
    sheet.write_text("Ala;[2, 4, 1, 3]\nOla;[3, 1, 4, 2]\n")
    app = do(in_english(), OfferClass((sheet,)))
    app = tended(app, lambda now: "Ola" in words(now))
    app = press(do(app, OfferProgram(file)), "enter")
    menu = click_text(press(click_text(app, "Menu"), "z"), "Menu")
    assert isinstance(menu.view.shown, Start) and "Menu" not in words(menu)
    assert menu.chores() and set(map(repr, menu.chores())) == set(map(repr, app.chores()))
    assert words(click_text(menu, "Back to the open program")) == words(app)
    listed = click_text(menu, "Back to the class")
    assert isinstance(listed.view.shown, Classroom) and "Ola" in words(listed)
    escaped = press(app, "escape")
    assert words(escaped) == words(listed)
    assert words(press(escaped, "f2 r")) == words(app)


def test_the_menu_offers_no_way_back_to_what_is_not_open():
    assert words(press(in_round(1), "f2")) == words(in_english("6"))
    assert in_english("6").action_for("r") is None
