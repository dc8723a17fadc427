"""No text in the lesson is clipped, overlapped or faint."""

from dataclasses import replace

import pytest

from hetmany.drawing.shapes import Text
from hetmany.ui.panels.layout import STRIP
from tests.driving import press
from tests.ui.test_lesson import frames, walked
from tests.window.legibility import flaws, flaws_everywhere


@pytest.mark.parametrize(("language", "size"), [("pl", (1024, 768)), ("en", (800, 560))])
def test_every_slide_of_the_lesson_is_legible(language, size):
    scenes = [replace(app, language=language).scene(size) for app in walked()]
    assert [(i, flaw) for i, scene in enumerate(scenes) for flaw in flaws(scene, size)] == []


@pytest.mark.parametrize("keys", ["?", "g 1"])
def test_the_help_and_the_prompt_are_legible_in_the_lesson(keys):
    assert flaws_everywhere(press(walked()[24], keys)) == []


def test_the_lessons_frames_keep_clear_of_the_text_in_full_hd():
    size = (1920, 1080)
    framing = {frozenset(frames(app)): app for app in walked()}  # one slide for each frame
    assert [flaw for app in framing.values() for flaw in flaws(app.scene(size), size)] == []


@pytest.mark.parametrize(("size", "pixels"), [((1024, 768), 21), ((1920, 1080), 34)])
@pytest.mark.parametrize("language", ["pl", "en"])
def test_the_lessons_words_never_shrink_to_fit(language, size, pixels):
    for app in walked():
        scene = replace(app, language=language).scene(size)
        top = size[1] / scene.scale - STRIP
        said = [s for s in scene.shapes if type(s) is Text and s.point[1] > top and s.point[0] < 99]
        assert len(said) >= 2
        assert min(each.style.size for each in said) * scene.scale >= pixels, said
