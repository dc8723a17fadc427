"""A class's answers in a table, as a spreadsheet or an online form saves them."""

import csv
import io
import re
from collections import Counter
from collections.abc import Iterator
from dataclasses import replace
from itertools import groupby
from typing import NamedTuple

from hetmany.positions.answers import MAX_LINES, Answer, Cut, cut_lines
from hetmany.positions.entries import Kind, classify, clean_label, is_a_try
from hetmany.positions.model import Passage
from hetmany.positions.notations import columns, marks, pairs

_WIDEST = 100  # cells; anything wider is a long list
_NAME_HEADING = re.compile(
    r"\W*(?:l\.?p|nr|numer|no|id|indeks|index|pesel|kod|imi[eę]|nazwisko|ucze[nń]|osoba|autor"
    r"|name|pupil|student)\b|#?$",
    re.IGNORECASE,
)


class Record(NamedTuple):
    line: int
    cells: list[str]

    def cell(self, index: int) -> str:
        return self.cells[index] if index < len(self.cells) else ""

    @property
    def filled(self) -> int:
        return sum(map(bool, self.cells))

    @property
    def passage(self) -> Passage:
        return Passage(self.line, " ".join(filter(None, self.cells)))


def cut_sheet(text: str, n: int) -> Cut | None:
    """The answers in a table, or None if the text isn't one."""
    for delimiter in "\t;|,":
        if delimiter in text and len(records := _records(text, delimiter)) > 1:
            cut = (
                _a_cell_for_each_queen(records)
                or _a_cell_for_each_answer(records, delimiter, n)
                or _a_column_for_each_answer(records)
            )
            if cut:
                return cut
    return None


def _records(text: str, delimiter: str) -> list[Record]:
    if text.count("\n") > MAX_LINES:
        return []
    reader = csv.reader(io.StringIO(text), delimiter=delimiter, skipinitialspace=True, strict=True)
    records, line = [], 1
    try:
        for cells in reader:
            if len(cells) > _WIDEST and any(cells[_WIDEST:]):
                return []
            if re.search(r"[^-:\s]", "".join(cells)):
                records.append(Record(line, [cell.strip() for cell in cells[:_WIDEST]]))
            line = reader.line_num + 1
    except csv.Error:
        return []
    return records


def _a_cell_for_each_answer(records: list[Record], delimiter: str, n: int) -> Cut | None:
    """Pupil;Answer"""
    rows = [record for record in records if record.filled > 1]
    holding = [(r, i) for r in rows[:50] for i, cell in enumerate(r.cells) if _is_position(cell, n)]
    if not holding:
        return None
    above = [record for record in rows if record.line < holding[0][0].line]
    header = next((r for r in above if _NAME_HEADING.match(r.cells[0]) and r.cells[0]), None)
    header = header or max(above, key=lambda record: record.filled, default=Record(0, []))
    counts = Counter(
        i for _, i in holding if not (header.cell(i) and _NAME_HEADING.match(header.cell(i)))
    )
    wanted = sorted(i for i, count in counts.items() if count * 2 >= max(counts.values()))
    start = header.line + 1 if header.line else rows[0].line
    body = [record for record in records if record.line >= start]
    if (
        not wanted
        or len(rows) < 2
        or any(_starts_too_soon(record, wanted[0], n) for record in body)
    ):
        return None
    answers = [
        answer
        for record in body
        for index in wanted
        for answer in _in_cell(
            Passage(record.line, _spilled(record, index, delimiter, n)),
            _label(record, wanted, header.cell(index) if len(wanted) > 1 else ""),
            n,
        )
    ]
    return Cut(answers, [record.passage for record in records if record.line < start])


def _is_position(cell: str, n: int) -> bool:
    if len(cell) < 4:
        return False
    if "\n" in cell:
        return bool(cut_lines(cell, n).answers)
    entry = classify(Passage(0, cell), n, digits=2)
    is_balanced = sum(map(cell.count, "([{")) == sum(map(cell.count, ")]}"))
    is_plain = is_balanced and bool(entry.written) and not entry.label and not entry.doubtful
    return entry.kind is Kind.WHOLE and is_plain and len(re.findall(r"\d|[.HQ]", cell)) > 3


