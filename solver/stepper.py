"""The backtracking search, one step at a time, in either direction.

The search fills rows from the top and tries columns from the left.

step      one event: a square is rejected, gets a queen, or loses its queen
path      the columns of the queens above the square at hand, then that square's own
move      a step that changes the board: a place or a remove
solution  a place in the last row

A step is the whole state, so both its neighbours follow from it and no history is kept.
"""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from enum import Enum
from functools import lru_cache

from solver.board import Attack, Line, Square, attacks_on, check_size, held_lines, squares_of

Columns = tuple[int, ...]


class Event(Enum):
    """What happens in a step."""

    START = "start"  # step 0, the empty board
    REJECT = "reject"  # the square was tested and is attacked
    PLACE = "place"  # the square was tested, is safe, and gets a queen
    REMOVE = "remove"  # the queen comes off: nothing more can be done below it


@dataclass(frozen=True, slots=True)
class Step:
    """The search just after an event. The counters include that event."""

    n: int
    event: Event
    path: Columns
    tests: int
    placements: int
    backtracks: int
    solutions: int

    @property
    def number(self) -> int:
        """How many steps lead here from the empty board."""
        return self.tests + self.backtracks

    @property
    def columns(self) -> Columns:
        """The column of each queen on the board, from the top row down."""
        return self.path if self.event is Event.PLACE else self.path[:-1]

    @property
    def square(self) -> Square | None:
        """The square at hand; step 0 has none."""
        return Square(len(self.path), self.path[-1]) if self.path else None

    @property
    def attacks(self) -> tuple[Attack, ...]:
        """Why the square at hand was rejected: by its column first, then by its diagonals."""
        return attacks_at(self.path) if self.path else ()

    @property
    def is_solution(self) -> bool:
        """Whether all n queens are on the board."""
        return self.event is Event.PLACE and len(self.path) == self.n

    @property
    def is_end(self) -> bool:
        """Whether the search is over: the first queen has left the last column."""
        return self.event is Event.REMOVE and self.path == (self.n,)


def start(n: int) -> Step:
    """Step 0 on an n × n board. Raises ValueError unless n is a whole number from 1 to 32."""
    check_size(n)
    return Step(n, Event.START, (), 0, 0, 0, 0)


def forward(step: Step) -> Step:
    """The step after this one. The end of the search stays where it is."""
    if step.is_end:
        return step
    event, path = _following(step)
    return Step(step.n, event, path, *_counters(step, event, path, +1))


def back(step: Step) -> Step:
    """The step before this one. Step 0 stays where it is."""
    if step.event is Event.START:
        return step
    event, path = _preceding(step)
    return Step(step.n, event, path, *_counters(step, step.event, step.path, -1))


def next_move(step: Step) -> Step:
    """The next step that places or removes a queen."""
    return _past_rejects(step, forward)


def previous_move(step: Step) -> Step:
    """The last earlier step that placed or removed a queen, or step 0."""
    return _past_rejects(step, back)


def attacks_at(path: Columns) -> tuple[Attack, ...]:
    """The attacks on a path's last square from the queens above it."""
    return attacks_on(Square(len(path), path[-1]), _held_by(path[:-1]))


def safe_columns(above: Columns, n: int) -> list[int]:
    """The safe columns of the row under these queens."""
    return [column for column in range(1, n + 1) if not attacks_at((*above, column))]


@lru_cache(maxsize=256)  # a whole row is tested against the same queens
def _held_by(columns: Columns) -> Mapping[Line, Square]:
    return held_lines(squares_of(columns))


def _following(step: Step) -> tuple[Event, Columns]:
    path = step.path
    if step.is_solution:
        return Event.REMOVE, path
    if step.event in (Event.START, Event.PLACE):
        return _visit((*path, 1), if_safe=Event.PLACE)
    if path[-1] < step.n:
        return _visit((*path[:-1], path[-1] + 1), if_safe=Event.PLACE)
    return Event.REMOVE, path[:-1]


def _preceding(step: Step) -> tuple[Event, Columns]:
    """The same walk as `_following`, with the columns reversed and place and remove swapped."""
    path = step.path
    if step.event is Event.REMOVE and len(path) == step.n:
        return Event.PLACE, path
    if step.event is Event.REMOVE:
        return _visit((*path, step.n), if_safe=Event.REMOVE)
    if path[-1] > 1:
        return _visit((*path[:-1], path[-1] - 1), if_safe=Event.REMOVE)
    return (Event.PLACE if len(path) > 1 else Event.START), path[:-1]


def _visit(path: Columns, if_safe: Event) -> tuple[Event, Columns]:
    return (Event.REJECT if attacks_at(path) else if_safe), path


def _counters(step: Step, event: Event, path: Columns, sign: int) -> tuple[int, int, int, int]:
    """The step's counters with one event added (+1) or taken away (−1)."""
    placed, removed = event is Event.PLACE, event is Event.REMOVE
    return (
        step.tests + sign * (not removed),
        step.placements + sign * placed,
        step.backtracks + sign * removed,
        step.solutions + sign * (placed and len(path) == step.n),
    )


def _past_rejects(step: Step, advance: Callable[[Step], Step]) -> Step:
    step = advance(step)
    while step.event is Event.REJECT:
        step = advance(step)
    return step
