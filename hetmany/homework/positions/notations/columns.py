"""A column for each row: [1, 5, 8, 6, 3, 7, 2, 4], or just 15863724."""

import re
from collections.abc import Sequence

from hetmany.homework.positions.model import USUAL_N, Given, Notation, Passage, Position, Unreadable
from hetmany.homework.positions.recognised import ADVICE_ON_SIZE, Kind, Writing, check_size, number
from hetmany.homework.positions.text import BRACKET, without_zero_fractions
from hetmany.text.language import Message, counted, message
from solver.board import Square, attacks

EMPTY_ROW = "_"
_UNSET = -1  # how programs that count from 0 mark an empty row

_PLAIN = re.compile(r"[(\[]?(\d\d?(, |[ ,;-])(?:\d\d?\2){3,30}\d\d?)[)\]]?|(\d{5,10})")
_ITEM = re.compile(r"((?<![\d-])-\d+|\d+|None|null|[_?]|(?<=[,;] )-(?= ?[,;\])]))")
_EDGE = re.compile(r"[\s,;|()\[\]{}<>\"'`=]*(?:[.!][\s,;\"']*)?")
_SEPARATOR = re.compile(r"[\s,;|()\[\]{}\"']*(?:(?:[-./:>]|->|i|oraz|and)[\s\"']*)?")
_STARTS_WELL = re.compile(r"\W*(?:[\d_]|None|null|$)")
_ENDS_A_LABEL = (".", ")", ":", ";", "|", "-", "\t")


def find_plain(passage: Passage) -> Writing | None:
    """A short cut for the commonest answers: tidy lists, too varied to be a row of a grid."""
    plain = _PLAIN.fullmatch(passage.text)
    if not plain:
        return None
    found = plain[1].split(plain[2]) if plain[1] else [plain[3]]
    return Writing(Kind.LIST, found) if len(set(found if plain[1] else plain[3])) > 4 else None


def find(passage: Passage) -> Writing | None:
    found = items(passage.text)
    if found is None or (len(found) == 2 and len(found[0]) < 4 <= len(found[1])):
        return None  # 7 15863724 starts with a label
    is_one_queen = len(found) == 1 and len(found[0]) <= 2 and found[0][-1].isdecimal()
    return Writing(Kind.LIST, found, is_piece=is_one_queen and "[" not in passage.text)


def items(text: str) -> list[str] | None:
    """The items of a list, as written, or None if the text is not one plain list."""
    if not _STARTS_WELL.match(text):
        return None
    first, *pieces = _ITEM.split(without_zero_fractions(text))
    if not pieces:
        return [] if "".join(text.split()) == "[]" else None
    found, separators = pieces[::2], pieces[1:-1:2]
    kinds = set(separators)
    if not (_EDGE.fullmatch(first) and _EDGE.fullmatch(pieces[-1])):
        return None
    if "[" not in first and not any(map(str.isdecimal, found)):
        return None
    if "" in kinds or not all(map(_SEPARATOR.fullmatch, kinds)):
        return None
    # Brackets go round the whole list or round every item, and 2.5 is not two columns.
    if len({bool(BRACKET.search(kind)) for kind in kinds}) > 1 or ("." in kinds and len(kinds) > 1):
        return None
    if not BRACKET.search(first) and _starts_with_a_label(text):
        return None
    return _with_empty_cells(found, separators) if len(kinds) > 1 else found


def is_permutation(written: Sequence[str]) -> bool:
    """Whether the items name every column once, from 0 or from 1, as nearly all answers do."""
    first = int("0" not in written)
    return len(written) > 3 and set(written) == {str(first + each) for each in range(len(written))}


def is_solution(written: Sequence[str]) -> bool:
    return is_permutation(written) and not any(attacks(enumerate(map(int, written))))


def may_be_numbered(written: Sequence[str]) -> bool:
    """Whether the first number can be a label: not if the list is a solution only with it."""
    return is_solution(written[1:]) or not is_solution(written[:-1])


def _starts_with_a_label(text: str) -> bool:
    """Whether the first number is set off from the others, as in `3. 2 4 1 3`."""
    between = [each.strip(" \"'") for each in re.split(r"\d+", text[:200])[1:-1]]
    if len(between) < 2 or between[0] not in _ENDS_A_LABEL:
        return False
    return not any(between[0] in each for each in between[1:]) and not re.match(r"\d+\.\d", text)


def _with_empty_cells(found: list[str], separators: list[str]) -> list[str]:
    """`1;;8` has an empty second row. Passing over it would move every queen below."""
    cells = found[:1]
    for separator, item in zip(separators, found[1:], strict=True):
        cells += [EMPTY_ROW] * (max(map(separator.count, ",;\t")) - 1)
        cells.append(item)
    return cells


def read(written: Sequence[str], given: Given) -> Position:
    """The position for the items of a list. A lone long number is a digit for each row."""
    if len(written) == 1 and written[0].isdecimal() and len(written[0]) > len(str(given.n or 1)):
        written = list(written[0])
        if max(len(written), given.n or 0) > 10:
            raise Unreadable(
                "On a board of more than 10 rows, put spaces or commas between the numbers."
            )
    columns = [number(item) if item[-1].isdecimal() else None for item in written]
    if given.n is not None and len(columns) == given.n + 1 and columns[0] in (0, _UNSET, None):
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


def _size(columns: Sequence[int | None], given: Given) -> int:
    if given.n is None:
        check_size(len(columns), given)
        too_short = len(columns) < max(filter(None, columns), default=0) or len(columns) < 4
        if not columns or (given.unfinished and too_short):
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
    queens = []
    for row, column in enumerate(columns, start=1):
        if column is None or column in (_UNSET, first - 1):
            continue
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
    """A leading 0 may be the lesson's x[0], unless it starts a solution on the usual board."""
    is_usual = len(columns) == USUAL_N and is_solution([*map(str, columns)])
    if columns[0] != 0 or len(columns) == 1 or is_usual:
        return None
    return message(
        "If the first 0 is only the filler x[0] from the lesson, add -n {n}.", n=len(columns) - 1
    )
