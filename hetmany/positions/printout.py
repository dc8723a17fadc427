"""The positions in what a program printed, where prose, counts and prompts lie between them."""

from typing import NamedTuple

from hetmany.positions.answers import _labelled
from hetmany.positions.blocks import blocks_of
from hetmany.positions.context import reconsidered
from hetmany.positions.entries import classify
from hetmany.positions.model import USUAL_N, Given, Passage, Position, Unreadable
from hetmany.positions.reader import _read
from hetmany.positions.text import passages, tidy


class Printed(NamedTuple):
    """A position, or a failed try at one, and the lines that it takes, counted from 1."""

    first_line: int
    last_line: int
    result: Position | Unreadable


class Printout(NamedTuple):
    positions: list[Printed]
    other_lines: list[Passage]  # all the rest that isn't blank: prose, counts and prompts


def read_printout(text: str, n: int | None = None) -> Printout:
    """Never raises. A lone "92" or "b4" is not a position here, and no line names another."""
    likely = n or USUAL_N
    entries = [classify(passage, likely) for passage in passages(tidy(text))]
    printout = Printout([], [])
    for block in blocks_of(reconsidered(entries, likely)):
        cut = _labelled([[block[0].as_prose()] if len(block) == 1 and block[0].doubtful else block])
        printout.other_lines.extend(cut.skipped)
        for answer in cut.answers:
            result: Position | Unreadable
            try:
                result = _read(answer, Given(n))
            except Unreadable as failure:
                result = failure
            last = answer.passages[-1]
            printout.positions.append(
                Printed(answer.line, last.line + last.text.count("\n"), result)
            )
    return printout
