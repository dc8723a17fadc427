"""Find positions in what a program printed: lists, pairs, pictures, or a line for each queen."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import groupby
from typing import NamedTuple

from hetmany.replay.finding.reading import Cells
from hetmany.replay.record import Report

_NOISE = re.compile(r"\x1b\[[0-9;]*[A-Za-z]|np\.\w+\(|(?<=\d)\)(?=, np\.)|\d+\.\d+(e-?\d+)?")
_NUMBER = re.compile(r"-?\d{1,18}")
_RUN = re.compile(r"-?\d+(?:[,; \t|]+-?\d+)*")
_PAIR = re.compile(r"(\d{1,3}) ?[,:] ?(\d{1,3})")
_CHESS = re.compile(r"\b([a-zA-Z])(\d{1,2})\b")
_FRAME = re.compile(r"[\s\[\](),'\"|│║+]")
_EMPTY_LISTS = re.compile(r"[^\[]*\[[\[\], ]*\]")
_DENIAL = re.compile(
    r"\b(brak|nie (istniej|ma\b|znal|da\b|uda|mo[żz]n)|no solution|not (exist|found|possible)"
    r"|n't exist|impossible|niemo[żz]liw)|^(none|false)$",
    re.IGNORECASE,
)


class Shown(NamedTuple):
    """A position in the output."""

    report: Report
    cells: Cells  # sorted, and moved so that the lowest row and column are 0


def normal(cells: Sequence[tuple[int, int]]) -> Cells:
    """The same position whether it was counted from 0 or from 1."""
    top, left = min(row for row, _ in cells), min(column for _, column in cells)
    return tuple(sorted((row - top, column - left) for row, column in cells))


def numbers_in(text: str) -> list[int]:
    return [int(number) for number in _NUMBER.findall(_NOISE.sub("", text))]


def denies(text: str) -> bool:
    """Does it say that there is no solution?"""
    return bool(_DENIAL.search(text.strip()))


def empty_boards(reports: Sequence[Report], n: int) -> Iterator[Report]:
    """Lines such as `[]` or `[-1, -1, -1, -1]`, and pictures with no queen."""
    for text, group in groupby(reports, key=lambda report: report.text or ""):
        alike = list(group)
        cells = _FRAME.sub(" ", text).split()
        cells = list(cells[0]) if len(cells) == 1 else cells
        is_blank = len(cells) >= n > 3 and len(set(cells[-n:])) == 1
        is_list = is_blank and cells[-1] in ("0", "-1", "None")
        if is_list or _EMPTY_LISTS.fullmatch(text) or (is_blank and len(alike) >= n):
            yield alike[0]


def positions_in(reports: Sequence[Report], n: int) -> Iterator[Shown]:
    by_place: defaultdict[tuple[int, int], list[Report]] = defaultdict(list)
    for report in reports:
        if report.text:
            by_place[report.line, report.caller].append(report)
            for cells in _in_line(report.text, n):
                yield Shown(report, normal(cells))
    for printed in by_place.values():
        yield from _in_blocks(printed, n)


@lru_cache(maxsize=4096)
def _in_line(text: str, n: int) -> list[Cells]:
    text = _NOISE.sub("", text)
    found = []
    for run in _RUN.findall(text):
        columns = numbers_in(run)
        if len(run) == n > 3 and run.isdecimal():
            columns = list(map(int, run))
        if len(columns) == n + 1 and columns[0] <= 0:  # a filler
            del columns[0]
        is_matrix_row = n > 3 and sorted(Counter(columns).values()) == [1, n - 1]
        if len(columns) == n and min(columns) >= 0 and max(columns) <= n and not is_matrix_row:
            found.append(tuple(enumerate(columns)))
    pairs = [(int(row), int(column)) for row, column in _PAIR.findall(text)]
    chess = [(int(rank), ord(file.lower())) for file, rank in _CHESS.findall(text)]
    for cells in (pairs, chess):
        if not found and n > 2 and len(cells) % n == 0:
            found = [tuple(cells[start : start + n]) for start in range(0, len(cells), n)]
    return found


def _in_blocks(reports: list[Report], n: int) -> Iterator[Shown]:
    """Runs of n lines that each hold one queen."""
    block: list[tuple[Report, int]] = []
    for report in reports:
        column = _column_in(report.text or "", n)
        if block and block[0][0].clock != report.clock and len(reports) % n:
            block = []
        if column is not None:
            block.append((report, column))
        if len(block) == n > 1:
            yield Shown(block[0][0], normal(list(enumerate(column for _, column in block))))
            block = []


@lru_cache(maxsize=4096)
def _column_in(text: str, n: int) -> int | None:
    """The queen's column in `. . H .`, or in `row 1, column 3`."""
    text = _NOISE.sub("", text)
    words = _FRAME.sub(" ", text).split()
    for cells in (words[-n:], list("".join(words))[-n:]):
        counts = Counter(cells).most_common()
        odd = [cell for cell, count in counts if count == 1]
        if len(cells) == n and len(counts) <= 3 and len(odd) == 1:
            return cells.index(odd[0])
    numbers = numbers_in(text)
    is_sentence = len(numbers) in (2, 3) and all(0 <= number <= n for number in numbers)
    return numbers[-1] if is_sentence else None
