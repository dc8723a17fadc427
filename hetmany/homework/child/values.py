"""Copy a program's values, without running any of its code: no __repr__, no property.

contents_of  what might be a board, for the record of changes
shown        any value as text, for the moments
state_of     all that is in a value, to tell whether a loop repeats itself
"""

import marshal
from collections import OrderedDict, defaultdict, deque
from functools import lru_cache
from types import BuiltinFunctionType, FunctionType, MethodType, ModuleType
from typing import Any

LONGEST_ROW = 130  # a row of the largest board, drawn with four letters to a square
LONGEST_LIST = 1100  # that board in one flat list, with room to spare
MOST_DIGITS = 10  # in a board such as "04752613": a digit can name no more columns
LARGEST_ARRAY = 100_000  # items of a NumPy array; a larger one is too slow to copy at each line
LONGEST_TEXT = 8000  # letters of a value that is shown
SHOWN_ENDS = 20  # items at each end of a list that is too long to show
SHOWN_DEPTH = 3  # of objects inside objects
STATE_DEPTH = 6  # likewise
PAIR = 2  # the length of a square: a row and a column

NUMBERS = {int, bool, float}
SCALARS = {*NUMBERS, str, type(None)}
COLLECTIONS = {list, tuple, set, frozenset, dict}
CODE = (FunctionType, BuiltinFunctionType, MethodType, ModuleType, type)
EMPTY_SQUARES = (0, None, "", " ", ".", "_", "-", "0")
STAND_INS = "hetmany.homework.child."  # the insides of these objects are not the program's
_NO_ROW = object()  # None won't do, since a board may hold that


def as_built_in(value: Any) -> Any:
    """A subclass, a deque or a NumPy value as the built-in kind that it stands for."""
    kind = type(value)
    if kind in COLLECTIONS or kind in SCALARS:
        return value
    if kind.__module__ in ("numpy", "array") and hasattr(kind, "tolist"):
        return value.tolist() if getattr(value, "size", 0) < LARGEST_ARRAY else ...
    if kind in (defaultdict, OrderedDict):
        return dict(value)
    for base in (list, tuple, deque, bytearray):
        if issubclass(kind, base):
            return list(base.__iter__(value))
    return value


def fields_of(value: Any) -> dict[str, Any]:
    """An object's attributes, or a dictionary's items."""
    try:
        return value if type(value) is dict else dict(object.__getattribute__(value, "__dict__"))
    except AttributeError:
        return {}


def contents_of(value: Any) -> Any:
    """A tuple of scalars or of rows, or a frozenset; None for what is no kind of board."""
    if type(value) is not list:  # as most boards are
        value = as_built_in(value)
    kind = type(value)
    if kind is str:
        return _digits(value)
    if kind not in COLLECTIONS or len(value) > LONGEST_LIST:
        return None
    if kind is dict:
        return _dictionary_contents(value)
    items = _copied_items(tuple(value))
    if items is not None and kind in (set, frozenset):
        return frozenset(items)
    return items


def _digits(text: str) -> tuple[int, ...] | None:
    """(1, 3, 0, 2) for "1302"; None for any other kind of text."""
    is_columns = text.isascii() and text.isdigit() and len(text) <= MOST_DIGITS
    return tuple(map(int, text)) if is_columns else None


def _copied_items(items: tuple[Any, ...]) -> tuple[Any, ...] | None:
    """The items, with a copy of each that could change. None if a board would hold no such."""
    if items and type(items[-1]) is str and len(items[-1]) > LONGEST_ROW:
        return None
    if SCALARS.issuperset(map(type, items)):
        return items
    width = len(items[0]) if type(items[0]) in (list, tuple) else PAIR
    # A matrix may have one spare row. What has more is a list of solutions, or the like.
    most_items = LONGEST_ROW if width == PAIR else width + 1
    if len(items) > most_items:
        return None
    copies = tuple(map(_copied_item, items))
    return None if _NO_ROW in copies else copies


