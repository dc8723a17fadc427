"""Edits to a block of statements: one is restated, moved in or out, or added."""

import ast
import re
from collections.abc import Iterator
from copy import copy

from hetmany.homework.program.edits.edit import Edit, Mistake
from hetmany.homework.program.edits.expressions import names_in
from hetmany.homework.program.syntax import Block, blocks, calls, header, parsed

MOST_RESULTS = 6  # variables that a function may have been meant to return
INVERSES = (  # of a statement that changes a list or a set
    (r"(.+)\.append\(.+\)", r"\1.pop()"),
    (r"(.+)\.add\((.+)\)", r"\1.remove(\2)"),
    (r"(.+)\.(?:remove|discard)\((.+)\)", r"\1.add(\2)"),
    (r"(.+\]) \+= (.+)", r"\1 -= \2"),
    (r"(.+\]) -= (.+)", r"\1 += \2"),
)


def rearrangements(tree: ast.Module) -> Iterator[Edit]:
    for owner, field, block in blocks(tree):
        for value in _results(owner):
            ended = [*block, *parsed(f"return {value}").body]
            yield Edit(block[-1].end_lineno or 1, Mistake.NO_RETURN, owner, field, ended)
        for place, statement in enumerate(block):
            for mistake, text in _restated(statement):
                new = [*block[:place], *parsed(text).body, *block[place + 1 :]]
                yield Edit(statement.lineno, mistake, owner, field, new, _call_in(statement))
            for line, mistake, new in _moved(block, place):
                yield Edit(line, mistake, owner, field, new)


def _results(function: ast.AST) -> Iterator[str]:
    """What a function with no `return` at its end may have been meant to give."""
    if not isinstance(function, ast.FunctionDef):
        return
    last = function.body[-1]
    if isinstance(last, ast.Return | ast.Pass):
        return
    if isinstance(last, ast.Expr) and not isinstance(last.value, ast.Call):
        yield ast.unparse(last.value)
    stores = (node.targets[0] for node in ast.walk(function) if isinstance(node, ast.Assign))
    yield from (*sorted(names_in(stores))[:MOST_RESULTS], "True", "False")


def _moved(block: Block, place: int) -> Iterator[tuple[int, Mistake, Block]]:
    """The last line of an `if` or a loop moves out of it, or the line after it moves in."""
    statement = block[place]
    if not isinstance(statement, ast.If | ast.For | ast.While):
        return
    before = block[:place]
    after = block[place + 1 :]
    part = "orelse" if statement.orelse else "body"
    inside = getattr(statement, part)
    shorter = copy(statement)
    setattr(shorter, part, inside[:-1] or [ast.copy_location(ast.Pass(), statement)])
    yield inside[-1].lineno, Mistake.TOO_DEEP, [*before, shorter, inside[-1], *after]
    if after:
        longer = copy(statement)
        setattr(longer, part, [*inside, after[0]])
        yield after[0].lineno, Mistake.TOO_SHALLOW, [*before, longer, *after[1:]]


def reorderings(tree: ast.Module) -> Iterator[Edit]:
    """Two statements change places, or one crosses the head of a loop."""
    for owner, field, block in blocks(tree):
        for place in range(len(block)):
            for line, new in _reordered(block[place:]):
                yield Edit(line, Mistake.ORDER, owner, field, [*block[:place], *new])


def _reordered(block: Block) -> Iterator[tuple[int, Block]]:
    """Each new order of this block's beginning, with the line that has moved."""
    first, *rest = block
    if isinstance(first, ast.For | ast.While) and len(first.body) > 1:
        yield first.body[0].lineno, [first.body[0], _with_body(first, first.body[1:]), *rest]
    if not rest or not isinstance(first, ast.Expr | ast.Assign | ast.AugAssign):
        return
    second, *rest = rest
    if not isinstance(second, ast.FunctionDef):
        yield first.lineno, [second, first, *rest]
    if isinstance(second, ast.For | ast.While | ast.If):
        yield first.lineno, [_with_body(second, [first, *second.body]), *rest]


def _with_body(statement: ast.For | ast.While | ast.If, body: Block) -> ast.stmt:
    changed = copy(statement)
    changed.body = body
    return changed


def _call_in(statement: ast.stmt) -> str:
    value = getattr(statement, "value", None)
    return ast.unparse(value) if isinstance(value, ast.Call) else ""


def _restated(statement: ast.stmt) -> Iterator[tuple[Mistake, str]]:
    if not hasattr(statement, "body"):
        yield from _other_stores(statement, ast.unparse(statement))
        yield from _other_uses(statement)
        yield from ((Mistake.JUMP, text) for text in _other_jumps(statement))


