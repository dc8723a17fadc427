"""Small parts that every view shares: cards, cells, tabs, buttons, captions and counters."""

from collections.abc import Collection, Sequence
from typing import NamedTuple

from hetmany.actions import Action
from hetmany.drawing import theme
from hetmany.drawing.geometry import Box, around, window_on
from hetmany.drawing.shapes import CENTRE, Circle, Cross, Hotspot, Rectangle, Shapes, Text
from hetmany.drawing.text import SMALLEST, height_of, label, paragraph, width_of
from hetmany.drawing.theme import Colour, Style
from hetmany.text.language import grouped, signed
from hetmany.ui.bindings import Bound, key_cap
from hetmany.ui.panels.kept import kept

TAB = Style(15, theme.MUTED)
OPEN_TAB = Style(15, theme.BLUE, theme.BOLD)
TAB_GAP = 20
KEY_CAP = Style(13, theme.INK, theme.BOLD)
BUTTON = Style(15)
WIDEST_GAP = 34  # between buttons
ASIDE = Style(18)
PANEL_HEADER = 38
PADDING = 18
LARGE_COUNTERS = 10 / 7  # times the usual size, for the back row
TALL = 100  # a box this high is a card of its own, not the strip under a board


class Caption(NamedTuple):
    """What just happened, and why."""

    headline: str
    detail: str
    colour: Colour = theme.INK


def card(box: Box) -> Rectangle:
    return Rectangle(box, theme.WHITE, theme.BORDER, radius=10)


def marked_line(row: Box, colour: Colour) -> Shapes:
    """A band right across the panel, with a bar at its edge for those who can't see the tint."""
    band = row.inset(1 - PADDING, 0)
    yield Rectangle(band, theme.PALE[colour])
    yield Rectangle(band._replace(width=5), colour)


