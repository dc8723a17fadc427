"""A run line by line: any of its moments, unpacked when it is asked for."""

import marshal
import zlib
from array import array
from bisect import bisect_left, bisect_right
from collections.abc import Sequence
from functools import lru_cache
from itertools import takewhile
from typing import Any

from hetmany.common.moment import Call, Happening, Moment, Variable
from hetmany.homework.child.protocol import MOMENTS_PER_CHUNK
from hetmany.homework.results import Fault, FaultKind
from hetmany.homework.running.run import Run

NEAR = 2000  # moments
OUTPUT_LINES, OUTPUT_BYTES = 20, 4000


class Lines:
    """Moments are numbered from 0. From `unbroken` on, lines may be missing between them."""

    def __init__(self, run: Run, move_clocks: Sequence[int]) -> None:
        self._chunks = [packed for packed, _ in run.chunks]
        self._clocks = array("i", b"".join(clocks for _, clocks in run.chunks))
        self._move_clocks = array("i", move_clocks)
        self._output = run.output
        self.unbroken = min(run.unbroken or len(self), len(self))

    def __len__(self) -> int:
        return len(self._clocks)

    def __getitem__(self, index: int) -> Moment:
        index = range(len(self))[index]
        what, stack, returned, printed = self._packed(index)
        earlier = self._packed(index - 1)[1] if index else ()
        earlier = earlier[: len(stack) - (what == "CALL")]
        calls = []
        for depth, (function, arguments, line, variables) in enumerate(stack):
            old = dict(earlier[depth][3]) if depth < len(earlier) else {}
            shown = tuple(_compared(name, kept, old.get(name, "")) for name, kept in variables)
            calls.append(Call(function, arguments, line, shown))
        tail = self._output[max(0, printed - OUTPUT_BYTES) : printed].decode(errors="replace")
        output = tuple(tail.splitlines()[-OUTPUT_LINES:])
        return Moment(Happening[what], tuple(calls), returned, output)

    def moves_by(self, index: int) -> int:
        """How many moves have been made at a moment."""
        return bisect_right(self._move_clocks, self._clocks[index])

    def moment_of(self, step: int) -> int:
        """The first moment at which this many moves have been made."""
        return self.moment_at(self._move_clocks[step - 1]) if step else 0

    def moment_at(self, clock: int) -> int:
        return min(bisect_left(self._clocks, clock), len(self) - 1)

    def follows_gap(self, index: int) -> bool:
        return index >= self.unbroken

    def reaches(self, clock: int) -> bool:
        """Is every line kept up to this clock?"""
        return self.unbroken > 0 and self._clocks[self.unbroken - 1] >= clock

    def moment_of_ending(self) -> int:
        """The last moment or, if an exception then leaves call after call, that of its raising."""
        backwards = range(len(self))[::-1]
        raising = takewhile(lambda index: self._packed(index)[0] == "EXCEPTION", backwards)
        return min(raising, default=len(self) - 1)

    def moment_of_fault(self, fault: Fault) -> int:
        if fault.kind in (FaultKind.EXCEPTION, FaultKind.TIMEOUT):
            return self.moment_of_ending()
        return self.moment_at(fault.clock) if fault.clock else self.moment_of(fault.step)

    def near(self, line: int, index: int) -> int | None:
        """The latest moment at this line up to `index`, or else the next, if it isn't far off."""
        before, after = range(index, -1, -1)[:NEAR], range(index, len(self))[:NEAR]
        return next((i for i in (*before, *after) if self[i].line == line), None)

    def _packed(self, index: int) -> Any:
        chunk, place = divmod(index, MOMENTS_PER_CHUNK)
        return _unpacked(self._chunks[chunk])[place]


@lru_cache(maxsize=4)
def _unpacked(chunk: bytes) -> Any:
    return marshal.loads(zlib.decompress(chunk))


def shared_start(one: Sequence[object], other: Sequence[object]) -> int:
    """The length of the beginning that two texts, or two boards, have in common."""
    length = min(len(one), len(other))
    if one[:length] == other[:length]:
        return length
    return next(place for place in range(length) if one[place] != other[place])


def _compared(name: str, kept: Any, old: Any) -> Variable:
    text, before = (each if type(each) is str else str(list(each)) for each in (kept, old))
    cells = () if type(kept) is str else kept
    same = shared_start(cells, old) if type(old) is tuple else len(cells)
    return Variable(name, text, _changed_part(text, before), cells, same if cells[same:] else None)


def _changed_part(text: str, old: str) -> range | None:
    """The characters that differ, widened to whole numbers and words."""
    if text == old:
        return None
    start = shared_start(text, old)
    end = len(text) - shared_start(text[start:][::-1], old[start:][::-1])
    while start and (text[start - 1].isalnum() or text[start - 1] == "-"):
        start -= 1
    while end < len(text) and (text[end].isalnum() or end == start):
        end += 1
    return range(start, end)
