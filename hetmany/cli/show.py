"""hetmany show: the window."""

from hetmany.actions import GoTo
from hetmany.cli.options import WholeNumber, option, subcommand
from hetmany.text.language import message
from solver.board import MAX_N


@subcommand("show", message("Open the window."))
@option(
    "-n",
    type=WholeNumber(1, MAX_N),
    metavar="N",
    help=message("The size of the board, from 1 to {most}. By default 8.", most=MAX_N),
)
@option(
    "--step",
    type=WholeNumber(0),
    default=0,
    metavar="K",
    help=message("Start at this step of the search."),
)
def command(n: int | None, step: int) -> None:
    # Imported here, so that `hetmany --help` doesn't load pygame.
    from hetmany.window.launch import open_window

    open_window(n, GoTo(step))
