"""Deal the test to groups, so that neighbours have different answers to every exercise."""

from collections.abc import Callable, Iterator
from functools import partial
from itertools import combinations
from typing import NamedTuple, TypeVar

from hetmany.export.worksheet.dealing import GROUP_NAMES, SeededRandom, draw_until
from hetmany.export.worksheet.short_test.calls import Table, draw_table, tables_differ
from hetmany.export.worksheet.short_test.changes import Change, changes_beside
from hetmany.export.worksheet.short_test.gaps import draw_gaps
from hetmany.export.worksheet.short_test.statements import (
    Claim,
    draw_statements,
    statements_differ,
)

T = TypeVar("T")


class ShortTest(NamedTuple):
    """What one group gets."""

    group: str
    gaps: tuple[str, ...]
    table: Table
    statements: tuple[Claim, ...]
    change: Change


class _Code(NamedTuple):
    """Exercises 1 and 4. They are drawn together, since a change must keep off the gaps."""

    gaps: tuple[str, ...]
    change: Change


def choose_tests(groups: int, seed: int) -> list[ShortTest]:
    """A test for each group. They are dealt in turn, so more groups leave the first ones alone."""
    random = SeededRandom(seed)
    codes = _unlike_neighbours(partial(_draw_code, random), _codes_differ)
    tables = _unlike_neighbours(partial(draw_table, random), tables_differ)
    statements = _unlike_neighbours(partial(draw_statements, random), statements_differ)
    tests = []
    for name in GROUP_NAMES[:groups]:
        gaps, change = next(codes)
        tests.append(ShortTest(name, gaps, next(tables), next(statements), change))
    return tests


def _unlike_neighbours(draw: Callable[[], T], differ: Callable[[T, T], bool]) -> Iterator[T]:
    """Endless draws, each unlike the one before it, and unlike the first.

    Pages are handed out as A, B, C, A, B, C, so whichever group is last sits beside the first.
    """

    def all_differ(drawn: tuple[T, ...]) -> bool:
        return all(differ(*pair) for pair in combinations(drawn, 2))

    def after(previous: T) -> T:
        return draw_until(draw, lambda drawn: all_differ((first, previous, drawn)))

    # Three at once, since two might leave nothing for a third. Later the last but one always fits.
    first, second, latest = draw_until(lambda: (draw(), draw(), draw()), all_differ)
    yield first
    yield second
    while True:
        yield latest
        latest = after(latest)


def _draw_code(random: SeededRandom) -> _Code:
    gaps = draw_until(lambda: draw_gaps(random), lambda drawn: bool(changes_beside(drawn)))
    return _Code(gaps, random.pick(changes_beside(gaps)))


def _codes_differ(one: _Code, other: _Code) -> bool:
    return set(one.gaps).isdisjoint(other.gaps) and one.change.printed != other.change.printed
