"""Every use of Pygame Zero's internals. They are why its version is pinned."""

import sys
from collections.abc import Callable
from itertools import pairwise
from pathlib import Path
from types import ModuleType
from typing import Any

import pgzero.clock
import pgzero.game
import pgzero.loaders
import pygame
from pgzero.actor import Actor
from pgzero.screen import Screen

from hetmany.drawing import queen
from hetmany.window.keyboard import latin_key

# Without these hooks a window with no update() stays black once it has been covered.
EXTRA_HOOKS = {
    pygame.WINDOWEXPOSED: "on_window_change",
    pygame.WINDOWSIZECHANGED: "on_window_change",
    pygame.DROPFILE: "on_drop_file",
}


def adapt(before_frame: Callable[[float], bool], after_closing: Callable[[], None]) -> None:
    """Make Pygame Zero's loop suit our window. Raises UserError if images/queen.png can't be used.

    `before_frame` is told the time in every frame, and says whether there is anything new to draw.
    Defining update() instead would redraw sixty times a second for ever.
    """

    def needs_drawing(game: pgzero.game.PGZeroGame) -> bool:
        has_news = before_frame(pgzero.clock.clock.t)
        has_new_screen = _reinit_screen(game)
        return has_news or has_new_screen

    def run(game: pgzero.game.PGZeroGame) -> None:
        try:
            _pgzero_run(game)
        finally:  # Ctrl+Q leaves the loop by SystemExit
            after_closing()

    queen.take_from(Path(pgzero.loaders.root) / "images")
    vars(pygame.event)["get"] = _events_as_typed
    pgzero.game.PGZeroGame.dispatch_event = _dispatch_event
    pgzero.game.PGZeroGame.reinit_screen = needs_drawing
    pgzero.game.PGZeroGame.run = run
    pgzero.game.PGZeroGame.EVENT_HANDLERS.update(EXTRA_HOOKS)
    pgzero.game.DISPLAY_FLAGS = pygame.RESIZABLE  # for a script that sets its own WIDTH
    pgzero.loaders.images._load = lambda path: queen.load(path).convert_alpha()


_pygame_events = pygame.event.get
_pgzero_dispatch_event = pgzero.game.PGZeroGame.dispatch_event
_pgzero_reinit_screen = pgzero.game.PGZeroGame.reinit_screen
_pgzero_run = pgzero.game.PGZeroGame.run


def _events_as_typed(*arguments: Any, **options: Any) -> list[pygame.event.Event]:
    """The waiting events, in which each key has the text that the system says it has typed.

    pygame's own `unicode` is kept by key, and for only 15 keys. After a slow frame it would turn
    the a of "Zażółć gęślą" into ą, or the other way round.
    """
    events: list[pygame.event.Event] = _pygame_events(*arguments, **options)
    for event, following in pairwise(events):
        if event.type == pygame.KEYDOWN and following.type == pygame.TEXTINPUT:
            event.unicode = following.text
    return events


def _dispatch_event(game: pgzero.game.PGZeroGame, event: pygame.event.Event) -> None:
    """Pass an event on, with a Latin key: Pygame Zero drops others, such as Cyrillic letters."""
    if event.type in (pygame.KEYDOWN, pygame.KEYUP):
        event.key = latin_key(event.key, getattr(event, "scancode", 0))
    _pgzero_dispatch_event(game, event)


def _reinit_screen(game: pgzero.game.PGZeroGame) -> bool:
    """Point `screen` at the window as it is now: Pygame Zero would keep its first surface."""
    if game.screen is None:  # the first call, which would open our window all over again
        game.width, game.height = pygame.display.get_surface().get_size()
        game.mod.screen = Screen(pygame.display.get_surface())
    changed: bool = _pgzero_reinit_screen(game)
    screen = game.mod.screen
    screen.surface = game.screen = pgzero.game.screen = pygame.display.get_surface()
    screen.width, screen.height = screen.surface.get_size()
    return changed


def scale_actor(actor: Actor, side: int) -> None:
    """Give an Actor the queen's picture at this size, since an Actor can't be scaled."""
    actor._orig_surf = actor._surf = queen.picture(side)
    actor._update_pos()


def forbid_second_start() -> None:
    """Make any later pgzrun.go() do nothing: Thonny's Pygame Zero mode adds one of its own."""
    vars(sys)["_pgzrun"] = True


def run_script(script: Path) -> None:
    """Do what `pgzrun` does, in this process."""
    from pgzero.runner import prepare_mod, run_mod  # importing it opens the sound and the display

    module = ModuleType(script.stem)
    module.__file__ = str(script)
    forbid_second_start()
    prepare_mod(module)
    exec(compile(script.read_bytes(), script, "exec"), vars(module))
    run_mod(module)
