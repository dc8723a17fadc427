"""Count all solutions, in independent parts."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from solver.board import check_size
from solver.completing import completions
from solver.symmetry import is_first_of_family
from solver.work import Progress, Work

MAX_COUNT_N = 20


class Part(NamedTuple):
    n: int
    column: int
    distinct: bool


def count_solutions(n: int, *, distinct: bool = False) -> Work[int]:
    """How many solutions there are, or how many families if `distinct`."""
    return _count(n, count_parts(n, distinct=distinct), distinct)


def count_parts(n: int, *, distinct: bool = False) -> Sequence[Part]:
    """The count as small picklable parts, to be counted in any order and in any process."""
    check_size(n, MAX_COUNT_N)
    return [Part(n, column, distinct) for column in range(1, n + 1)]


def count_part(part: Part) -> Work[int]:
    """A part's subtotal, which means something only to `count_total`."""
    found = 0
    for item in completions(part.n, [(1, part.column)]):
        if isinstance(item, Progress):
            yield item
        else:
            found += not part.distinct or is_first_of_family(item)
    return found


def count_total(n: int, subtotals: Iterable[int], *, distinct: bool = False) -> int:
    """The count, from the subtotals of all its parts."""
    return sum(subtotals)


def _count(n: int, parts: Sequence[Part], distinct: bool) -> Work[int]:
    subtotals = []
    for done, part in enumerate(parts):
        yield Progress(done, len(parts))
        subtotals.append((yield from count_part(part)))
    return count_total(n, subtotals, distinct=distinct)
