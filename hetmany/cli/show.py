"""hetmany show: the window."""

from hetmany.actions import GoTo
from hetmany.cli.options import SIZE, WholeNumber, option, subcommand
from hetmany.text.language import message


@subcommand("show", message("Open the window."))
@SIZE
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