def cells(strip: Box, indices: range, middle: int, n: int) -> tuple[dict[int, Box], Shapes]:
    """The cells that fit, around the one that matters, and the dots for those left out."""
    narrowest = 24.5 if n <= 10 else 34  # "−10" needs more room than "−9"
    longest = max(2 * n - 1, len(indices))  # so that a board's arrays have cells of one width
    count = min(int(strip.width // narrowest), longest)
    width = min(40, strip.width / count)
    height = min(30, strip.height - 3)
    room = around(strip.centre, strip.width, height)._replace(width=count * width)
    return in_slots(room.columns(count), indices, middle)


def in_slots(slots: Sequence[Box], indices: range, middle: int) -> tuple[dict[int, Box], Shapes]:
    """A slot for each index near the middle one, and dots at an end where some are left out."""
    near = window_on(indices, middle, len(slots))
    boxes = dict(zip(near, slots, strict=False))
    dots = [boxes.pop(near[end]) for end in (0, -1) if near[end] != indices[end]]
    return boxes, (label(box, "⋯", theme.NOTE, CENTRE) for box in dots)


def value_cell(box: Box, value: object, is_written: bool, index: int | None = None) -> Shapes:
    """A cell that shows its value, under its index if it is given one."""
    edge = (theme.BLUE, 2) if is_written else (theme.BORDER, 1)
    yield Rectangle(box.inset(1, 0), theme.WHITE, *edge, radius=4)
    if index is not None:
        top, box = box.cut_top(box.height * 0.46)
        yield label(top, signed(index), Style(11, theme.MUTED), CENTRE)
    style = Style(13, theme.INK, theme.BOLD) if value else Style(13, theme.MUTED)
    yield label(box.inset(2, 0), "–" if value is None else str(value), style, CENTRE)


@kept
def array_cell(box: Box, index: int, is_false: bool, is_tested: bool, refuses: bool) -> Shapes:
    """A cell that shows its index, and is dark while it holds False."""
    fill = theme.SLATE if is_false else theme.PAGE
    if refuses:
        fill = theme.RED
    if is_tested:
        yield Rectangle(box.inset(-1, -1), theme.WHITE, theme.BLUE, 2, radius=6)
    yield Rectangle(box.inset(1, 2) if is_tested else box, fill, radius=4)
    style = Style(13, theme.WHITE, theme.BOLD) if is_false else Style(13, theme.SLATE)
    yield label(box.inset(1.5, 0), signed(index), style, CENTRE)
    if refuses:
        corner = (box.right, box.top - 2)
        yield Circle(corner, 6, theme.RED, theme.WHITE)
        yield Cross(corner, 2, theme.WHITE, 1.2)


def panel_parts(panel: Box) -> tuple[Box, Box]:
    """A panel's row of tabs, and the rest of it."""
    header, rest = panel.inset(PADDING, 0).cut_top(PANEL_HEADER)
    return header, rest.cut_bottom(8)[1]


def tabs(
    box: Box, choices: Sequence[tuple[str, Action]], chosen: int, parted: Collection[int] = ()
) -> Shapes:
    """A row of tabs, shrunk if need be. Those whose places are `parted` have a line before them."""
    widths = [width_of(name, OPEN_TAB) for name, _action in choices]  # the same, open or not
    needed = sum(widths) + TAB_GAP * (len(choices) - 1 + len(parted))
    share = min(1, (box.width - TAB_GAP / 2) / needed)
    gap = TAB_GAP * share
    for index, (name, action) in enumerate(choices):
        if index in parted:
            yield Rectangle(around((box.left, box.centre[1]), 2, 26), theme.SLATE)
            box = box.cut_left(gap)[1]
        tab, box = box.cut_left(widths[index] * share)
        style = OPEN_TAB if index == chosen else TAB
        yield Text(name, tab.centre, style._replace(size=style.size * share), CENTRE)
        if index == chosen:
            yield Rectangle(Box(tab.left, tab.centre[1] + 14, tab.width, 3), theme.BLUE)
        yield Hotspot(tab.inset(-gap / 2, 0), action)
        box = box.cut_left(gap)[1]


def small_button(box: Box, text: str, action: Action) -> Shapes:
    yield Rectangle(box, theme.WHITE, theme.BORDER, radius=6)
    yield label(box.inset(4, 0), text, Style(15), CENTRE)
    yield Hotspot(box, action)


def big_button(box: Box, binding: Bound) -> Shapes:
    yield Rectangle(box, theme.PALE_BLUE, theme.BLUE, 1.5, radius=8)
    yield label(box.inset(8, 0), str(binding.label), Style(20, theme.BLUE, theme.BOLD), CENTRE)
    yield Hotspot(box, binding.action)


def aside(box: Box, text: str, style: Style = ASIDE, ground: Colour = theme.PALE_BLUE) -> Shapes:
    """A remark on a tinted ground that is as tall as it needs to be."""
    if text:
        inside = box.inset(12, 10)
        height = min(box.height, height_of(text, style, inside.width) + 20)
        yield Rectangle(box._replace(height=height), ground, radius=8)
        yield from paragraph(inside, text, style)


def cap_width(key: str) -> float:
    return _cap_width(key_cap(key))


def cap(box: Box, key: str) -> Shapes:
    """A picture of a key."""
    return _cap(box, key_cap(key))


def _cap_width(printed: str) -> float:
    return max(26, width_of(printed, KEY_CAP) + 12)


@kept
def _cap(box: Box, printed: str) -> Shapes:
    face = around(box.centre, box.width, min(23, box.height - 1))
    yield Rectangle(face, theme.PAGE, theme.BORDER, radius=5)
    style = KEY_CAP._replace(size=min(KEY_CAP.size, box.height * 0.66))  # the help's rows are low
    yield Text(printed, box.centre, style, CENTRE)


class _Button(NamedTuple):
    """A binding in the language in use."""

    printed: str  # on its key
    text: str
    action: Action


def key_buttons(box: Box, bindings: Sequence[Bound]) -> Shapes:
    """A row of buttons, each showing its key."""
    buttons = (_Button(key_cap(each.keys[0]), str(each.label), each.action) for each in bindings)
    return _button_row(box, tuple(buttons))


@kept
def _button_row(box: Box, buttons: tuple[_Button, ...]) -> Shapes:
    caps = sum(_cap_width(button.printed) + 6 for button in buttons)
    words = sum(width_of(button.text, BUTTON) for button in buttons)
    gaps = max(1, len(buttons) - 1)
    shrink = min(1, (box.width - caps - 10 * gaps) / max(1, words))
    style = BUTTON._replace(size=BUTTON.size * shrink)
    gap = min(WIDEST_GAP, (box.width - caps - words * shrink) / gaps)
    for printed, text, action in buttons:
        whole, rest = box.cut_left(_cap_width(printed) + 6 + width_of(text, style))
        key_box, text_box = whole.cut_left(_cap_width(printed))
        yield from _cap(key_box, printed)
        yield Text(text, (text_box.left + 6, box.centre[1]), style)
        yield Hotspot(whole, action)
        box = rest.cut_left(gap)[1]


def caption(box: Box, said: Caption) -> Shapes:
    """A caption: two lines under the board, or larger and wrapped on a card of its own."""
    headline = theme.HEADING._replace(colour=said.colour)
    if box.height < TALL:
        top, rest = box.cut_top(25)
        yield label(top, said.headline, headline)
        yield from paragraph(rest, said.detail, Style(17))
    else:
        headline = headline._replace(size=24)
        top, rest = box.cut_top(min(box.height / 2, height_of(said.headline, headline, box.width)))
        yield from paragraph(top, said.headline, headline)
        yield from paragraph(rest.cut_top(8)[1], said.detail, Style(20))


def counters(box: Box, figures: Sequence[tuple[int, str]], is_large: bool = False) -> Shapes:
    """Numbers over their names: in one row, or in pairs where the box is tall."""
    per_row = 2 if box.height > TALL else len(figures)
    firsts = range(0, len(figures), per_row)
    zoom = LARGE_COUNTERS if is_large else 1
    for row, first in zip(box.rows(len(firsts)), firsts, strict=True):
        yield from _counter_row(row, figures[first : first + per_row], zoom)


def _counter_row(box: Box, figures: Sequence[tuple[int, str]], zoom: float) -> Shapes:
    """A row of counters. Long numbers take room from short ones before they shrink."""
    style = Style(22 * zoom, theme.INK, theme.BOLD)
    name_style = theme.NOTE._replace(size=theme.NOTE.size * zoom)
    while style.size > SMALLEST and sum(_counter_widths(figures, style, name_style)) > box.width:
        style = style._replace(size=max(SMALLEST, style.size - 1))
    widths = _counter_widths(figures, style, name_style)
    if max(widths) * len(widths) <= box.width:
        widths = [1] * len(widths)
    per_unit = box.width / sum(widths)
    for (number, name), width in zip(figures, widths, strict=True):
        cell, box = box.cut_left(width * per_unit)
        upper, lower = around(cell.centre, cell.width - 4, 50 * zoom).cut_top(28 * zoom)
        yield label(upper, grouped(number), style, CENTRE)
        yield label(lower, name, name_style, CENTRE)


def _counter_widths(
    figures: Sequence[tuple[int, str]], style: Style, name_style: Style
) -> list[float]:
    return [
        max(width_of(grouped(number), style), width_of(name, name_style)) + 12
        for number, name in figures
    ]
