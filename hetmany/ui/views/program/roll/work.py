"""Finding, marking and saving a class's work, in threads that go on whatever tab is open."""

from collections import Counter
from collections.abc import Sequence
from contextlib import ExitStack, closing
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import groupby
from pathlib import Path
from typing import NamedTuple

from hetmany.actions import Action
from hetmany.common.libraries import require
from hetmany.common.places import unused
from hetmany.common.threads import in_thread
from hetmany.homework.marking import answers, programs
from hetmany.homework.marking.destination import Destination
from hetmany.homework.marking.kinds import Kind, kind_of
from hetmany.homework.marking.pupils import Homework, Piece, handed_in
from hetmany.homework.marking.results import Pupil, Result, tally
from hetmany.homework.positions.files import bytes_of
from hetmany.homework.positions.model import Given, Position
from hetmany.homework.replay import Options
from hetmany.text.language import Message, UserError, _, joined, message
from hetmany.ui.views.jobs import Task
from solver import Progress


class Row(NamedTuple):
    pupil: int  # which of them, since two may have one name
    name: str
    work: Piece | Position | None
    result: Result | None = None


@dataclass(frozen=True, eq=False)
class Marks(Action):
    """All that is known of a class so far."""

    path: Path
    rows: tuple[Row, ...] = ()  # one for each piece of work, whether or not it counts
    homework: Sequence[Homework] = ()  # none for a sheet of positions
    notes: tuple[Message, ...] = ()

    def with_result(self, place: int, result: Result) -> "Marks":
        row = self.rows[place]._replace(result=result)
        return replace(self, rows=(*self.rows[:place], row, *self.rows[place + 1 :]))

    @cached_property
    def shown(self) -> list[Row]:
        return [row for row in self.rows if not row.result or row.result.counts]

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
        made = {(row.pupil, row.result.mistake): 0 for row in self.shown if row.result}
        return Counter(mistake for _pupil, mistake in made if mistake).most_common()


@dataclass(frozen=True)
class Marked(Action):
    place: int
    result: Result


@dataclass(frozen=True)
class Said(Action):
    """How the work on this path has ended, or failed."""

    path: Path
    text: Message


def holding(path: Path, _turn: int) -> Task:
    """Finds the work. What was unpacked stays for as long as this task does."""
    with ExitStack() as held:
        try:
            yield (yield from in_thread(lambda: _found(path, held), 0))
        except UserError as error:
            yield Said(path, error.reason)
        while True:
            yield Progress(0)


def _found(path: Path, held: ExitStack) -> Marks:
    if not path.is_dir() and kind_of(path.name) is not Kind.ZIP:
        return _sheet(path)
    found = held.enter_context(handed_in([path]))
    if found.lacks_programs:
        raise UserError("There are no Python programs in {path}.", path=path.name)
    pieces = ((at, each, piece) for at, each in enumerate(found.homework) for piece in each.pieces)
    rows = tuple(Row(at, each.owner.name, piece) for at, each, piece in pieces)
    return Marks(path, rows, found.homework, tuple(found.notes))


def _sheet(path: Path) -> Marks:
    given, notes = answers.answers_of(bytes_of(path), Given())
    boards = (each.result if isinstance(each.result, Position) else None for each in given)
    pupils = enumerate(answers.as_pupils(given))
    rows = (Row(at, each.name, next(boards), r) for at, each in pupils for r in each.results)
    return Marks(path, tuple(rows), notes=tuple(notes))


def marking(homework: Sequence[Homework], options: Options) -> Task:
    with closing(programs.mark_class(homework, options, None, 0)) as stream:
        yield from (each if isinstance(each, Progress) else Marked(*each) for each in stream)


def saving(marks: Marks) -> Task:
    """Beside what was dropped, and never over earlier results."""
    name = marks.path.name if marks.path.is_dir() else marks.path.stem
    table, feedback = _("{name}-results").format(name=name), _("{name}-feedback").format(name=name)

    def saved() -> Message:
        require("openpyxl")
        file, folder = unused(marks.path.parent / f"{table}.xlsx", marks.path.parent / feedback)
        place = Destination(file, folder, sources=[marks.path])
        place.check()
        unmarked = message("Left out, as not checked yet: {count}.", count=marks.waiting)
        return joined(*place.save(marks.pupils), marks.waiting and unmarked)

    try:
        return Said(marks.path, (yield from in_thread(saved, 0)))
    except UserError as error:
        return Said(marks.path, error.reason)
