"""A table's cells, from CSV or a workbook: its titles, its header, and a row for each pupil."""

import csv
import io
import re
import warnings
import zipfile
from collections import defaultdict
from collections.abc import Sequence
from itertools import groupby
from typing import Any, NamedTuple

from hetmany.common.libraries import require
from hetmany.homework.positions import words
from hetmany.homework.positions.lines.entries import is_a_try
from hetmany.homework.positions.lines.rolls import is_position
from hetmany.homework.positions.model import Passage
from hetmany.homework.positions.notations import marks, pairs
from hetmany.homework.positions.text import tidy
from hetmany.homework.positions.words import Role
from hetmany.text.language import UserError, grouped, message
from hetmany.text.writing import excerpt

WIDEST = 500  # cells; anything wider is a long list
TITLE_ROWS = 50  # at most, above the header
AXIS = re.compile(rf"(?:.* )?(?:{pairs.ROW_WORD}|{pairs.COLUMN_WORD})", re.IGNORECASE)
_PAST_THE_LIMITS = message(
    "A table may have up to {wide} columns, and {top} rows above its header.",
    wide=WIDEST,
    top=TITLE_ROWS,
)


class TableRow(NamedTuple):
    line: int
    cells: Sequence[str]

    def cell(self, index: int) -> str:
        return self.cells[index] if index < len(self.cells) else ""

    @property
    def has_several_cells(self) -> bool:
        return len(self.cells) - self.cells.count("") > 1

    @property
    def is_remark(self) -> bool:
        """Whether it starts as no pupil's row does, and has nothing like a position."""
        return bool(words.NOT_A_PUPIL.match(self.passage.text)) and not is_a_try(self.passage.text)

    @property
    def passage(self) -> Passage:
        return Passage(self.line, " ".join(filter(None, self.cells)))


class Table:
    """The header has no cells if the file has none."""

    def __init__(self, rows: list[TableRow], delimiter: str) -> None:
        self.delimiter = delimiter
        self.titles, self.header, self.rows = _turned(rows) or _upright(rows)
        self.filled: dict[int, list[str]] = defaultdict(list)  # the cells of each column
        for row in self.rows:
            for index, cell in enumerate(row.cells):
                if cell:
                    self.filled[index].append(cell)
        self.width = max(len(self.header.cells), max(self.filled, default=0) + 1)
        self.roles = [words.role_of(self.header.cell(index)) for index in range(self.width)]
        self.has_pupils_heading = bool(self.having(Role.NAME, Role.NUMBER))

    def having(self, *roles: Role | None) -> list[int]:
        return [index for index, role in enumerate(self.roles) if role in roles]

    def mostly(self, index: int, pattern: re.Pattern[str]) -> bool:
        cells = self.filled[index]
        return sum(map(bool, map(pattern.fullmatch, cells))) * 2 >= len(cells)

    def describe(self, spans: Sequence[range]) -> str:
        """F (Answer), or C-J."""
        return ", ".join(
            f"{letter(span[0])} ({excerpt(self.header.cell(span[0]))})".removesuffix(" ()")
            if len(span) == 1
            else f"{letter(span[0])}-{letter(span[-1])}"
            for span in spans
        )


