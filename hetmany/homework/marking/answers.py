"""A class's answers to `check`, as results to take away."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from itertools import groupby

from hetmany.homework.marking import verdicts
from hetmany.homework.marking.results import Pupil, Result
from hetmany.homework.marking.verdicts import Verdict
from hetmany.homework.positions.model import Position, Unreadable
from hetmany.homework.positions.reader import Answer
from hetmany.homework.replay import Outcome
from hetmany.text.language import Message, _, joined, message
from hetmany.text.writing import excerpt


def usual_sizes(answers: Sequence[Answer]) -> dict[str, int]:
    """For each question, the N that most of the class answered for, if there is one."""
    sizes: defaultdict[str, Counter[int]] = defaultdict(Counter)
    for answer in answers:
        if isinstance(answer.result, Position):
            sizes[answer.question][answer.result.n] += 1
    return {
        question: n
        for question, counts in sizes.items()
        for n, count in counts.items()
        if 2 * count > counts.total()
    }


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
        return Result(Outcome.MISSING, verdict, position.reason, cells, title)
    judged = verdicts.judge(position)
    verdict = {
        Verdict.SOLUTION: message("solution for another N") if warning else message("a solution"),
        Verdict.ATTACKED: message("attacked queen"),
        Verdict.INCOMPLETE: message("incomplete"),
    }[judged.verdict]
    outcome = Outcome.RIGHT if judged.verdict is Verdict.SOLUTION else Outcome.WRONG
    said = (verdicts.headline(judged), *verdicts.attack_lines(judged), warning, position.described)
    return Result(outcome, verdict, joined(*said), cells, title, verdicts.board_lines(judged))
