"""hetmany list: the solutions, a line each."""

import click

from hetmany.cli.options import DISTINCT, WholeNumber, option, subcommand
from hetmany.cli.progress import watched
from hetmany.cli.terminal import note
from hetmany.text.language import _, message
from hetmany.text.writing import write_columns
from solver.board import MAX_N
from solver.fast.listing import solutions


@subcommand(
    "list",
    message("Print the solutions, in the order in which backtracking finds them."),
    message("N is the size of the board, from 1 to {most}.", most=MAX_N),
)
@click.argument("n", type=WholeNumber(1, MAX_N))
@DISTINCT
@option(
    "--limit", type=WholeNumber(1), metavar="K", help=message("Stop after this many solutions.")
)
def command(n: int, distinct: bool, limit: int | None) -> None:
    printed = 0
    for columns in watched(solutions(n, distinct=distinct), _("Searching…")):
        print(write_columns(columns))
        printed += 1
        if printed == limit:
            break
    if not printed:
        note(_("No solution exists"))
