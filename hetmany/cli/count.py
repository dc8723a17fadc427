"""hetmany count: how many solutions there are."""

import click

from hetmany.cli.options import DISTINCT, WholeNumber, option, subcommand
from hetmany.cli.processes import count_in_processes
from hetmany.cli.progress import drain
from hetmany.common.threads import MAX_JOBS, usable_cores
from hetmany.text.language import _, message
from solver.fast.counting import MAX_COUNT_N, count_solutions

LONG_FROM = 16  # smaller boards are counted in less time than it takes to start the processes


@subcommand(
    "count",
    message("Print the number of solutions."),
    message(
        "N is the size of the board, from 1 to {most}. "
        "Each size takes about seven times as long as the one before.",
        most=MAX_COUNT_N,
    ),
)
@click.argument("n", type=WholeNumber(1, MAX_COUNT_N))
@DISTINCT
@option(
    "--jobs",
    type=WholeNumber(1, MAX_JOBS),
    metavar="J",
    help=message(
        "How many processes count, up to {most}. By default a long count uses every core.",
        most=MAX_JOBS,
    ),
)
def command(n: int, distinct: bool, jobs: int | None) -> None:
    if jobs is None:
        jobs = usable_cores() if n >= LONG_FROM else 1
    if jobs == 1:
        work = count_solutions(n, distinct=distinct)
    else:
        work = count_in_processes(n, distinct, jobs)
    print(drain(work, _("Counting…")))
