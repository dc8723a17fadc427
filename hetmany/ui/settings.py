"""What stands at the top of hetmany_pygame.py: N, CELL and KEYS. A pupil may change them all."""

from collections.abc import Callable, Iterator
from inspect import isfunction
from typing import NamedTuple

import solver
from hetmany.actions import Action, Apply
from hetmany.text.language import UserError, message
from hetmany.text.writing import excerpt
from hetmany.ui.bindings import Binding, Do

SMALLEST_CELL = 10
LARGEST_CELL = 400

# The solver's own functions stand for actions, so they work in views that have no Step too.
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

    def own_bindings(self) -> Iterator[Binding]:
        """For the help: a pupil's own functions, each by its docstring or its name."""
        for _key, action in self.keys:
            if isinstance(action, Apply):
                about = isfunction(action.function) and action.function.__doc__
                label = message("From KEYS: {name}", name=excerpt(about or action.name))
                yield Binding((), action, label)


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


def _action(function: object) -> Action:
    if not callable(function):
        raise UserError(
            "KEYS can't use {value}. After a colon write a function from a step to a step, "
            "such as solver.forward, with no brackets after it.",
            value=excerpt(repr(function)),
        )
    return next((ACTIONS[known] for known in ACTIONS if known is function), Apply(function))
