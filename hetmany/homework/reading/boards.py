"""The positions in what a program printed. They are read as `hetmany check` reads them."""

import re
from collections import Counter
from collections.abc import Sequence
from functools import lru_cache
from itertools import groupby
from typing import NamedTuple

from hetmany.homework.positions import printout
from hetmany.homework.positions.model import Notation, Position
from hetmany.homework.positions.notations import marks
from hetmany.homework.positions.printout import Printed
from hetmany.homework.reading import words
from hetmany.homework.reading.numbers import whole_numbers
from hetmany.homework.running.terminal import LAST_LINES, PrintedLine
from solver.board import attacks

LISTS = (Notation.COLUMNS, Notation.COLUMNS_FROM_0, Notation.COLUMNS_WITH_FILLER)
DRAWINGS = (Notation.GRID, Notation.LESSON)
KNOWN_MARKS = marks.QUEENS | marks.EMPTIES
NEVER_QUEENS = frozenset(".·∙_-")
MOST_REREAD = 50  # positions; among more, a line that is no solution is not read a second time
SMALLEST_DRAWN = 4
_WORDS_AFTER_LIST = re.compile(r"(?<=[])]),? +[^\W\d_]{2}[^][()]*$")
_LONE_NUMBER = re.compile(r"(\W*(?:0\W+)*)[1-9]\d?((?:\W+0)*\W*)")

# The same text comes again from a traced run, and from a class's many right programs.
read_printout = lru_cache(maxsize=64)(printout.read_printout)


class PrintedBoard(NamedTuple):
    """A position in the output, or something like one that can't be read."""

    line: PrintedLine  # its last
    text: str
    position: Position | None
    is_solution: bool

    @property
    def is_one_line(self) -> bool:
        return "\n" not in self.text

    @property
    def wording(self) -> str:
        """The words beside it: print(x, "good" if ok else "bad") counts as two statements."""
        found = re.findall(r"\b[^\W\d_]{2,}\b", self.text[:200]) if self.is_one_line else ()
        return " ".join(found)

    @property
    def is_drawn(self) -> bool:
        return self.position is not None and self.position.read_as in DRAWINGS


def boards_in(
    printed: Sequence[PrintedLine], n: int | None, is_whole: bool
) -> tuple[list[PrintedBoard], list[PrintedLine]]:
    """The boards, and the lines that are no part of any."""
    texts = _redrawn([_plainer(line.text) for line in printed], n)
    found = [each for each in read_printout("\n".join(texts), n) if not _is_a_count(each, texts, n)]
    boards = []
    for first, last, result in found:
        if is_whole or last < len(printed) - LAST_LINES:  # a later one may have been cut in two
            block = slice(first - 1, last)
            boards += _boards(printed[block], texts[block], result, n, len(found))
    return boards, _outside(found, printed)


def _outside(found: list[Printed], printed: Sequence[PrintedLine]) -> list[PrintedLine]:
    taken = {place for first, last, _result in found for place in range(first - 1, last)}
    return [line for place, line in enumerate(printed) if place not in taken]


def as_board(lines: Sequence[PrintedLine], result: object = None) -> PrintedBoard:
    text = "\n".join(line.text for line in lines)
    if not isinstance(result, Position):
        return PrintedBoard(lines[-1], text, None, False)
    is_solution = len(result.queens) == result.n and not any(attacks(result.queens))
    return PrintedBoard(lines[-1], text, result, is_solution)


def _plainer(text: str) -> str:
    """The line without what the reader doesn't know: [] for a square, words after a list, and a
    queen's own number in a row of zeros."""
    if "][" in text:
        text = text.replace("[]", "[ ]")
    if len(text) > 20 and (tail := _WORDS_AFTER_LIST.search(text, max(0, len(text) - 80))):
        text = text[: tail.start()]
    is_row = text.count("0") > 2 and len(text) < 200
    row = _LONE_NUMBER.fullmatch(text) if is_row else None
    return f"{row[1]}1{row[2]}" if row else text


def _redrawn(texts: list[str], n: int | None) -> list[str]:
    """The lines, with each square of unknown marks drawn again with H and dots."""
    if n is None or n < SMALLEST_DRAWN:
        return texts
    rows = [_marks_of(text, n) for text in texts]
    start = 0
    while start + n <= len(texts):
        block = rows[start : start + n]
        is_square = all(len(row) == n for row in block)
        if is_square and (queen := _unknown_queen(block)):
            texts[start : start + n] = (_with_known_marks(row, queen) for row in block)
        start += n if is_square else 1
    return texts


def _marks_of(text: str, n: int) -> list[str]:
    spaced = text.strip("[] ").replace(",", " ").lower().split()  # a row may be a list
    return spaced if len(spaced) == n else list(text.strip().lower())


def _unknown_queen(rows: list[list[str]]) -> str | None:
    """The rare one among two or three marks, unless the reader knows them all."""
    used = Counter(mark for row in rows for mark in row)
    *common, (queen, count) = used.most_common()
    is_rare = len(common) in (1, 2) and count <= len(rows) < common[-1][1]
    if queen in NEVER_QUEENS:
        return None
    return queen if is_rare and not used.keys() <= KNOWN_MARKS else None


def _with_known_marks(row: list[str], queen: str) -> str:
    return " ".join("H" if mark == queen else "." for mark in row)


def _is_a_count(found: Printed, texts: list[str], n: int | None) -> bool:
    """Is it a running count, or a sentence like "14,200 solutions for 12 queens"?"""
    lines = [each.strip() for each in texts[found.first_line - 1 : found.last_line]]
    if len(lines) > 1:
        return len(lines) != n and lines[0] == "1" and marks.is_sequence(lines)
    is_unread = not isinstance(found.result, Position)
    return is_unread and len(whole_numbers(lines[0])) < 4 and bool(words.COUNT.search(lines[0]))


def _boards(
    lines: Sequence[PrintedLine], texts: list[str], result: object, n: int | None, among: int
) -> list[PrintedBoard]:
    """What the reader took for one position: several that ran together, or one for another N."""
    board = as_board(lines, result)
    if board.is_solution or n is None or (len(lines) == 1 and among > MOST_REREAD):
        return [board]
    if parts := _apart(lines, texts, n, is_readable=board.position is not None):
        return parts
    alone = [as_board(lines, each.result) for each in read_printout("\n".join(texts))]
    return alone if len(alone) == 1 and alone[0].is_solution else [board]


def _apart(
    lines: Sequence[PrintedLine], texts: list[str], n: int, is_readable: bool
) -> list[PrintedBoard]:
    """Boards of a line for each queen, which stand with nothing between them."""
    filled = _filled(lines, texts, n, is_readable)
    if n == 1 or len(lines) <= n or len(filled) % n:
        return []
    boards = []
    for start in range(0, len(filled), n):
        part = filled[start : start + n]
        read = read_printout("\n".join(texts[place] for place in part), n)
        if len(read) != 1:
            return []
        boards.append(as_board([lines[place] for place in part], read[0].result))
    return boards


def _filled(lines: Sequence[PrintedLine], texts: list[str], n: int, is_readable: bool) -> list[int]:
    """The places of the lines that hold rows, without the labels that another statement prints."""
    filled = [place for place, text in enumerate(texts) if text.strip()]
    runs = [list(run) for _statement, run in groupby(filled, lambda at: lines[at].statement)]
    if is_readable or len(runs) == 1 or n not in map(len, runs):
        return filled
    return [place for run in runs if len(run) % n == 0 for place in run]
