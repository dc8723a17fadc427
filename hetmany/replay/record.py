"""The record of a run: what the program did, before anyone asks what it means.

clock   how many changes had been recorded by then, in all variables together
change  (clock, line, how, key, value): `variable[key] = value`, or, where the key is None,
        the variable's whole contents as nested tuples
"""

import marshal
from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import Any, BinaryIO, NamedTuple

# How a variable changed. Plain numbers and tuples, since a record can hold millions.
BOUND = 0  # it names another object: an assignment, an argument, a loop's variable
ALTERED = 1  # append, pop, del and the like
WRITTEN = 2  # x[i] = k
RESET = 3  # x[i] = -1, or another literal
STEPPED = 4  # x[i] += 1

Change = tuple[int, int, int, Any, Any]

LIMITS = ("seconds", "moves", "output", "stuck")
NESTED_LOOPS = "for"  # stands for the counters of nested loops, and can be no variable's name


@dataclass
class Variable:
    """The history of one list, matrix, set or dictionary."""

    name: str
    shared_rows: bool = False  # made as [[0] * n] * n
    changes: list[Change] = field(default_factory=list)


class Report(NamedTuple):
    """A line that the program printed or, with no text, a list that it put aside."""

    clock: int
    line: int
    caller: int  # the line that called the printing function, or 0
    text: str | None


class Ending(NamedTuple):
    """How a run ended."""

    reason: str  # finished, exception, input, window, one of LIMITS, or lost (no last word)
    line: int | None = None
    error: str = ""  # as Python words it
    loop: tuple[int, int] | None = None  # the lines of a loop that filled the last stretch
    repeats: bool = False  # that loop came back to a state in which it had been
    watched_from: int = 0  # the clock at the start of the last stretch
    busy: bool = False  # functions were being called in the last stretch

    @property
    def at_limit(self) -> bool:
        return self.reason in LIMITS


class Habits(NamedTuple):
    """What else the program did that bears on the verdict."""

    answers: tuple[str, ...] = ()  # given to input()
    literals: frozenset[int] = frozenset()  # every small number in its source
    settings: frozenset[int] = frozenset()  # those that could set the size, as in N = 8
    decides: bool = False  # it has the conditions and loops that any search needs
    enumerates: bool = False  # it calls permutations() or the like
    random: bool = False
    slept: bool = False
    window: bool = False


@dataclass
class Record:
    """One run."""

    variables: dict[int, Variable] = field(default_factory=dict)
    reports: list[Report] = field(default_factory=list)
    habits: Habits = field(default_factory=Habits)
    ending: Ending = field(default_factory=lambda: Ending("lost"))


def read_record(stream: BinaryIO) -> Record:
    """Put together the batches that a recorded program sends, however few arrive."""
    record = Record()
    for variables, reports, habits, ending in _batches(stream):
        for number, name, shared_rows, changes in variables:
            variable = record.variables.setdefault(number, Variable(name))
            variable.shared_rows = shared_rows
            variable.changes += changes
        record.reports += map(Report._make, reports)
        record.habits = Habits(*habits)
        if ending:
            record.ending = Ending(*ending)
            break
    return record


def packed(batch: tuple[Any, ...]) -> bytes:
    """A batch as it travels: its length, then its contents."""
    data = marshal.dumps(batch)
    return len(data).to_bytes(8, "big") + data


def _batches(stream: BinaryIO) -> Iterator[Any]:
    while size := int.from_bytes(stream.read(8), "big"):
        data = stream.read(size)
        if len(data) < size:
            return
        yield marshal.loads(data)
