"""A second look at an answer that seems wrong: a plainer cut of its line may be a solution."""

import re
from collections.abc import Iterator, Sequence

from hetmany.homework.positions.lines.entries import Entry
from hetmany.homework.positions.model import USUAL_N, Given, Position, Unreadable
from hetmany.homework.positions.notations import columns
from hetmany.homework.positions.recognised import Kind
from hetmany.text.language import message
from solver.board import attacks

_LARGEST_PART = 12  # numbers; it bounds the work on each answer


def miscut(entry: Entry, position: Position, given: Given, has_lines: bool) -> Unreadable | None:
    """The refusal of an answer that is wrong as it stands, but may be a solution."""
    kind, items, n = entry.kind, entry.items, position.n
    digits = entry.text.strip(" \t;,")
    if has_lines and len(digits) == n - 1 and columns.is_solution("0" + digits):
        return Unreadable(
            "A digit is missing. A spreadsheet drops a leading 0, and 0{digits} is a solution.",
            digits=digits,
        )
    part, advice = None, None
    if kind is Kind.LIST and not given.n:
        cuts = _plainer_cuts(items[0] if len(items) == 1 else items, entry.text)
        if part := next(filter(columns.is_solution, cuts), None):
            advice = position.advice or message("If it is all one position, add -n {n}.", n=n)
    elif kind in (Kind.PAIRS, Kind.SQUARES) and len(items) >= 2 * n:
        numbers = [square[1] for square in items]
        part = next(filter(columns.is_solution, (numbers[:n], numbers[-n:])), None)
    if part and any(attacks(position.queens)):
        return Unreadable(
            "A part of this is a solution: {part}. Write each position alone, on its own line.",
            part=" ".join(part),
            advice=advice,
        )
    return None


def _plainer_cuts(items: Sequence[str], text: str) -> Iterator[Sequence[str]]:
    """The list without a number in front of it, points after it, or the list beside it."""
    if columns.is_permutation(items):
        yield from (items[1:], items[:-1]) if len(items) == USUAL_N + 1 else ()
        return
    is_even = len(set(re.findall(r"(?<=\d)\D+(?=\d)", text[:200]))) < 2
    if len(items) == USUAL_N and is_even:
        return
    cuts = [items[1::2]]  # where each column follows its row's number
    for size in range(min(len(items) - 1, _LARGEST_PART), 3, -1):
        cuts += (items[:size], items[1 : size + 1], items[2 : size + 2], items[-size:])
    # Four or five numbers may be a solution by chance, so only a wider gap or a sign sets them off.
    yield from (cut for cut in cuts if len(cut) > 5 or not is_even)
