"""Small helpers for a program's syntax tree. The child process imports this, so it stays light."""

import ast
import threading
import warnings
from collections.abc import Iterator
from typing import Any

Block = list[ast.stmt]

_ARITHMETIC = (ast.Name, ast.Constant, ast.BinOp, ast.UnaryOp, ast.operator, ast.unaryop, ast.Load)
# A class is checked in threads. They share the warnings' filters and, in some releases of Python
# 3.11 and 3.12, a counter by which two trees made at once raise SystemError (CPython 106905).
_one_at_a_time = threading.RLock()


def parsed(text: str) -> ast.Module:
    """The tree of a program's text. Raises only SyntaxError."""
    tree: ast.Module = _compiled(text, ast.PyCF_ONLY_AST)
    return tree


def parsed_expression(text: str) -> ast.expr:
    tree: ast.Expression = _compiled(text, ast.PyCF_ONLY_AST, "eval")
    return tree.body


def syntax_error(text: str) -> SyntaxError | None:
    """Why Python can't compile this text, if it can't."""
    try:
        _compiled(text, flags=0)  # some errors show only when the code is made
    except SyntaxError as error:
        return error
    return None


def _compiled(text: str, flags: int, mode: str = "exec") -> Any:
    """What `compile` gives, with no warnings about the pupil's style on our screen."""
    try:
        with _one_at_a_time, warnings.catch_warnings():
            warnings.simplefilter("ignore")
            return compile(text, "program", mode, flags, dont_inherit=True)
    except (ValueError, RecursionError, MemoryError) as error:
        raise SyntaxError(f"{type(error).__name__} {error}".strip()) from None


def name_of(node: ast.AST) -> str:
    """The name of a variable or an attribute. Anything else has none."""
    return getattr(node, "id", "") or getattr(node, "attr", "")


def calls(node: ast.AST, *names: str) -> bool:
    """Is this a call of a function with one of these names?"""
    return isinstance(node, ast.Call) and name_of(node.func) in names


def is_arithmetic(node: ast.AST, *also: type) -> bool:
    """Can it be worked out again without running any of the program?"""
    return all(isinstance(each, _ARITHMETIC + also) for each in ast.walk(node))


def blocks(tree: ast.Module) -> Iterator[tuple[ast.AST, str, Block]]:
    """Each list of statements, after its owner and the owner's field."""
    for owner in ast.walk(tree):
        for field in ("body", "orelse"):
            if isinstance(block := getattr(owner, field, None), list):
                yield owner, field, block


def header(node: ast.AST) -> Iterator[ast.AST]:
    """A statement's parts, without the statements inside it."""
    yield node
    for child in ast.iter_child_nodes(node):
        if not isinstance(child, ast.stmt | ast.ExceptHandler | ast.match_case):
            yield from header(child)


def lines_of(node: ast.stmt | ast.expr) -> range:
    return range(node.lineno, (node.end_lineno or node.lineno) + 1)
