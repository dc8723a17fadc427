"""The board and the lists after each line of a traced run.

The judge's own board won't do here: it gives up a queen once the search has left her behind, and
the puzzle must show that she stays until wymaz has taken her off.
"""

from collections.abc import Iterator
from typing import Any, NamedTuple

from hetmany.common.moment import Call, Moment
from hetmany.homework.replay.lines import Lines
from solver import Square, attacks

MOST_STATES = 4000  # many times a right run, and still quick to go through
DEEPEST_STACK = 16  # calls; only an endless recursion gets there
ABOUT_A_SQUARE = ("dopuszczalny", "zapisz", "wymaz")


class Cell(NamedTuple):
    """A cell of a, b or c, as the program names it: so an index of c may be negative."""

    name: str
    place: int

    def __str__(self) -> str:
        return f"{self.name}[{self.place}]"


class State(NamedTuple):
    moment: Moment
    x: tuple[int, ...]  # without x[0]
    taken: frozenset[Cell]  # those that hold False
    queens: frozenset[Square]

    @property
    def call(self) -> Call:
        return self.moment.stack[-1]

    @property
    def is_solved(self) -> bool:
        return len(self.queens) == len(self.x) and not any(attacks(self.queens))

    def queens_in(self, column: int) -> list[Square]:
        return sorted(queen for queen in self.queens if queen.column == column)

    def has_in_x(self, square: Square) -> bool:
        return square in (Square(w, k) for k, w in enumerate(self.x, start=1))


def cells_of(square: Square) -> tuple[Cell, Cell, Cell]:
    w, k = square
    return Cell("a", w), Cell("b", w + k), Cell("c", w - k)


def square_of(call: Call) -> Square | None:
    """The square that a call is about, if it is a call of one of the three functions."""
    if call.function not in ABOUT_A_SQUARE:
        return None
    return Square(*map(int, call.arguments.split(",")))


def states_of(lines: Lines, n: int) -> Iterator[State]:
    """A state for each moment of a run, or of a long run's beginning."""
    queens: frozenset[Square] = frozenset()
    for place in range(min(lines.gap_at, MOST_STATES)):
        moment = lines[place]
        if len(moment.stack) > DEEPEST_STACK:
            return
        lists: dict[str, Any] = {each.name: each.cells for each in moment.stack[0].variables}
        x = lists["x"][1:] if "x" in lists else (0,) * n
        state = State(moment, x, frozenset(_taken(lists, n)), queens)
        queens = _standing(state)
        yield state._replace(queens=queens)


def _taken(lists: dict[str, Any], n: int) -> Iterator[Cell]:
    indices = {"a": range(1, n + 1), "b": range(2, 2 * n + 1), "c": range(1 - n, n)}
    for name in indices.keys() & lists.keys():
        yield from (Cell(name, index) for index in indices[name] if not lists[name][index])


def _standing(state: State) -> frozenset[Square]:
    """The queens after a line, given those before it.

    One stands once zapisz has noted her in x or taken her lines, and until wymaz frees any of them.
    """
    square = square_of(state.call)
    if not square:
        return state.queens
    holds_her_lines = state.taken.issuperset(cells_of(square))
    if state.call.function == "zapisz" and (holds_her_lines or state.has_in_x(square)):
        return state.queens | {square}
    if state.call.function == "wymaz" and not holds_her_lines:
        return state.queens - {square}
    return state.queens
