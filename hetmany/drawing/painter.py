"""Turns a scene into pixels, on the window or on a surface that is saved as a picture."""

import math
from functools import lru_cache
from typing import Any

import pygame

from hetmany.drawing import queen
from hetmany.drawing.geometry import Box, Point
from hetmany.drawing.shapes import (
    Chequers,
    Circle,
    Cross,
    Crown,
    Grid,
    Rectangle,
    Runs,
    Scene,
    Segment,
    Shape,
    Text,
    in_pixels,
)
from hetmany.drawing.text import font
from hetmany.drawing.theme import BLACK, DARK_SQUARE, INK, LIGHT_SQUARE, Colour
from hetmany.text.writing import printable

Placed = tuple[pygame.Surface, tuple[int, int]]  # a sprite, and its top left corner

_SMOOTHING = 3  # pixels that a smoothed line may reach beyond its edge


def paint(surface: pygame.Surface, scene: Scene) -> None:
    for shape in scene.shapes:
        paint_shape(surface, shape, scene.scale)


def paint_shape(surface: pygame.Surface, shape: Shape, scale: float) -> None:
    match shape:
        case Text() | Circle() | Cross() | Crown() | Chequers():
            surface.blit(*_sprite(shape, scale))
        case Rectangle():
            _rectangle(surface, shape, scale)
        case Segment():
            _segment(surface, shape, scale)
        case Grid():
            _grid(surface, in_pixels(shape, scale))


@lru_cache(maxsize=4096)
def extent(shape: Shape, scale: float) -> pygame.Rect:
    """A rectangle round every pixel that painting the shape may touch."""
    match shape:
        case Text() | Circle() | Cross() | Crown() | Chequers():
            sprite, corner = _sprite(shape, scale)
            return sprite.get_rect(topleft=corner)
        case Rectangle():
            return _pixels(shape.box, scale)
        case Segment((x, y), (end_x, end_y), _colour, stroke):
            box = Box(min(x, end_x), min(y, end_y), abs(end_x - x), abs(end_y - y))
            margin = 2 * (math.ceil(stroke * scale / 2) + _SMOOTHING)
            return _pixels(box, scale).inflate(margin, margin)
        case Grid():
            n, left, top, cell, _columns, _colour = in_pixels(shape, scale)
            return pygame.Rect(left, top, n * cell + 1, n * cell + 1)
    return pygame.Rect(0, 0, 0, 0)  # a hotspot is invisible


def picture(scene: Scene, size: tuple[int, int]) -> pygame.Surface:
    """The scene on a surface of its own. This needs no display."""
    surface = pygame.Surface(size, depth=32)
    paint(surface, scene)
    return surface


def typeset(text: Text, scale: float) -> Placed:
    """A text's letters, rendered at their final size, and where they go."""
    size, colour, name = text.style
    pixels = max(1, int(size * scale + 0.01))
    letters = _lettering(text.text, name, pixels, colour, text.runs)
    x, y = text.point
    left = x * scale - text.align * letters.get_width()
    return letters, (round(left), round(y * scale - letters.get_height() / 2))


def _whole(length: float, scale: float) -> int:
    return max(1, round(length * scale))


def _sprite(shape: Text | Circle | Cross | Crown | Chequers, scale: float) -> Placed:
    match shape:
        case Text():
            return typeset(shape, scale)
        case Circle(centre, radius, fill, outline, stroke):
            disc = _disc(_whole(2 * radius, scale), fill, outline, _whole(stroke, scale))
            return _centred(disc, centre, scale)
        case Cross(centre, radius, colour, stroke):
            return _centred(_cross(radius * scale, colour, stroke * scale), centre, scale)
        case Crown(box, colour, opacity):
            crown = queen.picture(round(box.width * scale), colour)
            if opacity < 1:
                crown = crown.copy()
                crown.set_alpha(round(255 * opacity))
            return crown, _pixels(box, scale).topleft
        case Chequers(box, n):
            area = _pixels(box, scale)
            return _chequers(area.width, n), area.topleft


def _centred(sprite: pygame.Surface, centre: Point, scale: float) -> Placed:
    half = sprite.get_width() / 2
    return sprite, (round(centre[0] * scale - half), round(centre[1] * scale - half))


def _pixels(box: Box, scale: float) -> pygame.Rect:
    # Rounding the edges, not the size, leaves no gap between neighbours.
    left, top = round(box.left * scale), round(box.top * scale)
    return pygame.Rect(left, top, round(box.right * scale) - left, round(box.bottom * scale) - top)


