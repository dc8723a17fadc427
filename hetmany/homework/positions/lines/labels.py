"""The words around a position on its line: a label in front, or a sentence."""

import re
from collections.abc import Iterable, Iterator

from hetmany.homework.positions.notations import chess, columns, marks
from hetmany.homework.positions.words import NO_POSITION

LONGEST_LABEL = 120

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
_REMARK = re.compile(r"(?:(?<=[\])}])|\s(?:#|//|<-|-|\())[-\s;,.(\"]*[^\W\d_]{2}\D*$|\s#\s.*$")
# From the first number, square or bracket to the last, with no word between them but "and".
_STRETCH = re.compile(
    r"[(\[{]*(?<!\w)(?:[HQ]?[a-hA-H])?\d+(?!\w)"
    r"(?:(?:\W{1,6}|\W? (?:i|oraz|and) \W?)(?:(?:[HQ]?[a-hA-H])?\d+|_|None)(?!\w))*[)\]}]*"
)
_A_SLIP = re.compile(  # a word that may stand for a queen
    r"(?![aiowz] \w)\w\b|(?:jeden|dwa|trzy|cztery|pięć|sześć|siedem|osiem|dziewięć"
    r"|one|two|three|four|five|six|seven|eight|nine)\b",
    re.IGNORECASE,
)
_COUNTING_WORD = re.compile(r"\b(?:nr|numer|no|lp|ucze[nń]|uczennica|pupil|student)\W*$", re.I)
_DATE_OR_ADDRESS = re.compile(
    r"[(<]?(?:[\w.+-]+@[\w.-]+|\d+[./-]\d\d?[./-]\d+(?:[ T]\d\d?:\d\d(?::\d\d)?)?)[)>]?"
)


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


def halves(
    text: str, separators: Iterable[str] = (":", ";", "\t", " - ")
) -> tuple[str, str] | None:
    """The two halves of "name: anything"."""
    head = _masked(text[:LONGEST_LABEL])
    for separator in separators:
        end = head.find(separator)
        if end >= 0 and _can_be_a_label(head[:end]):
            return clean(text[:end]), text[end + len(separator) :]
    return None


def without_remark(text: str) -> str | None:
    """A line up to the bracket, dash or # that sets off some words at its end."""
    remark = _REMARK.search(text, max(0, len(text) - LONGEST_LABEL))
    return text[: remark.start()] if remark else None


def in_a_sentence(text: str, n: int) -> tuple[str, str] | None:
    """The words in front of the only stretch of numbers in a sentence, and that stretch."""
    masked = _masked(text)
    found = [each for each in _STRETCH.finditer(masked) if len(re.findall(r"\d", each[0])) > 3]
    if len(found) != 1:
        return None
    stretch, before, after = found[0][0], masked[: found[0].start()], masked[found[0].end() :]
    # Without brackets round it, a list may go on in a word: "1 3 5 7 2 4 6 osiem".
    if stretch[0] not in "([{" or stretch[-1] not in ")]}":
        word_before = re.search(r"(?<!\w)(\w+)[\s,;-]*$", before)
        word_after = re.match(r"[\s,;-]+(\w.*)", after)
        is_one_short = n - 1 in (len(re.findall(r"\d+", stretch)), len(stretch))
        if word_before and _A_SLIP.match(word_before[1]):
            return None
        if word_after and (is_one_short or _A_SLIP.match(word_after[1])):
            return None
    if _HALF_A_POSITION.search(f"{before.rstrip(': ')} m {after}:") or "[" in before + after:
        return None
    return text[: len(before)], stretch


def with_its_number(label: str, rest: str, n: int) -> tuple[str, str]:
    """In "Pupil 3 1 5 8 6 3 7 2 4", the 3 is one number too many for a position."""
    start = re.match(r"(\d{1,3})([\s,;]+)", rest)
    items = columns.items(rest) if start and re.search(r"[^\W\d]\.? +$", label) else None
    if not start or not items or len(items) == n or start[1] == "0":
        return label, rest
    one_too_many = len(items) == n + 1 and str(n + 1) not in items[1:]
    if (one_too_many or _COUNTING_WORD.search(label)) and columns.may_be_numbered(items):
        return label + start[1], rest[start.end() :]
    return label, rest


def clean(text: str) -> str:
    """A label without dates, addresses, or the words and marks that lead to the answer."""
    name, colon, rest = text[: 2 * LONGEST_LABEL].partition(": ")
    if not re.search(r"(?:^| )[a-ząćęłńóśźż]", rest) or ":" in rest:
        name += colon + rest
    name = _DATE_OR_ADDRESS.sub(" ", name).strip(' :,;-#\t"') or name
    words = " ".join(re.sub(r"[;\t|\"]", " ", name).split())
    words = words.removesuffix("->").removesuffix("=>").rstrip(" :=,-#").lstrip(" :,-#")
    return words.rstrip(".)") if words[:-1].isdecimal() else words


def stem(label: str) -> str:
    """What the labels of a series have in common: "Queen 1", "Queen 2"."""
    return re.sub(r"\d+", "0", label)
