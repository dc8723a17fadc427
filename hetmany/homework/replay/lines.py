"""A run line by line: any of its moments, unpacked when it is asked for.

`child/moments.py` packs them, and says what is in one.
"""

import marshal
import zlib
from array import array
from bisect import bisect_left, bisect_right
from collections.abc import Sequence
from functools import lru_cache
from itertools import takewhile
from typing import Any, NamedTuple

from hetmany.common.moment import Call, Happening, Moment, Variable
from hetmany.homework.child.protocol import MOMENTS_PER_CHUNK
from hetmany.homework.results import Fault, FaultKind
from hetmany.homework.running.run import Run

NEAR = 2000  # moments: as many as can be looked through without a wait
OUTPUT_LINES = 20  # the last ones printed, which a moment shows
OUTPUT_BYTES = 4000  # from which those lines are taken

KeptValue = str | tuple[object, ...]  # a variable's text, or the items of a list that is drawn


class KeptMoment(NamedTuple):
    """A moment as the child sent it."""

    what: str  # the name of a Happening
    stack: tuple[Any, ...]  # for each call: its function, arguments, line and variables
    returned: str | None
    printed: int  # bytes


class Lines:
    """The moments of a run, numbered from 0. From `gap_at` on, lines may be missing."""

    def __init__(self, run: Run, move_clocks: Sequence[int]) -> None:
        self._chunks = [packed for packed, _clocks in run.chunks]
        self._clocks = array("i", b"".join(clocks for _packed, clocks in run.chunks))
        self._move_clocks = array("i", move_clocks)
        self._output = run.output
        self.gap_at = min(run.gap_at or len(self), len(self))

    def __len__(self) -> int:
        return len(self._clocks)

    def __getitem__(self, index: int) -> Moment:
        """A moment, with what has changed since the one before it marked."""
        index = range(len(self))[index]  # as in a list: -1 is the last, and too far is an error
        kept = self._kept(index)
        before = self._kept(index - 1).stack if index else ()
        if kept.what == Happening.CALL.name:  # whatever stood at its depth was another call
            before = before[: len(kept.stack) - 1]
        calls = []
        for depth, (function, arguments, line, variables) in enumerate(kept.stack):
            old = _values_in(before, depth)
            marked = tuple(_variable(name, value, old.get(name, "")) for name, value in variables)
            calls.append(Call(function, arguments, line, marked))
        output = self._output_until(kept.printed)
        return Moment(Happening[kept.what], tuple(calls), kept.returned, output)

    def moves_by(self, index: int) -> int:
        """How many moves have been made at a moment."""
        return bisect_right(self._move_clocks, self._clocks[index])

    def moment_of(self, step: int) -> int:
        """The first moment at which this many moves have been made."""
        return self.moment_at(self._move_clocks[step - 1]) if step else 0

    def moment_at(self, clock: int) -> int:
        """The first moment at or after this clock, or else the last."""
        return min(bisect_left(self._clocks, clock), len(self) - 1)

    def follows_gap(self, index: int) -> bool:
        """May lines be missing just before this moment?"""
        return index >= self.gap_at

    def reaches(self, clock: int) -> bool:
        """Is every line kept up to this clock?"""
        return self.gap_at > 0 and self._clocks[self.gap_at - 1] >= clock

    def moment_of_ending(self) -> int:
        """The last moment or, if an exception then leaves call after call, that of its raising."""
        raising = takewhile(self._is_exception, reversed(range(len(self))))
        return min(raising, default=len(self) - 1)

    def moment_of_fault(self, fault: Fault) -> int:
        """The moment at which a fault shows."""
        if fault.kind in (FaultKind.EXCEPTION, FaultKind.TIMEOUT):
            return self.moment_of_ending()
        return self.moment_at(fault.clock) if fault.clock else self.moment_of(fault.step)

    def near(self, line: int, index: int) -> int | None:
        """The latest moment at this line up to `index`, or else the next, if it isn't far off."""
        backwards = range(index, -1, -1)[:NEAR]
        forwards = range(index, len(self))[:NEAR]
        return next((each for each in (*backwards, *forwards) if self._line_at(each) == line), None)

    def _kept(self, index: int) -> KeptMoment:
        chunk, place = divmod(index, MOMENTS_PER_CHUNK)
        return KeptMoment._make(_unpacked(self._chunks[chunk])[place])

    def _line_at(self, index: int) -> int:
        """Without making the whole moment, which is slow."""
        _function, _arguments, line, _variables = self._kept(index).stack[-1]
        return int(line)

    def _is_exception(self, index: int) -> bool:
        return self._kept(index).what == Happening.EXCEPTION.name

    def _output_until(self, printed: int) -> tuple[str, ...]:
        """The last lines of the output, when so many bytes of it had been printed."""
        tail = self._output[max(0, printed - OUTPUT_BYTES) : printed].decode(errors="replace")
        return tuple(tail.splitlines()[-OUTPUT_LINES:])


@lru_cache(maxsize=4)  # a step reads two moments, which may be in two chunks
def _unpacked(chunk: bytes) -> Any:
    return marshal.loads(zlib.decompress(chunk))


def _values_in(stack: tuple[Any, ...], depth: int) -> dict[str, KeptValue]:
    """The variables of the call at this depth, by name; none if the stack isn't so deep."""
    if depth >= len(stack):
        return {}
    _function, _arguments, _line, variables = stack[depth]
    return dict(variables)


def _variable(name: str, value: KeptValue, old: KeptValue) -> Variable:
    """A variable, with the characters and the first cell that differ from its old value."""
    text = _as_text(value)
    changed = _changed_part(text, _as_text(old))
    if isinstance(value, str):
        return Variable(name, text, changed)
    same = len(value) if isinstance(old, str) else shared_start(value, old)
    return Variable(name, text, changed, value, changed_cell=same if same < len(value) else None)


def _as_text(value: KeptValue) -> str:
    return value if isinstance(value, str) else str(list(value))


def _changed_part(text: str, old: str) -> range | None:
    """The characters that differ, widened to whole numbers and words. None if none do."""
    if text == old:
        return None
    start = shared_start(text, old)
    same_ending = shared_start(text[start:][::-1], old[start:][::-1])
    end = len(text) - same_ending
    while start and (text[start - 1].isalnum() or text[start - 1] == "-"):
        start -= 1
    # Where something was only taken out, the next character is marked.
    while end < len(text) and (text[end].isalnum() or end == start):
        end += 1
    return range(start, end)


def shared_start(one: Sequence[object], other: Sequence[object]) -> int:
    """The length of the beginning that two texts, or two boards, have in common."""
    length = min(len(one), len(other))
    if one[:length] == other[:length]:
        return length
    return next(place for place in range(length) if one[place] != other[place])
