"""A report on a terminal: a table that fits the width, and says nothing twice."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from typing import Literal, NamedTuple

from rich.console import Console
from rich.text import Text

from hetmany.cli.report_text import figure
from hetmany.homework.marking.rows import Row, Status
from hetmany.text.language import _
from hetmany.text.writing import printable

GAP = Text("  ")
INDENT = 4
NARROWEST_NAME, WIDEST_NAME = 20, 32
NARROWEST_DETAILS = 48  # with less room at the side, the details go under their row
COLOURS = {
    Status.NO_FAULT: "green",
    Status.FAULT: "red",
    Status.UNSURE: "yellow",
    Status.NOT_CHECKED: "cyan",
}
MARKS = {Status.NO_FAULT: "+", Status.FAULT: "-", Status.UNSURE: "?"}  # any console has these


class Column(NamedTuple):
    cells: Sequence[Text]  # the heading first
    align: Literal["left", "right"] = "left"

    @property
    def width(self) -> int:
        return max(cell.cell_len for cell in self.cells)


def print_table(rows: Sequence[Row], sizes: Sequence[int]) -> None:
    console = Console()
    width = console.width - 1  # a line that fills a Windows console is followed by an empty one
    footnotes = _footnotes(rows)
    details = _details(rows, footnotes)
    by_size = [_column(str(size), [_mark(row, size) for row in rows], "right") for size in sizes]
    columns = _columns(rows, by_size, width)
    lines = list(_lines(columns))
    is_beside = width - lines[0].cell_len - len(GAP) >= NARROWEST_DETAILS
    indent = lines[0].cell_len + len(GAP) if is_beside else INDENT
    heading = Text(_("Details") if is_beside and any(details) else "", "bold")
    console.print(lines[0] + GAP + heading if heading else lines[0], soft_wrap=True)
    for line, text in zip(lines[1:], details, strict=True):
        wrapped = list(Text(text).wrap(console, width - indent)) if text else []
        if wrapped and (is_beside or (len(wrapped) == 1 and _fits(line, wrapped[0], width))):
            line = line + GAP + wrapped.pop(0)
        for each in (line, *(Text(" " * indent) + each for each in wrapped)):
            each.rstrip()
            console.print(each, soft_wrap=True)
    console.print()
    beneath = [printable(f"{mark} {note}".lstrip()) for note, mark in footnotes.items()]
    if by_size and columns[-1] is by_size[-1]:
        beneath.insert(0, _("The result at each N: + right, - wrong, ? can't tell."))
    elif any(row.sizes for row in rows):
        beneath.insert(0, _("There is no room here for the result at each N. --table saves it."))
    for text in beneath:
        console.print(Text(text), width=width)


def _fits(line: Text, more: Text, width: int) -> bool:
    return line.cell_len + len(GAP) + more.cell_len <= width


def _columns(rows: Sequence[Row], by_size: list[Column], width: int) -> list[Column]:
    """Those that fit, without the empty ones. The number of solutions is the first to go."""
    names = _column(_("Pupil"), [printable(row.pupil) for row in rows])
    verdicts = _column(_("Verdict"), [Text(row.verdict, COLOURS[row.status]) for row in rows])
    n = _column("N", [figure(row.n) for row in rows], "right")
    solutions = _column(_("Solutions"), [figure(row.solutions) for row in rows], "right")
    method = _column(_("Method"), [row.method for row in rows])
    room = width - min(names.width, NARROWEST_NAME) - _span([verdicts])
    kept: list[Column] = []
    for group in (by_size, [method], [n], [solutions]):
        if any(cell for column in group for cell in column.cells[1:]) and _span(group) <= room:
            kept += group
            room -= _span(group)
    others = [verdicts, *(each for each in (n, solutions, method, *by_size) if each in kept)]
    for cell in names.cells:
        cell.truncate(max(min(width - _span(others), WIDEST_NAME), 1), overflow="ellipsis")
    return [names, *others]


def _column(
    heading: str, cells: Sequence[str | Text], align: Literal["left", "right"] = "left"
) -> Column:
    return Column([Text(heading, "bold"), *map(Text.assemble, cells)], align)


def _mark(row: Row, size: int) -> Text:
    status = row.sizes.get(size)
    return Text(MARKS[status], COLOURS[status]) if status else Text()


def _span(columns: Sequence[Column]) -> int:
    return sum(len(GAP) + column.width for column in columns)


def _lines(columns: Sequence[Column]) -> Iterator[Text]:
    for column in columns:
        width = column.width
        for cell in column.cells:
            cell.align(column.align, width)
    return map(GAP.join, zip(*(column.cells for column in columns), strict=True))


def _footnotes(rows: Sequence[Row]) -> dict[str, str]:
    """The notes on more than one row, each with its mark. One that is on all needs no mark."""
    examined = sum(row.solutions is not None for row in rows)
    uses = Counter(note for row in rows for note in dict.fromkeys(row.notes))
    everywhere = [note for note, count in uses.items() if count == examined > 1]
    shared = [note for note, count in uses.items() if 1 < count < examined]
    marks = {note: f"[{number}]" for number, note in enumerate(shared, start=1)}
    return dict.fromkeys(everywhere, "") | marks


def _details(rows: Sequence[Row], footnotes: Mapping[str, str]) -> list[str]:
    """What the columns don't say. "No fault" needs no reason here."""
    pieces = Counter(row.pupil for row in rows)
    details = []
    for row in rows:
        title = f"{row.piece.title}:" if pieces[row.pupil] > 1 and row.piece.title else ""
        reason = "" if row.status is Status.NO_FAULT else row.reason
        words = (title, reason, *(footnotes.get(each, each) for each in row.remarks))
        details.append(printable(" ".join(filter(None, words)).removesuffix(":")))
    return details
