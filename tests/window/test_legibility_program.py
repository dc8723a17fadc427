"""No text in the Program tab is clipped, overlapped or faint, with one program in it."""

import pytest

from tests.driving import opened, press
from tests.homework.programs.lessons import PROGRAM, before, changed
from tests.oracles import DATA
from tests.ui.programs import bundled, pasted, replayed
from tests.window.legibility import flaws_everywhere


@pytest.mark.parametrize("keys", ["6", "6 ?", "6 ctrl+p", "ctrl+p right right 3 6", "0 ctrl+p"])
def test_the_choice_is_legible(keys):
    assert flaws_everywhere(opened(8, keys)) == []


@pytest.mark.parametrize(
    "text",
    [
        before("def probuj"),
        changed(" and c[w - k]", ""),
        PROGRAM,
        (DATA / "homework" / "pictures" / "a_cell_off.py").read_text("utf-8"),
        (DATA / "samples" / "asks_two_numbers.py").read_text("utf-8"),
    ],
    ids=["next step", "a function", "reading N", "a picture", "its input"],
)
def test_the_steps_are_legible(text):
    assert flaws_everywhere(pasted(text)) == []


@pytest.mark.parametrize("keys", ["", "f", "f tab", "f tab tab", "?", "i f", "f f", "i right*40"])
def test_a_pupils_program_is_legible(keys):
    assert flaws_everywhere(press(replayed("never_frees"), keys)) == []


@pytest.mark.parametrize("keys", ["", "i right*70", "space i right*15", "c space"])
def test_the_bundled_program_is_legible(keys):
    assert flaws_everywhere(press(bundled(), keys)) == []
