"""Saying what to type when a library is missing, instead of showing a traceback."""

import sys
from importlib.util import find_spec

from hetmany.common.paths import SCRIPT
from hetmany.text.language import Message, UserError, message

EXIT_CODE = 2  # as for a bad call: 1 would mean "not a solution"


def require(*names: str) -> None:
    """Raise UserError unless these modules can be imported."""
    for name in names:
        if not sys.modules.get(name) and find_spec(name) is None:
            raise UserError(how_to_install(name))


def require_at_start(*names: str) -> None:
    """End the program unless these modules can be imported."""
    try:
        require(*names)
    except UserError as error:
        print(error.reason, file=sys.stderr)
        sys.exit(EXIT_CODE)


def how_to_install(name: str) -> Message:
    """The command to type. It names this very Python, since a computer may have several."""
    python = sys.executable.replace("pythonw.exe", "python.exe")  # IDLE's, which prints nothing
    command = f'"{python}"' if " " in python else python
    return message(
        "This Python lacks the library {name}. In the folder {folder}, type:\n"
        "{python} -m pip install -r requirements.txt",
        name=name,
        folder=SCRIPT.parent,
        python=command,
    )
