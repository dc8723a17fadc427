"""Cutting a table into answers, as a spreadsheet or an online form saves it: a row is a pupil."""

import re

from hetmany.homework.positions import words
from hetmany.homework.positions.lines.cutting import cut_lines
from hetmany.homework.positions.lines.one_line import is_an_attempt, snippet_of
from hetmany.homework.positions.model import MAX_LINES, Given, Passage
from hetmany.homework.positions.notations import chess
from hetmany.homework.positions.notations.columns import is_permutation
from hetmany.homework.positions.snippets import CutText
from hetmany.homework.positions.table.answer_columns import answer_spans
from hetmany.homework.positions.table.answers import answers_in
from hetmany.homework.positions.table.asked_columns import asked_for
from hetmany.homework.positions.table.headings import header_score
from hetmany.homework.positions.table.loading import rows_of
from hetmany.homework.positions.table.name_columns import name_columns
from hetmany.homework.positions.table.parts import Table, span_of, table_of
from hetmany.homework.positions.table.rows import MOST_TITLE_ROWS, TableRow
from hetmany.text.language import Message, message

_DELIMITERS = "\t;|,"  # in a tie the comma is last, since it is also inside answers
_TOP = 20_000  # characters in which the header is looked for, to choose the delimiter
_A_SUM = re.compile(r"\d+(?: \d{3})*(?:[.,]\d+)?")
_STARTS_A_LIST = re.compile(r"(?<!\d)[(\[{:]\s*\d+$|^[(\[{]")  # "Ala: 2", "Ala [2" or "[2"


def cut_table(text: str, given: Given, n: int) -> CutText | None:
    """The answers in a table, or None if the text isn't one. `n` is the board's likely size."""
    if not 0 < text.strip().count("\n") <= MAX_LINES + MOST_TITLE_ROWS:
        return None
    # The true delimiter is the one that shows the most headings.
    delimiters = [each for each in _DELIMITERS if each in text]
    delimiters.sort(key=lambda each: header_score(rows_of(text[:_TOP], each)), reverse=True)
    for delimiter in delimiters:
        if cut := _cut_rows(rows_of(text, delimiter), delimiter, given, n):
            return cut
    return None


def cut_sheet(rows: list[TableRow], given: Given, n: int) -> CutText:
    """The answers on a workbook's sheet. One that is no table, such as a drawn board, is text."""
    return _cut_rows(rows, ";", given, n) or cut_lines(_as_csv(rows), n)


def _as_csv(rows: list[TableRow]) -> str:
    """The sheet as Excel would save it, with its empty rows and cells."""
    width = max(len(row.cells) for row in rows)
    row_on = {row.line: row for row in rows}
    every_row = (row_on.get(line, TableRow(line, [])) for line in range(1, rows[-1].line + 1))
    return "\n".join(";".join(map(row.cell, range(width))) for row in every_row)


def _cut_rows(rows: list[TableRow], delimiter: str, given: Given, n: int) -> CutText | None:
    """The answers in the rows, or None if they are not a table of answers."""
    table = _table_of_pupils(rows, delimiter)
    if not table:
        return None
    asked = [asked_for(table, wanted) for wanted in given.answer_columns]
    spans = asked or answer_spans(table, n)
    if not spans:
        return None
    table, footers = _without_footers(table, spans)
    if not asked and _has_positions_left_of(table, min(spans[0]), n):
        return None
    names = _names(table, spans, given)
    if not (table.has_header or names or asked):
        return None
    answers = list(answers_in(table, spans, names, n))
    return CutText(answers, _passages(table.titles + footers), _notes(table, spans, names))


def _table_of_pupils(rows: list[TableRow], delimiter: str) -> Table | None:
    """The table, if there are enough cells for one: a header and a pupil, or two pupils."""
    if not any(row.has_several_cells for row in rows):
        return None
    table = table_of(rows, delimiter)
    if table.has_header:
        return table if table.rows else None
    has_cells = any(row.has_several_cells for row in table.rows)  # it may have been only a ruler
    return table if has_cells and len(table.rows) > 1 else None


def _names(table: Table, spans: list[range], given: Given) -> list[int]:
    """The columns of names that were asked for, or else those that are found."""
    asked = [column for wanted in given.name_columns for column in asked_for(table, wanted)]
    return asked or name_columns(table, spans)


def _passages(rows: list[TableRow]) -> list[Passage]:
    return [row.passage for row in rows]


def _notes(table: Table, spans: list[range], names: list[int]) -> tuple[Message, ...]:
    """Sentences that say which columns were taken."""
    on_answers = message("Answers are taken from: {columns}.", columns=table.describe(spans))
    if not names:
        return (on_answers,)
    name_spans = [span_of(column) for column in names]
    on_names = message("Names are taken from: {columns}.", columns=table.describe(name_spans))
    return on_answers, on_names


def _without_footers(table: Table, spans: list[range]) -> tuple[Table, list[TableRow]]:
    """The table without the sums and remarks at its foot, and those rows."""
    columns = [column for span in spans for column in span]
    footers = [row for row in table.rows[-MOST_TITLE_ROWS:] if _is_footer(row, columns)]
    pupils = [row for row in table.rows if row not in footers]
    return table._replace(rows=pupils), footers


def _is_footer(row: TableRow, answer_columns: list[int]) -> bool:
    """Whether it is a row of sums, or has no answer and starts as no pupil's does: "Teacher:"."""
    if _is_row_of_sums(row, answer_columns):
        return True
    # A remark's own words are in the first column, even if the answers are too.
    if any(row.cell(column).strip("- ") for column in answer_columns if column > 0):
        return False
    return bool(words.TOTAL.match(row.text)) or (row.is_remark and not row.has_several_cells)


def _is_row_of_sums(row: TableRow, answer_columns: list[int]) -> bool:
    """Whether it is called a total, and its numbers are not the answer of a pupil called Suma."""
    if not words.JUST_A_TOTAL.match(row.text.lstrip("0123456789. ")):
        return False
    cells = [row.cell(column) for column in answer_columns]
    is_an_answer = is_permutation(cells) or any(map(is_permutation, cells))
    return all(map(_A_SUM.fullmatch, cells)) and not is_an_answer


def _has_positions_left_of(table: Table, column: int, n: int) -> bool:
    """Whether a position starts before this column, as in "Ala: 2413, 3142", which is no table."""
    if column == 0:
        return False
    if any(_is_a_line_of_its_own(table, row, n) for row in table.rows):
        return True
    if table.has_pupils_heading:
        return False
    return any(_starts_a_position(cell) for row in table.rows for cell in row.cells[:column])


def _is_a_line_of_its_own(table: Table, row: TableRow, n: int) -> bool:
    """Whether the whole row is chess squares, or is one cell with an answer in it."""
    if not table.has_header and chess.find_squares(Passage(row.line, " ".join(row.cells))):
        return True
    if any(row.cells[1:]):
        return False
    return snippet_of(Passage(row.line, row.cells[0]), n).is_surely_answer


def _starts_a_position(cell: str) -> bool:
    cell = words.OTHER_NUMBERS.sub("", cell)
    return bool(_STARTS_A_LIST.search(cell)) or (" " in cell and is_an_attempt(cell))