def letter(index: int) -> str:
    return (letter(index // 26 - 1) if index >= 26 else "") + chr(ord("A") + index % 26)


def rows_of(text: str, delimiter: str, quote: str = '"') -> list[TableRow]:
    """The rows that aren't empty or ruled."""
    reader = csv.reader(
        io.StringIO(text), delimiter=delimiter, quotechar=quote, skipinitialspace=True, strict=True
    )
    rows, line = [], 1
    try:
        for cells in reader:
            if any(cells[WIDEST:]):
                if header_of([TableRow(line, cells[:WIDEST])])[0] > 1:
                    raise UserError(_PAST_THE_LIMITS)
                return []
            if "".join(cells).strip("-:=`;, \t\n"):
                rows.append(TableRow(line, [cell.strip() for cell in cells[:WIDEST]]))
            line = reader.line_num + 1
    except csv.Error:  # a stray quotation mark: then none of them belongs to the format
        return rows_of(text, delimiter, "\x01") if quote == '"' else []
    return rows


def header_of(rows: list[TableRow]) -> tuple[int, int]:
    """The number of headings known in the likeliest header, and its place. (0, -1) for none."""
    best = (0, -1)
    for place, (_line, cells) in enumerate(rows[: TITLE_ROWS + 1]):
        if any(map(is_position, cells)):
            break
        # "Pupil 3" and "no 3" are pupils, and so is one who answers 1, 2, 3, 4.
        roles = [(words.role_of(cell), re.search(r"\d", cell)) for cell in cells if cell]
        names = sum(role in (Role.NAME, Role.NUMBER) and not digit for role, digit in roles)
        others = [role for role, _digit in roles if role in (Role.ANSWER, Role.ASIDE, Role.TASK)]
        series = numbered_headings(cells)
        if series and cells[series[0]].isdecimal() and not names and cells[0]:
            continue
        are_default = all(re.fullmatch(r"(?i)[kc]ol ?\d+|", cell) for cell in cells)
        is_header = names or series or are_default or len(others) > 1 or others == [Role.ANSWER]
        known = 2 * names + len(others) + len(series) + are_default
        has_excuse = any(map(words.EXCUSE.match, cells))
        if is_header and len(roles) > 1 and known > best[0] and not has_excuse:
            best = (known, place)
    return best


def numbered_headings(cells: Sequence[str]) -> range:
    """Row 1, Row 2, Row 3, Row 4, in either direction."""
    parts = [re.fullmatch(r"(.*?)(\d{1,3})(\D*)", cell[-200:], re.DOTALL) for cell in cells]
    for stem, group in groupby(enumerate(parts), lambda each: each[1] and each[1].group(1, 3)):
        found = {index: part[2] for index, part in group if part}
        numbers = list(found.values())
        is_series = len(numbers) > 3 and marks.is_sequence(numbers) and {"0", "1"} & {*numbers}
        if stem and is_series and words.role_of(stem[0]) in (Role.ANSWER, Role.TASK, None):
            run = range(min(found), max(found) + 1)
            return run if int(numbers[0]) < 2 else run[::-1]
    return range(0)


Parts = tuple[list[TableRow], TableRow, list[TableRow]]  # the titles, the header and the pupils


def _upright(rows: list[TableRow]) -> Parts:
    if (place := header_of(rows)[1]) >= 0:
        header = rows[place]
        return rows[:place], header, [row for row in rows[place:] if row.cells != header.cells]
    pupils = (i for i, row in enumerate(rows) if row.has_several_cells and not row.is_remark)
    start = next(pupils, 0)
    if start > TITLE_ROWS and header_of(rows[start - 1 : start + 1])[0]:
        raise UserError(_PAST_THE_LIMITS)
    while start and words.looks_like_a_name(rows[start - 1].passage.text):
        start -= 1  # a pupil with no answer
    return rows[:start], TableRow(0, []), rows[start:]


def _turned(rows: list[TableRow]) -> Parts | None:
    """Names across the top, and under each a column number for every row."""
    start = len(rows)
    while start and re.fullmatch(r"(?:\d\d? )+", f"{rows[start - 1].passage.text} "):
        start -= 1
    if start == 0 or len(rows) - start < 4:
        return None
    names, body = rows[start - 1], rows[start:]
    used = [i for i in range(max(len(r.cells) for r in body)) if names.cell(i) or body[0].cell(i)]
    numbers_rows = re.fullmatch(pairs.ROW_WORD + "|lp.?|nr|hetman|", names.cell(used[0]).lower())
    if marks.is_sequence([row.cell(used[0]) for row in body]) and (numbers_rows or len(used) == 2):
        used = used[1:]
    headings = [names.cell(index) for index in used]
    if len(used) < 2 or any(AXIS.fullmatch(h) or re.fullmatch(r"\w?|[\W\d]+", h) for h in headings):
        return None
    header = TableRow(0, ["name", *(f"row {number + 1}" for number in range(len(body)))])
    pupils = [TableRow(body[0].line, [row.cell(i) for row in (names, *body)]) for i in used]
    return rows[: start - 1], header, pupils


MAX_UNPACKED_MEGABYTES = 64  # a form with 100,000 answers takes about 40
MAX_CELLS = 3_000_000  # counting the empty ones left of and above those in use


def sheets_of(data: bytes) -> dict[str, list[TableRow]]:
    """The filled rows of each visible sheet. Formulas give their values."""
    require("openpyxl")
    from openpyxl import load_workbook

    try:
        with zipfile.ZipFile(io.BytesIO(data)) as archive:
            if sum(each.file_size for each in archive.infolist()) > MAX_UNPACKED_MEGABYTES * 2**20:
                raise _too_large()
        with warnings.catch_warnings():
            warnings.simplefilter("ignore")  # they are about styles and other things we don't read
            book = load_workbook(io.BytesIO(data), read_only=True, data_only=True, keep_links=False)
            return _visible_sheets(book.worksheets)
    except UserError:
        raise
    except Exception as error:  # a damaged file raises whatever zipfile or an XML parser does
        raise UserError(
            "This is not an .xlsx workbook, or it is damaged. Save it as XLSX or CSV."
        ) from error


def _visible_sheets(sheets: list[Any]) -> dict[str, list[TableRow]]:
    from openpyxl.utils.escape import unescape  # Excel writes a carriage return as _x000D_

    found: dict[str, list[TableRow]] = {}
    count = 0
    for sheet in (each for each in sheets if each.sheet_state == "visible"):
        sheet.reset_dimensions()  # some programs state a size that would cut pupils off
        for line, values in enumerate(sheet.iter_rows(values_only=True), start=1):
            if (count := count + len(values) + 1) > MAX_CELLS:
                raise _too_large()
            cells = ["" if each is None else tidy(unescape(str(each))).strip() for each in values]
            if any(cells):
                found.setdefault(sheet.title, []).append(TableRow(line, cells))
    return found


def _too_large() -> UserError:
    reason = message("A workbook may have up to {cells} cells, and {megabytes} MB when unpacked.")
    return UserError(reason.about(cells=grouped(MAX_CELLS), megabytes=MAX_UNPACKED_MEGABYTES))
