"""The lines as cards: the program's own, numbered, and under them the spare ones."""

from collections.abc import Mapping
from functools import partial
from typing import NamedTuple

from hetmany.drawing import theme
from hetmany.drawing.geometry import Box, Point, around
from hetmany.drawing.shapes import CENTRE, RIGHT, Hotspot, Mouse, Rectangle, Shapes, Text
from hetmany.drawing.text import label, width_of
from hetmany.drawing.theme import Style
from hetmany.text.language import _
from hetmany.ui.panels import widgets
from hetmany.ui.panels.code import Mark
from hetmany.ui.views.puzzle.arrangement import Arrangement
from hetmany.ui.views.puzzle.keys import Drag, Take
from hetmany.ui.views.puzzle.rounds import Piece

LARGEST = 26  # of the letters
SPACING = 1.4  # the least height of a row, times the letters' size
TALLEST_ROW = 44
GUTTER = 46  # for a line's number, or its button
PADDING = 8  # of a card, at each side
LETTERS_PER_LEVEL = 3  # with four, the deepest lines would not fit
HEADING = Style(20, theme.MUTED)


class Grid(NamedTuple):
    """Where the rows and the levels of indentation are."""

    box: Box
    pitch: float
    style: Style

    @property
    def level(self) -> float:
        return width_of(" " * LETTERS_PER_LEVEL, self.style)

    def row(self, place: int) -> Box:
        return self.box._replace(top=self.box.top + place * self.pitch, height=self.pitch)

    def left_of(self, indent: int) -> float:
        return self.box.left + GUTTER + indent * self.level

    def card(self, place: int, piece: Piece) -> Box:
        width = width_of(piece.text, self.style) + 2 * PADDING
        return self.row(place).inset(0, 1)._replace(left=self.left_of(piece.indent), width=width)

    def drag_to(self, number: int, text: str, point: Point) -> Drag:
        x, y = point
        return Drag(number, text, int((y - self.box.top) // self.pitch), x / self.level)


def listing(
    box: Box, arrangement: Arrangement, marks: Mapping[int, Mark], shows_choice: bool, drag: int
) -> Shapes:
    """`marks` go by the lines' numbers, and `drag` is the number that the next drag will have."""
    grid = _grid(box.inset(6, 4), arrangement)
    yield widgets.card(box)
    yield from _spare_room(grid, len(arrangement.program), bool(arrangement.spare))
    for line, mark in marks.items():
        yield Rectangle(grid.row(line - 1), theme.PALE[mark.colour])
    yield from _levels(grid, arrangement)
    for place, piece in enumerate(arrangement.rows):
        if not piece:
            continue
        is_chosen = shows_choice and piece.text == arrangement.chosen
        yield from _line(grid, place, piece, marks.get(place + 1), is_chosen, arrangement.fixed)
        if place >= arrangement.fixed:
            yield Hotspot(grid.row(place), partial(grid.drag_to, drag, piece.text), Mouse.DRAG)
        yield from _gutter(grid, place, piece, is_spare=place > len(arrangement.program))


def _grid(box: Box, arrangement: Arrangement) -> Grid:
    """As large as it can be, with room for the longest line at the deepest level."""
    topic = arrangement.round.topic
    pitch = min(TALLEST_ROW, box.height / len(arrangement.rows))
    longest = max(len(piece.text) for piece in topic.answers[0])
    widest = " " * (longest + topic.deepest_indent * LETTERS_PER_LEVEL)
    fitting = (box.width - GUTTER - 2 * PADDING) / width_of(widest, Style(1, font=theme.MONO))
    return Grid(box, pitch, Style(min(LARGEST, pitch / SPACING, fitting), font=theme.MONO))


def _spare_room(grid: Grid, place: int, has_lines: bool) -> Shapes:
    row = grid.row(place)
    yield Rectangle(row._replace(top=row.top + 1, height=grid.box.bottom - row.top - 1), theme.PAGE)
    text = _("Lines to choose from:") if has_lines else _("All the lines are in the program.")
    yield label(row.inset(PADDING, 0), text, HEADING)


def _levels(grid: Grid, arrangement: Arrangement) -> Shapes:
    """A faint rule at each level to the left of a line, so that its indent can be counted."""
    for place, piece in enumerate(arrangement.program):
        row = grid.row(place)
        for indent in range(piece.indent):
            rule = row._replace(left=grid.left_of(indent) + PADDING, width=2)
            yield Rectangle(rule, theme.BORDER)


def _line(
    grid: Grid, place: int, piece: Piece, mark: Mark | None, is_chosen: bool, fixed: int
) -> Shapes:
    """A line that can't be moved has no card."""
    card = grid.card(place, piece)
    bold = card.inset(0, -1)  # so that a thicker edge keeps clear of the letters
    if is_chosen:
        yield Rectangle(bold, theme.PALE_BLUE, theme.BLUE, 2, radius=5)
    elif mark and mark.is_current:
        yield Rectangle(bold, theme.PALE[mark.colour], mark.colour, 2, radius=5)
    elif place >= fixed:
        yield Rectangle(card, theme.WHITE, theme.GRID, radius=5)
    if mark and mark.is_current:  # a bar, for those who can't see the tint
        yield Rectangle(grid.row(place)._replace(width=5), mark.colour)
    yield Text(piece.text, (card.left + PADDING, card.centre[1]), grid.style)


def _gutter(grid: Grid, place: int, piece: Piece, is_spare: bool) -> Shapes:
    room = grid.row(place)._replace(width=GUTTER)
    if is_spare:
        button = around(room.centre, 30, min(30, room.height - 3))
        yield Rectangle(button, theme.WHITE, theme.BLUE, radius=5)
        yield Text("+", button.centre, Style(20, theme.BLUE, theme.BOLD), CENTRE)
        yield Hotspot(room, Take(piece.text))
    else:
        style = Style(20, theme.MUTED, theme.MONO)
        yield Text(str(place + 1), (room.right - PADDING, room.centre[1]), style, RIGHT)
