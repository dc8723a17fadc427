"""Small edits to a program, each of which undoes a mistake that pupils often make."""

import ast
import re
from collections.abc import Iterable, Iterator
from copy import copy
from enum import Enum
from typing import Any, NamedTuple

from hetmany.homework.running.statements import calls, header
from hetmany.text.language import message


class EditKind(Enum):
    """The plainest first, each with what is said of a line that it mends."""

    CONDITION = message("A small change to this condition makes the result right.")
    LOOP = message("A small change to this loop makes the result right.")
    VALUE = message("A small change to a value here makes the result right.")
    FLOW = message("With this line moved or changed, the result is right.")
    RESULT = message("With the value of this call handled otherwise, the result is right.")
    RETURN = message("After this line the function ends, and returns nothing.")
    UNDOING = message("A statement is missing after this one: with it, the result is right.")


class Edit(NamedTuple):
    """`setattr(owner, field, value)` makes it."""

    line: int
    kind: EditKind
    owner: ast.AST
    field: str
    value: Any


_OPERATORS: dict[type, tuple[type, ...]] = {
    ast.Eq: (ast.NotEq, ast.GtE, ast.Gt),
    ast.NotEq: (ast.Eq,),
    ast.Lt: (ast.LtE, ast.Gt, ast.Eq),
    ast.LtE: (ast.Lt, ast.Eq),
    ast.Gt: (ast.GtE, ast.Lt, ast.Eq),
    ast.GtE: (ast.Gt, ast.Eq),
    ast.In: (ast.NotIn,),
    ast.NotIn: (ast.In,),
    ast.Add: (ast.Sub,),
    ast.Sub: (ast.Add,),
    ast.And: (ast.Or,),
    ast.Or: (ast.And,),
    ast.LShift: (ast.RShift,),
    ast.RShift: (ast.LShift,),
    ast.BitAnd: (ast.BitOr,),
    ast.BitOr: (ast.BitAnd,),
}
_INVERSES = (  # of a statement that changes a list or a set
    (r"(.+)\.append\(.+\)", r"\1.pop()"),
    (r"(.+)\.add\((.+)\)", r"\1.remove(\2)"),
    (r"(.+)\.(?:remove|discard)\((.+)\)", r"\1.add(\2)"),
    (r"(.+\]) \+= (.+)", r"\1 -= \2"),
    (r"(.+\]) -= (.+)", r"\1 += \2"),
)
Block = list[ast.stmt]
Blocks = Iterator[tuple[int, EditKind, Block]]  # edited ones, each with its line and its kind


def edits(tree: ast.Module, is_bold: bool) -> Iterator[Edit]:
    """The bold ones are many, and so are tried after the others."""
    nodes = list(ast.walk(tree))
    holders = [node.value for node in nodes if isinstance(node, ast.Subscript | ast.Attribute)]
    holders += (node.func for node in nodes if isinstance(node, ast.Call))
    halves = _halves(nodes)
    for scope in (tree, *(node for node in nodes if isinstance(node, ast.FunctionDef))):
        statements = list(_statements(scope))
        parts = [part for statement in statements for part in header(statement)]
        names = sorted(_names(parts) - _names(holders))  # those that hold numbers, like w and k
        for statement in statements:
            yield from _in_expressions(statement, statement, names if is_bold else None)
    for owner in nodes:
        for field in ("body", "orelse"):
            if isinstance(block := getattr(owner, field, None), list):
                others = _insertions(owner, block, *halves) if is_bold else _in_block(owner, block)
                yield from (Edit(line, kind, owner, field, new) for line, kind, new in others)


def _statements(scope: ast.AST) -> Iterator[ast.stmt]:
    for child in ast.iter_child_nodes(scope):
        if isinstance(child, ast.stmt | ast.ExceptHandler) and type(child) is not ast.FunctionDef:
            yield from [child] if isinstance(child, ast.stmt) else []
            yield from _statements(child)


def _names(nodes: Iterable[ast.AST]) -> set[str]:
    return {node.id for node in nodes if isinstance(node, ast.Name)}


