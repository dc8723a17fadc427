"""What is being done with a class in threads, and how far that has got."""

from collections.abc import Iterator
from dataclasses import dataclass, replace

from hetmany.actions import Action
from hetmany.homework.marking.attempts import Attempt
from hetmany.homework.marking.gradebook import Gradebook
from hetmany.homework.marking.register import Register
from hetmany.text.language import Message
from hetmany.ui.views.classroom import chores
from hetmany.ui.views.classroom.chores import ChoreEnded, Found, ResultsSaved, Stored
from hetmany.ui.views.jobs import Job


@dataclass(frozen=True)
class Pending:
    found: Found
    is_checking: bool
    stored: Gradebook | None  # the last that its file has been given
    failure: Message | None = None  # why that is not in its file
    being_saved: Register | None = None
    for_moodle: ResultsSaved | None = None
    being_shown: Attempt | None = None  # in its folder

    def told(self, news: Action, book: Gradebook) -> "Pending":
        match news:
            case Stored() if news.book is book:
                return replace(self, stored=book, failure=news.failure)
            case ResultsSaved() if news.register is self.being_saved:
                return replace(self, being_saved=None)
            case ChoreEnded(argument) if argument is self.for_moodle:
                return replace(self, for_moodle=None)
            case ChoreEnded(argument) if argument is self.being_shown:
                return replace(self, being_shown=None)
        return self

    def jobs(self, register: Register) -> Iterator[Job]:
        found = self.found
        if register.book is not self.stored:
            yield Job(chores.storing, (found.file, register.book), must_finish=True)
        if self.being_saved:
            yield Job(chores.saving, (found, self.being_saved), must_finish=True)
        if self.for_moodle:
            yield Job(chores.saving_for_moodle, (self.for_moodle,), must_finish=True)
        if self.is_checking and register.waiting:
            yield Job(chores.checking, (found, register.book.assignment))
        if self.being_shown:
            yield Job(chores.showing_folder, (found.download, self.being_shown))
        yield Job(chores.holding, (found.download,))
