"""From text to positions: cut it into answers, then read each in its own notation."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, replace

from hetmany.positions import files
from hetmany.positions.answers import Answer, cut_lines
from hetmany.positions.entries import Kind
from hetmany.positions.model import (
    USUAL_N,
    Given,
    Notation,
    Passage,
    Position,
    Unreadable,
    check_size,
    excerpt,
)
from hetmany.positions.notations import chess, columns, grids, lesson, marks, pairs
from hetmany.positions.objects import cut_json
from hetmany.positions.sheets import cut_sheet
from hetmany.positions.text import tidy
from hetmany.text.language import UserError, counted, message


@dataclass(frozen=True)
class Reading:
    """One answer: its position, or why it has none."""

    line: int
    label: str  # the user's text: make it safe before showing it
    result: Position | Unreadable


@dataclass(frozen=True)
class Readings:
    """All of a text: at least one answer, and the lines taken for titles or remarks."""

    answers: list[Reading]
    skipped: list[Passage]


def read_one(text: str, n: int | None = None) -> Position:
    """The one position in a text. Raises UserError, whose reason names no flag."""
    return only_position(read_all(text, Given(n)).answers)


def only_position(answers: Sequence[Reading]) -> Position:
    """The position of the only answer. Raises UserError if it is unreadable, or not alone."""
    positions = []
    for answer in answers:
        if isinstance(answer.result, Unreadable):
            raise answer.result
        positions.append(answer.result)
    if len(positions) > 1:
        raise UserError(
            counted(
                "There is {count} position here, but only one can be used.",
                "There are {count} positions here, but only one can be used.",
                len(positions),
            )
        )
    return positions[0]


def read_all(text: str, given: Given) -> Readings:
    """Every answer in a text, whether or not it can be read. Raises UserError if there is none."""
    if len(text) > files.MAX_BYTES:
        raise files.too_large()
    text = tidy(text)
    n = given.n or USUAL_N
    cut = cut_json(text, n) or cut_sheet(text, n) or cut_lines(text, n)
    has_lines = "\n" in text.strip()
    if not cut.answers:
        failure = _unknown(cut.skipped[0].text if cut.skipped else text)
        raise _placed(failure, cut.skipped[0].line) if has_lines and cut.skipped else failure
    readings: list[Reading] = []
    for answer in cut.answers:
        reading = _reading(answer, given, has_lines)
        if not (readings and _only_draws(reading, readings[-1])):
            readings.append(reading)
    return Readings(readings, cut.skipped)


def _reading(answer: Answer, given: Given, has_lines: bool) -> Reading:
    try:
        if answer.n:
            check_size(answer.n, given)
        given = replace(given, n=answer.n or given.n)
        position = _read(answer, given)
        # A stray "1" or "H" in a file is not a pupil's solution for a board of one square.
        if position.n == 1 and given.n is None and has_lines and _is_bare(answer):
            raise _unknown(answer.passages[0].text)
        return Reading(answer.line, answer.label, position)
    except Unreadable as failure:
        line = answer.line if has_lines else None
        return Reading(answer.line, answer.label, _placed(failure, line))


def _is_bare(answer: Answer) -> bool:
    return answer.kind is not Kind.LESSON and "[" not in answer.passages[0].text


def _placed(failure: Unreadable, line: int | None) -> Unreadable:
    """The failure with its line in front, unless the whole text is one line."""
    if line is None:
        return failure
    reason = message("Line {line}: {reason}", line=failure.line or line, reason=failure.reason)
    return Unreadable(reason, failure.advice, failure.line or line)


def _only_draws(reading: Reading, before: Reading) -> bool:
    """The lesson's program prints its solution as a list, and then draws the same one."""
    drawing, listed = reading.result, before.result
    return (
        isinstance(drawing, Position)
        and isinstance(listed, Position)
        and (listed.read_as, drawing.read_as) == (Notation.COLUMNS, Notation.LESSON)
        and not reading.label
        and listed.queens == drawing.queens
    )


def _read(answer: Answer, given: Given) -> Position:
    texts = [passage.text for passage in answer.passages]
    if answer.kind is Kind.LESSON:
        return lesson.read(answer.passages, given)
    if answer.kind is Kind.ROW or _is_tiny_grid(texts):
        return grids.read(answer.passages, given)
    if answer.kind is Kind.NUMBER:
        return columns.read(re.findall(r"-?\d+", re.sub(r"\.0*", "", " ".join(texts))), given)
    if answer.kind is Kind.SQUARE:
        return chess.read_squares(
            [name for text in texts for name in chess.squares(text) or []], given
        )
    if answer.kind is Kind.PAIR and (
        len(texts) > 1 or not re.fullmatch(r"[\d\s,;.\[\]-]+", texts[0])
    ):
        return pairs.read([pair for text in texts for pair in pairs.one(text)], given)
    return _read_whole(answer.passages[0], given)


def _is_tiny_grid(texts: list[str]) -> bool:
    """Two rows of two 0s and 1s, which also look like two pairs or two numbers."""
    return len(texts) == 2 and all(re.fullmatch(r"[01][ ,;\t]?[01]", text) for text in texts)


def _read_whole(passage: Passage, given: Given) -> Position:
    text = passage.text
    if ranks := chess.ranks(text):
        return chess.read_fen(ranks, given)
    found_pairs = pairs.items(text)
    is_small = len(found_pairs or []) in (0, 2) and not (found_pairs and re.search("[(2-9]", text))
    if is_small and (rows := marks.unfolded(passage)):
        return grids.read(rows, given)
    items = columns.items(text)
    if found_pairs and (len(found_pairs) > 1 or items is None or "(" in text or "[[" in text):
        return pairs.read(found_pairs, given)
    if items is not None:
        is_flat_grid = len(items) != given.n and _is_flat_grid(items)
        return grids.read([passage], given) if is_flat_grid else columns.read(items, given)
    if squares := chess.squares(text):
        return chess.read_squares(squares, given)
    raise _unknown(text)


def _is_flat_grid(items: list[str]) -> bool:
    """Sixty-four 0s and 1s are a board's squares, not queens in the first of 64 columns."""
    digits = "".join(items)
    side = round(len(digits) ** 0.5)
    return (
        4 <= side <= 64
        and side * side == len(digits)
        and set(digits) == {"0", "1"}
        and digits.count("1") > 1
    )


def _unknown(text: str) -> Unreadable:
    if not text.strip():
        return Unreadable(message("There is no position here."))
    return Unreadable(
        message(
            '"{text}" is not a position in any known notation. Try a list such as [2, 4, 1, 3].',
            text=excerpt(text),
        )
    )
