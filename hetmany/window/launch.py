"""Starting the window from the command line: the same script, with another N and a first action."""

import sys
from contextvars import ContextVar

from hetmany.window import prepare  # noqa: F401

# isort: split
from hetmany.actions import Action
from hetmany.common.paths import SCRIPT
from hetmany.text.language import UserError
from hetmany.ui.app import App
from hetmany.ui.settings import checked
from hetmany.window import display, pgzero_quirks
from hetmany.window.keyboard import key_name

# The script can't be given arguments, so it looks here for another N and a first action.
_arguments = ContextVar[tuple[int | None, Action]]("arguments", default=(None, Action()))


def first_app(n: object, cell: object, keys: object) -> App:
    """What the script opens with, given its N, CELL and KEYS."""
    try:
        settings = checked(n, cell, keys, lambda key: key_name(key, 0, ""))
    except UserError as error:
        sys.exit(str(error))
    size, action = _arguments.get()
    return App.fresh(size, settings).handle(action)


def open_window(n: int | None, action: Action) -> None:
    """Open the window, do the action in it, and return when it is closed."""
    display.start_video()
    token = _arguments.set((n, action))
    try:
        pgzero_quirks.run_script(SCRIPT)
    finally:
        _arguments.reset(token)
