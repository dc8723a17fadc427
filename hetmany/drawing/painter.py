"""Turns a scene into pixels, on the window or on a surface that is saved as a picture."""

import pygame

from hetmany.drawing import queen, sprites
from hetmany.drawing.geometry import Box, Point
from hetmany.drawing.shapes import (
    Chequers,
    Circle,
    Cross,
    Crown,
    Grid,
    Rectangle,
    Scene,
    Segment,
    Text,
    in_pixels,
)


def paint(surface: pygame.Surface, scene: Scene) -> None:
    scale = scene.scale
    for shape in scene.shapes:
        match shape:
            case Rectangle():
                _rectangle(surface, shape, scale)
            case Circle(centre, radius, fill, outline, stroke):
                disc = sprites.disc(_whole(2 * radius, scale), fill, outline, _whole(stroke, scale))
                _stamp(surface, disc, centre, scale)
            case Cross(centre, radius, colour, stroke):
                _stamp(
                    surface, sprites.cross(radius * scale, colour, stroke * scale), centre, scale
                )
            case Segment():
                _segment(surface, shape, scale)
            case Text():
                surface.blit(*typeset(shape, scale))
            case Crown():
                _crown(surface, shape, scale)
            case Chequers(box, n):
                area = _pixels(box, scale)
                surface.blit(sprites.chequers(area.width, n), area)
            case Grid():
                _grid(surface, in_pixels(shape, scale))


def picture(scene: Scene, size: tuple[int, int]) -> pygame.Surface:
    """The scene on a surface of its own. This needs no display."""
    surface = pygame.Surface(size, depth=32)
    paint(surface, scene)
    return surface


def typeset(text: Text, scale: float) -> tuple[pygame.Surface, tuple[int, int]]:
    """A text's letters, rendered at their final size, and where they go."""
    size, colour, name = text.style
    pixels = max(1, int(size * scale + 0.01))
    letters = sprites.lettering(text.text, name, pixels, colour, text.runs)
    x, y = text.point
    left = x * scale - text.align * letters.get_width()
    return letters, (round(left), round(y * scale - letters.get_height() / 2))


def _whole(length: float, scale: float) -> int:
    return max(1, round(length * scale))


def _stamp(surface: pygame.Surface, sprite: pygame.Surface, centre: Point, scale: float) -> None:
    half = sprite.get_width() / 2
    surface.blit(sprite, (round(centre[0] * scale - half), round(centre[1] * scale - half)))


def _pixels(box: Box, scale: float) -> pygame.Rect:
    # Rounding the edges, not the size, leaves no gap between neighbours.
    left, top = round(box.left * scale), round(box.top * scale)
    return pygame.Rect(left, top, round(box.right * scale) - left, round(box.bottom * scale) - top)


def _rectangle(surface: pygame.Surface, shape: Rectangle, scale: float) -> None:
    area = _pixels(shape.box, scale)
    stroke = _whole(shape.stroke, scale)
    radius = min(round(shape.radius * scale), area.width // 2, area.height // 2)
    if radius > 0:
        _corners(surface, area, sprites.disc(2 * radius, shape.fill, shape.outline, stroke))
    wide, tall = area.inflate(0, -2 * radius), area.inflate(-2 * radius, 0)
    if shape.fill:
        surface.fill(shape.fill, wide)
        surface.fill(shape.fill, (tall.left, area.top, tall.width, radius))
        surface.fill(shape.fill, (tall.left, wide.bottom, tall.width, radius))
    if shape.outline:
        surface.fill(shape.outline, (tall.left, area.top, tall.width, stroke))
        surface.fill(shape.outline, (tall.left, area.bottom - stroke, tall.width, stroke))
        surface.fill(shape.outline, (area.left, wide.top, stroke, wide.height))
        surface.fill(shape.outline, (area.right - stroke, wide.top, stroke, wide.height))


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


def _crown(surface: pygame.Surface, shape: Crown, scale: float) -> None:
    crown = queen.picture(round(shape.box.width * scale), shape.colour)
    if shape.opacity < 1:
        crown = crown.copy()
        crown.set_alpha(round(255 * shape.opacity))
    surface.blit(crown, _pixels(shape.box, scale))


def _grid(surface: pygame.Surface, grid: Grid) -> None:
    """What hetmany_pygame.py draws with Actors, for pictures made without a window."""
    n, left, top, cell, columns, colour = grid
    for i in range(n + 1):
        surface.fill(colour, (left + i * cell, top, 1, n * cell + 1))
        surface.fill(colour, (left, top + i * cell, n * cell + 1, 1))
    for row, column in enumerate(columns):
        if column:
            surface.blit(queen.picture(int(cell)), (left + (column - 1) * cell, top + row * cell))
