"""The search in strides of many steps, on bit masks in plain Python.

mask  a set of columns as an integer: bit 0 is column 1
row   a row in progress: its safe squares not yet tried, and the lines that cross it

Only placements and solutions are counted, because the other counters follow from them.
"""

from collections.abc import Iterator

from solver.stepper import Columns, Event, Step

RowMasks = tuple[int, int, int, int]  # masks: untried, empty columns, held rising, held falling


def step_at(n: int, event: Event, path: Columns, placements: int, solutions: int) -> Step:
    """The step with all its counters, from the two that have to be counted."""
    queens = len(path) - (event is not Event.PLACE)
    backtracks = placements - queens
    # Below every queen taken off, a whole row was tested, unless it stood in the last row.
    whole_rows = backtracks - solutions + (queens == n)
    return Step(n, event, path, n * whole_rows + sum(path), placements, backtracks, solutions)


def mirrored(step: Step) -> Step:
    """The search run backwards is the search of the mirrored board, with counters below zero.

    So `back(step)` is `mirrored(forward(mirrored(step)))`. Step 0 has no mirror image.
    """
    n, event = step.n, step.event
    return step_at(
        n,
        {Event.PLACE: Event.REMOVE, Event.REMOVE: Event.PLACE}.get(event, event),
        tuple(n + 1 - column for column in step.path),
        (event is Event.REMOVE) - step.backtracks,
        (event is not Event.REJECT and len(step.path) == n) - step.solutions,
    )


def row_below(row: RowMasks, queen: int) -> RowMasks:
    """The next row, once this one has a queen: the diagonals slide by a column."""
    _, empty, rising, falling = row
    empty, rising, falling = empty ^ queen, (rising | queen) >> 1, (falling | queen) << 1
    return empty & ~(rising | falling), empty, rising, falling


def open_rows(step: Step) -> list[RowMasks]:
    """What is left of the search after this step: the rows in progress, from the top."""
    everything = (1 << step.n) - 1
    rows = [(everything, everything, 0, 0)]
    for column in step.path:
        untried, empty, rising, falling = row = rows[-1]
        rows[-1] = (untried >> column << column, empty, rising, falling)
        rows.append(row_below(row, 1 << column - 1))
    return rows[: len(step.columns) + 1]


def strides(step: Step, length: int, *, to_solution: bool = False) -> Iterator[Step]:
    """Every `length`-th placement, then the end of the search or, if asked, the next solution."""
    n, placements, solutions = step.n, step.placements, step.solutions
    *above, (untried, empty, rising, falling) = open_rows(step)
    queens = [1 << column - 1 for column in step.columns]
    due = placements + length
    while untried or above:
        if not untried:
            untried, empty, rising, falling = above.pop()
            queens.pop()
            continue
        queen = untried & -untried  # the lowest bit, so the leftmost square
        queens.append(queen)
        above.append((untried ^ queen, empty, rising, falling))
        # This is row_below, written out: the call would cost as much as the rest of the loop.
        empty, rising, falling = empty ^ queen, (rising | queen) >> 1, (falling | queen) << 1
        untried = empty & ~(rising | falling)
        placements += 1
        solutions += not empty
        if placements == due or (to_solution and not empty):
            path = tuple(map(int.bit_length, queens))
            yield step_at(n, Event.PLACE, path, placements, solutions)
            if to_solution and not empty:
                return
            due += length
    yield step_at(n, Event.REMOVE, (n,), placements, solutions)
