"""The positions in what a program printed, where prose, counts and prompts lie between them."""

from collections.abc import Iterable, Iterator
from itertools import groupby
from typing import NamedTuple

from hetmany.homework.positions import notations
from hetmany.homework.positions.lines.joining import joined_lines
from hetmany.homework.positions.lines.one_line import snippets_of
from hetmany.homework.positions.model import USUAL_N, Given, Position, Unreadable
from hetmany.homework.positions.notations import columns
from hetmany.homework.positions.snippets import Snippet
from hetmany.homework.positions.text import tidy


class Printed(NamedTuple):
    """A position, or a failed attempt at one, and the lines that it takes, counted from 1."""

    first_line: int
    last_line: int
    result: Position | Unreadable


def read_printout(text: str, n: int | None = None) -> list[Printed]:
    """Every position in a program's output, in order. It never raises.

    A lone "92" or "b4" is not a position here, and no line is the name of another.
    """
    likely_n = n or USUAL_N
    lines = _without_repeated_labels(snippets_of(tidy(text), likely_n))
    return [
        Printed(snippet.line, snippet.last_line, notations.read(snippet.recognised, Given(n)))
        for snippet in joined_lines(lines, likely_n)
        if snippet.recognised and not snippet.may_be_title and not _is_a_count(snippet, n)
    ]


def _without_repeated_labels(lines: Iterable[Snippet]) -> Iterator[Snippet]:
    """The lines, with no label where pieces repeat it: "Queen: a8", "Queen: e7" are one board."""
    for label, same in groupby(lines, lambda line: line.label if line.is_piece else ""):
        group = list(same)
        if label and len(group) > 1:
            yield from (line._replace(label="") for line in group)
        else:
            yield from group


def _is_a_count(snippet: Snippet, n: int | None) -> bool:
    """Whether it is a lone number that doesn't have a digit for each row."""
    if len(snippet.items) != 1 or not snippet.text.strip(" .").isdecimal():
        return False
    digits = snippet.items[0]
    return len(digits) != n if n else not columns.is_permutation(digits)
