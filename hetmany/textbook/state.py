"""What the textbook program would hold at a step: its line, its call stack and its arrays."""

import ast
from functools import cache
from pathlib import Path
from typing import NamedTuple

from hetmany.textbook import ALL_SOLUTIONS, FIRST_SOLUTION
from solver import Direction, Event, Square, Step
from solver.board import held_lines, squares_of

_CALLS = {Event.REJECT: "dopuszczalny(", Event.PLACE: "zapisz(", Event.REMOVE: "wymaz("}


class Array(NamedTuple):
    name: str
    subscript: str
    direction: Direction
    indices: range
    false_at: frozenset[int]


class ProgramState(NamedTuple):
    program: Path
    listing: dict[int, str]  # the lines of probuj, by their numbers in the file
    line: int | None  # the one that has just run
    results: dict[int, bool]  # what the conditions on these lines have just given
    stack: tuple[Square, ...]  # (w, k) of each call of probuj
    arrays: tuple[Array, ...]


def program_at(step: Step) -> ProgramState:
    # The program that stops at a solution would not go on, so past one the other takes over.
    is_past_first = step.solutions > step.is_solution
    program = ALL_SOLUTIONS if is_past_first else FIRST_SOLUTION
    listing = _listing(program)
    results = {}
    if step.event in (Event.REJECT, Event.PLACE):
        results[_line_with(listing, _CALLS[Event.REJECT])] = step.event is Event.PLACE
    if step.is_solution:
        results[_line_with(listing, "w == N")] = True
    line = _line_with(listing, _CALLS[step.event]) if step.path else None
    return ProgramState(program, listing, line, results, squares_of(step.path), _arrays(step))


@cache
def _listing(program: Path) -> dict[int, str]:
    source = program.read_text(encoding="utf-8")
    functions = (node for node in ast.parse(source).body if isinstance(node, ast.FunctionDef))
    probuj = next(function for function in functions if function.name == "probuj")
    lines = (ast.get_source_segment(source, probuj) or "").splitlines()
    return dict(enumerate(lines, start=probuj.lineno))


def _line_with(listing: dict[int, str], code: str) -> int:
    return next(number for number, line in listing.items() if code in line)


def _arrays(step: Step) -> tuple[Array, ...]:
    n, held = step.n, held_lines(squares_of(step.columns))

    def array(name: str, subscript: str, direction: Direction, indices: range) -> Array:
        taken = frozenset(line.number for line in held if line.direction is direction)
        return Array(name, subscript, direction, indices, taken)

    return (
        array("a", "k", Direction.COLUMN, range(1, n + 1)),
        array("b", "w+k", Direction.RISING, range(2, 2 * n + 1)),
        array("c", "w-k", Direction.FALLING, range(1 - n, n)),
    )
