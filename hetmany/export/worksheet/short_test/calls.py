"""Exercise 2: a table of calls, what each returns, and how many calls it takes."""

from functools import cache
from itertools import combinations, permutations
from typing import NamedTuple

import solver
from hetmany.export.worksheet.dealing import SeededRandom, draw_until
from hetmany.export.worksheet.short_test.listing import run_call
from solver import Square
from solver.board import squares_of

N = 7  # a smaller board has too few solutions to give the groups different calls that succeed
ARGUMENTS = (6, 5, 4)  # a row of the table for each, the easiest first
MOST_CALLS_IN_A_ROW = 4
CALLS_IN_THE_TABLE = 8  # the same for every group


class Row(NamedTuple):
    """A call of probuj on a board whose first columns are filled."""

    rows_of_queens: tuple[int, ...]
    result: object
    arguments: tuple[int, ...]  # of this call and of all that it leads to, in order

    @property
    def k(self) -> int:
        return self.arguments[0]

    @property
    def queens(self) -> list[Square]:
        return [Square(row, column) for column, row in enumerate(self.rows_of_queens, start=1)]

    @property
    def answer(self) -> tuple[object, int]:
        return self.result, len(self.arguments)


Table = tuple[Row, ...]


def draw_table(random: SeededRandom) -> Table:
    return draw_until(lambda: tuple(random.pick(_rows_for(k)) for k in ARGUMENTS), _is_fair)


def tables_differ(one: Table, other: Table) -> bool:
    """Whether every row has another answer."""
    return all(mine.answer != yours.answer for mine, yours in zip(one, other, strict=True))


def _is_fair(table: Table) -> bool:
    return (
        sum(len(row.arguments) for row in table) == CALLS_IN_THE_TABLE
        and {row.result for row in table} == {True, False}
        and not any(_continues(*pair) for pair in combinations(table, 2))
    )


def _continues(fuller: Row, emptier: Row) -> bool:
    """Whether one board shows a part of the search that starts from the other."""
    return fuller.rows_of_queens[: len(emptier.rows_of_queens)] == emptier.rows_of_queens


@cache
def _rows_for(k: int) -> tuple[Row, ...]:
    """Every call of probuj(k) that the search can come to, and that is short enough."""
    boards = permutations(range(1, N + 1), k - 1)
    rows = (_row(board) for board in boards if not any(solver.attacks(squares_of(board))))
    return tuple(row for row in rows if len(row.arguments) <= MOST_CALLS_IN_A_ROW)


def _row(rows_of_queens: tuple[int, ...]) -> Row:
    calls = run_call(N, rows_of_queens).calls
    return Row(rows_of_queens, calls[0].result, tuple(call.k for call in calls))
