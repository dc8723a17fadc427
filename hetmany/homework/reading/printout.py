"""What a program printed, sorted into things that could be its result."""

import re
from collections import defaultdict
from collections.abc import Iterable, Sequence
from itertools import dropwhile
from typing import NamedTuple

from hetmany.homework.reading import words
from hetmany.homework.reading.boards import SMALLEST_DRAWN, PrintedBoard, as_board, boards_in
from hetmany.homework.reading.numbers import Number, numbers_in
from hetmany.homework.running.terminal import PrintedLine

CLOSING_LINES = 6  # in which a program sums up
MOST_SENTENCES = 200  # that are each printed once, and are read for a count
RULE = "-=_*#~+ \t"  # what lines across the screen are made of


class Printout(NamedTuple):
    lines: Sequence[PrintedLine]  # without the blank ones
    boards: list[PrintedBoard]
    numbers: list[Number]  # without those that measure effort or time
    closing: list[PrintedLine]  # its last lines that hold no position
    unread: list[PrintedLine]  # they may be a board, in a form that we don't know


def printout_of(printed: Sequence[PrintedLine], n: int | None, is_whole: bool) -> Printout:
    boards, others = boards_in(printed, n, is_whole)
    others = [line for line in others if line.text.strip(RULE)]
    boards, nothings = _apart_from_nothings(boards + _empty_lists(others))
    said = _by_wording(others)
    once = [lines[0] for lines in said if len(lines) == 1][-MOST_SENTENCES:]
    closing = _in_order({*others[-CLOSING_LINES:], *_after_first(boards, once), *nothings[-1:]})
    return Printout(
        lines=[line for line in printed if line.text.strip()],
        boards=_without_blank_start(boards),
        numbers=_counts(said, once, closing, boards, n) + _beside_list(boards, n),
        closing=closing,
        unread=[lines[-1] for lines in said if _may_be_drawing(lines, n)],
    )


def _empty_lists(lines: list[PrintedLine]) -> list[PrintedBoard]:
    return [as_board([line]) for line in lines if words.EMPTY_LISTS.fullmatch(line.text)]


def _apart_from_nothings(
    boards: list[PrintedBoard],
) -> tuple[list[PrintedBoard], list[PrintedLine]]:
    """The boards, and the lines that have None or [] where a board would stand."""
    nothings = [each.line for each in boards if words.NOTHING.search(each.text[-50:])]
    return [each for each in boards if each.line not in nothings[-CLOSING_LINES:]], nothings


def is_marks(line: PrintedLine) -> bool:
    """Has it too few letters to be words?"""
    return len(set(filter(str.isalpha, line.text[:200]))) < 3


def _by_wording(lines: Iterable[PrintedLine]) -> list[list[PrintedLine]]:
    """The lines that each statement printed with the same words."""
    said: defaultdict[object, list[PrintedLine]] = defaultdict(list)
    for line in lines:
        wording = "" if is_marks(line) else re.sub(r"\d", "", line.text[:60])
        said[line.statement, wording].append(line)
    return list(said.values())


def _in_order(lines: Iterable[PrintedLine]) -> list[PrintedLine]:
    return sorted(lines, key=lambda line: (line.clock, line.text))


def _after_first(boards: list[PrintedBoard], lines: list[PrintedLine]) -> list[PrintedLine]:
    return [line for line in lines if line.clock > boards[0].line.clock] if boards else []


def _without_blank_start(boards: list[PrintedBoard]) -> list[PrintedBoard]:
    """An empty board that is shown first, with others after it, is where the work starts."""
    later = dropwhile(lambda each: each.position and not each.position.queens, boards)
    return list(later) or boards


def _counts(
    said: list[list[PrintedLine]],
    once: list[PrintedLine],
    closing: list[PrintedLine],
    boards: list[PrintedBoard],
    n: int | None,
) -> list[Number]:
    """A count may stand anywhere. Of a running count only the last matters, and between boards
    such numbers are their labels."""
    running = [lines[-1] for lines in said if len(lines) > 1 and lines[-1] in closing]
    found = numbers_in(_in_order(once + running), n)
    return [each for each in found if each.line in once or len(boards) in (0, each.value)]


def _beside_list(boards: list[PrintedBoard], n: int | None) -> list[Number]:
    """In "40 solutions, the first: [...]", the count shares a line with a list."""
    if len({each.line for each in boards}) != 1 or not boards[0].is_one_line:
        return []
    before, bracket, rest = boards[0].text.partition("[")
    around = f"{before}, {rest.rpartition(']')[2]}"
    if not bracket or not words.COUNT.search(around):
        return []
    return [each for each in numbers_in([boards[0].line._replace(text=around)], n) if each.is_count]


def _may_be_drawing(lines: list[PrintedLine], n: int | None) -> bool:
    """Does one statement print as many different rows of marks as a board has?"""
    rows = n or SMALLEST_DRAWN
    is_enough = rows >= SMALLEST_DRAWN and len({line.text for line in lines}) >= rows
    return is_enough and is_marks(lines[-1]) and not lines[-1].text.strip(" .:#)").isdecimal()
