"""Painting only what has changed since the last frame. The picture comes out the same."""

from collections.abc import Iterable, Sequence
from itertools import zip_longest

import pygame

from hetmany.drawing.painter import extent, paint, paint_shape
from hetmany.drawing.shapes import Grid, Hotspot, Rectangle, Region, Scene, Segment, Shape


class Canvas:
    """Keeps a clean copy of the last scene, so whatever a script draws over it leaves no trail."""

    def __init__(self) -> None:
        self._copy = pygame.Surface((0, 0))
        self._scene = Scene((), 0)

    def paint(self, surface: pygame.Surface, scene: Scene) -> None:
        if not _covers(scene, surface):
            paint(surface, scene)  # it depends on what lies under it
            return
        shapes = tuple(shape for shape in scene.shapes if not isinstance(shape, Hotspot | Region))
        before, self._scene = self._scene, Scene(shapes, scene.scale)
        if before.scale != scene.scale or self._copy.get_size() != surface.get_size():
            paint(surface, scene)
            self._copy = surface.copy()
            return
        extents = [extent(shape, scene.scale) for shape in shapes]
        changed = (extent(shape, scene.scale) for shape in _changed(before.shapes, shapes))
        for area in _merged(each.clip(surface.get_rect()) for each in changed):
            for index in area.collidelistall(extents):
                # pygame smooths a line differently when it is clipped. What spills over the area
                # is not copied, and is wiped below.
                surface.set_clip(None if isinstance(shapes[index], Segment) else area)
                paint_shape(surface, shapes[index], scene.scale)
            self._copy.blit(surface, area, area)
        surface.set_clip(None)
        surface.blit(self._copy, (0, 0))


def with_board_late(scene: Scene) -> Scene:
    """The same picture, with nothing after the board but what lies over it.

    The script draws the board, so a canvas can keep only the shapes that come before.
    """
    early: list[Shape] = []
    late: list[Shape] = []
    taken: list[pygame.Rect] = []
    for shape in scene.shapes:
        if isinstance(shape, Hotspot | Region) or not (taken or isinstance(shape, Grid)):
            early.append(shape)
            continue
        area = extent(shape, scene.scale)
        if isinstance(shape, Grid) or area.collidelist(taken) >= 0:
            late.append(shape)
            taken.append(area)
        else:
            early.append(shape)
    return Scene((*early, *late), scene.scale)


def _covers(scene: Scene, surface: pygame.Surface) -> bool:
    match scene.shapes[:1]:
        case (Rectangle(fill=tuple(), radius=0) as background,):
            return extent(background, scene.scale).contains(surface.get_rect())
    return False


def _changed(before: Sequence[Shape], after: Sequence[Shape]) -> set[Shape]:
    """The shapes that came, went, or changed their place in the order."""
    changed = set(before) ^ set(after)
    kept = ([shape for shape in shapes if shape not in changed] for shapes in (before, after))
    moved = (pair for pair in zip_longest(*kept) if pair[0] != pair[1])
    return changed | {shape for pair in moved for shape in pair if shape is not None}


def _merged(areas: Iterable[pygame.Rect]) -> list[pygame.Rect]:
    """Rectangles that cover these and don't overlap, so that no pixel is painted twice."""
    merged: list[pygame.Rect] = []
    for area in filter(None, areas):
        while (index := area.collidelist(merged)) >= 0:
            area = area.union(merged.pop(index))
        merged.append(area)
    return merged
