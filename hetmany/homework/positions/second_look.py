"""A second look at an answer that seems wrong: cut in another place, it may be a solution.

Such an answer is refused, with the reason. Nobody is marked wrong, or right, on a guess.
"""

import re
from collections.abc import Iterator, Sequence

from hetmany.homework.positions.model import SMALLEST_N, USUAL_N, Given, Position, Unreadable
from hetmany.homework.positions.notations import columns
from hetmany.homework.positions.recognised import WrittenAs
from hetmany.homework.positions.snippets import Snippet
from hetmany.homework.positions.text import LINE_START
from hetmany.text.language import message
from solver.board import attacks

_LONGEST_PART = 12  # numbers; it bounds the work on each answer
_LONGEST_BY_CHANCE = 5  # four or five numbers of a wrong list are often a solution by chance


def lost_zero(snippet: Snippet, position: Position) -> Unreadable | None:
    """The refusal of digits that are one too few, and are a solution with a 0 in front."""
    digits = snippet.text.strip(" \t;,")
    if len(digits) != position.n - 1 or not columns.is_solution("0" + digits):
        return None
    return Unreadable(
        "A digit is missing. A spreadsheet drops a leading 0, and 0{digits} is a solution.",
        digits=digits,
    )


def solution_inside(snippet: Snippet, position: Position, given: Given) -> Unreadable | None:
    """The refusal of a position whose queens attack each other, though a part is a solution."""
    if snippet.written_as is WrittenAs.LIST and not given.n:
        parts = _parts_of_list(snippet)
    elif snippet.written_as in (WrittenAs.PAIRS, WrittenAs.SQUARES):
        parts = _first_and_last_board(snippet.items, position.n)
    else:
        return None
    solution = next(filter(columns.is_solution, parts), None)
    if not solution or not any(attacks(position.queens)):
        return None
    advice = None
    if snippet.written_as is WrittenAs.LIST:
        advice = position.advice or message("If it is all one position, add -n {n}.", n=position.n)
    return Unreadable(
        "A part of this is a solution: {part}. Write each position alone, on its own line.",
        part=" ".join(solution),
        advice=advice,
    )


def _first_and_last_board(squares: Sequence[Sequence[str]], n: int) -> Iterator[Sequence[str]]:
    """The second numbers of the first n squares and of the last n, if there are two boards'."""
    if len(squares) >= 2 * n:
        numbers = [square[1] for square in squares]
        yield numbers[:n]
        yield numbers[-n:]


def _parts_of_list(snippet: Snippet) -> Iterator[Sequence[str]]:
    """The list without a number in front of it, points after it, or another list beside it."""
    numbers = snippet.items[0] if len(snippet.items) == 1 else snippet.items  # 2413 is 2, 4, 1, 3
    if columns.is_permutation(numbers):
        # It looks whole. Only 1 to 9 may well be eight queens and a 9 that is something else.
        if len(numbers) == USUAL_N + 1:
            yield numbers[1:]
            yield numbers[:-1]
    elif not _is_evenly_spaced(snippet.text):
        yield from _slices(numbers)
    elif len(numbers) != USUAL_N:
        yield from (part for part in _slices(numbers) if len(part) > _LONGEST_BY_CHANCE)


def _is_evenly_spaced(text: str) -> bool:
    """Whether no wider gap or other sign sets some of the numbers off."""
    separators = re.findall(r"(?<=\d)\D+(?=\d)", text[:LINE_START])
    return len(set(separators)) <= 1


def _slices(numbers: Sequence[str]) -> Iterator[Sequence[str]]:
    """The places in a list where a position may lie, the longest first."""
    yield numbers[1::2]  # where each column follows its row's number
    longest = min(len(numbers) - 1, _LONGEST_PART)
    for size in reversed(range(SMALLEST_N, longest + 1)):
        for start in (0, 1, 2):  # after no label, one number or two
            yield numbers[start : start + size]
        yield numbers[-size:]
