"""No text is clipped, overlapped or faint: checked on the pixels, view by view."""

from dataclasses import replace
from functools import cache
from itertools import combinations

import numpy
import pygame
import pytest

from hetmany.actions import GoTo, Load
from hetmany.drawing import painter, text
from hetmany.drawing.geometry import Box
from hetmany.drawing.shapes import Scene, Text
from hetmany.drawing.theme import BODY
from hetmany.textbook.lines import Statement, lines_of
from hetmany.ui.app import TABS, App
from hetmany.ui.panels.layout import STRIP
from hetmany.ui.views.jobs import Runner
from tests.driving import do, opened, press
from tests.ui.programs import bundled, replayed
from tests.ui.test_lesson import frames, walked

# Polish is the longer, so it gets the sizes with the least room.
SCREENS = [("pl", (800, 560)), ("pl", (1024, 768)), ("en", (1000, 620)), ("en", (1920, 1080))]


def busy(app):
    return Runner().advance(app, 0.02)


@cache
def search_at(n, step):
    return do(opened(n), GoTo(step))


@cache
def solved(n):
    return opened(n, "space")


@cache
def growth():
    return opened(8, "5 w")


VIEWS = {
    "start": opened,
    "help": lambda n: opened(n, "?"),
    "help, by lines": lambda n: opened(n, "i ?"),
    "step prompt": lambda n: opened(n, "g 9*18"),
    "inside a test": lambda n: press(search_at(n, 42 if n < 32 else 3_000_011), "i left w w"),
    "inside zapisz": lambda n: press(solved(n), "i left w"),
    "a return": lambda n: press(solved(n), "i right*4"),
    "the final print": lambda n: press(solved(n), f"i right*{2 * n + 1}"),
    "rejected": lambda n: search_at(n, 42 if n < 32 else 3_000_011),
    "tree": lambda n: press(search_at(n, 42 if n < 32 else 3_000_011), "tab"),
    "backtrack": lambda n: press(search_at(n, 24 if n == 8 else 900), "down"),
    "board alone": lambda n: press(solved(n), "left tab tab"),
    "solution": solved,
    "tree of a solution": lambda n: press(solved(n), "tab"),
    "past a solution": lambda n: busy(solved(n).press(solved(n).action_for("right"))),
    "place": lambda n: do(solved(n), Load(str([*solved(n).search.step.columns[:-2], 0, 0]))),
    "place, attacked": lambda n: press(do(solved(n), Load("(1, 1), (2, 2), (1, 3), (3, 3)")), "h"),
    "place, empty": lambda n: opened(n, "2"),
    "place, asked": lambda n: press(view("place", n), "s"),
    "quiz": lambda n: press(search_at(n, 1), "3 down right right right space"),
    "quiz, solved": lambda n: press(solved(n), "3"),
    "gallery": lambda n: opened(min(n, 23), "4 right"),
    "families": lambda n: opened(min(n, 23), "4 tab space"),
    "compare": lambda n: opened(n, "5 right"),
    "growth": lambda n: press(growth(), f"right*{n - 8}" if n > 8 else f"left*{8 - n}"),
    "compare, solved": lambda n: opened(n, "5 space"),
}


@cache
def view(name, n):
    return VIEWS[name](n)


def ink(shape, scale):
    letters, place = painter.typeset(shape, scale)
    return letters.get_bounding_rect().move(place)


def luminance(colours):
    """As WCAG 2 defines it."""
    parts = numpy.asarray(colours) / 255
    linear = numpy.where(parts <= 0.03928, parts / 12.92, ((parts + 0.055) / 1.055) ** 2.4)
    return linear @ [0.2126, 0.7152, 0.0722]


