"""Squares, lines and the one rule of the puzzle.

square   (row, column), both counted from 1, with row 1 on top
line     a row, a column or a diagonal; four of them run through every square
attack   two queens on one line
columns  a position with one queen per row, from the top: (2, 4, 1, 3)
"""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from enum import Enum
from typing import NamedTuple

MAX_N = 32  # past it, even the fast engine would keep a class waiting


class Square(NamedTuple):
    """A square of the board, counted from 1, with row 1 on top."""

    row: int
    column: int


class Direction(Enum):
    """The four ways in which a queen attacks."""

    ROW = "row"
    COLUMN = "column"  # the textbook's array a
    RISING = "rising"  # like /, the array b
    FALLING = "falling"  # like \, the array c


class Line(NamedTuple):
    """One row, column or diagonal. Its number is its index in the textbook's array."""

    direction: Direction
    number: int


class Attack(NamedTuple):
    """`queen` attacks `target` along `line`."""

    queen: Square
    target: Square
    line: Line


def check_size(n: object, largest: int = MAX_N) -> None:
    """Raise ValueError unless `n` is a board size from 1 to `largest`."""
    # isinstance would let True through, since bool is a kind of int.
    if type(n) is not int or not 1 <= n <= largest:
        raise ValueError(f"n must be a whole number from 1 to {largest}, not {n!r}")


def line_numbers(row: int, column: int) -> tuple[int, int, int, int]:
    """The rule itself: two queens attack each other if they agree in any of these four numbers."""
    return column, row + column, row - column, row


def lines_through(square: Square) -> tuple[Line, Line, Line, Line]:
    """A square's lines, in the order in which the textbook tests its arrays."""
    column, rising, falling, row = line_numbers(*square)
    return (
        Line(Direction.COLUMN, column),
        Line(Direction.RISING, rising),
        Line(Direction.FALLING, falling),
        Line(Direction.ROW, row),
    )


def squares_on(line: Line, n: int) -> list[Square]:
    """The squares of an n × n board that lie on `line`, in reading order."""
    span = range(1, n + 1)
    if line.direction is Direction.ROW:
        return [Square(line.number, column) for column in span]
    if line.direction is Direction.COLUMN:
        return [Square(row, line.number) for row in span]
    sign = 1 if line.direction is Direction.RISING else -1
    squares = (Square(row, sign * (line.number - row)) for row in span)
    return [square for square in squares if square.column in span]


def squares_of(columns: Sequence[int]) -> tuple[Square, ...]:
    """The squares that a list of columns stands for."""
    return tuple(Square(row, column) for row, column in enumerate(columns, start=1))


def held_lines(queens: Iterable[Square]) -> dict[Line, Square]:
    """Every line that has a queen on it, with that queen."""
    return {line: queen for queen in queens for line in lines_through(queen)}


def attacks_on(target: Square, held: Mapping[Line, Square]) -> tuple[Attack, ...]:
    """The attacks on a square from the queens that hold these lines."""
    return tuple(Attack(held[line], target, line) for line in lines_through(target) if line in held)


def attacks(queens: Iterable[tuple[int, int]]) -> Iterator[Attack]:
    """Every pair of neighbours on a line among the (row, column) pairs, in linear time."""
    # Bare numbers as keys: making four Lines for each of a million queens would take too long.
    latest_on: list[dict[int, tuple[int, int]]] = [{}, {}, {}, {}]
    for queen in sorted(queens):
        for kind, number in enumerate(line_numbers(*queen)):
            latest = latest_on[kind]
            if number in latest:
                target = Square(*queen)
                yield Attack(Square(*latest[number]), target, lines_through(target)[kind])
            latest[number] = queen
