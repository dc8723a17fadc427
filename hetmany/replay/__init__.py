"""Run a pupil's program, judge its result, and replay its search on our board.

recording/  runs the program in a child process, under a tracer
finding/    finds the board among its variables, and turns its changes into moves
judging/    judges what it printed and how it ended; the board explains a fault
causes/     finds the lines behind a fault
analysis    picks the board that the result confirms, and `replaying` makes a Replay of it
examining   does all that without blocking, at each of the `sizes`; docs/replay.md has the rules
"""

from importlib import import_module
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from hetmany.replay.examining import examine
    from hetmany.replay.model import Fault, FaultKind, Move, Options, Pasted, Replay, as_json

__all__ = ["Fault", "FaultKind", "Move", "Options", "Pasted", "Replay", "as_json", "examine"]


def __getattr__(name: str) -> object:
    """Each name is loaded when it is asked for: the child process needs none of them."""
    if name not in __all__:
        raise AttributeError(name)
    module = "examining" if name == "examine" else "model"
    return getattr(import_module(f"{__name__}.{module}"), name)
