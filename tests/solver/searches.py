"""Slow and plain searches to hold the engine to, and ways to run it with odd batch sizes."""

from functools import cache
from unittest import mock

import solver
from tests.oracles import attack_each_other


@cache
def all_steps(n):
    """The whole search by the stepper, indexed by step number."""
    steps = [solver.start(n)]
    while not steps[-1].is_end:
        steps.append(solver.forward(steps[-1]))
    return steps


@cache
def solution_steps(n):
    return [step for step in all_steps(n) if step.is_solution]


def plain_completions(n, queens=(), blocked=(), above=()):
    row = len(above) + 1
    if row > n:
        yield above
        return
    # The row's own queens come first: they rule out all its other squares at once.
    standing = sorted({*queens, *enumerate(above, 1)}, key=lambda queen: queen[0] != row)
    for column in range(1, n + 1):
        square = (row, column)
        attacked = any(each != square and attack_each_other(square, each) for each in standing)
        if not attacked and square not in blocked:
            yield from plain_completions(n, queens, blocked, (*above, column))


@cache
def all_solutions(n):
    return list(plain_completions(n))


def plain_family(columns):
    n, images = len(columns), set()
    queens = list(enumerate(columns, 1))
    for _ in range(4):
        queens = [(column, n + 1 - row) for row, column in queens]
        image = tuple(column for _, column in sorted(queens))
        images |= {image, image[::-1]}
    return sorted(images)


def numpy_strides(length):
    """Makes even the shortest jump go through NumPy, in strides of this length."""
    return mock.patch.multiple(
        "solver.fast.jumps", SHORT_STRIDE=1, SHORT_WAY=1, WORTH_NUMPY=2, LONG_STRIDE=length
    )


def numpy_batches(size):
    """Makes NumPy fill rows in batches of this many bytes."""
    return mock.patch("solver.fast.filling.BATCH_BYTES", size)
