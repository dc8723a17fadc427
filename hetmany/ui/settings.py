"""What stands at the top of hetmany_pygame.py: N, CELL and KEYS. A pupil may change them all."""

from collections.abc import Callable, Iterator, Sequence
from typing import NamedTuple

import solver
from hetmany.actions import Action
from hetmany.text.language import UserError
from hetmany.ui.bindings import Binding, Do

SMALLEST_CELL, LARGEST_CELL = 10, 400

# The functions that KEYS may name, and the actions that make the search call them.
ACTIONS: dict[object, Do] = {
    solver.forward: Do.FORWARD,
    solver.back: Do.BACK,
    solver.next_move: Do.NEXT_MOVE,
    solver.previous_move: Do.PREVIOUS_MOVE,
    solver.next_solution: Do.NEXT_SOLUTION,
    solver.previous_solution: Do.PREVIOUS_SOLUTION,
    solver.start: Do.RESTART,
}


class Settings(NamedTuple):
    n: int
    cell: int  # in pixels, on the board of that size
    keys: tuple[tuple[str, Action], ...]

    def keys_for(self, action: Action) -> tuple[str, ...]:
        return tuple(key for key, meaning in self.keys if meaning == action)

    def applied_to(self, offered: Sequence[Binding]) -> Iterator[Binding]:
        """A view's bindings with the script's keys, which win where a key is wanted twice."""
        taken = {key for binding in offered for key in self.keys_for(binding.action)}
        for binding in offered:
            own = (key for key in binding.keys if key not in taken)
            yield binding.but(keys=(*self.keys_for(binding.action), *own))


# For pictures, which have no script.
WITHOUT_SCRIPT = Settings(
    8, 50, (("right", Do.FORWARD), ("left", Do.BACK), ("space", Do.NEXT_SOLUTION))
)


def checked(n: object, cell: object, keys: object, name_of: Callable[[int], str]) -> Settings:
    """The script's values as settings. Raises UserError, which says what is allowed."""
    if not isinstance(keys, dict):
        raise UserError("KEYS must be a dictionary, such as {{keys.RIGHT: solver.forward}}.")
    return Settings(
        _whole_number("N", n, 1, solver.MAX_N),
        _whole_number("CELL", cell, SMALLEST_CELL, LARGEST_CELL),
        tuple((_key(key, name_of), _action(function)) for key, function in keys.items()),
    )


def _whole_number(name: str, value: object, lowest: int, highest: int) -> int:
    if type(value) is int and lowest <= value <= highest:  # isinstance would let True through
        return value
    raise UserError(
        "{name} must be a whole number from {lowest} to {highest}, but it is {value}.",
        name=name,
        lowest=lowest,
        highest=highest,
        value=repr(value),
    )


def _key(key: object, name_of: Callable[[int], str]) -> str:
    is_a_key = type(key).__name__ == "keys"  # a plain number or a mouse button is not
    if isinstance(key, int) and is_a_key and (name := name_of(key)):
        return name
    raise UserError(
        "KEYS can't use {value}. Before a colon write a key, such as keys.RIGHT or keys.D, "
        "but not Ctrl, Alt or a lock key.",
        value=getattr(key, "name", repr(key)),
    )


def _action(function: object) -> Do:
    if callable(function) and function in ACTIONS:
        return ACTIONS[function]
    raise UserError(
        "KEYS can't use {value}. After a colon write one of these: {allowed}.",
        value=_name(function),
        allowed=", ".join(f"solver.{_name(each)}" for each in ACTIONS),
    )


def _name(function: object) -> str:
    return getattr(function, "__name__", repr(function))
