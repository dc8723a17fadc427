"""One way to read a variable as a board.

cell      (row, column) in the program's own numbers, which may start anywhere
sighting  (clock, line, cells, size): the queens in the order of placing, and the length of the
          list or matrix that holds them, or 0 if that grows with the queens
"""

from collections.abc import Collection
from enum import IntEnum
from typing import NamedTuple

Cell = tuple[int, int]
Cells = tuple[Cell, ...]
Sighting = tuple[int, int, Cells, int]


class Style(IntEnum):
    """How a variable holds the queens, from the most telling way to the least."""

    MATRIX = 0
    COLUMNS = 1  # a column for each row
    SQUARES = 2  # pairs of a row and a column
    WHOLE = 3  # one full position after another, as from permutations()
    TAKEN = 4  # only which columns are taken: a set, or a list of flags


class Reading(NamedTuple):
    style: Style
    sightings: list[Sighting]
    overshoots: bool = False  # x[w] += 1 runs off the board at the end of every row


def in_order(standing: Cells, cells: Collection[Cell]) -> Cells:
    """The cells in the order of placing, given those that stood before."""
    kept = tuple(cell for cell in standing if cell in cells)
    return kept + tuple(cell for cell in cells if cell not in kept)
