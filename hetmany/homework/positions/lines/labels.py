"""The words around a position on its line: a label in front, a remark after, or a sentence."""

import re
from collections.abc import Iterable, Iterator, Sequence

from hetmany.homework.positions.model import SMALLEST_N
from hetmany.homework.positions.notations import chess, columns, marks
from hetmany.homework.positions.words import OTHER_NUMBERS

LONGEST_LABEL = 120  # characters; a remark may be as long

_BULLET = re.compile(r"\s*(?:[-*•>]|#+|//|>>>) +")
_CLEAR_END = re.compile(r"[:=]|(?<= )(?:-|->|=>)(?= )|(?=[(\[{])")  # "Ala:", "Ala - ", "Ala ["
_POSSIBLE_END = re.compile(r"[;\t|,]| +|(?<=\d)[.)]|(?<=[^\W\d]{2})-")  # "Ala;", "Ala ", "3."
_CELL_ENDS = (";", "\t", ",")
_JUST_A_NUMBER = re.compile(r"[\s\"'#|]*\d{1,6}[.)\"'\s]*")
_PART_OF_A_POSITION = re.compile(
    r"(?<!\w)\d+[\s,;-]+\d+(?!\w)"  # two numbers in a row
    r"|[:=][\s(\[{]*\d+(?!\w)[^:=]*$"  # a number after the true end of the label
    r"|\d\W+(?:i|oraz|lub|albo|and|or)\W*$"  # a number, and a word that promises another
)
_REMARK = re.compile(
    r"(?:(?<=[\])}])|\s(?:#|//|<-|-|\())[-\s;,.(\"]*[^\W\d_]{2}\D*$"  # words after a sign
    r"|\s#\s.*$"  # or a comment, which may have numbers
)
# From the first number, square or bracket to the last, with no word between them but "and".
_NUMBERS_IN_A_ROW = re.compile(
    r"[(\[{]*(?<!\w)(?:[HQ]?[a-hA-H])?\d+(?!\w)"
    r"(?:(?:\W{1,6}|\W? (?:i|oraz|and) \W?)(?:(?:[HQ]?[a-hA-H])?\d+|_|None)(?!\w))*[)\]}]*"
)
_WORD_FOR_A_NUMBER = re.compile(
    r"(?![aiowz] \w)\w\b"  # one character, unless it is a Polish word
    r"|(?:jeden|dwa|trzy|cztery|pięć|sześć|siedem|osiem|dziewięć"
    r"|one|two|three|four|five|six|seven|eight|nine)\b",
    re.IGNORECASE,
)
_ASKS_FOR_A_NUMBER = re.compile(
    r"\b(?:nr|numer|no|lp|ucze[nń]|uczennica|pupil|student)\W*$", re.IGNORECASE
)
_DATE_OR_ADDRESS = re.compile(
    r"[(<]?(?:[\w.+-]+@[\w.-]+|\d+[./-]\d\d?[./-]\d+(?:[ T]\d\d?:\d\d(?::\d\d)?)?)[)>]?"
)


def splits(text: str) -> Iterator[tuple[str, str]]:
    """The ways to split a line into a label and the rest, the likeliest first."""
    bullet = _BULLET.match(text)
    if bullet and not marks.is_row(text):
        text = text[bullet.end() :]
    yield "", text
    start = _masked(text[:LONGEST_LABEL].partition("\n")[0])
    for end in (*_CLEAR_END.finditer(start), *_POSSIBLE_END.finditer(start)):
        label = start[: end.start()]
        rest = text[end.end() :]
        if _can_be_a_label(label) and _ends_a_label(end, label, rest):
            if end[0] in _CELL_ENDS:
                rest = end[0] + rest  # the label's cell stays, so the cells below still line up
            yield text[: end.end()], rest


def _masked(text: str) -> str:
    """The text with letters in place of dates and the like, so that it keeps its length."""
    return OTHER_NUMBERS.sub(lambda found: "m" * len(found[0]), text)


def _can_be_a_label(text: str) -> bool:
    """Whether it is one number, or words that have swallowed no part of the position."""
    if not re.search(r"[^\W\d_]", text):
        return bool(_JUST_A_NUMBER.fullmatch(text))
    has_open_bracket = text.count("[") > text.count("]")
    has_squares = len(chess.SQUARE.findall(text)) > 1  # one may be a class, such as B2
    return not (has_open_bracket or has_squares or _PART_OF_A_POSITION.search(text))


def _ends_a_label(end: re.Match[str], label: str, rest: str) -> bool:
    """Whether a sign ends the label. In "Ala 1 - 5 - 8" and "O 4 7" it only parts two numbers."""
    if end.re is _POSSIBLE_END:
        is_mistyped_digit = re.fullmatch(r"\s*[OolI][\W\d]*", label)
        return not is_mistyped_digit
    follows_a_number = label.rstrip()[-1:].isdecimal()
    is_used_again = end[0] != "" and end[0] in rest
    return not (follows_a_number and is_used_again)


