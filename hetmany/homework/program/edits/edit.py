"""One edit, and the kinds of mistake that edits undo."""

import ast
from enum import IntEnum, auto
from typing import Any, NamedTuple


class Mistake(IntEnum):
    """The plainest first."""

    COMPARES = auto()  # == for =
    SHARED_ROWS = auto()
    TEXT = auto()  # input() with no int()
    LOOP = auto()
    CONDITION = auto()
    LENGTH = auto()  # of a list
    VALUE = auto()
    NO_COPY = auto()
    IGNORED = auto()  # a call's value
    RETURNS_AT_ONCE = auto()
    TOO_DEEP = auto()  # indented
    TOO_SHALLOW = auto()
    JUMP = auto()  # break, continue, return
    ORDER = auto()  # of the statements
    NO_RETURN = auto()
    NO_UNDOING = auto()


class Edit(NamedTuple):
    """`setattr(owner, field, value)` makes it."""

    line: int
    mistake: Mistake
    owner: ast.AST
    field: str
    value: Any
    call: str = ""  # that the mistake is about, as the program has it
