"""Every use of Pygame Zero's internals. They are why its version is pinned."""

import sys
from collections.abc import Callable
from pathlib import Path
from types import ModuleType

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


def adapt(before_frame: Callable[[float], bool]) -> None:
    """Raises UserError if the script's images/queen.png can't be used.

    `before_frame` is told the time in every frame, and says whether there is anything new to draw.
    Defining update() instead would redraw sixty times a second for ever.
    """
    queen.take_from(Path(pgzero.loaders.root) / "images")
    pgzero.game.PGZeroGame.dispatch_event = _dispatch_event
    pgzero.game.PGZeroGame.reinit_screen = lambda game: (
        before_frame(pgzero.clock.clock.t) | _reinit_screen(game)
    )
    pgzero.game.PGZeroGame.EVENT_HANDLERS.update(EXTRA_HOOKS)
    pgzero.game.DISPLAY_FLAGS = pygame.RESIZABLE  # for a script that sets its own WIDTH
    pgzero.loaders.images._load = lambda path: queen.load(path).convert_alpha()


_pgzero_dispatch_event = pgzero.game.PGZeroGame.dispatch_event
_pgzero_reinit_screen = pgzero.game.PGZeroGame.reinit_screen


def _dispatch_event(game: pgzero.game.PGZeroGame, event: pygame.event.Event) -> None:
    """Pygame Zero drops a key that it has no constant for, such as any Cyrillic letter."""
    if event.type in (pygame.KEYDOWN, pygame.KEYUP):
        event.key = latin_key(event.key, getattr(event, "scancode", 0))
    _pgzero_dispatch_event(game, event)


def _reinit_screen(game: pgzero.game.PGZeroGame) -> bool:
    """Before each frame. Pygame Zero would keep the surface and the size that it began with."""
    if game.screen is None:  # the first call, which would open our window all over again
        game.width, game.height = pygame.display.get_surface().get_size()
        game.mod.screen = Screen(pygame.display.get_surface())
    changed: bool = _pgzero_reinit_screen(game)
    screen = game.mod.screen
    screen.surface = game.screen = pgzero.game.screen = pygame.display.get_surface()
    screen.width, screen.height = screen.surface.get_size()
    return changed


def scale_actor(actor: Actor, side: int) -> None:
    """An Actor can't be scaled, so give it the queen's picture at that size."""
    actor._orig_surf = actor._surf = queen.picture(side)
    actor._update_pos()


def forbid_second_start() -> None:
    """Thonny's Pygame Zero mode adds a pgzrun.go() of its own after the script's."""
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
