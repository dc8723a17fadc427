"""The marks in a grid's squares, and how a line of text falls into them."""

import re
from collections.abc import Sequence
from functools import lru_cache
from itertools import pairwise

from hetmany.homework.positions.model import SMALLEST_N
from hetmany.homework.positions.text import without_zero_fractions

BLANK = ""  # an empty cell of a spreadsheet or of a ruled table
STAR = "*"
QUEENS = frozenset({*"hq♛♕👑1", "true", "prawda", "hetman", "queen"})
EMPTIES = frozenset({*".·∙_-0□▢☐⬜◻░", "false", "fałsz", "none", "null", "nan"})
# These are the queens where nothing else is, and otherwise crossed-out or shaded squares.
CROSSES = frozenset("x×#")
AMBIGUOUS = CROSSES | frozenset("o@+kd?•●○■⬛◼█▓▒")
MARKS = QUEENS | EMPTIES | AMBIGUOUS | {STAR, BLANK}

LONGEST_ROW = 20_000  # characters; a square grid with longer rows wouldn't fit in a file
LONGEST_NUMBER = 7  # digits, as on the largest board
_REMEMBERED_ROWS = 256  # a few different rows make up all the boards, and each is asked about often
_ROW_LETTERS = frozenset("abcdefg")  # h is a queen

QUOTED = re.compile(r"\"([^\"\n]*)\"|'([^'\n]*)'")
_BRACKET_OR_QUOTE = re.compile(r"[()\[\]{}\"']")
_SPACING = re.compile(r"[\s,;|]+")
_ROW_LABEL = re.compile(
    r"\s*(?:(?:[wr]:?|wiersz |row )(\d{1,4})[:. ]"  # W:1, or row 1
    r"|(\d{1,4}|[a-g])(?:[:)]|\.(?= )))",  # 1: or a)
    re.IGNORECASE,
)
_SHADED_CELL = re.compile(r"(?<=\|)([#:░▒▓█/\\%~=])\1*([^|]?)\1+(?=\|)")  # |###| and |/H/|
_SQUARES_LIKE_MARKS = re.compile(r"(?:\W*[hq]?[a-z]1[01]?)+\W*", re.IGNORECASE)  # a1 Hd10
_SHORT_WORD = re.compile(r"\W*[okd]{2,3}[.?]?\s*", re.IGNORECASE)  # "OK" and "kod"


def cells(text: str) -> list[str]:
    """The marks of one row in lower case, with its labels if it has any."""
    return list(_cells(text))


@lru_cache(maxsize=_REMEMBERED_ROWS)
def _cells(text: str) -> tuple[str, ...]:
    text = _only_marks(text)
    return tuple(_cells_between_delimiters(text) or _cells_between_spaces(text))


def _only_marks(text: str) -> str:
    """The row without its brackets, quotes and shading, and with its label as a bare number."""
    if label := _ROW_LABEL.match(text):
        text = f"{label[1] or label[2]} {text[label.end() :]}"
    text = without_zero_fractions(text.lower())
    text = re.sub(r"(?<=[\])])\.\s*$", "", text)  # a full stop after the list is no square
    text = re.sub(r"\[ {1,3}\]", "[.]", text)
    text = QUOTED.sub(_unquoted, text)
    text = _BRACKET_OR_QUOTE.sub(" ", text)
    return _SHADED_CELL.sub(_unshaded, text).strip(" \n")


def _unquoted(quoted: re.Match[str]) -> str:
    """What is inside the quotes. In " q  " the spaces are squares, so they become dots."""
    inside = quoted[0][1:-1]
    return inside.replace(" ", ".") if set(inside) <= QUEENS | {" "} else inside


def _unshaded(cell: re.Match[str]) -> str:
    """The mark on a shaded square. With none it is blank, or one sign if that is no mark."""
    shade, mark = cell.groups()
    if mark:
        return f" {mark} "
    return "  " if shade in "#:░▒▓█" else f" {shade} "


def _cells_between_delimiters(text: str) -> list[str] | None:
    """The cells of a spreadsheet's row or a ruled one, where a cell may be blank."""
    inner = text.removeprefix("|").removesuffix("|")
    for delimiter in ";\t|,":
        if delimiter in inner:
            found = [cell.strip() for cell in inner.split(delimiter)]
            if all(map(_is_one_cell, found)):
                return found
    return None