def label_and_rest(
    text: str, separators: Iterable[str] = (":", ";", "\t", " - ")
) -> tuple[str, str] | None:
    """The two halves of "name: anything", or None if no separator ends a label."""
    start = _masked(text[:LONGEST_LABEL])
    for separator in separators:
        end = start.find(separator)
        if end >= 0 and _can_be_a_label(start[:end]):
            return clean(text[:end]), text[end + len(separator) :]
    return None


def without_remark(text: str) -> str | None:
    """The line up to the bracket, dash or # that sets off some words at its end, if one does."""
    remark = _REMARK.search(text, max(0, len(text) - LONGEST_LABEL))
    return text[: remark.start()] if remark else None


def in_a_sentence(text: str, n: int) -> tuple[str, str] | None:
    """The words in front of the only numbers in a sentence, and those numbers."""
    masked = _masked(text)
    found = [each for each in _NUMBERS_IN_A_ROW.finditer(masked) if _has_enough_digits(each[0])]
    if len(found) != 1:
        return None
    numbers = found[0][0]
    before = masked[: found[0].start()]
    after = masked[found[0].end() :]
    if _may_go_on_in_a_word(before, numbers, after, n):
        return None
    # With a word in place of the numbers, the whole sentence should do as a label.
    if _PART_OF_A_POSITION.search(f"{before.rstrip(': ')} m {after}:") or "[" in before + after:
        return None
    return text[: len(before)], numbers


def _has_enough_digits(text: str) -> bool:
    return len(re.findall(r"\d", text)) >= SMALLEST_N


def _may_go_on_in_a_word(before: str, numbers: str, after: str, n: int) -> bool:
    """Whether a word next to the numbers may be one more of them: "1 3 5 7 2 4 6 osiem"."""
    if numbers[0] in "([{" and numbers[-1] in ")]}":
        return False
    word_before = re.search(r"(?<!\w)(\w+)[\s,;-]*$", before)
    if word_before and _WORD_FOR_A_NUMBER.match(word_before[1]):
        return True
    word_after = re.match(r"[\s,;-]+(\w.*)", after)
    if not word_after:
        return False
    is_one_short = len(re.findall(r"\d+", numbers)) == n - 1 or len(numbers) == n - 1
    return is_one_short or bool(_WORD_FOR_A_NUMBER.match(word_after[1]))


def with_its_number(label: str, rest: str, n: int) -> tuple[str, str]:
    """The label and the list, with the 3 of "Pupil 3 1 5 8 6 3 7 2 4" moved into the label."""
    first = re.match(r"(\d{1,3})[\s,;]+", rest)
    ends_in_a_word = re.search(r"[^\W\d]\.? +$", label)
    if first and first[1] != "0" and ends_in_a_word and _starts_with_a_spare(label, rest, n):
        return label + first[1], rest[first.end() :]
    return label, rest


def _starts_with_a_spare(label: str, rest: str, n: int) -> bool:
    """Whether the list can spare its first number: it has one too many, or the label needs one."""
    items = columns.items(rest)
    if not items or len(items) == n:
        return False
    is_wanted = has_one_too_many(items, n) or _ASKS_FOR_A_NUMBER.search(label)
    return bool(is_wanted) and columns.may_be_numbered(items)


def has_one_too_many(items: Sequence[str], n: int) -> bool:
    """Whether a list has n + 1 numbers, though those after the first fit on a board of n."""
    return len(items) == n + 1 and str(n + 1) not in items[1:]


def clean(text: str) -> str:
    """A label without dates, addresses, or the words and signs that lead to the answer."""
    name = _without_lead_in(text[: 2 * LONGEST_LABEL])
    name = _DATE_OR_ADDRESS.sub(" ", name).strip(' :,;-#\t"') or name  # unless that is all of it
    name = " ".join(re.sub(r"[;\t|\"]", " ", name).split())
    name = name.removesuffix("->").removesuffix("=>").rstrip(" :=,-#").lstrip(" :,-#")
    return name.rstrip(".)") if name[:-1].isdecimal() else name


def _without_lead_in(label: str) -> str:
    """The "Ala" of "Ala: my answer is". Any other label stays whole."""
    name, _colon, rest = label.partition(": ")
    is_a_sentence = rest and ":" not in rest and re.search(r"(?:^| )[a-ząćęłńóśźż]", rest)
    return name if is_a_sentence else label


def series_of(label: str) -> str:
    """What the labels of one series have in common: the same for "Queen 1" and "Queen 2"."""
    return re.sub(r"\d+", "0", label)
