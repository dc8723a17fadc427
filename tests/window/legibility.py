"""Finding text that is clipped, overlapped or faint, on the pixels.

The states that it is used on are listed in the files test_legibility*.py.
"""

from dataclasses import replace
from itertools import combinations

import numpy
import pygame

from hetmany.drawing import painter, text
from hetmany.drawing.shapes import Scene, Text

# Polish is the longer, so it gets the sizes with the least room.
SCREENS = [("pl", (800, 560)), ("pl", (1024, 768)), ("en", (1000, 620)), ("en", (1920, 1080))]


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