def _rectangle(surface: pygame.Surface, shape: Rectangle, scale: float) -> None:
    area = _pixels(shape.box, scale)
    stroke = min(_whole(shape.stroke, scale), *area.size)
    radius = min(round(shape.radius * scale), area.width // 2, area.height // 2)
    if radius > 0:
        _corners(surface, area, _disc(2 * radius, shape.fill, shape.outline, stroke))
    wide, tall = area.inflate(0, -2 * radius), area.inflate(-2 * radius, 0)
    if shape.fill:
        _fill(surface, shape.fill, wide)
        _fill(surface, shape.fill, (tall.left, area.top, tall.width, radius))
        _fill(surface, shape.fill, (tall.left, wide.bottom, tall.width, radius))
    if shape.outline:
        _fill(surface, shape.outline, (tall.left, area.top, tall.width, stroke))
        _fill(surface, shape.outline, (tall.left, area.bottom - stroke, tall.width, stroke))
        _fill(surface, shape.outline, (area.left, wide.top, stroke, wide.height))
        _fill(surface, shape.outline, (area.right - stroke, wide.top, stroke, wide.height))


def _fill(surface: pygame.Surface, colour: Colour, area: Any) -> None:
    """pygame would slide an area that starts off the surface onto it, instead of cutting it."""
    surface.fill(colour, surface.get_rect().clip(area))


def _corners(surface: pygame.Surface, area: pygame.Rect, disc: pygame.Surface) -> None:
    radius = disc.get_width() // 2
    for x, from_x in ((area.left, 0), (area.right - radius, radius)):
        for y, from_y in ((area.top, 0), (area.bottom - radius, radius)):
            surface.blit(disc, (x, y), (from_x, from_y, radius, radius))


def _segment(surface: pygame.Surface, shape: Segment, scale: float) -> None:
    """pygame smooths only hairlines, so a thick line is a polygon edged with them."""
    start, end = (pygame.Vector2(point) * scale - (0.5, 0.5) for point in (shape.start, shape.end))
    spread = shape.stroke * scale - 1
    if spread < 0.25 or start == end:
        pygame.draw.aaline(surface, shape.colour, start, end)
        return
    across = (end - start).normalize().rotate(90) * spread / 2
    offsets = [across, -across]
    if spread > 1:
        core = across * (1 - 1 / spread)
        corners = [start + core, end + core, end - core, start - core]
        pygame.draw.polygon(surface, shape.colour, [(round(x), round(y)) for x, y in corners])
        offsets += [core, -core]  # they fill the polygon's jags
    for offset in offsets:
        pygame.draw.aaline(surface, shape.colour, start + offset, end + offset)


def _grid(surface: pygame.Surface, grid: Grid) -> None:
    """What hetmany_pygame.py draws with Actors, for pictures made without a window."""
    n, left, top, cell, columns, colour = grid
    for i in range(n + 1):
        _fill(surface, colour, (left + i * cell, top, 1, n * cell + 1))
        _fill(surface, colour, (left, top + i * cell, n * cell + 1, 1))
    for row, column in enumerate(columns):
        if column:
            surface.blit(queen.picture(int(cell)), (left + (column - 1) * cell, top + row * cell))


_OVERSAMPLING = 4  # pygame draws curves with jagged edges, so they are drawn large and shrunk


@lru_cache(maxsize=256)
def _disc(
    diameter: int, fill: Colour | None, outline: Colour | None, stroke: int
) -> pygame.Surface:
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
def _cross(radius: float, colour: Colour, stroke: float) -> pygame.Surface:
    side = 2 * math.ceil(radius + stroke)
    large = pygame.Surface((side * _OVERSAMPLING,) * 2, pygame.SRCALPHA)
    large.fill((*colour, 0))
    middle = pygame.Vector2(large.get_rect().center)
    along, across = radius * math.sqrt(2) * _OVERSAMPLING, stroke / 2 * _OVERSAMPLING
    bar = [(along, across), (along, -across), (-along, -across), (-along, across)]
    for angle in (45, -45):
        pygame.draw.polygon(large, colour, [middle + pygame.Vector2(c).rotate(angle) for c in bar])
    return pygame.transform.smoothscale(large, (side, side))


@lru_cache(maxsize=6)
def _chequers(side: int, n: int) -> pygame.Surface:
    picture = pygame.Surface((side, side))
    picture.fill(LIGHT_SQUARE)
    edges = [round(i * side / n) for i in range(n + 1)]
    for row in range(n):
        for column in range(1 - row % 2, n, 2):
            left, top = edges[column], edges[row]
            picture.fill(DARK_SQUARE, (left, top, edges[column + 1] - left, edges[row + 1] - top))
    return picture


@lru_cache(maxsize=512)
def _lettering(text: str, name: str, pixels: int, colour: Colour, runs: Runs) -> pygame.Surface:
    face, text = font(name, pixels), printable(text)
    if face.size(text)[0] == 0:  # SDL refuses to render text of no width
        return pygame.Surface((0, 0))
    letters = face.render(text, True, colour)
    for start, stop, run_colour in runs:  # recoloured in place, so that no letter moves
        left, right = (face.size(text[:end])[0] for end in (start, stop))
        part = (left, 0, right - left, letters.get_height())
        letters.fill(BLACK, part, pygame.BLEND_RGB_MULT)
        letters.fill(run_colour, part, pygame.BLEND_RGB_ADD)
    return letters
