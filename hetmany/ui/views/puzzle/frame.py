"""What stands around the board and the lines: the rounds above them, and the caption below."""

from collections.abc import Sequence
from typing import NamedTuple

from hetmany.actions import Select
from hetmany.drawing import theme
from hetmany.drawing.geometry import Box, around
from hetmany.drawing.shapes import CENTRE, Hotspot, Rectangle, Shapes
from hetmany.drawing.text import label, paragraph, width_of
from hetmany.drawing.theme import Style
from hetmany.ui.bindings import Bound
from hetmany.ui.panels import widgets
from hetmany.ui.panels.layout import MARGIN, Page
from hetmany.ui.views.puzzle.keys import NEW_PROGRAM
from hetmany.ui.views.puzzle.rounds import ROUNDS, TOPICS, Stage
from hetmany.ui.views.puzzle.steps import Said

HEADER = 42
CAPTION = 86  # a headline, and two lines under it
BOARD_SHARE = 0.34  # of the width
BUTTON_WIDTH = 206
ROUND_WIDTH = 40
TOPIC = Style(20, theme.MUTED)
HEADLINE = Style(22, font=theme.BOLD)
DETAIL = Style(20)


class Layout(NamedTuple):
    header: Box
    board: Box
    listing: Box
    caption: Box


def layout(page: Page) -> Layout:
    header, rest = page.body.inset(MARGIN, 0).cut_top(HEADER)
    below, rest = rest.cut_bottom(CAPTION)
    board, lines = rest.cut_left(rest.width * BOARD_SHARE)
    return Layout(header, board.cut_right(MARGIN)[1], lines, below)


def rounds(box: Box, current: int, solved: Sequence[bool]) -> Shapes:
    """A button for each round, by topics, and at their end one for a program of one's own."""
    last, box = box.cut_right(BUTTON_WIDTH - MARGIN)
    yield from widgets.big_button(last.inset(0, 5), NEW_PROGRAM)
    names = [width_of(str(topic.title), TOPIC) + 8 for topic in TOPICS]
    gap = (box.width - sum(names) - len(ROUNDS) * ROUND_WIDTH) / len(TOPICS)
    for topic, width in zip(TOPICS, names, strict=True):
        name, box = box.cut_left(width)
        yield label(name, str(topic.title), TOPIC)
        for stage in Stage:
            place = ROUNDS.index((topic, stage))
            room, box = box.cut_left(ROUND_WIDTH)
            yield from _round(room, place, place == current, solved[place])
        box = box.cut_left(gap)[1]


def _round(box: Box, place: int, is_current: bool, is_solved: bool) -> Shapes:
    colour = theme.GREEN if is_solved else theme.BLUE
    button = around(box.centre, box.width - 6, 32)
    if is_current:
        yield Rectangle(button, colour, radius=6)
    else:
        yield Rectangle(button, theme.PALE_GREEN if is_solved else theme.WHITE, theme.BORDER, 1, 6)
    style = Style(20, theme.WHITE if is_current else colour, theme.BOLD)
    yield label(button, "✓" if is_solved else str(place + 1), style, CENTRE)
    yield Hotspot(box, Select(place))


def caption(box: Box, said: Said, buttons: Sequence[Bound]) -> Shapes:
    """The task, the step or the verdict, beside the one or two things to do about it."""
    room, text = box.inset(0, 2).cut_right(BUTTON_WIDTH)
    headline, detail = text.cut_right(8)[1].cut_top(30)
    yield label(headline, str(said.headline), HEADLINE._replace(colour=said.colour))
    yield from paragraph(detail, str(said.detail), DETAIL)
    for row, button in zip(room.rows(2), buttons, strict=False):
        yield from widgets.big_button(row.inset(0, 3), button)
