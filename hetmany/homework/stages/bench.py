"""A pupil's program, stopped just before it first calls one of the lesson's functions."""

import ast
import pickle
import sys
from collections.abc import Sequence
from contextlib import suppress
from copy import deepcopy
from types import FrameType
from typing import Any, NamedTuple

from hetmany.homework.running import trials
from hetmany.homework.running.record import Job
from hetmany.homework.running.values import CODE

TEST, PLACE, REMOVE, SEARCH = range(4)  # dopuszczalny, zapisz, wymaz and probuj
NUMBERS_TAKEN = 2, 2, 2, 1


class Habit(NamedTuple):
    """How a program names a square."""

    is_line_first: bool
    first: int  # the number of its first row


class Bench:
    def __init__(self, job: Job, version: trials.Version, spelt: Sequence[str]) -> None:
        """`spelt` are the four names as the program has them. Raises what the program raises."""
        self.n, self.text, self.answers, _arguments = version
        self.spelt, self.output = spelt, trials.Output()
        self.names = trials.fresh_names(job, version, self.output)
        self.given: dict[str, Any] = {}  # the arguments of that first call, and its caller's names
        self.called_at = 0  # the line of that call; -1 where no call of ours could stand there
        tree = ast.parse(version.text)
        functions = {node.name: node for node in tree.body if isinstance(node, ast.FunctionDef)}
        self.nodes = [functions.get(name) for name in spelt]
        sys.setprofile(self._stop_at_call)
        try:
            with suppress(SystemExit):
                exec(trials.compiled(tree), self.names)
        finally:
            sys.setprofile(None)
        later = [node for name, node in functions.items() if name not in self.names]
        exec(trials.compiled(ast.Module([*later], [])), self.names)
        self.called_at = -1 if later else self.called_at
        self._start = _data(self.names), _data(self.given)
        self._pickled = b""
        with suppress(Exception):  # quicker than a copy, but not for its own classes
            self._pickled = pickle.dumps(self._start)
        self.reset()
        self.parameters = [[p.arg for p in node.args.args] if node else [] for node in self.nodes]
        ours = [self._to_supply(function) for function in range(4)]
        # zapisz(k, w) may stand beside dopuszczalny(w, k).
        self.ours = [ours[TEST] if each[::-1] == ours[TEST] else each for each in ours]
        self.used = [
            [name for name in every if name in own or self.value(name) is not None]
            for every, own in zip(self.parameters, ours, strict=True)
        ]
        self.habits = self._habits()
        self.habit = self.habits[0]

    def _stop_at_call(self, frame: FrameType, event: str, _: Any) -> None:
        if event == "call" and frame.f_code.co_name in self.spelt and frame.f_back:
            is_main = frame.f_back.f_code.co_name == "<module>"
            self.given = {**({} if is_main else frame.f_back.f_locals), **frame.f_locals}
            self.called_at = frame.f_back.f_lineno
            raise SystemExit

    def reset(self) -> None:
        """Back to an empty board."""
        self.calls: list[tuple[int, dict[str, int]]] = []  # made since then
        own, self.given = pickle.loads(self._pickled) if self._pickled else deepcopy(self._start)
        self.names.update(own, __turns__=trials.turns_for(min(self.n, 6)))

    def value(self, name: str) -> Any:
        return self.given.get(name, self.names.get(name))

    def lists(self) -> dict[str, list[Any]]:
        names = (name for each in self._start for name in each)
        return {name: self.value(name) for name in names if type(self.value(name)) is list}

    def call(self, function: int, *square: int) -> Any:
        """Call it for a line and a choice, in the program's own habit."""
        ordered, shift = square if self.habit.is_line_first else square[::-1], self.habit.first - 1
        ours = dict(zip(self.ours[function], [each + shift for each in ordered], strict=True))
        self.calls.append((function, ours))
        values = [ours[name] if name in ours else self.value(name) for name in self.used[function]]
        return self.names[self.spelt[function]](*values)

    def spelt_calls(self) -> tuple[str, ...]:
        return tuple(
            f"{self.spelt[function]}({', '.join(str(ours.get(p, p)) for p in self.used[function])})"
            for function, ours in self.calls
        )

    def _to_supply(self, function: int) -> list[str]:
        """The parameters that name the square: not the program's own lists, nor its N."""
        node, every = self.nodes[function], self.parameters[function]
        has_default = every[len(every) - len(node.args.defaults) :] if node else []
        unset = (name for name in every if type(self.value(name)) in (int, type(None)))
        ours = [name for name in unset if not (name in "nN" and self.value(name) == self.n)]
        wanted = NUMBERS_TAKEN[function]
        return ours[:wanted] if set(ours[wanted:]) <= set(has_default) else ours

    def _habits(self) -> list[Habit]:
        """The likeliest first. In `x[k] = w` and in `probuj(k)`, k is the line."""
        searched, lengths = self.ours[SEARCH][:1], set(map(len, self.lists().values()))
        firsts = (0, 1) if self.n in lengths and self.n + 1 not in lengths else (1, 0)
        called = [at for at in firsts if searched and self.given.get(searched[0]) == at]
        lines = [
            ast.unparse(each.targets[0].slice)
            for each in ast.walk(self.nodes[PLACE] or ast.Pass())
            if isinstance(each, ast.Assign)
            and isinstance(each.targets[0], ast.Subscript)
            and isinstance(each.value, ast.Name)
        ]
        is_first = self.ours[TEST][:1] == (searched or lines)[:1] != []
        return [Habit(way, at) for at in called or firsts for way in (is_first, not is_first)]


def _data(names: dict[str, Any]) -> dict[str, Any]:
    """The variables that can be copied."""
    found = {}
    for name, value in names.items():
        if not name.startswith("__") and not isinstance(value, CODE):
            with suppress(Exception):
                deepcopy(value)
                found[name] = value
    return found
