"""The window asks what to print, and for how many groups."""

import pytest

from hetmany.actions import Handout, SaveHandout
from tests.driving import click_text, opened, press, words


@pytest.mark.parametrize(
    ("keys", "handout", "groups"),
    [
        ("", Handout.SHEETS, 2),
        ("1 2", Handout.SHEETS, 12),
        ("right 4", Handout.SHEETS_BY_ROWS, 4),
        ("left + + -", Handout.TEST, 3),
        ("- - -", Handout.SHEETS, 1),
        ("1 2 5", Handout.SHEETS, 5),
    ],
)
def test_the_keys_choose_the_handout_and_its_groups(keys, handout, groups):
    app = press(opened(8, "ctrl+p"), keys)
    assert app.action_for("enter") == SaveHandout(handout, groups)
    assert (app.search.n, app.search.step.number) == (8, 0)


def test_the_mouse_alone_reaches_the_test():
    app = click_text(click_text(opened(8, "6"), "Do druku"), "Kartkówka")
    assert app.action_for("enter") == SaveHandout(Handout.TEST, 2)
    assert "Dla nauczyciela" in words(press(app, "escape"))


def test_the_homework_can_be_set_before_there_is_a_class():
    assert "Kopiuj polecenie" in words(click_text(opened(8, "6"), "Zadaj pracę"))
