"""What the Program tab opens on: a plain choice."""

from dataclasses import dataclass
from typing import NamedTuple

from hetmany.actions import Action
from hetmany.drawing import theme
from hetmany.drawing.geometry import Box, around
from hetmany.drawing.shapes import Hotspot, Shapes
from hetmany.drawing.text import label, paragraph
from hetmany.drawing.theme import Style
from hetmany.text.language import Message, _, message
from hetmany.ui.bindings import Bound, Do
from hetmany.ui.panels import widgets
from hetmany.ui.panels.layout import Page
from hetmany.ui.views.program.keys import OPEN_FILE, OPEN_FOLDER, PASTE, PUZZLE, SET_HOMEWORK, Keys
from hetmany.ui.views.view import View

ROW_HEIGHT = 205  # of a heading with its cards
HEADING_HEIGHT = 32
WIDEST = 980
GAP = 8
WAY_BACK = 52  # the height of the row under the cards


class Card(NamedTuple):
    binding: Bound
    about: Message


CARDS = {
    message("For a pupil"): (
        Card(PUZZLE, message("Put its shuffled lines in order, and watch what you have built.")),
        Card(
            Keys.START,
            message("Write it yourself. It is checked as you save."),
        ),
        Card(OPEN_FILE, message("Check a program that you already have, and watch it run.")),
    ),
    message("For a teacher"): (
        Card(SET_HOMEWORK, message("Tick what you require, and copy the text for the class.")),
        Card(OPEN_FOLDER, message("Mark the homework of a whole class.")),
        Card(Do.SHEETS, message("Worksheets or a short test, with the key.")),
    ),
}


@dataclass(frozen=True)
class Start(View):
    ways_back: tuple[Bound, ...] = ()  # to what is still open

    def handle(self, action: Action) -> "Start":
        return self

    def buttons(self) -> tuple[Bound, ...]:
        return (*self.ways_back, Keys.FINISHED, PASTE)

    def keys(self) -> tuple[Bound, ...]:
        return (SET_HOMEWORK,)

    def instruction(self) -> str:
        return _("You can also drop a file, a folder or a zip on this window.")

    def size(self) -> None:
        return None

    def shapes(self, page: Page) -> Shapes:
        extra = WAY_BACK if self.ways_back else 0
        room = around(page.body.centre, min(WIDEST, page.body.width), 2 * ROW_HEIGHT + extra)
        under, room = room.cut_bottom(extra)
        for row, (title, cards) in zip(room.rows(len(CARDS)), CARDS.items(), strict=True):
            heading, row = row.cut_top(HEADING_HEIGHT)
            yield label(heading.inset(GAP, 0), str(title), Style(17, theme.MUTED, theme.BOLD))
            for box, card in zip(row.columns(len(cards)), cards, strict=True):
                yield from _card(box.inset(GAP, 0).cut_bottom(2 * GAP)[1], *card)
        for box, binding in zip(under.columns(2), self.ways_back, strict=False):
            yield from widgets.big_button(box.inset(GAP, 6), binding)


def _card(box: Box, binding: Bound, about: Message) -> Shapes:
    top, rest = box.inset(16, 12).cut_top(40)
    key, title = top.cut_left(widgets.cap_width(binding.keys[0]))
    yield widgets.card(box)
    yield from widgets.cap(key, binding.keys[0])
    yield label(title.cut_left(12)[1], str(binding.label), Style(21, theme.BLUE, theme.BOLD))
    yield from paragraph(rest.cut_top(4)[1], str(about), Style(18))
    yield Hotspot(box, binding.action)
