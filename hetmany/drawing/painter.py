"""Turns a scene into pixels, on the window or on a surface that is saved as a picture.

Every frame is painted whole. That is quick because most shapes are the same as in the frame before:
a shape is worked out once into blits, which say what sprite to copy where, and those are kept.
"""

from collections.abc import Callable
from functools import lru_cache
from typing import Any

import pygame

from hetmany.drawing import queen, sprites
from hetmany.drawing.geometry import Box, Point
from hetmany.drawing.shapes import (
    Chequers,
    Circle,
    Cross,
    Crown,
    Grid,
    Picture,
    Rectangle,
    Scene,
    Segment,
    Text,
    in_pixels,
)
from hetmany.drawing.sprites import Blit, Pixel

Blits = tuple[Blit, ...]

SHAPES_KEPT = 1024  # of each kind: more than any one scene has
SMALL_RECTANGLE = 16_384  # pixels; up to here, blending one sprite is quicker than copying pieces


def paint(surface: pygame.Surface, scene: Scene) -> None:
    scale = scene.scale
    for shape in scene.shapes:
        kind = type(shape)
        if kind in _BLITS_OF:
            surface.blits(_BLITS_OF[kind](shape, scale), False)
        elif kind in _DRAWING_OF:
            _DRAWING_OF[kind](surface, shape, scale)


def picture(scene: Scene, size: tuple[int, int]) -> pygame.Surface:
    """The scene on a surface of its own. This needs no display."""
    surface = pygame.Surface(size, depth=32)
    paint(surface, scene)
    return surface


def typeset(text: Text, scale: float) -> tuple[pygame.Surface, Pixel]:
    """A text's letters, rendered at their final size, and where they go."""
    size, colour, name = text.style
    pixels = max(1, int(size * scale + 0.01))  # rounded down, unless it is all but whole
    letters = sprites.lettering(text.text, name, pixels, colour, text.runs)
    x, y = text.point
    left = x * scale - text.align * letters.get_width()
    return letters, (round(left), round(y * scale - letters.get_height() / 2))


@lru_cache(maxsize=SHAPES_KEPT)
def _text(shape: Text, scale: float) -> Blits:
    return (typeset(shape, scale),)


@lru_cache(maxsize=SHAPES_KEPT)
def _rectangle(shape: Rectangle, scale: float) -> Blits:
    """A small rectangle is one sprite. A large one stays in pieces, which take far less memory."""
    area = _in_pixels(shape.box, scale)
    if area.width <= 0 or area.height <= 0:
        return ()
    stroke = min(_length(shape.stroke, scale), *area.size)
    radius = min(round(shape.radius * scale), area.width // 2, area.height // 2)
    look = sprites.Look(shape.fill, shape.outline, stroke, radius)
    if area.width * area.height <= SMALL_RECTANGLE:
        return ((sprites.rectangle(area.size, look), area.topleft),)
    return tuple(sprites.rectangle_pieces(area, look))


@lru_cache(maxsize=SHAPES_KEPT)
def _circle(shape: Circle, scale: float) -> Blits:
    diameter = _length(2 * shape.radius, scale)
    disc = sprites.disc(diameter, shape.fill, shape.outline, _length(shape.stroke, scale))
    return _centred(disc, shape.centre, scale)


@lru_cache(maxsize=SHAPES_KEPT)
def _cross(shape: Cross, scale: float) -> Blits:
    cross = sprites.cross(shape.radius * scale, shape.colour, shape.stroke * scale)
    return _centred(cross, shape.centre, scale)


def _crown(shape: Crown, scale: float) -> Blits:
    crown = queen.picture(round(shape.box.width * scale), shape.colour)
    if shape.opacity < 1:
        crown = crown.copy()
        crown.set_alpha(round(255 * shape.opacity))
    return ((crown, _in_pixels(shape.box, scale).topleft),)


def _picture(shape: Picture, scale: float) -> Blits:
    area = _in_pixels(shape.box, scale)
    return ((sprites.stretched(shape.pixels, shape.size, area.size), area.topleft),)


def _chequers(shape: Chequers, scale: float) -> Blits:
    area = _in_pixels(shape.box, scale)
    return ((sprites.chequers(area.width, shape.n), area.topleft),)


def _draw_segment(surface: pygame.Surface, shape: Segment, scale: float) -> None:
    """Draw a line. pygame smooths only hairlines, so a thick one is a polygon edged with them."""
    start = pygame.Vector2(shape.start) * scale - (0.5, 0.5)  # pygame means a pixel's middle
    end = pygame.Vector2(shape.end) * scale - (0.5, 0.5)
    spread = shape.stroke * scale - 1  # between the hairlines at its two edges
    if spread < 0.25 or start == end:  # they would look like one
        pygame.draw.aaline(surface, shape.colour, start, end)
        return
    across = (end - start).normalize().rotate(90) * spread / 2
    offsets = [across, -across]
    if spread > 1:  # they leave a gap
        core = across * (1 - 1 / spread)
        corners = [start + core, end + core, end - core, start - core]
        pygame.draw.polygon(surface, shape.colour, [(round(x), round(y)) for x, y in corners])
        offsets += [core, -core]  # they fill the polygon's jags
    for offset in offsets:
        pygame.draw.aaline(surface, shape.colour, start + offset, end + offset)


def _draw_grid(surface: pygame.Surface, grid: Grid, scale: float) -> None:
    """Draw what hetmany_pygame.py does with Actors, for pictures made without a window."""
    n, left, top, cell, columns, colour = in_pixels(grid, scale)
    for i in range(n + 1):
        pygame.draw.rect(surface, colour, (left + i * cell, top, 1, n * cell + 1))
        pygame.draw.rect(surface, colour, (left, top + i * cell, n * cell + 1, 1))
    for row, column in enumerate(columns):
        if column:
            surface.blit(queen.picture(int(cell)), (left + (column - 1) * cell, top + row * cell))


def _length(units: float, scale: float) -> int:
    """A length in whole pixels, and never none."""
    return max(1, round(units * scale))


def _centred(sprite: pygame.Surface, centre: Point, scale: float) -> Blits:
    x, y = (round(middle * scale - sprite.get_width() / 2) for middle in centre)
    return ((sprite, (x, y)),)


def _in_pixels(box: Box, scale: float) -> pygame.Rect:
    """The box in whole pixels. Rounding its edges, not its size, leaves no gap between boxes."""
    left, top = round(box.left * scale), round(box.top * scale)
    return pygame.Rect(left, top, round(box.right * scale) - left, round(box.bottom * scale) - top)


# A shape that is in neither table, such as a Hotspot, is invisible.
_BLITS_OF: dict[type, Callable[[Any, float], Blits]] = {
    Text: _text,
    Rectangle: _rectangle,
    Circle: _circle,
    Cross: _cross,
    Crown: _crown,
    Picture: _picture,
    Chequers: _chequers,
}
_DRAWING_OF: dict[type, Callable[[pygame.Surface, Any, float], None]] = {
    Segment: _draw_segment,
    Grid: _draw_grid,
}