def flaws(scene, size):
    texts = [shape for shape in scene.shapes if isinstance(shape, Text) and shape.text.strip()]
    others = tuple(shape for shape in scene.shapes if not isinstance(shape, Text))
    ground = painter.picture(Scene(others, scene.scale), size)
    inked = [(shape, ink(shape, scene.scale)) for shape in texts]
    for shape, area in inked:
        if not ground.get_rect().contains(area):
            yield f"off the window: {shape.text}"
            continue
        if shape.text.endswith("…"):
            yield f"cut short: {shape.text}"
        if shape.style.size < text.SMALLEST:
            yield f"tiny: {shape.text}"
        under = luminance(pygame.surfarray.array3d(ground.subsurface(area))) + 0.05
        own = luminance(shape.style.colour) + 0.05
        if (numpy.maximum(under, own) / numpy.minimum(under, own)).min() < 4.5:
            yield f"faint: {shape.text}"
        if under.max() - under.min() > 0.02:
            yield f"crossed by an edge: {shape.text}"
    for (one, area), (other, other_area) in combinations(inked, 2):
        if area.colliderect(other_area):
            yield f"overlap: {one.text} / {other.text}"


def flaws_everywhere(app):
    return [
        (language, size, flaw)
        for language, size in SCREENS
        for flaw in flaws(replace(app, language=language).scene(size), size)
    ]


@pytest.mark.parametrize("n", [4, 8, 32])
@pytest.mark.parametrize("name", VIEWS)
def test_every_view_is_legible(name, n):
    assert flaws_everywhere(view(name, n)) == []


@pytest.mark.parametrize("tab", range(1, len(TABS) + 1))
def test_the_help_of_every_view_is_legible(tab):
    assert flaws_everywhere(opened(8, f"{tab} ?")) == []


@pytest.mark.parametrize("language", ["pl", "en"])
def test_every_kind_of_line_is_legible(language):
    app, seen, size = replace(opened(4, "i w"), language=language), set(), (1024, 768)
    while app.search.step.number < 76:
        line = lines_of(app.search.step).lines[app.search.line]
        if (line.program, line.statement, line.value) not in seen:
            seen.add((line.program, line.statement, line.value))
            assert list(flaws(app.scene(size), size)) == []
        app = press(app, "right")
    assert {statement for _program, statement, _value in seen} == set(Statement)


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


@pytest.mark.parametrize("n", [1, 2, 3, 5, 11, 16])
@pytest.mark.parametrize("keys", ["space left", "space space tab", "3", "4 tab", "5"])
def test_other_sizes_are_legible(keys, n):
    app, size = opened(n, keys), (800, 560)
    assert list(flaws(app.scene(size), size)) == []


@pytest.mark.parametrize("keys", ["", "f", "f tab", "f tab tab", "?", "i f", "f f", "i right*40"])
def test_a_pupils_program_is_legible(keys):
    assert flaws_everywhere(press(replayed("never_frees"), keys)) == []


@pytest.mark.parametrize("keys", ["", "i right*70", "space i right*15", "c space"])
def test_the_bundled_program_is_legible(keys):
    assert flaws_everywhere(press(bundled(), keys)) == []


def test_it_is_drawn_afresh_at_4k_not_stretched():
    size = (3840, 2160)
    scene = view("rejected", 8).scene(size)
    assert list(flaws(scene, size)) == []
    assert scene.board.cell == 174


def test_the_back_row_can_read_the_sentence_and_the_listing_in_full_hd():
    scene = view("rejected", 8).scene((1920, 1080))
    pixels = {s.text.strip(): s.style.size * scene.scale for s in scene.shapes if type(s) is Text}
    assert pixels["Pole (4, 6) jest atakowane."] >= 32
    assert pixels["Hetman z pola (3, 5) stoi na tej samej przekątnej."] >= 28
    assert pixels["zapisz(w, k)"] >= 26


def test_the_check_notices_bad_text():
    scene = App.fresh().scene((1000, 620))
    first = next(shape for shape in scene.shapes if isinstance(shape, Text))
    pale = first._replace(style=first.style._replace(colour=(200, 200, 200)))
    spoilt = Scene((*scene.shapes, pale, first._replace(point=(999, 9))), 1)
    found = {flaw.partition(":")[0] for flaw in flaws(spoilt, (1000, 620))}
    assert found == {"faint", "overlap", "off the window"}


ODD_TEXTS = ["a\0b", "\u200b", "\u202eabc", "\ud800", "😀" * 5000, "\u0301"]


@pytest.mark.parametrize("odd", ODD_TEXTS, ids=range(len(ODD_TEXTS)))
def test_any_text_from_a_user_can_be_drawn(odd):
    line = text.label(Box(0, 0, 100, 20), odd, BODY)
    assert ink(line, 1).width <= 100
