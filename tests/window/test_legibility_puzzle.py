"""No text in the puzzle is clipped, overlapped or faint, and the back row can read it."""

from dataclasses import replace
from functools import partial
from pathlib import Path

import pytest
from babel.messages.extract import extract_from_file

from hetmany.drawing.shapes import Text
from hetmany.text.language import LANGUAGES, Message, _, joined, speaking
from hetmany.ui.panels.layout import DEFAULT_SIZE, page_for
from hetmany.ui.settings import WITHOUT_SCRIPT
from hetmany.ui.views.program.start import Start
from hetmany.ui.views.program.view import WAYS_BACK
from hetmany.ui.views.puzzle import frame
from hetmany.ui.views.puzzle.steps import Said
from tests.driving import press
from tests.ui.puzzles import (
    ANSWERS,
    COUNTING,
    ENDLESS,
    HELPERS,
    PROBUJ,
    UNREADABLE,
    build,
    in_round,
    indented,
    run,
    verdict,
)
from tests.window.legibility import flaws, flaws_everywhere
from tools.translations import KEYWORDS

PROJECTOR = (1024, 768)
BACK_ROW = 20  # pixels, on the projector


def with_a_hint():
    once = press(build(in_round(3), indented(PROBUJ, "return False", 0)), "enter")
    return press(build(once, UNREADABLE), "enter")


STATES = {
    "most lines": partial(in_round, 9),
    "longest lines": lambda: press(run(4, HELPERS), "right*7"),
    "deepest line": lambda: build(in_round(3), indented(PROBUJ, "if k == N or probuj(k + 1):", 4)),
    "most buttons": with_a_hint,
    "a slip": partial(verdict, 3, ENDLESS),
    "the end": partial(verdict, 9, COUNTING),
}


def smallest_in_the_body(app, language):
    scene = replace(app, language=language).scene(PROJECTOR)
    body = page_for(PROJECTOR, app.settings).body
    texts = [each for each in scene.shapes if type(each) is Text and body.contains(each.point)]
    return min(each.style.size for each in texts) * scene.scale


@pytest.mark.parametrize("state", STATES)
def test_the_puzzle_is_legible(state):
    app = STATES[state]()
    assert flaws_everywhere(app) == []
    assert min(smallest_in_the_body(app, language) for language in LANGUAGES) >= BACK_ROW


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_round_is_legible_on_a_projector(language):
    for app in map(in_round, ANSWERS):
        assert flaws(replace(app, language=language).scene(PROJECTOR), PROJECTOR) == []
        assert smallest_in_the_body(app, language) >= BACK_ROW


@pytest.mark.parametrize("language", LANGUAGES)
def test_the_help_is_legible(language):
    for app in (in_round(2), run(1, PROBUJ)):
        scene = replace(press(app, "?"), language=language).scene(DEFAULT_SIZE)
        assert flaws(scene, DEFAULT_SIZE) == []


def test_the_first_screen_is_legible_with_both_ways_back(monkeypatch):
    app = press(in_round(1), "f2")
    monkeypatch.setattr(type(app.view), "start", Start(8, tuple(WAYS_BACK)))
    assert flaws_everywhere(app) == []


class LongestValues(dict):
    def __missing__(self, name):
        longest = {"call": "dopuszczalny(4, 4)", "code": "a[w] = b[w + k] = c[w - k] = False"}
        return longest.get(name, "(4, 4)")


@pytest.mark.parametrize("language", LANGUAGES)
def test_no_sentence_about_a_run_has_to_shrink(language):
    box = frame.layout(page_for(PROJECTOR, WITHOUT_SCRIPT)).caption
    folder = Path(frame.__file__).parent
    files = (folder / f"{name}.py" for name in ("faults", "judging", "unreadable", "arrangement"))
    texts = [found[1] for file in files for found in extract_from_file("python", file, KEYWORDS)]
    assert len(texts) > 30
    with speaking(language):
        for text in (each for each in texts if isinstance(each, str)):
            sentence = _(text).format_map(LongestValues())
            drawn = frame.caption(box, Said(Message("."), joined(sentence)), ())
            assert min(each.style.size for each in drawn) >= BACK_ROW, sentence
