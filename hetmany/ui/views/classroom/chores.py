"""Finding, checking and saving a class's work, in threads that go on whatever tab is open."""

import atexit
from collections.abc import Sequence
from contextlib import ExitStack, closing
from dataclasses import dataclass, replace
from functools import partial
from pathlib import Path

from hetmany.actions import Notice
from hetmany.common.places import beside, documents, show_folder, unused
from hetmany.common.saving import save
from hetmany.common.threads import in_thread
from hetmany.homework.assignment import Assignment, Setup
from hetmany.homework.marking import answers, feedback, zips
from hetmany.homework.marking.attempts import Attempt, attempts_of, unchecked
from hetmany.homework.marking.destination import FOR_MOODLE, MOODLE_ZIP, Destination
from hetmany.homework.marking.earlier import without_results
from hetmany.homework.marking.gradebook import Gradebook
from hetmany.homework.marking.gradebook_file import GradebookFile
from hetmany.homework.marking.kinds import FileKind, kind_of
from hetmany.homework.marking.pieces import Wanted
from hetmany.homework.marking.programs import Instructions, check_class
from hetmany.homework.marking.pupils import HandedIn, Homework, TeamsAssignment, one_class
from hetmany.homework.marking.redownload import earlier_gradebook
from hetmany.homework.marking.register import Register
from hetmany.text.language import Message, UserError, _, joined, message
from hetmany.text.names import safe_name
from hetmany.ui.views.jobs import Task
from hetmany.ui.views.program.news import News
from solver import Progress

SHEET_SUFFIXES = (".txt", ".csv", ".xlsx", ".json")


@dataclass(frozen=True, eq=False)
class Download:
    """What was dropped. The same paths, dropped again, are another download, and are read anew."""

    paths: tuple[Path, ...]
    assignment: str | None = None  # the one chosen, of several in Teams

    @property
    def name(self) -> str:
        return self.paths[0].name if len(self.paths) == 1 else self.paths[0].parent.name


@dataclass(frozen=True, eq=False)
class Found(News):
    """What is in a download: a class, or several assignments, or only a note on why neither."""

    download: Download
    notes: Sequence[Message] = ()
    assignments: Sequence[TeamsAssignment] = ()
    register: Register | None = None
    file: GradebookFile | None = None
    has_gradebook: bool = False  # from an earlier time
    homework: Sequence[Homework] = ()  # none for a sheet of positions

    def is_like(self, other: "Found") -> bool:
        """Whether the two are one class's work on one assignment, perhaps read at other times."""
        names = [each.name for each in (*self.assignments, *other.assignments)]
        return self.download.paths == other.download.paths and len(set(names)) <= 1


@dataclass(frozen=True)
class ProgramChecked(News):
    download: Download
    place: int
    attempt: Attempt


@dataclass(frozen=True)
class Stored(News):
    """The gradebook is in its file or, if there is a failure, it can't be put there."""

    book: Gradebook
    failure: Message | None = None


@dataclass(frozen=True)
class ResultsSaved(News):
    register: Register
    text: Message
    folder: Path | None = None  # of the feedback; None if saving has failed


@dataclass(frozen=True)
class ChoreEnded(News):
    """The chore that was given this argument has nothing more to do."""

    argument: object


def holding(download: Download) -> Task:
    """Yield what is found. What was unpacked stays for as long as this task does."""
    with ExitStack() as held:
        try:
            yield (yield from in_thread(partial(_find, download, held), 0))
        except UserError as error:
            yield Found(download, [error.reason])
        while True:
            yield Progress(0)


def _find(download: Download, held: ExitStack) -> Found:
    if _are_sheets(without_results(download.paths)):
        return _find_answers(download)
    found = _held(download, Wanted(assignment=download.assignment), held)
    if download.assignment is not None and not found.assignments:  # it is there no longer
        found = _held(download, Wanted(), held)
    if len(found.assignments) > 1:
        return Found(download, assignments=found.assignments)
    file = GradebookFile(download.paths, found.assignment)
    homework = [
        replace(each, pieces=[piece for piece in each.pieces if piece.is_current])
        for each in found.homework
    ]
    attempts = attempts_of(homework, Gradebook().assignment)
    stored, troubles = _gradebook(file, download, found.assignment, attempts)
    book = stored or Gradebook()
    attempts = [unchecked(each, book.assignment) for each in attempts]  # with its own checks
    register = Register(attempts, book.assignment.check_names, book)
    notes = [*troubles, *_on_orphans(register), *found.notes]
    return Found(download, notes, found.assignments, register, file, bool(stored), homework)


def _gradebook(
    file: GradebookFile, download: Download, assignment: str, attempts: Sequence[Attempt]
) -> tuple[Gradebook | None, list[Message]]:
    """The download's own gradebook, or else an earlier download's, and what is to be said of it."""
    stored, troubles = file.read()
    if stored:
        return stored, troubles
    earlier, notes = earlier_gradebook(download.paths, assignment, attempts)
    return earlier, [*troubles, *notes]


