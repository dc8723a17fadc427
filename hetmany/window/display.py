"""The window itself: opening it, and its three forms: ordinary, classic and full screen."""

import os
import time
from contextlib import suppress

import pygame

from hetmany.panels.layout import DEFAULT_SIZE
from hetmany.text.language import UserError, message

Size = tuple[int, int]

FRAME = (16, 100)  # room for the borders, the title bar and the task bar
RECONNECTIONS = 30
UNSEEN_DRIVERS = ("offscreen", "dummy")
NO_DISPLAY = message("There is no screen to open the window on. Start Hetmany from a desktop.")


def start_video() -> None:
    """Start afresh: Pygame Zero's first window is tiny, and would grow off the screen's edge."""
    os.environ.setdefault("SDL_WINDOWS_DPI_AWARENESS", "permonitorv2")  # or Windows blurs us
    os.environ.setdefault("SDL_VIDEO_CENTERED", "1")
    had_screen = _has_screen()
    for _attempt in range(RECONNECTIONS if had_screen else 1):
        pygame.display.quit()
        with suppress(pygame.error):
            pygame.display.init()
        if _has_screen():
            return
        time.sleep(0.1)  # a bare X server restarts when its only program lets go of it
    raise UserError(NO_DISPLAY)


def _has_screen() -> bool:
    """With no screen, SDL would fall back on a driver that runs unseen for ever."""
    if not pygame.display.get_init():
        return False
    driver = pygame.display.get_driver()
    return driver not in UNSEEN_DRIVERS or driver == os.environ.get("SDL_VIDEODRIVER")


class Display:
    def __init__(self, size: Size = DEFAULT_SIZE) -> None:
        start_video()
        room = _desktop()
        self._ordinary_size = min(size[0], room[0] - FRAME[0]), min(size[1], room[1] - FRAME[1])
        self._form: tuple[bool, int | None] = (False, None)
        pygame.display.set_mode(self._ordinary_size, pygame.RESIZABLE)

    @property
    def surface(self) -> pygame.Surface:
        surface: pygame.Surface | None = pygame.display.get_surface()
        assert surface is not None
        return surface

    @property
    def size(self) -> Size:
        return self.surface.get_size()

    def show(self, title: str, full_screen: bool, classic_side: int | None) -> None:
        if title != pygame.display.get_caption()[0]:
            pygame.display.set_caption(title)
        form = (full_screen, None if full_screen else classic_side)
        if form == self._form:
            return
        if self._form == (False, None):
            self._ordinary_size = self.size  # to come back to
        self._form = form
        if full_screen:
            pygame.display.set_mode(_desktop(), pygame.FULLSCREEN)
            return
        size = _shrunk_to_desktop((classic_side,) * 2) if classic_side else self._ordinary_size
        if pygame.display.set_mode(size, pygame.RESIZABLE).get_size() != size:
            pygame.display.set_mode(size, pygame.RESIZABLE)  # the first call only left full screen


def _desktop() -> Size:
    return pygame.display.get_desktop_sizes()[0]


def _shrunk_to_desktop(size: Size) -> Size:
    room = (whole - frame for whole, frame in zip(_desktop(), FRAME, strict=True))
    scale = min(1, *(free / side for free, side in zip(room, size, strict=True)))
    return int(size[0] * scale), int(size[1] * scale)
