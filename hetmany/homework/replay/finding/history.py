"""A variable read as a board: the queens that it held, change by change."""

from collections.abc import Collection
from enum import IntEnum
from typing import NamedTuple

SMALLEST_SURE = 4  # on a smaller board, almost any list looks like a search

OwnSquare = tuple[int, int]  # a row and a column in the program's own numbers, from 0 or from 1
OwnSquares = tuple[OwnSquare, ...]  # of queens, in the order of placing


class Hints(NamedTuple):
    """What a program's text says about its board."""

    size: int | None  # the number that seems to be its N
    settings: frozenset[int]  # the numbers that could set the size, as in N = 8 or solve(8)
    numbers: frozenset[int]  # all the small whole numbers in it
    decides: bool  # it has the conditions and loops that any search needs
    enumerates: bool  # it calls permutations() or the like
    is_random: bool


class Snapshot(NamedTuple):
    """The board just after one change."""

    clock: int
    line: int | None  # None where queens come off only because the program leaves them behind
    queens: OwnSquares
    size: int  # the length of the list or matrix, or 0 if that grows with the queens


class Form(IntEnum):
    """How a variable holds the queens, from the clearest way to the least clear."""

    MATRIX = 0
    COLUMN_PER_ROW = 1
    SQUARES = 2  # pairs of a row and a column
    FULL_BOARDS = 3  # one full position after another, as from permutations()
    TAKEN_COLUMNS = 4  # only which columns are taken: a set, or a list of flags


class History(NamedTuple):
    """What one reader makes of a variable's changes, or the part of it that is one search."""

    form: Form
    snapshots: list[Snapshot]
    is_indexed: bool = False  # a queen is an index of the list and the value there
    runs_past_edge: bool = False  # as x[w] += 1 does at the end of every row
    clears_with_0: bool = False  # so 0 is no column

    @property
    def most_queens(self) -> int:
        return max(len(each.queens) for each in self.snapshots)


def in_order_of_placing(before: OwnSquares, now: Collection[OwnSquare]) -> OwnSquares:
    """The queens that stand now: first those that stood before, in their order, then the new."""
    kept = tuple(queen for queen in before if queen in now)
    return kept + tuple(queen for queen in now if queen not in kept)
