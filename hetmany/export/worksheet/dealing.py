"""Groups, and random choices that a seed repeats on any computer."""

from collections.abc import Callable, Iterable, Sequence
from random import Random
from string import ascii_uppercase
from typing import TypeVar

T = TypeVar("T")

WHOLE_CLASS = 36  # groups, so that every pupil can have a different sheet
GROUP_NAMES = [*ascii_uppercase, *(f"A{letter}" for letter in ascii_uppercase)]


class SeededRandom:
    """Picks and shuffles in the same way in every version of Python.

    Of all `random`, only `Random.random()` is promised to do so. `shuffle`, `choice` and
    `randrange` are not, so all is built on that one.
    """

    def __init__(self, seed: int) -> None:
        self._fraction = Random(seed).random

    def pick(self, items: Sequence[T]) -> T:
        return items[int(self._fraction() * len(items))]

    def shuffled(self, items: Iterable[T]) -> list[T]:
        return sorted(items, key=lambda _item: self._fraction())


def draw_until(draw: Callable[[], T | None], suits: Callable[[T], bool]) -> T:
    """The first thing drawn that suits. The caller must know that there is one."""
    while True:
        drawn = draw()
        if drawn is not None and suits(drawn):
            return drawn
