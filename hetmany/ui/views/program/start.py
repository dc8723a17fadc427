"""What the Program tab opens on: a plain choice."""

from dataclasses import dataclass

from hetmany.actions import Action
from hetmany.drawing import theme
from hetmany.drawing.geometry import Box, around
from hetmany.drawing.shapes import Hotspot, Shapes
from hetmany.drawing.text import label, paragraph
from hetmany.drawing.theme import Style
from hetmany.text.language import Message, _, message
from hetmany.ui.bindings import Bound
from hetmany.ui.panels import widgets
from hetmany.ui.panels.layout import Page
from hetmany.ui.views.program.keys import OPEN_FILE, OPEN_FOLDER, PASTE, PUZZLE, Keys
from hetmany.ui.views.view import View

WIDTH, HEIGHT, GAP = 420, 170, 12  # of a card
WAY_BACK = 56  # the height of the row under the cards
CARDS: tuple[tuple[Bound, Message], ...] = (
    (PUZZLE, message("Put its shuffled lines in order, and watch what you have built.")),
    (Keys.START, message("Write it yourself, a function at a time. It is checked as you save.")),
    (OPEN_FILE, message("Check a program that you already have, and watch it run.")),
    (OPEN_FOLDER, message("For a teacher: mark the homework of a whole class.")),
)


@dataclass(frozen=True)
class Start(View):
    ways_back: tuple[Bound, ...] = ()  # to what is still open

    def handle(self, action: Action) -> "Start":
        return self

    def buttons(self) -> tuple[Bound, ...]:
        return (*self.ways_back, Keys.FINISHED, PASTE)

    def instruction(self) -> str:
        return _("You can also drop a file, a folder or a zip on this window.")

    def size(self) -> None:
        return None

    def shapes(self, page: Page) -> Shapes:
        extra = WAY_BACK if self.ways_back else 0
        room = around(page.body.centre, 2 * (WIDTH + 2 * GAP), 2 * (HEIGHT + 2 * GAP) + extra)
        under, room = room.cut_bottom(extra)
        for box, (binding, about) in zip(room.cells(2, 2), CARDS, strict=True):
            yield from _card(box.inset(GAP, GAP), binding, about)
        for box, binding in zip(under.columns(2), self.ways_back, strict=False):
            yield from widgets.big_button(box.inset(GAP, 6), binding)


def _card(box: Box, binding: Bound, about: Message) -> Shapes:
    top, rest = box.inset(24, 20).cut_top(40)
    key, title = top.cut_left(widgets.cap_width(binding.keys[0]))
    yield widgets.card(box)
    yield from widgets.cap(key, binding.keys[0])
    yield label(title.cut_left(12)[1], str(binding.label), Style(24, theme.BLUE, theme.BOLD))
    yield from paragraph(rest.cut_top(10)[1], str(about), Style(19))
    yield Hotspot(box, binding.action)