def _copied_item(item: Any) -> Any:
    """A scalar, a row, or the fields of a queen that is an object; `_NO_ROW` for anything else."""
    item = as_built_in(item)
    kind = type(item)
    if kind in SCALARS:
        return item
    if kind in (list, tuple):
        row = tuple(item)
    else:
        row = tuple(fields_of(item).values())
        if not row:
            return _NO_ROW
    if len(row) > LONGEST_ROW or not SCALARS.issuperset(map(type, row)):
        return _NO_ROW
    return _first_equal(row)


@lru_cache(maxsize=4096)
def _first_equal(row: tuple[Any, ...]) -> tuple[Any, ...]:
    """The first row that was equal to this one, so that a matrix's history stays small."""
    return row


def _dictionary_contents(value: dict[Any, Any]) -> Any:
    """A dictionary by rows as a list, or one by squares as the squares that have a queen."""
    if all(map(_is_row_number, value)):
        rows = range(max(value, default=-1) + 1)
        return contents_of([value.get(row) for row in rows])
    if all(type(key) is tuple and type(held) in SCALARS for key, held in value.items()):
        return contents_of([square for square, held in value.items() if held not in EMPTY_SQUARES])
    return None


def _is_row_number(key: Any) -> bool:
    return type(key) is int and 0 <= key < LONGEST_ROW


def shown(value: Any, depth: int = SHOWN_DEPTH) -> str:
    """A value as Python shows it. An object shows its fields, and a long value only its ends."""
    value = as_built_in(value)
    kind = type(value)
    if kind in COLLECTIONS and len(value) > LONGEST_LIST:
        return _shown_ends(value)
    try:
        if kind is not range:
            marshal.dumps(value)  # the quickest test for plain data, whose repr is Python's own
        text = repr(value)
    except ValueError:
        text = _shown_by_parts(value, depth)
    if len(text) <= LONGEST_TEXT:
        return text
    half = LONGEST_TEXT // 2
    return f"{text[:half]}…{text[-half:]}"


def _shown_ends(value: Any) -> str:
    """A long collection as "[0, 1, …, 1998, 1999]"."""
    kind = type(value)
    items = list(value.items() if kind is dict else value)
    start = shown(kind(items[:SHOWN_ENDS]))
    end = shown(kind(items[-SHOWN_ENDS:]))
    return f"{start[:-1]}, …, {end[1:]}"  # without the brackets between them


def _shown_by_parts(value: Any, depth: int) -> str:
    """An object as "Queen(row=1, column=5)", or a collection of such objects as a list."""
    kind = type(value)
    if kind in COLLECTIONS and kind is not dict:
        items = value if depth else ()
        return f"[{', '.join(shown(item, depth - 1) for item in items)}]"
    is_stand_in = kind.__module__.startswith(STAND_INS)
    fields = fields_of(value) if depth and not is_stand_in else {}
    inside = ", ".join(f"{name}={shown(item, depth - 1)}" for name, item in fields.items())
    return f"{kind.__name__}({inside or '…'})"


def state_of(value: Any, depth: int = STATE_DEPTH) -> Any:
    """Everything in a value that could steer a loop. Raises ValueError where some is hidden."""
    value = as_built_in(value)
    kind = type(value)
    if kind in SCALARS or kind is range:
        return value
    if depth > 0:
        if kind in COLLECTIONS and len(value) <= LONGEST_LIST:
            items = value.items() if kind is dict else value
            return tuple(state_of(item, depth - 1) for item in items)
        data = _data_inside(value)
        if data is not None:
            return state_of(data, depth - 1)
    if isinstance(value, CODE):
        return id(value)
    raise ValueError


def _data_inside(value: Any) -> Any:
    """What a function remembers, or the fields of one of the program's own objects; else None."""
    if type(value) is FunctionType:
        captured = [cell.cell_contents for cell in value.__closure__ or ()]
        data = [each for each in captured if not isinstance(each, CODE)]
        return [data, value.__defaults__, vars(value)]
    if getattr(value, "__module__", None) == "__main__" and fields_of(value):
        return {name: item for name, item in fields_of(value).items() if not name.endswith("__")}
    return None
