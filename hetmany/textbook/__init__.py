"""The search as a pupil would write it: short programs with the lesson's Polish names.

Two go by rows. The code panel shows them, the tests use them as the oracle, and the benchmarks as
the baseline. The third goes by columns, as the lesson's does, so its functions can be swapped with
the lesson's. The Program view shows it whole, in either language, so it has no words of comment.
"""

from pathlib import Path

FIRST_SOLUTION = Path(__file__).with_name("first_solution.py")
ALL_SOLUTIONS = Path(__file__).with_name("all_solutions.py")
BY_COLUMNS = Path(__file__).with_name("by_columns.py")
