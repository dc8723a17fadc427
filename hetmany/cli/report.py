"""hetmany run --report: sum up a class's homework."""

import json
import sys
from collections.abc import Iterable, Iterator, Sequence
from contextlib import closing

from hetmany.cli.progress import watched
from hetmany.cli.terminal import note
from hetmany.homework.marking.destination import Destination
from hetmany.homework.marking.programs import Order, as_pupils, headings, mark_class
from hetmany.homework.marking.pupils import Piece, handed_in
from hetmany.homework.marking.results import UNREADABLE, Result, tally
from hetmany.text.language import _, grouped, joined
from hetmany.text.writing import printable


def print_report(place: Destination, order: Order, only: str, jobs: int | None) -> int:
    """Examine the homework in the place's sources, print and save, and return the exit code."""
    place.check()
    as_json = order.wants_json
    is_table = sys.stdout.isatty() and not as_json
    results: dict[int, Result] = {}
    with handed_in(place.sources, only, by_name=not as_json, skip=place.feedback) as found:
        homework = found.homework
        names = [each.owner.name for each in homework for _piece in each.pieces]
        pieces = [piece for each in homework for piece in each.pieces]
        with closing(mark_class(homework, order, jobs)) as stream:
            arriving = _in_order(watched(stream, _("Checking the programs…")), results)
            if as_json:
                for result, name, piece in zip(arriving, names, pieces, strict=True):
                    row = {"file": piece.file, "pupil": name, **result.data}
                    print(json.dumps(row | {"same_as": result.same_as}, default=str), flush=True)
            elif is_table:
                _print_when_known(names, arriving)
            else:
                _print_plain(pieces, arriving, order.assignment.sizes)
    pupils = list(as_pupils(homework, results))
    (print if is_table else note)("\n".join(map(str, tally(pupils))))
    note(*found.notes)
    if place.wanted:
        note(*place.save(pupils))
    if found.lacks_programs:
        return UNREADABLE
    return max(result.exit_code for result in results.values())


def _in_order(arriving: Iterable[tuple[int, Result]], known: dict[int, Result]) -> Iterator[Result]:
    given = 0
    for place, result in arriving:
        known[place] = result
        while given in known:
            yield known[given]
            given += 1


def _print_when_known(names: Sequence[str], arriving: Iterator[Result]) -> None:
    """A table's columns and footnotes depend on all its rows. Ctrl+C prints those that are in."""
    from hetmany.cli.report_table import print_table  # imported late, since Rich is slow to load

    results: list[Result] = []
    try:
        results += arriving
    finally:
        if results:
            print_table(names[: len(results)], results)


def _print_plain(pieces: Sequence[Piece], arriving: Iterator[Result], sizes: Sequence[int]) -> None:
    """Each row as soon as it is known, whole, on one line."""
    *middle, first = headings(sizes)
    longest = max(len(printable(name)) for name in (first, *(piece.file for piece in pieces)))
    widths = (longest, 20, 2, 11, 13, *[11] * len(sizes), 0)

    def print_line(*cells: object) -> None:
        texts = (grouped(cell) if isinstance(cell, int) else printable(cell) for cell in cells)
        print("  ".join(map(str.ljust, texts, widths)), flush=True)

    print_line(first, _("Verdict"), *middle, _("Details"))
    for result, piece in zip(arriving, pieces, strict=True):
        details = joined(result.details, result.sameness)
        print_line(piece.file, result.verdict, *map(result.cells.get, middle), details)
