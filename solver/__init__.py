"""The n queens problem by backtracking: pure logic, with no input or output.

>>> step = finish(next_solution(start(8)))
>>> step.columns, step.number
((1, 5, 8, 6, 3, 7, 2, 4), 981)

Start reading at `stepper.py`: it is the whole algorithm. It needs only `board.py`, which says when
two queens attack each other. The rest can be read in any order, or not at all:

brute_force.py   the slow methods that backtracking is compared with
symmetry.py      turning and mirroring a solution
construction.py  one solution by a formula, with no search
work.py          how a long computation reports its progress
fast/            the same answers for large boards, by bit masks and NumPy

The names in `__all__` are the public API, described in docs/solver.md.
"""

from solver.board import MAX_N, Attack, Direction, Line, Square, attacks
from solver.construction import MAX_CONSTRUCT_N, construct
from solver.fast.completing import completions, count_completions
from solver.fast.counting import MAX_COUNT_N, count_solutions
from solver.fast.jumps import go_to, next_solution, previous_solution
from solver.fast.listing import solutions
from solver.stepper import Event, Step, back, forward, next_move, previous_move, start
from solver.work import Progress, finish, results

__all__ = [
    "MAX_CONSTRUCT_N",
    "MAX_COUNT_N",
    "MAX_N",
    "Attack",
    "Direction",
    "Event",
    "Line",
    "Progress",
    "Square",
    "Step",
    "attacks",
    "back",
    "completions",
    "construct",
    "count_completions",
    "count_solutions",
    "finish",
    "forward",
    "go_to",
    "next_move",
    "next_solution",
    "previous_move",
    "previous_solution",
    "results",
    "solutions",
    "start",
]
