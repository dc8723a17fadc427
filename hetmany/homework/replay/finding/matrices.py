"""Read a board that has an item for each square."""

from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from functools import cache, partial
from itertools import chain
from typing import Any

from hetmany.homework.child.protocol import STEPPED, Change
from hetmany.homework.replay.finding.history import (
    Form,
    History,
    OwnSquare,
    OwnSquares,
    Snapshot,
    in_order_of_placing,
)

MOST_SYMBOLS = 4  # tried as the queen's, the commonest first
FEWEST_NUMBERED = 3  # two symbols are more likely a queen and the mark of an attack
MOST_QUEENS_PER_ROW = 3  # on average; more are marks, or the board is past saving

MatrixRows = list[Sequence[Any]]
RowsOf = Callable[[Any], MatrixRows]  # from a variable's contents


def rows_of_matrix(contents: Any) -> MatrixRows:
    """The rows of a list of lists or of texts. A filler among them is an empty row."""
    return [row if isinstance(row, tuple | str) else () for row in contents]


def rows_of_flat_list(n: int, contents: Any) -> MatrixRows:
    return [contents[start : start + n] for start in range(0, n * n, n)]


def readers_for(
    sample: Sequence[Change], rows_of: RowsOf
) -> Iterator[Callable[[Sequence[Change]], History]]:
    """A reader for each value that might stand for a queen, and one for numbered queens."""
    symbols = _symbols([rows_of(change.contents) for change in sample])
    for symbol in symbols[:MOST_SYMBOLS]:
        yield partial(_read_matrix, {symbol}, rows_of)
    if len(symbols) >= FEWEST_NUMBERED:
        yield partial(_read_matrix, set(symbols), rows_of)


def _symbols(boards: list[MatrixRows]) -> list[Any]:
    """The values on these boards, the commonest first, without that of an empty square."""
    first_board = next(filter(any, boards), [])
    at_first = Counter(chain.from_iterable(first_board))
    blank = max(at_first, key=at_first.__getitem__, default=None)
    different_rows = dict.fromkeys(chain.from_iterable(boards))
    values = Counter(chain.from_iterable(different_rows))
    return [value for value, _count in values.most_common() if value != blank]


def _read_matrix(symbols: set[Any], rows_of: RowsOf, changes: Sequence[Change]) -> History:
    """The history of a matrix in which these symbols are queens, for as long as they can be."""

    @cache
    def columns_in(row: Sequence[Any]) -> list[int]:
        return [column for column, item in enumerate(row) if item in symbols]

    snapshots = []
    board = _MatrixQueens()
    for change in changes:
        rows = rows_of(change.contents)
        size = max(map(len, rows), default=0)
        written = [(w, k) for w, row in enumerate(rows) for k in columns_in(row)]
        counts_attacks = change.how == STEPPED and len(written) > len(board.written)
        if counts_attacks:
            break
        if len(written) > MOST_QUEENS_PER_ROW * size:
            snapshots.append(Snapshot(change.clock, change.line, tuple(written), size))
            break
        if board.update(written, size):
            snapshots.append(Snapshot(change.clock, change.line, board.standing, size))
    return History(Form.MATRIX, snapshots)


class _MatrixQueens:
    """The queens that are written in a matrix, and those of them that count as standing.

    Some programs go back by clearing one queen, and leave those below her to be overwritten.
    """

    def __init__(self) -> None:
        self.written: OwnSquares = ()
        self.standing: OwnSquares = ()
        self.leaves_queens_behind = False

    def update(self, written: list[OwnSquare], size: int) -> bool:
        """Take in the queens that the matrix holds now. Returns whether they have changed."""
        before = self.written
        self.written = in_order_of_placing(before, written)
        added = tuple(queen for queen in self.written if queen not in before)
        if not added:
            self._go_back(size)
        elif self.leaves_queens_behind:
            self.standing += added
        else:
            self.standing = self.written
        return self.written != before

    def _go_back(self, size: int) -> None:
        """Take off the first queen that was cleared, and all that were placed after her."""
        count = len(self.standing)
        cleared = (place for place, queen in enumerate(self.standing) if queen not in self.written)
        kept = next(cleared, count)
        takes_several = count - kept > 1
        if takes_several and count < size:  # a full board may be wiped in any order
            self.leaves_queens_behind = True
        self.standing = self.standing[:kept]
