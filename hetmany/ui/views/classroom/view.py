"""A class: the questions before it is marked, and then its screens."""

from dataclasses import dataclass, replace

from hetmany.actions import Action, OfferClass
from hetmany.drawing.geometry import Box
from hetmany.drawing.shapes import Shapes
from hetmany.homework.marking.gradebook import Gradebook
from hetmany.ui.bindings import Bound, Do
from hetmany.ui.panels.layout import Page
from hetmany.ui.views.classroom import arrival, screens
from hetmany.ui.views.classroom.arrival import Arrival
from hetmany.ui.views.classroom.chores import Download, holding
from hetmany.ui.views.classroom.marked import MarkedClass
from hetmany.ui.views.classroom.requirements import Requirements
from hetmany.ui.views.jobs import Job
from hetmany.ui.views.program.news import News
from hetmany.ui.views.view import View


@dataclass(frozen=True)
class Classroom(View):
    arrival: Arrival | None = None  # it takes the marked class's place only once it is started
    marked: MarkedClass | None = None
    earlier: MarkedClass | None = None  # the one before, which may still be being saved

    @property
    def shown(self) -> View | None:
        """None once there is nothing left of it to show."""
        if self.arrival or not self.marked:
            return self.arrival
        return self.marked.shown

    def handle(self, action: Action) -> "Classroom":
        if isinstance(action, OfferClass):
            return self._awaiting(Download(action.paths) if action.paths else None)
        if isinstance(action, News):
            return self._told(action)
        if self.arrival:
            return self._in_arrival(self.arrival, action)
        if self.marked and action is screens.Keys.RESTART:
            return self._awaiting(replace(self.marked.pending.found.download))
        return replace(self, marked=self.marked and self.marked.handle(action))

    def _told(self, news: Action) -> "Classroom":
        after = Classroom(
            self.n,
            self.arrival and self.arrival.handle(news),
            self.marked and self.marked.told(news),
            self.earlier and self.earlier.told(news),
        )
        if after.arrival and after.arrival.needs_no_asking:
            return after._starting(after.arrival)
        return after

    def _awaiting(self, download: Download | None) -> "Classroom":
        """With this download being looked through. A new class starts from the last one's scale."""
        marked = self.marked
        book = marked.register.book if marked else Gradebook()
        assignment = self.arrival.ticks.assignment if self.arrival else book.assignment
        usual = Gradebook(assignment, book.points, book.thresholds)
        new = Arrival(self.n, download, Requirements(assignment), usual)
        if marked and download:
            new = replace(new, last=marked)
        return replace(self, arrival=new)

    def _in_arrival(self, before: Arrival, action: Action) -> "Classroom":
        if action is arrival.Keys.START:
            return self._starting(before)
        after = before.handle(action)
        return replace(self, arrival=None if action is Do.CANCEL and after == before else after)

    def _starting(self, new: Arrival) -> "Classroom":
        assert new.found
        marked = MarkedClass.of(self.n, new.found, new.started(), new.hides_names)
        return Classroom(self.n, None, marked, self.marked)

    def chores(self) -> tuple[Job, ...]:
        jobs = [job for job in self.earlier.chores() if job.must_finish] if self.earlier else []
        if self.marked:
            jobs += self.marked.chores()
        if self.arrival and self.arrival.download:
            jobs.append(Job(holding, (self.arrival.download,)))
        return tuple(jobs)

    def job(self) -> Job | None:
        return self.shown.job() if self.shown else None

    def size(self) -> int | None:
        return self.shown.size() if self.shown else None

    def is_moving(self) -> bool:
        return bool(self.shown and self.shown.is_moving())

    def action_for(self, key: str, typed: str) -> Action | None:
        return self.shown.action_for(key, typed) if self.shown else None

    def buttons(self) -> tuple[Bound, ...]:
        return self.shown.buttons() if self.shown else ()

    def keys(self) -> tuple[Bound, ...]:
        return self.shown.keys() if self.shown else ()

    def shapes(self, page: Page) -> Shapes:
        yield from self.shown.shapes(page) if self.shown else ()

    def footer(self, box: Box) -> Shapes:
        yield from self.shown.footer(box) if self.shown else ()
