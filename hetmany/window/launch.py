"""Starting the window from the command line: the same script, with an app made to order."""

import os
from contextvars import ContextVar

import solver
from hetmany.paths import SCRIPT
from hetmany.replay.model import Replay

os.environ.setdefault("SDL_AUDIODRIVER", "dummy")  # we make no sound, so need no sound card
os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")

from hetmany.actions import GoTo
from hetmany.app import App
from hetmany.views.program.view import replaying
from hetmany.window import display, pgzero_quirks

_ordered: ContextVar[App | None] = ContextVar("app", default=None)


def first_app() -> App:
    """What the script opens with. It can't be given arguments, so it asks here."""
    return _ordered.get() or App.fresh()


def open_window(n: int = 8, step: int = 0, replay: Replay | None = None) -> None:
    """Return when the window is closed."""
    app = App.fresh(n).handle(GoTo(step))
    if replay:
        app = app.with_program(solver.finish(replaying(replay)))
    display.start_video()
    token = _ordered.set(app)
    try:
        pgzero_quirks.run_script(SCRIPT)
    finally:
        _ordered.reset(token)
