"""What the lesson's Example 2 prints. It names each queen three times, and they must agree."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace

from hetmany.homework.positions.model import Given, Notation, Passage, Position, Unreadable
from hetmany.homework.positions.notations import grids, pairs
from hetmany.homework.positions.recognised import Kind, Writing
from hetmany.text.language import message

_SENTENCE = re.compile(r"[#\s]*dla +wiersza +(\d{1,7}) +kolumna +(\d{1,7})[.\s,;]*", re.IGNORECASE)
_ROW = re.compile(r"[#\s]*W: *(\d{1,7}) +K: *(\d{1,7}) *->(.*)", re.IGNORECASE)
_TITLE = re.compile(r"[#\s]*-+\[przyk.{1,3}adowa szachownica\]-+[\s,;]*", re.IGNORECASE)


def find(passage: Passage) -> Writing | None:
    is_ours = any(pattern.fullmatch(passage.text) for pattern in (_SENTENCE, _ROW, _TITLE))
    return Writing(Kind.LESSON, [passage], is_piece=True) if is_ours else None


def outputs(lines: Sequence[Passage]) -> Iterator[list[Passage]]:
    """Tell apart outputs that follow each other: the next one starts at the top row again."""
    output: list[Passage] = []
    seen: dict[re.Pattern[str], str] = {}  # the number of the top row, in each of the two parts
    for line in lines:
        if found := _SENTENCE.fullmatch(line.text) or _ROW.fullmatch(line.text):
            if seen.get(found.re) == found[1] or (found.re is _SENTENCE and _ROW in seen):
                yield output
                output, seen = [], {}
            seen.setdefault(found.re, found[1])
            output.append(line)
    if output:
        yield output


def read(lines: Sequence[Passage], given: Given) -> Position:
    sentences = [(line, found) for line, text in lines if (found := _SENTENCE.fullmatch(text))]
    rows = [(line, found) for line, text in lines if (found := _ROW.fullmatch(text))]
    if not rows:
        return pairs.read([(found[1], found[2]) for _line, found in sentences], given)
    position = grids.read([Passage(line, found[3]) for line, found in rows], given)
    shift = int(int(rows[0][1][1]) == 0)
    drawn: dict[int, list[int]] = {}
    for queen in position.queens:
        drawn.setdefault(queen.row - shift, []).append(queen.column - shift)
    for line, found in (*sentences, *rows):
        row, column = int(found[1]), int(found[2])
        if drawn.get(row, [-shift]) != [column]:  # column 0 goes with an empty row
            raise Unreadable(
                "The text puts the queen of row {row} in column {column}, "
                "but the drawing shows something else.",
                row=row,
                column=column,
                at=line,
            )
    described = message(
        "Read as the output of the lesson's Example 2; the board is {n} × {n}.", n=position.n
    )
    return replace(position, read_as=Notation.LESSON, described=described)
