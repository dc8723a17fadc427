"""The eight ways to turn or mirror the board. Each takes a solution to a solution.

family  a solution together with all its images
"""

from collections.abc import Sequence
from enum import Enum

from solver.stepper import Columns


class Symmetry(Enum):
    """Each is some of three flips, in this order: (rows with columns, top-bottom, left-right)."""

    IDENTITY = (False, False, False)
    TURN_90 = (True, False, True)  # clockwise
    TURN_180 = (False, True, True)
    TURN_270 = (True, True, False)
    MIRROR_LEFT_RIGHT = (False, False, True)
    MIRROR_TOP_BOTTOM = (False, True, False)
    MIRROR_FALLING = (True, False, False)  # in the diagonal like \
    MIRROR_RISING = (True, True, True)  # in the diagonal like /


def transformed(columns: Sequence[int], symmetry: Symmetry) -> Columns:
    """The image of a position that has one queen in every row and in every column."""
    n = len(columns)
    swap, top_bottom, left_right = symmetry.value
    if swap:
        columns = sorted(range(1, n + 1), key=(0, *columns).__getitem__)
    if top_bottom:
        columns = columns[::-1]
    if left_right:
        columns = [n + 1 - column for column in columns]
    return tuple(columns)


def family(columns: Sequence[int]) -> tuple[Columns, ...]:
    """The different images of a position, itself included, in search order."""
    return tuple(sorted({transformed(columns, symmetry) for symmetry in Symmetry}))


def is_first_of_family(columns: Columns) -> bool:
    """Whether the search meets this solution before all its other images."""
    n = len(columns)
    # An image starts with a border queen's distance from a corner, which mostly settles it.
    others = (columns[-1], columns.index(1) + 1, columns.index(n) + 1)
    nearest = min(*others, n + 1 - max(columns[0], *others))
    return columns[0] < nearest or (columns[0] == nearest and columns == family(columns)[0])
