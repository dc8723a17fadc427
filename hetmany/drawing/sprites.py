"""The small pictures that scenes are put together from. Sizes here are in pixels.

Each is made once and kept, so nobody may draw on one.
"""

import math
from collections.abc import Iterator
from functools import lru_cache
from typing import NamedTuple

import pygame

from hetmany.drawing.shapes import Runs
from hetmany.drawing.text import font
from hetmany.drawing.theme import BLACK, DARK_SQUARE, INK, LIGHT_SQUARE, Colour
from hetmany.text.writing import printable

Pixel = tuple[int, int]
Size = tuple[int, int]
# A sprite, where it goes, and perhaps which part of it: the arguments of Surface.blit.
Blit = tuple[pygame.Surface, Pixel] | tuple[pygame.Surface, Pixel, tuple[int, int, int, int]]

_STRIP_PIXELS = 32_768  # a large area is filled in strips that fit in the processor's cache
_OVERSAMPLING = 4  # pygame draws curves with jagged edges, so they are drawn large and shrunk


class Look(NamedTuple):
    """All that there is to a rectangle but its place and size."""

    fill: Colour | None
    outline: Colour | None
    stroke: int
    radius: int


@lru_cache(maxsize=256)
def rectangle(size: Size, look: Look) -> pygame.Surface:
    is_opaque = look.fill and look.radius == 0
    sprite = pygame.Surface(size, 0 if is_opaque else pygame.SRCALPHA, 32)
    sprite.blits(list(rectangle_pieces(sprite.get_rect(), look)), False)
    return sprite


def rectangle_pieces(area: pygame.Rect, look: Look) -> Iterator[Blit]:
    """The corners, which are the quarters of a smoothed disc, then the inside, then the sides."""
    fill, outline, stroke, radius = look
    wide = area.inflate(0, -2 * radius)  # between the upper corners and the lower
    tall = area.inflate(-2 * radius, 0)  # between the left corners and the right
    if radius > 0:
        corners = disc(2 * radius, fill, outline, stroke)
        for x, from_x in ((area.left, 0), (tall.right, radius)):
            for y, from_y in ((area.top, 0), (wide.bottom, radius)):
                yield corners, (x, y), (from_x, from_y, radius, radius)
    if fill:
        yield from _filled(fill, *wide)
        yield from _filled(fill, tall.left, area.top, tall.width, radius)
        yield from _filled(fill, tall.left, wide.bottom, tall.width, radius)
    if outline:
        for y in (area.top, area.bottom - stroke):
            yield from _filled(outline, tall.left, y, tall.width, stroke)
        for x in (area.left, area.right - stroke):
            yield from _filled(outline, x, wide.top, stroke, wide.height)


def _filled(colour: Colour, left: int, top: int, width: int, height: int) -> Iterator[Blit]:
    """The blits that fill an area. SDL copies pixels several times faster than it fills them."""
    if width <= 0 or height <= 0:
        return
    rows = min(height, max(1, _STRIP_PIXELS // width))
    strip = _solid(colour, (width, rows))
    for done in range(0, height, rows):
        yield strip, (left, top + done), (0, 0, width, min(rows, height - done))


@lru_cache(maxsize=256)
def _solid(colour: Colour, size: Size) -> pygame.Surface:
    block = pygame.Surface(size, depth=32)
    block.fill(colour)
    return block


@lru_cache(maxsize=256)
def disc(diameter: int, fill: Colour | None, outline: Colour | None, stroke: int) -> pygame.Surface:
    side = diameter * _OVERSAMPLING
    large = pygame.Surface((side, side), pygame.SRCALPHA)
    clear = (*(outline or fill or INK), 0)  # the edge's own colour, or the edge would go dark
    large.fill(clear)
    inside = large.get_rect()
    if outline:
        pygame.draw.ellipse(large, outline, inside)
        inside.inflate_ip(-2 * stroke * _OVERSAMPLING, -2 * stroke * _OVERSAMPLING)
    pygame.draw.ellipse(large, fill or clear, inside)
    return pygame.transform.smoothscale(large, (diameter, diameter))


@lru_cache(maxsize=64)
def cross(radius: float, colour: Colour, stroke: float) -> pygame.Surface:
    side = 2 * math.ceil(radius + stroke)
    large = pygame.Surface((side * _OVERSAMPLING, side * _OVERSAMPLING), pygame.SRCALPHA)
    large.fill((*colour, 0))
    middle = pygame.Vector2(large.get_rect().center)
    along = radius * math.sqrt(2) * _OVERSAMPLING
    across = stroke / 2 * _OVERSAMPLING
    bar = [(along, across), (along, -across), (-along, -across), (-along, across)]
    for angle in (45, -45):
        pygame.draw.polygon(large, colour, [middle + pygame.Vector2(c).rotate(angle) for c in bar])
    return pygame.transform.smoothscale(large, (side, side))


@lru_cache(maxsize=4)
def stretched(pixels: bytes, size: Size, to: Size) -> pygame.Surface:
    """RGB bytes at another size, in the window's own pixel format, which is quickest to copy."""
    if min(*size, *to) <= 0:
        return pygame.Surface((0, 0))
    original = pygame.Surface(size, depth=32)
    original.blit(pygame.image.frombuffer(pixels, size, "RGB"), (0, 0))
    return smoothly_scaled(original, to)


def smoothly_scaled(image: pygame.Surface, to: Size) -> pygame.Surface:
    """A new picture at this size. pygame would read past the end of one that is a pixel thin."""
    width, height = image.get_size()
    if min(width, height) == 1:
        image = pygame.transform.scale(image, (max(width, 2), max(height, 2)))
    return pygame.transform.smoothscale(image, to)


@lru_cache(maxsize=6)
def chequers(side: int, n: int) -> pygame.Surface:
    picture = pygame.Surface((side, side))
    picture.fill(LIGHT_SQUARE)
    edges = [round(i * side / n) for i in range(n + 1)]
    for row in range(n):
        for column in range(1 - row % 2, n, 2):
            left, top = edges[column], edges[row]
            picture.fill(DARK_SQUARE, (left, top, edges[column + 1] - left, edges[row + 1] - top))
    return picture


@lru_cache(maxsize=512)
def lettering(text: str, name: str, pixels: int, colour: Colour, runs: Runs) -> pygame.Surface:
    """A line of text in the font of this name, on a clear ground."""
    face = font(name, pixels)
    text = printable(text)
    if face.size(text)[0] == 0:  # SDL refuses to render text of no width
        return pygame.Surface((0, 0))
    letters = face.render(text, True, colour)
    for start, stop, run_colour in runs:  # recoloured in place, so that no letter moves
        left, right = (face.size(text[:end])[0] for end in (start, stop))
        part = (left, 0, right - left, letters.get_height())
        letters.fill(BLACK, part, pygame.BLEND_RGB_MULT)
        letters.fill(run_colour, part, pygame.BLEND_RGB_ADD)
    return letters
