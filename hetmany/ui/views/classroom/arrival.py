"""A class on its way to the list: its work is looked through, and the teacher is asked.

The questions, each only where it is needed: which assignment, who is who, and what was required.
"""

from dataclasses import dataclass, replace

from hetmany.actions import Action, Copy, MoveCursor, Scroll, Select
from hetmany.drawing import theme
from hetmany.drawing.geometry import around, clamp
from hetmany.drawing.shapes import Shapes
from hetmany.drawing.text import label, paragraph
from hetmany.drawing.theme import Style
from hetmany.homework.marking import regrouping
from hetmany.homework.marking.attempts import unchecked
from hetmany.homework.marking.gradebook import Gradebook
from hetmany.homework.marking.register import Register
from hetmany.text.language import Message, _, counted, joined, message
from hetmany.text.writing import printable
from hetmany.ui.bindings import STOP, Bound, Key
from hetmany.ui.panels import widgets
from hetmany.ui.panels.layout import Page
from hetmany.ui.panels.widgets import Caption
from hetmany.ui.views.classroom import requirements, who
from hetmany.ui.views.classroom.assignments import assignment_list
from hetmany.ui.views.classroom.chores import Download, Found
from hetmany.ui.views.classroom.marked import MarkedClass
from hetmany.ui.views.classroom.requirements import Requirements
from hetmany.ui.views.classroom.selection import Selection
from hetmany.ui.views.classroom.who import WhoIsWho
from hetmany.ui.views.cursor import CURSOR
from hetmany.ui.views.program.cards import card
from hetmany.ui.views.view import View

NO_SANDBOX = message(
    "The pupils' programs will run on this computer, with your own rights. "
    "This is not a sandbox: run only programs that you trust."
)


class Keys(Key):
    START = "enter", message("Check the programs")
    CHOOSE = "enter", message("Choose")


