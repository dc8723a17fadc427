"""hetmany solve: the lesson's Examples 1 and 2."""

import json
from collections.abc import Sequence

import click

from hetmany.cli.options import WholeNumber, flag, subcommand
from hetmany.cli.progress import drain
from hetmany.cli.terminal import note
from hetmany.text.language import UserError, _, grouped, message
from hetmany.text.writing import lesson_board, write_columns
from solver import MAX_CONSTRUCT_N, MAX_N, Step, construct, next_solution, start

MAX_BOARD = 1000  # about 2 MB of text
COUNTERS = ("tests", "placements", "backtracks")


@subcommand(
    "solve",
    message("Print the first solution, as the lesson does."),
    message(
        "N is the size of the board, 8 by default. Up to {searched} the solution is found by "
        "backtracking. Above that, up to {most}, it is built by a formula.",
        searched=MAX_N,
        most=MAX_CONSTRUCT_N,
    ),
)
@click.argument("n", type=WholeNumber(1, MAX_CONSTRUCT_N), default=8)
@flag(
    "--board",
    message("Draw the board, as in the lesson's Example 2. N up to {most}.", most=MAX_BOARD),
)
@flag("--stats", message("Add the numbers of tests, placements and backtracks."))
@flag("--json as_json", message("Print the solution and counters as JSON."))
def command(n: int, board: bool, stats: bool, as_json: bool) -> None:
    if board and as_json:
        raise UserError("Choose either --board or --json.")
    if board and n > MAX_BOARD:
        raise UserError(
            "A board is drawn only up to N = {most}. Leave out --board.", most=MAX_BOARD
        )
    solution, step = _solve(n)
    if as_json:
        _print_json(n, solution, step)
        return
    if solution is None:
        print(_("No solution exists"))
    elif board:
        print("\n".join(lesson_board(solution)))
    else:
        print(write_columns(solution))
    if stats and step:
        _print_counters(step)


def _print_json(n: int, solution: Sequence[int] | None, step: Step | None) -> None:
    counters = {name: getattr(step, name) if step else None for name in COUNTERS}
    print(json.dumps({"n": n, "solution": solution, **counters}))


def _print_counters(step: Step) -> None:
    print(_("Tests: {count}").format(count=grouped(step.tests)))
    print(_("Placements: {count}").format(count=grouped(step.placements)))
    print(_("Backtracks: {count}").format(count=grouped(step.backtracks)))


def _solve(n: int) -> tuple[Sequence[int] | None, Step | None]:
    """The solution, and the step at which the search stopped if there was a search."""
    if n <= MAX_N:
        step = drain(next_solution(start(n)), _("Searching…"))
        solution = step.columns if step.is_solution else None
        return solution, step
    text = _(
        "Above N = {most} the solution is built by a formula. It is not the first one "
        "that backtracking would find, and it has no counters."
    )
    note(text.format(most=MAX_N))
    return construct(n), None
