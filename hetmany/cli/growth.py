"""The tables of `hetmany compare --growth`: the window's chart of the work against N, as text."""

from collections.abc import Iterator, Mapping, Sequence
from typing import NamedTuple

from hetmany.text.language import _
from hetmany.text.quantities import compact
from hetmany.textbook.comparison import (
    LARGEST_SEARCHED_WHOLE,
    TIME_MARKS,
    Cost,
    first_solution_name,
    method_name,
)
from solver.brute_force import Method

NOT_COMPUTED, NONE = "?", "–"


class _Column(NamedTuple):
    heading: str
    meaning: str
    counts: dict[int, int | None]  # by N
    missing: str  # stands in for a count that is None


def growth_table(figures: Mapping[int, Sequence[Cost]]) -> Iterator[str]:
    columns = list(_columns(figures))
    headings = [column.heading for column in columns]
    yield from (f"{column.heading}: {column.meaning}" for column in columns)
    yield ""
    rows = ([str(n), *(_count(column, n) for column in columns)] for n in figures)
    yield from _aligned([["N", *headings], *rows])
    if max(figures) > LARGEST_SEARCHED_WHOLE:
        text = _("{sign} was not computed: above N = {n} the whole search takes too long.")
        yield text.format(sign=NOT_COMPUTED, n=LARGEST_SEARCHED_WHOLE)
    yield ""
    yield _("The smallest N in the table at which the work takes longer than:")
    rows = (
        [str(mark.name), *(_first_past(column, mark.checks) for column in columns)]
        for mark in TIME_MARKS
    )
    yield from _aligned([["", *headings], *rows])


def _columns(figures: Mapping[int, Sequence[Cost]]) -> Iterator[_Column]:
    # Written with ^, since a raised N is missing from the encodings of Windows.
    headings = {
        Method.ANY_SQUARES: _("N^2 choose N"),
        Method.ONE_PER_ROW: "N^N",
        Method.PERMUTATIONS: "N!",
        None: _("whole search"),
    }
    for method, heading in headings.items():
        totals = {n: cost.in_all for n in figures for cost in figures[n] if cost.method is method}
        yield _Column(heading, method_name(method), totals, NOT_COMPUTED)
    to_first = {n: cost.to_first for n in figures for cost in figures[n] if cost.method is None}
    yield _Column(_("to the first"), first_solution_name(), to_first, NONE)


def _count(column: _Column, n: int) -> str:
    count = column.counts[n]
    return column.missing if count is None else compact(count)


def _first_past(column: _Column, checks: float) -> str:
    for n, count in column.counts.items():
        if count is None and column.missing == NOT_COMPUTED:
            return NOT_COMPUTED
        if count is not None and count > checks:
            return str(n)
    return NONE


def _aligned(rows: list[list[str]]) -> Iterator[str]:
    widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
    return ("  ".join(map(str.rjust, row, widths)) for row in rows)
