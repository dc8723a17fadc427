"""Who was found in a download, and with which files. The teacher joins them, or splits them."""

from dataclasses import dataclass, replace
from functools import cached_property

from hetmany.actions import Action, MoveCursor, Scroll, Select
from hetmany.drawing import theme
from hetmany.drawing.geometry import Box, clamp, window_on
from hetmany.drawing.shapes import Hotspot, Shapes, Text
from hetmany.drawing.text import label, paragraph, shortened
from hetmany.drawing.theme import Style
from hetmany.homework.marking import regrouping
from hetmany.homework.marking.register import Graded, Register
from hetmany.text.language import _, message
from hetmany.text.names import listed
from hetmany.text.writing import printable
from hetmany.ui.bindings import STOP, Bound, Do, Key
from hetmany.ui.panels import widgets
from hetmany.ui.panels.layout import MARGIN, Page
from hetmany.ui.views.classroom.screens import PAGES, ClassScreen
from hetmany.ui.views.classroom.selection import Selection
from hetmany.ui.views.cursor import CURSOR

PITCH = 26
CELL = Style(15)


class Keys(Key):
    DONE = "enter", message("Done")
    JOIN = "j", message("Join with another")
    CONFIRM = "enter j", message("Join them")
    SPLIT = "s", message("Split")


@dataclass(frozen=True)
class WhoIsWho(ClassScreen):
    doubtful: frozenset[str]  # the pupils' keys, kept at the top while the teacher works
    joining: Graded | None = None  # for whom the other is being chosen

    @classmethod
    def of(cls, n: int, chosen: Selection) -> "WhoIsWho":
        return cls(n, chosen, frozenset(regrouping.in_doubt(chosen.register)))

    @cached_property
    def pupils(self) -> list[Graded]:
        return sorted(self.register.pupils, key=lambda each: each.key not in self.doubtful)

    @cached_property
    def row(self) -> int:
        return next((row for row, each in enumerate(self.pupils) if each.key == self.chosen.key), 0)

    @property
    def pupil(self) -> Graded:
        return self.pupils[self.row]

    def handle(self, action: Action) -> "WhoIsWho":
        match action:
            case MoveCursor(rows) | Scroll(rows):
                return self.handle(Select(clamp(self.row + rows, 0, len(self.pupils) - 1)))
            case Select(row):
                return replace(self, chosen=Selection(self.register, key=self.pupils[row].key))
            case Keys.JOIN:
                return replace(self, joining=self.pupil)
            case Keys.CONFIRM if self.joining:
                register, key = regrouping.joined_with(self.register, self.joining, self.pupil)
                return self._regrouped(register, key)
            case Keys.SPLIT:
                return self._regrouped(regrouping.split(self.register, self.pupil), self.pupil.key)
            case Do.CANCEL:
                return replace(self, joining=None)
        return self

    def _regrouped(self, register: Register, key: str) -> "WhoIsWho":
        """With these pupils, at this one. New ones come to the top, where they are seen."""
        new = {each.key for each in register.pupils} - {each.key for each in self.register.pupils}
        return WhoIsWho(self.n, Selection(register, key=key), self.doubtful | new)

    def buttons(self) -> tuple[Bound, ...]:
        if self.joining:
            return (
                (Keys.CONFIRM, STOP) if regrouping.can_join(self.joining, self.pupil) else (STOP,)
            )
        if regrouping.can_split(self.pupil):
            return Keys.DONE, Keys.JOIN, Keys.SPLIT
        return Keys.DONE, Keys.JOIN

    def keys(self) -> tuple[Bound, ...]:
        return (*CURSOR[2:], *PAGES)

    def instruction(self) -> str:
        if not self.joining:
            return _("Pupils: {pupils}.").format(pupils=len(self.pupils))
        if self.joining.key != self.pupil.key and not regrouping.can_join(self.joining, self.pupil):
            return _("The download shows that these are two different pupils.")
        text = _("Choose the row that is the same pupil as {name}.")
        return text.format(name=printable(self.joining.listed_as))

    def shapes(self, page: Page) -> Shapes:
        sheet = page.body.inset(MARGIN, 10)
        title, rest = sheet.inset(widgets.PADDING, 10).cut_top(32)
        about, rows = rest.cut_top(50)
        about_rows = _(
            "Each row gets its own grade and feedback. Join the rows that are one pupil's work, "
            "and split a row that is several pupils'. A ? shows where we are in doubt."
        )
        yield widgets.card(sheet)
        yield label(title, _("Is each row one pupil?"), theme.HEADING)
        yield from paragraph(about, about_rows, Style(16))
        boxes = rows.rows(int(rows.height // PITCH))
        shown = window_on(range(len(self.pupils)), self.row, len(boxes))
        for box, row in zip(boxes, shown, strict=False):
            yield from self._row(box, row)

    def _row(self, box: Box, row: int) -> Shapes:
        pupil = self.pupils[row]
        if self.joining and pupil.key == self.joining.key:
            yield from widgets.marked_line(box, theme.AMBER)
        elif row == self.row:
            yield from widgets.marked_line(box, theme.BLUE)
        sign, rest = box.cut_left(20)
        name, files = rest.cut_left(290)
        if pupil.key in self.doubtful:
            yield label(sign, "?", Style(15, theme.AMBER, theme.BOLD))
        yield label(name.cut_right(10)[1], printable(pupil.listed_as), CELL)
        shown = shortened(printable(_files_of(pupil)), theme.NOTE, files.width)
        yield Text(shown, (files.left, files.centre[1]), theme.NOTE)
        yield Hotspot(box, Select(row))


def _files_of(pupil: Graded) -> str:
    names = []
    for attempt in (each.attempt for each in pupil.scores):
        folder = attempt.owner.shared_folder
        title = attempt.title or str(attempt.rows[0].verdict if not attempt.piece else "")
        names.append(f"{folder}/{title}" if folder else title)
    return listed(names)
