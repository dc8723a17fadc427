"""The answers in each pupil's row, once the columns have been chosen."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from hetmany.homework.positions import words
from hetmany.homework.positions.lines import labels
from hetmany.homework.positions.lines.cutting import answers_in_cell
from hetmany.homework.positions.model import Passage
from hetmany.homework.positions.notations.columns import EMPTY_ROW
from hetmany.homework.positions.snippets import Snippet
from hetmany.homework.positions.table.answer_columns import ONE_QUEEN
from hetmany.homework.positions.table.name_columns import other_name
from hetmany.homework.positions.table.parts import Table
from hetmany.homework.positions.table.rows import TableRow

_ONE_OR_TWO_NUMBERS = re.compile(r"\D*\d\d?(?:\D+\d\d?)?\D*")
_AROUND_A_NUMBER = re.compile(r"^(?:kolumna|column) |[.,]0+$", re.IGNORECASE)


class _TableQuestion(NamedTuple):
    """A span of columns in which the pupils answer."""

    span: range
    title: str  # empty, unless the table has several questions
    n: int | None  # where its heading or the table's title states the size
    is_for_everyone: bool  # so an empty cell is a missing answer


def answers_in(table: Table, spans: list[range], names: list[int], n: int) -> Iterator[Snippet]:
    """The answers in the spans, row by row, labelled from the `names` columns."""
    questions = _questions(table, spans)
    size_column = _column_headed_n(table)
    for row in table.rows:
        row = _with_answer_rejoined(table, row, spans[-1])
        label = labels.clean(" ".join(map(row.cell, names))) or other_name(table, row)
        own_size = _size_in(row, size_column)
        for question, text in _texts_to_read(table, row, questions):
            size = own_size or question.n
            for answer in answers_in_cell(Passage(row.line, text), size or n):
                yield answer._replace(label=label, n=answer.n or size, question=question.title)


def _questions(table: Table, spans: list[range]) -> list[_TableQuestion]:
    headings = [table.header.cell(span[0]) for span in spans]
    are_several = len(headings) - headings.count("") > 1
    size_in_title = _size_in_title(table)
    # Where nobody answers two, the columns are different groups' tasks.
    anyone_answers_two = _does_anyone_answer_two(table, spans)
    return [
        _TableQuestion(
            span,
            title=labels.clean(heading) if are_several else "",
            n=words.stated_size(heading) or size_in_title,
            # A column that most leave empty is for a second try.
            is_for_everyone=anyone_answers_two and table.is_mostly_filled(span[0]),
        )
        for span, heading in zip(spans, headings, strict=True)
    ]


def _does_anyone_answer_two(table: Table, spans: list[range]) -> bool:
    if len(spans) == 1:
        return False
    answers = sum(len(table.filled[span[0]]) for span in spans)
    pupils_who_answer = sum(any(row.cell(span[0]) for span in spans) for row in table.rows)
    return answers > pupils_who_answer


def _size_in_title(table: Table) -> int | None:
    sizes = (words.stated_size(row.text) for row in table.titles)
    return next(filter(None, sizes), None)


def _column_headed_n(table: Table) -> int | None:
    headings = [heading.lower() for heading in table.header.cells]
    return headings.index("n") if "n" in headings else None


def _size_in(row: TableRow, column: int | None) -> int | None:
    return None if column is None else words.stated_size(f"N = {row.cell(column)}")


def _texts_to_read(
    table: Table, row: TableRow, questions: list[_TableQuestion]
) -> list[tuple[_TableQuestion, str]]:
    """What the pupil wrote for each question that they answered or had to: at least one."""
    written = [(question, _text_in(table, row, question.span)) for question in questions]
    due = [(question, text) for question, text in written if text or question.is_for_everyone]
    if any(text for _question, text in due):
        return due
    # A pupil who wrote nothing is listed by name alone.
    return [(question._replace(title=""), "") for question, _text in due or written[:1]]


def _text_in(table: Table, row: TableRow, span: range) -> str:
    """The text of one answer. Where it has a cell for each row of the board, they become a list."""
    if len(span) == 1:
        return row.cell(span[0])
    cells = [row.cell(column) for column in span]
    if not any(cells[1:]) and not ONE_QUEEN.fullmatch(cells[0]):
        return cells[0]  # all of it is in the first cell, or that is an excuse
    # An empty cell is an empty row, but not past the last heading, where longer answers reach.
    while not cells[-1] and not table.header.cell(span[len(cells) - 1]):
        cells.pop()
    return ", ".join(_AROUND_A_NUMBER.sub("", cell) or EMPTY_ROW for cell in cells)


def _with_answer_rejoined(table: Table, row: TableRow, span: range) -> TableRow:
    """The row with its answer in one cell again, if the delimiter has cut it for lack of quotes."""
    start = span[0]
    goes_on = len(span) == 1 and re.search(r"\d", row.cell(start + 1))
    if not goes_on or not _ONE_OR_TWO_NUMBERS.fullmatch(row.cell(start)):
        return row
    if any(table.header.cells[start + 1 :]):  # other columns follow, and keep their cells
        extra_cells = max(len(row.cells) - len(table.header.cells), 0)
        end = start + 1 + extra_cells
    else:
        end = len(row.cells)
    answer = table.delimiter.join(row.cells[start:end]).rstrip(table.delimiter)
    return TableRow(row.line, [*row.cells[:start], answer, *row.cells[end:]])
