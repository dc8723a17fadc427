"""Complete a position that has queens anywhere, and perhaps blocked squares.

squares  a set of squares as one big integer, with a bit for each square in reading order
options  the squares that hold a queen or can still get one
"""

from collections.abc import Iterable, Iterator
from functools import lru_cache
from itertools import count
from typing import NamedTuple

from solver.board import Square, check_size, lines_through, squares_on
from solver.stepper import Columns
from solver.work import Progress, Stream, Work

Pairs = Iterable[tuple[int, int]]

CHOICES_PER_SLICE = 250


class _Board(NamedTuple):
    """The sets of squares that depend on n alone."""

    n: int
    rows: list[int]
    columns: list[int]
    attacked_from: list[int]  # by a queen on each square


def completions(n: int, queens: Pairs, blocked: Pairs = ()) -> Stream[Columns]:
    """Every solution that keeps these queens and avoids the blocked squares, in search order."""
    options = _options(n, queens, blocked)
    return _in_order(_board(n), options, 0)


def count_completions(n: int, queens: Pairs, blocked: Pairs = ()) -> Work[int]:
    """How many completions there are. Progress.found is the count so far."""
    options = _options(n, queens, blocked)
    return _count(_board(n), options)


def any_completion(n: int, queens: Pairs, blocked: Pairs = ()) -> Work[Columns | None]:
    """Whichever completion is quickest to find, or None if there is none."""
    options = _options(n, queens, blocked)
    return _any(_board(n), options)


@lru_cache(maxsize=4)
def _board(n: int) -> _Board:
    span = range(1, n + 1)
    squares = [Square(row, column) for row in span for column in span]
    lines = {line for square in squares for line in lines_through(square)}
    on = {line: sum(1 << _index(n, square) for square in squares_on(line, n)) for line in lines}
    attacked = [
        sum(on[line] - (1 << index) for line in lines_through(square))
        for index, square in enumerate(squares)
    ]
    rows = [((1 << n) - 1) << (n * row) for row in range(n)]
    columns = [sum(1 << index for index in range(column, n * n, n)) for column in range(n)]
    return _Board(n, rows, columns, attacked)


def _index(n: int, square: object) -> int:
    match square:
        case (int(row), int(column)) if 1 <= row <= n and 1 <= column <= n:
            return (row - 1) * n + column - 1
    raise ValueError(f"a square must be (row, column), each from 1 to {n}, not {square!r}")


def _options(n: int, queens: Pairs, blocked: Pairs) -> int:
    check_size(n)
    options = (1 << n * n) - 1
    for queen in queens:
        options &= ~_board(n).attacked_from[_index(n, queen)]
    for square in blocked:
        options &= ~(1 << _index(n, square))
    return options


def _indices(squares: int) -> Iterator[int]:
    while squares:
        lowest = squares & -squares
        yield lowest.bit_length() - 1
        squares ^= lowest


def _search(board: _Board, options: int) -> Stream[Columns]:
    stack = [(options, board.rows + board.columns)]
    for done in count(1):
        if not stack:
            return
        options, lines = stack.pop()
        if not lines:
            yield tuple(index % board.n + 1 for index in _indices(options))
            continue
        tightest = min([options & line for line in lines], key=int.bit_count)
        for index in _indices(tightest):
            rest = lines.copy()
            rest.remove(board.rows[index // board.n])
            rest.remove(board.columns[index % board.n])
            stack.append((options & ~board.attacked_from[index], rest))
        if done % CHOICES_PER_SLICE == 0:
            yield Progress(done)


def _any(board: _Board, options: int) -> Work[Columns | None]:
    for item in _search(board, options):
        if not isinstance(item, Progress):
            return item
        yield item
    return None


def _count(board: _Board, options: int) -> Work[int]:
    found = 0
    for item in _search(board, options):
        if isinstance(item, Progress):
            yield Progress(item.done, None, found)
        else:
            found += 1
    return found


def _in_order(board: _Board, options: int, row: int) -> Stream[Columns]:
    found = yield from _any(board, options)
    if found and row == board.n:
        yield found
    elif found:
        for index in _indices(options & board.rows[row]):
            yield from _in_order(board, options & ~board.attacked_from[index], row + 1)
