"""A report on a terminal: a table that fits the width, and says nothing twice."""

from collections import Counter
from collections.abc import Mapping, Sequence

from rich.align import AlignMethod
from rich.console import Console
from rich.text import Text

from hetmany.homework.marking.programs import METHOD, SOLUTIONS, N
from hetmany.homework.marking.results import Result
from hetmany.homework.results import Outcome
from hetmany.text.language import _, grouped
from hetmany.text.writing import printable

Column = list[Text]  # the heading first, and all equally wide

GAP = Text("  ")
INDENT = 4
NARROWEST_NAME, WIDEST_NAME = 20, 32
NARROWEST_DETAILS = 48  # with less room at the side, the details go under their row
COLOURS = {
    Outcome.RIGHT: "green",
    Outcome.WRONG: "red",
    Outcome.UNKNOWN: "yellow",
    Outcome.MISSING: "yellow",
    Outcome.UNCHECKED: "cyan",
}
MARKS = {Outcome.RIGHT: "+", Outcome.WRONG: "-", Outcome.UNKNOWN: "?"}  # any console has these


def print_table(names: Sequence[str], rows: Sequence[Result]) -> None:
    console = Console()
    width = console.width - 1  # a line that fills a Windows console is followed by an empty one
    footnotes = _footnotes(rows)
    details = _details(names, rows, footnotes)
    sizes = [heading for heading in rows[0].cells if heading.text.startswith("N = ")]
    by_size = [_column(each.text[4:], [row.cells[each] for row in rows], "right") for each in sizes]
    columns = _columns(_column(_("Pupil"), names), rows, by_size, width)
    lines = [GAP.join(cells) for cells in zip(*columns, strict=True)]
    is_beside = width - lines[0].cell_len - len(GAP) >= NARROWEST_DETAILS
    indent = lines[0].cell_len + len(GAP) if is_beside else INDENT
    heading = Text(_("Details") if is_beside and any(details) else "", "bold")
    console.print(lines[0] + GAP + heading if heading else lines[0], soft_wrap=True)
    for line, text in zip(lines[1:], details, strict=True):
        wrapped = list(Text(text).wrap(console, width - indent)) if text else []
        fits = len(wrapped) == 1 and (line + GAP + wrapped[0]).cell_len <= width
        if wrapped and (is_beside or fits):
            line = line + GAP + wrapped.pop(0)
        for each in (line, *(Text(" " * indent) + each for each in wrapped)):
            each.rstrip()
            console.print(each, soft_wrap=True)
    console.print()
    beneath = [printable(f"{mark} {note}".lstrip()) for note, mark in footnotes.items()]
    if by_size and columns[-1] is by_size[-1]:
        beneath.insert(0, _("The result at each N: + right, - wrong, ? can't tell."))
    elif any(row.cells[each] for row in rows for each in sizes):
        beneath.insert(0, _("There is no room here for the result at each N. --table saves it."))
    for text in beneath:
        console.print(Text(text), width=width)


def _columns(
    names: Column, rows: Sequence[Result], by_size: list[Column], width: int
) -> list[Column]:
    """The columns that have something in them and fit in this width.

    Where room runs short, the number of solutions is left out first, then N, then the method.
    """
    verdicts = _column(_("Verdict"), [Text(str(row.verdict), COLOURS[row.outcome]) for row in rows])
    n, solutions = (_column(h, [row.cells[h] for row in rows], "right") for h in (N, SOLUTIONS))
    method = _column(METHOD, [row.cells[METHOD] for row in rows])
    room = width - min(names[0].cell_len, NARROWEST_NAME) - _span([verdicts])
    kept: list[Column] = []
    for group in (by_size, [method], [n], [solutions]):
        if (
            any(cell.plain.strip() for column in group for cell in column[1:])
            and _span(group) <= room
        ):
            kept += group
            room -= _span(group)
    others = [verdicts, *(each for each in (n, solutions, method, *by_size) if each in kept)]
    widest = max(min(width - _span(others), WIDEST_NAME, names[0].cell_len), 1)
    for cell in names:
        cell.rstrip()
        cell.truncate(widest, overflow="ellipsis", pad=True)
    return [names, *others]


def _column(heading: object, cells: Sequence[object], align: AlignMethod = "left") -> Column:
    column = [Text(str(heading), "bold"), *map(_text, cells)]
    width = max(cell.cell_len for cell in column)
    for cell in column:
        cell.align(align, width)
    return column


def _text(cell: object) -> Text:
    if isinstance(cell, Outcome):
        return Text(MARKS[cell], COLOURS[cell])
    if isinstance(cell, Text):
        return cell
    return Text(grouped(cell) if isinstance(cell, int) else printable(cell))


def _span(columns: Sequence[Column]) -> int:
    return sum(len(GAP) + column[0].cell_len for column in columns)


def _footnotes(rows: Sequence[Result]) -> dict[str, str]:
    """The notes on more than one row, each with its mark. One that is on all needs no mark."""
    examined = sum(row.outcome is not Outcome.UNCHECKED for row in rows)
    uses = Counter(note for row in rows for note in dict.fromkeys(map(str, row.notes)))
    everywhere = [note for note, count in uses.items() if count == examined > 1]
    shared = [note for note, count in uses.items() if count > 1 and count != examined]
    marks = {note: f"[{number}]" for number, note in enumerate(shared, start=1)}
    return dict.fromkeys(everywhere, "") | marks


def _details(
    names: Sequence[str], rows: Sequence[Result], footnotes: Mapping[str, str]
) -> list[str]:
    """What the columns don't say. Of work with no fault, that is which task it does."""
    pieces, details = Counter(names), []
    for name, row in zip(names, rows, strict=True):
        title = f"{row.title}:" if pieces[name] > 1 and row.title else ""
        reason = str(row.reason)
        notes = (footnotes.get(each, each) for each in map(str, row.notes))
        words = (title, reason, *notes, str(row.sameness or ""))
        details.append(printable(" ".join(filter(None, words)).removesuffix(":")))
    return details
