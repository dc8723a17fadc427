"""hetmany show: the window."""

from hetmany.actions import GoTo
from hetmany.cli.options import SIZE, WholeNumber, number, subcommand
from hetmany.text.language import message


@subcommand("show", message("Open the window."))
@SIZE
@number("--step K", WholeNumber(0), message("Start at this step of the search."), default=0)
def command(n: int | None, step: int) -> None:
    # Imported here, so that `hetmany --help` doesn't load pygame.
    from hetmany.window.launch import open_window

    open_window(n, GoTo(step))
