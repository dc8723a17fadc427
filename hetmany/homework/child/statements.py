"""What each statement of a program may change, so that the tracer looks only there."""

import ast
from collections.abc import Iterator
from types import CodeType
from typing import Any, NamedTuple

from hetmany.homework.child.protocol import ALTERED, BOUND, NESTED_LOOPS, RESET, STEPPED, WRITTEN
from hetmany.homework.program.syntax import calls, header, is_arithmetic

FEWEST_NESTED_LOOPS = 4  # fewer are the ordinary loops over a matrix
ALTERING = (
    *("append", "appendleft", "extend", "insert", "pop", "popleft", "popitem", "remove"),
    *("add", "discard", "clear", "update", "reverse", "fill"),
)
PURE = ("abs", "all", "any", "enumerate", "int", "len", "print", "range", "str", "sum", "zip")


class Target(NamedTuple):
    """Something that a statement may change."""

    name: str  # as a pupil would call it: self.board for self.board[w][k]
    path: tuple[str, ...]  # a variable, then attributes or keys
    how: int
    subscript: CodeType | int | None = None  # what gives the index written, or a loop's depth


class Statement(NamedTuple):
    """A simple statement, or the header of a compound one."""

    line: int
    targets: list[Target]  # the tracer drops those that turn out to hold plain numbers
    iterated: list[Target]  # the variables of its comprehensions
    kind: type[ast.stmt]
    last_line: int  # of its body
    is_quiet: bool  # it can change nothing but its own function's variables


def prepare(tree: ast.Module, stride: int = 0) -> dict[int, Statement]:
    """The statement at each line.

    A tracer hears only of new lines. So, given a stride of 100, the second statement of line 7
    is moved to line 107 and the third to 207, and `line % stride` is the line in the file.
    """
    nodes = list(ast.walk(tree))
    own = [node.name for node in nodes if isinstance(node, ast.FunctionDef)]
    shared = {name for n in nodes if isinstance(n, ast.Global | ast.Nonlocal) for name in n.names}
    depths: dict[ast.AST, int] = {}
    found: dict[int, Statement] = {}
    in_order = (node for node in nodes if isinstance(node, ast.stmt))
    for node in sorted(in_order, key=lambda node: (node.lineno, node.col_offset)):
        parts = list(header(node))
        targets = [target for part in parts for target in _targets(part, node)]
        if isinstance(node, ast.For):
            if node not in depths and len(nest := _nest(node)) >= FEWEST_NESTED_LOOPS:
                depths |= {loop: depth for depth, loop in enumerate(nest)}
            if node in depths:
                targets = [Target(NESTED_LOOPS, _path(node.target), WRITTEN, depths[node])]
        clauses = (part for part in parts if isinstance(part, ast.comprehension))
        iterated = [_target(c.target, BOUND) for c in clauses if not calls(c.iter, "range")]
        is_quiet = all(_is_quiet(part, own, shared) for part in parts)
        body = node.body if isinstance(node, ast.For | ast.While) else [node]
        last = body[-1].end_lineno or node.lineno
        named = ([target for target in each if target.path] for each in (targets, iterated))
        statement = Statement(node.lineno, next(named), next(named), type(node), last, is_quiet)
        while stride and node.lineno in found and not hasattr(node, "body"):
            ast.increment_lineno(node, stride)
        ends = (getattr(part, "end_lineno", 0) for part in parts if not hasattr(part, "body"))
        found |= dict.fromkeys(range(node.lineno, max(node.lineno, *ends, 0) + 1), statement)
    return found


def _targets(part: ast.AST, statement: ast.stmt) -> Iterator[Target]:
    value = getattr(statement, "value", None)
    is_literal = isinstance(getattr(value, "operand", value), ast.Constant)
    is_augmented = isinstance(statement, ast.AugAssign)
    if isinstance(part, ast.Call) and calls(part, *ALTERING) and hasattr(part.func, "value"):
        yield _target(part.func.value, ALTERED)
    elif isinstance(part, ast.Call) and calls(part, "shuffle") and part.args:
        yield _target(part.args[0], ALTERED)
    elif isinstance(getattr(part, "ctx", ast.Load()), ast.Load):
        return
    elif isinstance(part, ast.Subscript) and isinstance(part.ctx, ast.Store):
        steps = isinstance(value, ast.BinOp) and ast.unparse(value.left) == ast.unparse(part)
        how = STEPPED if is_augmented or steps else RESET if is_literal else WRITTEN
        index = compile(ast.unparse(part.slice), "", "eval") if is_arithmetic(part.slice) else None
        yield _target(part.value, ALTERED if isinstance(part.slice, ast.Slice) else how, index)
    elif isinstance(part, ast.Subscript):
        yield _target(part.value, ALTERED)
    elif not is_literal and not calls(getattr(statement, "iter", part), "range"):
        yield _target(part, ALTERED if is_augmented else BOUND)


def _target(node: ast.AST, how: int, subscript: CodeType | None = None) -> Target:
    return Target(".".join(_path(node)), _path(node), how, subscript)


def _path(node: Any) -> tuple[str, ...]:
    """("game", "board") for game.board[w] and for game["board"][w]."""
    if isinstance(node, ast.Attribute) and _path(node.value):
        return (*_path(node.value), node.attr)
    if isinstance(node, ast.Subscript):
        key = getattr(node.slice, "value", None)
        return (*_path(node.value), key) if isinstance(key, str) else _path(node.value)
    return (node.id,) if isinstance(node, ast.Name) else ()


def _is_quiet(part: ast.AST, own_functions: list[str], shared: set[str]) -> bool:
    if isinstance(part, ast.Call):
        return getattr(part.func, "id", None) in (*PURE, *own_functions)
    if isinstance(part, ast.AugAssign):
        return isinstance(part.value, ast.Constant)
    if isinstance(part, ast.Name | ast.Attribute | ast.Subscript):
        return isinstance(part.ctx, ast.Load) or (type(part) is ast.Name and part.id not in shared)
    return True


def _nest(node: ast.AST) -> list[ast.For]:
    """The longest chain of loops, one inside another: some programs have a loop for each row."""
    inner = (child for child in ast.iter_child_nodes(node) if isinstance(child, ast.For | ast.If))
    chain: list[ast.For] = max(map(_nest, inner), key=len, default=[])
    if isinstance(node, ast.For):
        return [node, *chain] if isinstance(node.target, ast.Name) else []
    return chain
