"""Keep a moment for each call, line and return, packed small. `replay/lines.py` unpacks them.

moment  (what happened, the stack, the value returned, how many bytes had been printed)
stack   for each call: (function, arguments, line, ((name, value), ...))
value   its text or, for a short list of numbers or flags, its items, so that they can be drawn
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
QUICKEST_PACKING = 1  # a level of zlib
MOST_CELLS = 70  # in a list that is drawn: enough for the diagonals of any board
CELL_TYPES = {int, bool, type(None)}
# What a program imports from these, such as `screen` or `List`, is not one of its variables.
LIBRARIES = ("pgzero.", "typing", "__future__", "functools")


class RunningCall:
    """One call of one of the program's functions, while it lasts."""

    def __init__(self, frame: FrameType, line: int, caller: "RunningCall | None") -> None:
        self.frame = frame
        self.line = line
        self.callers: tuple[RunningCall, ...] = (*caller.callers, caller) if caller else ()
        self.last_seen: tuple[Any, ...] = ()  # its part of the latest moment's stack
        code = frame.f_code
        self.function = code.co_name if code.co_name != "<module>" else ""
        names = names_of(frame)
        parameters = code.co_varnames[: code.co_argcount]
        self.arguments = ", ".join([shown(names[name]) for name in parameters if name in names])

    @property
    def variables(self) -> Any:
        """Its variables, by name. The main program's are the globals: inside a comprehension,
        Python 3.12 gives only that loop's variables as its locals."""
        return self.frame.f_locals if self.function else self.frame.f_globals


class MomentLog:
    """The moments of a run. They are packed in chunks, which wait there to be sent."""

    def __init__(self, most_moments: int) -> None:
        self.most_moments = most_moments
        self.count = 0
        self.packed_bytes = 0
        self.unpacked: list[tuple[Any, ...]] = []
        self.clocks = array("i")  # of the unpacked ones
        self.unsent: list[tuple[bytes, bytes]] = []
        # By an object's id: the object and its value, good until something may have changed.
        self.known: dict[int, tuple[Any, object]] = {}

    @property
    def is_full(self) -> bool:
        return self.count >= self.most_moments or self.packed_bytes > MOST_BYTES

    def refresh(self, call: RunningCall, is_local: bool) -> None:
        """Look again at a call's variables and, unless its change was local, at its callers'."""
        if not is_local:
            self.known.clear()
            for caller in call.callers:
                self._look_at(caller)
        self._look_at(call)

    def _look_at(self, call: RunningCall) -> None:
        variables = []
        for name, held in list(call.variables.items()):  # a copy: another thread may add to them
            if name.startswith("__"):
                continue
            known = self.known.get(id(held))  # read once: another thread may clear them
            if not known:
                known = (held, _value_of(held))  # held, so that its id isn't reused
                self.known[id(held)] = known
            _held, value = known
            if value:
                variables.append((name, value))
        call.last_seen = (call.function, call.arguments, call.line, tuple(variables))

    def add(
        self, what: str, call: RunningCall, result: str | None, clock: int, printed: int
    ) -> None:
        """Keep a moment, with the variables as they were last seen."""
        stack = (*[each.last_seen for each in call.callers], call.last_seen)
        self.unpacked.append((what, stack, result, printed))
        self.clocks.append(clock)
        self.count += 1
        if len(self.unpacked) >= MOMENTS_PER_CHUNK:
            self.pack()

    def pack(self) -> None:
        """Make a chunk of the moments that are in none yet."""
        # In one statement, since another thread may be adding a moment.
        moments, clocks, self.unpacked, self.clocks = self.unpacked, self.clocks, [], array("i")
        if moments:
            packed = zlib.compress(marshal.dumps(moments), QUICKEST_PACKING)
            self.packed_bytes += len(packed)
            self.unsent.append((packed, clocks.tobytes()))


def _value_of(held: Any) -> object:
    """What a moment keeps of an object. None for a function, a module and the like."""
    kind = type(held)
    is_short_list = kind is list and 0 < len(held) <= MOST_CELLS
    if is_short_list and CELL_TYPES.issuperset(map(type, held)):
        return tuple(held)
    if issubclass(kind, CODE) or kind.__module__.startswith(LIBRARIES):
        return None
    return shown(held)
