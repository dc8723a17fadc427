"""hetmany compare: brute force against backtracking, with the exact numbers."""

import json
from collections.abc import Iterable, Iterator, Mapping, Sequence
from itertools import chain
from typing import NamedTuple

import click

from hetmany.cli.options import WholeNumber, flag, subcommand
from hetmany.cli.progress import drain
from hetmany.homework.positions.model import USUAL_N
from hetmany.text.language import _, grouped, message
from hetmany.text.quantities import compact, duration
from hetmany.textbook import comparison
from hetmany.textbook.comparison import LARGEST_SEARCHED_WHOLE, PER_SECOND, Cost, method_name
from solver import MAX_N
from solver.brute_force import Method

NOT_COMPUTED = "?"
NONE = "–"

Figure = int | str  # a count, or one of the two signs above


@subcommand(
    "compare",
    message("Compare brute force with backtracking."),
    message("N is from 1 to {most}, and 8 by default.", most=MAX_N),
)
@click.argument("n", type=WholeNumber(1, MAX_N), required=False)
@flag("--json as_json", message("Print the figures as JSON."))
@flag(
    "--growth", message("Print a row for every size up to N (then {most} by default).", most=MAX_N)
)
def command(n: int | None, as_json: bool, growth: bool) -> None:
    sizes = range(1, (n or MAX_N) + 1) if growth else [n or USUAL_N]
    costs_at = {size: drain(comparison.costs(size), _("Counting…")) for size in sizes}
    if as_json:
        for size, costs in costs_at.items():
            methods = dict(map(_json_entry, costs))
            print(json.dumps({"n": size, "per_second": PER_SECOND, "methods": methods}))
    else:
        lines = _growth_tables(costs_at) if growth else _table(costs_at[sizes[0]])
        print(*lines, "", comparison.footnote(), sep="\n")


def _json_entry(cost: Cost) -> tuple[str, dict[str, object]]:
    counts = {"first": cost.to_first, "all": cost.in_all}
    if cost.method is None:
        return "backtracking", {"unit": "tests", **counts}
    return cost.method.value, {"unit": "candidates", **counts}


def _table(costs: Sequence[Cost]) -> Iterator[str]:
    """The lines for one N. They are padded by hand, as Rich would wrap a 60-digit number."""
    first = _("to the first solution")
    everything = _("everything")
    name_width = max(len(first), len(everything))
    count_width = max(len(grouped(cost.in_all or cost.to_first or 0)) for cost in costs)

    def line(name: str, count: int | None, why_none: str) -> str:
        if count is None:
            return f"  {name:<{name_width}}  {why_none}"
        time = duration(count / PER_SECOND)
        return f"  {name:<{name_width}}  {grouped(count):>{count_width}}  {time}"

    for cost in costs:
        yield f"{method_name(cost.method)}: {comparison.unit_name(cost.method)}"
        yield line(first, cost.to_first, _("no solution"))
        yield line(everything, cost.in_all, _("too long to count"))


class _Column(NamedTuple):
    heading: str
    meaning: str
    figures: list[Figure]  # for N = 1, 2, 3 and so on


def _growth_tables(costs_at: Mapping[int, Sequence[Cost]]) -> Iterator[str]:
    """What the columns mean, the work at each N, and where it passes each length of time."""
    columns = _growth_columns(costs_at.values())
    for column in columns:
        yield f"{column.heading}: {column.meaning}"
    yield ""
    yield from _work_at_each_size(columns)
    if max(costs_at) > LARGEST_SEARCHED_WHOLE:
        text = _("{sign} was not computed: above N = {n} the whole search takes too long.")
        yield text.format(sign=NOT_COMPUTED, n=LARGEST_SEARCHED_WHOLE)
    yield ""
    yield _("The smallest N in the table at which the work takes longer than:")
    yield from _sizes_past_each_time(columns)


def _growth_columns(costs_by_size: Iterable[Sequence[Cost]]) -> list[_Column]:
    """A column for each whole search, and one for backtracking up to its first solution."""
    costs = list(chain.from_iterable(costs_by_size))

    def whole(heading: str, method: Method | None) -> _Column:
        totals = [cost.in_all or NOT_COMPUTED for cost in costs if cost.method is method]
        return _Column(heading, method_name(method), totals)

    to_first = [cost.to_first or NONE for cost in costs if cost.method is None]
    # Written with ^, since a raised N is missing from the encodings of Windows.
    return [
        whole(_("N^2 choose N"), Method.ANY_SQUARES),
        whole("N^N", Method.ONE_PER_ROW),
        whole("N!", Method.PERMUTATIONS),
        whole(_("whole search"), None),
        _Column(_("to the first"), comparison.first_solution_name(), to_first),
    ]


def _work_at_each_size(columns: list[_Column]) -> Iterator[str]:
    rows = [["N", *(column.heading for column in columns)]]
    by_size = zip(*(column.figures for column in columns), strict=True)
    for n, figures in enumerate(by_size, start=1):
        written = (each if isinstance(each, str) else compact(each) for each in figures)
        rows.append([str(n), *written])
    return _aligned(rows)


def _sizes_past_each_time(columns: list[_Column]) -> Iterator[str]:
    rows = [["", *(column.heading for column in columns)]]
    for time, checks in comparison.TIME_MARKS:
        rows.append([str(time), *(_first_past(checks, column.figures) for column in columns)])
    return _aligned(rows)


def _first_past(checks: float, figures: Sequence[Figure]) -> str:
    """The smallest N whose figure is greater than `checks`."""
    for n, figure in enumerate(figures, start=1):
        if figure == NOT_COMPUTED:
            return NOT_COMPUTED
        if isinstance(figure, int) and figure > checks:
            return str(n)
    return NONE


def _aligned(rows: list[list[str]]) -> Iterator[str]:
    """The lines of a table, with every column set to the right."""
    widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
    return ("  ".join(map(str.rjust, row, widths)) for row in rows)
