"""hetmany complete: the solutions that keep the queens of a partial position."""

import sys

from hetmany.cli.inputs import answers_in, position_input
from hetmany.cli.list import print_solutions
from hetmany.cli.options import flag, subcommand
from hetmany.cli.progress import drain
from hetmany.cli.terminal import note
from hetmany.homework.marking.answers import attack_lines, judge
from hetmany.homework.positions.model import Given, Star
from hetmany.homework.positions.reader import only_position
from hetmany.text.language import UserError, _, message
from solver import MAX_N, completions, count_completions


@subcommand(
    "complete",
    message("Complete a partial position to a solution."),
    message(
        "INPUT is one position, written as for the check command: in place, in a file, or - for "
        "standard input. In a list, 0 or _ is an empty row: [1, 5, 0, 0, 0, 0, 0, 0]. "
        "The board may have up to {most} rows.",
        most=MAX_N,
    ),
)
@position_input(MAX_N, Star.BLOCKED)
@flag("--all every", message("Print every completion, not just the first."))
@flag("--count", message("Print the number of completions."))
def command(words: list[str], n: int | None, star: Star | None, every: bool, count: bool) -> None:
    position = only_position(answers_in(words, Given(n, star, unfinished=True)))
    if position.n > MAX_N:
        raise UserError("A position is completed only up to N = {most}.", most=MAX_N)
    note(position.described, position.advice)
    if count:
        work = count_completions(position.n, position.queens, position.blocked)
        found = drain(work, _("Counting…"))
        print(found)
    else:
        stream = completions(position.n, position.queens, position.blocked)
        found = print_solutions(stream, limit=None if every else 1)
    if not found:
        note(_("This position can't be completed."), *attack_lines(judge(position)))
        sys.exit(1)
