"""Which squares are still possible, as one big integer with a bit for each square.

options  the squares that hold a queen or can still get one; bit 0 is (1, 1), bit 1 is (1, 2)
index    the number of a square's bit
"""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from functools import lru_cache

from solver.board import line_numbers
from solver.stepper import Columns


class Bitboard:
    """The sets of squares that depend on the board's size alone. Get one from `bitboard_for`."""

    def __init__(self, n: int) -> None:
        self.n = n
        self.everything = (1 << n * n) - 1
        span = range(1, n + 1)
        through = [[*enumerate(line_numbers(row, column))] for row in span for column in span]
        on: dict[tuple[int, int], int] = defaultdict(int)
        for index, lines in enumerate(through):
            for line in lines:
                on[line] |= 1 << index
        # What a queen on each square leaves possible: its own square, and all off its lines.
        self.options_beside = [
            self.everything ^ (on[a] | on[b] | on[c] | on[d]) | 1 << index
            for index, (a, b, c, d) in enumerate(through)
        ]
        self.rows = {row: self.squares((row, column) for column in span) for row in span}
        self.columns = {column: self.squares((row, column) for row in span) for column in span}

    def index(self, row: int, column: int) -> int:
        """The number of this square's bit."""
        return (row - 1) * self.n + column - 1

    def square(self, index: int) -> tuple[int, int]:
        """The (row, column) of a bit."""
        return index // self.n + 1, index % self.n + 1

    def squares(self, squares: Iterable[tuple[int, int]]) -> int:
        """These (row, column) pairs as a set of bits."""
        return sum({1 << self.index(row, column) for row, column in squares})

    def beside(self, queens: Iterable[tuple[int, int]]) -> int:
        """The options that these queens leave. If two attack each other, their rows have none."""
        options = self.everything
        for row, column in queens:
            options &= self.options_beside[self.index(row, column)]
        return options

    def mask(self, options: int, row: int) -> int:
        """The options of one row, with bit 0 for column 1."""
        return (options & self.rows[row]) >> self.index(row, 1)

    def position(self, options: int) -> Columns:
        """The columns of the queens, once every row is down to one option."""
        return tuple(index % self.n + 1 for index in indices(options))

    def fill(self, options: int, rows: Sequence[int]) -> Iterator[int]:
        """What is left of the options after each way to put queens in these rows, in order."""
        if not rows:
            yield options
            return
        for index in indices(options & self.rows[rows[0]]):
            yield from self.fill(options & self.options_beside[index], rows[1:])


@lru_cache(maxsize=8)
def bitboard_for(n: int) -> Bitboard:
    """The bitboard of this size, built only once."""
    return Bitboard(n)


def indices(squares: int) -> Iterator[int]:
    """The numbers of the bits that are set, from the lowest."""
    while squares:
        lowest = squares & -squares
        yield lowest.bit_length() - 1
        squares ^= lowest
