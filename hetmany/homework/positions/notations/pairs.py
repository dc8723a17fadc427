"""(row, column) pairs: (1, 2), (2, 4), or 1-2 2-4, or {1: 2, 2: 4}, or "row 1, column 2"."""

import re
from collections import Counter
from collections.abc import Sequence

from hetmany.homework.positions.model import USUAL_N, Given, Notation, Passage, Position, Unreadable
from hetmany.homework.positions.notations import grids
from hetmany.homework.positions.recognised import ADVICE_ON_SIZE, Kind, Writing, check_size, number
from hetmany.homework.positions.text import BRACKET, without_zero_fractions
from hetmany.text.language import message, named
from solver.board import Square

Pair = tuple[str, str]

ROW_WORD = r"(?:wiersz[a-z]{0,3}|rz[ąęae]d[a-z]{0,3}|rows?|[wr])"
COLUMN_WORD = r"(?:kolumn[a-z]{0,3}|kol|col(?:umn)?s?|[kc])"

_GAP = r"[^\w\n]{0,6}"
_WORDS = r"[^\d\n]{0,30}?"
_ROW = rf"(?<![^\W\d]){ROW_WORD}{_GAP}(?P<row>\d+)"
_COLUMN = rf"(?<![^\W\d]){COLUMN_WORD}{_GAP}(?P<column>\d+)"
_IN_WORDS = [
    re.compile(pattern, re.IGNORECASE)
    for pattern in (
        _ROW + _WORDS + _COLUMN,
        _COLUMN + _WORDS + _ROW,
        r"^(?:wiersz|rząd|row|hetman|queen) ?(?P<row>\d+) ?(?:[-:=;,\t]|->) ?(?P<column>\d+)\W*$",
        r"^kolumna ?(?P<column>\d+) ?(?:[-:=;,\t]|->) ?(?P<row>\d+)\W*$",
        r"^\w{1,12}\[(?P<row>\d+)\] ?[=:] ?(?P<column>\d+)\W*$",
    )
]
_QUEEN_NUMBER = re.compile(r"^\W*(?:(?:hetman|queen) (?:nr )?\d+|\d+[.)])", re.IGNORECASE)
_IN_BRACKETS = re.compile(r"[(\[{<][\s\"']*(-?\d+)[\s,;:\"']+(-?\d+)[\s\"']*[)\]}>]")
_PUNCTUATION = re.compile(r"[\s,;()\[\]{}\"'.]*")
_INSIDE = re.compile(r"[\s\"']*(?:(?:[-,;:=/|.)]|->|=>)[\s\"']*)?")
AND = re.compile(r" (?:i|oraz|and) ")


def find(passage: Passage) -> Writing | None:
    text = without_zero_fractions(AND.sub(" ", passage.text))
    found = _in_brackets(text) or _by_punctuation(text) or _in_words(text)
    if not found:
        return None
    if len(found) == 2 and not re.search("[(2-9]", text) and grids.find_in_one_piece(passage):
        return None  # [[0, 1], [0, 0]] is a grid
    if len(found) == 1 and max(map(len, found[0])) > 2 and re.match(r"[\s\"|]*\d", text):
        return None  # 2413 3142 are two lists
    return Writing(Kind.PAIRS, found, is_piece=len(found) == 1)


def _in_brackets(text: str) -> list[Pair] | None:
    found = _IN_BRACKETS.findall(text)
    around = _IN_BRACKETS.sub("", text) if found else ""
    word = re.search(r"[^\W\d]+", around)
    if word and around.count(word[0]) == len(found) > 1:  # queen(1, 2) queen(2, 4)
        around = around.replace(word[0], "")
    is_several_lists = re.search(r"[)\]}][\s,;]*[(\[{]", around)
    return found if found and _PUNCTUATION.fullmatch(around) and not is_several_lists else None


def _by_punctuation(text: str) -> list[Pair] | None:
    """Two numbers alone, or more of them with two separators that take turns."""
    start = re.split(r"\d+", text[:200])
    if (len(start) > 3 and start[1] == start[2]) or not _PUNCTUATION.fullmatch(start[0]):
        return None  # a plain list or a sentence needn't be split to its end
    first, *pieces = re.split(r"(\d+)", text)
    if len(pieces) % 4 or not pieces or not _PUNCTUATION.fullmatch(first + pieces[-1]):
        return None
    inside, between = (
        {re.sub(r"\s+", " ", each) for each in set(pieces[place:-1:4])} for place in (1, 3)
    )
    if not all(map(_INSIDE.fullmatch, inside)) or not all(map(_PUNCTUATION.fullmatch, between)):
        return None
    if len({each.strip() for each in inside}) > 1 or inside & between or " -" in inside:
        return None
    if any(BRACKET.search(each) or ".." in each for each in between):
        return None
    if between and len(pieces) < 12 and {each.strip() for each in inside | between} == {","}:
        return None  # just a list with uneven spaces
    return list(zip(pieces[::4], pieces[2::4], strict=True))


def _in_words(text: str) -> list[Pair] | None:
    if not re.search(r"[kc]|\w\[|wiersz|rząd|row|hetman|queen", text.lower()):
        return None
    for pattern in _IN_WORDS:
        found = [(each["row"], each["column"]) for each in pattern.finditer(text)]
        if found and not re.search(r"\d", _QUEEN_NUMBER.sub("", pattern.sub("", text))):
            return found
    return None


def read(written: Sequence[Pair], given: Given) -> Position:
    """The position for some pairs, which count from 0 if there is a 0 among them."""
    pairs = [(number(row), number(column)) for row, column in written]
    shift = int(any(0 in pair for pair in pairs))
    n = given.n or _size(len(pairs), max(map(max, pairs)) + shift)
    check_size(n, given)
    for row, column in pairs:
        if not (0 < row + shift <= n and 0 < column + shift <= n):
            raise off_board(f"({row}, {column})", n, counts_from_0=bool(shift))
    queens = sorted(Square(row + shift, column + shift) for row, column in pairs)
    if len(set(pairs)) < len(pairs):
        refuse_repeats(list(map(named, pairs)))
    if shift:
        described = message(
            "Read as (row, column) pairs counted from 0; the board is {n} × {n}.", n=n
        )
        return Position(n, tuple(queens), Notation.PAIRS_FROM_0, described)
    described = message("Read as (row, column) pairs counted from 1; the board is {n} × {n}.", n=n)
    return Position(n, tuple(queens), Notation.PAIRS, described)


def _size(count: int, largest: int) -> int:
    """Enough queens to fill a board show its size. A few stand on the usual one."""
    return min(count, max(largest, USUAL_N)) if count >= 4 and count >= largest else USUAL_N


def off_board(square: str, n: int, counts_from_0: bool = False) -> Unreadable:
    reason = message("The square {square} is off the {n} × {n} board.")
    if counts_from_0:
        reason = message(
            "There is a 0, so the pairs count from 0, but then {square} is off the {n} × {n} board."
        )
    return Unreadable(reason.about(square=square, n=n), advice=ADVICE_ON_SIZE)


def refuse_repeats(squares: Sequence[str]) -> None:
    """Two queens can't share a square, and dropping one would hide the slip."""
    square, count = Counter(squares).most_common(1)[0]
    if count > 1:
        raise Unreadable("The square {square} is named more than once.", square=square)
