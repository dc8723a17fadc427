"""One way to read a variable as a board."""

from collections.abc import Collection
from enum import IntEnum
from typing import NamedTuple

Cell = tuple[int, int]  # (row, column) in the program's own numbers, which may start anywhere
Cells = tuple[Cell, ...]


class Snapshot(NamedTuple):
    clock: int
    line: int | None  # None where queens come off only because the program leaves them behind
    cells: Cells  # in the order of placing
    size: int  # the length of the list or matrix, or 0 if that grows with the queens


class Form(IntEnum):
    """How a variable holds the queens, from the most telling way to the least."""

    MATRIX = 0
    COLUMNS = 1  # a column for each row
    SQUARES = 2  # pairs of a row and a column
    WHOLE = 3  # one full position after another, as from permutations()
    TAKEN = 4  # only which columns are taken: a set, or a list of flags


class Reading(NamedTuple):
    form: Form
    snapshots: list[Snapshot]
    is_indexed: bool = False  # a cell is an index of the list and the value there
    overshoots: bool = False  # x[w] += 1 runs off the board at the end of every row
    clears_with_0: bool = False


def in_order(standing: Cells, cells: Collection[Cell]) -> Cells:
    """The cells in the order of placing, given those that stood before."""
    kept = tuple(cell for cell in standing if cell in cells)
    return kept + tuple(cell for cell in cells if cell not in kept)
