"""What each input() of a program asks for, as far as its text shows."""

import ast
import re
from collections.abc import Iterable, Iterator, Sequence
from enum import Enum, auto
from typing import NamedTuple

from hetmany.homework.running.statements import calls, header, name_of

SIZE_NAME = re.compile(
    r"(?!.*(cell|pol[ae]|square|tile|win|okn|font|screen|pop|pix|max|min))"
    r".*(size|rozmiar|queens|hetman|bok|wymiar|dim).*",
    re.IGNORECASE,
)
_ASKS_FOR_N = re.compile(
    r"(?i)\bn\b|size|rozmiar|wymiar|wielko|\bbok|dimension|queens|hetman[oó]w|kr[oó]lowych"
    r"|(number of|liczb[aeę]|ile|ilość) (rows|wierszy)"
)
_ASKS_FOR_MORE = re.compile(
    r"(?i)kolumn[aeęy]|\bcol(umn)?\b|pierwsz|first|pozycj|position|kt[oó]r|which|popula|\by/n|t/n"
    r"|rozwi[aą]za[nń]\b|many solutions|of solutions|opcj|option|choice|wyb[oó]r"
)
_MAKES_NUMBERS = ("int", "float", "eval", "map", "split", "ord", "literal_eval")


class Role(Enum):
    SIZE = auto()  # plainly N
    NUMBER = auto()  # some other number, or N without saying so
    CHOICE = auto()  # a text that the program compares with something
    TEXT = auto()  # such as a name
    PAUSE = auto()  # the answer is thrown away


class Question(NamedTuple):
    lines: range
    role: Role
    names: frozenset[str]  # that hold the answer


def questions_in(nodes: Sequence[ast.AST]) -> Iterator[Question]:
    if not any(calls(node, "input") for node in nodes):
        return
    numeric = _names(node for node in nodes if calls(node, *_MAKES_NUMBERS))
    compared = _names(n for n in nodes if isinstance(n, ast.Compare | ast.Subscript | ast.Match))
    for statement in (node for node in nodes if isinstance(node, ast.stmt)):
        parts = list(header(statement))
        for call in (part for part in parts if isinstance(part, ast.Call) and calls(part, "input")):
            names, prompt = _names(getattr(statement, "targets", ())), ast.unparse(call)[5:]
            is_number = names & numeric or any(calls(part, *_MAKES_NUMBERS) for part in parts)
            is_n = any(name in "nN" or SIZE_NAME.fullmatch(name) for name in names - {"self"})
            is_n = is_n or bool(is_number and _ASKS_FOR_N.search(prompt.replace("\\n", " ")))
            if getattr(statement, "value", None) is call and isinstance(statement, ast.Expr):
                role = Role.PAUSE
            elif is_n and len(names - {"self"}) < 2 and not _ASKS_FOR_MORE.search(prompt):
                role = Role.SIZE
            elif is_number:
                role = Role.NUMBER
            else:
                role = Role.TEXT if names and not names & compared else Role.CHOICE
            yield Question(range(call.lineno, (call.end_lineno or 0) + 1), role, names)


def _names(nodes: Iterable[ast.AST]) -> frozenset[str]:
    return frozenset(name_of(each) for node in nodes for each in ast.walk(node)) - {""}
