"""What each input() in a program is for, as far as its text says so plainly."""

import ast
import re
from collections.abc import Iterable, Iterator, Sequence
from enum import Enum, auto
from typing import NamedTuple

from hetmany.homework.program.sizes import is_size_name
from hetmany.homework.program.syntax import calls, header, lines_of, name_of

_ASKS_FOR_N = re.compile(
    r"(?i)\bn\b|size|rozmiar|wymiar|wielko|\bbok|dimension|queens|hetman[oó]w|kr[oó]lowych"
    r"|(number of|liczb[aeę]|ile|ilość) (rows|wierszy)"
)
_ASKS_FOR_MORE = re.compile(
    r"(?i)kolumn[aeęy]|\bcol(umn)?\b|pierwsz|first|pozycj|position|kt[oó]r|which|popula|\by/n|t/n"
    r"|rozwi[aą]za[nń]\b|many solutions|of solutions|opcj|option|choice|wyb[oó]r"
)
_MAKES_NUMBERS = ("int", "float", "eval", "map", "split", "ord", "literal_eval")


class Purpose(Enum):
    SIZE = auto()  # plainly N
    PAUSE = auto()  # the answer is thrown away
    TEXT = auto()  # such as a name, on which nothing depends
    OTHER = auto()  # another number, a choice, or N without saying so


class InputCall(NamedTuple):
    lines: range
    purpose: Purpose
    names: frozenset[str]  # that hold the answer


def questions_in(nodes: Sequence[ast.AST]) -> Iterator[InputCall]:
    if not any(calls(node, "input") for node in nodes):
        return
    statements = (node for node in nodes if isinstance(node, ast.stmt))
    for statement in statements:
        for call in header(statement):
            if isinstance(call, ast.Call) and calls(call, "input"):
                names = _names(getattr(statement, "targets", ())) - {"self"}
                yield InputCall(lines_of(call), _purpose(call, statement, names, nodes), names)


def _purpose(
    call: ast.Call, statement: ast.stmt, names: frozenset[str], nodes: Sequence[ast.AST]
) -> Purpose:
    if isinstance(statement, ast.Expr) and statement.value is call:
        return Purpose.PAUSE
    is_number = _becomes_a_number(statement, names, nodes)
    if _is_plainly_n(call, names, is_number):
        return Purpose.SIZE
    compared = _names(n for n in nodes if isinstance(n, ast.Compare | ast.Subscript | ast.Match))
    is_text = names and not is_number and names.isdisjoint(compared)
    return Purpose.TEXT if is_text else Purpose.OTHER


def _becomes_a_number(statement: ast.stmt, names: frozenset[str], nodes: Sequence[ast.AST]) -> bool:
    converted = _names(node for node in nodes if calls(node, *_MAKES_NUMBERS))
    is_at_once = any(calls(part, *_MAKES_NUMBERS) for part in header(statement))
    return is_at_once or not names.isdisjoint(converted)


def _is_plainly_n(call: ast.Call, names: frozenset[str], is_number: bool) -> bool:
    prompt = " ".join(map(ast.unparse, call.args)).replace("\\n", " ")
    if len(names) > 1 or _ASKS_FOR_MORE.search(prompt):
        return False
    return any(map(is_size_name, names)) or (is_number and bool(_ASKS_FOR_N.search(prompt)))


def _names(nodes: Iterable[ast.AST]) -> frozenset[str]:
    return frozenset(name_of(each) for node in nodes for each in ast.walk(node)) - {""}
