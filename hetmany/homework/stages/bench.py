"""A pupil's program, stopped just before it first calls one of the lesson's functions."""

import ast
import sys
from collections.abc import Callable, Sequence
from contextlib import suppress
from copy import deepcopy
from types import FrameType
from typing import Any, NamedTuple

from hetmany.homework.running import trials
from hetmany.homework.running.record import Job
from hetmany.homework.running.values import CODE

TEST, PLACE, REMOVE, SEARCH = range(4)  # dopuszczalny, zapisz, wymaz and probuj


class Habit(NamedTuple):
    """How a program names a square."""

    is_line_first: bool
    first: int  # the number of its first row


class _Called(BaseException):
    pass


class Bench:
    def __init__(self, job: Job, version: trials.Version, spelt: Sequence[str]) -> None:
        """`spelt` are the four names as the program has them. Raises what the program raises."""
        self.n, self.text, self.answers, _arguments = version
        self.spelt = spelt
        self.names = trials.fresh_names(job, version)
        self.given: dict[str, Any] = {}  # the arguments of that first call, and its caller's names
        self.called_at = 0
        tree = ast.parse(version.text)
        functions = {node.name: node for node in tree.body if isinstance(node, ast.FunctionDef)}
        self.nodes = [functions.get(name) for name in spelt]
        sys.setprofile(self._stop_at_call)
        try:
            with suppress(_Called, SystemExit):
                exec(trials.compiled(tree), self.names)
        finally:
            sys.setprofile(None)
        later = [node for name, node in functions.items() if name not in self.names]
        exec(trials.compiled(ast.Module([*later], [])), self.names)
        self.can_show = not later  # a call that we add there would find all the functions
        self._start = _data(self.names), _data(self.given)
        self.reset()

    def _stop_at_call(self, frame: FrameType, event: str, _: Any) -> None:
        if event == "call" and frame.f_code.co_name in self.spelt and frame.f_back:
            is_main = frame.f_back.f_code.co_name == "<module>"
            self.given = {**({} if is_main else frame.f_back.f_locals), **frame.f_locals}
            self.called_at = frame.f_back.f_lineno
            raise _Called

    def reset(self) -> None:
        """Back to an empty board."""
        own, self.given = deepcopy(self._start)
        self.names.update(own, __turns__=trials.turns_for(min(self.n, 6)))

    def value(self, name: str) -> Any:
        return self.given.get(name, self.names.get(name))

    def lists(self) -> dict[str, list[Any]]:
        names = (name for each in self._start for name in each)
        return {name: self.value(name) for name in names if type(self.value(name)) is list}

    def parameters(self, function: int) -> tuple[list[str], list[str]]:
        """All of them, and those that we must supply: not the program's own lists, nor its N."""
        node = self.nodes[function]
        every = [each.arg for each in node.args.args] if node else []
        has_default = every[len(every) - len(node.args.defaults) :] if node else []
        ours = [
            name
            for name in every
            if type(self.value(name)) in (int, type(None))
            and not (name in "nN" and self.value(name) == self.n)
        ]
        wanted = 1 if function == SEARCH else 2
        return every, ours[:wanted] if set(ours[wanted:]) <= set(has_default) else ours

    def caller(self, function: int, habit: Habit) -> Callable[..., tuple[str, Callable[[], Any]]]:
        """Given a line and a choice, it returns the call as text, and a function that makes it."""
        every, ours = self.parameters(function)
        if ours[::-1] == self.parameters(TEST)[1]:  # zapisz(k, w) beside dopuszczalny(w, k)
            ours = ours[::-1]
        used = [name for name in every if name in ours or self.value(name) is not None]

        def call(*numbers: int) -> tuple[str, Callable[[], Any]]:
            own = (number - 1 + habit.first for number in numbers[:: 2 * habit.is_line_first - 1])
            values = dict(zip(ours, own, strict=True))
            words = ", ".join(str(values.get(name, name)) for name in used)
            arguments = [values.get(name, self.value(name)) for name in used]
            name = self.spelt[function]
            return f"{name}({words})", lambda: self.names[name](*arguments)

        return call

    def habits(self) -> list[Habit]:
        """The likeliest first. In `x[k] = w` and in `probuj(k)`, k is the line."""
        searched = self.parameters(SEARCH)[1][:1]
        firsts = [at for at in (1, 0) if searched and self.given.get(searched[0]) == at] or [1, 0]
        lines = [
            ast.unparse(each.targets[0].slice)
            for each in ast.walk(self.nodes[PLACE] or ast.Pass())
            if isinstance(each, ast.Assign)
            and isinstance(each.targets[0], ast.Subscript)
            and isinstance(each.value, ast.Name)
        ]
        is_first = self.parameters(TEST)[1][:1] == (searched or lines)[:1] != []
        return [Habit(way, at) for at in firsts for way in (is_first, not is_first)]


def _data(names: dict[str, Any]) -> dict[str, Any]:
    """The variables that can be copied."""
    found = {}
    for name, value in names.items():
        if not name.startswith("__") and not isinstance(value, CODE):
            with suppress(Exception):
                deepcopy(value)
                found[name] = value
    return found
