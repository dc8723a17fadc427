"""(row, column) pairs: (1, 2), (2, 4), or 1-2 2-4, or {1: 2, 2: 4}, or "row 1, column 2"."""

import re
from collections import Counter
from collections.abc import Sequence
from itertools import chain

from hetmany.homework.positions.model import (
    SMALLEST_N,
    USUAL_N,
    Given,
    Notation,
    Passage,
    Position,
    Unreadable,
)
from hetmany.homework.positions.notations import grids
from hetmany.homework.positions.recognised import (
    ADVICE_ON_SIZE,
    Recognised,
    WrittenAs,
    check_size,
    number,
)
from hetmany.homework.positions.text import BRACKET, LINE_START, without_zero_fractions
from hetmany.text.language import message, named
from solver.board import Square

WrittenPair = tuple[str, str]

ROW_WORD = r"(?:wiersz[a-z]{0,3}|rz[ąęae]d[a-z]{0,3}|rows?|[wr])"
COLUMN_WORD = r"(?:kolumn[a-z]{0,3}|kol|col(?:umn)?s?|[kc])"
AND = re.compile(r" (?:i|oraz|and) ")

_SIGNS = r"[^\w\n]{0,6}"
_A_FEW_WORDS = r"[^\d\n]{0,30}?"
_ROW = rf"(?<![^\W\d]){ROW_WORD}{_SIGNS}(?P<row>\d+)"
_COLUMN = rf"(?<![^\W\d]){COLUMN_WORD}{_SIGNS}(?P<column>\d+)"
_LEADS_TO = r" ?(?:[-:=;,\t]|->) ?"
_IN_WORDS = (  # few texts need them, so they are not compiled in advance
    _ROW + _A_FEW_WORDS + _COLUMN,  # row 1, column 2
    _COLUMN + _A_FEW_WORDS + _ROW,  # column 2, row 1
    rf"^(?:wiersz|rząd|row|hetman|queen) ?(?P<row>\d+){_LEADS_TO}(?P<column>\d+)\W*$",  # row 1: 2
    rf"^kolumna ?(?P<column>\d+){_LEADS_TO}(?P<row>\d+)\W*$",  # kolumna 2: 1
    r"^\w{1,12}\[(?P<row>\d+)\] ?[=:] ?(?P<column>\d+)\W*$",  # x[1] = 2
)
_MAY_BE_IN_WORDS = r"[kc]|\w\[|wiersz|rząd|row|hetman|queen"  # each of those has one of these
_QUEENS_OWN_NUMBER = re.compile(r"^\W*(?:(?:hetman|queen) (?:nr )?\d+|\d+[.)])", re.IGNORECASE)
_IN_BRACKETS = re.compile(r"[(\[{<][\s\"']*(-?\d+)[\s,;:\"']+(-?\d+)[\s\"']*[)\]}>]")
_AROUND_PAIRS = re.compile(r"[\s,;()\[\]{}\"'.]*")
_INSIDE_A_PAIR = re.compile(r"[\s\"']*(?:(?:[-,;:=/|.)]|->|=>)[\s\"']*)?")


def find(passage: Passage) -> Recognised | None:
    """The pairs, if the text has no other numbers. One pair is a piece."""
    text = without_zero_fractions(AND.sub(" ", passage.text))
    found = _in_brackets(text) or _between_separators(text) or _in_words(text)
    if not found:
        return None
    if len(found) == 2 and _is_a_tiny_grid(text, passage):
        return None
    if len(found) == 1 and _is_two_lists(text, found[0]):
        return None
    return Recognised(WrittenAs.PAIRS, found, is_piece=len(found) == 1)


def _is_a_tiny_grid(text: str, passage: Passage) -> bool:
    """Whether two pairs are like [[0, 1], [0, 0]]."""
    return not re.search("[(2-9]", text) and grids.find(passage) is not None


def _is_two_lists(text: str, pair: WrittenPair) -> bool:
    """Whether one pair is like 2413 3142: bare numbers, of more digits than a row has."""
    return max(map(len, pair)) > 2 and bool(re.match(r"[\s\"|]*\d", text))


def _in_brackets(text: str) -> list[WrittenPair]:
    """The pairs in (1, 2), (2, 4), or in queen(1, 2) queen(2, 4)."""
    found = _IN_BRACKETS.findall(text)
    if not found:
        return []
    around = _IN_BRACKETS.sub("", text)
    word = re.search(r"[^\W\d]+", around)
    if word and len(found) > 1 and around.count(word[0]) == len(found):
        around = around.replace(word[0], "")
    is_several_lists = re.search(r"[)\]}][\s,;]*[(\[{]", around)
    return found if _AROUND_PAIRS.fullmatch(around) and not is_several_lists else []


