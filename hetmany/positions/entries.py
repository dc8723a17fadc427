"""What each line of a text holds, and which part of it is a label."""

import re
from collections.abc import Iterator
from enum import Enum, auto
from typing import NamedTuple

from hetmany.positions.model import Passage
from hetmany.positions.notations import chess, columns, lesson, marks, pairs
from hetmany.positions.text import BRACKET, bracketed_parts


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


_LONGEST_LABEL = 120
_RULED = re.compile(r"[-\s=+|:_~`,;\"'\u2500-\u257f]*")
_BULLET = re.compile(r"\s*(?:[-*•>]|#+|//|>>>) +")
DATE = re.compile(
    r"(?<![\d./-])(?:\d\d?[./-]\d\d?[./-](?:19|20)\d\d|(?:19|20)\d\d[./-]\d\d?[./-]\d\d?"
    r"|[0-3]\d\.[01]\d\.\d\d|20\d\d[/-](?:20)?\d\d)(?![./-]?\d)(?:[ T,]+\d\d?:\d\d(?::\d\d)?)?"
)
_YEAR = re.compile(r"\W*(?:19\d\d|20[0-2]\d)\W*")
_NUMBER = re.compile(r"(?<!\w)\d+(?!\w)")
_FIRM_BREAK = re.compile(r"[:=]|(?<= )(?:-|->|=>)(?= )|(?=[(\[{])")
_ANY_BREAK = re.compile(r"[;\t|,]| +|(?<=\d)[.)]|(?<=[^\W\d]{2})-")
_REMARK = re.compile(
    r"(?:(?P<marked>(?<=[\])}])|\s(?:#|//|<-|-|\())|[\s;,(])[-\s;,.(\"]*[^\W\d_]{2}\D*$|\s#\s.*$"
)
_COUNTING_WORD = re.compile(
    r"\b(?:nr|numer|no|lp|ucze[nń]|uczennica|pupil|student)\W*$", re.IGNORECASE
)


def classify(passage: Passage, n: int, digits: int) -> Entry:
    """`n` is the likely size of the board. A number of more than `digits` is a whole position."""
    line, text = passage
    if _RULED.fullmatch(text):
        return Entry(line, Kind.GAP, text)
    if marks.is_ruler(text) and not re.search(r"\d", text):
        return Entry(line, Kind.PROSE, text)
    for candidate in (text, *_without_remark(text, n)):
        for label, body in _splits(candidate):
            kind = kind_of(body, digits)
            if kind and not (label and kind is Kind.ROW and _is_stray_mark(body)):
                if label and kind is Kind.WHOLE:
                    label, body = _with_its_number(label, body, n)
                doubtful = _is_doubtful(kind, body, label)
                return Entry(line, kind, body, clean_label(label), text, doubtful)
    if not is_a_try(text):
        return Entry(line, Kind.PROSE, text)
    label, body = label_and_rest(text) or ("", text)
    return Entry(line, Kind.WHOLE, body, label, text)


def kind_of(text: str, digits: int) -> Kind | None:
    """What a text without a label holds, if it is a position or a piece of one."""
    if lesson.is_line(text):
        return Kind.LESSON
    if len(text) < 40 and DATE.fullmatch(text.strip(" \t,;.\"'()")):
        return None
    if chess.ranks(text):
        return Kind.WHOLE
    if found_pairs := pairs.items(text):
        if len(found_pairs) > 1:
            return Kind.WHOLE
        if max(map(len, found_pairs[0])) <= digits or not re.match(r"[\s\"|]*\d", text):
            return Kind.PAIR
        if len(found_pairs[0][0]) < 4 <= len(found_pairs[0][1]):
            return None  # 7 15863724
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
    return Kind.WHOLE if parts and kind_of(parts[0].text, digits) else None


def _is_stray_mark(text: str) -> bool:
    """Whether what follows a label is too little for a row, as in "Task 1." or "Ola: ?"."""
    cells = marks.cells(text)
    filled = sum(map(bool, cells))
    return filled < 3 and not (filled and len(cells) > 3 and cells[0] == marks.BLANK)


