"""What is found out about one function, as plain data."""

from typing import Any, NamedTuple

TEST, PLACE, REMOVE, SEARCH = range(4)  # dopuszczalny, zapisz, wymaz and probuj

Position = tuple[int, ...]  # a choice for each line
Spot = tuple[int, int]  # a square, as a line and a choice
Cell = tuple[str, int]  # a list's name, and an index as the program writes it


class Finding(NamedTuple):
    what: str  # checks/function_words.py has a sentence for each
    calls: tuple[str, ...] = ()  # that show it; the last one fails
    facts: Any = None  # a dictionary of what the sentence names
    queens: tuple[Spot, ...] = ()  # on the board at the time
    asked: Spot | None = None

    @property
    def is_failure(self) -> bool:
        return bool(self.calls) and self.what != "disagree"


RIGHT = Finding("right")
ABSENT = Finding("absent")
EMPTY = Finding("empty")
CANNOT = Finding("cannot")  # be called alone
WAITS = Finding("waits")  # for the functions before it
EMPTY_BOARD = Finding("empty board")  # is all that it could be tried on
EITHER = Finding("either")  # of dopuszczalny and zapisz may be at fault


class Findings(NamedTuple):
    functions: list[Any]  # a Finding for each of the four
    by_columns: bool
    called_at: int  # the line that first calls one; 0 if none does, -1 where no call of ours fits
    short_lists: list[str]  # the functions work only once these are longer
    backtracks: bool  # probuj was seen to go on only from safe squares, and to go back
    reached: int  # solutions


def attack(one: Spot, other: Spot) -> bool:
    """Do two queens in different lines attack each other?"""
    return abs(one[1] - other[1]) in (0, abs(one[0] - other[0]))


def spots_of(position: Position) -> tuple[Spot, ...]:
    return tuple(enumerate(position, start=1))
