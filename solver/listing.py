"""All solutions, lazily, in search order."""

from collections.abc import Sequence

from solver.board import check_size
from solver.completing import completions
from solver.stepper import Columns
from solver.symmetry import is_first_of_family
from solver.work import Progress, Stream


def solutions(
    n: int, *, distinct: bool = False, after: Sequence[int] | None = None
) -> Stream[Columns]:
    """The solutions in search order: the first of each family if `distinct`, and past `after`."""
    check_size(n)
    return (
        item
        for item in completions(n, ())
        if isinstance(item, Progress)
        or (item > tuple(after or ()) and (not distinct or is_first_of_family(item)))
    )
