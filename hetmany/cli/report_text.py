"""A report as plain text, for a file or a pipe, and its tally."""

from collections import Counter
from collections.abc import Iterator, Sequence

from hetmany.homework.marking.rows import Row, Status, size_word
from hetmany.text.language import _, grouped
from hetmany.text.writing import printable


def tally(pupils: int, rows: Sequence[Row]) -> str:
    counts = Counter(row.status for row in rows if row.piece.counts)
    total = _("Pupils: {pupils}.")
    if counts.total() != pupils:
        total = _("Pupils: {pupils}, pieces of work: {pieces}.")
    verdicts = _(
        "No fault: {right}, with a fault: {wrong}, can't tell: {unsure}, not checked: {unchecked}."
    )
    return f"{total}\n{verdicts}".format(
        pupils=grouped(pupils),
        pieces=grouped(counts.total()),
        right=grouped(counts[Status.NO_FAULT]),
        wrong=grouped(counts[Status.FAULT]),
        unsure=grouped(counts[Status.UNSURE]),
        unchecked=grouped(counts[Status.NOT_CHECKED]),
    )


def print_plain(arriving: Iterator[Row], files: Sequence[str], sizes: Sequence[int]) -> list[Row]:
    """Print each row as soon as it is known, whole, on one line."""
    headings = [_("File"), _("Verdict"), "N", _("Solutions"), _("Method")]
    headings += (*(f"N = {n}" for n in sizes), _("Details"))
    first = max(len(printable(name)) for name in (headings[0], *files))
    widths = (first, 20, 2, 11, 13, *[11] * len(sizes), 0)

    def print_line(cells: Sequence[str]) -> None:
        padded = (printable(cell).ljust(width) for cell, width in zip(cells, widths, strict=True))
        print("  ".join(padded), flush=True)

    print_line(headings)
    rows = []
    for row in arriving:
        by_size = (size_word(row.sizes[n]) if n in row.sizes else "" for n in sizes)
        figures = (figure(row.n), figure(row.solutions))
        details = " ".join((row.reason, *row.remarks))
        print_line((row.piece.file, row.verdict, *figures, row.method, *by_size, details))
        rows.append(row)
    return rows


def figure(number: int | None) -> str:
    return "" if number is None else grouped(number)
