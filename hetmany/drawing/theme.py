"""Colours and type. Every text colour has a contrast of at least 4.5:1 where it is used."""

from typing import NamedTuple

Colour = tuple[int, int, int]

WHITE = (255, 255, 255)
BLACK = (0, 0, 0)
PAGE = (243, 242, 237)
BORDER = (216, 212, 200)
INK = (30, 36, 48)
SLATE = (64, 74, 90)
MUTED = (86, 94, 110)

BLUE = (26, 95, 180)  # where the search is
RED = (186, 50, 20)  # attacked
GREEN = (12, 110, 76)  # safe, solved
AMBER = (146, 88, 0)  # tried and taken back
PURPLE = (122, 44, 160)  # Python's keywords

PALE_BLUE = (222, 233, 249)
PALE_RED = (249, 226, 220)
PALE_GREEN = (219, 240, 228)
PALE_AMBER = (252, 236, 200)
PALE = {BLUE: PALE_BLUE, RED: PALE_RED, GREEN: PALE_GREEN, AMBER: PALE_AMBER}

LIGHT_SQUARE = (250, 246, 236)
DARK_SQUARE = (222, 210, 186)
GRID = (180, 168, 142)

SANS = "DejaVuSans"
BOLD = "DejaVuSans-Bold"
MONO = "DejaVuSansMono"
MONO_BOLD = "DejaVuSansMono-Bold"


class Style(NamedTuple):
    size: float
    colour: Colour = INK
    font: str = SANS


BODY = Style(16)
NOTE = Style(14, MUTED)
HEADING = Style(19, INK, BOLD)
CODE = Style(15, INK, MONO)


def mixed(colour: Colour, other: Colour, share: float) -> Colour:
    """`colour` with a share of `other` stirred in."""
    red, green, blue = (round(a + (b - a) * share) for a, b in zip(colour, other, strict=True))
    return red, green, blue
