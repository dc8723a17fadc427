"""The words around a position on its line: a label in front, a remark behind."""

import re
from collections.abc import Iterator

from hetmany.positions.notations import chess, columns, marks

LONGEST_LABEL = 120

# Numbers that belong to a sentence: a date, a time of day, a running time, "N = 8", "8x8".
NO_POSITION = re.compile(
    r"(?<![\d./-])(?:\d\d?[./-]\d\d?[./-](?:19|20)\d\d|(?:19|20)\d\d[./-]\d\d?[./-]\d\d?"
    r"|[0-3]\d\.[01]\d\.\d\d|20\d\d[/-](?:20)?\d\d)(?![./-]?\d)(?:[ T,]+\d\d?:\d\d(?::\d\d)?)?"
    r"|\b\d{1,4}[.,]\d{1,20}(?:e-\d\d)? ?(?:m?s|sek\w*|sec\w*)\b|\b0\.\d{3,20}(?:e-\d\d)?\b"
    r"|\b[Nn] ?= ?\d\d?\b|\b\d\d? ?[x×] ?\d\d?\b(?! ?\d)"
)

_BULLET = re.compile(r"\s*(?:[-*•>]|#+|//|>>>) +")
_FIRM_BREAK = re.compile(r"[:=]|(?<= )(?:-|->|=>)(?= )|(?=[(\[{])")
_ANY_BREAK = re.compile(r"[;\t|,]| +|(?<=\d)[.)]|(?<=[^\W\d]{2})-")
_CELL_ENDS = (";", "\t", ",")
_JUST_A_NUMBER = re.compile(r"[\s\"'#|]*\d{1,6}[.)\"'\s]*")
_HALF_A_POSITION = re.compile(
    r"(?<!\w)\d+[\s,;-]+\d+(?!\w)"  # two numbers in a row
    r"|[:=][\s(\[{]*\d+(?!\w)[^:=]*$"  # a number after the true end of the label
    r"|\d\W+(?:i|oraz|lub|albo|and|or)\W*$"
)
_REMARK = re.compile(
    r"(?:(?P<set_off>(?<=[\])}])|\s(?:#|//|<-|-|\())|[\s;,(])[-\s;,.(\"]*[^\W\d_]{2}\D*$"
    r"|(?P<comment>\s#\s.*$)"
)
_COUNTING_WORD = re.compile(r"\b(?:nr|numer|no|lp|ucze[nń]|uczennica|pupil|student)\W*$", re.I)


def splits(text: str) -> Iterator[tuple[str, str]]:
    """The ways to cut a line into a label and the rest, the likeliest first."""
    if (bullet := _BULLET.match(text)) and not marks.is_row(text):
        text = text[bullet.end() :]
    yield "", text
    head = _masked(text[:LONGEST_LABEL].partition("\n")[0])
    for cut in (*_FIRM_BREAK.finditer(head), *_ANY_BREAK.finditer(head)):
        label, rest = head[: cut.start()], text[cut.end() :]
        if _can_be_a_label(label) and _ends_a_label(cut, label, rest):
            # In a spreadsheet the label's cell stays, so that the cells below still line up.
            yield text[: cut.end()], (cut[0] + rest if cut[0] in _CELL_ENDS else rest)


def _masked(text: str) -> str:
    return NO_POSITION.sub(lambda found: "m" * len(found[0]), text)


def _can_be_a_label(text: str) -> bool:
    if not re.search(r"[^\W\d_]", text):
        return bool(_JUST_A_NUMBER.fullmatch(text))
    is_cut_short = text.count("[") > text.count("]") or len(chess.SQUARE.findall(text)) > 1
    return not is_cut_short and not _HALF_A_POSITION.search(text)


def _ends_a_label(cut: re.Match[str], label: str, rest: str) -> bool:
    if cut.re is _FIRM_BREAK:  # but the first dash in "Ala 1 - 5 - 8" only parts two numbers
        return not (cut[0] and label.rstrip()[-1:].isdecimal() and cut[0] in rest)
    return not re.fullmatch(r"\s*[OolI][\W\d]*", label)  # a slip for 0 or 1


def halves(text: str) -> tuple[str, str] | None:
    """The two halves of "name: anything", or of the same with another plain separator."""
    head = _masked(text[:LONGEST_LABEL])
    for separator in (":", ";", "\t", " - "):
        end = head.find(separator)
        if end >= 0 and _can_be_a_label(head[:end]):
            return clean(text[:end]), text[end + len(separator) :]
    return None


def without_remark(text: str, n: int) -> str | None:
    """Words after a position are a remark only where they can't stand for its last queen."""
    remark = _REMARK.search(text, max(0, len(text) - LONGEST_LABEL))
    if not remark:
        return None
    rest = text[: remark.start()]
    numbers = re.findall(r"\d+", (halves(rest) or ("", rest))[1])
    is_full = len(numbers) == n or (numbers and len(numbers[-1]) == n)
    return rest if remark.lastgroup or is_full else None


def with_its_number(label: str, rest: str, n: int) -> tuple[str, str]:
    """In "Pupil 3 1 5 8 6 3 7 2 4", the 3 is one number too many for a position."""
    start = re.match(r"(\d{1,3})([\s,;]+)", rest)
    items = columns.items(rest) if start and re.search(r"[^\W\d]\.? +$", label) else None
    if not start or not items or len(items) == n or start[1] == "0":
        return label, rest
    one_too_many = len(items) == n + 1 and str(n + 1) not in items[1:]
    if one_too_many or _COUNTING_WORD.search(label):
        return label + start[1], rest[start.end() :]
    return label, rest


def clean(text: str) -> str:
    """A label without the punctuation that set it off, and with spaces between its cells."""
    words = " ".join(re.sub(r"[;\t|\"]", " ", text[: 2 * LONGEST_LABEL]).split())
    words = words.removesuffix("->").removesuffix("=>").strip(" :=,-#")
    return words.rstrip(".)") if words[:-1].isdecimal() else words
