"""Keep a moment for each call, line and return, packed small. `lines.py` unpacks them.

moment  (what happened, the stack, the value returned, how many bytes had been printed)
stack   for each call: (function, arguments, line, ((name, value), ...))
"""

import marshal
import zlib
from array import array
from types import FrameType
from typing import Any

from hetmany.homework.child.frames import names_of
from hetmany.homework.child.protocol import MOMENTS_PER_CHUNK
from hetmany.homework.child.values import CODE, shown

MOST_BYTES = 50_000_000  # of packed moments
MOST_CELLS, CELLS = 70, {int, bool, type(None)}  # enough for the diagonals of any board
IMPORTED = ("pgzero.", "typing", "__future__", "functools")  # their objects are no variables


class Activation:
    """One call of one of the program's functions, while it lasts."""

    def __init__(self, frame: FrameType, line: int, caller: "Activation | None") -> None:
        self.frame = frame
        self.line = line
        self.callers: tuple[Activation, ...] = (*caller.callers, caller) if caller else ()
        self.entry: tuple[Any, ...] = ()  # its part of the latest moment's stack
        code, names = frame.f_code, names_of(frame)
        self.function = code.co_name if code.co_name != "<module>" else ""
        parameters = code.co_varnames[: code.co_argcount]
        self.arguments = ", ".join(shown(names[name]) for name in parameters if name in names)

    @property
    def names(self) -> Any:
        """Inside a comprehension, Python 3.12 gives the main program only that loop's variables."""
        return self.frame.f_locals if self.function else self.frame.f_globals


class MomentLog:
    def __init__(self, limit: int) -> None:
        self.limit = limit
        self.count = 0
        self.size = 0
        self.moments: list[tuple[Any, ...]] = []
        self.clocks = array("i")
        self.unsent: list[tuple[bytes, bytes]] = []
        self.texts: dict[int, tuple[Any, object]] = {}  # good until something may have changed

    @property
    def is_full(self) -> bool:
        return self.count >= self.limit or self.size > MOST_BYTES

    def refresh(self, call: Activation, is_quiet: bool) -> None:
        """Look at a call's variables and, unless its line was quiet, at everyone's."""
        if not is_quiet:
            self.texts.clear()
        for each in (call,) if is_quiet else (*call.callers, call):
            variables = tuple(
                (name, text)
                for name, value in list(each.names.items())
                if name[:2] != "__" and (text := self._text(value))
            )
            each.entry = each.function, each.arguments, each.line, variables

    def add(self, what: str, call: Activation, result: str | None, clock: int, size: int) -> None:
        stack = (*[each.entry for each in call.callers], call.entry)
        self.moments.append((what, stack, result, size))
        self.clocks.append(clock)
        self.count += 1
        if len(self.moments) >= MOMENTS_PER_CHUNK:
            self.pack()

    def pack(self) -> None:
        moments, clocks, self.moments, self.clocks = self.moments, self.clocks, [], array("i")
        if moments:
            packed = zlib.compress(marshal.dumps(moments), 1)
            self.size += len(packed)
            self.unsent.append((packed, clocks.tobytes()))

    def _text(self, value: Any) -> object:
        """A short list of numbers or flags stays a value, so that it can be drawn."""
        if not (known := self.texts.get(id(value))):  # read once: another thread may clear them
            is_code = issubclass(type(value), CODE) or type(value).__module__.startswith(IMPORTED)
            is_short = type(value) is list and 0 < len(value) <= MOST_CELLS
            is_array = is_short and CELLS.issuperset(map(type, value))
            kept = tuple(value) if is_array else None if is_code else shown(value)
            known = self.texts[id(value)] = value, kept
        return known[1]
