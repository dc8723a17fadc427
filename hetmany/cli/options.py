"""Commands and options whose help is translated when it is shown, not when it is imported."""

import re
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import Any, TypeVar

import click

from hetmany.text.language import LANGUAGES, Message, _, grouped, message, ngettext
from solver.board import MAX_N

F = TypeVar("F", bound=Callable[..., Any])


class WholeNumber(click.types.IntParamType):
    """A number from `least` to `most`. A refusal says what is allowed."""

    def __init__(self, least: int, most: int | None = None) -> None:
        self.least = least
        self.most = most

    def convert(self, value: Any, param: click.Parameter | None, ctx: click.Context | None) -> int:
        with suppress(ValueError):
            if self._allows(int(value)):
                return int(value)
        raise click.BadParameter(self._refusal(value), ctx, param)

    def _allows(self, number: int) -> bool:
        return number >= self.least and (self.most is None or number <= self.most)

    def _refusal(self, value: object) -> str:
        if self.most is None:
            text = _("it must be a whole number, {least} or more, not {value!r}.")
            return text.format(least=grouped(self.least), value=value)
        text = _("it must be a whole number from {least} to {most}, not {value!r}.")
        return text.format(least=grouped(self.least), most=grouped(self.most), value=value)


class Option(click.Option):
    """An option whose help is a Message."""

    def __init__(self, *names: Any, explained: Message, **settings: Any) -> None:
        super().__init__(*names, **settings)
        self.explained = explained

    def get_help_record(self, ctx: click.Context) -> tuple[str, str] | None:
        self.help = str(self.explained)
        return super().get_help_record(ctx)


def _show_help(ctx: click.Context, _option: click.Parameter, asked: bool) -> None:
    if asked and not ctx.resilient_parsing:
        print(ctx.get_help())
        ctx.exit()


HELP = Option(
    ["-h", "--help"],
    explained=message("Show this help."),
    is_flag=True,
    is_eager=True,
    expose_value=False,
    callback=_show_help,
)

# Only checked here: the group has put the language in force before anything is parsed.
LANGUAGE = Option(
    ["--lang"],
    explained=message("The language of messages. By default HETMANY_LANG, or else Polish."),
    type=click.Choice(LANGUAGES, case_sensitive=False),
    expose_value=False,
)


class Command(click.Command):
    """A command that takes --lang, and whose help is a one-line summary and more details."""

    def __init__(self, *args: Any, summary: Message, details: object, **settings: Any) -> None:
        super().__init__(*args, **settings)
        self.summary = summary
        self.details = details
        self.params.append(LANGUAGE)

    def get_help_option(self, ctx: click.Context) -> click.Option:
        return HELP

    def get_short_help_str(self, limit: int = 45) -> str:
        return str(self.summary)

    def format_help_text(self, ctx: click.Context, formatter: click.HelpFormatter) -> None:
        self.help = f"{self.summary}\n\n{self.details}".strip()
        super().format_help_text(ctx, formatter)

    def collect_usage_pieces(self, ctx: click.Context) -> list[str]:
        return [_("[OPTIONS]"), *super().collect_usage_pieces(ctx)[1:]]

    def parse_args(self, ctx: click.Context, args: list[str]) -> list[str]:
        try:
            return super().parse_args(ctx, list(args))
        except click.NoSuchOption as error:
            if not re.match(r"-\d", error.option_name):
                raise
        # A negative number is an argument, which has its own, better message.
        ctx.ignore_unknown_options = True
        return super().parse_args(ctx, args)


def subcommand(name: str, summary: Message, details: object = "") -> Callable[[Any], Command]:
    """Like click.command. The summary is its line in `hetmany --help`."""
    return click.command(name, cls=Command, summary=summary, details=details)


def option(*names: str, help: Message, **settings: Any) -> Callable[[F], F]:
    """Like click.option."""
    return click.option(*names, cls=Option, explained=help, **settings)


def flag(names: str, help: Message) -> Callable[[F], F]:
    """An option with no value. "--all every" gives the parameter another name."""
    return option(*names.split(), is_flag=True, help=help)


def number(usage: str, allowed: WholeNumber, help: Message, **settings: Any) -> Callable[[F], F]:
    """An option such as "--pace K". Its help may speak of the {least} and the {most} allowed."""
    name, metavar = usage.split()
    help = help.about(least=allowed.least, most=allowed.most)
    return option(name, type=allowed, metavar=metavar, help=help, **settings)


DISTINCT = flag(
    "--distinct", message("Take solutions that differ only by a rotation or a reflection as one.")
)
FORCE = flag("--force", message("Overwrite a file that already exists."))
SIZE = number(
    "-n N", WholeNumber(1, MAX_N), message("The size of the board, from 1 to {most}. By default 8.")
)


def result_options(command: F) -> F:
    """Give a command the parameters `table`, `feedback` and `force`."""
    table = message("Save a table of the results, as OUT.xlsx or OUT.csv.")
    feedback = message("Save a text file for each pupil in this folder.")
    command = option("--feedback", type=Path, metavar="DIR", help=feedback)(FORCE(command))
    return option("--table", type=Path, metavar="OUT", help=table)(command)


def translate_click() -> None:
    """Make Click's own sentences follow --lang. tools/translations.py lists them.

    Click asks the global gettext, which follows the system's locale. It offers no hook for that,
    so this replaces its globals, and pyproject.toml bounds its version.
    """
    for module in (click.core, click.exceptions, click.formatting, click.parser, click.types):
        vars(module).update(_=_, ngettext=ngettext)
