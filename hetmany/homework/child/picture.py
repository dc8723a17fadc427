"""A window that nobody sees: it notes what a pygame program draws, and when that is done.

Its time passes at once, so an animation takes only as long as its drawing.
"""

import os
import sys
import zlib
from collections.abc import Callable, Iterable
from types import ModuleType
from typing import Any

import pygame

from hetmany.homework.child.console import Stop
from hetmany.homework.child.frames import LineFinder
from hetmany.homework.child.protocol import (
    FILL,
    IDLE_WINDOW,
    IMAGE,
    RECTANGLE,
    Frame,
    Request,
    Stroke,
)
from hetmany.homework.child.shapes import SHAPES

IDLE_TURNS = 400  # of its loop with nothing new, after which it is done: seconds, on a real screen
MOST_FRAMES = 5000  # that differ. An animation that goes on after them has no end.
MOST_STROKES = 20_000
MOST_IMAGES = 500  # whose looks are remembered
LARGEST_KEPT = 2000  # pixels across

_real = {
    (owner, name): getattr(owner, name)
    for owner, names in (
        (pygame.display, ["set_mode"]),
        (pygame.image, ["load"]),
        (pygame.event, ["get", "poll"]),
        (pygame.draw, list(SHAPES)),
    )
    for name in names
}


