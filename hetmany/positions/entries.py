"""What each line of a text holds, judged by that line alone."""

import re
from collections.abc import Iterator
from enum import Enum, auto
from itertools import islice
from typing import NamedTuple

from hetmany.positions import labels
from hetmany.positions.model import MAX_LINES, MAX_SIZE, Passage
from hetmany.positions.notations import chess, columns, lesson, marks, pairs
from hetmany.positions.text import bracketed_parts, passages
from hetmany.text.language import UserError, grouped, message

MOST_PROSE = 500  # lines in a row; more than that, and this is the wrong file


class Kind(Enum):
    GAP = auto()  # a blank line, or a ruled one
    PROSE = auto()  # a title, a name, a remark
    WHOLE = auto()  # a whole position, or a failed try at one
    # Pieces of a position that goes on in the next lines:
    NUMBER = auto()
    PAIR = auto()
    SQUARE = auto()
    ROW = auto()
    LESSON = auto()


class Entry(NamedTuple):
    """One line, or the lines that a pair of brackets holds together."""

    line: int
    kind: Kind
    text: str  # without the label
    label: str = ""
    written: str = ""  # with the label, if there is one
    doubtful: bool = False  # on its own, it is more likely a title: "Class 3", "Group B2"

    @property
    def passage(self) -> Passage:
        return Passage(self.line, self.text)

    def as_prose(self) -> "Entry":
        return Entry(self.line, Kind.PROSE, self.written or self.text)


_RULED = re.compile(r"[-\s=+|:_~`,;\"'\u2500-\u257f]*")
_ONE_QUEEN = re.compile(r"(\d+)(?:[,;]? ?\t?(?<!\d)(\d+)|,)?|\(\d+, ?\d+\),?")
_YEAR_OR_THOUSANDS = re.compile(r"\W*(?:19\d\d|20[0-2]\d|\d{1,3}(?: \d{3})+)\W*")
_LONG_LINE = 10_000  # characters; each way of cutting such a line is slow to try


def entries_of(text: str, n: int, first_line: int) -> list[Entry]:
    """`n` is the likely size of the board."""
    height = text.count("\n") + 1
    too_many = UserError(message("The input has more than {most} lines.", most=grouped(MAX_LINES)))
    if height > 2 * MAX_SIZE + MAX_LINES:
        raise too_many
    digits = max(2, len(str(height)))  # a list with a number on each line can't need more
    lines = list(passages(text, first_line))
    plain = [_plain_entry(line, digits) for line in lines]
    if plain.count(None) > MAX_LINES:
        raise too_many
    found = (entry or classify(line, n, digits) for entry, line in zip(plain, lines, strict=True))
    return list(_unless_all_prose(found))


def _plain_entry(passage: Passage, digits: int) -> Entry | None:
    """A short cut past `classify` for the lines that come by the million."""
    line, text = passage
    if not text:
        return Entry(line, Kind.GAP, text)
    found = _ONE_QUEEN.fullmatch(text) if len(text) < 20 else None
    if not found or len(found[1] or "") > digits or len(found[2] or "") > digits:
        return None
    kind = Kind.NUMBER if found[1] and not found[2] else Kind.PAIR
    return Entry(line, kind, text, doubtful=bool(found[1]))


def _unless_all_prose(entries: Iterator[Entry]) -> Iterator[Entry]:
    in_a_row = 0
    for entry in entries:
        if entry.kind is not Kind.GAP:
            in_a_row = in_a_row + 1 if entry.kind is Kind.PROSE else 0
        if in_a_row > MOST_PROSE:
            raise UserError(
                message(
                    "More than {most} lines in a row hold no position. Is this the right file?",
                    most=MOST_PROSE,
                )
            )
        yield entry


