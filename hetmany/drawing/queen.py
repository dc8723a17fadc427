"""The queen's picture at any size. It is images/queen.png, which a pupil may replace."""

import os
from functools import cache, lru_cache
from pathlib import Path

import pygame

from hetmany.common.paths import IMAGES
from hetmany.drawing.sprites import smoothly_scaled
from hetmany.drawing.theme import INK, Colour
from hetmany.text.language import UserError

_ROUNDING = 4  # out of 255: how far two programs' shrinking of one picture may differ

_folder = IMAGES


def take_from(folder: Path) -> None:
    """From now on, use the queen.png in this folder. A bad file is refused here and now."""
    global _folder
    _folder = folder
    for cached in (_original, _sharpest, picture):
        cached.cache_clear()
    _original()


@lru_cache(maxsize=64)
def picture(side: int, colour: Colour = INK) -> pygame.Surface:
    """The queen in a square. What is dark in her takes the colour, if one is given."""
    if colour != INK:
        tinted = picture(side).copy()
        tinted.fill(INK, special_flags=pygame.BLEND_RGB_SUB)
        tinted.fill(colour, special_flags=pygame.BLEND_RGB_ADD)
        return tinted
    if side == _original().get_width():
        return _original()
    return smoothly_scaled(_sharpest(), (side, side))


def load(path: Path | str) -> pygame.Surface:
    """The picture in a file."""
    # As bytes, or a Polish letter in the path fails where the locale is plain ASCII.
    return pygame.image.load(os.fsencode(path))


@cache
def _original() -> pygame.Surface:
    """queen.png, in a square."""
    path = _folder / "queen.png"
    if not path.is_file():
        raise UserError("The queen's picture is missing. Put it in {path}.", path=path)
    try:
        return _squared(load(path))
    except pygame.error as error:
        raise UserError(
            "{path} can't be read as a picture. Save it again as a PNG.", path=path
        ) from error


@cache
def _sharpest() -> pygame.Surface:
    """queen_large.png, for as long as it shows what queen.png does."""
    try:
        large = _squared(load(_folder / "queen_large.png"))
    except (OSError, pygame.error):
        return _original()
    is_larger = large.get_width() > _original().get_width()
    return large if is_larger and _shrinks_to(large, _original()) else _original()


def _squared(image: pygame.Surface) -> pygame.Surface:
    """An image of any shape and pixel format, in the middle of a clear square."""
    side = max(image.get_size())
    square = pygame.Surface((side, side), pygame.SRCALPHA, 32)
    square.blit(image, image.get_rect(center=square.get_rect().center))
    return square


def _shrinks_to(large: pygame.Surface, small: pygame.Surface) -> bool:
    """Whether two pictures differ only in size."""
    # Multiplied by its opacity, the colour of a clear pixel doesn't count.
    shrunk = pygame.transform.smoothscale(large.premul_alpha(), small.get_size())
    one = pygame.image.tobytes(shrunk, "RGBA")
    other = pygame.image.tobytes(small.premul_alpha(), "RGBA")
    return all(abs(a - b) <= _ROUNDING for a, b in zip(one, other, strict=True))
