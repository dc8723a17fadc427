"""Click's own messages in the language in use."""

import click

from hetmany.text.language import _, counted, message, ngettext

# Listed only so that they are extracted into our catalogue. The wording must be Click's.
CLICK_MESSAGES = (
    message("Usage:"),
    message("Options"),
    message("Commands"),
    message("default: {default}"),
    message("required"),
    message("Error: {message}"),
    message("Try '{command} {option}' for help."),
    message("Invalid value: {message}"),
    message("Invalid value for {param_hint}: {message}"),
    message("Missing argument"),
    message("Missing option"),
    message("No such command {name!r}."),
    message("No such option {name!r}."),
    message("No such option: {name}"),  # as older versions of Click put it
    message("Option {name!r} does not take a value."),
    counted("Did you mean {possibility}?", "(Did you mean one of: {possibilities}?)", 1),
    counted("Got unexpected extra argument ({args})", "Got unexpected extra arguments ({args})", 1),
    counted("{value!r} is not {choice}.", "{value!r} is not one of {choices}.", 1),
    counted(
        "Option {name!r} requires an argument.", "Option {name!r} requires {nargs} arguments.", 1
    ),
)


def translate_click() -> None:
    """Click asks the global gettext, which follows the system's locale rather than --lang.

    It offers no hook for that, so this replaces its globals, and pyproject.toml bounds its version.
    """
    for module in (click.core, click.exceptions, click.formatting, click.parser, click.types):
        vars(module).update(_=_, ngettext=ngettext)
