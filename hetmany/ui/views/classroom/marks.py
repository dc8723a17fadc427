"""Finding, marking and saving a class's work, in threads that go on whatever tab is open."""

import atexit
from collections import Counter
from collections.abc import Sequence
from contextlib import ExitStack, closing
from dataclasses import dataclass, replace
from functools import cached_property, partial
from itertools import groupby
from pathlib import Path
from typing import NamedTuple

from hetmany.common.libraries import require
from hetmany.common.places import unused
from hetmany.common.threads import in_thread
from hetmany.homework import assignment
from hetmany.homework.assignment import Assignment, Files, Setup
from hetmany.homework.marking import answers, programs
from hetmany.homework.marking.destination import Destination
from hetmany.homework.marking.kinds import Kind, kind_of
from hetmany.homework.marking.pupils import Homework, handed_in
from hetmany.homework.marking.results import Pupil, Result, tally
from hetmany.homework.positions.files import bytes_of
from hetmany.homework.positions.model import Given, Position
from hetmany.text.language import Message, UserError, _, joined, message
from hetmany.ui.views.jobs import Task
from hetmany.ui.views.program.news import News
from solver import MAX_N, Progress


class Row(NamedTuple):
    pupil: int  # which of them, since two may have one name
    name: str
    work: Path | Position | None  # None where there is nothing to open
    result: Result | None = None
    files: Files = ()  # those that its program runs with
    title: str = ""  # its path within the pupil's work

    @property
    def names(self) -> tuple[str, ...]:
        """All that would tell whose it is, the longest first."""
        paths = (str(self.work), self.work.name) if isinstance(self.work, Path) else ()
        names = *paths, self.title.rpartition("/")[2], self.name
        return tuple(sorted(filter(None, names), key=len, reverse=True))


@dataclass(frozen=True, eq=False)
class Marks(News):
    """All that is known of a class so far."""

    path: Path
    drop: object  # the same folder, dropped again, is looked through afresh
    rows: Sequence[Row] = ()  # one for each piece of work, whether or not it counts
    homework: Sequence[Homework] = ()  # none for a sheet of positions
    notes: Sequence[Message] = ()

    def blank(self) -> "Marks":
        return replace(self, rows=tuple(row._replace(result=None) for row in self.rows), notes=())

    @cached_property
    def shown(self) -> Sequence[int]:
        """The places of the rows that count or, if none does, of them all."""
        places = [at for at, row in enumerate(self.rows) if not row.result or row.result.counts]
        return places or range(len(self.rows))

    @cached_property
    def waiting(self) -> int:
        return sum(not row.result for row in self.rows)

    @cached_property
    def pupils(self) -> list[Pupil]:
        results = {place: row.result for place, row in enumerate(self.rows) if row.result}
        if self.homework:
            return list(programs.as_pupils(self.homework, results))
        own = groupby(self.rows, lambda row: row[:2])
        return [Pupil(name, [r.result for r in rows if r.result]) for (_at, name), rows in own]

    @cached_property
    def tally(self) -> Message:
        return joined(*tally(self.pupils))

    @cached_property
    def commonest(self) -> list[tuple[Message, int]]:
        """Each mistake, with how many pupils made it."""
        results = ((row.pupil, row.result) for row in self.rows if row.result)
        made = dict.fromkeys((pupil, each.mistake) for pupil, each in results if each.counts)
        return Counter(mistake for _pupil, mistake in made if mistake).most_common()


@dataclass(frozen=True)
class Saved(News):
    text: Message


def holding(path: Path, drop: object) -> Task:
    """Finds the work. What was unpacked stays for as long as this task does."""
    is_code = path.is_dir() or kind_of(path.name) is Kind.ZIP
    with ExitStack() as held:
        try:
            find = partial(_programs, path, drop, held) if is_code else partial(_sheet, path, drop)
            yield (yield from in_thread(find, 0))
        except UserError as error:
            yield Marks(path, drop, notes=[error.reason])
        while True:
            yield Progress(0)


def _programs(path: Path, drop: object, held: ExitStack) -> Marks:
    found = held.enter_context(handed_in([path]))
    atexit.register(held.close)  # while the guardian of its folder is still there
    if found.lacks_programs:
        raise UserError("There are no Python programs in {path}.", path=path.name)
    rows = []
    for pupil, each in enumerate(found.homework):
        for piece in each.pieces:
            work = piece.content if isinstance(piece.content, Path) else None
            rows.append(Row(pupil, each.owner.name, work, None, piece.files, piece.title))
    return Marks(path, drop, rows, found.homework, found.notes)


def _sheet(path: Path, drop: object) -> Marks:
    given, notes = answers.answers_of(bytes_of(path), Given())
    read = (each.result for each in given)
    boards = (each if isinstance(each, Position) and each.n <= MAX_N else None for each in read)
    pupils = enumerate(answers.as_pupils(given))
    rows = [Row(at, each.name, next(boards), r) for at, each in pupils for r in each.results]
    return Marks(path, drop, rows, notes=notes)


def marking(marks: Marks, task: assignment.Task | None) -> Task:
    """Yields the marks anew with each result."""
    rows = list(marks.rows)
    with closing(
        programs.mark_class(marks.homework, programs.Order(Assignment(task), Setup()), None, 0)
    ) as stream:
        for item in stream:
            if not isinstance(item, Progress):
                place, result = item
                rows[place] = rows[place]._replace(result=result)
            yield item if isinstance(item, Progress) else replace(marks, rows=tuple(rows))


def saving(marks: Marks) -> Task:
    """Beside what was dropped, and never over earlier results."""
    name = marks.path.name if marks.path.is_dir() else marks.path.stem
    table, feedback = _("{name}-results").format(name=name), _("{name}-feedback").format(name=name)

    def saved() -> Message:
        require("openpyxl")
        file, folder = unused(marks.path.parent, f"{table}*.xlsx", f"{feedback}*")
        place = Destination(file, folder, sources=[marks.path])
        place.check()
        unmarked = message("Left out, as not checked yet: {count}.", count=marks.waiting)
        return joined(*place.save(marks.pupils), marks.waiting and unmarked)

    try:
        return Saved((yield from in_thread(saved, 0)))
    except UserError as error:
        return Saved(error.reason)
