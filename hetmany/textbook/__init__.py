"""The search as a pupil would write it: two short programs with the lesson's Polish names.

The code panel shows them, the tests use them as the oracle, the benchmarks as the baseline.
"""

from pathlib import Path

FIRST_SOLUTION = Path(__file__).with_name("first_solution.py")
ALL_SOLUTIONS = Path(__file__).with_name("all_solutions.py")
