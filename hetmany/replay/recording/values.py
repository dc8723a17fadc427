"""Copy a program's values into plain data, leaving out what can't be a board."""

from collections import deque
from types import BuiltinFunctionType, FunctionType, ModuleType
from typing import Any

LONGEST_ROW = 130
LONGEST_LIST = 1100  # a 32 × 32 board in one flat list, with room to spare
SCALARS = {int, bool, str, float, type(None)}
EMPTY_SQUARES = (0, None, "", " ", ".", "_", "-", "0")
_INTEGERS = {int}
_SEQUENCES = (list, tuple)
_SETS = (set, frozenset)
_CONTAINERS = (*_SEQUENCES, *_SETS, dict, deque, bytearray)


def is_container(value: Any) -> bool:
    return isinstance(value, _CONTAINERS) or _is_array(value)


def _is_array(value: Any) -> bool:
    return type(value).__name__ in ("ndarray", "array")


def _is_flat(items: Any) -> bool:
    return SCALARS.issuperset(map(type, items))


def scalar(value: Any) -> Any:
    """A NumPy number as a Python one; anything else as it is."""
    is_number = type(value).__module__ == "numpy" and getattr(value, "ndim", None) == 0
    return value.item() if is_number and hasattr(value, "item") else value


def frozen(value: Any) -> Any:
    """A tuple of scalars or of rows, or a frozenset; None for what is no kind of board."""
    if type(value) in _SEQUENCES and len(value) < LONGEST_ROW and _is_flat(value):
        return tuple(value)  # by far the commonest case
    if type(value) is str:
        is_columns = value.isascii() and value.isdigit() and len(value) <= 10
        return tuple(map(int, value)) if is_columns else None
    if not is_container(value) or getattr(value, "ndim", 1) not in (1, 2):
        return None
    if len(value) > LONGEST_LIST:
        return None
    if isinstance(value, dict):
        return _frozen_dict(value)
    items = tuple(value.tolist() if _is_array(value) else value)
    if not _is_flat(items):
        width = len(items[0]) if isinstance(items[0], _SEQUENCES) else 2
        if len(items) > (LONGEST_ROW if width == 2 else width + 1):  # neither pairs nor a matrix
            return None
        items = tuple(map(_frozen_item, items))
        if ... in items:
            return None
    return frozenset(items) if isinstance(value, _SETS) else items


def _frozen_item(item: Any) -> Any:
    """A scalar, a row or a queen's fields; Ellipsis for anything else."""
    if not isinstance(item, _SEQUENCES):
        item = scalar(item)
        if type(item) in SCALARS:
            return item
        fields = item if type(item) is dict else getattr(item, "__dict__", {})
        item = item.tolist() if _is_array(item) else list(fields.values())
        if not item or not isinstance(item, list):
            return ...
    return tuple(item) if len(item) <= LONGEST_ROW and _is_flat(item) else ...


def _frozen_dict(value: dict[Any, Any]) -> Any:
    if _INTEGERS.issuperset(map(type, value)):
        size = max(value, default=-1) + 1
        fits = size <= LONGEST_ROW and min(value, default=0) >= 0
        return frozen([value.get(row) for row in range(size)]) if fits else None
    if all(type(key) is tuple and type(held) in SCALARS for key, held in value.items()):
        return frozen([square for square, held in value.items() if held not in EMPTY_SQUARES])
    return None


def state_of(value: Any, depth: int = 6) -> Any:
    """Everything in a value that could steer a loop. Raises ValueError where some is hidden."""
    if type(value) in SCALARS or isinstance(value, range):
        return value
    if isinstance(value, FunctionType | BuiltinFunctionType | ModuleType | type):
        return id(value)
    if depth and is_container(value) and len(value) <= LONGEST_LIST:
        items = value.tolist() if _is_array(value) else value
        items = items.items() if isinstance(items, dict) else items
        return tuple(state_of(item, depth - 1) for item in items)
    if depth and type(value).__module__ == "__main__" and hasattr(value, "__dict__"):
        return state_of(vars(value), depth - 1)
    raise ValueError
