"""Exercise 4: one line is changed. What does the program do then?"""

from functools import cache
from typing import NamedTuple

from hetmany.export.worksheet.short_test.listing import LINES, Edit, line_with, run_program

N = 4

# With each of these the search ends at or just after its first dead end, so they take equally long.
EDITS = (
    Edit("k == N", "k == N - 1"),
    Edit("wymaz(w, k)", ""),
    Edit("wymaz(w, k)", "return False"),
    Edit("wymaz(w, k)", "return True"),
    Edit("return False", "return True"),
    Edit("probuj(1)", "probuj(2)"),
)


class Change(NamedTuple):
    line: int
    code: str  # the whole new line, or nothing if the line is deleted
    printed: str
    arguments: tuple[int, ...]  # of the calls of probuj, in order


@cache
def changes_beside(gaps: tuple[str, ...]) -> list[Change]:
    """The changes that are on a line with no gap, and don't show what is in one."""
    return [
        change
        for change in map(_change, EDITS)
        if not any(change.line == line_with(gap) or gap in change.code for gap in gaps)
    ]


@cache
def _change(edit: Edit) -> Change:
    line = line_with(edit.old)
    code = LINES[line - 1].replace(*edit).strip()
    run = run_program(N, edit)
    return Change(line, code, run.printed, tuple(call.k for call in run.calls))