def _starts_too_soon(record: Record, first: int, n: int) -> bool:
    """Whether a position starts among the labels, which shows that this is no table."""
    if record.filled == 1 and record.cells[0] and first:
        return classify(record.passage, n, digits=2).kind is not Kind.PROSE
    labels = record.cells[:first]
    return any(
        re.search(r"[(\[{:]\s*\d+$|^[(\[{]", cell) and not is_time(cell) for cell in labels
    ) or any(is_a_try(cell) and " " in cell and not is_time(cell) for cell in labels)


def is_time(cell: str) -> bool:
    return bool(re.search(r"\d:\d\d", cell))


def _spilled(record: Record, index: int, delimiter: str, n: int) -> str:
    """The cell; with those after it, if the delimiter has cut an unquoted answer to pieces."""
    cell = record.cell(index)
    rest = delimiter.join(record.cells[index:]).rstrip(delimiter)
    is_scrap = cell and not _is_position(cell, n) and re.search(r"\d", record.cell(index + 1))
    return rest if is_scrap and re.search(r"\d", cell) else cell


def _label(record: Record, wanted: list[int], heading: str = "") -> str:
    before = [cell for cell in record.cells[: wanted[0]] if cell]
    after = [cell for cell in record.cells[wanted[-1] + 1 :] if re.search(r"[^\W\d]{2}", cell)]
    return clean_label(" ".join([*(before or after[:1]), heading]))


def _in_cell(cell: Passage, label: str, n: int) -> Iterator[Answer]:
    answers = cut_lines(cell.text, n, cell.line).answers or [Answer(Kind.WHOLE, (cell,))]
    return (replace(answer, label=label) for answer in answers)


def _a_cell_for_each_queen(records: list[Record]) -> Cut | None:
    """Pupil;Row 1;Row 2;Row 3;Row 4;Mark"""
    for place, header in enumerate(records[:20]):
        body = records[place + 1 :]
        if (wanted := _numbered_headings(header)) and body:
            texts = [
                " ".join(record.cell(i) or columns.EMPTY_ROW for i in wanted) for record in body
            ]
            if sum(map(marks.is_row, texts)) * 2 > len(texts):
                return None  # a grid, with its columns numbered
            answers = [
                Answer(Kind.WHOLE, (Passage(record.line, text),), _label(record, wanted))
                for record, text in zip(body, texts, strict=True)
            ]
            return Cut(answers, [record.passage for record in records[: place + 1]])
    return None


def _numbered_headings(header: Record) -> list[int]:
    stems = [re.sub(r"\d+", "#", cell) for cell in header.cells]
    for stem, run in groupby(range(len(stems)), stems.__getitem__):
        indices = list(run)
        numbers = [re.sub(r"\D", "", header.cells[index]) for index in indices]
        if len(numbers) < 4 or numbers[0] not in ("0", "1") or not marks.is_sequence(numbers):
            continue
        # Bare numbers are headings only beside one such as "Pupil": else they are an answer.
        if stem != "#" or (indices[0] and _NAME_HEADING.match(header.cells[0])):
            return [] if stem != "#" and _NAME_HEADING.match(stem) else indices
    return []


def _a_column_for_each_answer(records: list[Record]) -> Cut | None:
    """Names across the top, and under each a column number for every row."""
    start = next((i for i, r in enumerate(records) if "".join(r.cells).isdecimal()), 0)
    header, body = records[start - 1], records[start:]
    if start == 0 or len(body) < 4 or not all("".join(r.cells).isdecimal() for r in body):
        return None
    used = sorted({index for record in body for index, cell in enumerate(record.cells) if cell})
    row_heading = re.fullmatch(pairs.ROW_WORD + "|lp.?|nr|hetman|", header.cell(used[0]), re.I)
    if row_heading and marks.is_sequence([record.cell(used[0]) for record in body]):
        used = used[1:]
    names = [header.cell(index) for index in used]
    axis = re.compile(f"{pairs.ROW_WORD}|{pairs.COLUMN_WORD}|.|nr .*", re.IGNORECASE)
    if len(names) < 2 or not all(re.search(r"[^\W\d]", name) for name in names):
        return None
    if len(names) == 2 and any(map(axis.fullmatch, names)) and not re.search(r"\d", names[0]):
        return None  # pairs
    if all(len(name) == 1 for name in names) or any(len(cell) > 3 for cell in body[0].cells):
        return None
    answers = [
        Answer(
            Kind.WHOLE,
            (Passage(body[0].line, " ".join(r.cell(index) or columns.EMPTY_ROW for r in body)),),
            clean_label(name),
        )
        for index, name in zip(used, names, strict=True)
    ]
    return Cut(answers, [record.passage for record in records[: start - 1]])
