"""The positions in what a program printed, where prose, counts and prompts lie between them."""

from collections.abc import Iterable, Iterator
from itertools import groupby
from typing import NamedTuple

from hetmany.homework.positions import notations
from hetmany.homework.positions.lines.blocks import put_together
from hetmany.homework.positions.lines.entries import Entry, entries_of
from hetmany.homework.positions.model import USUAL_N, Given, Position, Unreadable
from hetmany.homework.positions.notations import columns
from hetmany.homework.positions.text import tidy


class Printed(NamedTuple):
    """A position, or a failed try at one, and the lines that it takes, counted from 1."""

    first_line: int
    last_line: int
    result: Position | Unreadable


def read_printout(text: str, n: int | None = None) -> list[Printed]:
    """Never raises. A lone "92" or "b4" is not a position here, and no line names another."""
    likely = n or USUAL_N
    entries = put_together(_without_shared_labels(entries_of(tidy(text), likely)), likely)
    return [
        Printed(entry.line, entry.last_line, notations.read(entry.writing, Given(n)))
        for entry in entries
        if entry.writing and not entry.is_doubtful and not _is_a_count(entry, n)
    ]


def _without_shared_labels(lines: Iterable[Entry]) -> Iterator[Entry]:
    """The lines "Queen: a8" and "Queen: e7" are one position, since no pupils are named here."""
    for is_shared, group in groupby(lines, lambda entry: entry.is_piece() and entry.label):
        run = list(group)
        yield from (entry._replace(label="") for entry in run) if is_shared and run[1:] else run


def _is_a_count(entry: Entry, n: int | None) -> bool:
    """A lone number is a position only with a digit for each row."""
    if len(entry.items) != 1 or not entry.text.strip(" .").isdecimal():
        return False
    return len(entry.items[0]) != n if n else not columns.is_permutation(entry.items[0])
