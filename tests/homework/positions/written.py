"""Positions for the tests to write down, and a short way to see how a text was read."""

from hetmany.homework.positions.model import Given, Position
from hetmany.homework.positions.reader import only_position, read_all
from hetmany.text.language import speaking

FIRST = (1, 5, 8, 6, 3, 7, 2, 4)
FIGURE = (3, 5, 2, 8, 1, 7, 4, 6)  # the lesson's opening figure
SMALL = (2, 4, 1, 3)
MIRRORED = (3, 1, 4, 2)


def board(columns, n=None):
    """The size and the queens for a column per row, where 0 is an empty row."""
    queens = tuple((row, column) for row, column in enumerate(columns, start=1) if column)
    return n or len(columns), queens


def read_one(text, n=None):
    return only_position(read_all(text, Given(n)).answers)


def outcome(result):
    if isinstance(result, Position):
        return result.n, result.queens
    with speaking("en"):
        return str(result.reason)


def outcomes(text, **given):
    return [outcome(answer.result) for answer in read_all(text, Given(**given)).answers]


def by_label(text, **given):
    return [(each.label, outcome(each.result)) for each in read_all(text, Given(**given)).answers]


def drawn(columns, queen="H", empty=".", between=" ", row="{cells}", end="\n"):
    """A grid. `row` may use {cells}, {number} from the top, {index} from 0 and a chess {rank}."""
    n = len(columns)
    return end.join(
        row.format(
            cells=between.join(queen if each == column else empty for each in range(1, n + 1)),
            number=index + 1,
            index=index,
            rank=n - index,
        )
        for index, column in enumerate(columns)
    )


def each_queen(columns, pattern, between="\n"):
    return between.join(pattern.format(*square) for square in enumerate(columns, start=1))
