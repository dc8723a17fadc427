"""hetmany run --report: sum up a class's homework."""

import json
import sys
from collections.abc import Iterable, Iterator, Sequence
from contextlib import closing
from dataclasses import replace

from hetmany.cli.progress import watched
from hetmany.cli.terminal import note
from hetmany.homework.assignment import Assignment
from hetmany.homework.marking.attempts import attempts_of
from hetmany.homework.marking.destination import Destination
from hetmany.homework.marking.gradebook import Gradebook
from hetmany.homework.marking.gradebook_file import GradebookFile
from hetmany.homework.marking.layouts import Owner
from hetmany.homework.marking.people import full_name
from hetmany.homework.marking.pieces import Wanted, WorkPiece
from hetmany.homework.marking.programs import Instructions, as_pupils, check_class, headings
from hetmany.homework.marking.pupils import HandedIn, handed_in
from hetmany.homework.marking.register import Register
from hetmany.homework.marking.rows import UNREADABLE, ReportRow, tally
from hetmany.text.language import Message, _, grouped, joined, message
from hetmany.text.names import listed
from hetmany.text.writing import printable

IN_DOUBT = message(
    "Can't tell whether each of these folders is one pupil's: {names}. So each piece of work in "
    "them has a row and a feedback file of its own. The window can join them."
)
SEVERAL_ASSIGNMENTS = message("This download has several assignments: {names}. Choose with --only.")
NO_MOODLE_ZIP = message(
    "moodle.zip was not made. If each pupil worked alone, add --moodle. For work in groups, "
    "Moodle would give the feedback to the wrong pupils."
)


def print_report(place: Destination, how: Instructions, only: str, jobs: int | None) -> int:
    """Examine the homework in the place's sources, print and save, and return the exit code."""
    place.check()
    is_table = sys.stdout.isatty() and not how.wants_json
    with handed_in(place.sources, Wanted(only), not how.wants_json, place.feedback) as found:
        rows = _print_rows(found, how, jobs, is_table)
        pupils = list(as_pupils(found.homework, rows))
        (print if is_table else note)("\n".join(map(str, tally(pupils))))
        note(*_notes(found, place))
        if place.wanted and how.assignment.required:
            note(*place.save(_register(found, rows, how.assignment, place)))
        elif place.wanted:
            note(*place.save(pupils))
    return UNREADABLE if found.lacks_programs else max(row.exit_code for row in rows.values())


def _print_rows(
    found: HandedIn, how: Instructions, jobs: int | None, is_table: bool
) -> dict[int, ReportRow]:
    """Check and print every piece. Returns the rows, by their places."""
    owners = [each.owner for each in found.homework for _piece in each.pieces]
    pieces = [piece for each in found.homework for piece in each.pieces]
    rows: dict[int, ReportRow] = {}
    with closing(check_class(found.homework, how, jobs)) as stream:
        arriving = _in_order(watched(stream, _("Checking the programs…")), rows)
        if how.wants_json:
            for row, owner, piece in zip(arriving, owners, pieces, strict=True):
                record = {"file": piece.file, "pupil": _json_name(owner), **row.data}
                print(json.dumps(record | {"same_as": row.same_as}, default=str), flush=True)
        elif is_table:
            _print_when_known([each.name for each in owners], arriving)
        else:
            _print_plain(pieces, arriving, how.assignment.sizes)
    return rows


def _json_name(owner: Owner) -> str:
    """A file in a doubtful folder goes by that folder, unless it bears a pupil's name."""
    name = full_name(owner.name)
    return owner.name if name.has_first_name or not owner.shared_folder else owner.shared_folder


def _notes(found: HandedIn, place: Destination) -> Iterator[Message]:
    yield from found.notes
    owners = [each.owner for each in found.homework]
    if folders := list(filter(None, dict.fromkeys(each.shared_folder for each in owners))):
        yield IN_DOUBT.about(names=listed(folders))
    if len(found.assignments) > 1:
        yield SEVERAL_ASSIGNMENTS.about(names=listed([each.name for each in found.assignments]))
    if place.feedback and not place.is_for_moodle and any(each.moodle for each in owners):
        yield NO_MOODLE_ZIP


def _register(
    found: HandedIn, rows: dict[int, ReportRow], assignment: Assignment, place: Destination
) -> Register:
    """The class with its points. What the teacher has decided in the window counts here too."""
    attempts = [
        replace(attempt, rows=[rows[number]], is_waiting=False)
        for number, attempt in enumerate(attempts_of(found.homework, assignment))
        if attempt.piece and attempt.piece.is_current
    ]
    register = Register(attempts, assignment.check_names, _gradebook(found, place))
    if changed := [each.name for each in register.pupils if each.outdated]:
        text = message("Corrections not applied, since the work has changed: {names}.")
        note(text.about(names=listed(changed)))
    return register


def _gradebook(found: HandedIn, place: Destination) -> Gradebook:
    if len(place.sources) > 1 or len(found.assignments) > 1:
        return Gradebook()
    book, troubles = GradebookFile(place.sources, found.assignment).read()
    note(*troubles, book and message("The points and corrections from the window are applied."))
    return book or Gradebook()


def _in_order(
    arriving: Iterable[tuple[int, ReportRow]], known: dict[int, ReportRow]
) -> Iterator[ReportRow]:
    """Each row once all those before it have come. They are also kept in `known`."""
    given = 0
    for place, row in arriving:
        known[place] = row
        while given in known:
            yield known[given]
            given += 1


def _print_when_known(names: Sequence[str], arriving: Iterator[ReportRow]) -> None:
    """Print a table, whose columns depend on all its rows. Ctrl+C prints those that are in."""
    from hetmany.cli.report_table import print_table  # imported late, since Rich is slow to load

    rows: list[ReportRow] = []
    try:
        rows += arriving
    finally:
        if rows:
            print_table(names[: len(rows)], rows)


def _print_plain(
    pieces: Sequence[WorkPiece], arriving: Iterator[ReportRow], sizes: Sequence[int]
) -> None:
    """Print each row as soon as it is known, whole, on one line."""
    *middle, first = headings(sizes)
    longest = max(len(printable(name)) for name in (first, *(piece.file for piece in pieces)))
    widths = (longest, 20, 2, 11, 13, *(11 for _size in sizes), 0)

    def print_line(*cells: object) -> None:
        texts = (grouped(cell) if isinstance(cell, int) else printable(cell) for cell in cells)
        print("  ".join(map(str.ljust, texts, widths)), flush=True)

    print_line(first, _("Verdict"), *middle, _("Details"))
    for row, piece in zip(arriving, pieces, strict=True):
        details = joined(row.details, row.sameness)
        print_line(piece.file, row.verdict, *map(row.cells.get, middle), details)
