"""Measuring text, and fitting it into a box."""

import re
from collections.abc import Iterator
from functools import lru_cache
from typing import TYPE_CHECKING

from hetmany.common.paths import FONTS
from hetmany.drawing.geometry import Box
from hetmany.drawing.shapes import LEFT, Text
from hetmany.drawing.theme import Style
from hetmany.text.writing import printable

if TYPE_CHECKING:
    from pygame.font import Font

LINE_SPACING = 1.3
SMALLEST = 11  # below this, text is cut short instead of shrunk
ELLIPSIS = "…"
# Polish leaves no one-letter word at a line's end, and "zapisz(4, 6)" and "N = 8" stay whole.
_UNBROKEN = re.compile(r" ((?:[^\W\d_] (?:= )?|\w*\(\d+, )*[^ ]*)")

# Text is measured once, large, so that a layout is the same at every scale.
# Small letters snap to whole pixels and come out a little wider.
_MEASURED_AT = 256
_SNAPPING = 1.04
_ROUNDING = 1e-6  # what is computed to fit exactly must still fit


@lru_cache(maxsize=128)
def font(name: str, pixels: int) -> "Font":
    import pygame.font  # only now, so that a view can be imported and used without pygame

    pygame.font.init()
    return pygame.font.Font(bytes(FONTS / f"{name}.ttf"), pixels)


@lru_cache(maxsize=4096)
def _width_in_ems(text: str, name: str) -> float:
    return font(name, _MEASURED_AT).size(printable(text))[0] / _MEASURED_AT * _SNAPPING


def width_of(text: str, style: Style) -> float:
    return _width_in_ems(text, style.font) * style.size


@lru_cache(maxsize=1024)
def shortened(text: str, style: Style, width: float) -> str:
    """The text, or as much of its beginning as fits."""
    kept = text[: int(width)]  # no letter is narrower than a unit
    if kept == text and width_of(text, style) <= width + _ROUNDING:
        return text
    while kept and (needed := width_of(kept + ELLIPSIS, style)) > width:
        likely_to_fit = int(len(kept) * width / needed) + 1
        kept = kept[: min(len(kept) - 1, likely_to_fit)]
    return kept + ELLIPSIS


@lru_cache(maxsize=1024)
def label(box: Box, text: str, style: Style, align: float = LEFT) -> Text:
    """One line in a box: shrunk to fit, and cut short if that is not enough."""
    needed = width_of(text, style)
    if needed > box.width:
        smallest = min(SMALLEST, style.size)
        style = style._replace(size=max(smallest, style.size * box.width / needed))
    point = (box.left + align * box.width, box.centre[1])
    return Text(shortened(text, style, box.width), point, style, align)


@lru_cache(maxsize=256)
def wrapped(text: str, style: Style, width: float) -> tuple[str, ...]:
    """The text broken into lines of at most this width, between words."""
    lines: list[str] = []
    for part in text.split("\n"):
        line, *words = _UNBROKEN.findall(f" {part}")
        for word in words:
            if width_of(f"{line} {word}", style) <= width:
                line = f"{line} {word}"
            else:
                lines.append(line)
                line = word
        lines.append(line)
    return tuple(lines)


def height_of(text: str, style: Style, width: float) -> float:
    """The height of the text when it is wrapped to this width."""
    return len(wrapped(text, style, width)) * style.size * LINE_SPACING


def paragraph(box: Box, text: str, style: Style, align: float = LEFT) -> Iterator[Text]:
    """Wrapped lines from the top of a box: shrunk to fit, and cut short if that is not enough."""
    while style.size > SMALLEST and height_of(text, style, box.width) > box.height:
        style = style._replace(size=style.size - 1)
    lines = list(wrapped(text, style, box.width))
    pitch = style.size * LINE_SPACING
    room = max(1, int(box.height / pitch + _ROUNDING))
    if len(lines) > room:  # the last line takes all the rest, and is cut short
        lines[room - 1 :] = [" ".join(lines[room - 1 :])]
    for i, line in enumerate(lines):
        point = (box.left + align * box.width, box.top + (i + 0.5) * pitch)
        yield Text(shortened(line, style, box.width), point, style, align)
