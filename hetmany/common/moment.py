"""A running program between two lines. Our own search and a pupil's program both give one.

There is a moment when a function is entered, when a line has run, and when a function returns.
A line that calls a function is finished, and gets its own moment, only after that has returned.
"""

from enum import Enum, auto
from typing import NamedTuple


class Happening(Enum):
    CALL = auto()  # the moment's line is the function's `def`
    LINE = auto()
    RETURN = auto()  # the call that returns is still on top of the stack
    EXCEPTION = auto()  # the line raised, and `returned` names the exception


class Variable(NamedTuple):
    name: str
    value: str  # as Python shows it, with … for what a long value leaves out
    changed: range | None = None  # the characters of `value` that have just changed
    cells: tuple[object, ...] = ()  # the items of a short list of numbers or flags
    changed_cell: int | None = None


class Call(NamedTuple):
    function: str  # empty for the main program, whose variables are the globals
    arguments: str  # as they were when it was called: "4, 6"
    line: int  # from 1: the line that has just run or, lower in the stack, the line that waits
    variables: tuple[Variable, ...]


class Moment(NamedTuple):
    happening: Happening
    stack: tuple[Call, ...]  # the main program first
    returned: str | None = None
    output: tuple[str, ...] = ()  # the last lines printed so far

    @property
    def line(self) -> int:
        return self.stack[-1].line
