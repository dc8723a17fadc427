"""A column for each row: [1, 5, 8, 6, 3, 7, 2, 4], or just 15863724."""

import re
from collections.abc import Sequence

from hetmany.homework.positions.model import (
    SMALLEST_N,
    USUAL_N,
    Given,
    Notation,
    Passage,
    Position,
    Unreadable,
)
from hetmany.homework.positions.recognised import (
    ADVICE_ON_SIZE,
    Recognised,
    WrittenAs,
    check_size,
    number,
)
from hetmany.homework.positions.text import BRACKET, LINE_START, without_zero_fractions
from hetmany.text.language import Message, counted, message
from solver.board import Square, attacks

EMPTY_ROW = "_"
_UNSET = -1  # how programs that count from 0 mark an empty row
_LARGEST_IN_DIGITS = 10  # rows: on a larger board, some column has two digits
_MOST_MARKS_IN_A_ROW = 4  # a numbered row of 0s and 1s never has more different numbers

_TIDY_LIST = re.compile(
    r"[(\[]?(?P<numbers>\d\d?(?P<separator>, |[ ,;-])(?:\d\d?(?P=separator)){3,30}\d\d?)[)\]]?"
    r"|(?P<digits>\d{5,10})"
)
_ITEM = re.compile(
    r"((?<![\d-])-\d+|\d+"  # a number; in 2-4 the dash is no minus
    r"|None|null|[_?]|(?<=[,;] )-(?= ?[,;\])]))"  # or an empty row
)
_STARTS_WITH_AN_ITEM = re.compile(r"\W*(?:[\d_]|None|null|$)")
_AROUND_A_LIST = re.compile(r"[\s,;|()\[\]{}<>\"'`=]*(?:[.!][\s,;\"']*)?")
_SEPARATOR = re.compile(r"[\s,;|()\[\]{}\"']*(?:(?:[-./:>]|->|i|oraz|and)[\s\"']*)?")
_ENDS_A_LABEL = (".", ")", ":", ";", "|", "-", "\t")


def find_tidy(passage: Passage) -> Recognised | None:
    """The items of a tidy list that can be nothing else: a short cut for the commonest answers."""
    tidy = _TIDY_LIST.fullmatch(passage.text)
    if not tidy:
        return None
    if digits := tidy["digits"]:
        found = [digits]
        different = set(digits)
    else:
        found = tidy["numbers"].split(tidy["separator"])
        different = set(found)
    return Recognised(WrittenAs.LIST, found) if len(different) > _MOST_MARKS_IN_A_ROW else None


def find(passage: Passage) -> Recognised | None:
    """The items of any list. One small number with no brackets is a piece."""
    found = items(passage.text)
    if found is None or _is_label_and_digits(found):
        return None
    is_one_queen = len(found) == 1 and len(found[0]) <= 2 and found[0][-1].isdecimal()
    return Recognised(WrittenAs.LIST, found, is_piece=is_one_queen and "[" not in passage.text)


def _is_label_and_digits(found: list[str]) -> bool:
    """Whether the items are like 7 15863724."""
    return len(found) == 2 and len(found[0]) < SMALLEST_N and len(found[1]) >= SMALLEST_N


def items(text: str) -> list[str] | None:
    """The items of a list, as written, or None if the text is not one plain list."""
    if not _STARTS_WITH_AN_ITEM.match(text):
        return None
    opening, *rest = _ITEM.split(without_zero_fractions(text))
    if not rest:
        return [] if "".join(text.split()) == "[]" else None
    found = rest[::2]
    separators = rest[1:-1:2]
    if not _is_punctuated_as_a_list(opening, set(separators), closing=rest[-1]):
        return None
    if "[" not in opening and not any(map(str.isdecimal, found)):
        return None  # _ _ _ is a rule, or a row of a grid
    if not BRACKET.search(opening) and _starts_with_a_label(text):
        return None
    return _with_empty_cells(found, separators)


def _is_punctuated_as_a_list(opening: str, separators: set[str], closing: str) -> bool:
    if not (_AROUND_A_LIST.fullmatch(opening) and _AROUND_A_LIST.fullmatch(closing)):
        return False
    if "" in separators or not all(map(_SEPARATOR.fullmatch, separators)):
        return False
    if "." in separators and len(separators) > 1:
        return False  # in "2.5, 1" the 2.5 is not two columns
    # Brackets go round the whole list, or round every item.
    with_brackets = set(filter(BRACKET.search, separators))
    return not with_brackets or with_brackets == separators


def _starts_with_a_label(text: str) -> bool:
    """Whether the first number is set off from the others, as in `3. 2 4 1 3`."""
    separators = [each.strip(" \"'") for each in re.split(r"\d+", text[:LINE_START])[1:-1]]
    if len(separators) < 2 or separators[0] not in _ENDS_A_LABEL:
        return False
    is_used_again = any(separators[0] in each for each in separators[1:])
    is_a_fraction = re.match(r"\d+\.\d", text)
    return not is_used_again and not is_a_fraction


def _with_empty_cells(found: list[str], separators: list[str]) -> list[str]:
    """The items, with an empty row for the empty cell in `1;;8;6`, or those below would move."""
    if len(set(separators)) <= 1:
        return found
    cells = found[:1]
    for separator, item in zip(separators, found[1:], strict=True):
        empty_cells = max(map(separator.count, ",;\t")) - 1
        cells += [EMPTY_ROW] * empty_cells
        cells.append(item)
    return cells


