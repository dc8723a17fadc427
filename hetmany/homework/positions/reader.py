"""From a text or a workbook to answers: decide the layout once, then read each answer alone."""

from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

from hetmany.homework.positions import files, notations, second_look, words
from hetmany.homework.positions.json_answers import cut_json
from hetmany.homework.positions.lines.cutting import cut_lines
from hetmany.homework.positions.model import USUAL_N, Given, Notation, Passage, Position, Unreadable
from hetmany.homework.positions.recognised import WrittenAs
from hetmany.homework.positions.snippets import CutText, Snippet
from hetmany.homework.positions.table.cutting import cut_sheet, cut_table
from hetmany.homework.positions.table.loading import sheets_of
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


def read_all(text: str, given: Given) -> Contents:
    """Every answer in a text, whether or not it can be read. Raises UserError if there is none."""
    files.check_lines(text)
    text = tidy(text)
    n = given.n or USUAL_N
    cut = cut_json(text, n) or cut_table(text, given, n) or cut_lines(text, n)
    return _contents(cut, given, has_lines="\n" in text.strip())


def read_workbook(data: bytes, given: Given) -> dict[str, Contents | UserError]:
    """Every answer on each sheet, or why it has none, by the sheet's name."""
    found: dict[str, Contents | UserError] = {}
    for name, rows in sheets_of(data).items():
        try:
            cut = cut_sheet(rows, given, given.n or USUAL_N)
            found[name] = _contents(cut, given, has_lines=True)
        except UserError as error:
            found[name] = error
    return found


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


def _contents(cut: CutText, given: Given, has_lines: bool) -> Contents:
    """What the snippets say. `has_lines` tells a file from one line that was typed in place."""
    is_a_table = bool(cut.notes)
    if (given.answer_columns or given.name_columns) and not is_a_table:
        raise UserError("This is not a table, so it has no columns to choose from.")
    if not cut.answers:
        raise _why_no_answer(cut.skipped, has_lines)
    answers: list[Answer] = []
    for snippet in cut.answers:
        answer = _answer(snippet, given, has_lines)
        if not answers or not _is_drawing_of(answer, answers[-1]):
            answers.append(answer)
    return Contents(answers, _unused_lines(cut, given), cut.notes)


def _why_no_answer(skipped: list[Passage], has_lines: bool) -> Unreadable:
    if not skipped:
        return notations.unknown("")
    failure = notations.unknown(skipped[0].text)
    return _with_line_number(failure, skipped[0].line) if has_lines else failure


def _unused_lines(cut: CutText, given: Given) -> list[Passage]:
    """The skipped lines, except those such as "N = 6" where that size was used."""
    if given.n is None and any(snippet.n for snippet in cut.answers):
        return [passage for passage in cut.skipped if not words.stated_size(passage.text)]
    return cut.skipped


def _answer(snippet: Snippet, given: Given, has_lines: bool) -> Answer:
    if snippet.n and not given.n:
        given = replace(given, n=snippet.n)
    result = _position(snippet, given, has_lines)
    if has_lines and isinstance(result, Unreadable):
        result = _with_line_number(result, snippet.line)
    return Answer(snippet.line, snippet.label, result, snippet.text, snippet.question)


def _position(snippet: Snippet, given: Given, has_lines: bool) -> Position | Unreadable:
    """The position in a snippet, or why it has none that can be trusted."""
    assert snippet.recognised
    if words.BLOCKED_SQUARES.search(snippet.label):
        return Unreadable(
            "These are blocked squares, not queens. Draw a grid, with x in each of them."
        )
    position = notations.read(snippet.recognised, given)
    if isinstance(position, Unreadable):
        return position
    if has_lines and _is_stray_mark(snippet, position, given):
        return notations.unknown(snippet.text)
    if given.unfinished:
        return position
    if has_lines and (refusal := second_look.lost_zero(snippet, position)):
        return refusal
    return second_look.solution_inside(snippet, position, given) or position


def _is_stray_mark(snippet: Snippet, position: Position, given: Given) -> bool:
    """Whether it is a bare "1" or "H", which in a file is nobody's solution for N = 1."""
    if position.n != 1 or given.n is not None:
        return False
    return snippet.written_as is not WrittenAs.LESSON and "[" not in snippet.text


def _with_line_number(failure: Unreadable, first_line: int) -> Unreadable:
    """The failure with the number of its line in front."""
    line = failure.line or first_line
    return Unreadable(
        "Line {line}: {reason}", line=line, reason=failure.reason, advice=failure.advice
    )


def _is_drawing_of(answer: Answer, above: Answer) -> bool:
    """Whether it only draws the list above it, as the lesson's program does."""
    drawn = answer.result
    listed = above.result
    return (
        isinstance(drawn, Position)
        and drawn.read_as is Notation.LESSON
        and isinstance(listed, Position)
        and listed.read_as is Notation.COLUMNS
        and listed.queens == drawn.queens
        and answer.name in ("", above.name)
    )


def read_for_board(text: str, n: int) -> Position:
    """The one position in a text pasted on an n × n board. Raises UserError.

    A position with all its queens sets its own size. A partial one goes on the board that is there.
    """
    if len(text) > LONGEST_TEXT:
        raise UserError(
            "That text is too long for one position: the limit is {most} characters.",
            most=grouped(LONGEST_TEXT),
        )
    on_this_board = _position_or_error(text, n)
    on_its_own = _position_or_error(text, None)
    if isinstance(on_this_board, Position):
        is_our_copy = text.strip() == write_position(n, on_this_board.queens)
        if is_our_copy or _has_all_queens(on_this_board) or not _has_all_queens(on_its_own):
            return on_this_board
    if isinstance(on_its_own, UserError):
        raise on_its_own
    if on_its_own.n > MAX_N:
        raise UserError(
            "That board is {n} × {n}, and the window shows at most {most} × {most}.",
            n=on_its_own.n,
            most=MAX_N,
        )
    return on_its_own


def _position_or_error(text: str, n: int | None) -> Position | UserError:
    try:
        return only_position(read_all(text, Given(n)).answers)
    except UserError as error:
        return error


def _has_all_queens(result: Position | UserError) -> bool:
    return isinstance(result, Position) and len(result.queens) == result.n
