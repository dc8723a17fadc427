"""The words in which stops.py is written."""

from collections.abc import Callable
from dataclasses import dataclass
from enum import Enum, auto
from typing import Any

from hetmany.actions import Action
from hetmany.drawing.shapes import Part
from hetmany.text.language import Message
from hetmany.textbook.lines import Statement
from hetmany.ui.bindings import Do
from hetmany.ui.views.view import View


class Say(Message):
    """What leads up to a question, or explains its answer."""


class AskClass(Message):
    """What the class is to think about."""


class Reveal(Message):
    """What the next press reveals."""


@dataclass(frozen=True)
class Until:
    """Do the action once, and then again until the view passes the test."""

    test: Callable[[Any], bool]
    action: Action = Do.FORWARD


def line(statement: Statement) -> Until:
    """Go on to the next time that this line of the program has run."""
    return Until(lambda search: search.program_line.statement is statement)


class CloseUp(Enum):
    """One thing, drawn large for the back row, in place of the view's own picture."""

    CANDIDATE = auto()  # of brute force, without the chart; all the others are of the search
    TREE = auto()
    MIRROR = auto()  # the board beside the published lesson's picture of the same list
    PROBUJ = auto()  # with the main program and the call stack
    ARRAYS = auto()  # x and a, and then b and c as their indices are written on the squares
    NEGATIVE_INDEX = auto()  # the list c, counted from both ends
    NEW_ARRAYS = auto()  # the lines that make them
    DOPUSZCZALNY = auto()
    ZAPISZ = auto()
    WYMAZ = auto()
    LOOPS = auto()  # probuj with for, beside probuj with while


class Hide:
    """Leave gaps in a close-up, in place of these pieces of code."""

    def __init__(self, *code: str) -> None:
        self.code = frozenset(code)


class Fill:
    """Fill these gaps in. While the class is being asked, they have a question mark."""

    def __init__(self, *code: str) -> None:
        self.code = frozenset(code)


# A view is opened afresh, an action does what its key does, and a part gets a frame.
Move = View | Action | Until | Part | CloseUp | Hide | Fill


class Stop:
    """One question and its answer: moves, Say, AskClass, moves, Reveal and Say, in that order.

    Nothing is checked yet, so that a mistake can be told later with the number of its stop.
    """

    def __init__(self, *entries: list[Move] | Message) -> None:
        self.entries = entries
