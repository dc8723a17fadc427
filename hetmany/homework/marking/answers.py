"""Whether a position is a solution, and a class's answers as results to take away."""

from collections import Counter
from collections.abc import Iterator, Sequence
from enum import Enum
from itertools import groupby
from typing import NamedTuple

from hetmany.homework.marking.results import Pupil, Result
from hetmany.homework.positions.files import ZIP_MARK, text_of
from hetmany.homework.positions.model import Given, Notation, Position, Unreadable
from hetmany.homework.positions.reader import Answer, Contents, read_all, read_workbook
from hetmany.homework.results import Outcome
from hetmany.text.language import Message, UserError, _, counted, grouped, joined, message, named
from hetmany.text.writing import excerpt, sharing, small_board
from solver.board import MAX_N, Attack, Square, attacks

MAX_DRAWN = MAX_N  # a larger board wouldn't fit in a terminal
MOST_ATTACKS_SHOWN = 20
MOST_SKIPPED_SHOWN = 40


class Verdict(Enum):
    """The values are the `verdict` of `check --json`: keep them."""

    SOLUTION = "solution"
    ATTACKED = "attacked"
    INCOMPLETE = "incomplete"


class Judged(NamedTuple):
    position: Position
    attacks: tuple[Attack, ...]

    @property
    def verdict(self) -> Verdict:
        if self.attacks:
            return Verdict.ATTACKED
        is_full = len(self.position.queens) == self.position.n
        return Verdict.SOLUTION if is_full else Verdict.INCOMPLETE


def judge(position: Position) -> Judged:
    return Judged(position, tuple(attacks(position.queens)))


def headline(judged: Judged) -> Message:
    if judged.verdict is Verdict.SOLUTION:
        return message("This is a solution.")
    if judged.verdict is Verdict.ATTACKED:
        return message("This is not a solution: some queens attack each other.")
    return counted(
        "This is not a solution: no queen attacks another, but {count} is missing.",
        "This is not a solution: no queen attacks another, but {count} are missing.",
        judged.position.n - len(judged.position.queens),
    )


def attack_lines(judged: Judged) -> Iterator[Message]:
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


def board_lines(judged: Judged) -> list[str]:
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
    for (line, name), own in groupby(answers, lambda answer: (answer.line, answer.name)):
        results = [_result(answer, odd_size(answer, usual)) for answer in own]
        yield Pupil(name or _("Line {line}").format(line=line), results)


def _result(answer: Answer, warning: Message | None) -> Result:
    position, title = answer.result, answer.question
    cells: dict[Message, object] = {message("Question"): title} if title else {}
    cells |= {Message("N"): getattr(position, "n", ""), message("Answer"): excerpt(answer.text)}
    if isinstance(position, Unreadable):
        verdict = message("unreadable") if answer.text.strip() else message("no answer")
        return Result(Outcome.UNCHECKED, verdict, position.reason, cells, title)
    judged = judge(position)
    verdict = {
        Verdict.SOLUTION: message("solution for another N") if warning else message("a solution"),
        Verdict.ATTACKED: message("attacked queen"),
        Verdict.INCOMPLETE: message("incomplete"),
    }[judged.verdict]
    outcome = Outcome.RIGHT if judged.verdict is Verdict.SOLUTION else Outcome.WRONG
    said = (headline(judged), *attack_lines(judged), warning, position.described)
    mistake = verdict if outcome is Outcome.WRONG or warning else None
    facts = outcome, verdict, joined(*said), cells, title, board_lines(judged)
    return Result(*facts, mistake=mistake)


def answers_of(data: bytes, given: Given) -> tuple[list[Answer], list[Message]]:
    """Every answer in a text or a workbook, and notes on what was chosen or skipped."""
    is_workbook = data.startswith(ZIP_MARK)
    sheets = read_workbook(data, given) if is_workbook else {"": read_all(text_of(data), given)}
    read = {name: each for name, each in sheets.items() if isinstance(each, Contents)}
    failed = {name: each for name, each in sheets.items() if isinstance(each, UserError)}
    if not read:
        raise next(iter(failed.values()), UserError("There is no position here."))
    skipped = message('The sheet "{name}" was skipped. {reason}')
    answers: list[Answer] = []
    notes = [skipped.about(name=name, reason=error.reason) for name, error in failed.items()]
    for name, contents in read.items():
        sheet = f" ({name})" * (len(read) > 1)
        answers += (a._replace(question=(a.question + sheet).strip()) for a in contents.answers)
        notes += (joined(sheet and f"{name}:", note) for note in notes_on(contents))
    return answers, notes


def notes_on(contents: Contents) -> Iterator[Message]:
    yield from contents.notes
    skipped = message('Line {line} is not a position, so it was skipped: "{text}"')
    for line, text in contents.skipped[:MOST_SKIPPED_SHOWN]:
        yield skipped.about(line=line, text=excerpt(text))
    if (more := len(contents.skipped) - MOST_SKIPPED_SHOWN) > 0:
        yield counted("{count} more line was skipped.", "{count} more lines were skipped.", more)
