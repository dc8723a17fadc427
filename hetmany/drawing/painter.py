"""Turns a scene into pixels, on the window or on a surface that is saved as a picture."""

import math
from functools import lru_cache

import pygame

from hetmany.drawing import queen
from hetmany.drawing.geometry import Box, Point
from hetmany.drawing.shapes import (
    Chequers,
    Circle,
    Cross,
    Crown,
    Grid,
    Picture,
    Rectangle,
    Runs,
    Scene,
    Segment,
    Text,
    in_pixels,
)
from hetmany.drawing.text import font
from hetmany.drawing.theme import BLACK, DARK_SQUARE, INK, LIGHT_SQUARE, Colour
from hetmany.text.writing import printable


def paint(surface: pygame.Surface, scene: Scene) -> None:
    scale = scene.scale
    for shape in scene.shapes:
        match shape:
            case Text():
                surface.blit(*typeset(shape, scale))
            case Rectangle():
                _rectangle(surface, shape, scale)
            case Segment():
                _segment(surface, shape, scale)
            case Circle(centre, radius, fill, outline, stroke):
                disc = _disc(_whole(2 * radius, scale), fill, outline, _whole(stroke, scale))
                _centred(surface, disc, centre, scale)
            case Cross(centre, radius, colour, stroke):
                _centred(surface, _cross(radius * scale, colour, stroke * scale), centre, scale)
            case Crown(box, colour, opacity):
                crown = queen.picture(round(box.width * scale), colour).copy()
                crown.set_alpha(round(255 * opacity))
                surface.blit(crown, _pixels(box, scale))
            case Picture(box, pixels, size):
                area = _pixels(box, scale)
                surface.blit(_stretched(pixels, size, area.size), area)
            case Chequers(box, n):
                area = _pixels(box, scale)
                surface.blit(_chequers(area.width, n), area)
            case Grid():
                _grid(surface, in_pixels(shape, scale))


def picture(scene: Scene, size: tuple[int, int]) -> pygame.Surface:
    """The scene on a surface of its own. This needs no display."""
    surface = pygame.Surface(size, depth=32)
    paint(surface, scene)
    return surface


@lru_cache(maxsize=1024)
def typeset(text: Text, scale: float) -> tuple[pygame.Surface, tuple[int, int]]:
    """A text's letters, rendered at their final size, and where they go."""
    size, colour, name = text.style
    pixels = max(1, int(size * scale + 0.01))
    letters = _lettering(text.text, name, pixels, colour, text.runs)
    x, y = text.point
    left = x * scale - text.align * letters.get_width()
    return letters, (round(left), round(y * scale - letters.get_height() / 2))


def _whole(length: float, scale: float) -> int:
    return max(1, round(length * scale))


def _centred(surface: pygame.Surface, sprite: pygame.Surface, centre: Point, scale: float) -> None:
    surface.blit(sprite, [round(middle * scale - sprite.get_width() / 2) for middle in centre])


@lru_cache(maxsize=1024)
def _pixels(box: Box, scale: float) -> pygame.Rect:
    # Rounding the edges, not the size, leaves no gap between neighbours.
    left, top = round(box.left * scale), round(box.top * scale)
    return pygame.Rect(left, top, round(box.right * scale) - left, round(box.bottom * scale) - top)


def _rectangle(surface: pygame.Surface, shape: Rectangle, scale: float) -> None:
    """Its corners are the quarters of a smoothed disc."""
    area = _pixels(shape.box, scale)
    stroke = min(_whole(shape.stroke, scale), *area.size)
    radius = min(round(shape.radius * scale), area.width // 2, area.height // 2)
    wide, tall = area.inflate(0, -2 * radius), area.inflate(-2 * radius, 0)
    if radius > 0:
        disc = _disc(2 * radius, shape.fill, shape.outline, stroke)
        for x, from_x in ((area.left, 0), (tall.right, radius)):
            for y, from_y in ((area.top, 0), (wide.bottom, radius)):
                surface.blit(disc, (x, y), (from_x, from_y, radius, radius))
    if shape.fill:
        pygame.draw.rect(surface, shape.fill, wide)
        pygame.draw.rect(surface, shape.fill, (tall.left, area.top, tall.width, radius))
        pygame.draw.rect(surface, shape.fill, (tall.left, wide.bottom, tall.width, radius))
    if shape.outline:
        for y in (area.top, area.bottom - stroke):
            pygame.draw.rect(surface, shape.outline, (tall.left, y, tall.width, stroke))
        for x in (area.left, area.right - stroke):
            pygame.draw.rect(surface, shape.outline, (x, wide.top, stroke, wide.height))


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
        pygame.draw.rect(surface, colour, (left + i * cell, top, 1, n * cell + 1))
        pygame.draw.rect(surface, colour, (left, top + i * cell, n * cell + 1, 1))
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


@lru_cache(maxsize=4)
def _stretched(pixels: bytes, size: tuple[int, int], to: tuple[int, int]) -> pygame.Surface:
    """RGB bytes at another size, in the window's own pixel format, which is quickest to copy."""
    if min(*size, *to) <= 0:
        return pygame.Surface((0, 0))
    original = pygame.Surface(size, depth=32)
    original.blit(pygame.image.frombuffer(pixels, size, "RGB"), (0, 0))
    return pygame.transform.smoothscale(original, to)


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