def _splits(text: str) -> Iterator[tuple[str, str]]:
    """The ways to cut a label off the front, the likeliest first."""
    if (bullet := _BULLET.match(text)) and not marks.is_row(text):
        text = text[bullet.end() :]
    yield "", text
    head = text[:_LONGEST_LABEL].partition("\n")[0]
    head = DATE.sub(lambda date: "d" * len(date[0]), head)  # no cut falls inside a date
    for cut in (*_FIRM_BREAK.finditer(head), *_ANY_BREAK.finditer(head)):
        label, rest = text[: cut.start()], text[cut.end() :]
        goes_on = (
            cut.re is _FIRM_BREAK and cut[0] and label.rstrip()[-1:].isdecimal() and cut[0] in rest
        )
        if _can_be_a_label(label) and not goes_on:
            # In a spreadsheet the label's cell stays, so that the cells below still line up.
            yield text[: cut.end()], (cut[0] + rest if cut[0] in tuple(";\t,") else rest)


def _can_be_a_label(text: str) -> bool:
    """A label has words or is one number, and is not the first half of a position."""
    text = DATE.sub("date", text)
    if not re.search(r"[^\W\d_]", text):
        return bool(re.fullmatch(r"[\s\"'#|]*\d{1,6}[.)\"'\s]*", text))
    if text.count("[") > text.count("]") or len(chess.SQUARE.findall(text)) > 1:
        return False
    return not re.search(r"(?<!\w)\d+[\s,;-]+\d+(?!\w)|[:=][\s(\[{]*\d+(?!\w)[^:=]*$", text)


def _without_remark(text: str, n: int) -> Iterator[str]:
    """Words after a position are a remark only where they can't stand for its last queen."""
    if remark := _REMARK.search(text, max(0, len(text) - _LONGEST_LABEL)):
        rest = text[: remark.start()]
        numbers = re.findall(r"\d+", (label_and_rest(rest) or ("", rest))[1])
        is_full = len(numbers) == n or (numbers and len(numbers[-1]) == n)
        if remark["marked"] is not None or "#" in remark[0] or is_full:
            yield rest


def _with_its_number(label: str, body: str, n: int) -> tuple[str, str]:
    """In "Pupil 3 1 5 8 6 3 7 2 4", the 3 is one number too many for a position."""
    start = re.match(r"(\d{1,3})([\s,;]+)", body)
    items = columns.items(body) if start and re.search(r"[^\W\d]\.? +$", label) else None
    if not start or not items or len(items) == n or start[1] == "0":
        return label, body
    one_too_many = len(items) == n + 1 and str(n + 1) not in items[1:]
    if one_too_many or _COUNTING_WORD.search(label):
        return label + start[1], body[start.end() :]
    return label, body


def _is_doubtful(kind: Kind, text: str, label: str) -> bool:
    if kind is not Kind.WHOLE:
        return kind is not Kind.LESSON and not (kind is Kind.PAIR and BRACKET.search(text))
    if _YEAR.fullmatch(text):
        return True
    numbers = re.findall(r"\d+", text[:200])
    if "[" in text or not numbers or re.search("[a-zA-Z]", text):
        return False
    return len(numbers[0]) < 4 if len(numbers) == 1 else bool(label) and len(numbers) < 4


def is_a_try(text: str) -> bool:
    """Whether a line that can't be read was meant as a position, and so mustn't pass as a title."""
    text = DATE.sub("", text[:1000])
    crowded = re.search(r"\d(?:\D{1,3}\d){3}|\d{5}|\[\s*\d", text)
    rest = (label_and_rest(text) or ("", text))[1]
    return bool(crowded) or len(_NUMBER.findall(rest)) > 5 or len(re.findall(r"\d", rest)) > 6


def label_and_rest(text: str) -> tuple[str, str] | None:
    """The two halves of "name: anything", or of the same with another plain separator."""
    for separator in (":", ";", "\t", " - "):
        label, found, rest = text.partition(separator)
        if found and len(label) <= _LONGEST_LABEL and _can_be_a_label(label):
            return clean_label(label), rest
    return None


def clean_label(text: str) -> str:
    """A label without the punctuation that set it off, and with spaces between its cells."""
    words = " ".join(re.sub(r"[;\t|\"]", " ", text).split())
    words = words.removesuffix("->").removesuffix("=>").strip(" :=,-#")
    return words.rstrip(".)") if words[:-1].isdecimal() else words
