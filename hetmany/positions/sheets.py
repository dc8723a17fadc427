"""Answers in a table, as a spreadsheet or an online form saves them. A function for each shape."""

import csv
import io
import re
from collections import Counter
from itertools import groupby
from typing import NamedTuple

from hetmany.positions import labels
from hetmany.positions.answers import Answer, Cut, answers_in_field, cut_lines
from hetmany.positions.entries import Kind, classify, is_a_try
from hetmany.positions.model import MAX_LINES, Passage
from hetmany.positions.notations import columns, marks, pairs

_WIDEST = 100  # cells; anything wider is a long list
_SAMPLE = 50  # rows that are enough to show a table's shape
_WHO = re.compile(
    r"\W*(?:l\.?p|nr|numer|no|id|indeks|index|pesel|kod|imi[eę]|nazwisko|ucze[nń]|osoba|autor"
    r"|name|pupil|student)\b|#$",
    re.IGNORECASE,
)


class Record(NamedTuple):
    """A row of the table that isn't empty."""

    line: int
    cells: list[str]

    def cell(self, index: int) -> str:
        return self.cells[index] if index < len(self.cells) else ""

    @property
    def filled(self) -> list[str]:
        return [cell for cell in self.cells if cell]


def cut_sheet(text: str, n: int) -> Cut | None:
    """The answers in a table, or None if the text isn't one."""
    for delimiter in "\t;|,":
        records = _records(text, delimiter)
        if sum(len(record.filled) > 1 for record in records) > 1 and (
            cut := _a_row_for_each_queen(records)
            or _a_cell_for_each_queen(records)
            or _a_cell_for_each_answer(records, delimiter, n)
            or _a_column_for_each_answer(records)
        ):
            return cut
    return None


def _records(text: str, delimiter: str) -> list[Record]:
    if delimiter not in text or not 0 < text.strip().count("\n") <= MAX_LINES:
        return []
    reader = csv.reader(io.StringIO(text), delimiter=delimiter, skipinitialspace=True, strict=True)
    records, line = [], 1
    try:
        for cells in reader:
            if any(cells[_WIDEST:]):
                return []
            if re.search(r"[^-:=`\s]", "".join(cells)):
                records.append(Record(line, [cell.strip() for cell in cells[:_WIDEST]]))
            line = reader.line_num + 1
    except csv.Error:
        return []
    return records


def _skipped(records: list[Record]) -> list[Passage]:
    return [Passage(record.line, " ".join(record.filled)) for record in records]


def _label(record: Record, wanted: list[int], heading: str = "") -> str:
    before = [cell for cell in record.cells[: min(wanted)] if cell]
    after = [cell for cell in record.cells[max(wanted) + 1 :] if re.search(r"[^\W\d]{2}", cell)]
    return labels.clean(" ".join([*(before or after[:1]), heading]))


def _list_in(cells: list[str], line: int, label: str) -> Answer:
    text = " ".join(cell or columns.EMPTY_ROW for cell in cells) if any(cells) else ""
    return Answer(Kind.WHOLE, (Passage(line, text),), label)


def _a_row_for_each_queen(records: list[Record]) -> Cut | None:
    """Queen;Row;Column. With just two columns, the lines are pairs as they stand."""
    for place, header in enumerate(records[:_SAMPLE]):
        rows, of_columns = (
            [index for index, cell in enumerate(header.cells) if re.fullmatch(word, cell.lower())]
            for word in (pairs.ROW_WORD, pairs.COLUMN_WORD)
        )
        body = records[place + 1 :]
        if len(rows) == len(of_columns) == 1 and len(header.filled) > 2 and body:
            text = " ".join(f"({r.cell(rows[0])}, {r.cell(of_columns[0])})" for r in body)
            answer = Answer(Kind.WHOLE, (Passage(body[0].line, text),))
            return Cut([answer], _skipped(records[: place + 1]))
    return None


def _a_cell_for_each_queen(records: list[Record]) -> Cut | None:
    """Pupil;Row 1;Row 2;Row 3;Row 4;Mark"""
    for place, header in enumerate(records[:_SAMPLE]):
        body = records[place + 1 :]
        if (wanted := _numbered_headings(header)) and body:
            lists = [[record.cell(index) for index in wanted] for record in body]
            if sum(marks.is_row(";".join(cells)) for cells in lists) * 2 > len(lists):
                return None  # a grid, with its columns numbered
            answers = [
                _list_in(cells, record.line, _label(record, wanted))
                for record, cells in zip(body, lists, strict=True)
            ]
            return Cut(answers, _skipped(records[: place + 1]))
    return None


def _numbered_headings(header: Record) -> list[int]:
    stems = [re.sub(r"\d+", "0", cell) for cell in header.cells]
    for stem, run in groupby(range(len(stems)), stems.__getitem__):
        indices = list(run)
        numbers = [re.sub(r"\D", "", header.cells[index]) for index in indices]
        if len(numbers) < 4 or not marks.is_sequence(numbers) or not {"0", "1"} & set(numbers):
            continue
        if stem != "0":
            in_order = indices if int(numbers[0]) < 2 else indices[::-1]
            return [] if _WHO.match(stem) else in_order
        if int(numbers[0]) > 1:
            continue
        # Bare numbers are headings only beside one such as "Pupil": else they are an answer.
        if indices[0] and re.fullmatch(r"\D*", first := header.cells[0]):
            return indices if not first or _WHO.match(first) else []
    return []