@dataclass(frozen=True)
class Arrival(View):
    download: Download | None  # None while the homework is only being set
    ticks: Requirements
    usual: Gradebook  # for a class that has none of its own yet
    last: MarkedClass | None = None  # whose place it will take
    found: Found | None = None
    register: Register | None = None
    cursor: int = 0  # among the assignments
    who: WhoIsWho | None = None
    has_copied: bool = False

    @property
    def hides_names(self) -> bool:
        return bool(self.last and self.last.chosen.hides_names)

    @property
    def warning(self) -> Message | None:
        """What the teacher should know before another class takes the last one's place."""
        if not self.last or self._is_last_again(self.found):
            return None
        if self.last.pending.failure:
            text = message("This closes {name}, whose corrections could not be saved.")
        else:
            text = message("This closes {name}. Its corrections come back when you drop it again.")
        return text.about(name=self.last.pending.found.download.name)

    def _is_last_again(self, found: Found | None) -> bool:
        return bool(self.last and found and self.last.pending.found.is_like(found))

    @property
    def needs_no_asking(self) -> bool:
        """A sheet of positions runs nothing."""
        is_sheet = bool(self.found and self.register and not self.found.homework)
        return is_sheet and not (self.who or self.warning)

    def started(self) -> Register:
        """The class as it is to be marked."""
        assert self.found and self.register
        if not self.found.homework:
            return self.register
        assignment = self.ticks.assignment
        attempts = [unchecked(each, assignment) for each in self.register.attempts]
        book = replace(self.register.book, assignment=assignment)
        return Register(attempts, assignment.check_names, book)

    def handle(self, action: Action) -> "Arrival":
        if isinstance(action, Found):
            return self._with(action) if action.download is self.download else self
        if self.who and action is who.Keys.DONE:
            return replace(self, register=regrouping.settled(self.who.register), who=None)
        if self.who:
            return replace(self, who=self.who.handle(action))
        if self._is_choosing:
            return self._chosen(action)
        ticks = self.ticks.handle(action)
        has_copied = isinstance(action, Copy) or (self.has_copied and ticks is self.ticks)
        return replace(self, ticks=ticks, has_copied=has_copied)

    def _with(self, found: Found) -> "Arrival":
        if not found.register:
            return replace(self, found=found)
        book = found.register.book if found.has_gradebook else self.usual
        if self.last and self._is_last_again(found) and self.last.has_unsaved_changes:
            book = self.last.register.book
        register = replace(found.register, book=book)
        asks_who = regrouping.in_doubt(register) and not self.hides_names
        return replace(
            self,
            found=found,
            register=register,
            ticks=Requirements(book.assignment),
            who=WhoIsWho.of(self.n, Selection(register)) if asks_who else None,
        )

    @property
    def _is_choosing(self) -> bool:
        return bool(self.found and self.found.assignments and not self.register)

    def _chosen(self, action: Action) -> "Arrival":
        assert self.found
        assignments = self.found.assignments
        match action:
            case MoveCursor(rows) | Scroll(rows):
                return replace(self, cursor=clamp(self.cursor + rows, 0, len(assignments) - 1))
            case Keys.CHOOSE:
                return self._chosen(Select(self.cursor))
            case Select(index):
                chosen = Download(self.found.download.paths, assignments[index].name)
                return replace(self, download=chosen, found=None, cursor=0)
        return self

    @property
    def _shows_ticks(self) -> bool:
        return not self.download or bool(self.found and self.found.homework)

    def buttons(self) -> tuple[Bound, ...]:
        if self.who:
            return self.who.buttons()
        if self._is_choosing:
            return Keys.CHOOSE, STOP
        if not self.download:
            return self.ticks.copy_button, STOP
        if self._shows_ticks:
            return Keys.START, self.ticks.copy_button, STOP
        return (Keys.START.but(label=message("Open the list")), STOP) if self.register else (STOP,)

    def keys(self) -> tuple[Bound, ...]:
        if self.who:
            return self.who.keys()
        if self._is_choosing:
            return CURSOR[2:]
        return self.ticks.keys() if self._shows_ticks else ()

    def instruction(self) -> str:
        if self.who:
            return self.who.instruction()
        return _("Copied. Paste it where you set the homework.") if self.has_copied else ""

    def size(self) -> None:
        return None

    def shapes(self, page: Page) -> Shapes:
        if self.who:
            return self.who.shapes(page)
        if self.found and self._is_choosing:
            return assignment_list(page, self.found.assignments, self.cursor)
        if self._shows_ticks:
            return self._form(page)
        return card(page, self._title(), self._caption(), self.buttons()[0])

    def _title(self) -> str:
        if not self.download:
            return ""
        assignments = self.found.assignments if self.found else ()
        names = (self.download.name, *(each.name for each in assignments[:1]))
        return printable(joined(*names, by=": "))

    def _caption(self) -> Caption:
        if not self.download:
            about = _(
                "Tick what you require, and copy its text. The same ticks then mark the work."
            )
            return Caption(_("Set the homework"), about)
        if not self.found:
            return Caption(_("Looking through the work…"), _("Esc cancels."), theme.BLUE)
        if not self.register:
            return Caption(
                _("There is nothing to mark."), str(joined(*self.found.notes)), theme.RED
            )
        pupils = len(self.register.pupils)
        found = counted(
            "Found the work of {count} pupil.", "Found the work of {count} pupils.", pupils
        )
        if not self.found.homework:
            return Caption(str(found), str(self.warning))
        is_known = self.found.has_gradebook and message("Your earlier marking is brought back.")
        return Caption(
            str(found), str(joined(*self.found.notes, NO_SANDBOX, is_known, self.warning))
        )

    def _form(self, page: Page) -> Shapes:
        sheet = around(page.body.centre, 860, 484)
        name, inside = sheet.inset(28, 14).cut_top(28)
        headline, inside = inside.cut_top(36)
        button, inside = inside.cut_bottom(46)
        ticks, about = inside.cut_bottom(12)[1].cut_bottom(requirements.HEIGHT)
        said = self._caption()
        yield widgets.card(sheet)
        yield label(name, self._title(), Style(17, theme.MUTED, theme.MONO_BOLD))
        yield label(headline, said.headline, theme.HEADING._replace(size=24))
        has_trouble = self.found and self.found.notes
        style = Style(17, theme.RED if has_trouble else theme.INK)
        yield from paragraph(about.inset(0, 4), said.detail, style)
        yield from self.ticks.shapes(ticks)
        yield from widgets.big_button(button, self.buttons()[0])
