"""Whether a position is a solution, and a class's answers as results to take away."""

from collections import Counter
from collections.abc import Iterator, Sequence
from enum import Enum
from itertools import groupby
from pathlib import Path
from typing import NamedTuple

from hetmany.homework.marking.attempts import Attempt, digest, distinct
from hetmany.homework.marking.gradebook import Gradebook
from hetmany.homework.marking.layouts import Owner
from hetmany.homework.marking.register import ANSWER, Register
from hetmany.homework.marking.rows import Pupil, Repair, ReportRow
from hetmany.homework.positions.files import ZIP_MARK, bytes_of, text_of
from hetmany.homework.positions.model import Given, Notation, Position, Unreadable
from hetmany.homework.positions.reader import Answer, Contents, read_all, read_workbook
from hetmany.homework.results import Check, Outcome
from hetmany.text.language import Message, UserError, _, counted, grouped, joined, message, named
from hetmany.text.writing import excerpt, sharing, small_board
from solver.board import MAX_N, Attack, Square, attacks

MAX_DRAWN = MAX_N  # a larger board wouldn't fit in a terminal
MOST_ATTACKS_SHOWN = 20
MOST_SKIPPED_SHOWN = 40


class Standing(Enum):
    """The values are the `verdict` of `check --json`: keep them."""

    SOLUTION = "solution"
    ATTACKED = "attacked"
    INCOMPLETE = "incomplete"


class JudgedPosition(NamedTuple):
    position: Position
    attacks: tuple[Attack, ...]

    @property
    def verdict(self) -> Standing:
        if self.attacks:
            return Standing.ATTACKED
        is_full = len(self.position.queens) == self.position.n
        return Standing.SOLUTION if is_full else Standing.INCOMPLETE


def judge(position: Position) -> JudgedPosition:
    return JudgedPosition(position, tuple(attacks(position.queens)))


def headline(judged: JudgedPosition) -> Message:
    if judged.verdict is Standing.SOLUTION:
        return message("This is a solution.")
    if judged.verdict is Standing.ATTACKED:
        return message("This is not a solution: some queens attack each other.")
    return counted(
        "This is not a solution: no queen attacks another, but {count} is missing.",
        "This is not a solution: no queen attacks another, but {count} are missing.",
        judged.position.n - len(judged.position.queens),
    )


def attack_lines(judged: JudgedPosition) -> Iterator[Message]:
    for attack in judged.attacks[:MOST_ATTACKS_SHOWN]:
        yield sharing(attack, lambda square: _name(square, judged.position))
    if (more := len(judged.attacks) - MOST_ATTACKS_SHOWN) > 0:
        yield message("Attacks not listed: {count}.", count=grouped(more))


def _name(square: Square, position: Position) -> str:
    """(row, column), and also the chess name if that is how the pupil wrote it."""
    pair = named(square)
    if position.read_as is not Notation.CHESS:
        return pair
    return f"{chr(ord('a') + square.column - 1)}{position.n + 1 - square.row} {pair}"


def board_lines(judged: JudgedPosition) -> list[str]:
    """A small board, with brackets round each queen that is attacked."""
    attacked = {queen for attack in judged.attacks for queen in (attack.queen, attack.target)}
    return small_board(judged.position.n, judged.position.queens, attacked)


def usual_sizes(answers: Sequence[Answer]) -> dict[str, int]:
    """For each question, the N that most of the class answered for, if there is one."""
    sizes = [(e.question, e.result.n) for e in answers if isinstance(e.result, Position)]
    totals = Counter(question for question, _n in sizes)
    return {asked: n for (asked, n), count in Counter(sizes).items() if 2 * count > totals[asked]}


def odd_size(answer: Answer, usual: dict[str, int]) -> Message | None:
    """A list with a number missing may be a perfect solution, for the wrong board."""
    n = usual.get(answer.question)
    if not isinstance(answer.result, Position) or n in (None, answer.result.n):
        return None
    return message(
        "Note: this answer is for N = {own}, and most of the others are for N = {n}.",
        own=answer.result.n,
        n=n,
    )


def as_pupils(answers: Sequence[Answer]) -> Iterator[Pupil]:
    """The answers on one row of a table are one pupil's."""
    usual = usual_sizes(answers)
    return (_pupil(own, usual) for own in _by_pupil(answers))


def register_of(answers: Sequence[Answer], book: Gradebook) -> Register:
    """A register in which each pupil's first answer is a check, and the second, and so on."""
    usual = usual_sizes(answers)
    groups = list(_by_pupil(answers))
    pupils = [_pupil(own, usual) for own in groups]
    keys = distinct([own[0].name or str(own[0].line) for own in groups])
    attempts = [
        Attempt(
            Owner(pupil.name, (), key),
            key,
            "",
            digest(key, *(each.text for each in own)),
            pupil.rows,
            positions=[each.result if isinstance(each.result, Position) else None for each in own],
        )
        for own, pupil, key in zip(groups, pupils, keys, strict=True)
    ]
    return Register(attempts, list(max(attempts, key=lambda each: len(each.rows)).checks), book)


