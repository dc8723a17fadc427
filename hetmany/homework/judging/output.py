"""What a program printed, as things that could be its result. Positions are read as by `check`."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from hetmany.homework.judging import words
from hetmany.homework.positions.model import Position
from hetmany.homework.positions.printout import Printed, read_printout
from hetmany.homework.running.record import LAST_LINES, PrintedLine
from solver.board import attacks

CLOSING_LINES = 6  # in which a program sums up
RULE = "-=_*#~+ \t"
EMPTY_LISTS = re.compile(r"[^\[]*\[(\[\],? ?)+\]")
_COLOURED_BLANK = re.compile(r"(?<=\dm) {1,3}(?=\x1b\[0m)")
_WORDS_AFTER_LIST = re.compile(r"(?<=[])]),? +[^\W\d_]{2}[^][()]*$")
_LONE_NUMBER = re.compile(r"(\W*(?:0\W+)*)[1-9]\d?((?:\W+0)*\W*)")


class Offered(NamedTuple):
    """A position in the output, or something like one that can't be read."""

    line: PrintedLine  # its last
    text: str
    position: Position | None
    is_solution: bool

    @property
    def wording(self) -> str:
        """print(x, "good" if ok else "bad") counts as two statements."""
        is_sentence = "\n" not in self.text
        return " ".join(re.findall(r"\b[^\W\d_]{2,}\b", self.text[:200])) if is_sentence else ""


class Number(NamedTuple):
    line: PrintedLine
    value: int
    is_count: bool  # its words say that it is the number of solutions, or it is all there is


class Output(NamedTuple):
    boards: list[Offered]
    numbers: list[Number]  # without those that measure effort or time
    closing: list[PrintedLine]  # its last lines that hold no position
    solved_sizes: set[int]


def read_output(printed: Sequence[PrintedLine], n: int | None, is_whole: bool) -> Output:
    texts = [_plainer(line.text) for line in printed]
    printout = read_printout("\n".join(texts), n)
    boards = []
    # "14,200 solutions for 12 queens" has enough numbers to look like a try at a position.
    positions = [p for p in printout if not _is_about_count(p, texts[p.first_line - 1])]
    for first, last, result in positions:
        if not is_whole and last >= len(printed) - LAST_LINES:
            break  # it may have been cut in two
        block = slice(first - 1, last)
        boards += _offered(printed[block], texts[block], result, n, len(positions))
    taken = {place for first, last, _ in positions for place in range(first - 1, last)}
    others = [e for place, e in enumerate(printed) if place not in taken and e.text.strip(RULE)]
    boards += (Offered(e, e.text, None, False) for e in others if EMPTY_LISTS.fullmatch(e.text))
    nothings = [each.line for each in boards if words.NOTHING.search(each.text[-50:])]
    boards = [each for each in boards if each.line not in nothings[-CLOSING_LINES:]]
    repeats = Counter(line.statement for line in others)
    closing = sorted({*others[-CLOSING_LINES:], *nothings[-1:]}, key=lambda line: line.clock)
    # A count may stand above its boards, and words printed again and again are commentary.
    once = [line for line in others[:CLOSING_LINES] if repeats[line.statement] == 1]
    numbers = list(_numbers(list(dict.fromkeys([*once, *closing])), n))
    sizes = {each.position.n for each in boards if each.position and each.is_solution}
    return Output(boards, numbers, closing, sizes)


def _is_about_count(found: Printed, text: str) -> bool:
    is_unread = not isinstance(found.result, Position) and found.first_line == found.last_line
    return is_unread and len(whole_numbers(text)) < 4 and bool(words.COUNT.search(text))


def _plainer(text: str) -> str:
    """Mend squares that are only a colour or brackets, numbered queens, and words after a list."""
    if "\x1b" in text or "][" in text:
        text = _COLOURED_BLANK.sub(" . ", text).replace("[]", "[ ]")
    if len(text) > 20 and (tail := _WORDS_AFTER_LIST.search(text, max(0, len(text) - 80))):
        text = text[: tail.start()]
    is_row = text.count("0") > 2 and len(text) < 200
    row = _LONE_NUMBER.fullmatch(text) if is_row else None
    return f"{row[1]}1{row[2]}" if row else text


def _offered(
    lines: Sequence[PrintedLine], texts: list[str], result: object, n: int | None, among: int
) -> list[Offered]:
    offered = _as_offered(lines, result)
    if offered.is_solution or n is None or (len(lines) == 1 and among > 50):
        return [offered]
    filled = [place for place, text in enumerate(texts) if text.strip()]
    if len(filled) > n > 1 and len(filled) % n == 0:  # a line for each queen, board after board
        parts = [filled[start : start + n] for start in range(0, len(filled), n)]
        reads = [read_printout("\n".join(texts[i] for i in part), n) for part in parts]
        if all(len(read) == 1 for read in reads):
            pairs = zip(parts, reads, strict=True)
            return [_as_offered([lines[i] for i in part], read[0].result) for part, read in pairs]
    alone = [_as_offered(lines, each.result) for each in read_printout("\n".join(texts))]
    return alone if len(alone) == 1 and alone[0].is_solution else [offered]  # for another N


def _as_offered(lines: Sequence[PrintedLine], result: object) -> Offered:
    text = "\n".join(line.text for line in lines)
    if not isinstance(result, Position):
        return Offered(lines[-1], text, None, False)
    is_solution = len(result.queens) == result.n and not any(attacks(result.queens))
    return Offered(lines[-1], text, result, is_solution)


def whole_numbers(text: str) -> list[int]:
    text = re.sub(r"(?<=\d)[,\u00a0](?=\d{3}\b)", "", text[:500])  # 14,200
    return [int(number) for number in re.findall(r"-?\d{1,18}", words.NO_COUNT.sub(" ", text))]


def _numbers(lines: list[PrintedLine], n: int | None) -> Iterator[Number]:
    found = []
    for line in lines:
        is_plain = len(line.text) < 500 and not words.DENIAL.search(line.text)
        text = words.NUMBERED.sub("", line.text) if is_plain else ""
        for clause in re.split(r"[,;.] (?=\D)", text):
            values = whole_numbers(clause)
            values = [value for value in values if value != n] or values[len(values) > 1 :]
            if not words.EFFORT.search(clause):
                is_count = len(values) == 1 and bool(words.COUNT.search(clause))
                found += [Number(line, value, is_count) for value in values]
    is_bare = len(found) == 1 and not re.search(r"[^\W\d_]{2}", found[0].line.text)
    yield from (each._replace(is_count=each.is_count or is_bare) for each in found)


def numbers_beside(offered: Offered, n: int | None) -> list[Number]:
    """In "40 solutions, the first: [...]", the count shares a line with a list."""
    before, bracket, rest = offered.text.partition("[")
    around = f"{before}, {rest.rpartition(']')[2]}" if bracket and "\n" not in rest else ""
    found = _numbers([offered.line._replace(text=around)], n)
    return [each for each in found if each.is_count and words.COUNT.search(around)]