def _a_cell_for_each_answer(records: list[Record], delimiter: str, n: int) -> Cut | None:
    """Pupil;Answer"""
    rows = [record for record in records if len(record.filled) > 1][:_SAMPLE]
    holding = [[i for i, cell in enumerate(row.cells) if _is_position(cell, n)] for row in rows]
    above = rows[: next((place for place, found in enumerate(holding) if found), len(rows) - 1)]
    named = [
        row for row in above if _WHO.match(row.cells[0]) and not re.search(r"\d", row.cells[0])
    ]
    if not named and not any(holding):
        return None
    header = named[0] if named else max(above, key=lambda r: len(r.filled), default=Record(0, []))
    body = [record for record in records if record.line > (header.line or rows[0].line - 1)]
    wanted = _answer_columns(header, holding) if any(holding) else _overflowing(header, body)
    if not wanted or any(_starts_too_soon(record, wanted[0], n) for record in body):
        return None
    answers: list[Answer] = []
    for record in body:
        for index in wanted:
            label = _label(record, wanted, header.cell(index) if len(wanted) > 1 else "")
            text = _with_overflow(record, index, header, delimiter, n)
            answers += answers_in_field(Passage(record.line, text), label, n)
    return Cut(answers, _skipped(records[: len(records) - len(body)]))


def _is_position(cell: str, n: int) -> bool:
    if len(re.findall(r"\d|[.HQ]", cell)) < 4:
        return False
    if "\n" in cell:
        return bool(cut_lines(cell, n).answers)
    entry = classify(Passage(0, cell), n)
    is_balanced = sum(map(cell.count, "([{")) == sum(map(cell.count, ")]}"))
    return entry.kind is Kind.WHOLE and is_balanced and not entry.label and not entry.doubtful


def _answer_columns(header: Record, holding: list[list[int]]) -> list[int]:
    counts = Counter(i for found in holding for i in found if not _WHO.match(header.cell(i)))
    if len(counts) > 1 and max(map(len, holding)) == 1 and not header.cell(max(counts)):
        return []  # not a table, but lines set out with tabs
    return sorted(index for index, count in counts.items() if count * 2 >= max(counts.values()))


def _overflowing(header: Record, body: list[Record]) -> list[int]:
    """The last heading, if the answers under it run on into further cells."""
    last = max(index for index, cell in enumerate(header.cells) if cell)
    return [last] if any(all(map(record.cell, range(last, last + 4))) for record in body) else []


def _starts_too_soon(record: Record, first: int, n: int) -> bool:
    """Whether a position starts among the labels, which shows that this is no table."""
    if first and record.filled == record.cells[:1]:
        return classify(Passage(0, record.cells[0]), n).kind is not Kind.PROSE
    cells = [labels.NO_POSITION.sub("", cell) for cell in record.cells[:first]]
    return any(
        re.search(r"(?<!\d)[(\[{:]\s*\d+$|^[(\[{]", cell) or (" " in cell and is_a_try(cell))
        for cell in cells
    )


def _with_overflow(record: Record, index: int, header: Record, delimiter: str, n: int) -> str:
    """The cell; and those after it, if the delimiter has cut an unquoted answer to pieces."""
    cell = record.cell(index)
    has_room = not header.cell(index + 1) or len(record.filled) > len(header.filled)
    is_piece = all(re.search(r"\d", record.cell(each)) for each in (index, index + 1))
    if has_room and is_piece and not _is_position(cell, n):
        return delimiter.join(record.cells[index:]).rstrip(delimiter)
    return cell


def _a_column_for_each_answer(records: list[Record]) -> Cut | None:
    """Names across the top, and under each a column number for every row."""
    is_numeric = [all(re.fullmatch(r"\d\d?", cell) for cell in r.filled) for r in records]
    start = is_numeric.index(True) if any(is_numeric) else 0
    header, body = records[start - 1], records[start:]
    if start == 0 or len(body) < 4 or not all(is_numeric[start:]):
        return None
    used = sorted({index for record in body for index, cell in enumerate(record.cells) if cell})
    numbers_rows = re.fullmatch(pairs.ROW_WORD + "|lp.?|nr|hetman|", header.cell(used[0]).lower())
    is_counting = marks.is_sequence([record.cell(used[0]) for record in body])
    if is_counting and (numbers_rows or len(used) == 2):
        used = used[1:]
    names = [header.cell(index) for index in used]
    is_axis = re.compile(rf"(?:.* )?(?:{pairs.ROW_WORD}|{pairs.COLUMN_WORD})|\w?|[\W\d]+", re.I)
    if len(names) < 2 or any(map(is_axis.fullmatch, names)):
        return None
    answers = [
        _list_in([record.cell(index) for record in body], body[0].line, labels.clean(name))
        for index, name in zip(used, names, strict=True)
    ]
    return Cut(answers, _skipped(records[: start - 1]))