def is_permutation(written: Sequence[str]) -> bool:
    """Whether the items name every column once, from 0 or from 1, as nearly all answers do."""
    if len(written) < SMALLEST_N:
        return False
    first = 0 if "0" in written else 1
    return set(written) == {str(first + place) for place in range(len(written))}


def is_solution(written: Sequence[str]) -> bool:
    return is_permutation(written) and not any(attacks(enumerate(map(int, written))))


def may_be_numbered(written: Sequence[str]) -> bool:
    """Whether the first number can be a label: not if the list is a solution only with it."""
    return is_solution(written[1:]) or not is_solution(written[:-1])


def read(written: Sequence[str], given: Given) -> Position:
    """The position for the items of a list, which may count from 0 or start with a filler."""
    columns = [number(item) if item[-1].isdecimal() else None for item in _by_row(written, given)]
    if given.n is not None and _starts_with_filler(columns, given.n):
        described = message(
            "Read as the lesson's list x, without its filler x[0]; the board is {n} × {n}.",
            n=given.n,
        )
        queens = _queens(columns[1:], given.n, first=1)
        return Position(given.n, queens, Notation.COLUMNS_WITH_FILLER, described)
    n = _size(columns, given)
    if _counts_from_0(columns, n):
        described = message(
            "Read as a list of columns counted from 0; the board is {n} × {n}.", n=n
        )
        queens = _queens(columns, n, first=0)
        advice = _advice_on_filler(columns) if given.n is None and n == len(columns) else None
        return Position(n, queens, Notation.COLUMNS_FROM_0, described, advice=advice)
    return Position(n, _queens(columns, n, first=1), Notation.COLUMNS, _described(columns, n))


def _by_row(written: Sequence[str], given: Given) -> Sequence[str]:
    """An item for each row. A lone number that is too long for a column is a digit for each."""
    if len(written) != 1 or not written[0].isdecimal():
        return written
    digits = written[0]
    if len(digits) <= len(str(given.n or USUAL_N)):
        return written
    if max(len(digits), given.n or USUAL_N) > _LARGEST_IN_DIGITS:
        raise Unreadable(
            "On a board of more than 10 rows, put spaces or commas between the numbers."
        )
    return list(digits)


def _starts_with_filler(columns: Sequence[int | None], n: int) -> bool:
    """Whether it is like the lesson's x: one item too long, with no column in x[0]."""
    return len(columns) == n + 1 and columns[0] in (0, _UNSET, None)


def _size(columns: Sequence[int | None], given: Given) -> int:
    """The size that was given, or else the list's length, unless it only starts a position."""
    if given.n is None:
        check_size(len(columns), given)
        furthest = max(filter(None, columns), default=0)
        is_only_a_start = given.unfinished and len(columns) < max(furthest, SMALLEST_N)
        if is_only_a_start or not columns:
            return max(len(columns), USUAL_N)
        return len(columns)
    if len(columns) > given.n:
        raise Unreadable(
            counted(
                "The list has {count} number, but the board is {n} × {n}.",
                "The list has {count} numbers, but the board is {n} × {n}.",
                len(columns),
                n=given.n,
            ),
            advice=ADVICE_ON_SIZE,
        )
    return given.n


def _counts_from_0(columns: Sequence[int | None], n: int) -> bool:
    """Whether 0 is the first column, and not an empty row. Raises Unreadable if nothing tells."""
    if n in columns:
        return False
    if _UNSET not in columns:
        return columns.count(0) == 1
    if 0 not in columns and set(columns) != {_UNSET}:
        raise Unreadable(
            "If -1 is an empty row, the columns may be counted from 0 or from 1. "
            "Count them from 1, and write _ for an empty row."
        )
    return True


def _queens(columns: Sequence[int | None], n: int, first: int) -> tuple[Square, ...]:
    """The queens' squares, counted from 1. `first` is what the list calls the first column."""
    queens = []
    for row, column in enumerate(columns, start=1):
        if column is None or column in (_UNSET, first - 1):
            continue  # an empty row
        if not first <= column < first + n:
            raise Unreadable(
                "Row {row} names column {column}, but the board is {n} × {n}.",
                row=row,
                column=column,
                n=n,
                advice=ADVICE_ON_SIZE,
            )
        queens.append(Square(row, column + 1 - first))
    return tuple(queens)


def _described(columns: Sequence[int | None], n: int) -> Message:
    if 0 in columns:
        return message(
            "Read as a list of columns counted from 1, where 0 is an empty row; "
            "the board is {n} × {n}.",
            n=n,
        )
    return message("Read as a list of columns counted from 1; the board is {n} × {n}.", n=n)


def _advice_on_filler(columns: Sequence[int | None]) -> Message | None:
    """A hint that a leading 0 may be the lesson's x[0], unless it starts a solution for eight."""
    if columns[0] != 0 or len(columns) == 1:
        return None
    if len(columns) == USUAL_N and is_solution([str(column) for column in columns]):
        return None
    return message(
        "If the first 0 is only the filler x[0] from the lesson, add -n {n}.", n=len(columns) - 1
    )
