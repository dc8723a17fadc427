"""Cutting a text into answers, and saying whose they are."""

import re
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, replace

from hetmany.positions import labels
from hetmany.positions.blocks import Block, blocks_of
from hetmany.positions.context import reconsidered
from hetmany.positions.entries import Entry, Kind, entries_of
from hetmany.positions.model import Passage

_NO_ANSWER = re.compile(r"\W*(?:(?:nie |brak|none|no answer).*)?", re.IGNORECASE)
_NOT_A_PUPIL = re.compile(
    r"(?:klasa|grupa|zadanie|praca|temat|tytuł|data|autor|nauczyciel|uwag[ai]|razem|źródło"
    r"|class|group|task|homework|title|date|note|total|source)\b"
    r"|(?:lp|nr|imię|nazwisko|uczeń|name|pupil|student)\D*$",
    re.IGNORECASE,
)


@dataclass(frozen=True)
class Answer:
    """The text of one position, not read yet."""

    kind: Kind
    passages: tuple[Passage, ...]
    label: str = ""
    n: int | None = None  # where the answer states its own size

    @property
    def line(self) -> int:
        return self.passages[0].line


@dataclass(frozen=True)
class Cut:
    """A text's answers, and the lines that are no part of any: titles, headers and remarks."""

    answers: list[Answer]
    skipped: list[Passage]


def cut_lines(text: str, n: int, first_line: int = 1) -> Cut:
    """The answers in plain text. `n` is the likely size of the board."""
    blocks = list(blocks_of(reconsidered(entries_of(text, n, first_line), n)))
    return _labelled(list(_with_missing_answers(_without_doubts(blocks))))


def answers_in_field(field: Passage, label: str, n: int) -> Iterator[Answer]:
    """A cell or a JSON value that should hold an answer gives one, even if it is unreadable."""
    answers = cut_lines(field.text, n, field.line).answers or [Answer(Kind.WHOLE, (field,))]
    return (replace(answer, label=label) for answer in answers)


def _without_doubts(blocks: list[Block]) -> list[Block]:
    """A lone "b4" or "12" is a position if the text has no other, and otherwise a heading."""
    aside = [
        block[0].kind is Kind.PROSE or (len(block) == 1 and block[0].doubtful) for block in blocks
    ]
    bare = [index for index, (entry, *_) in enumerate(blocks) if entry.doubtful and not entry.label]
    if bare and all(aside):
        aside[bare[-1]] = False
    return [[b[0].as_prose()] if is_aside else b for b, is_aside in zip(blocks, aside, strict=True)]


def _with_missing_answers(blocks: list[Block]) -> Iterator[Block]:
    """On a roll of "name: answer" lines, a name with no position is a pupil, not a title."""
    roll = [block[0] for block in blocks if block[0].label]
    is_roll = roll and len({entry.label for entry in roll}) == len(roll)
    for block, (following, *_) in zip(blocks, [*blocks[1:], *blocks[-1:]], strict=True):
        entry = block[0]
        found = labels.halves(entry.text) if is_roll and entry.kind is Kind.PROSE else None
        if found and not _NOT_A_PUPIL.match(found[0]):
            label, rest = found[0], found[1].strip(" \t;,")
            heads_the_next = not rest and following.kind is not Kind.PROSE and not following.label
            if not heads_the_next and _is_on_the_roll(entry.line, rest, roll):
                block = [Entry(entry.line, Kind.WHOLE, rest, label)]
        yield block


def _is_on_the_roll(line: int, answer: str, roll: list[Entry]) -> bool:
    first, last = roll[0].line, roll[-1].line
    if not answer:
        return line > first
    if first < line < last or _NO_ANSWER.fullmatch(answer):
        return True
    is_excuse = answer[0].islower() and not re.search(r"\d", answer)
    return is_excuse and len(roll) > 1 and line in (first - 1, last + 1)


def _labelled(blocks: list[Block]) -> Cut:
    """Each answer takes the nearest name that is its alone: on its own line, or just above."""
    answers: list[Answer] = []
    above: list[list[Passage]] = [[]]
    for block in blocks:
        if block[0].kind is Kind.PROSE:
            above[-1].append(block[0].passage)
        else:
            label = block[0].label if len(block) == 1 or not block[1].label else ""
            answers.append(Answer(block[0].kind, tuple(entry.passage for entry in block), label))
            above.append([])
    if any(above[1:-1]):  # words above the first answer alone are the title
        uses = Counter(answer.label for answer in answers)
        uses.update(labels.clean(passage.text) for lines in above for passage in lines)
        for index, (answer, lines) in enumerate(zip(answers, above, strict=False)):
            if lines and (not answer.label or uses[answer.label] > 1):
                own = [line for line in lines[-3:] if uses[labels.clean(line.text)] == 1]
                heading = (own or lines)[-1]
                lines.remove(heading)
                answers[index] = replace(answer, label=labels.clean(heading.text))
    return Cut(answers, [passage for lines in above for passage in lines])
