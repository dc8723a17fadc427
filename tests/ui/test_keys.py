"""A key means one thing at a time, and nothing that a view declares is hidden by another key."""

from collections import Counter

import pytest

from hetmany.ui.bindings import Do
from hetmany.ui.views.compare.view import Keys
from hetmany.ui.views.search.view import Search
from tests.driving import opened, press
from tests.ui.programs import bundled, dropped, replayed

STATES = {
    **{keys: lambda keys=keys: opened(4, keys) for keys in ("1", "i", "2", "3", "space 3", "4")},
    **{keys: lambda keys=keys: opened(4, keys) for keys in ("4 tab", "5")},
    "growth": lambda: opened(4, "5").press(Keys.GROWTH),  # its keys needn't wait for its figures
    "our program": bundled,
    "asking": lambda: dropped("one_diagonal"),
    "a fault": lambda: press(replayed("one_diagonal"), "i f"),
}


def clashes(app):
    bindings = app.offered()
    keys = [key for each in bindings for key in (*each.keys, *app.settings.keys_for(each.action))]
    return [key for key, uses in Counter([*keys, *"123456"]).items() if uses > 1]


@pytest.mark.parametrize("state", STATES)
def test_no_key_is_declared_twice(state):
    assert clashes(STATES[state]()) == []


@pytest.mark.parametrize("keys", ["0 1", "0 3", "0 4", "0 5"])
def test_the_lesson_takes_only_the_remotes_keys_from_a_view(keys):
    assert set(clashes(opened(4, keys))) <= {"pagedown", "pageup"}


def test_a_view_that_hid_a_key_of_the_window_would_be_noticed(monkeypatch):
    monkeypatch.setattr(Search, "keys", lambda _view: (Do.LINES.but(keys=("l",)),))
    assert clashes(opened(4)) == ["l"]