def classify(passage: Passage, n: int, digits: int = 2) -> Entry:
    """A number of more than `digits` digits is a whole position, as 15863724 is."""
    line, text = passage
    if _RULED.fullmatch(text):
        return Entry(line, Kind.GAP, text)
    if not re.search(r"\d", text) and marks.is_ruler(text):
        return Entry(line, Kind.PROSE, text)
    for label, rest in islice(_cuts(text, n), 3 if len(text) > _LONG_LINE else None):
        kind = _kind_of(rest, digits)
        if kind and not (label and kind is Kind.ROW and _is_stray_mark(rest)):
            if label and kind is Kind.WHOLE:
                label, rest = labels.with_its_number(label, rest, n)
            doubtful = _is_doubtful(kind, rest, bool(label), n)
            return Entry(line, kind, rest, labels.clean(label), text, doubtful)
    if not is_a_try(text):
        return Entry(line, Kind.PROSE, text)
    label, rest = labels.halves(text) or ("", text)
    return Entry(line, Kind.WHOLE, rest, label, text)


def _cuts(text: str, n: int) -> Iterator[tuple[str, str]]:
    yield from labels.splits(text)
    if shorter := labels.without_remark(text, n):
        yield from labels.splits(shorter)


def _kind_of(text: str, digits: int) -> Kind | None:
    """What a text without a label holds, if it is a position or a piece of one."""
    if lesson.is_line(text):
        return Kind.LESSON
    if labels.NO_POSITION.fullmatch(text.strip(" \t,;.\"'()")):
        return None
    if chess.ranks(text):
        return Kind.WHOLE
    if found_pairs := pairs.items(text):
        if len(found_pairs) > 1:
            return Kind.WHOLE
        if max(map(len, found_pairs[0])) <= digits or not re.match(r"[\s\"|]*\d", text):
            return Kind.PAIR
        if len(found_pairs[0][0]) < 4 <= len(found_pairs[0][1]):
            return None  # 7 15863724 starts with a label
    parts = bracketed_parts(Passage(0, text))
    if any(map(marks.unfolded, [Passage(0, text), *parts[:1]])):
        return Kind.WHOLE
    items = columns.items(text)
    if items and len(items) == 1 and len(items[0]) <= digits and items[0][-1].isdecimal():
        return Kind.WHOLE if "[" in text else Kind.NUMBER
    if marks.is_row(text):
        return Kind.ROW
    if items is not None:
        return Kind.WHOLE
    if squares := chess.squares(text):
        return Kind.SQUARE if len(squares) == 1 else Kind.WHOLE
    return Kind.WHOLE if parts and _kind_of(parts[0].text, digits) else None


def _is_stray_mark(text: str) -> bool:
    """Whether what follows a label is too little for a row, as in "Task 1." or "Ola: ?"."""
    cells = marks.cells(text)
    filled = sum(map(bool, cells))
    return filled < 3 and not (filled and len(cells) > 3 and cells[0] == marks.BLANK)


def _is_doubtful(kind: Kind, text: str, has_label: bool, n: int) -> bool:
    if kind is Kind.PAIR:
        return not re.search(r"[(\[]\d+ ?[,; ] ?\d", text)
    if kind is Kind.ROW:  # "..." is no board, but ". H . ." is a piece of one
        cells = marks.cells(text)
        return len(cells) < 4 or marks.QUEENS.isdisjoint(cells)
    if kind is not Kind.WHOLE:
        return kind is not Kind.LESSON
    if _YEAR_OR_THOUSANDS.fullmatch(text):
        return True
    numbers = re.findall(r"\d+", text[:200])
    if "[" in text or not numbers or re.search("[a-zA-Z]", text):
        return False
    if len(numbers) > 1:
        return has_label and len(numbers) < 4
    # "Tests: 15720" is a count, since five queens have no column 7.
    digits = numbers[0]
    is_a_count = has_label and abs(len(digits) - n) > 1 and int(max(digits)) > len(digits)
    return len(digits) < 4 or is_a_count


def is_a_try(text: str) -> bool:
    """Whether a line that can't be read was meant as a position, and so mustn't pass as a title."""
    text = labels.NO_POSITION.sub("", text[:1000])
    is_crowded = re.search(r"\d(?:\D{1,3}\d){3}|\d{7}|\d{4}\D{1,8}\d{4}|\[\s*\d", text)
    rest = (labels.halves(text) or ("", text))[1]
    return bool(is_crowded) or len(re.findall(r"\d+", rest)) > 5