def _is_one_cell(text: str) -> bool:
    return text in MARKS or len(text) == 1 or _is_two_digits(text)


def _is_two_digits(text: str) -> bool:
    return len(text) == 2 and text.isdecimal()


def _cells_between_spaces(text: str) -> list[str]:
    """A cell for each character, but one for "true", and one for a label such as 12 at an end."""
    words = [word for word in _SPACING.split(text) if word]
    ends = (0, len(words) - 1) if len(words) > 1 else ()
    found: list[str] = []
    for index, word in enumerate(words):
        if word in MARKS or (index in ends and _is_two_digits(word)):
            found.append(word)
        else:
            found.extend(word)
    return found


@lru_cache(maxsize=_REMEMBERED_ROWS)
def is_row(text: str) -> bool:
    """Whether a line is a row of a grid, perhaps with its label or with a slip in it."""
    if len(text) > LONGEST_ROW:
        return False
    found = cells(text)
    if not found or _names_squares(text, found):
        return False
    if MARKS.issuperset(found):
        return not _is_a_word(text, found)
    if _is_ruled_and_shaded(text, found):
        return True
    if _may_be_a_label(found[0]):
        found = _without_label(found)
        if _are_plainly_marks(found):
            return True
    return _has_one_unknown_mark(found)


def _names_squares(text: str, found: list[str]) -> bool:
    """Whether it is like (1, 1), h1 or a1 d1, which are made of marks too."""
    if len(found) < SMALLEST_N:
        return bool(re.search(r"\(\d|[a-zA-Z]1", text))
    return bool(_SQUARES_LIKE_MARKS.fullmatch(text))


def _is_a_word(text: str, found: list[str]) -> bool:
    """Whether it is like "?" or "OK", which are made of marks too."""
    is_lone_sign = len(found) == 1 and found[0] in AMBIGUOUS
    return is_lone_sign or bool(_SHORT_WORD.fullmatch(text))


def _is_ruled_and_shaded(text: str, found: list[str]) -> bool:
    """Whether it is like |/| |Q| |, where any one sign may shade the dark squares."""
    if text.count("|") <= SMALLEST_N:
        return False
    squares = found[1:] if found[0].isalnum() else found
    unknown = set(squares) - MARKS
    return bool(re.fullmatch(r"\W", "".join(unknown)))


def _may_be_a_label(cell: str) -> bool:
    """Whether it is a number, a row's letter, or the blank cell where a label would be."""
    return cell.isdecimal() or cell in _ROW_LETTERS or cell == BLANK


def _without_label(found: list[str]) -> list[str]:
    """The cells after the first, and before the last if that repeats it."""
    is_on_both_sides = len(found) > 2 and found[-1] == found[0]
    return found[1:-1] if is_on_both_sides else found[1:]


def _are_plainly_marks(found: list[str]) -> bool:
    """Whether the cells after a label are marks. 2 1 1 1 is rather a list of columns."""
    return len(found) > 1 and MARKS.issuperset(found) and set(found) != {"1"}


def _has_one_unknown_mark(found: list[str]) -> bool:
    """Whether it is mostly empty squares, with one slip or with an unusual letter for a queen."""
    unknown = [cell for cell in found if cell not in MARKS]
    is_one_letter = len(set(unknown)) == 1 and unknown[0].isalpha()
    if len(unknown) != 1 and not is_one_letter:
        return False
    empty = sum(cell in EMPTIES for cell in found)
    return empty > 1 and empty >= len(found) / 2


def is_ruler(text: str) -> bool:
    """Whether a line numbers a grid's columns: 1 2 3 4, or a b c d, or k1 k2 k3 k4."""
    names = re.findall(r"[^\W_]+", text[:LONGEST_ROW].lower())
    if len(names) == 1:
        names = list(names[0])
    names = [re.sub(r"^(?:k|c|kol|col|kolumna|column)(?=\d)", "", name) for name in names]
    return len(names) > 1 and names[0] in ("0", "1", "a") and is_sequence(names)


def is_sequence(names: Sequence[str]) -> bool:
    """Whether these are consecutive numbers or letters, going up or going down."""
    if all(name.isdecimal() and len(name) <= LONGEST_NUMBER for name in names):
        values = [int(name) for name in names]
    elif all(len(name) == 1 and name.isalpha() for name in names):
        values = [ord(name) for name in names]
    else:
        return False
    steps = {after - before for before, after in pairwise(values)}
    return steps in ({1}, {-1})
