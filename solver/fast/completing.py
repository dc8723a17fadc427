"""Complete a position that has queens anywhere, and perhaps blocked squares."""

from collections.abc import Iterable, Sequence
from itertools import count
from random import Random

from solver.board import check_size
from solver.fast.bitboard import Bitboard, bitboard_for, indices
from solver.stepper import Columns
from solver.work import Progress, Stream, Work

Pairs = Iterable[tuple[int, int]]

FEW_ROWS = 8  # up to this many rows, plain Python takes only a few milliseconds
CHOICES_PER_SLICE = 200


def completions(n: int, queens: Pairs, blocked: Pairs = ()) -> Stream[Columns]:
    """Every solution that keeps these queens and avoids the blocked squares, in search order."""
    return _completions(*_board_and_options(n, queens, blocked))


def count_completions(n: int, queens: Pairs, blocked: Pairs = ()) -> Work[int]:
    """How many completions there are. Progress.found is the count so far."""
    return _count(*_board_and_options(n, queens, blocked))


def any_completion(n: int, queens: Pairs, blocked: Pairs = ()) -> Work[Columns | None]:
    """Whichever completion is quickest to find, always the same one, or None if there is none."""
    return _any(*_board_and_options(n, queens, blocked))


def solutions_within(board: Bitboard, starts: Sequence[int]) -> Stream[Columns]:
    """The solutions within each set of options in turn, in search order."""
    if all(len(_undecided_rows(board, options)) <= FEW_ROWS for options in starts):
        for options in starts:
            yield from map(board.position, board.fill(options, [*board.rows]))
    else:
        from solver.fast.filling import list_fillings  # only now, since NumPy is slow to import

        yield from list_fillings(board.n, starts)


def from_the_middle(n: int, rows: Iterable[int]) -> list[int]:
    """The best order to fill rows in: a queen near the middle rules out the most squares."""
    return sorted(rows, key=lambda row: (abs(2 * row - n - 1), -row))


def _board_and_options(n: int, queens: Pairs, blocked: Pairs) -> tuple[Bitboard, int]:
    check_size(n)
    board = bitboard_for(n)
    return board, board.beside(_checked(n, queens)) & ~board.squares(_checked(n, blocked))


def _checked(n: int, squares: Pairs) -> list[tuple[int, int]]:
    allowed = f"squares must be (row, column) pairs, each number from 1 to {n}"
    if not isinstance(squares, Iterable):
        raise ValueError(f"{allowed}, not {squares!r}")
    pairs = list(squares)
    for pair in pairs:
        is_pair = isinstance(pair, tuple | list) and len(pair) == 2
        if not is_pair or not all(type(number) is int and 1 <= number <= n for number in pair):
            raise ValueError(f"{allowed}, not {pair!r}")
    return pairs


def _undecided_rows(board: Bitboard, options: int) -> list[int]:
    return [row for row, squares in board.rows.items() if (options & squares).bit_count() > 1]


def _with_forced_queens(board: Bitboard, options: int) -> Work[int]:
    """The options after placing every forced queen, or 0 if there is no completion.

    Filling rows in a fixed order could take for ever to notice that a position is hopeless.
    """
    example = yield from _any(board, options)
    if not example:
        return 0
    queens, previous = list(enumerate(example, start=1)), 0
    while options != previous:  # a forced queen may force others
        previous, undecided = options, _undecided_rows(board, options)
        options &= board.beside((row, column) for row, column in queens if row not in undecided)
    return options


def _completions(board: Bitboard, options: int) -> Stream[Columns]:
    if options := (yield from _with_forced_queens(board, options)):
        yield from solutions_within(board, [options])


def _count(board: Bitboard, options: int) -> Work[int]:
    if not (options := (yield from _with_forced_queens(board, options))):
        return 0
    rows = from_the_middle(board.n, _undecided_rows(board, options))
    if len(rows) <= FEW_ROWS:
        return sum(1 for _ in board.fill(options, rows))
    yield Progress(0, found=1)
    from solver.fast.filling import count_fillings

    found = 0
    for done, _, found in count_fillings(board.n, rows, [options], [1]):
        yield Progress(done, found=max(found, 1))
    return found


def _any(board: Bitboard, options: int) -> Work[Columns | None]:
    """Backtracking that always takes the row or column with the fewest options left.

    An unlucky early choice can cost hours, so it starts afresh now and then, with the options in
    another order and twice as many choices allowed.
    """
    shuffle = Random(0).shuffle
    start = (options, [*board.rows.values(), *board.columns.values()])
    stack, restart_at = [start], CHOICES_PER_SLICE
    for choices in count(1):
        if not stack:
            break
        options, lines = stack.pop()
        if not lines:
            return board.position(options)
        tightest = [*indices(min([options & line for line in lines], key=int.bit_count))]
        shuffle(tightest)
        stack += [_with_queen(board, options, lines, index) for index in tightest]
        if choices % CHOICES_PER_SLICE == 0:
            yield Progress(choices)
        if choices == restart_at and stack:
            stack, restart_at = [start], 2 * restart_at
    return None


def _with_queen(
    board: Bitboard, options: int, lines: list[int], index: int
) -> tuple[int, list[int]]:
    """The options, and the rows and columns still without a queen, after one more queen."""
    row, column = board.square(index)
    lines = lines.copy()
    lines.remove(board.rows[row])
    lines.remove(board.columns[column])
    return options & board.options_beside[index], lines
