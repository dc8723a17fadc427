"""The real script under the real Pygame Zero loop, with no screen and a clock of our own.

A scenario is a generator: each `yield` lets one frame go by.
"""

import functools
import inspect
import sys
from unittest import mock

import pgzero.clock
import pygame
from pgzero.actor import Actor

from hetmany.actions import GoTo
from hetmany.window.launch import open_window

FRAME_MILLISECONDS = 16


class Screen:
    def __init__(self):
        self.script = None  # its module
        self.frames_drawn = 0
        self.actors = []  # (image, centre, size) of those in the last frame
        self.actors_so_far = []

    @property
    def window(self):
        return self.script.window

    @property
    def app(self):
        return self.window.app

    @property
    def step(self):
        return self.app.search.step

    def post(self, kind, **details):
        pygame.event.post(pygame.event.Event(kind, **details))

    def key_down(self, key, mod=0, unicode=""):
        self.post(pygame.KEYDOWN, key=key, mod=mod, unicode=unicode)

    def key_up(self, key):
        self.post(pygame.KEYUP, key=key, mod=0)

    def tap(self, key, mod=0, unicode=""):
        self.key_down(key, mod, unicode)
        self.key_up(key)

    def press(self, key, mod=0, unicode="", times=1):
        for _ in range(times):
            self.tap(key, mod, unicode)
        yield from self.settle()

    def settle(self):
        yield
        while self.app.job():
            yield

    def frames(self, count):
        for _ in range(count):
            yield


def in_real_window(n=None, step=0):
    def decorate(scenario):
        @functools.wraps(scenario)
        def test(**fixtures):
            screen = Screen()
            _run(screen, scenario(screen, **fixtures), (n, GoTo(step)))

        parameters = list(inspect.signature(scenario).parameters.values())
        test.__signature__ = inspect.Signature(parameters[1:])
        del test.__wrapped__
        return test

    return decorate


def _run(screen, scenario, options):
    draw_actor, finished = Actor.draw, []

    def tick(_rate):
        screen.script = sys._getframe(1).f_locals["self"].mod
        if screen.frames_drawn and next(scenario, "over") == "over":
            finished.append(True)
            screen.post(pygame.QUIT)
        return FRAME_MILLISECONDS

    def draw(actor):
        screen.actors_so_far.append((actor.image, actor.pos, actor.size))
        draw_actor(actor)

    def flip():
        screen.frames_drawn += 1
        screen.actors, screen.actors_so_far = screen.actors_so_far, []

    class Clock:
        pass

    Clock.tick = staticmethod(tick)
    pgzero.clock.clock.__init__()  # forget the callbacks of earlier windows
    with (
        mock.patch("pygame.time.Clock", Clock),
        mock.patch("pygame.display.flip", flip),
        mock.patch.object(Actor, "draw", draw),
    ):
        open_window(*options)
    assert finished
