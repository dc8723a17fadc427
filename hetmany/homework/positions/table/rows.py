"""Answers in a table, as a spreadsheet or an online form saves them: every row is a pupil."""

import re
from collections.abc import Iterator

from hetmany.homework.positions import words
from hetmany.homework.positions.lines import labels
from hetmany.homework.positions.lines.entries import Entry, entry_of, is_a_try
from hetmany.homework.positions.lines.rolls import Cut, in_a_cell
from hetmany.homework.positions.model import MAX_LINES, Given, Passage
from hetmany.homework.positions.notations import chess, columns
from hetmany.homework.positions.table import choosing
from hetmany.homework.positions.table.sheets import TITLE_ROWS, Table, TableRow, header_of, rows_of
from hetmany.homework.positions.words import Role
from hetmany.text.language import message

_A_PIECE = re.compile(r"\D*\d\d?(?:\D+\d\d?)?\D*")  # of an answer that the delimiter has cut up
_A_SUM = re.compile(r"\d+(?: \d{3})*(?:[.,]\d+)?")


def cut_table(text: str, given: Given, n: int) -> Cut | None:
    """The answers in a table, or None if the text isn't one."""
    if not 0 < text.strip().count("\n") <= MAX_LINES + TITLE_ROWS:
        return None
    # The true delimiter is the one that shows the most headings.
    top = text[:20_000]
    delimiters = [each for each in "\t;|," if each in text]
    for each in sorted(delimiters, key=lambda each: -header_of(rows_of(top, each))[0]):
        if cut := cut_rows(rows_of(text, each), each, given, n):
            return cut
    return None


def cut_rows(rows: list[TableRow], delimiter: str, given: Given, n: int) -> Cut | None:
    if not any(row.has_several_cells for row in rows):
        return None
    table = Table(rows, delimiter)
    if len(table.rows) < (1 if table.header.cells else 2):
        return None
    asked = [choosing.asked_for(table, each) for each in given.answer_columns]
    spans = asked or choosing.answer_columns(table, n)
    footers = [row for row in table.rows[-TITLE_ROWS:] if _is_footer(row, spans)]
    table.rows = [row for row in table.rows if row not in footers] if footers else table.rows
    if not spans or (not asked and _is_lines(table, min(spans[0]), n)):
        return None
    names = [index for each in given.name_columns for index in choosing.asked_for(table, each)]
    names = names or choosing.name_columns(table, spans)
    if not (table.header.cells or names or asked):
        return None
    notes = [message("Answers are taken from: {columns}.", columns=table.describe(spans))]
    if names:
        described = table.describe([*map(choosing.one, names)])
        notes.append(message("Names are taken from: {columns}.", columns=described))
    skipped = [row.passage for row in (*table.titles, *footers)]
    return Cut(list(_entries(table, spans, names, n)), skipped, tuple(notes))


def _is_footer(row: TableRow, spans: list[range]) -> bool:
    """A row of sums, or one with no answer that starts as no pupil's does: "Teacher: ..."."""
    if words.JUST_A_TOTAL.match(row.passage.text.lstrip("0123456789. ")):
        sums = [row.cell(index) for span in spans for index in span]
        if all(map(_A_SUM.fullmatch, sums)) and not any(map(columns.is_permutation, (sums, *sums))):
            return True
    if any(row.cell(index).strip("- ") for span in spans for index in span if index):
        return False
    is_a_total = bool(words.TOTAL.match(row.passage.text))
    return is_a_total or (row.is_remark and not row.has_several_cells)


def _is_lines(table: Table, first: int, n: int) -> bool:
    """Whether a position starts left of the `first` column of answers, as in "Ala: 2413, 3142"."""
    for line, cells in table.rows if first else []:
        if not table.header.cells and chess.find_squares(Passage(line, " ".join(cells))):
            return True
        if not any(cells[1:]):
            entry = entry_of(Passage(line, cells[0]), n)
            if entry.writing and not entry.is_doubtful:
                return True
        for cell in [] if table.has_pupils_heading else cells[:first]:
            cell = words.NO_POSITION.sub("", cell)
            is_left_open = re.search(r"(?<!\d)[(\[{:]\s*\d+$|^[(\[{]", cell)
            if is_left_open or (" " in cell and is_a_try(cell)):
                return True
    return False


def _entries(table: Table, spans: list[range], names: list[int], n: int) -> Iterator[Entry]:
    headings = [table.header.cell(span[0]) for span in spans]
    titled = next(filter(None, (words.stated_size(row.passage.text) for row in table.titles)), None)
    sizes = [words.stated_size(heading) or titled for heading in headings]
    of_sizes = [index for index, cell in enumerate(table.header.cells) if cell.lower() == "n"]
    has_questions = len(list(filter(None, headings))) > 1
    due = _due_from_everyone(table, spans)
    for row in table.rows:
        row = _mended(table, row, spans[-1][0]) if len(spans[-1]) == 1 else row
        label = labels.clean(" ".join(map(row.cell, names))) or _stand_in(table, row)
        own_size = words.stated_size(f"N = {row.cell(of_sizes[0])}") if of_sizes else None
        texts = [_text(table, row, span) for span in spans]
        wanted = [i for i, text in enumerate(texts) if text or due[i]] or [0]
        for index in wanted:
            size = own_size or sizes[index]
            question = labels.clean(headings[index]) if has_questions and any(texts) else ""
            for entry in in_a_cell(Passage(row.line, texts[index]), size or n):
                yield entry._replace(label=label, n=entry.n or size, question=question)


def _due_from_everyone(table: Table, spans: list[range]) -> list[bool]:
    """An empty cell is a missing answer, but not under another group's task or a second try."""
    counts = [len(table.filled[span[0]]) for span in spans]
    has_both = sum(counts) > len({id(row) for row in table.rows for s in spans if row.cell(s[0])})
    return [has_both and count * 2 > len(table.rows) for count in counts]


def _stand_in(table: Table, row: TableRow) -> str:
    """What else tells whose row it is."""
    cells = [row.cell(index) for index in table.having(Role.NAME, Role.NUMBER)]
    return next((cell for cell in cells[::-1] if cell and not words.NOBODY.match(cell)), "")


def _text(table: Table, row: TableRow, span: range) -> str:
    cells = [row.cell(index) for index in span]
    if not any(cells[1:]) and not (len(span) > 1 and choosing.ONE_QUEEN.fullmatch(cells[0])):
        return cells[0]
    while not cells[-1] and not table.header.cell(span[len(cells) - 1]):
        cells.pop()
    cells = [re.sub(r"(?i)^(?:kolumna|column) |[.,]0+$", "", cell) for cell in cells]
    return ", ".join(cell or columns.EMPTY_ROW for cell in cells)


def _mended(table: Table, row: TableRow, index: int) -> TableRow:
    """The row with its answer in one cell again, if the delimiter has cut it for lack of quotes."""
    if not (re.search(r"\d", row.cell(index + 1)) and _A_PIECE.fullmatch(row.cell(index))):
        return row
    surplus = len(row.cells) - len(table.header.cells)
    end = index + 1 + max(surplus, 0) if any(table.header.cells[index + 1 :]) else len(row.cells)
    answer = table.delimiter.join(row.cells[index:end]).rstrip(table.delimiter)
    return TableRow(row.line, [*row.cells[:index], answer, *row.cells[end:]])
