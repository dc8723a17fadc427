"""Brute force against backtracking, in figures. The window and the command line both show them."""

from typing import NamedTuple

import solver
from hetmany.text.language import _, grouped, message
from hetmany.text.quantities import HOUR, YEAR
from hetmany.textbook.way import Way
from solver.brute_force import Method, count_candidates, number_of
from solver.fast.jumps import end_of_search
from solver.work import Work

PER_SECOND = 4000  # the lesson's computer
LARGEST_SEARCHED_WHOLE = 13  # past it, backtracking's total is not quick to compute
AGE_OF_THE_UNIVERSE = 13.8e9 * YEAR


class Cost(NamedTuple):
    """The work of one method: candidates for brute force, tests for backtracking."""

    method: Method | None  # None is backtracking
    to_first: int | None  # None where there is no solution
    in_all: int | None  # None where it was not computed


# Lengths of time, and how much the lesson's computer checks in each.
TIME_MARKS = (
    (message("a second"), PER_SECOND),
    (message("an hour"), PER_SECOND * HOUR),
    (message("a year"), PER_SECOND * YEAR),
    (message("the age of the universe"), PER_SECOND * AGE_OF_THE_UNIVERSE),
)


def costs(n: int) -> Work[tuple[Cost, ...]]:
    """The three kinds of brute force, then backtracking."""
    first = yield from solver.next_solution(solver.start(n))
    end = None
    if n <= LARGEST_SEARCHED_WHOLE:
        end = yield from end_of_search(first)
    solution = first.columns if first.is_solution else None
    brute_force = (
        Cost(method, number_of(method, solution) if solution else None, count_candidates(method, n))
        for method in Method
    )
    backtracking = Cost(None, first.tests if solution else None, end.tests if end else None)
    return (*brute_force, backtracking)


def method_name(method: Method | None, way: Way = Way.ROWS) -> str:
    return {
        Method.ANY_SQUARES: _("Any N squares (Method 1)"),
        Method.ONE_PER_ROW: way.say("One queen per row"),
        Method.PERMUTATIONS: way.say("Permutations of columns"),
        None: _("Backtracking (Method 2)"),
    }[method]


def unit_name(method: Method | None) -> str:
    return _("candidates") if method else _("square tests")


def first_solution_name() -> str:
    return _("Backtracking, to the first solution")


def footnote() -> str:
    text = _(
        "A candidate is a whole position; a test is one square. "
        "The times are for {rate} of either a second."
    )
    return text.format(rate=grouped(PER_SECOND))