def _in_expressions(owner: ast.AST, statement: ast.stmt, names: list[str] | None) -> Iterator[Edit]:
    for field, value in ast.iter_fields(owner):
        items = value if isinstance(value, list) else [value]
        for place, node in enumerate(items):
            if not isinstance(node, ast.AST) or isinstance(node, ast.stmt | ast.JoinedStr):
                continue
            is_test = field in ("test", "ifs")
            others = _mild(node, is_test) if names is None else _bold(node, owner, names)
            for other in others:
                other = ast.parse(other, mode="eval").body if isinstance(other, str) else other
                new = [*items[:place], other, *items[place + 1 :]] if items is value else other
                line = getattr(node, "lineno", None) or getattr(owner, "lineno", statement.lineno)
                yield Edit(line, _kind(statement), owner, field, new)
            yield from _in_expressions(node, statement, names)


def _kind(statement: ast.stmt) -> EditKind:
    if isinstance(statement, ast.For | ast.While):
        return EditKind.LOOP
    tests = any(isinstance(node, ast.Compare | ast.BoolOp) for node in header(statement))
    return EditKind.CONDITION if tests or isinstance(statement, ast.If) else EditKind.VALUE


def _mild(node: ast.AST, is_test: bool) -> Iterator[ast.AST | str]:
    yield from (other() for other in _OPERATORS.get(type(node), ()))
    if is_test:
        yield f"not ({ast.unparse(node)})"
    match node:
        case ast.Constant(value=bool(flag)):
            yield str(not flag)
        case ast.Constant(value=int(number)):
            yield from (str(number + 1), str(number - 1))
        case (
            ast.UnaryOp(op=ast.Not(), operand=inner)
            | ast.Subscript(value=inner, slice=ast.Slice(), ctx=ast.Load())
        ):
            yield inner
        case ast.BoolOp(op=operator, values=terms):
            rests = ([term for term in terms if term is not gone] for gone in terms)
            yield from (ast.unparse(ast.BoolOp(operator, rest)) for rest in rests)
        case ast.BinOp(left=left, op=ast.Sub() | ast.Add() as operator, right=right):
            yield left
            if isinstance(operator, ast.Sub):
                yield f"abs({ast.unparse(node)})"
                yield ast.unparse(ast.BinOp(right, operator, left))
        case ast.Call(func=ast.Name(id="abs"), args=[inner]):
            yield inner
        case ast.Call(func=ast.Name(id="range"), args=[*start, stop]) if len(start) < 2:
            first, last = ast.unparse(start[0]) if start else "0", ast.unparse(stop)
            yield from (f"range({first}, {last} + 1)", f"range({first}, {last} - 1)")
            yield f"range({last})" if start else f"range(1, {last})"
        case ast.Call(func=ast.Name(id="input")):
            yield f"int({ast.unparse(node)})"
        case ast.Name(id="any" | "all" as name):
            yield "all" if name == "any" else "any"


def _bold(node: ast.AST, owner: ast.AST, names: list[str]) -> Iterator[str]:
    is_read = isinstance(getattr(node, "ctx", ast.Load()), ast.Load)
    if not is_read or not isinstance(node, ast.expr) or node is getattr(owner, "func", None):
        return
    text = ast.unparse(node)
    if (isinstance(node, ast.Name) and node.id in names) or calls(node, "len"):
        yield from (f"{text} + 1", f"{text} - 1", *(name for name in names[:8] if name != text))
    elif isinstance(node, ast.Name | ast.Attribute | ast.Subscript) and isinstance(owner, ast.Call):
        yield from (f"__import__('copy').deepcopy({text})", f"{text}[1:]")
    if isinstance(node, ast.Subscript) and isinstance(owner, ast.BoolOp):
        yield f"not {text}"


def _in_block(owner: ast.AST, block: Block) -> Blocks:
    if isinstance(owner, ast.FunctionDef) and not isinstance(block[-1], ast.Return | ast.Pass):
        for value in _results(owner):
            ending = ast.parse(f"return {value}").body
            yield block[-1].end_lineno or 1, EditKind.RETURN, [*block, *ending]
    for place, statement in enumerate(block):
        before, after = block[:place], block[place + 1 :]
        for kind, text in _restated(statement):
            yield statement.lineno, kind, [*before, *ast.parse(text).body, *after]
        if isinstance(statement, ast.If | ast.For | ast.While):  # a line moves out of it, or in
            part = "orelse" if statement.orelse else "body"
            inside, shorter, longer = getattr(statement, part), copy(statement), copy(statement)
            setattr(shorter, part, inside[:-1] or [ast.copy_location(ast.Pass(), statement)])
            yield inside[-1].lineno, EditKind.FLOW, [*before, shorter, inside[-1], *after]
            if after:
                setattr(longer, part, [*inside, after[0]])
                yield after[0].lineno, EditKind.FLOW, [*before, longer, *after[1:]]


