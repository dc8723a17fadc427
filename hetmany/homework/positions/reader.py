"""From a text or a workbook to answers: decide the layout once, then read each entry alone."""

from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

from hetmany.homework.positions import doubts, files, notations, words
from hetmany.homework.positions.lines.entries import Entry
from hetmany.homework.positions.lines.rolls import Cut, cut_lines
from hetmany.homework.positions.model import USUAL_N, Given, Notation, Passage, Position, Unreadable
from hetmany.homework.positions.objects import cut_json
from hetmany.homework.positions.recognised import Kind
from hetmany.homework.positions.table.rows import cut_rows, cut_table
from hetmany.homework.positions.table.sheets import TableRow, sheets_of
from hetmany.homework.positions.text import tidy
from hetmany.text.language import Message, UserError, counted, grouped
from hetmany.text.writing import write_position
from solver import MAX_N

LONGEST_TEXT = 20_000  # characters: a 32 × 32 grid of True and False takes about 7,000


class Answer(NamedTuple):
    """One answer: its position, or why it has none. Its texts are the user's: show them safely."""

    line: int
    name: str
    result: Position | Unreadable
    text: str = ""  # as it was written
    question: str = ""  # the heading of its column, where a table has several

    @property
    def label(self) -> str:
        return f"{self.name} {self.question}".strip()


class Contents(NamedTuple):
    """All of a text, or of a workbook's sheet."""

    answers: list[Answer]
    skipped: list[Passage]  # lines taken for titles or remarks
    notes: tuple[Message, ...] = ()  # which columns were taken


def only_position(answers: Sequence[Answer]) -> Position:
    """The position of the only answer. Raises UserError if it is unreadable, or not alone."""
    positions = [each.result for each in answers if isinstance(each.result, Position)]
    if len(positions) > 1:
        raise UserError(
            counted(
                "There is {count} position here, but only one can be used.",
                "There are {count} positions here, but only one can be used.",
                len(positions),
            )
        )
    for answer in answers:
        if isinstance(answer.result, Unreadable):
            raise answer.result
    return positions[0]


def read_all(text: str, given: Given) -> Contents:
    """Every answer in a text, whether or not it can be read. Raises UserError if there is none."""
    files.check_lines(text)
    text, n = tidy(text), given.n or USUAL_N
    cut = cut_json(text, n) or cut_table(text, given, n) or cut_lines(text, n)
    return _contents(cut, given, has_lines="\n" in text.strip())


def read_workbook(data: bytes, given: Given) -> dict[str, Contents | UserError]:
    """The same for each sheet, by its name. One that holds no answers hides no other."""
    found: dict[str, Contents | UserError] = {}
    for name, rows in sheets_of(data).items():
        try:
            cut = cut_rows(rows, ";", given, given.n or USUAL_N)
            cut = cut or cut_lines(_as_lines(rows), given.n or USUAL_N)
            found[name] = _contents(cut, given, has_lines=True)
        except UserError as error:
            found[name] = error
    return found


def _as_lines(rows: list[TableRow]) -> str:
    """A sheet that is no table, such as a drawn board, as Excel would save it in CSV."""
    width = max(len(row.cells) for row in rows)
    lines = {line: ";".join([*cells, *[""] * (width - len(cells))]) for line, cells in rows}
    return "\n".join(lines.get(line, ";" * (width - 1)) for line in range(1, rows[-1].line + 1))


def _contents(cut: Cut, given: Given, has_lines: bool) -> Contents:
    if (given.answer_columns or given.name_columns) and not cut.notes:
        raise UserError("This is not a table, so it has no columns to choose from.")
    if not cut.entries:
        nothing = notations.unknown(cut.skipped[0].text if cut.skipped else "")
        raise _placed(nothing, cut.skipped[0].line) if cut.skipped and has_lines else nothing
    answers: list[Answer] = []
    for entry in cut.entries:
        result = _result(entry, given, has_lines)
        if has_lines and isinstance(result, Unreadable):
            result = _placed(result, entry.line)
        answer = Answer(entry.line, entry.label, result, entry.text, entry.question)
        if not (answers and _only_draws(answer, answers[-1])):
            answers.append(answer)
    is_obeyed = given.n is None and any(entry.n for entry in cut.entries)
    skipped = [each for each in cut.skipped if not (is_obeyed and words.stated_size(each.text))]
    return Contents(answers, skipped, cut.notes)


def _result(entry: Entry, given: Given, has_lines: bool) -> Position | Unreadable:
    assert entry.writing
    if words.NOT_QUEENS.search(entry.label):
        return Unreadable(
            "These are blocked squares, not queens. Draw a grid, with x in each of them."
        )
    if entry.n and not given.n:
        given = replace(given, n=entry.n)
    read = notations.read(entry.writing, given)
    if isinstance(read, Unreadable):
        return read
    # A stray "1" or "H" in a file is not a pupil's solution for a board of one square.
    is_bare = entry.kind is not Kind.LESSON and "[" not in entry.text
    if read.n == 1 and given.n is None and has_lines and is_bare:
        return notations.unknown(entry.text)
    return read if given.unfinished else doubts.miscut(entry, read, given, has_lines) or read


def _placed(failure: Unreadable, first_line: int) -> Unreadable:
    """The failure with the number of its line in front."""
    line, reason = failure.line or first_line, failure.reason
    return Unreadable("Line {line}: {reason}", line=line, reason=reason, advice=failure.advice)


def _only_draws(answer: Answer, before: Answer) -> bool:
    """The lesson's program prints its solution as a list, and then draws the same one."""
    drawing, listed = answer.result, before.result
    return (
        isinstance(drawing, Position)
        and drawing.read_as is Notation.LESSON
        and isinstance(listed, Position)
        and (listed.read_as, listed.queens) == (Notation.COLUMNS, drawing.queens)
        and answer.name in ("", before.name)
    )


def read_for_board(text: str, n: int) -> Position:
    """A whole position sets its own size; a partial one goes on the board that is there."""
    if len(text) > LONGEST_TEXT:
        raise UserError(
            "That text is too long for one position: the limit is {most} characters.",
            most=grouped(LONGEST_TEXT),
        )
    on_board, alone = _reading(text, n), _reading(text, None)
    if isinstance(on_board, Position):
        is_our_copy = text.strip() == write_position(n, on_board.queens)
        if is_our_copy or _is_whole(on_board) or not _is_whole(alone):
            return on_board
    if isinstance(alone, UserError):
        raise alone
    if alone.n > MAX_N:
        raise UserError(
            "That board is {n} × {n}, and the window shows at most {most} × {most}.",
            n=alone.n,
            most=MAX_N,
        )
    return alone


def _reading(text: str, n: int | None) -> Position | UserError:
    try:
        return only_position(read_all(text, Given(n)).answers)
    except UserError as error:
        return error


def _is_whole(reading: Position | UserError) -> bool:
    return isinstance(reading, Position) and len(reading.queens) == reading.n
