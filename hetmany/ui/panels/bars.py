"""The frame around every view: the tabs and settings on top, the buttons below."""

from collections.abc import Collection, Sequence

from hetmany.actions import Action
from hetmany.drawing import theme
from hetmany.drawing.geometry import Box, around
from hetmany.drawing.shapes import CENTRE, Hotspot, Rectangle, Shapes, Text
from hetmany.drawing.text import label, paragraph
from hetmany.drawing.theme import Style
from hetmany.text.language import LANGUAGES, language
from hetmany.ui.bindings import Bound, Do
from hetmany.ui.panels import widgets
from hetmany.ui.panels.layout import MARGIN, Page


def top_bar(
    page: Page,
    tabs: Sequence[tuple[str, Action]],
    current: int,
    n: int | None,
    parted: Collection[int] = (),
) -> Shapes:
    """The tabs and the settings. With `n` None there is no choice of size."""
    yield Rectangle(page.top_bar, theme.WHITE)
    yield Rectangle(page.top_bar.cut_bottom(1)[0], theme.BORDER)
    help_box, rest = page.top_bar.inset(MARGIN, 0).cut_right(26)
    languages, rest = rest.cut_right(92)
    size, rest = rest.cut_right(130)
    yield from widgets.tabs(rest, tabs, current, parted)
    if n is not None:
        yield from _button(size.cut_left(26)[0], "−", Do.SMALLER)
        yield Text(f"N = {n}", size.centre, Style(16, font=theme.BOLD), CENTRE)
        yield from _button(size.cut_right(26)[0], "+", Do.BIGGER)
    yield from _languages(languages.inset(14, 0))
    yield from _button(help_box, "?", Do.HELP)
    if not page.is_lesson:
        yield from _button(rest.inset(20, 0).cut_right(72)[0], str(Do.LESSON.label), Do.LESSON)


def footer(page: Page, buttons: Sequence[Bound], question: str = "") -> Shapes:
    yield Rectangle(page.footer, theme.WHITE)
    yield Rectangle(page.footer.cut_top(1)[0], theme.BORDER)
    row = page.footer_rows[1]
    if question:
        field, row = row.cut_left(row.width * 0.6)
        yield label(field, question, Style(20, theme.BLUE, theme.BOLD))
    yield from widgets.key_buttons(row, buttons)


def notice(page: Page, text: str) -> Shapes:
    yield Rectangle(page.footer, theme.PALE_AMBER)
    yield from paragraph(page.footer.inset(MARGIN, 12), text, Style(19))


def _languages(box: Box) -> Shapes:
    for cell, code in zip(box.columns(len(LANGUAGES)), LANGUAGES, strict=True):
        style = Style(14, font=theme.BOLD) if code == language() else theme.NOTE
        yield Text(code.upper(), cell.centre, style, CENTRE)
        if code != language():
            yield Hotspot(cell, Do.OTHER_LANGUAGE)


def _button(box: Box, text: str, action: Action) -> Shapes:
    return widgets.small_button(around(box.centre, box.width, 26), text, action)
