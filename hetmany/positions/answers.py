"""Cutting a text into answers: which lines go together, and whose they are."""

import re
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, replace

from hetmany.language import UserError, grouped, message
from hetmany.positions import blocks
from hetmany.positions.context import reconsidered
from hetmany.positions.entries import Entry, Kind, classify, clean_label, label_and_rest
from hetmany.positions.model import MAX_SIZE, Passage
from hetmany.positions.text import passages

MAX_LINES = 100_000  # not counting blank lines, or those with just one queen's numbers

_ONE_QUEEN = re.compile(r"(\d+)(?:[ ,;\t](\d+))?|\(\d+, ?\d+\),?")
_NO_ANSWER = re.compile(r"\W*(?:(?:nie |brak|none|no answer).*)?", re.IGNORECASE)
_SECTION = re.compile(r"(?:klasa|grupa|zadanie|class|group|task)\b", re.IGNORECASE)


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
    groups = list(blocks.grouped(reconsidered(_entries(text, n, first_line), n)))
    spared = None
    if all(map(_is_aside, groups)):  # nothing is certain, so "b4" or "1 5" is the position
        bare = [group for group in groups if group[0].doubtful and not group[0].label]
        spared = bare[-1] if bare else None
    groups = [
        [group[0].as_prose()] if _is_aside(group) and group is not spared else group
        for group in groups
    ]
    return _labelled(list(_with_missing_answers(groups)))


def too_many_lines() -> UserError:
    return UserError(message("The input has more than {most} lines.", most=grouped(MAX_LINES)))


def _entries(text: str, n: int, first_line: int) -> list[Entry]:
    height = text.count("\n") + 1
    if height > 2 * MAX_SIZE + MAX_LINES:
        raise too_many_lines()
    digits = max(2, len(str(height)))  # a number a line can't need more
    lines = list(passages(text, first_line))
    plain = [_plain_entry(line, digits) for line in lines]
    if plain.count(None) > MAX_LINES:
        raise too_many_lines()
    return [entry or classify(line, n, digits) for entry, line in zip(plain, lines, strict=True)]


def _plain_entry(passage: Passage, digits: int) -> Entry | None:
    """A short cut past `classify` for the lines that come by the million."""
    line, text = passage
    if not text:
        return Entry(line, Kind.GAP, text)
    found = _ONE_QUEEN.fullmatch(text)
    if not found or len(found[1] or "") > digits or len(found[2] or "") > digits:
        return None
    kind = Kind.NUMBER if text.isdecimal() else Kind.PAIR
    return Entry(line, kind, text, doubtful=bool(found[1]))


def _is_aside(group: list[Entry]) -> bool:
    return group[0].kind is Kind.PROSE or (len(group) == 1 and group[0].doubtful)


def _with_missing_answers(groups: list[list[Entry]]) -> Iterator[list[Entry]]:
    """On a roll of "name: answer" lines, a name with no position is a pupil, not a title."""
    roll = [group[0] for group in groups if group[0].label]
    is_roll = len({entry.label for entry in roll}) == len(roll)
    for group, following in zip(groups, [*groups[1:], None], strict=False):
        entry = group[0]
        halves = label_and_rest(entry.text) if entry.kind is Kind.PROSE and roll else None
        if halves and is_roll and not _SECTION.match(halves[0]):
            label, rest = halves
            is_heading = (
                following and following[0].kind is not Kind.PROSE and not following[0].label
            )
            is_blank = not rest.strip(" \t;,")
            if is_blank:
                is_missing = entry.line > roll[0].line and not is_heading
            else:
                is_missing = (
                    bool(_NO_ANSWER.fullmatch(rest)) or roll[0].line < entry.line < roll[-1].line
                )
            if is_missing:
                group = [Entry(entry.line, Kind.WHOLE, rest.strip(" \t;,"), label)]
        yield group


def _labelled(groups: list[list[Entry]]) -> Cut:
    """Each answer takes the nearest name that is its alone: on its own line, or just above."""
    answers: list[Answer] = []
    above: list[list[Passage]] = [[]]
    for group in groups:
        if group[0].kind is Kind.PROSE:
            above[-1].append(group[0].passage)
        else:
            label = group[0].label if len(group) == 1 or not group[1].label else ""
            answers.append(Answer(group[0].kind, tuple(entry.passage for entry in group), label))
            above.append([])
    if any(above[1:-1]):  # words above the first answer alone are the title
        uses = Counter(answer.label for answer in answers)
        uses.update(clean_label(passage.text) for lines in above for passage in lines)
        for index, (answer, lines) in enumerate(zip(answers, above, strict=False)):
            if lines and (not answer.label or uses[answer.label] > 1):
                own = [line for line in lines[-3:] if uses[clean_label(line.text)] == 1]
                heading = (own or lines)[-1]
                lines.remove(heading)
                answers[index] = replace(answer, label=clean_label(heading.text))
    return Cut(answers, [passage for lines in above for passage in lines])
