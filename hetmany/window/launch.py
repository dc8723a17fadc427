"""Starting the window from the command line: the same script, with an app made to order."""

import sys
from contextvars import ContextVar
from typing import TYPE_CHECKING, NamedTuple

from hetmany.window import prepare  # noqa: F401

# isort: split
from hetmany.actions import GoTo, ShowReplay
from hetmany.common.paths import SCRIPT
from hetmany.text.language import UserError
from hetmany.ui.app import App
from hetmany.ui.settings import WITHOUT_SCRIPT, checked
from hetmany.window import display, pgzero_quirks
from hetmany.window.keyboard import key_name

if TYPE_CHECKING:
    from hetmany.homework.replay import Replay


class Request(NamedTuple):
    """What the command line asks for. The script can't be given arguments, so it looks here."""

    n: int | None = None  # None leaves it to the script
    step: int = 0
    replay: "Replay | None" = None


_request: ContextVar[Request] = ContextVar("request")


def first_app(n: object = None, cell: object = None, keys: object = None) -> App:
    """What the script opens with, given its N, CELL and KEYS."""
    try:
        is_stated = (n, cell, keys) != (None, None, None)
        settings = checked(n, cell, keys, _name_of) if is_stated else WITHOUT_SCRIPT
    except UserError as error:
        sys.exit(str(error))
    request = _request.get(Request())
    app = App.fresh(request.n, settings).handle(GoTo(request.step))
    return app.handle(ShowReplay(request.replay)) if request.replay else app


def open_window(n: int | None = None, step: int = 0, replay: "Replay | None" = None) -> None:
    """Return when the window is closed."""
    display.start_video()
    token = _request.set(Request(n, step, replay))
    try:
        pgzero_quirks.run_script(SCRIPT)
    finally:
        _request.reset(token)


def _name_of(key: int) -> str:
    return key_name(key, 0, "")
