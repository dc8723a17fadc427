"""A report on a terminal: a table that fits the width, and says nothing twice."""

from collections import Counter
from collections.abc import Mapping, Sequence

from rich.align import AlignMethod
from rich.console import Console
from rich.text import Text

from hetmany.homework.marking.programs import METHOD, SOLUTIONS, N
from hetmany.homework.marking.rows import ReportRow
from hetmany.homework.results import Outcome
from hetmany.text.language import Message, _, grouped
from hetmany.text.writing import printable

Column = list[Text]  # the heading first, and all equally wide

GAP = Text("  ")
INDENT = 4
NARROWEST_NAME = 20
WIDEST_NAME = 32
SIZE_HEADING = "N = "  # how it starts
NARROWEST_DETAILS = 48  # with less room at the side, the details go under their row
COLOURS = {
    Outcome.RIGHT: "green",
    Outcome.WRONG: "red",
    Outcome.UNKNOWN: "yellow",
    Outcome.MISSING: "yellow",
    Outcome.UNCHECKED: "cyan",
}
SIGNS = {Outcome.RIGHT: "+", Outcome.WRONG: "-", Outcome.UNKNOWN: "?"}  # any console has these


def print_table(names: Sequence[str], rows: Sequence[ReportRow]) -> None:
    console = Console()
    width = console.width - 1  # a line that fills a Windows console is followed by an empty one
    footnotes = _footnotes(rows)
    sizes = [heading for heading in rows[0].cells if heading.text.startswith(SIZE_HEADING)]
    by_size = [_column_under(each, rows, "right") for each in sizes]
    columns = _columns(_column(_("Pupil"), names), rows, by_size, width)
    lines = [GAP.join(cells) for cells in zip(*columns, strict=True)]
    _print_lines(console, width, lines, _details(names, rows, footnotes))
    console.print()
    if by_size and columns[-1] is by_size[-1]:
        console.print(Text(_("The result at each N: + right, - wrong, ? can't tell.")), width=width)
    elif _has_anything(by_size):
        text = _("There is no room here for the result at each N. --table saves it.")
        console.print(Text(text), width=width)
    for note, sign in footnotes.items():
        console.print(Text(printable(f"{sign} {note}".lstrip())), width=width)


def _print_lines(
    console: Console, width: int, lines: Sequence[Text], details: Sequence[str]
) -> None:
    """Print the heading and the rows, each with its details beside it or under it."""
    heading, *rows = lines
    is_beside = width - heading.cell_len - len(GAP) >= NARROWEST_DETAILS
    indent = heading.cell_len + len(GAP) if is_beside else INDENT
    if is_beside and any(details):
        heading = heading + GAP + Text(_("Details"), "bold")
    console.print(heading, soft_wrap=True)
    for line, text in zip(rows, details, strict=True):
        wrapped = list(Text(text).wrap(console, width - indent)) if text else []
        for each in _with_details(line, wrapped, indent, width):
            each.rstrip()
            console.print(each, soft_wrap=True)


def _with_details(line: Text, wrapped: list[Text], indent: int, width: int) -> list[Text]:
    is_beside = indent > line.cell_len
    fits = len(wrapped) == 1 and (line + GAP + wrapped[0]).cell_len <= width
    if wrapped and (is_beside or fits):
        line = line + GAP + wrapped.pop(0)
    return [line, *(Text(" " * indent) + each for each in wrapped)]


def _column_under(heading: Message, rows: Sequence[ReportRow], align: AlignMethod) -> Column:
    cells = [row.cells[heading] for row in rows]
    return _column(str(heading).removeprefix(SIZE_HEADING), cells, align)


def _has_anything(columns: Sequence[Column]) -> bool:
    return any(cell.plain.strip() for column in columns for cell in column[1:])


def _columns(
    names: Column, rows: Sequence[ReportRow], by_size: list[Column], width: int
) -> list[Column]:
    """The columns that have something in them and fit in this width.

    Where room runs short, the number of solutions is left out first, then N, then the method.
    """
    verdicts = _column(_("Verdict"), [Text(str(row.verdict), COLOURS[row.outcome]) for row in rows])
    n = _column_under(N, rows, "right")
    solutions = _column_under(SOLUTIONS, rows, "right")
    method = _column_under(METHOD, rows, "left")
    room = width - min(names[0].cell_len, NARROWEST_NAME) - _span([verdicts])
    kept: list[Column] = []
    for group in (by_size, [method], [n], [solutions]):
        if _has_anything(group) and _span(group) <= room:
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
        return Text(SIGNS[cell], COLOURS[cell])
    if isinstance(cell, Text):
        return cell
    return Text(grouped(cell) if isinstance(cell, int) else printable(cell))


def _span(columns: Sequence[Column]) -> int:
    return sum(len(GAP) + column[0].cell_len for column in columns)


def _footnotes(rows: Sequence[ReportRow]) -> dict[str, str]:
    """The notes on more than one row, each with its sign. One that is on all needs none."""
    examined = sum(row.outcome is not Outcome.UNCHECKED for row in rows)
    uses = Counter(note for row in rows for note in dict.fromkeys(map(str, row.notes)))
    repeated = [note for note, count in uses.items() if count > 1]
    everywhere = [note for note in repeated if uses[note] == examined]
    shared = [note for note in repeated if uses[note] != examined]
    return dict.fromkeys(everywhere, "") | _numbered(shared)


def _numbered(notes: Sequence[str]) -> dict[str, str]:
    return {note: f"[{number}]" for number, note in enumerate(notes, start=1)}


def _details(
    names: Sequence[str], rows: Sequence[ReportRow], footnotes: Mapping[str, str]
) -> list[str]:
    """What the columns don't say. Of work with no fault, that is which task it does."""
    pieces = Counter(names)
    details = []
    for name, row in zip(names, rows, strict=True):
        title = f"{row.title}:" if pieces[name] > 1 and row.title else ""
        reason = str(row.reason)
        notes = (footnotes.get(each, each) for each in map(str, row.notes))
        words = (title, reason, *notes, str(row.sameness or ""))
        details.append(printable(" ".join(filter(None, words)).removesuffix(":")))
    return details
