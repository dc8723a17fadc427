"""A class that is being marked: one of its screens, and the way from each to the others."""

from dataclasses import dataclass, replace

from hetmany.actions import Action, Select
from hetmany.homework.marking import regrouping
from hetmany.homework.marking.register import Register
from hetmany.text.language import Message, joined, message
from hetmany.ui.bindings import Do
from hetmany.ui.views.classroom import moodle, who
from hetmany.ui.views.classroom.chores import Found, ProgramChecked, ResultsSaved
from hetmany.ui.views.classroom.class_list import ClassList
from hetmany.ui.views.classroom.moodle import MoodleQuestion
from hetmany.ui.views.classroom.open_work import OpenWork
from hetmany.ui.views.classroom.pending import Pending
from hetmany.ui.views.classroom.scale import ScaleEditor
from hetmany.ui.views.classroom.screens import ClassScreen, Keys
from hetmany.ui.views.classroom.selection import Selection
from hetmany.ui.views.classroom.who import WhoIsWho
from hetmany.ui.views.jobs import Job


@dataclass(frozen=True)
class MarkedClass:
    screen: ClassScreen
    pending: Pending
    said: Message | None = None  # in the list, until the teacher moves on
    asks_about: ResultsSaved | None = None  # whether that work from Moodle was individual

    @classmethod
    def of(cls, n: int, found: Found, register: Register, hides_names: bool) -> "MarkedClass":
        """Its list. A sheet of positions gets no file of corrections until there is one."""
        is_sheet = not found.homework
        is_unchanged = is_sheet and not (register.book.owners or register.book.corrections)
        pending = Pending(found, not is_sheet, register.book if is_unchanged else None)
        said = joined(*found.notes) if found.notes and is_sheet and not hides_names else None
        return cls(ClassList(n, Selection(register, hides_names)), pending, said)

    @property
    def chosen(self) -> Selection:
        return self.screen.chosen

    @property
    def register(self) -> Register:
        return self.chosen.register

    @property
    def shown(self) -> ClassScreen:
        if not isinstance(self.screen, ClassList):
            return self.screen
        if self.asks_about and not self.chosen.draft:
            return MoodleQuestion(self.screen.n, self.chosen, self.asks_about.text)
        return replace(self.screen, pending=self.pending, said=self.said)

    @property
    def has_unsaved_changes(self) -> bool:
        return bool(self.pending.failure) or self.register.book is not self.pending.stored

    def chores(self) -> tuple[Job, ...]:
        return tuple(self.pending.jobs(self.register))

    def told(self, news: Action) -> "MarkedClass":
        """The class after news from a chore, which may be another class's."""
        after = replace(self, pending=self.pending.told(news, self.register.book))
        match news:
            case ProgramChecked(download, place, attempt) if (
                download is self.pending.found.download
            ):
                register = self.register.with_attempt(place, attempt)
                return replace(after, screen=self.screen.with_chosen(register=register))
            case ResultsSaved(register, text, folder) if register is self.pending.being_saved:
                is_moodles = folder and any(each.owner.moodle for each in register.attempts)
                return replace(after, said=text, asks_about=news if is_moodles else None)
        return after

    def handle(self, action: Action) -> "MarkedClass":
        if isinstance(self.shown, MoodleQuestion):
            return self._answered(action)
        return self._started(action) or self._led(action) or self._in_screen(action)

    def _answered(self, action: Action) -> "MarkedClass":
        if action is moodle.Keys.INDIVIDUAL:
            pending = replace(self.pending, for_moodle=self.asks_about)
            return replace(self, pending=pending, asks_about=None)
        return replace(self, asks_about=None) if action is Do.CANCEL else self

    def _started(self, action: Action) -> "MarkedClass | None":
        """The class after an action that starts a chore; None for any other."""
        if action is Keys.SAVE:
            pending = replace(self.pending, being_saved=self.pending.being_saved or self.register)
            return replace(self._listing(self.chosen), pending=pending, said=message("Saving…"))
        if action is Keys.SHOW_FOLDER:
            return replace(
                self, pending=replace(self.pending, being_shown=self.chosen.score.attempt)
            )
        return None

    def _led(self, action: Action) -> "MarkedClass | None":
        """The class after an action that leads to another screen or pupil; None for any other."""
        chosen = replace(self.chosen, draft=None)
        match action:
            case Keys.OPEN:
                return self._opening(chosen)
            case Select(row) if isinstance(self.screen, ClassList):
                return self._opening(chosen if row == chosen.row else chosen.at_row(row))
            case Keys.NEXT if chosen.row + 1 < len(chosen.pupils):
                return self._opening(chosen.at_row(chosen.row + 1))
            case Keys.NEXT | Keys.BACK:
                return self._listing(chosen)
            case Keys.NEXT_DOUBT:
                return self._at_next_doubt(chosen)
            case Keys.SCALE:
                return replace(self, screen=ScaleEditor(self.screen.n, chosen))
            case Keys.WHO:
                return replace(self, screen=WhoIsWho.of(self.screen.n, chosen))
            case who.Keys.DONE:
                return self._listing(Selection(regrouping.settled(self.register), key=chosen.key))
        return None

    def _at_next_doubt(self, chosen: Selection) -> "MarkedClass":
        """From the list, the chosen pupil comes first."""
        row = chosen.next_doubt(chosen.row + (not isinstance(self.screen, ClassList)))
        if row is None:
            return replace(self._listing(chosen), said=message("There is nothing left to look at."))
        return self._opening(chosen.at_row(row))

    def _in_screen(self, action: Action) -> "MarkedClass":
        if action is Keys.HIDE:
            return self._hiding(not self.chosen.hides_names)
        after = self.screen.handle(action)
        if action is Do.CANCEL and after == self.screen:
            return self._escaped()
        return self if after == self.screen else replace(self, screen=after, said=None)

    def _hiding(self, hides_names: bool) -> "MarkedClass":
        """The list starts from its top: the chosen row would give away whose it was."""
        if isinstance(self.screen, ClassList):
            return self._listing(Selection(self.register, hides_names))
        screen = self.screen.with_chosen(hides_names=hides_names, key=self.chosen.pupil.key)
        return replace(self, screen=screen, said=None)

    def _escaped(self) -> "MarkedClass":
        """After Esc: back in the list, or else with the checking stopped."""
        if not isinstance(self.screen, ClassList):
            return self._listing(self.chosen)
        is_checking = self.pending.is_checking and not self.register.waiting
        return replace(self, pending=replace(self.pending, is_checking=is_checking), said=None)

    def _listing(self, chosen: Selection) -> "MarkedClass":
        return replace(
            self, screen=ClassList(self.screen.n, replace(chosen, draft=None)), said=None
        )

    def _opening(self, chosen: Selection) -> "MarkedClass":
        return replace(self, screen=OpenWork.of(self.screen.n, chosen), said=None)