class HiddenWindow:
    def __init__(self, request: Request, stop: Stop, module: ModuleType) -> None:
        self.request = request
        self.module = module
        self.stop = stop
        self.place = LineFinder(request)
        self.canvas: pygame.Surface | None = None
        self.drawn: list[Stroke] = []  # since the last frame was shown
        self.shown: list[Stroke] = []
        self.pixels: pygame.Surface | None = None
        self.frames = 0
        self.idle_turns = 0
        self.depth = 0  # of the stack, which keeps changing while a search is under way
        self.milliseconds = 0
        self.missing_images: list[str] = []
        self.looks: dict[int, tuple[pygame.Surface, pygame.Rect, int, bool]] = {}
        self.lacks_go = False
        self.take_over()

    def after_script(self) -> None:
        """The program has run to its end."""

    def placing_line(self) -> int | None:
        """The line that last moved the Actor which is being drawn, if one is."""
        return None

    def last_frame(self) -> tuple[Any, ...] | None:
        """A Frame as plain tuples; None if nothing was ever shown."""
        if self.pixels is None:
            return None
        size = self.pixels.get_size()
        is_kept = self.request.keeps_pixels and max(size) <= LARGEST_KEPT
        frame = Frame(
            size,
            list(map(tuple, self.shown)),  # type: ignore[arg-type]
            pygame.image.tostring(self.pixels, "RGB") if is_kept else b"",
            self.frames < MOST_FRAMES and len(self.shown) < MOST_STROKES,
            tuple(self.missing_images),
            self.lacks_go,
        )
        return tuple(frame)

    def take_over(self) -> None:
        vars(pygame)["quit"] = vars(pygame.display)["quit"] = lambda: None
        vars(pygame.display).update(
            set_mode=self.set_mode,
            get_surface=lambda: self.canvas,
            flip=self.show,
            update=self.show,
        )
        vars(pygame.event).update(get=self.get_events, poll=self.poll, wait=self.poll)
        vars(pygame.time).update(
            Clock=lambda: Clock(self), wait=self.wait, delay=self.wait, get_ticks=self.get_ticks
        )
        vars(pygame.image)["load"] = self.load
        for name, (kind, area_of) in SHAPES.items():
            vars(pygame.draw)[name] = self._noting(_real[pygame.draw, name], kind, area_of)

    def set_mode(self, size: Any = (0, 0), *_: Any, **__: Any) -> pygame.Surface:
        self.canvas = Canvas(_real[pygame.display, "set_mode"](size).get_size())
        vars(self.canvas)["window"] = self
        self.drawn = []
        self.shown = []
        return self.canvas

    def show(self, *_: Any) -> None:
        """A frame is finished. What it doesn't paint over stays from the frames before."""
        is_fresh = any(stroke.kind == FILL for stroke in self.drawn)
        new = set(self.drawn)
        kept = [] if is_fresh else [stroke for stroke in self.shown if stroke not in new]
        strokes = kept + self.drawn
        self.drawn = []
        if self.canvas and (strokes != self.shown or self.pixels is None):
            self.shown = strokes[-MOST_STROKES:]
            self.pixels = self.canvas.copy()
            self.frames += 1
            self.idle_turns = 0
        if self.request.is_still or self.frames >= MOST_FRAMES:
            self.stop(IDLE_WINDOW)
        self._turn()

    def _turn(self) -> None:
        depth = sum(1 for _line in self.place.lines(sys._getframe()))
        is_searching = abs(depth - self.depth) > 1
        self.depth = depth if is_searching else self.depth
        self.idle_turns = 0 if is_searching else self.idle_turns + 1
        if self.idle_turns > IDLE_TURNS:
            self.stop(IDLE_WINDOW)

    def get_events(self, *values: Any, **named: Any) -> Any:
        self._turn()
        return _real[pygame.event, "get"](*values, **named)

    def poll(self, *_: Any) -> Any:
        self._turn()
        return _real[pygame.event, "poll"]()

    def wait(self, milliseconds: int) -> int:
        self.milliseconds += milliseconds
        return milliseconds

    def get_ticks(self) -> int:
        self.milliseconds += 1  # or a loop that waits for it would never end
        return self.milliseconds

    def load(self, file: Any, *more: Any) -> pygame.Surface:
        if isinstance(file, str | os.PathLike) and not os.path.isfile(file):  # noqa: PTH113
            return self.stand_in_for(os.path.relpath(file))
        image: pygame.Surface = _real[pygame.image, "load"](file, *more)
        return image

    def stand_in_for(self, name: str) -> pygame.Surface:
        """Our crown. One pixel tells it from those that stand in for other images."""
        name = name.replace(os.sep, "/")
        if name not in self.missing_images:
            self.missing_images.append(name)
        crown: pygame.Surface = _real[pygame.image, "load"](self.request.crown)
        crown.set_at((crown.get_width() // 2, crown.get_height() // 2), _tint(name))
        return crown

    def note(self, kind: str, area: Iterable[int], look: object, is_solid: bool) -> None:
        left, top, width, height = area
        whole = self.canvas.get_rect() if self.canvas else (0, 0, 0, 0)
        if kind == RECTANGLE and is_solid and pygame.Rect(left, top, width, height).contains(whole):
            kind = FILL
        placed_at = self.placing_line()
        code = zlib.crc32(repr(look).encode())
        if len(self.drawn) < MOST_STROKES:
            self.drawn.append(
                Stroke(kind, left, top, width, height, code, is_solid, self.place.line(), placed_at)
            )

    def note_image(self, image: pygame.Surface, corner: Any) -> None:
        if id(image) not in self.looks:
            if len(self.looks) > MOST_IMAGES:
                self.looks.clear()
            is_solid = pygame.mask.from_surface(image, 254).count() == _area_of(image)
            look = zlib.crc32(pygame.image.tostring(image, "RGBA"))
            self.looks[id(image)] = image, image.get_bounding_rect(), look, is_solid
        _image, visible, look, is_solid = self.looks[id(image)]
        left, top, *_ = corner
        self.note(IMAGE, visible.move(int(left), int(top)), look, is_solid)

    def _noting(self, draw: Any, kind: str, area_of: Callable[..., Any]) -> Callable[..., Any]:
        def noting(surface: Any, color: Any, *values: Any, **named: Any) -> Any:
            result = draw(surface, color, *values, **named)
            if surface is self.canvas:
                area, outline = area_of(*values, **named)
                is_solid = kind == RECTANGLE and not outline and not named.get("border_radius")
                self.note(
                    kind, area, (draw.__name__, tuple(pygame.Color(color)), outline), is_solid
                )
            return result

        return noting


class Canvas(pygame.Surface):
    """The window's surface. Its copies are of this class too, and belong to no window."""

    window: HiddenWindow | None = None

    def fill(self, color: Any, rect: Any = None, special_flags: int = 0) -> pygame.Rect:
        area = super().fill(color, rect, special_flags)
        if self.window:
            self.window.note(RECTANGLE, area, repr(color), is_solid=not special_flags)
        return area

    def blit(
        self, source: Any, dest: Any = (0, 0), area: Any = None, special_flags: int = 0
    ) -> pygame.Rect:
        result = super().blit(source, dest, area, special_flags)
        if self.window:
            part = source.subsurface(source.get_rect().clip(area)) if area else source
            self.window.note_image(part, dest)
        return result

    def blits(self, blit_sequence: Any, doreturn: Any = True) -> list[pygame.Rect]:
        return [self.blit(*each) for each in blit_sequence]


class Clock:
    """Never waits."""

    def __init__(self, window: HiddenWindow) -> None:
        self.window = window
        self.rate = 60.0

    def tick(self, framerate: float = 0) -> int:
        self.rate = framerate or self.rate
        return self.window.wait(self.get_time())

    tick_busy_loop = tick

    def get_time(self) -> int:
        return round(1000 / self.rate)

    get_rawtime = get_time

    def get_fps(self) -> float:
        return self.rate


def _tint(name: str) -> tuple[int, ...]:
    return (*zlib.crc32(name.encode(errors="replace")).to_bytes(4, "big")[:3], 255)


def _area_of(image: pygame.Surface) -> int:
    return image.get_width() * image.get_height()
