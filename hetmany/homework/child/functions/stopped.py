"""A pupil's program, stopped just before it first calls one of the lesson's functions."""

import ast
import pickle
import re
import sys
from collections.abc import Iterator, Sequence
from contextlib import suppress
from copy import deepcopy
from itertools import product
from types import FrameType
from typing import Any, NamedTuple

from hetmany.homework.child.functions.finding import (
    ABSENT,
    CANNOT,
    EMPTY,
    PLACE,
    SEARCH,
    TEST,
    Finding,
    Spot,
)
from hetmany.homework.child.protocol import Request
from hetmany.homework.child.trials import Stopped, Trial, compiled, turns_for
from hetmany.homework.child.values import CODE
from hetmany.homework.program.syntax import calls, name_of

NUMBERS_TAKEN = 2, 2, 2, 1
SMALL_TURNS = turns_for(6)  # for a few calls of the first three
_PLACEHOLDER = re.compile(
    r"(?s)pass|\.\.\.|['\"].*|return( None)?|raise NotImpl.*|print\('[^']*'\)"
)


class Numbering(NamedTuple):
    """How a program names a square."""

    is_line_first: bool
    first: int  # the number of its first row


class StoppedProgram:
    def __init__(self, request: Request, n: int, spelt: Sequence[str]) -> None:
        """`spelt` are the four names as the program has them. Raises what the program raises."""
        self.n = n
        self.spelt = spelt
        self.spots: list[Spot] = list(product(range(1, n + 1), repeat=2))  # type: ignore[arg-type]
        self.trial = Trial(request, turns_for(n))
        self.names = self.trial.names
        self.given: dict[str, Any] = {}  # the arguments of that first call, and its caller's names
        self.called_at = 0
        self.tree = ast.parse(request.text)
        functions = {n.name: n for n in self.tree.body if isinstance(n, ast.FunctionDef)}
        self.nodes = [functions.get(name) for name in spelt]
        self._run_to_first_call(functions)
        self.start_from(_data(self.names), _data(self.given))
        self.parameters = [[p.arg for p in node.args.args] if node else [] for node in self.nodes]
        self.ours = self._square_parameters()
        self.numberings = self._numberings()
        self.numbering = self.numberings[0]

    def _run_to_first_call(self, functions: dict[str, ast.FunctionDef]) -> None:
        file = self.trial.request.file
        sys.setprofile(self._stop_at_call)
        try:
            with suppress(SystemExit, Stopped):
                exec(compiled(self.tree, file), self.names)
        finally:
            sys.setprofile(None)
        later = [node for name, node in functions.items() if name not in self.names]
        exec(compiled(ast.Module([*later], []), file), self.names)
        if any(node.name in self.spelt for node in later):
            self.called_at = -1

    def _stop_at_call(self, frame: FrameType, event: str, _: Any) -> None:
        if event == "call" and frame.f_code.co_name in self.spelt and frame.f_back:
            is_main = frame.f_back.f_code.co_name == "<module>"
            self.given = {**({} if is_main else frame.f_back.f_locals), **frame.f_locals}
            self.called_at = frame.f_back.f_lineno
            raise SystemExit

    def start_from(self, own: dict[str, Any], given: dict[str, Any]) -> None:
        """Take these variables for the empty board."""
        self.start = own, given
        self._pickled = b""
        with suppress(Exception):  # quicker than a copy, but not for its own classes
            self._pickled = pickle.dumps(self.start)
        self.reset()

    def reset(self) -> None:
        """Go back to an empty board."""
        self.calls: list[tuple[int, dict[str, int]]] = []  # made since then
        own, self.given = pickle.loads(self._pickled) if self._pickled else deepcopy(self.start)
        self.names.update(own)
        self.trial.allow(SMALL_TURNS)

    def value(self, name: str) -> Any:
        return self.given.get(name, self.names.get(name))

    def set_value(self, name: str, value: Any) -> None:
        (self.given if name in self.given else self.names)[name] = value

    def variables(self) -> dict[str, Any]:
        return {name: self.value(name) for each in self.start for name in each}

    def call(self, function: int, *square: int) -> Any:
        """Call it for a line and a choice, in the program's own numbering."""
        ordered = square if self.numbering.is_line_first else square[::-1]
        numbers = (each - 1 + self.numbering.first for each in ordered)
        ours = dict(zip(self.ours[function], numbers, strict=True))
        self.calls.append((function, ours))
        values = [ours.get(name, self.value(name)) for name in self._passed(function)]
        return self.names[self.spelt[function]](*values)

    def spot_in(self, function: int, values: Sequence[Any], named: dict[str, Any]) -> Spot:
        """The square that one of the program's own calls is about."""
        given = dict(zip(self.parameters[function], values, strict=False)) | named
        one, other = (given[name] + 1 - self.numbering.first for name in self.ours[function])
        return (one, other) if self.numbering.is_line_first else (other, one)

    def spelt_calls(self) -> tuple[str, ...]:
        """The calls since the board was empty, as the program would write them."""
        return tuple(self._spelt_call(function, ours) for function, ours in self.calls)

    def _spelt_call(self, function: int, ours: dict[str, int]) -> str:
        arguments = (str(ours.get(name, name)) for name in self._passed(function))
        return f"{self.spelt[function]}({', '.join(arguments)})"

    def _passed(self, function: int) -> Iterator[str]:
        ours = self.ours[function]
        return (p for p in self.parameters[function] if p in ours or self.value(p) is not None)

    def obstacle(self, function: int) -> Finding | None:
        """Why a function can't be tried, if it can't."""
        if not (node := self.nodes[function]):
            return CANNOT if self.spelt[function] else ABSENT
        if all(_PLACEHOLDER.fullmatch(ast.unparse(each)) for each in node.body):
            return EMPTY
        return None if len(self.ours[function]) == NUMBERS_TAKEN[function] else CANNOT

    def parts(self, function: int) -> list[ast.AST]:
        return list(ast.walk(self.nodes[function] or ast.Pass()))

    def _square_parameters(self) -> list[list[str]]:
        """For each function, those that name the square. zapisz(k, w) may go with (w, k)."""
        found = [self._to_supply(function) for function in range(4)]
        return [found[TEST] if each[::-1] == found[TEST] else each for each in found]

    def _to_supply(self, function: int) -> list[str]:
        """The parameters that are neither the program's own lists nor its N."""
        node = self.nodes[function]
        every = self.parameters[function]
        has_default = every[len(every) - len(node.args.defaults) :] if node else []
        unset = (name for name in every if type(self.value(name)) in (int, type(None)))
        ours = [name for name in unset if not self._is_size(name)]
        wanted = NUMBERS_TAKEN[function]
        return ours[:wanted] if set(ours[wanted:]) <= set(has_default) else ours

    @property
    def has_another_size(self) -> bool:
        """Is its N not the one that we took it for?"""
        return type(self.value("N")) is int and self.value("N") != self.n

    def _is_size(self, name: str) -> bool:
        return name in ("n", "N") and self.value(name) == self.n

    def _numberings(self) -> list[Numbering]:
        """The likeliest first."""
        is_first = self.ours[TEST][:1] == [self.declared_line() or self._stored_line()]
        ways = (is_first, not is_first)
        return [Numbering(way, first) for first in self._first_numbers() for way in ways]

    def _first_numbers(self) -> list[int]:
        """0 or 1: as probuj is first called, or else as its lists' lengths suggest."""
        start = self.given.get("".join(self.ours[SEARCH][:1]))
        if start in (0, 1):
            return [start]
        lengths = {len(each) for each in self.variables().values() if type(each) is list}
        return [0, 1] if self.n in lengths and self.n + 1 not in lengths else [1, 0]

    def declared_line(self) -> str | None:
        """The parameter of dopuszczalny that probuj fills, like the k of probuj(k)."""
        line = "".join(self.ours[SEARCH][:1])
        if line in self.ours[TEST]:
            return line
        for part in self.parts(SEARCH):  # it has another name there, as in probuj(i)
            if line and isinstance(part, ast.Call) and calls(part, self.spelt[TEST]):
                passed = dict(zip(map(name_of, part.args), self.parameters[TEST], strict=False))
                return passed.get(line)
        return None

    def _stored_line(self) -> str | None:
        """The k of `x[k] = w` in zapisz."""
        for part in self.parts(PLACE):
            match part:
                case ast.Assign(targets=[ast.Subscript(slice=ast.Name(id=line))], value=ast.Name()):
                    return line
        return None


def _data(names: dict[str, Any]) -> dict[str, Any]:
    """The variables that can be copied."""
    found = {}
    for name, value in names.items():
        is_borrowed = type(value).__module__.startswith(("pgzero", "pygame", "hetmany"))
        if not name.startswith("__") and not isinstance(value, CODE) and not is_borrowed:
            with suppress(Exception):
                deepcopy(value)
                found[name] = value
    return found
