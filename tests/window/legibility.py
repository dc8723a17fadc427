"""Finding text that is clipped, overlapped or faint, on the pixels.

The states that it is used on are listed in the files test_legibility*.py.
"""

from dataclasses import replace
from functools import cache

import numpy
import pygame
import pytest

from hetmany.drawing import painter, text
from hetmany.drawing.shapes import Scene, Text

SIZES = [(800, 560), (1000, 620), (1024, 768), (1366, 768), (1920, 1080)]
SCREENS = [(language, size) for size in SIZES for language in ("pl", "en")]
LEAST_CONTRAST = 4.5  # what WCAG 2 asks of ordinary text
EVEN_GROUND = 0.02  # how far the luminance under one text may vary


def flaws_everywhere(app):
    """The flaws in both languages and at every size, each as (language, size, flaw)."""
    return [
        (language, size, flaw)
        for language, size in SCREENS
        for flaw in flaws(replace(app, language=language).scene(size), size)
    ]


def flaws(scene, size):
    """What is wrong with the scene's texts, each as "the kind of flaw: the text"."""
    texts = [shape for shape in scene.shapes if type(shape) is Text and shape.text.strip()]
    areas = [ink(shape, scene.scale) for shape in texts]
    ground = painted_without_text(scene, size)
    pixels = pygame.surfarray.pixels2d(ground)
    found = []
    for place, (shape, area) in enumerate(zip(texts, areas, strict=True)):
        if ground.get_rect().contains(area):
            under = colours_in(pixels[area.left : area.right, area.top : area.bottom])
            kinds = flaws_of(shape, [tuple(ground.unmap_rgb(each))[:3] for each in under])
        else:
            kinds = ["off the window"]
        found += [f"{kind}: {shape.text}" for kind in kinds]
        touched = (texts[other] for other in area.collidelistall(areas) if other > place)
        found += [f"overlap: {shape.text} / {other.text}" for other in touched]
    return found


def flaws_of(shape, colours_under):
    if shape.text.endswith("…"):
        yield "cut short"
    if shape.style.size < text.SMALLEST:
        yield "tiny"
    own = luminance(shape.style.colour)
    under = [luminance(colour) for colour in colours_under]
    if min(contrast(own, each) for each in under) < LEAST_CONTRAST:
        yield "faint"
    if max(under) - min(under) > EVEN_GROUND:
        yield "crossed by an edge"


@cache
def ink(shape, scale):
    """The pixels that a text's letters cover."""
    letters, place = painter.typeset(shape, scale)
    return letters.get_bounding_rect().move(place)


def painted_without_text(scene, size):
    """On a surface that the next call uses again: a new one costs more than the painting."""
    page = scene.shapes[0]
    whole = pytest.approx((0, 0, size[0] / scene.scale, size[1] / scene.scale))
    assert page.fill and page.box == whole, "the last picture would show through"
    others = tuple(shape for shape in scene.shapes if type(shape) is not Text)
    painter.paint(surface_of(size), Scene(others, scene.scale))
    return surface_of(size)


@cache
def surface_of(size):
    return pygame.Surface(size, depth=32)


def colours_in(pixels):
    """The different values in an array. Nearly always there is one, which needs no sorting."""
    first = pixels[0, 0]
    return [int(first)] if (pixels == first).all() else numpy.unique(pixels).tolist()


@cache
def luminance(colour):
    """As WCAG 2 defines it."""
    parts = numpy.asarray(colour) / 255
    linear = numpy.where(parts <= 0.03928, parts / 12.92, ((parts + 0.055) / 1.055) ** 2.4)
    return float(linear @ [0.2126, 0.7152, 0.0722])


def contrast(one, other):
    """The ratio of two luminances, as WCAG 2 defines it."""
    return (max(one, other) + 0.05) / (min(one, other) + 0.05)
