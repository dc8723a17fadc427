"""What a program printed, as things that could be its result. Positions are read as by `check`."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from itertools import groupby
from typing import NamedTuple

from hetmany.homework.judging import words
from hetmany.homework.positions.model import Position
from hetmany.homework.positions.notations import marks
from hetmany.homework.positions.printout import Printed, read_printout
from hetmany.homework.running.record import LAST_LINES, PrintedLine
from solver.board import attacks

CLOSING_LINES = 6  # in which a program sums up
MOST_SENTENCES = 200  # that are each printed once, and are read for a count
KNOWN_MARKS = marks.QUEENS | marks.EMPTIES
RULE = "-=_*#~+ \t"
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
    unread: list[PrintedLine]  # they may be a board, in a form that we don't know


def read_output(printed: Sequence[PrintedLine], n: int | None, is_whole: bool) -> Output:
    texts = _redrawn([_plainer(line.text) for line in printed], n)
    printout = read_printout("\n".join(texts), n)
    boards = []
    # "14,200 solutions for 12 queens" has enough numbers to look like a try at a position.
    positions = [p for p in printout if not _is_about_count(p, texts, n)]
    for first, last, result in positions:
        if not is_whole and last >= len(printed) - LAST_LINES:
            break  # it may have been cut in two
        block = slice(first - 1, last)
        boards += _offered(printed[block], texts[block], result, n, len(positions))
    taken = {place for first, last, _ in positions for place in range(first - 1, last)}
    others = [e for place, e in enumerate(printed) if place not in taken and e.text.strip(RULE)]
    boards += (_as_offered([e], None) for e in others if words.EMPTY_LISTS.fullmatch(e.text))
    nothings = [each.line for each in boards if words.NOTHING.search(each.text[-50:])]
    boards = [each for each in boards if each.line not in nothings[-CLOSING_LINES:]]
    said: defaultdict[object, list[PrintedLine]] = defaultdict(list)  # by statement and wording
    for line in others:
        wording = "" if is_marks(line) else re.sub(r"\d", "", line.text[:60])
        said[line.statement, wording].append(line)
    once = [lines[0] for lines in said.values() if len(lines) == 1][-MOST_SENTENCES:]
    late = (line for line in once if boards and line.clock > boards[0].line.clock)
    closing = sorted({*others[-CLOSING_LINES:], *late, *nothings[-1:]}, key=lambda line: line.clock)
    # A count may stand anywhere. Of a running count only the last matters, and between boards
    # such numbers are their labels.
    running = [lines[-1] for lines in said.values() if len(lines) > 1 and lines[-1] in closing]
    numbers = [
        each
        for each in _numbers(sorted(once + running, key=lambda line: line.clock), n)
        if each.line in once or not boards or each.value == len(boards)
    ]
    sizes = {each.position.n for each in boards if each.position and each.is_solution}
    drawn = (lines for lines in said.values() if len({line.text for line in lines}) >= (n or 4) > 3)
    unread = [e[-1] for e in drawn if is_marks(e[-1]) and not e[-1].text.strip(" .:#)").isdecimal()]
    return Output(boards, numbers, closing, sizes, unread)


def is_marks(line: PrintedLine) -> bool:
    """Has it too few letters to be words?"""
    return len(set(filter(str.isalpha, line.text[:200]))) < 3


def _redrawn(texts: list[str], n: int | None) -> list[str]:
    """A square of any two or three marks, of which one is rare, is drawn again with H and dots."""
    cells = [text.strip("[] ").replace(",", " ").split() for text in texts]  # a row may be a list
    rows = [e if len(e) == n else list(t.strip()) for e, t in zip(cells, texts, strict=True)]
    start = 0
    while n and n > 3 and start + n <= len(texts):
        block = rows[start : start + n]
        is_square = all(len(row) == n for row in block)
        used = Counter(mark.lower() for row in block for mark in row) if is_square else Counter()
        *common, (queen, count) = used.most_common() or [("", 0)]
        if 0 < len(common) < 3 and count <= n < common[-1][1] and not used.keys() <= KNOWN_MARKS:
            marked = ([".H"[mark.lower() == queen] for mark in row] for row in block)
            texts[start : start + n] = map(" ".join, marked)
        start += n if is_square else 1
    return texts


def _is_about_count(found: Printed, texts: list[str], n: int | None) -> bool:
    text, *others = lines = [each.strip() for each in texts[found.first_line - 1 : found.last_line]]
    if others:  # a running count
        return len(lines) != n and text == "1" and marks.is_sequence(lines)
    is_unread = not isinstance(found.result, Position)
    return is_unread and len(whole_numbers(text)) < 4 and bool(words.COUNT.search(text))


def _plainer(text: str) -> str:
    """Mend squares that are only brackets, numbered queens, and words after a list."""
    if "][" in text:
        text = text.replace("[]", "[ ]")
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
    runs = [list(run) for _, run in groupby(filled, lambda place: lines[place].statement)]
    if not offered.position and len(runs) > 1 and n in map(len, runs):  # boards ran together
        filled = [place for run in runs if len(run) % n == 0 for place in run]
    if len(lines) > n > 1 and filled and len(filled) % n == 0:  # boards of a line for each queen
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
    return [int(number) for number in re.findall(r"-?\d{1,18}", _without_asides(text))]


def _without_asides(text: str) -> str:
    text = re.sub(r"(?<=\d)[,\u00a0](?=\d{3}\b)", "", text[:500])  # 14,200
    return words.NO_COUNT.sub(" ", text)


def _numbers(lines: list[PrintedLine], n: int | None) -> Iterator[Number]:
    found = []
    for line in lines:
        is_plain = len(line.text) < 500 and not words.DENIAL.search(line.text)
        text = words.NUMBERED.sub("", line.text) if is_plain else ""
        for clause in re.split(r"[,;.] (?=\D)", text):
            found += [Number(line, *each) for each in _measures(clause, n)]
    is_bare = len(found) == 1 and not re.search(r"[^\W\d_]{2}", found[0].line.text)
    yield from (each._replace(is_count=each.is_count or is_bare) for each in found)


def _measures(clause: str, n: int | None) -> Iterator[tuple[int, bool]]:
    """Each number that isn't plainly effort, and whether its own words make it the count.

    Its words are those since the last number and, unless they end in a colon, up to two after it.
    """
    clause = _without_asides(clause)
    if len(re.findall(r"\d+", clause)) > 1:
        clause = re.sub(rf"(?<![\d-]){n}(?!\d)", " ", clause, count=1)
    before, *rest = re.split(r"(-?\d{1,18})", clause)
    is_series = any(not re.search(r"\w", gap) for gap in rest[1:-1:2])  # as in "Result: 3 5 7"
    for value, after in zip(rest[::2], rest[1::2], strict=True):
        reach = 0 if before.rstrip().endswith((":", "=")) else 2
        own = re.findall(rf"^(?: +(?!{words.LINK})[^\W\d]+){{0,{reach}}}", after)[0]
        phrase = before + own
        is_named = bool(words.SOLUTIONS.match(own)) and not words.CHECKED.search(phrase)
        is_linked = re.search(rf"(?i){words.LINK} *$", before)  # "found in 12 generations"
        if is_named or not (is_linked or words.EFFORT.search(phrase)):
            yield int(value), bool(words.COUNT.search(phrase)) and not is_series
        elif words.SOLUTION.search(phrase) and not is_linked:
            yield int(value), False
        before = after[len(own) :] if re.search(r"\w", after) else phrase


def numbers_beside(offered: Offered, n: int | None) -> list[Number]:
    """In "40 solutions, the first: [...]", the count shares a line with a list."""
    before, bracket, rest = offered.text.partition("[")
    around = f"{before}, {rest.rpartition(']')[2]}" if bracket and "\n" not in rest else ""
    found = _numbers([offered.line._replace(text=around)], n)
    return [each for each in found if each.is_count and words.COUNT.search(around)]
