"""hetmany list: the solutions, a line each."""

import click

from hetmany.cli.options import DISTINCT, WholeNumber, number, subcommand
from hetmany.cli.progress import watched
from hetmany.cli.terminal import note
from hetmany.text.language import _, message
from hetmany.text.writing import write_columns
from solver import MAX_N, solutions
from solver.stepper import Columns
from solver.work import Stream


@subcommand(
    "list",
    message("Print the solutions, in the order in which backtracking finds them."),
    message("N is the size of the board, from 1 to {most}.", most=MAX_N),
)
@click.argument("n", type=WholeNumber(1, MAX_N))
@DISTINCT
@number("--limit K", WholeNumber(1), message("Stop after this many solutions."))
def command(n: int, distinct: bool, limit: int | None) -> None:
    printed = print_solutions(solutions(n, distinct=distinct), limit)
    if printed == 0:
        note(_("No solution exists"))


def print_solutions(stream: Stream[Columns], limit: int | None) -> int:
    """Print up to `limit` solutions as they are found, and return how many that was."""
    printed = 0
    for columns in watched(stream, _("Searching…")):
        print(write_columns(columns))
        printed += 1
        if printed == limit:
            break
    return printed
