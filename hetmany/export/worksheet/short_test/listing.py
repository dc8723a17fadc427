"""The program that the test prints, and what it does when it is run, as it is or edited."""

from collections.abc import Callable, Sequence
from functools import cache
from types import CodeType
from typing import Any, NamedTuple

from hetmany.textbook import BY_COLUMNS
from hetmany.textbook.listing import plain_source
from solver import Square

# What holds at all these sizes is taken to hold at every size. Up to 7, some code works by luck.
SIZES = range(1, 9)

_SOURCE = plain_source(BY_COLUMNS)
_AFTER_N = _SOURCE.index("\n")  # the first line sets N
_PROBUJ = _SOURCE.index("def probuj")
_MAIN_PROGRAM = _SOURCE.index("\nif probuj")

# What the page shows: probuj and the main program. It describes the rest in words.
LINES = tuple(line for line in _SOURCE[_PROBUJ:].splitlines() if line)


class Edit(NamedTuple):
    """Other code in the place of some that occurs once in LINES."""

    old: str
    new: str


NO_EDIT = Edit("", "")


class Call(NamedTuple):
    """One call of probuj."""

    k: int
    result: object
    x_before: tuple[int, ...]
    x_after: tuple[int, ...]
    number: int  # 1 for the call that began first
    calls_begun: int  # by the time it returned


class ListingRun:
    """The program's names, and a record of what it has done."""

    def __init__(self, n: int, edit: Edit = NO_EDIT) -> None:
        self.printed = ""
        self.returned: list[Call] = []  # in the order in which they returned
        self.placed: list[Square] = []
        self.taken_off: list[Square] = []
        self._calls_begun = 0
        self.names: dict[str, Any] = {"N": n, "print": self._print}
        exec(_compiled(_SOURCE[_AFTER_N:_PROBUJ]), self.names)
        exec(_compiled(_SOURCE[_PROBUJ:_MAIN_PROGRAM].replace(*edit)), self.names)
        self._probuj = self.names["probuj"]
        self.names["probuj"] = self._recorded_probuj
        self.names["zapisz"] = _recorded(self.names["zapisz"], self.placed)
        self.names["wymaz"] = _recorded(self.names["wymaz"], self.taken_off)

    @property
    def calls(self) -> list[Call]:
        """In the order in which they began."""
        return sorted(self.returned, key=lambda call: call.number)

    def _print(self, value: object) -> None:
        self.printed += str(value)

    def _recorded_probuj(self, k: int) -> object:
        self._calls_begun += 1
        number = self._calls_begun
        x_before = tuple(self.names["x"])
        result = self._probuj(k)
        x_after = tuple(self.names["x"])
        self.returned.append(Call(k, result, x_before, x_after, number, self._calls_begun))
        return result


def run_program(n: int, edit: Edit = NO_EDIT) -> ListingRun:
    """Run the whole program."""
    run = ListingRun(n, edit)
    exec(_compiled(_SOURCE[_MAIN_PROGRAM:].replace(*edit)), run.names)
    return run


def run_call(n: int, rows: Sequence[int]) -> ListingRun:
    """Put queens in these rows of the first columns, and call probuj for the next column."""
    run = ListingRun(n)
    for column, row in enumerate(rows, start=1):
        run.names["zapisz"](row, column)
    run.names["probuj"](len(rows) + 1)
    return run


@cache
def line_with(code: str) -> int:
    """The number, on the page, of the one line that has this code."""
    (number,) = (number for number, line in enumerate(LINES, start=1) if code in line)
    return number


def _recorded(function: Callable[[int, int], None], squares: list[Square]) -> Callable[..., None]:
    def record_and_call(w: int, k: int) -> None:
        squares.append(Square(w, k))
        function(w, k)

    return record_and_call


@cache
def _compiled(source: str) -> CodeType:
    return compile(source, BY_COLUMNS.name, "exec")
