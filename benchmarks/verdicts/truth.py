"""What a program does under plain Python."""

import re
import subprocess
import sys
from enum import Enum
from functools import cache
from itertools import combinations, permutations
from pathlib import Path

PATIENCE = 3  # seconds: the right programs take a tenth of that
_QUEENS = "HQ♛1"


class Truth(Enum):
    RIGHT = "right"
    WRONG = "wrong"
    NEITHER = "neither"  # it prints nothing, or nothing that this simple reader knows


def plain_output(path: Path, n: int = 8) -> str | None:
    """What it prints, given this N. None if it fails or doesn't end."""
    try:
        command = [sys.executable, "-X", "utf8", str(path)]
        result = subprocess.run(
            command, input=b"%d\n" % n * 5, capture_output=True, timeout=PATIENCE
        )
    except subprocess.TimeoutExpired:
        return None
    return None if b"Traceback" in result.stderr else result.stdout.decode()


def is_solution(columns: tuple[int, ...]) -> bool:
    pairs = combinations(enumerate(columns), 2)
    return all(abs(one - other) not in (0, j - i) for (i, one), (j, other) in pairs)


@cache
def number_of_solutions(n: int) -> int:
    return sum(map(is_solution, permutations(range(n))))


def lists_in(output: str) -> list[tuple[int, ...]] | None:
    """A list of numbers on every line, or None. A number in its label might be a count."""
    lines = [re.sub(r"^\D*:", "", line) for line in output.splitlines() if line.strip()]
    if not all(re.fullmatch(r" ?[\[(](-?\d+,? ?|None,? ?)+[\])]", line) for line in lines):
        return None
    return [tuple(map(int, re.findall(r"-?\d+", line.replace("None", "-1")))) for line in lines]


def drawings_in(output: str, n: int) -> list[tuple[int, ...]] | None:
    rows = [re.sub(r"[\s\[\],']", "", line) for line in output.splitlines() if line.strip()]
    if len(rows) % n or not all(re.fullmatch(f"[-._0{_QUEENS}]{{{n}}}", row) for row in rows):
        return None
    found = [[k for k, mark in enumerate(row) if mark in _QUEENS] for row in rows]
    columns = [queens[0] if len(queens) == 1 else -1 for queens in found]
    return [tuple(columns[start : start + n]) for start in range(0, len(columns), n)]


def truth_of(output: str | None, n: int) -> Truth:
    """Any one solution is right, and so are all of them, and their number."""
    if output is None or re.fullmatch(r"(?i)(None|False|\[\]|(nie|brak|no)\b.*)\s*", output):
        return Truth.WRONG
    if count := re.fullmatch(r"(?:[^\d\n]*: )?(-?\d{1,5})\s*", output):
        return Truth.RIGHT if int(count[1]) == number_of_solutions(n) else Truth.WRONG
    boards = drawings_in(output, n) or lists_in(output)
    if not boards:
        return Truth.NEITHER
    boards = [board[1:] if len(board) == n + 1 and board[0] == 0 else board for board in boards]
    ranges = ([*range(n)], [*range(1, n + 1)])
    are_right = all(sorted(board) in ranges and is_solution(board) for board in boards)
    is_whole = len(boards) == 1 or len(set(boards)) == number_of_solutions(n)
    return Truth.RIGHT if are_right and is_whole else Truth.WRONG


def task_of(output: str | None, n: int) -> str | None:
    """Which of the three tasks a right output does, by its name in --task."""
    if not output or truth_of(output, n) is not Truth.RIGHT:
        return None
    boards = drawings_in(output, n) or lists_in(output)
    return "count" if not boards else "one" if len(boards) == 1 else "all"


def truth_for(task: str, output: str | None, n: int) -> Truth:
    """With the task stated, doing another or printing nothing is wrong too."""
    if output is not None and not output.strip():
        return Truth.WRONG
    return Truth.WRONG if task_of(output, n) not in (None, task) else truth_of(output, n)