def _by_pupil(answers: Sequence[Answer]) -> Iterator[list[Answer]]:
    return (list(own) for _whose, own in groupby(answers, lambda each: (each.line, each.name)))


def _pupil(answers: Sequence[Answer], usual: dict[str, int]) -> Pupil:
    rows = [
        _row(answer, f"{ANSWER}{number}", odd_size(answer, usual))
        for number, answer in enumerate(answers, start=1)
    ]
    return Pupil(answers[0].name or _("Line {line}").format(line=answers[0].line), rows)


def _row(answer: Answer, name: str, warning: Message | None) -> ReportRow:
    """An answer's row, with one check of this name."""
    position = answer.result
    title = answer.question
    cells: dict[Message, object] = {message("Question"): title} if title else {}
    cells |= {Message("N"): getattr(position, "n", ""), message("Answer"): excerpt(answer.text)}
    if isinstance(position, Unreadable):
        verdict = message("unreadable") if answer.text.strip() else message("no answer")
        check = Check(name, Outcome.UNCHECKED, position.reason)
        return ReportRow(check.outcome, verdict, check.message, cells, title, [check])
    judged = judge(position)
    reason = joined(headline(judged), *attack_lines(judged), warning, position.described)
    if judged.verdict is Standing.SOLUTION:
        verdict = message("solution for another N") if warning else message("a solution")
        check = Check(name, Outcome.UNKNOWN if warning else Outcome.RIGHT, reason)
        return ReportRow(Outcome.RIGHT, verdict, reason, cells, title, [check])
    verdict = message("attacked queen") if judged.attacks else message("incomplete")
    check = Check(name, Outcome.WRONG, reason)
    repair = Repair(name, reason, verdict, board_lines(judged))
    return ReportRow(Outcome.WRONG, verdict, reason, cells, title, [check], repairs=[repair])


def answers_of(data: bytes, given: Given) -> tuple[list[Answer], list[Message]]:
    """Every answer in a text or a workbook, and notes on what was chosen or skipped."""
    is_workbook = data.startswith(ZIP_MARK)
    sheets = read_workbook(data, given) if is_workbook else {"": read_all(text_of(data), given)}
    read = {name: each for name, each in sheets.items() if isinstance(each, Contents)}
    failed = {name: each for name, each in sheets.items() if isinstance(each, UserError)}
    if not read:
        raise next(iter(failed.values()), UserError("There is no position here."))
    skipped = message('The sheet "{name}" was skipped. {reason}')
    answers, notes = _of_sheets(read)
    return answers, [
        skipped.about(name=name, reason=e.reason) for name, e in failed.items()
    ] + notes


def _of_sheets(sheets: dict[str, Contents]) -> tuple[list[Answer], list[Message]]:
    """Their answers and notes. Where there are several, each says which sheet it is from."""
    answers: list[Answer] = []
    notes: list[Message] = []
    for name, contents in sheets.items():
        sheet = name if len(sheets) > 1 else ""
        answers += (_on_sheet(each, sheet) for each in contents.answers)
        notes += (joined(sheet and f"{sheet}:", note) for note in notes_on(contents))
    return answers, notes


def answers_in_files(paths: Sequence[Path]) -> tuple[list[Answer], list[Message]]:
    """Likewise for files. Of several, each is named after its pupil, and may be unreadable."""
    if len(paths) == 1:
        return answers_of(bytes_of(paths[0]), Given())
    answers: list[Answer] = []
    notes: list[Message] = []
    for path in paths:
        try:
            own, said = answers_of(bytes_of(path), Given())
        except UserError as error:
            own = [Answer(1, "", Unreadable(error.reason))]
            said = []
        answers += (each if each.name else each._replace(line=0, name=path.stem) for each in own)
        notes += (joined(f"{path.name}:", each) for each in said)
    return answers, notes


def _on_sheet(answer: Answer, sheet: str) -> Answer:
    question = f"{answer.question} ({sheet})" if sheet else answer.question
    return answer._replace(question=question.strip())


def notes_on(contents: Contents) -> Iterator[Message]:
    yield from contents.notes
    skipped = message('Line {line} is not a position, so it was skipped: "{text}"')
    for line, text in contents.skipped[:MOST_SKIPPED_SHOWN]:
        yield skipped.about(line=line, text=excerpt(text))
    if (more := len(contents.skipped) - MOST_SKIPPED_SHOWN) > 0:
        yield counted("{count} more line was skipped.", "{count} more lines were skipped.", more)
