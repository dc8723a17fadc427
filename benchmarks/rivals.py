"""What the engine is measured against: the textbook programs, plain bit masks and CP-SAT."""

import contextlib
import runpy
import sys
from pathlib import Path
from unittest import mock

from hetmany.textbook import ALL_SOLUTIONS, FIRST_SOLUTION


class _Lines:
    """Stands in for the screen, so that a terminal's speed isn't measured."""

    count = 0
    last = ""

    def write(self, text: str) -> int:
        if text == "\n":
            self.count += 1
        else:
            self.last = text
        return len(text)

    def flush(self) -> None:
        pass


def textbook_first(n: int) -> str:
    return _run(FIRST_SOLUTION, n).last


def textbook_count(n: int) -> int:
    return _run(ALL_SOLUTIONS, n).count


def _run(program: Path, n: int) -> _Lines:
    lines = _Lines()
    with mock.patch.object(sys, "argv", [program.name, str(n)]), contextlib.redirect_stdout(lines):
        runpy.run_path(str(program), run_name="__main__")
    return lines


def masks_first(n: int) -> str:
    """The usual bit-mask search, which keeps no counters."""

    def search(empty: int, rising: int, falling: int) -> list[int] | None:
        if not empty:
            return []
        safe = empty & ~(rising | falling)
        while safe:
            queen = safe & -safe
            safe ^= queen
            rest = search(empty ^ queen, (rising | queen) >> 1, (falling | queen) << 1)
            if rest is not None:
                return [queen.bit_length(), *rest]
        return None

    return str(search((1 << n) - 1, 0, 0))


def masks_count(n: int) -> int:
    """The usual bit-mask count: the left half of row 1, doubled by the mirror."""

    def count(safe: int, empty: int, rising: int, falling: int) -> int:
        if not empty:
            return 1
        found = 0
        while safe:
            queen = safe & -safe
            safe ^= queen
            rest, left, right = empty ^ queen, (rising | queen) >> 1, (falling | queen) << 1
            found += count(rest & ~(left | right), rest, left, right)
        return found

    everything, half = (1 << n) - 1, 1 << n // 2
    return 2 * count(half - 1, everything, 0, 0) + count(half * (n % 2), everything, 0, 0)


def cp_sat(n: int, *, count_all: bool) -> int:
    """How many solutions OR-Tools finds on one core: all of them, or any one."""
    from ortools.sat.python import cp_model

    class Counter(cp_model.CpSolverSolutionCallback):  # type: ignore[misc, unused-ignore]
        found = 0

        def on_solution_callback(self) -> None:
            self.found += 1

    model = cp_model.CpModel()
    columns = [model.new_int_var(1, n, f"row {row}") for row in range(1, n + 1)]
    for slope in (0, 1, -1):
        model.add_all_different([column + slope * row for row, column in enumerate(columns)])
    engine, counter = cp_model.CpSolver(), Counter()
    engine.parameters.num_workers = 1
    engine.parameters.enumerate_all_solutions = count_all
    engine.solve(model, counter)
    return counter.found
