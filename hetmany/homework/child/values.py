"""Copy a program's values, without running any of its code: no __repr__, no property."""

import marshal
from collections import OrderedDict, defaultdict, deque
from functools import lru_cache
from types import BuiltinFunctionType, FunctionType, MethodType, ModuleType
from typing import Any

LONGEST_ROW = 130
LONGEST_LIST = 1100  # a 32 × 32 board in one flat list, with room to spare
LONGEST_TEXT = 8000
NUMBERS = {int, bool, float}
SCALARS = {*NUMBERS, str, type(None)}
CODE = (FunctionType, BuiltinFunctionType, MethodType, ModuleType, type)
EMPTY_SQUARES = (0, None, "", " ", ".", "_", "-", "0")
_BUILT_IN = {list, tuple, set, frozenset, dict}


def plain(value: Any) -> Any:
    """A subclass, a deque or a NumPy value as the built-in kind that it stands for."""
    kind = type(value)
    if kind in _BUILT_IN or kind in SCALARS:
        return value
    if kind.__module__ in ("numpy", "array") and hasattr(kind, "tolist"):
        return value.tolist() if getattr(value, "size", 0) < 100_000 else ...
    if kind in (defaultdict, OrderedDict):
        return dict(value)
    base = next((each for each in (list, tuple, deque, bytearray) if issubclass(kind, each)), None)
    return list(base.__iter__(value)) if base else value


def fields(value: Any) -> dict[str, Any]:
    """An object's attributes, or a dictionary's items."""
    try:
        return value if type(value) is dict else dict(object.__getattribute__(value, "__dict__"))
    except AttributeError:
        return {}


def frozen(value: Any) -> Any:
    """A tuple of scalars or of rows, or a frozenset; None for what is no kind of board."""
    value = plain(value)
    if type(value) is str:
        is_columns = value.isascii() and value.isdigit() and len(value) <= 10
        return tuple(map(int, value)) if is_columns else None
    if type(value) not in _BUILT_IN or len(value) > LONGEST_LIST:
        return None
    if type(value) is dict:
        return _frozen_dict(value)
    items = tuple(value)
    if items and type(items[-1]) is str and len(items[-1]) > LONGEST_ROW:
        return None
    if not SCALARS.issuperset(map(type, items)):
        width = len(items[0]) if type(items[0]) in (list, tuple) else 2
        if len(items) > (LONGEST_ROW if width == 2 else width + 1):  # neither pairs nor a matrix
            return None
        items = tuple(map(_frozen_item, items))
        if ... in items:
            return None
    return frozenset(items) if type(value) in (set, frozenset) else items


def _frozen_item(item: Any) -> Any:
    """A scalar, a row or a queen's fields; Ellipsis for anything else."""
    item = plain(item)
    if type(item) in SCALARS:
        return item
    row = tuple(item if type(item) in (list, tuple) else fields(item).values() or [...])
    return _shared(row) if len(row) <= LONGEST_ROW and SCALARS.issuperset(map(type, row)) else ...


@lru_cache(maxsize=4096)
def _shared(row: tuple[Any, ...]) -> tuple[Any, ...]:
    """The first row that was equal to this one, so that a matrix's history stays small."""
    return row


def _frozen_dict(value: dict[Any, Any]) -> Any:
    if all(type(key) is int and 0 <= key < LONGEST_ROW for key in value):
        return frozen([value.get(row) for row in range(max(value, default=-1) + 1)])
    if all(type(key) is tuple and type(held) in SCALARS for key, held in value.items()):
        return frozen([square for square, held in value.items() if held not in EMPTY_SQUARES])
    return None


def shown(value: Any, depth: int = 3) -> str:
    """As Python shows it. An object shows its fields, and a very long value only its ends."""
    value = plain(value)
    kind = type(value)
    if kind in _BUILT_IN and len(value) > LONGEST_LIST:
        items = list(value.items() if kind is dict else value)
        return f"{shown(kind(items[:20]))[:-1]}, …, {shown(kind(items[-20:]))[1:]}"
    try:
        marshal.dumps(None if kind is range else value)  # the quickest test for plain data
        text = repr(value)
    except ValueError:
        named = fields(value)
        parts = [f"{key}={shown(item, depth - 1)}" for key, item in named.items() if depth]
        if kind in _BUILT_IN and kind is not dict:
            text = f"[{', '.join(shown(item, depth - 1) for item in value if depth)}]"
        else:
            text = f"{kind.__name__}({', '.join(parts) or '…'})"
    half = LONGEST_TEXT // 2
    return text if len(text) <= LONGEST_TEXT else f"{text[:half]}…{text[-half:]}"


def state_of(value: Any, depth: int = 6) -> Any:
    """Everything in a value that could steer a loop. Raises ValueError where some is hidden."""
    value = plain(value)
    if type(value) in SCALARS or type(value) is range:
        return value
    if depth and type(value) in _BUILT_IN and len(value) <= LONGEST_LIST:
        items = value.items() if type(value) is dict else value
        return tuple(state_of(item, depth - 1) for item in items)
    if depth and type(value) is FunctionType:
        cells = [cell.cell_contents for cell in value.__closure__ or ()]
        data = [each for each in cells if not isinstance(each, CODE)]
        return state_of([data, value.__defaults__, vars(value)], depth - 1)
    if depth and getattr(value, "__module__", None) == "__main__" and fields(value):
        own = {name: item for name, item in fields(value).items() if not name.endswith("__")}
        return state_of(own, depth - 1)
    if isinstance(value, CODE):
        return id(value)
    raise ValueError
