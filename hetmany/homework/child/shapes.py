"""The area that each of pygame's shapes takes. What pygame returns is cut off at the edge.

Each function takes what its shape takes after the colour, and gives the area with the width of
the outline: 0 for a filled shape.
"""

from collections.abc import Callable, Iterable
from typing import Any

import pygame

from hetmany.homework.child.protocol import LINE, RECTANGLE, SHAPE

Area = tuple[int, int, int, int]


def _around(points: Iterable[Any]) -> Area:
    xs, ys = zip(*((round(x), round(y)) for x, y in points), strict=True)
    return min(xs), min(ys), max(xs) - min(xs), max(ys) - min(ys)


def _line(start_pos: Any, end_pos: Any, *_: Any, **__: Any) -> tuple[Area, int]:
    return _around((start_pos, end_pos)), 1


def _lines(closed: Any, points: Any, *_: Any, **__: Any) -> tuple[Area, int]:
    return _around(points), 1


def _polygon(points: Any, width: int = 0) -> tuple[Area, int]:
    return _around(points), width


def _rectangle(rect: Any, width: int = 0, *_: Any, **__: Any) -> tuple[Any, int]:
    return pygame.Rect(rect), width


def _arc(rect: Any, *_: Any, **__: Any) -> tuple[Any, int]:
    return pygame.Rect(rect), 1


def _circle(center: Any, radius: float, width: int = 0, *_: Any, **__: Any) -> tuple[Area, int]:
    x, y = center
    return _around(((x - radius, y - radius), (x + radius, y + radius))), width


SHAPES: dict[str, tuple[str, Callable[..., Any]]] = {
    "line": (LINE, _line),
    "aaline": (LINE, _line),
    "lines": (SHAPE, _lines),
    "aalines": (SHAPE, _lines),
    "rect": (RECTANGLE, _rectangle),
    "ellipse": (SHAPE, _rectangle),
    "arc": (SHAPE, _arc),
    "circle": (SHAPE, _circle),
    "polygon": (SHAPE, _polygon),
}
