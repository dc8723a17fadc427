"""The window itself: opening it, and its three forms: ordinary, classic and full screen."""

import ctypes
import os
import sys
import time
import warnings
from contextlib import suppress

import pygame
from pygame._sdl2.video import Window as SdlWindow

from hetmany.text.language import UserError, message
from hetmany.ui.panels.layout import DEFAULT_SIZE

Size = tuple[int, int]

BORDERS_WIDTH = 16  # what the desktop needs beside the window
BARS_HEIGHT = 100  # and above and below it, for the title bar and the task bar
PLAIN_DPI = 96  # Windows at 100% scaling
RECONNECTIONS = 30  # a tenth of a second apart
UNSEEN_DRIVERS = ("offscreen", "dummy")
NO_DISPLAY = message("There is no screen to open the window on. Start Hetmany from a desktop.")

_sdl_windows: list[SdlWindow] = []  # never let go: SDL keeps a bare pointer to each


def start_video() -> None:
    """Start SDL's video afresh. Pygame Zero's first, tiny window would grow off the screen."""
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
    """Whether a window would be seen. With no screen, SDL falls back on an unseen driver."""
    if not pygame.display.get_init():
        return False
    driver = pygame.display.get_driver()
    return driver not in UNSEEN_DRIVERS or driver == os.environ.get("SDL_VIDEODRIVER")


class Display:
    """Opens the window, and changes its form.

    It is always resizable: only then does pygame follow SDL to a new surface.
    Any other would go on drawing on freed memory after Alt+Tab or a change of resolution.
    """

    def __init__(self, size: Size = DEFAULT_SIZE) -> None:
        start_video()
        self._ordinary_size = _fitted(size)
        self._classic_side: int | None = None
        self._size_before_full_screen: Size | None = None  # None outside full screen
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
        """Change whatever differs from this. Outside the classic view there is no side."""
        if title != pygame.display.get_caption()[0]:
            pygame.display.set_caption(title)
        if full_screen and not self._size_before_full_screen:
            # Not by set_mode, which brings the window back a little lower each time.
            self._size_before_full_screen = self.size
            _sdl_window().set_fullscreen(desktop=True)  # this monitor, at its own resolution
        elif self._size_before_full_screen and not full_screen:
            self._leave_full_screen(self._size_before_full_screen)
        if not full_screen and classic_side != self._classic_side:
            self._set_classic_side(classic_side)

    def _leave_full_screen(self, size: Size) -> None:
        self._size_before_full_screen = None
        window = _sdl_window()
        window.set_windowed()
        was_maximised = any(width == size[0] for width, _ in pygame.display.get_desktop_sizes())
        # On X11, SDL forgets that it was, and undoes it: the size may be right only for a moment.
        may_yet_shrink = pygame.display.get_driver() == "x11"
        if was_maximised and (self.size != size or may_yet_shrink):
            window.maximize()
        elif self.size != size:
            window.size = size

    def _set_classic_side(self, side: int | None) -> None:
        if self._classic_side is None:
            self._ordinary_size = self.size  # to come back to
        self._classic_side = side
        if side:
            fitted_side = min(_fitted((side, side)))
            pygame.display.set_mode((fitted_side, fitted_side), pygame.RESIZABLE)
        else:
            pygame.display.set_mode(self._ordinary_size, pygame.RESIZABLE)


def _sdl_window() -> SdlWindow:
    """SDL's own handle on the window. Looked up each time, since set_mode may replace it."""
    with warnings.catch_warnings():
        warnings.simplefilter("ignore", DeprecationWarning)  # pygame-ce has no other way yet
        _sdl_windows.append(SdlWindow.from_display_module())
    return _sdl_windows[-1]


def _fitted(size: Size) -> Size:
    """The size in real pixels, cut down to fit on whichever monitor the window is."""
    zoom = _zoom()
    desktops = pygame.display.get_desktop_sizes()
    narrowest = min(width for width, _height in desktops)
    lowest = min(height for _width, height in desktops)
    width = int(min(size[0] * zoom, narrowest - BORDERS_WIDTH * zoom))
    height = int(min(size[1] * zoom, lowest - BARS_HEIGHT * zoom))
    return width, height


def _zoom() -> float:
    """1.5 when Windows is set to 150%. It says 1 to a program that it stretches by itself."""
    if sys.platform == "win32" and pygame.display.get_driver() == "windows":
        with suppress(AttributeError):  # before Windows 10
            return float(ctypes.windll.user32.GetDpiForSystem() / PLAIN_DPI)
    return 1