def _other_stores(statement: ast.stmt, text: str) -> Iterator[tuple[Mistake, str]]:
    match statement:
        case ast.Assign(targets=[name], value=ast.BinOp(op=ast.Mult()) as rows) if "[[" in text:
            copies = f"[_row[:] for _row in {ast.unparse(rows)}]"
            yield Mistake.SHARED_ROWS, f"{ast.unparse(name)} = {copies}"
        case ast.Assign(targets=[ast.Subscript(slice=ast.Name())], value=ast.Name()):
            yield Mistake.VALUE, re.sub(r"\[(\w+)\] = (\w+)$", r"[\2] = \1", text)
        case ast.Assign(targets=[name], value=ast.Constant() | ast.Call()) if _is_one(name):
            yield Mistake.VALUE, text.replace(" = ", " += ", 1)
        case ast.Expr(value=ast.Compare(ops=[ast.Eq()], left=ast.Name() | ast.Subscript())):
            yield Mistake.COMPARES, text.replace(" == ", " = ", 1)


def _is_one(target: ast.expr) -> bool:
    return isinstance(target, ast.Name | ast.Attribute | ast.Subscript)


def _other_uses(statement: ast.stmt) -> Iterator[tuple[Mistake, str]]:
    """A call's value is passed on, but only if it tells of success."""
    passing_on = f"if _found := {_call_in(statement)}: return _found"
    match statement:
        case ast.Expr(value=ast.Call() as call) if not calls(call, "print", "append", "add", "pop"):
            yield Mistake.IGNORED, passing_on
        case ast.Return(value=ast.Call()):
            yield Mistake.RETURNS_AT_ONCE, passing_on


def _other_jumps(statement: ast.stmt) -> tuple[str, ...]:
    others: dict[type, tuple[str, ...]] = {
        ast.Break: ("continue", "pass"),
        ast.Continue: ("break", "pass"),
        ast.Return: ("pass",),
        ast.Pass: ("return True", "return"),
    }
    return others.get(type(statement), ())


def insertions(tree: ast.Module) -> Iterator[Edit]:
    """The missing half of a pair such as append and pop, after each statement in turn.

    One that is used elsewhere may still be missing after a call.
    """
    lacking, used = _halves(list(ast.walk(tree)))
    for owner, field, block in blocks(tree):
        for place, statement in enumerate(block if owner is not tree else ()):
            for text in _fitting(statement, lacking, used):
                new = [*block[: place + 1], *parsed(text).body, *block[place + 1 :]]
                yield Edit(statement.end_lineno or 1, Mistake.NO_UNDOING, owner, field, new)


def _fitting(statement: ast.stmt, lacking: list[str], used: list[str]) -> list[str]:
    if not isinstance(statement, ast.Pass | ast.Expr | ast.Assign | ast.AugAssign | ast.If):
        return []
    is_call = any(isinstance(part, ast.Call) for part in header(statement))
    return lacking + used if is_call else lacking


def _halves(nodes: list[ast.AST]) -> tuple[list[str], list[str]]:
    """The statements that undo others: those that the program lacks, and those that it has."""
    stores = list(_stores(nodes))
    present = {ast.unparse(n) for n in nodes if isinstance(n, ast.Expr | ast.AugAssign)}
    present |= {f"{target} = {ast.unparse(value)}" for target, value in stores}
    halves = {*_inverses(present), *_opposites(stores), *_unused_calls(nodes)}
    return sorted(halves - present), sorted(halves & present)


def _stores(nodes: list[ast.AST]) -> Iterator[tuple[str, ast.expr]]:
    for node in nodes:
        if isinstance(node, ast.Assign):
            cells = (target for target in node.targets if isinstance(target, ast.Subscript))
            yield from ((ast.unparse(cell), node.value) for cell in cells)


def _inverses(texts: set[str]) -> Iterator[str]:
    for text in texts:
        yield from (re.sub(old, new, text) for old, new in INVERSES if re.fullmatch(old, text))


def _opposites(stores: list[tuple[str, ast.expr]]) -> Iterator[str]:
    for target, value in stores:
        if isinstance(value, ast.Constant):
            opposites = {bool: not value.value, int: int(not value.value)}
            yield f"{target} = {opposites.get(type(value.value), '.')!r}"


def _unused_calls(nodes: list[ast.AST]) -> Iterator[str]:
    for function in (node for node in nodes if isinstance(node, ast.FunctionDef)):
        if not any(calls(node, function.name) for node in nodes):
            yield f"{function.name}({', '.join(each.arg for each in function.args.args)})"
