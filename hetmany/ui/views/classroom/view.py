"""A class: the question before it is marked, its list, and the pupil's work that is open."""

from dataclasses import dataclass, replace
from pathlib import Path

from hetmany.actions import Action, OfferClass
from hetmany.drawing.geometry import Box
from hetmany.drawing.shapes import Shapes
from hetmany.homework.assignment import Assignment, Setup
from hetmany.text.language import joined
from hetmany.ui.bindings import Bound, Do
from hetmany.ui.panels.layout import Page
from hetmany.ui.views.classroom import offer, roll
from hetmany.ui.views.classroom.marks import Marks, Saved, holding
from hetmany.ui.views.classroom.offer import Offer
from hetmany.ui.views.classroom.roll import Roll
from hetmany.ui.views.jobs import Job
from hetmany.ui.views.program.news import News
from hetmany.ui.views.program.work import Work
from hetmany.ui.views.view import View


@dataclass(frozen=True)
class Classroom(View):
    offer: Offer | None = None  # it takes the list's place only once it is started
    work: Work | None = None
    roll: Roll | None = None

    @property
    def shown(self) -> View | None:
        """None once there is nothing left of it to show."""
        return self.offer or self.work or self.roll

    def handle(self, action: Action) -> "Classroom":
        match action:
            case OfferClass(path):
                return replace(self, offer=Offer(self.n, Marks(path, object())))
            case Marks(_path, drop, rows, homework) if self.offer and self.offer.marks.drop is drop:
                found = replace(self.offer, marks=action)  # a sheet of positions needs no asking
                return self._listing(found) if rows and not homework else replace(self, offer=found)
            case Marks() | Saved():
                return replace(self, roll=self.roll and self.roll.handle(action))
            case News():
                return replace(self, work=self.work and self.work.handle(action))
        if self.offer:
            return self._in_offer(self.offer, action)
        if self.work and not isinstance(action, roll.Keys):
            after = self.work.handle(action)
            is_left = action is Do.CANCEL and (after == self.work or not after.debugger)
            return replace(self, work=None if is_left else after)
        return self._in_roll(self.roll, action) if self.roll else self

    def job(self) -> Job | None:
        return self.shown.job() if self.shown else None

    def chores(self) -> tuple[Job, ...]:
        classes = (each.marks for each in (self.roll, self.offer) if each)
        jobs = [Job(holding, (each.path, each.drop)) for each in classes]
        return (*jobs, *(self.roll.chores() if self.roll else ()))

    def size(self) -> int | None:
        return self.work.size() if self.work and not self.offer else None

    def is_moving(self) -> bool:
        return bool(self.shown and self.shown.is_moving())

    def buttons(self) -> tuple[Bound, ...]:
        own = self.shown.buttons() if self.shown else ()
        return (*own, roll.Keys.BACK, roll.Keys.NEXT) if self.work and not self.offer else own

    def keys(self) -> tuple[Bound, ...]:
        own = self.shown.keys() if self.shown else ()
        return (*own, roll.Keys.HIDE) if self.work and not self.offer else own

    def shapes(self, page: Page) -> Shapes:
        yield from self.shown.shapes(page) if self.shown else ()

    def footer(self, box: Box) -> Shapes:
        yield from self.shown.footer(box) if self.shown else ()

    def _listing(self, found: Offer) -> "Classroom":
        marks = found.marks
        is_hidden = bool(self.roll and self.roll.hides_names)
        said = joined(*marks.notes) if marks.notes and not (marks.homework or is_hidden) else None
        being_marked = marks if marks.waiting else None
        new = Roll(self.n, marks, found.task, is_hidden, being_marked, said=said)
        return replace(self, offer=None, work=None, roll=new)

    def _in_offer(self, found: Offer, action: Action) -> "Classroom":
        if action is offer.Keys.START:
            return self._listing(found)
        return replace(self, offer=None if action is Do.CANCEL else found.handle(action))

    def _in_roll(self, before: Roll, action: Action) -> "Classroom":
        if action is roll.Keys.RESTART:
            return replace(self, offer=Offer(self.n, before.marks.blank(), before.task))
        after = before.handle(action)
        if action is roll.Keys.HIDE and self.work:
            return replace(self, roll=after, work=replace(self.work, hides_names=after.hides_names))
        row = after.row
        if not after.is_open or not isinstance(row.work, Path):
            return replace(self, roll=after, work=None)
        work = Work.handed_in(row.work, Setup(files=row.files), Assignment(after.task), row.name)
        work = replace(work, hides_names=after.hides_names)
        return replace(self, roll=replace(after, is_open=False), work=work)
