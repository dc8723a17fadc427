"""Long work as generators: advance one a slice at a time, or drop it to cancel it."""

from collections.abc import Generator, Iterable, Iterator
from typing import Generic, NamedTuple, TypeVar

T = TypeVar("T")
Yielded = TypeVar("Yielded")


class Progress(NamedTuple):
    """How far some work has got. Each function says what it counts."""

    done: int
    total: int | None = None  # None where the end can't be known beforehand
    found: int = 0  # solutions so far, for work that counts them


Work = Generator[Progress, None, T]  # yields its progress and returns one result
Stream = Iterator[T | Progress]  # yields many results, with its progress in between


class Running(Generic[Yielded, T]):
    """Lets a `for` loop run a generator without losing the value that it returns.

    >>> running = Running(at_once(92))
    >>> for progress in running:
    ...     pass
    >>> running.result
    92
    """

    result: T  # set once the loop has run to its end

    def __init__(self, work: Generator[Yielded, None, T]) -> None:
        self._work = work

    def __iter__(self) -> Iterator[Yielded]:
        self.result = yield from self._work


def finish(work: Work[T]) -> T:
    """Run work to its end and return its result."""
    running = Running(work)
    for _progress in running:
        pass
    return running.result


def results(stream: Iterable[T | Progress]) -> Iterator[T]:
    """A stream's results without its progress."""
    return (item for item in stream if not isinstance(item, Progress))


def at_once(result: T) -> Work[T]:
    """Work that is done already."""
    yield from ()
    return result
