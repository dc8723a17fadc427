"""The Program tab: a choice at first, and then the puzzle, one program or a whole class."""

from dataclasses import dataclass, replace
from enum import Enum
from typing import Any

from hetmany.actions import Action, OfferClass, OfferProgram, OpenPuzzle, Paste, Refuse
from hetmany.drawing.geometry import Box
from hetmany.drawing.shapes import Shapes
from hetmany.homework.program.source import Pasted
from hetmany.text.language import _
from hetmany.ui.bindings import Bound, Do
from hetmany.ui.panels.layout import Page
from hetmany.ui.views.classroom.view import Classroom
from hetmany.ui.views.jobs import Job
from hetmany.ui.views.program.keys import CHOICES, Keys
from hetmany.ui.views.program.news import News
from hetmany.ui.views.program.start import Start
from hetmany.ui.views.program.work import ShowWork, Work
from hetmany.ui.views.puzzle.view import Puzzle
from hetmany.ui.views.view import View


class Part(Enum):
    """Each is named like its attribute."""

    START = "start"  # always open
    OFFERED = "offered"  # a program that hasn't been run yet, so Esc loses nothing
    WORK = "work"
    CLASSROOM = "classroom"
    PUZZLE = "puzzle"


WAYS_BACK = {Keys.TO_WORK: Part.WORK, Keys.TO_CLASS: Part.CLASSROOM}


@dataclass(frozen=True)
class Program(View):
    offered: Work | None = None
    work: Work | None = None
    classroom: Classroom | None = None
    puzzle: Puzzle | None = None
    pile: tuple[Part, ...] = (Part.START,)  # those that are open; the last is in sight

    follows_size = False

    @property
    def start(self) -> Start:
        return Start(self.n, tuple(key for key, part in WAYS_BACK.items() if part in self.pile))

    @property
    def shown(self) -> View:
        part: View = getattr(self, self.pile[-1].value)
        return part

    def handle(self, action: Action) -> "Program":
        if isinstance(action, News):
            parts = {part.value: getattr(self, part.value) for part in Part if part != Part.START}
            told: Any = {name: part.handle(action) for name, part in parts.items() if part}
            return replace(self, **told)
        if turned := self._turned(action):
            return turned
        if self.shown.action_for("", "?"):  # it takes whatever is typed or pasted
            return self._in_shown(action)
        return self._opening(action) or self._in_shown(action)

    def _turned(self, action: Action) -> "Program | None":
        """The tab after an action that turns to a part as it was left; None for any other."""
        match action:
            case OpenPuzzle():
                return self._showing(Part.PUZZLE, self.puzzle or Puzzle.shuffled())
            case Keys.MENU:
                return self._in_front(Part.START)
            case Keys.TO_CLASS if self.classroom and self.classroom.marked:
                return self._showing(Part.CLASSROOM, replace(self.classroom, arrival=None))
            case Keys.TO_WORK | Keys.TO_CLASS if WAYS_BACK[action] in self.pile:
                return self._in_front(WAYS_BACK[action])
        return None

    def _opening(self, action: Action) -> "Program | None":
        """The tab after an action that opens something new; None for any other."""
        match action:
            case OfferClass():
                classroom = self.classroom or Classroom(self.n)
                return self._showing(Part.CLASSROOM, classroom.handle(action))
            case OfferProgram(path):
                return self._showing(Part.OFFERED, Work(self.n, path))
            case Paste(text):
                return self._showing(Part.OFFERED, Work(self.n, Pasted(_("pasted program"), text)))
            case Refuse(reason):
                return self._showing(Part.OFFERED, Work(self.n, failure=reason))
            case Keys.START:
                return self._showing(Part.WORK, Work(self.n).started())
            case Keys.FINISHED:
                return self._showing(Part.OFFERED, Work.finished_program())
            case ShowWork(work):
                return self._showing(Part.WORK, work)
        return None

    def _showing(self, part: Part, view: View) -> "Program":
        changed: Any = {part.value: view}
        return replace(self, **changed)._in_front(part)

    def _in_front(self, part: Part) -> "Program":
        kept = (each for each in self.pile if each not in (part, Part.OFFERED))
        offered = self.offered if part is Part.OFFERED else None
        turned = replace(self, offered=offered, pile=(*kept, part))
        return replace(turned, n=turned.shown.n)

    def _in_shown(self, action: Action) -> "Program":
        part = self.pile[-1]
        if part is Part.START:
            return self
        before = self.shown
        after = before.handle(action)
        if isinstance(after, Classroom):
            return self._showing(part, after) if after.shown else self._closing()
        if action is Do.CANCEL and after == before:
            return self._escaped()
        is_taken_on = isinstance(after, Work) and after.has_run and not after.is_ours
        return self._showing(Part.WORK if is_taken_on else part, after)

    def _escaped(self) -> "Program":
        """After an Esc for which the part in sight has no use."""
        if self.pile[-1] is Part.OFFERED:
            return self._closing()
        is_over_a_class = self.pile[-1] is Part.WORK and Part.CLASSROOM in self.pile
        return self._in_front(Part.CLASSROOM) if is_over_a_class else self

    def _closing(self) -> "Program":
        """Without the part that is in sight."""
        gone: Any = {self.pile[-1].value: None}
        closed = replace(self, pile=self.pile[:-1], **gone)
        return replace(closed, n=closed.shown.n)

    def action_for(self, key: str, typed: str) -> Action | None:
        return self.shown.action_for(key, typed)

    def job(self) -> Job | None:
        return self.shown.job()

    def chores(self) -> tuple[Job, ...]:
        return tuple(job for part in self.pile for job in getattr(self, part.value).chores())

    def size(self) -> int | None:
        return self.shown.size()

    def is_moving(self) -> bool:
        return self.shown.is_moving()

    def buttons(self) -> tuple[Bound, ...]:
        own = self.shown.buttons()
        return own if self.pile[-1] is Part.START else (*own, Keys.MENU)

    def keys(self) -> tuple[Bound, ...]:
        return (*self.shown.keys(), *CHOICES)

    def shapes(self, page: Page) -> Shapes:
        return self.shown.shapes(page)

    def footer(self, box: Box) -> Shapes:
        return self.shown.footer(box)
