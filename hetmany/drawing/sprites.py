"""Small smooth-edged pictures, each made once per size and then reused."""

import math
from functools import lru_cache

import pygame

from hetmany.drawing.shapes import Runs
from hetmany.drawing.text import font
from hetmany.drawing.theme import BLACK, DARK_SQUARE, INK, LIGHT_SQUARE, Colour
from hetmany.text.writing import printable

_OVERSAMPLING = 4  # pygame draws curves with jagged edges, so they are drawn large and shrunk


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
    large = pygame.Surface((side * _OVERSAMPLING,) * 2, pygame.SRCALPHA)
    large.fill((*colour, 0))
    middle = pygame.Vector2(large.get_rect().center)
    along, across = radius * math.sqrt(2) * _OVERSAMPLING, stroke / 2 * _OVERSAMPLING
    bar = [(along, across), (along, -across), (-along, -across), (-along, across)]
    for angle in (45, -45):
        pygame.draw.polygon(large, colour, [middle + pygame.Vector2(c).rotate(angle) for c in bar])
    return pygame.transform.smoothscale(large, (side, side))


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
