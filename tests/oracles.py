"""Right answers found without the solver: published figures, and the textbook programs."""

import json
import runpy
import sys
from itertools import combinations
from pathlib import Path
from typing import NamedTuple
from unittest import mock

ROOT = Path(__file__).parent.parent
DATA = ROOT / "tests" / "data"
REFERENCE = json.loads((DATA / "reference.json").read_text(encoding="utf-8"))


def attack_each_other(one, other):
    rows, columns = abs(one[0] - other[0]), abs(one[1] - other[1])
    return rows == 0 or columns == 0 or rows == columns


def peaceful(queens):
    return not any(attack_each_other(*pair) for pair in combinations(queens, 2))


class Seen(NamedTuple):
    """A textbook program just after one event."""

    event: str
    square: tuple
    columns: tuple
    line: int  # of probuj, in the program's file
    stack: tuple  # (w, k) of each call of probuj
    arrays: dict


def trace_textbook(program, n):
    """Run a textbook program under a tracer and note its state after every event."""
    seen = []
    events = {"dopuszczalny": "reject", "zapisz": "place", "wymaz": "remove"}

    def on_return(frame, kind, result):
        if kind == "return" and not result:
            seen.append(_snapshot(events[frame.f_code.co_name], frame))
        return on_return

    def on_call(frame, _kind, _argument):
        return on_return if frame.f_code.co_name in events else None

    with mock.patch.object(sys, "argv", [program.name, str(n)]), mock.patch("builtins.print"):
        previous = sys.gettrace()
        sys.settrace(on_call)
        try:
            runpy.run_path(str(program), run_name="__main__")
        finally:
            sys.settrace(previous)
    return seen


def _snapshot(event, frame):
    stack, caller = [], frame.f_back
    while caller.f_code.co_name == "probuj":
        stack.insert(0, (caller.f_locals["w"], caller.f_locals["k"]))
        caller = caller.f_back
    names = frame.f_globals
    columns = tuple(column for column in names["x"] if column)
    arrays = {name: tuple(names[name]) for name in "abc"}
    return Seen(event, stack[-1], columns, frame.f_back.f_lineno, tuple(stack), arrays)
