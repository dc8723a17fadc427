"""The card that stands before anything is run: a question, a wait, or the reason for a failure."""

from collections.abc import Callable

from hetmany.drawing import theme
from hetmany.drawing.geometry import Box, around
from hetmany.drawing.shapes import Shapes
from hetmany.drawing.text import label
from hetmany.ui.bindings import Bound
from hetmany.ui.panels import widgets
from hetmany.ui.panels.layout import Page

Inset = Callable[[Box], Shapes] | None  # what stands between the sentence and the button


def card(page: Page, title: str, said: widgets.Caption, key: Bound, inset: Inset = None) -> Shapes:
    sheet = around(page.body.centre, 760, 460)
    name, inside = sheet.inset(30, 20).cut_top(44)
    button, inside = inside.cut_bottom(48)
    room, inside = inside.cut_bottom(140 if inset else 0)
    yield widgets.card(sheet)
    yield label(name, title, theme.Style(20, font=theme.MONO_BOLD))
    yield from widgets.caption(inside.inset(0, 8), said)
    yield from inset(room.cut_bottom(12)[1]) if inset else ()
    yield from widgets.big_button(button, key)
