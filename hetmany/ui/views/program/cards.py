"""The cards that stand before anything is run: a question, a wait, or the reason for a failure."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from hetmany.drawing import theme
from hetmany.drawing.geometry import Box, around
from hetmany.drawing.shapes import Rectangle, Shapes, Text
from hetmany.drawing.text import label, shortened
from hetmany.homework.program.source import Pasted
from hetmany.text.language import Message, _, joined, message
from hetmany.ui.bindings import STOP, Bound
from hetmany.ui.field import field
from hetmany.ui.panels import widgets
from hetmany.ui.panels.layout import Page
from hetmany.ui.panels.widgets import Caption

PREVIEW_LINES = 6
Inset = Callable[[Box], Shapes] | None  # what stands between the sentence and the button


def card(page: Page, title: str, said: Caption, key: Bound, inset: Inset = None) -> Shapes:
    sheet = around(page.body.centre, 760, 460)
    name, inside = sheet.inset(30, 20).cut_top(44)
    button, inside = inside.cut_bottom(48)
    room, inside = inside.cut_bottom(140 if inset else 0)
    yield widgets.card(sheet)
    yield label(name, title, theme.Style(20, font=theme.MONO_BOLD))
    yield from widgets.caption(inside.inset(0, 8), said)
    yield from inset(room.cut_bottom(12)[1]) if inset else ()
    yield from widgets.big_button(button, key)


def asking_to_run(page: Page, origin: Path | Pasted | None, title: str, key: Bound) -> Shapes:
    warning = _(
        "It will run with your own rights, just as if you started it in Python. "
        "This is not a sandbox: run only programs that you trust."
    )
    preview = partial(_preview, origin.text) if isinstance(origin, Pasted) else None
    return card(page, title, Caption(_("Run this program and check it?"), warning), key, preview)


def _preview(text: str, box: Box) -> Shapes:
    """A clipboard can hold anything, so the user sees what it was."""
    yield Rectangle(box, theme.PAGE, radius=8)
    lines = text[:5000].strip().expandtabs(4).replace("\u00a0", " ").splitlines()
    for row, line in zip(box.inset(12, 6).rows(PREVIEW_LINES), lines, strict=False):
        yield Text(shortened(line, theme.CODE, row.width), (row.left, row.centre[1]), theme.CODE)


def waiting(page: Page, title: str) -> Shapes:
    return card(
        page, title, Caption(_("Checking the program…"), _("Esc cancels."), theme.BLUE), STOP
    )


def failure(page: Page, title: str, reason: str, key: Bound) -> Shapes:
    return card(page, title, Caption(_("There is nothing to check."), reason, theme.RED), key)


def asking_for_input(
    page: Page, title: str, reason: Message | None, typed: str, key: Bound
) -> Shapes:
    how = message(
        "Type what it is to be given, in order, with a semicolon between the answers: 8; 1"
    )
    said = Caption(_("What should the program be given?"), str(joined(reason, how)), theme.BLUE)
    return card(page, title, said, key, lambda box: field(box.cut_bottom(48)[0], typed))
