"""hetmany compare: brute force against backtracking, with the exact numbers."""

import json
from collections.abc import Iterator, Mapping, Sequence

import click

from hetmany.cli.options import WholeNumber, flag, subcommand
from hetmany.cli.progress import drain
from hetmany.text.language import _, grouped, message
from hetmany.text.quantities import compact, duration
from hetmany.textbook import comparison
from hetmany.textbook.comparison import LARGEST_SEARCHED_WHOLE, PER_SECOND, Cost, method_name
from solver import MAX_N
from solver.brute_force import Method

NOT_COMPUTED, NONE = "?", "–"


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
    sizes = range(1, (n or MAX_N) + 1) if growth else [n or 8]
    figures = {size: drain(comparison.costs(size), _("Counting…")) for size in sizes}
    if as_json:
        for size, each in figures.items():
            methods = dict(map(_json_entry, each))
            print(json.dumps({"n": size, "per_second": PER_SECOND, "methods": methods}))
    else:
        table = growth_table(figures) if growth else _table(figures[sizes[0]])
        print(*table, "", comparison.footnote(), sep="\n")


def _json_entry(cost: Cost) -> tuple[str, dict[str, object]]:
    name, unit = (cost.method.value, "candidates") if cost.method else ("backtracking", "tests")
    return name, {"unit": unit, "first": cost.to_first, "all": cost.in_all}


def _table(figures: Sequence[Cost]) -> Iterator[str]:
    """The lines for one N. They are padded by hand, as Rich would wrap a 60-digit number."""
    names = (_("to the first solution"), _("everything"))
    missing = (_("no solution"), _("too long to count"))
    name_width = max(map(len, names))
    width = max(len(grouped(cost.in_all or cost.to_first or 0)) for cost in figures)
    for cost in figures:
        yield f"{method_name(cost.method)}: {comparison.unit_name(cost.method)}"
        for name, count, why in zip(names, (cost.to_first, cost.in_all), missing, strict=True):
            amount = f"{grouped(count):>{width}}  {duration(count / PER_SECOND)}" if count else why
            yield f"  {name:<{name_width}}  {amount}"


def growth_table(figures: Mapping[int, Sequence[Cost]]) -> Iterator[str]:
    # Written with ^, since a raised N is missing from the encodings of Windows.
    methods = {
        _("N^2 choose N"): Method.ANY_SQUARES,
        "N^N": Method.ONE_PER_ROW,
        "N!": Method.PERMUTATIONS,
        _("whole search"): None,
    }
    headings = [*methods, _("to the first")]
    meanings = [*map(method_name, methods.values()), comparison.first_solution_name()]
    rows: list[list[int | str]] = []
    for n, costs in figures.items():
        cost = {each.method: each for each in costs}
        totals = (cost[method].in_all or NOT_COMPUTED for method in methods.values())
        rows.append([n, *totals, cost[None].to_first or NONE])
    yield from (f"{name}: {meaning}" for name, meaning in zip(headings, meanings, strict=True))
    yield ""
    cells = ([each if isinstance(each, str) else compact(each) for each in row] for row in rows)
    yield from _aligned([["N", *headings], *cells])
    if max(figures) > LARGEST_SEARCHED_WHOLE:
        text = _("{sign} was not computed: above N = {n} the whole search takes too long.")
        yield text.format(sign=NOT_COMPUTED, n=LARGEST_SEARCHED_WHOLE)
    yield ""
    yield _("The smallest N in the table at which the work takes longer than:")
    _sizes, *columns = zip(*rows, strict=True)
    cells = (
        [str(name), *(_first_past(checks, column) for column in columns)]
        for name, checks in comparison.TIME_MARKS
    )
    yield from _aligned([["", *headings], *cells])


def _first_past(checks: float, counts: Sequence[int | str]) -> str:
    """The smallest N at which the count is greater. The counts begin at N = 1."""
    for n, count in enumerate(counts, start=1):
        if count == NOT_COMPUTED:
            return NOT_COMPUTED
        if isinstance(count, int) and count > checks:
            return str(n)
    return NONE


def _aligned(rows: list[list[str]]) -> Iterator[str]:
    widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
    return ("  ".join(map(str.rjust, row, widths)) for row in rows)
