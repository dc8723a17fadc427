"""Long work as generators: advance one a slice at a time, or drop it to cancel it."""

from collections.abc import Generator, Iterable, Iterator
from typing import NamedTuple, TypeVar

T = TypeVar("T")


class Progress(NamedTuple):
    """How far some work has got. Each function says what it counts."""

    done: int
    total: int | None = None  # None where the end can't be known beforehand
    found: int = 0  # solutions so far, for work that counts them


Work = Generator[Progress, None, T]  # yields its progress and returns one result
Stream = Iterator[T | Progress]  # yields many results, with its progress in between


def finish(work: Work[T]) -> T:
    """Run work to its end and return its result."""
    while True:
        try:
            next(work)
        except StopIteration as stop:
            result: T = stop.value
            return result


def results(stream: Iterable[T | Progress]) -> Iterator[T]:
    """A stream's results without its progress."""
    return (item for item in stream if not isinstance(item, Progress))


def at_once(result: T) -> Work[T]:
    """Work that is done already."""
    yield from ()
    return result
