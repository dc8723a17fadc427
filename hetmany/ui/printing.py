"""Ask what to print, worksheets or the test, and for how many groups."""

from dataclasses import dataclass, replace

from hetmany.actions import Action, Handout, SaveHandout
from hetmany.drawing import theme
from hetmany.drawing.geometry import Box, around, clamp
from hetmany.drawing.shapes import CENTRE, Hotspot, Rectangle, Shapes
from hetmany.drawing.text import label, paragraph
from hetmany.drawing.theme import Style
from hetmany.text.language import _, message
from hetmany.ui.bindings import STOP, Binding, Bound
from hetmany.ui.panels import widgets
from hetmany.ui.panels.layout import Page
from hetmany.ui.prompt import Prompt

USUAL_GROUPS = 2
MOST_TYPED = 99  # the saver knows how many there can really be, and says so
CARD_WIDTH = 860
CARD_HEIGHT = 390
QUESTION = Style(22, font=theme.BOLD)
HANDOUTS = {
    Handout.SHEETS: (
        message("Worksheets"),
        message("Two pages on the search. It goes by columns, as the lesson's program does."),
    ),
    Handout.SHEETS_BY_ROWS: (
        message("Worksheets by rows"),
        message("The same two pages, with a search that goes by rows."),
    ),
    Handout.TEST: (
        message("A short test"),
        message("One page on the function probuj, for fifteen minutes."),
    ),
}


@dataclass(frozen=True)
class PrintPrompt(Prompt):
    handout: Handout = Handout.SHEETS

    @property
    def groups(self) -> int:
        return int(self.digits) if self.digits else USUAL_GROUPS

    def action_for(self, key: str) -> Action | None:
        match key:
            case "left":
                return self._turned(-1)
            case "right" | "tab":
                return self._turned(1)
            case "+" | "=" | "up":
                return self._with_groups(self.groups + 1)
            case "-" | "down":
                return self._with_groups(self.groups - 1)
        if key.isdecimal() and len(self.digits) >= len(str(MOST_TYPED)):
            return replace(self, digits="").action_for(key)  # a new number begins
        return super().action_for(key)

    def _turned(self, places: int) -> "PrintPrompt":
        handouts = list(HANDOUTS)
        place = (handouts.index(self.handout) + places) % len(handouts)
        return replace(self, handout=handouts[place])

    def _with_groups(self, groups: int) -> "PrintPrompt":
        return replace(self, digits=str(clamp(groups, 1, MOST_TYPED)))

    def buttons(self) -> tuple[Bound, ...]:
        return self._save_button, STOP

    @property
    def _save_button(self) -> Binding:
        return Binding(("enter",), SaveHandout(self.handout, self.groups), message("Save"))

    def text(self) -> str:
        title, _about = HANDOUTS[self.handout]
        return _("{handout}, groups: {groups}").format(handout=title, groups=self.groups)

    def shapes(self, page: Page) -> Shapes:
        card = around(page.body.centre, CARD_WIDTH, CARD_HEIGHT)
        question, rest = card.inset(30, 22).cut_top(44)
        choices, rest = rest.cut_top(160)
        groups, rest = rest.cut_top(18)[1].cut_top(44)
        note, button = rest.cut_bottom(52)[0].cut_left(rest.width - 200)
        yield widgets.card(card)
        yield label(question, _("What do you want to print?"), QUESTION)
        for box, handout in zip(choices.columns(len(HANDOUTS)), HANDOUTS, strict=True):
            yield from self._choice(box.inset(5, 0), handout)
        yield from self._number_of_groups(groups)
        about = _("Two PDF files are saved: one for the pupils, and the key.")
        yield label(note, about, Style(17))
        yield from widgets.big_button(button, self._save_button)

    def _choice(self, box: Box, handout: Handout) -> Shapes:
        title, about = HANDOUTS[handout]
        top, rest = box.inset(16, 12).cut_top(36)
        if handout is self.handout:
            yield Rectangle(box, theme.PALE_BLUE, theme.BLUE, 3, radius=8)
        else:
            yield Rectangle(box, theme.WHITE, theme.BORDER, radius=8)
        yield label(top, str(title), Style(19, theme.BLUE, theme.BOLD))
        yield from paragraph(rest.cut_top(4)[1], str(about), Style(17))
        yield Hotspot(box, replace(self, handout=handout))

    def _number_of_groups(self, box: Box) -> Shapes:
        question, rest = box.cut_left(box.width / 3)
        fewer, number, more = rest.cut_left(150)[0].columns(3)
        yield label(question, _("For how many groups?"), QUESTION._replace(size=20))
        yield from widgets.small_button(fewer.inset(6, 4), "−", self._with_groups(self.groups - 1))
        yield label(number, str(self.groups), QUESTION, CENTRE)
        yield from widgets.small_button(more.inset(6, 4), "+", self._with_groups(self.groups + 1))
