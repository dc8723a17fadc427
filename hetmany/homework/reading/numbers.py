"""The numbers in what a program printed, and which of them are said to count solutions."""

import re
from collections.abc import Iterable, Iterator
from typing import NamedTuple

from hetmany.homework.reading import words
from hetmany.homework.running.terminal import PrintedLine

LONGEST_SENTENCE = 500  # letters
WORDS_AFTER = 2  # a number, that are its own


class Number(NamedTuple):
    line: PrintedLine
    value: int
    is_count: bool  # its words say that it is the number of solutions, or it is all there is


def whole_numbers(text: str) -> list[int]:
    return [int(number) for number in re.findall(r"-?\d{1,18}", _without_asides(text))]


def _without_asides(text: str) -> str:
    """The text without times, dates and sizes, and with 14,200 as one number."""
    text = re.sub(r"(?<=\d)[,\u00a0](?=\d{3}\b)", "", text[:LONGEST_SENTENCE])
    return words.NO_COUNT.sub(" ", text)


def numbers_in(lines: Iterable[PrintedLine], n: int | None) -> list[Number]:
    """Each number that doesn't plainly measure effort."""
    found = [
        Number(line, value, is_count)
        for line in lines
        for clause in _clauses(line.text)
        for value, is_count in _measures(_without_size(clause, n))
    ]
    is_bare = len(found) == 1 and not re.search(r"[^\W\d_]{2}", found[0].line.text)
    return [found[0]._replace(is_count=True)] if is_bare else found


def _clauses(text: str) -> list[str]:
    if len(text) >= LONGEST_SENTENCE or words.DENIAL.search(text):
        return []
    return re.split(r"[,;.] (?=\D)", words.NUMBERED.sub("", text))


def _without_size(clause: str, n: int | None) -> str:
    """As in "for 8 there are 92"."""
    clause = _without_asides(clause)
    has_more = len(re.findall(r"\d+", clause)) > 1
    return re.sub(rf"(?<![\d-]){n}(?!\d)", " ", clause, count=1) if has_more else clause


def _measures(clause: str) -> Iterator[tuple[int, bool]]:
    """Each number that isn't effort, and whether its own words make it the count."""
    before, *rest = re.split(r"(-?\d{1,18})", clause)
    is_series = any(not re.search(r"\w", gap) for gap in rest[1:-1:2])  # as in "Result: 3 5 7"
    for value, after in zip(rest[::2], rest[1::2], strict=True):
        own = _own_words(before, after)
        is_count = _is_count(before, own)
        if is_count is not None:
            yield int(value), is_count and not is_series
        before = after[len(own) :] if re.search(r"\w", after) else before + own


def _own_words(before: str, after: str) -> str:
    """Those after a number. It has none where a colon stands before it."""
    reach = 0 if before.rstrip().endswith((":", "=")) else WORDS_AFTER
    own: str = re.findall(rf"^(?: +(?!{words.LINK})[^\W\d]+){{0,{reach}}}", after)[0]
    return own


def _is_count(before: str, own: str) -> bool | None:
    """Do these words count solutions? None where they plainly measure something else."""
    phrase = before + own
    is_named = bool(words.SOLUTIONS.match(own)) and not words.CHECKED.search(phrase)
    is_linked = re.search(rf"(?i){words.LINK} *$", before)  # "found in 12 generations"
    if is_named or not (is_linked or words.EFFORT.search(phrase)):
        return bool(words.COUNT.search(phrase))
    return False if words.SOLUTION.search(phrase) and not is_linked else None
