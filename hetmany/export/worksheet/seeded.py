"""Random choices that a seed fixes for good.

Of all `random`, only `Random.random()` is promised to give the same numbers in every version of
Python. `shuffle`, `choice` and `randrange` are not, so everything here is built on that one.
"""

from collections.abc import Iterable, Sequence
from random import Random
from typing import TypeVar

T = TypeVar("T")


class SeededRandom:
    def __init__(self, seed: int) -> None:
        self._fraction = Random(seed).random

    def pick(self, items: Sequence[T]) -> T:
        return items[int(self._fraction() * len(items))]

    def shuffled(self, items: Iterable[T]) -> list[T]:
        return sorted(items, key=lambda _item: self._fraction())
