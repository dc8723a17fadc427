"""A board kept in lists of flags, as the lesson's a, b and c: which cells stand for what."""

import ast
from collections.abc import Iterable, Iterator
from itertools import combinations
from typing import Any

from hetmany.homework.child.functions.finding import PLACE, TEST, Cell, Finding, Spot, attack
from hetmany.homework.child.functions.stopped import StoppedProgram
from hetmany.homework.child.values import shown
from hetmany.homework.program.syntax import name_of

Cells = dict[Spot, list[Cell]]  # those of each square
_INDIRECT = (ast.For, ast.While, ast.comprehension, ast.Slice, ast.Attribute)


def is_uniform(value: Any) -> bool:
    """Is it a list of one value, as [True] * 9 makes?"""
    is_flat = type(value) is list and all(type(item) in (bool, int) for item in value)
    return is_flat and len(set(value)) == 1


def flag_lists(program: StoppedProgram) -> list[str]:
    """The lists that dopuszczalny goes by, if it does nothing but look up single cells in them."""
    program.reset()
    parts = program.parts(TEST)
    if any(isinstance(part, _INDIRECT) or _calls_its_own(part, program) for part in parts):
        return []
    variables = program.variables()
    mentions = _containers_named(parts, variables)
    looked_up = [name_of(part.value) for part in parts if isinstance(part, ast.Subscript)]
    are_flags = all(is_uniform(variables[name]) for name in mentions)
    return sorted(set(mentions)) if are_flags and sorted(mentions) == sorted(looked_up) else []


def _containers_named(parts: Iterable[ast.AST], variables: dict[str, Any]) -> list[str]:
    names = (part.id for part in parts if isinstance(part, ast.Name))
    return [name for name in names if is_container(variables.get(name))]


def _calls_its_own(part: ast.AST, program: StoppedProgram) -> bool:
    return isinstance(part, ast.Call) and name_of(part.func) in program.names


def is_container(value: Any) -> bool:
    return type(value) not in (int, bool, float, str, type(None))


class Spy(list[Any]):
    """A list that notes which of its cells are read."""

    name: str
    read: list[Cell]

    def __getitem__(self, index: Any) -> Any:
        self.read.append((self.name, index))
        return super().__getitem__(index)


def cells_read(program: StoppedProgram, names: list[str]) -> Cells:
    """What dopuszczalny reads for each square of an empty board. Raises what that raises."""
    program.reset()
    read: list[Cell] = []
    for name in names:
        spy = Spy(program.value(name))
        spy.name = name
        spy.read = read
        program.set_value(name, spy)
    cells = {}
    for spot in program.spots:
        program.calls.clear()
        program.call(TEST, *spot)
        cells[spot] = list(dict.fromkeys(read))
        read.clear()
    return cells


def cells_marked(program: StoppedProgram, names: list[str]) -> Cells:
    """What zapisz changes in these lists for each square. Raises what that raises."""
    cells = {}
    for spot in program.spots:
        program.reset()
        before = snapshot(program, names)
        program.call(PLACE, *spot)
        cells[spot] = differences(before, snapshot(program, names))
    return cells


def snapshot(program: StoppedProgram, names: list[str]) -> dict[str, list[Any]]:
    return {name: list(program.value(name)) for name in names}


def differences(one: dict[str, list[Any]], other: dict[str, list[Any]]) -> list[Cell]:
    return [
        (name, index)
        for name in one
        for index, (old, new) in enumerate(zip(one[name], other[name], strict=False))
        if old != new
    ]


def plain(program: StoppedProgram, cells: list[Cell]) -> set[Cell]:
    """The same cells, with c[-1] counted from the start."""
    return {(name, index % len(program.value(name))) for name, index in cells}


def mismatches(program: StoppedProgram, cells: Cells) -> Iterator[tuple[Spot, Spot]]:
    """Pairs of squares that attack with no cell in common, or share one and don't attack."""
    sets = {spot: plain(program, each) for spot, each in cells.items()}
    for one, other in combinations(program.spots, 2):
        if one[0] != other[0] and attack(one, other) == sets[one].isdisjoint(sets[other]):
            yield one, other


def flip(program: StoppedProgram, cells: set[Cell] | list[Cell]) -> None:
    for name, index in cells:
        program.value(name)[index] = not program.value(name)[index]


def written(cell: Cell) -> str:
    return f"{cell[0]}[{cell[1]}]"


def about(program: StoppedProgram, cell: Cell) -> dict[str, str]:
    """A cell as it is now, for a sentence."""
    name, index = cell
    return {"list": name, "cell": written(cell), "held": shown(program.value(name)[index])}


def fault_in_test(program: StoppedProgram, cells: Cells) -> Finding | None:
    """Why dopuszczalny can't be right, whatever zapisz does; None if it reads the right cells."""
    return next(_ignored_cells(program, cells), None) or next(_wrong_cells(program, cells), None)


def _ignored_cells(program: StoppedProgram, cells: Cells) -> Iterator[Finding]:
    program.reset()
    for spot, read in cells.items():
        for cell in read:
            program.calls.clear()
            flip(program, [cell])
            if answer := program.call(TEST, *spot):
                facts = {**about(program, cell), "value": shown(answer)}
                yield Finding("ignores", program.spelt_calls(), facts, asked=spot)
            flip(program, [cell])


def _wrong_cells(program: StoppedProgram, cells: Cells) -> Iterator[Finding]:
    for one, other in mismatches(program, cells):
        program.reset()
        program.call(TEST, *one)
        program.call(TEST, *other)
        first, second = program.spelt_calls()
        facts = {"first": first, "cells": _listed(cells[one]), "others": _listed(cells[other])}
        if attack(one, other):
            yield Finding("no shared cell", (second,), facts, (one,), other)
        else:
            shared = (c for c in cells[other] if plain(program, [c]) <= plain(program, cells[one]))
            facts |= about(program, next(shared))
            yield Finding("shared cell", (second,), facts, (one,), other)


def _listed(cells: list[Cell]) -> str:
    return ", ".join(map(written, cells))
