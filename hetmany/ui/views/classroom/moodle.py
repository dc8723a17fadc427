"""Whether work from Moodle was individual, which its download doesn't show."""

from dataclasses import dataclass

from hetmany.actions import Action
from hetmany.drawing import theme
from hetmany.drawing.geometry import around
from hetmany.drawing.shapes import Shapes
from hetmany.drawing.theme import Style
from hetmany.text.language import Message, _, message
from hetmany.text.writing import printable
from hetmany.ui.bindings import Bound, Do, Key
from hetmany.ui.panels import widgets
from hetmany.ui.panels.layout import Page
from hetmany.ui.panels.widgets import Caption
from hetmany.ui.views.classroom.screens import ClassScreen


class Keys(Key):
    INDIVIDUAL = (
        "y",
        message("Yes: make moodle.zip"),
    )  # not a key of the list, in case that is pressed


IN_GROUPS = Do.CANCEL.but(label=message("No, or not now"))


@dataclass(frozen=True)
class MoodleQuestion(ClassScreen):
    saved: Message  # where the rest of the results already are

    def handle(self, action: Action) -> "MoodleQuestion":
        return self

    def buttons(self) -> tuple[Bound, ...]:
        return Keys.INDIVIDUAL, IN_GROUPS

    def shapes(self, page: Page) -> Shapes:
        sheet = around(page.body.centre, 760, 440)
        saved, rest = sheet.inset(30, 24).cut_top(130)
        buttons, question = rest.cut_bottom(48)
        why = _(
            "If so, the feedback can go back to Moodle in one zip. If they worked in groups, "
            "Moodle would give it to the wrong pupils."
        )
        yield widgets.card(sheet)
        yield from widgets.aside(saved, printable(self.saved), Style(15), theme.PALE_GREEN)
        asked = Caption(_("Did each pupil hand this in alone?"), why)
        yield from widgets.caption(question.inset(0, 16), asked)
        for box, binding in zip(buttons.columns(2), self.buttons(), strict=True):
            yield from widgets.big_button(box.inset(4, 0), binding)
