"""hetmany compare: brute force against backtracking, with the exact numbers."""

import json
from collections.abc import Iterator, Sequence

import click

from hetmany.cli.growth import growth_table
from hetmany.cli.options import WholeNumber, option, subcommand
from hetmany.cli.progress import drain
from hetmany.text.language import _, grouped, message
from hetmany.text.quantities import duration
from hetmany.textbook.comparison import PER_SECOND, Cost, costs, footnote, method_name, unit_name
from solver import MAX_N
from solver.work import Work


@subcommand(
    "compare",
    message("Compare brute force with backtracking."),
    message("N is from 1 to {most}, and 8 by default.", most=MAX_N),
)
@click.argument("n", type=WholeNumber(1, MAX_N), required=False)
@option("--json", "as_json", is_flag=True, help=message("Print the figures as JSON."))
@option(
    "--growth",
    is_flag=True,
    help=message("Print a row for every size up to N (then {most} by default).", most=MAX_N),
)
def command(n: int | None, as_json: bool, growth: bool) -> None:
    sizes = range(1, (n or MAX_N) + 1) if growth else [n or 8]
    figures = drain(_costs_of(sizes), _("Counting…"))
    if as_json:
        for size, each in figures.items():
            methods = dict(map(_json_entry, each))
            print(json.dumps({"n": size, "per_second": PER_SECOND, "methods": methods}))
    else:
        table = growth_table(figures) if growth else _table(figures[sizes[0]])
        print(*table, "", footnote(), sep="\n")


def _costs_of(sizes: Sequence[int]) -> Work[dict[int, tuple[Cost, ...]]]:
    figures = {}
    for n in sizes:
        figures[n] = yield from costs(n)
    return figures


def _json_entry(cost: Cost) -> tuple[str, dict[str, object]]:
    name, unit = (cost.method.value, "candidates") if cost.method else ("backtracking", "tests")
    return name, {"unit": unit, "first": cost.to_first, "all": cost.in_all}


def _table(figures: Sequence[Cost]) -> Iterator[str]:
    """Padded by hand: a table that wraps to the terminal would break a 60-digit number in two."""
    names = (_("to the first solution"), _("everything"))
    missing = (_("no solution"), _("too long to count"))
    name_width = max(map(len, names))
    width = max(len(grouped(cost.in_all or cost.to_first or 0)) for cost in figures)
    for cost in figures:
        yield f"{method_name(cost.method)}: {unit_name(cost.method)}"
        for name, count, why in zip(names, (cost.to_first, cost.in_all), missing, strict=True):
            amount = f"{grouped(count):>{width}}  {duration(count / PER_SECOND)}" if count else why
            yield f"  {name:<{name_width}}  {amount}"
