"""Results that are kept from one frame to the next, since most of a picture stays the same."""

from collections.abc import Callable
from functools import lru_cache, wraps
from typing import Any, ParamSpec

import solver.stepper
from hetmany.drawing.shapes import Shape, Shapes

P = ParamSpec("P")

safe_columns = lru_cache(maxsize=256)(solver.stepper.safe_columns)


def kept(draw: Callable[P, Shapes]) -> Callable[P, Shapes]:
    """Make a function remember its shapes. They must follow from its arguments alone.

    So it may not translate anything: the language is not among them.
    """

    @lru_cache(maxsize=1024)
    def remembered(*arguments: Any, **named: Any) -> tuple[Shape, ...]:
        return tuple(draw(*arguments, **named))

    @wraps(draw)
    def drawing(*arguments: Any, **named: Any) -> Shapes:
        return iter(remembered(*arguments, **named))

    return drawing
