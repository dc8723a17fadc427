"""hetmany compare: brute force against backtracking, with the exact numbers."""

import json
from collections.abc import Iterator, Sequence

import click

from hetmany.cli.options import WholeNumber, option, subcommand
from hetmany.cli.progress import drain
from hetmany.text.language import _, grouped, message
from hetmany.text.quantities import duration
from hetmany.textbook.comparison import PER_SECOND, Cost, costs, footnote, method_name, unit_name
from solver import MAX_N


@subcommand(
    "compare",
    message("Compare brute force with backtracking."),
    message("N is from 1 to {most}, and 8 by default.", most=MAX_N),
)
@click.argument("n", type=WholeNumber(1, MAX_N), default=8)
@option("--json", "as_json", is_flag=True, help=message("Print the figures as JSON."))
def command(n: int, as_json: bool) -> None:
    figures = drain(costs(n), _("Counting…"))
    if as_json:
        methods = dict(map(_json_entry, figures))
        print(json.dumps({"n": n, "per_second": PER_SECOND, "methods": methods}))
    else:
        print(*_table(figures), "", footnote(), sep="\n")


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