def _results(function: ast.FunctionDef) -> Iterator[str]:
    """What a function with no `return` at its end may have been meant to give."""
    if isinstance(last := function.body[-1], ast.Expr) and not isinstance(last.value, ast.Call):
        yield ast.unparse(last.value)
    stores = (node.targets[0] for node in ast.walk(function) if isinstance(node, ast.Assign))
    yield from (*sorted(_names(stores))[:6], "True", "False")


def _restated(statement: ast.stmt) -> Iterator[tuple[EditKind, str]]:
    text = ast.unparse(statement) if not hasattr(statement, "body") else ""
    match statement:
        case ast.Break():
            yield EditKind.FLOW, "continue"
        case ast.Pass():
            yield from ((EditKind.FLOW, "return True"), (EditKind.FLOW, "return"))
        case ast.Continue():
            yield EditKind.FLOW, "break"
        case ast.Assign(targets=[name], value=ast.BinOp(op=ast.Mult()) as rows) if "[[" in text:
            yield EditKind.VALUE, f"{ast.unparse(name)} = [_row[:] for _row in {ast.unparse(rows)}]"
        case ast.Assign(targets=[ast.Subscript(slice=ast.Name())], value=ast.Name()):
            yield EditKind.VALUE, re.sub(r"\[(\w+)\] = (\w+)$", r"[\2] = \1", text)
        case ast.Assign(targets=[_], value=ast.Constant() | ast.Call()):
            yield EditKind.VALUE, text.replace(" = ", " += ", 1)
        case ast.Expr(value=ast.Compare(ops=[ast.Eq()], left=ast.Name() | ast.Subscript())):
            yield EditKind.VALUE, text.replace(" == ", " = ", 1)
        case ast.Expr(value=ast.Call() as call) if not calls(call, "print", "append", "add", "pop"):
            yield EditKind.RESULT, f"if _found := {text}: return _found"
        case ast.Return(value=ast.Call() as call):
            yield EditKind.RESULT, f"if _found := {ast.unparse(call)}: return _found"
    if isinstance(statement, ast.Return | ast.Break | ast.Continue):
        yield EditKind.FLOW, "pass"


def _insertions(owner: ast.AST, block: Block, missing: list[str], used: list[str]) -> Blocks:
    """The missing half of a pair such as append and pop, after each statement in turn.

    One that is used elsewhere may still be missing after a call.
    """
    for place, statement in enumerate(block):
        is_plain = isinstance(statement, ast.Pass | ast.Expr | ast.Assign | ast.AugAssign | ast.If)
        is_call = any(isinstance(part, ast.Call) for part in header(statement))
        for text in missing + used * is_call if is_plain and type(owner) is not ast.Module else ():
            new = [*block[: place + 1], *ast.parse(text).body, *block[place + 1 :]]
            yield statement.end_lineno or 1, EditKind.UNDOING, new


def _halves(nodes: list[ast.AST]) -> tuple[list[str], list[str]]:
    """The statements that undo others: those that the program lacks, and those that it has."""
    present = {ast.unparse(n) for n in nodes if isinstance(n, ast.Expr | ast.AugAssign)}
    stores = [
        (ast.unparse(target), node.value)
        for node in nodes
        if isinstance(node, ast.Assign)
        for target in node.targets
        if isinstance(target, ast.Subscript)
    ]
    present |= {f"{target} = {ast.unparse(value)}" for target, value in stores}
    halves = [re.sub(a, b, text) for text in present for a, b in _INVERSES if re.fullmatch(a, text)]
    for target, value in stores:
        if isinstance(value, ast.Constant):
            opposites = {bool: not value.value, int: int(not value.value)}
            halves.append(f"{target} = {opposites.get(type(value.value), '.')!r}")
    functions = [node for node in nodes if isinstance(node, ast.FunctionDef)]
    unused = (f for f in functions if not any(calls(node, f.name) for node in nodes))
    halves += (f"{each.name}({', '.join(a.arg for a in each.args.args)})" for each in unused)
    return sorted(set(halves) - present), sorted(set(halves) & present)
