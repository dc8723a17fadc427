"""A ruler over lists of columns, 1 2 3 4, which would otherwise be marked as a wrong answer."""

import re
from collections.abc import Sequence

from hetmany.homework.positions import words
from hetmany.homework.positions.notations import marks
from hetmany.homework.positions.snippets import Snippet

# What a ruler is headed with. A capital letter may be a pupil's initial.
_HEADING = re.compile(
    r"[\s|]*(?:#|[ijkrcw](?![\w)])"
    r"|(?i:wiersz|rząd|kolumna|kol|hetman|indeks|nr|lp|row|column|col|queen|index)\b)"
)
_RULE = re.compile(r"[-=_\u2500-\u257f]{2}")
_SEVERAL_NUMBERS = r"[^\w\[]*\d+(?:[^\w\[]+\d+){3,}\W*"  # in brackets they are a program's list


def headed_rulers(lines: Sequence[str]) -> set[str]:
    """Those of the lines that are like "k | 1 2 3 4", if the others are headed differently."""
    rulers = set(filter(_is_ruler_after_heading, filter(_HEADING.match, lines)))
    if not rulers:
        return set()
    first_words = {_first_word(line) for line in lines if line not in rulers}
    if not first_words:
        return set()  # with no other answer, it is the answer
    return {line for line in rulers if not _is_a_label(_first_word(line), first_words)}


def _is_ruler_after_heading(line: str) -> bool:
    rest = _HEADING.sub("", line, count=1)
    return marks.is_ruler(rest) and bool(re.fullmatch(_SEVERAL_NUMBERS, rest))


def _first_word(line: str) -> str:
    found = re.match(r"[\s|]*(#|\w*)", line)
    return found[1] if found else ""


def _is_a_label(heading: str, first_words: set[str]) -> bool:
    """Whether answers start in the same way, or are lettered: "c" after "b" is one of them."""
    letter_before = chr(ord(heading) - 1) if len(heading) == 1 else None
    return heading in first_words or letter_before in first_words


def with_rulers_found(lines: list[Snippet]) -> list[Snippet]:
    """The lines, where a ruler is no longer an answer."""
    lines = _with_ruler_on_top(lines)
    rulers = headed_rulers([line.whole_line for line in lines if line.is_surely_answer])
    if not rulers:
        return lines
    return [line.as_ruler() if line.whole_line in rulers else line for line in lines]


def _with_ruler_on_top(lines: list[Snippet]) -> list[Snippet]:
    """The lines, where the first list is a ruler if those below show that."""
    lists = [line for line in lines if line.is_whole_list]
    if len(lists) < 2 or not _may_be_a_ruler(lists[0]):
        return lines
    if not (_is_above_numbered(lists[0], lists[1:]) or _is_alone_underlined(lists, lines)):
        return lines
    return [line.as_ruler() if line is lists[0] else line for line in lines]


def _may_be_a_ruler(line: Snippet) -> bool:
    """Whether a list is 1 2 3 4, with no brackets, and with no pupil's number or name."""
    if "[" in line.text or line.label.isdecimal() or words.looks_like_a_name(line.label):
        return False
    return marks.is_ruler(line.text)


def _is_above_numbered(first: Snippet, below: list[Snippet]) -> bool:
    """Whether each of the lists below has a number in front."""
    return all(line.label.isdecimal() or len(line.items) == len(first.items) + 1 for line in below)


def _is_alone_underlined(lists: list[Snippet], lines: list[Snippet]) -> bool:
    """Whether the first list has no label, and a rule under it such as parts no other two."""
    first = lists[0]
    second = lists[1]
    last = lists[-1]
    rules = [line.line for line in lines if line.is_gap and _RULE.search(line.text)]
    is_underlined = first.last_line + 1 in rules and second.line == first.last_line + 2
    are_others_parted = any(second.line < rule < last.line for rule in rules)
    return not first.label and is_underlined and not are_others_parted
