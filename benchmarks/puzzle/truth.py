"""What an arrangement does under plain Python. Its lines are ours, so it runs in this process."""

from collections.abc import Iterator
from functools import cache
from itertools import repeat
from typing import Any

from benchmarks.verdicts.truth import is_solution, number_of_solutions
from hetmany.homework.assignment import Task
from hetmany.ui.views.puzzle.rounds import SIZE, Pieces, Topic

SIZES = range(1, 10)  # one more at each end than the product tries
MOST_LOOPS = 100_000  # over ten times what counting takes at the largest size
NO_SOLUTION = "Nie istnieje rozwiązanie"

solutions_of = cache(number_of_solutions)


def is_readable(topic: Topic, pieces: Pieces) -> bool:
    try:
        compile(topic.program(pieces), "puzzle", "exec")
    except SyntaxError:
        return False
    return True


def printed_at(topic: Topic, pieces: Pieces, n: int) -> list[Any] | None:
    """What it gives to print; None if it fails, or takes far too long."""
    printed: list[Any] = []
    loops = repeat(None, MOST_LOOPS)

    def counted_range(*ends: int) -> range:
        next(loops)
        return range(*ends)

    text = topic.program(pieces).replace(f"N = {SIZE}", f"N = {n}", 1)
    try:
        exec(text, {"print": printed.append, "range": counted_range})
    except Exception:
        return None
    return printed


def is_right_at(topic: Topic, pieces: Pieces, n: int) -> bool:
    printed = printed_at(topic, pieces, n)
    if topic.task is Task.COUNT:
        return printed == [solutions_of(n)]
    if not printed or not solutions_of(n):
        return printed == [NO_SOLUTION]
    return sorted(printed[0]) == list(range(1, n + 1)) and is_solution(printed[0])


def wrong_sizes(topic: Topic, pieces: Pieces) -> Iterator[int]:
    """The size that is shown comes first."""
    sizes = sorted(SIZES, key=lambda n: n != SIZE)
    return (n for n in sizes if not is_right_at(topic, pieces, n))
