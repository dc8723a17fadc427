"""No text in the Program tab is clipped, overlapped or faint, with one program in it."""

import pytest

from tests.driving import opened, press
from tests.ui.programs import bundled, replayed
from tests.window.legibility import flaws_everywhere


def test_the_help_is_legible():
    assert flaws_everywhere(opened(8, "6 ?")) == []


@pytest.mark.parametrize("keys", ["", "f", "f tab", "f tab tab", "?", "i f", "f f", "i right*40"])
def test_a_pupils_program_is_legible(keys):
    assert flaws_everywhere(press(replayed("never_frees"), keys)) == []


@pytest.mark.parametrize("keys", ["", "i right*70", "space i right*15", "c space"])
def test_the_bundled_program_is_legible(keys):
    assert flaws_everywhere(press(bundled(), keys)) == []
