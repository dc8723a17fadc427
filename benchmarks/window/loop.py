"""Steering the real window. A scenario is a generator, and each `yield` lets a frame go by."""

import sys
from collections.abc import Callable, Iterator

import pygame

from hetmany.actions import GoTo
from hetmany.window.launch import open_window
from hetmany.window.window import Window

FRAME = 1 / 60
REAL_CLOCK = pygame.time.Clock

Frames = Iterator[None]
Scenario = Callable[[Window], Frames]


def run(scenario: Scenario, n: int = 8, step: int = 0) -> None:
    """Open the window and play the scenario, from the clock that the loop waits on each frame."""

    class Clock:
        def __init__(self) -> None:
            self.frames = scenario(sys._getframe(1).f_locals["self"].mod.window)

        def tick(self, _rate: int) -> int:
            if next(self.frames, "over") == "over":
                pygame.event.post(pygame.event.Event(pygame.QUIT))
            return round(1000 * FRAME)

    vars(pygame.time)["Clock"] = Clock
    try:
        open_window(n, GoTo(step))
    finally:
        vars(pygame.time)["Clock"] = REAL_CLOCK


def tap(keys: str) -> None:
    """Press and let go of a key, named as in pygame: "right", "k", or with Ctrl "ctrl+s"."""
    name = keys.removeprefix("ctrl+")
    key = getattr(pygame, f"K_{name if len(name) == 1 else name.upper()}")
    modifiers = 0 if name == keys else pygame.KMOD_LCTRL
    for kind in (pygame.KEYDOWN, pygame.KEYUP):
        pygame.event.post(pygame.event.Event(kind, key=key, mod=modifiers, unicode=""))


def resize(size: tuple[int, int]) -> Frames:
    pygame.display.set_mode(size, pygame.RESIZABLE)
    pygame.event.post(pygame.event.Event(pygame.WINDOWEXPOSED))
    yield


def finishing_work(window: Window) -> Frames:
    yield
    while window.app.job():
        yield


def in_real_time(is_done: Callable[[], object]) -> Frames:
    """Let frames pass at 60 Hz, as for a user, until something has happened."""
    clock = REAL_CLOCK()
    while not is_done():
        clock.tick(60)
        yield
