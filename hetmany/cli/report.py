"""hetmany run --report: sum up a class's homework."""

import json
import sys
from collections.abc import Iterator, Sequence
from contextlib import closing
from dataclasses import dataclass
from itertools import islice
from pathlib import Path

from hetmany.cli.options import F, WholeNumber, option
from hetmany.cli.processes import MAX_JOBS, usable_cores
from hetmany.cli.progress import drain, watched
from hetmany.cli.report_text import print_plain, tally
from hetmany.cli.results import Destination, result_options
from hetmany.cli.terminal import note
from hetmany.homework.marking.examining import in_order
from hetmany.homework.marking.names import alphabetical
from hetmany.homework.marking.pupils import Homework, handed_in
from hetmany.homework.marking.results import Pupil
from hetmany.homework.marking.rows import UNREADABLE, Row, as_result, examine_piece
from hetmany.homework.replay import Options
from hetmany.text.language import UserError, _, message
from solver.work import Progress, Stream, Work

_ONLY = option(
    "--only",
    default="",
    metavar="TEXT",
    help=message("In a report, take only files with this text in their name or their folder's."),
)
_JOBS = option(
    "--jobs",
    type=WholeNumber(1, MAX_JOBS),
    metavar="J",
    help=message("How many programs a report runs at once. By default one for each core."),
)


def report_options(command: F) -> F:
    """Give a command a parameter for each field of ReportOptions."""
    return result_options(_ONLY(_JOBS(command)))


@dataclass(frozen=True)
class ReportOptions:
    """The options that make sense only with --report."""

    table: Path | None = None
    feedback: Path | None = None
    force: bool = False
    only: str = ""
    jobs: int | None = None

    def refuse(self) -> None:
        """Without --report, they would silently do nothing."""
        for name, value in vars(self).items():
            if value:
                raise UserError("{option} works only with --report.", option="--" + name)


def print_report(
    paths: Sequence[Path], options: Options, asked: ReportOptions, as_json: bool
) -> int:
    """Examine all the homework, print and save the results, and return the exit code."""
    place = Destination(asked.table, asked.feedback, asked.force, sources=paths)
    place.check()
    sizes = options.sizes
    doing = _("Checking the programs…")
    is_table = sys.stdout.isatty() and not as_json
    with handed_in(paths, asked.only, skip=place.holds) as groups:
        ordered = groups if as_json else [sorted(group, key=_register_order) for group in groups]
        homework = [each for group in ordered for each in group]
        pieces = [(each.pupil, piece) for each in homework for piece in each.pieces]
        works = [examine_piece(pupil, piece, options) for pupil, piece in pieces]
        with closing(in_order(works, asked.jobs or usable_cores())) as stream:
            if as_json:
                rows = _print_json(watched(stream, doing))
            elif is_table:
                rows = _print_when_known(stream, doing, sizes)
            else:
                files = [piece.file for _pupil, piece in pieces]
                rows = print_plain(watched(stream, doing), files, sizes)
    (print if is_table else note)(tally(len(homework), rows))
    if place.wanted:
        place.save(list(_pupils(homework, rows, sizes)))
    if not all(any(each.has_program for each in group) for group in groups):
        return UNREADABLE
    return max(row.exit_code for row in rows)


def _register_order(homework: Homework) -> str:
    return alphabetical(homework.pupil)


def _print_json(arriving: Iterator[Row]) -> list[Row]:
    rows = []
    for row in arriving:
        print(json.dumps({"file": row.piece.file, "pupil": row.pupil, **row.data}), flush=True)
        rows.append(row)
    return rows


def _print_when_known(stream: Stream[Row], doing: str, sizes: Sequence[int]) -> list[Row]:
    """A table's columns and footnotes depend on all its rows. Ctrl+C prints those that are in."""
    from hetmany.cli.report_table import print_table  # imported late, since Rich is slow to load

    rows: list[Row] = []

    def gather() -> Work[None]:
        for item in stream:
            if isinstance(item, Progress):
                yield item
            else:
                rows.append(item)

    try:
        drain(gather(), doing)
    finally:
        if rows:
            print_table(rows, sizes)
    return rows


def _pupils(
    homework: Sequence[Homework], rows: Sequence[Row], sizes: Sequence[int]
) -> Iterator[Pupil]:
    remaining = iter(rows)
    for each in homework:
        own = list(islice(remaining, len(each.pieces)))
        yield Pupil(each.pupil, [as_result(row, sizes) for row in own if row.piece.counts])
