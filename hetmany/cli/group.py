"""`hetmany` itself: it sets the language, finds the command, and turns failures into exit codes."""

import errno
import os
import sys
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from importlib import import_module
from itertools import pairwise, takewhile
from typing import Any

import click

from hetmany.cli import terminal
from hetmany.cli.file_patterns import expand_file_patterns
from hetmany.cli.options import Command, translate_click
from hetmany.common.libraries import how_to_install
from hetmany.text.language import LANGUAGES, UserError, _, language, message, speaking

COMMANDS = (
    "show",
    "solve",
    "count",
    "list",
    "trace",
    "check",
    "complete",
    "compare",
    "run",
    "export",
    "worksheet",
)

BAD_INPUT = 2
INTERRUPTED = 130  # what shells report after Ctrl+C
OUTPUT_CLOSED = 141  # and after `| head`


class Group(Command, click.Group):
    """Imports a command only when it is called, so that `solve` needn't wait for pygame."""

    def list_commands(self, ctx: click.Context) -> list[str]:
        return list(COMMANDS)

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        if cmd_name not in COMMANDS:
            return None
        command: click.Command = import_module(f"{__package__}.{cmd_name}").command
        return command

    def collect_usage_pieces(self, ctx: click.Context) -> list[str]:
        return [_("[OPTIONS]"), _("[COMMAND] [ARGUMENTS]...")]

    def main(self, args: Sequence[str] | None = None, *more: Any, **settings: Any) -> Any:
        terminal.prepare_streams()
        translate_click()
        if args is None:
            args = expand_file_patterns(sys.argv[1:]) if os.name == "nt" else sys.argv[1:]
        with speaking(_language_in(args)):
            return super().main(args, *more, **settings)

    def parse_args(self, ctx: click.Context, args: list[str]) -> list[str]:
        with _failures_as_exit_codes():
            return super().parse_args(ctx, args)

    def invoke(self, ctx: click.Context) -> Any:
        with _failures_as_exit_codes():
            return super().invoke(ctx)


@click.group(
    "hetmany",
    cls=Group,
    invoke_without_command=True,
    summary=message("Backtracking on the eight queens problem."),
    details=message(
        "With no command, it opens the window. Exit codes: 0 all is well, 1 the answer is no, "
        "2 the input or the call is bad."
    ),
)
@click.pass_context
def main(ctx: click.Context) -> None:
    if ctx.invoked_subcommand is None:
        ctx.invoke(import_module(f"{__package__}.show").command)


def _language_in(args: Sequence[str]) -> str:
    """The language that the last --lang asks for, or else the usual one.

    It is found before parsing, since the parser's own complaints must be in that language too.
    """
    options = takewhile(lambda arg: arg != "--", args)
    words = [word for option in options for word in option.split("=", 1)]
    asked = [value.lower() for flag, value in pairwise(words) if flag == "--lang"]
    return asked[-1] if asked and asked[-1] in LANGUAGES else language()


@contextmanager
def _failures_as_exit_codes() -> Iterator[None]:
    """Report a failure, and exit with its code. Click's own 1 would mean "not a solution"."""
    try:
        try:
            yield
        finally:
            sys.stdout.flush()
    except click.UsageError as error:
        error.show(sys.stderr)
        sys.exit(BAD_INPUT)
    except UserError as error:
        terminal.complain(error.reason, error.advice)
        sys.exit(BAD_INPUT)
    except ModuleNotFoundError as error:
        terminal.complain(how_to_install(error.name or str(error)))
        sys.exit(BAD_INPUT)
    except KeyboardInterrupt:
        terminal.note(_("Interrupted."))
        sys.exit(INTERRUPTED)
    except OSError as error:
        terminal.drop_output()
        if _is_closed_pipe(error):
            sys.exit(OUTPUT_CLOSED)
        terminal.complain(message("The system reports: {error}", error=error))
        sys.exit(BAD_INPUT)


def _is_closed_pipe(error: OSError) -> bool:
    # Windows calls a write to a closed pipe an invalid argument.
    is_invalid = os.name == "nt" and error.errno == errno.EINVAL and error.filename is None
    return is_invalid or isinstance(error, BrokenPipeError)
