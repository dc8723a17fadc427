"""The command line, described in docs/commands.md.

To add a command, write a module here that defines `command`, as show.py does, and put the
module's name in `group.COMMANDS`. A command may then:

- print its results to stdout, and anything else with `terminal.note`;
- pass any text that came from a user through `printable` first;
- run long work with `progress.drain`;
- raise UserError for bad input (exit code 2), or call `sys.exit(1)` for a negative answer.
"""

from hetmany.cli.group import main

__all__ = ["main"]
