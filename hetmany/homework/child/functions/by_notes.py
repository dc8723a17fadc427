"""Where zapisz notes a queen: in a list such as x, in a matrix, or in a set."""

import ast
from collections.abc import Iterator
from contextlib import suppress
from copy import deepcopy
from typing import Any

from hetmany.homework.child.functions.behaviour import BREAKDOWNS
from hetmany.homework.child.functions.finding import (
    EITHER,
    EMPTY_BOARD,
    PLACE,
    REMOVE,
    RIGHT,
    TEST,
    WAITS,
    Finding,
    Spot,
)
from hetmany.homework.child.functions.flags import flag_lists, is_container, is_uniform
from hetmany.homework.child.functions.stopped import StoppedProgram
from hetmany.homework.child.values import shown
from hetmany.homework.program.syntax import name_of

Change = tuple[str, str, str]  # a variable's name, its cell as Python writes it, and the new value
CONTAINERS = (list, set, dict)


def changes(program: StoppedProgram, *moves: tuple[int, Spot]) -> list[Change]:
    """What these calls change, from an empty board. Raises what they raise."""
    program.reset()
    before = {n: deepcopy(v) for n, v in program.variables().items() if type(v) in CONTAINERS}
    for function, spot in moves:
        program.call(function, *spot)
    return [
        (name, cell, value)
        for name, old in before.items()
        for cell, value in _differences(name, old, program.value(name))
    ]


def _differences(cell: str, old: Any, new: Any) -> Iterator[tuple[str, str]]:
    if type(old) is type(new) is list and len(old) == len(new):
        for index, pair in enumerate(zip(old, new, strict=True)):
            yield from _differences(f"{cell}[{index}]", *pair)
    elif old != new:
        yield cell, shown(new)


def noting_lists(program: StoppedProgram) -> set[str]:
    """The lists in which zapisz writes more than one value, as it does in x."""
    n = program.n
    written = {
        each for spot in ((1, n), (n, 2), (2, 3)) for each in changes(program, (PLACE, spot))
    }
    values = {(name, value) for name, _cell, value in written}
    return {name for name, value in values if any(n == name and v != value for n, v in values)}


def noting(program: StoppedProgram) -> Finding:
    """The finding for a zapisz that marks the right flags: it must also note the queen in x."""
    program.reset()
    x = program.value("x")
    if not is_uniform(x) or "x" in flag_lists(program) or not _is_left_to_zapisz(program, "x"):
        return RIGHT
    with suppress(*BREAKDOWNS):
        for one, other in (((2, 3), (2, 4)), ((2, 4), (3, 4))):
            first, second = (
                [c for c in changes(program, (PLACE, spot)) if c[0] == "x"] for spot in (one, other)
            )
            if first == second:
                return _same_notes(program, one, other, first)
    return RIGHT


def _is_left_to_zapisz(program: StoppedProgram, name: str) -> bool:
    """Does dopuszczalny not use this list, and nothing but zapisz and wymaz write in it?"""
    own = {*program.parts(PLACE), *program.parts(REMOVE)}
    others = [node for node in ast.walk(program.tree) if node not in own]
    stores = (n for n in others if isinstance(n, ast.Subscript) and isinstance(n.ctx, ast.Store))
    return name not in {*(name_of(n.value) for n in stores), *map(name_of, program.parts(TEST))}


def _same_notes(program: StoppedProgram, one: Spot, other: Spot, notes: list[Change]) -> Finding:
    program.reset()
    program.call(PLACE, *one)
    program.call(PLACE, *other)
    first, second = program.spelt_calls()
    if not notes:
        return Finding("not noted", (first,), {"list": "x"}, (one,))
    name, cell, value = notes[0]
    facts = {"list": name, "cell": cell, "held": value, "first": first}
    return Finding("same note", (second,), facts, (other,))


def apart(program: StoppedProgram, failure: Finding) -> tuple[Finding, Finding]:
    """The findings for dopuszczalny and zapisz, which fail together and keep no plain flags."""
    is_in_test = failure.calls[-1].startswith(program.spelt[TEST])
    if not is_in_test:
        return EMPTY_BOARD, failure
    if len(failure.calls) == 1 or failure.what not in ("accepts", "refuses"):
        return failure, WAITS
    with suppress(*BREAKDOWNS):
        return _by_what_changes(program, failure)
    return EITHER, EITHER


def _by_what_changes(program: StoppedProgram, failure: Finding) -> tuple[Finding, Finding]:
    """zapisz is wrong if it leaves alone what dopuszczalny reads, and right if it notes her."""
    read = _containers_read(program)
    notes = [_notes_of(spot, program, read) for spot in program.spots]
    if untouched := _untouched(program, read, notes):
        program.call(PLACE, 1, 2)
        return EMPTY_BOARD, Finding("untouched", program.spelt_calls(), {"list": untouched[0]})
    tells_them_apart = len(set(notes)) > len(notes) - program.n  # a 0 may change nothing
    is_plain_note = len(read) == 1 and max(map(len, notes)) == 1 and tells_them_apart
    if not read or (is_plain_note and not _works_transposed(program)):
        return failure, RIGHT if read else WAITS
    return EITHER, EITHER


def _notes_of(spot: Spot, program: StoppedProgram, read: set[str]) -> tuple[Any, ...]:
    """What zapisz changes for this queen, in what dopuszczalny reads."""
    return tuple(each for each in changes(program, (PLACE, spot)) if each[0] in read)


def _containers_read(program: StoppedProgram) -> set[str]:
    """Those that dopuszczalny names, or the program's functions that it calls."""
    program.reset()
    names = set(map(name_of, program.parts(TEST)))
    functions = (n for n in program.tree.body if isinstance(n, ast.FunctionDef) and n.name in names)
    names |= {name_of(part) for function in functions for part in ast.walk(function)}
    return {
        name for name, value in program.variables().items() if name in names and is_container(value)
    }


def _untouched(
    program: StoppedProgram, read: set[str], notes: list[tuple[Change, ...]]
) -> list[str]:
    """Those that stay empty, or all if none changes. Another may be a table of constants."""
    program.reset()
    changed = {name for each in notes for name, _cell, _value in each}
    plain = (name for name in read - changed if type(program.value(name)) in CONTAINERS)
    return sorted(name for name in plain if not changed or not program.value(name))


def _works_transposed(program: StoppedProgram) -> bool:
    """Would all be well if zapisz took its two numbers the other way round?"""
    for line, choice in ((1, 2), (1, program.n)):
        program.reset()
        program.call(PLACE, choice, line)
        refused = {k for k in range(1, program.n + 1) if not program.call(TEST, 2, k)}
        if refused != {choice - 1, choice, choice + 1} - {program.n + 1}:
            return False
    return True


def left(program: StoppedProgram) -> Finding | None:
    """What zapisz and then wymaz leave changed, among the variables that dopuszczalny names."""
    read = set(map(name_of, program.parts(TEST)))
    with suppress(*BREAKDOWNS):
        for spot in program.spots:
            for name, cell, value in changes(program, (PLACE, spot), (REMOVE, spot)):
                if name in read:
                    facts = {"list": name, "cell": cell, "held": value}
                    return Finding("not restored", program.spelt_calls(), facts, (spot,))
    return None
