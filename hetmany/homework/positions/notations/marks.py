"""The marks in a grid's squares, and how a line of text falls into them."""

import re
from itertools import pairwise

from hetmany.homework.positions.text import without_zero_fractions

BLANK = ""  # an empty cell of a spreadsheet or of a ruled table
STAR = "*"
QUEENS = frozenset({*"hq♛♕👑1", "true", "prawda", "hetman", "queen"})
EMPTIES = frozenset({*".·∙_-0□▢☐⬜◻░", "false", "fałsz", "none", "null", "nan"})
# These are the queens where nothing else is, and otherwise crossed-out or shaded squares.
CROSSES = frozenset("x×#")
EITHER = CROSSES | frozenset("o@+kd?•●○■⬛◼█▓▒")
MARKS = QUEENS | EMPTIES | EITHER | {STAR, BLANK}

QUOTED = re.compile(r"\"([^\"\n]*)\"|'([^'\n]*)'")
_WRAPPING = re.compile(r"[()\[\]{}\"']")
_SPACING = re.compile(r"[\s,;|]+")
_ROW_LABEL = re.compile(
    r"\s*(?:(?:[wr]:?|wiersz |row )(\d{1,4})[:. ]|(\d{1,4}|[a-g])(?:[:)]|\.(?= )))", re.IGNORECASE
)
_SHADING = re.compile(r"(?<=\|)([#:░▒▓█/\\%~=])\1*([^|]?)\1+(?=\|)")  # |###| and |/H/|
_SHORT_WORD = re.compile(r"\W*[okd]{2,3}[.?]?\s*", re.IGNORECASE)  # "OK", "kod": no marks
LONGEST_ROW = 20_000  # characters; a square grid with longer rows wouldn't fit in a file


def cells(text: str) -> list[str]:
    """The marks of one row in lower case, with its labels if it has any."""
    if label := _ROW_LABEL.match(text):
        text = f"{label[1] or label[2]} {text[label.end() :]}"
    text = re.sub(r"(?<=[\])])\.\s*$", "", without_zero_fractions(text.lower()))
    text = QUOTED.sub(_visible_spaces, re.sub(r"\[ {1,3}\]", "[.]", text))
    text = _WRAPPING.sub(" ", text)
    text = _SHADING.sub(lambda cell: f" {cell[2] or cell[1].strip('#:░▒▓█')} ", text).strip(" \n")
    for delimiter in ";\t|,":
        inner = text.removeprefix("|").removesuffix("|")
        found = [cell.strip() for cell in inner.split(delimiter)]
        if len(found) > 1 and all(map(_is_one_cell, found)):
            return found
    words = [word for word in _SPACING.split(text) if word]
    return [mark for index, word in enumerate(words) for mark in _marks(word, index, len(words))]


def _is_one_cell(text: str) -> bool:
    return text in MARKS or len(text) == 1 or (len(text) == 2 and text.isdecimal())


def _visible_spaces(quoted: re.Match[str]) -> str:
    """In " Q  " the spaces are squares, and in "" there is a blank cell."""
    inside = quoted[0][1:-1]
    return inside.replace(" ", ".") if set(inside) <= QUEENS | {" "} else inside


def _marks(word: str, index: int, count: int) -> list[str]:
    at_edge = count > 1 and index in (0, count - 1)
    is_label = at_edge and word.isdecimal() and len(word) == 2
    return [word] if word in MARKS or is_label else list(word)


def is_row(text: str) -> bool:
    """Whether a line is a row of a grid, perhaps with its number or with a slip in it."""
    if len(text) > LONGEST_ROW:
        return False
    found = cells(text)
    if len(found) < 4 and re.search(r"\(\d|[a-zA-Z]1", text):  # (1, 1) and h1 are squares
        return False
    if all(cell in MARKS for cell in found):
        is_a_word = (len(found) == 1 and found[0] in EITHER) or _SHORT_WORD.fullmatch(text)
        return bool(found) and not is_a_word
    signs = {cell for cell in found[found[0].isalnum() :] if cell not in MARKS}
    if text.count("|") > 4 and re.fullmatch(r"\W", "".join(signs)):
        return True  # a ruled row, whose dark squares are shaded with any one sign
    if found[0].isdecimal() or found[0] in "abcdefg":
        found = found[1:-1] if len(found) > 2 and found[-1] == found[0] else found[1:]
        if len(found) > 1 and all(cell in MARKS for cell in found) and set(found) != {"1"}:
            return True
    empty = sum(cell in EMPTIES for cell in found)
    strange = [cell for cell in found if cell not in MARKS]
    is_one_mark = len(strange) == 1 or (len(set(strange)) == 1 and strange[0].isalpha())
    return is_one_mark and empty >= max(2, len(found) / 2)


def is_ruler(text: str) -> bool:
    """Whether a line numbers a grid's columns: 1 2 3 4, or a b c d."""
    names = re.findall(r"[^\W_]+", text[:LONGEST_ROW].lower())
    if len(names) == 1:
        names = list(names[0])
    names = [re.sub(r"^(?:k|c|kol|col|kolumna|column)(?=\d)", "", name) for name in names]
    return len(names) > 1 and names[0] in ("0", "1", "a") and is_sequence(names)


def is_sequence(names: list[str]) -> bool:
    """Whether these are consecutive numbers or letters, going up or going down."""
    if all(name.isdecimal() and len(name) < 8 for name in names):
        values = [int(name) for name in names]
    elif all(len(name) == 1 and name.isalpha() for name in names):
        values = [ord(name) for name in names]
    else:
        return False
    return {after - before for before, after in pairwise(values)} in ({1}, {-1})