def _between_separators(text: str) -> list[WrittenPair]:
    """The pairs in 1-2 2-4, where two separators take turns, or in two numbers alone."""
    if not _may_start_pairs(text):
        return []
    opening, *rest = re.split(r"(\d+)", text)
    numbers = rest[::2]
    if not numbers or len(numbers) % 2 == 1 or not _AROUND_PAIRS.fullmatch(opening + rest[-1]):
        return []
    separators = rest[1:-1:2]
    inside = _different(separators[::2])
    between = _different(separators[1::2])
    if not _is_one_joiner(inside) or not _can_part_pairs(between) or inside & between:
        return []
    if _is_unevenly_spaced_list(numbers, inside | between):
        return []
    return list(zip(numbers[::2], numbers[1::2], strict=True))


def _may_start_pairs(text: str) -> bool:
    """Whether the text starts as neither a sentence nor a plain list, which may be very long."""
    opening, *after_numbers = re.split(r"\d+", text[:LINE_START])
    is_a_list = len(after_numbers) > 2 and after_numbers[0] == after_numbers[1]
    return not is_a_list and bool(_AROUND_PAIRS.fullmatch(opening))


def _different(separators: list[str]) -> set[str]:
    """The separators that differ by more than the width of a space."""
    return {re.sub(r"\s+", " ", each) for each in set(separators)}


def _is_one_joiner(inside: set[str]) -> bool:
    """Whether one sign joins the numbers of every pair. In "1 -1" it is a minus."""
    signs = {each.strip() for each in inside}
    return len(signs) == 1 and " -" not in inside and all(map(_INSIDE_A_PAIR.fullmatch, inside))


def _can_part_pairs(between: set[str]) -> bool:
    """Whether all are plain punctuation: a bracket starts a list, and dots leave numbers out."""
    return all(
        _AROUND_PAIRS.fullmatch(each) and not BRACKET.search(each) and ".." not in each
        for each in between
    )


def _is_unevenly_spaced_list(numbers: list[str], separators: set[str]) -> bool:
    """Whether it is like "2,4, 1,3". With more pairs than two, such spaces are no accident."""
    return len(numbers) == 4 and {each.strip() for each in separators} == {","}


def _in_words(text: str) -> list[WrittenPair]:
    """The pairs in "row 1, column 2" and the like."""
    if not re.search(_MAY_BE_IN_WORDS, text.lower()):
        return []
    for wording in _IN_WORDS:
        pattern = re.compile(wording, re.IGNORECASE)
        found = [(each["row"], each["column"]) for each in pattern.finditer(text)]
        if found and not re.search(r"\d", _QUEENS_OWN_NUMBER.sub("", pattern.sub("", text))):
            return found
    return []


def read(written: Sequence[WrittenPair], given: Given) -> Position:
    """The position for some pairs, which count from 0 if there is a 0 among them."""
    pairs = [(number(row), number(column)) for row, column in written]
    counts_from_0 = 0 in chain.from_iterable(pairs)
    shift = 1 if counts_from_0 else 0
    queens = tuple(sorted(Square(row + shift, column + shift) for row, column in pairs))
    n = given.n or _size(queens)
    check_size(n, given)
    _check_on_board(pairs, n, counts_from_0)
    if len(set(pairs)) < len(pairs):
        refuse_repeats([named(pair) for pair in pairs])
    if counts_from_0:
        described = message(
            "Read as (row, column) pairs counted from 0; the board is {n} × {n}.", n=n
        )
        return Position(n, queens, Notation.PAIRS_FROM_0, described)
    described = message("Read as (row, column) pairs counted from 1; the board is {n} × {n}.", n=n)
    return Position(n, queens, Notation.PAIRS, described)


def _check_on_board(pairs: list[tuple[int, int]], n: int, counts_from_0: bool) -> None:
    on_board = range(n) if counts_from_0 else range(1, n + 1)
    for row, column in pairs:
        if row not in on_board or column not in on_board:
            raise off_board(named((row, column)), n, counts_from_0)


def _size(queens: Sequence[Square]) -> int:
    """The size of the board that the queens fill. Too few to fill one stand on the usual board."""
    furthest = max(map(max, queens))
    if len(queens) < max(furthest, SMALLEST_N):
        return USUAL_N
    # Nine queens within eight rows and columns are one too many, not a board of nine.
    return min(len(queens), max(furthest, USUAL_N))


def off_board(square: str, n: int, counts_from_0: bool = False) -> Unreadable:
    """The refusal of a square that is not on the board."""
    reason = message("The square {square} is off the {n} × {n} board.")
    if counts_from_0:
        reason = message(
            "There is a 0, so the pairs count from 0, but then {square} is off the {n} × {n} board."
        )
    return Unreadable(reason.about(square=square, n=n), advice=ADVICE_ON_SIZE)


def refuse_repeats(squares: Sequence[str]) -> None:
    """Refuse a square that is named twice. Dropping one of its queens would hide the slip."""
    square, count = Counter(squares).most_common(1)[0]
    if count > 1:
        raise Unreadable("The square {square} is named more than once.", square=square)