def _on_orphans(register: Register) -> list[Message]:
    text = message("Corrections that are kept, but whose work is not here now: {count}.")
    return [text.about(count=register.orphans)] if register.orphans else []


def _are_sheets(paths: Sequence[Path]) -> bool:
    if any(
        each.is_dir() or kind_of(each.name) in (FileKind.PROGRAM, FileKind.ZIP) for each in paths
    ):
        return False
    return len(paths) == 1 or all(each.suffix.lower() in SHEET_SUFFIXES for each in paths)


def _held(download: Download, wanted: Wanted, held: ExitStack) -> HandedIn:
    found = held.enter_context(one_class(download.paths, wanted))
    atexit.register(held.close)  # while the guardian of its folder is still there
    return found


def _find_answers(download: Download) -> Found:
    given, notes = answers.answers_in_files(without_results(download.paths))
    file = GradebookFile(download.paths)
    register = answers.register_of(given, Gradebook())
    stored, troubles = _gradebook(file, download, "", register.attempts)
    register = replace(register, book=stored or register.book)
    return Found(
        download, [*troubles, *_on_orphans(register), *notes], (), register, file, bool(stored)
    )


def checking(found: Found, assignment: Assignment) -> Task:
    """Yield each attempt as it is checked."""
    assert found.register
    attempts = found.register.attempts
    with closing(check_class(found.homework, Instructions(assignment, Setup()), None, 0)) as stream:
        for item in stream:
            if isinstance(item, Progress):
                yield item
            else:
                place, row = item
                checked = replace(attempts[place], rows=[row], is_waiting=False)
                yield ProgramChecked(found.download, place, checked)


def storing(file: GradebookFile, book: Gradebook) -> Task:
    """Put the gradebook in its file. Anything unusual is said on whichever tab is open."""
    file.latest = book
    try:
        said = yield from in_thread(file.write, 0)
    except UserError as error:
        failure = joined(message("The corrections are not saved."), error.reason)
        yield Notice(failure)
        return Stored(book, failure)
    if said:
        yield Notice(joined(*said))
    return Stored(book)


def saving(found: Found, register: Register) -> Task:
    """Save the workbook and the feedback beside what was dropped, never over earlier results."""
    try:
        return (yield from in_thread(partial(_save, found, register), 0))
    except UserError as error:
        return ResultsSaved(register, error.reason)


def _save(found: Found, register: Register) -> ResultsSaved:
    paths = found.download.paths
    folder, name = beside(paths)
    if found.download.assignment:
        name = f"{name}-{safe_name(found.download.assignment)[: feedback.LONGEST_NAME]}"
    place = _destination(folder, name, paths)
    said = message("Saved beside the work: the table {table}, and the feedback in {feedback}.")
    try:
        place.check()
    except UserError:
        place = _destination(documents(), name, paths)
        said = message(
            "Nothing can be saved beside the work. So the table {table} and the feedback in "
            "{feedback} are among your documents, in the folder Hetmany."
        )
    assert place.table and place.feedback
    place.save(register)
    said = said.about(table=place.table.name, feedback=place.feedback.name)
    left = register.to_look_at
    unfinished = left and message("Still to look at, with no grade: {count}.", count=left)
    return ResultsSaved(register, joined(said, unfinished), place.feedback)


def _destination(folder: Path, name: str, sources: Sequence[Path]) -> Destination:
    table = _("{name}-results").format(name=name)
    texts = _("{name}-feedback").format(name=name)
    workbook, feedback_folder = unused(folder, f"{table}*.xlsx", f"{texts}*")
    return Destination(workbook, feedback_folder, sources=sources)


def saving_for_moodle(saved: ResultsSaved) -> Task:
    """Add the zip for Moodle to the feedback that has been saved."""
    assert saved.folder
    path = saved.folder / MOODLE_ZIP

    def save_zip() -> None:
        save({path: feedback.moodle_zip(feedback.with_points(saved.register))}, force=True)

    try:
        yield from in_thread(save_zip, 0)
        yield Notice(FOR_MOODLE.about(path=path.relative_to(saved.folder.parent)))
    except UserError as error:
        yield Notice(error.reason)
    return ChoreEnded(saved)


def showing_folder(download: Download, attempt: Attempt) -> Task:
    """Open the folder that a pupil's files are in. The files themselves are never opened."""
    try:
        yield from in_thread(lambda: show_folder(_folder_of(download, attempt)), 0)
    except UserError as error:
        yield Notice(error.reason)
    return ChoreEnded(attempt)


def _folder_of(download: Download, attempt: Attempt) -> Path:
    """Large files are unpacked only now. With no file to show, it is the download's own folder."""
    items = attempt.piece.items if attempt.piece else ()
    paths = [zips.unpack_late(each.packed) if each.packed else each.path for each in items]
    return next(filter(None, paths), download.paths[0]).parent
