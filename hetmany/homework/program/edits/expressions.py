"""Edits inside one statement: an operator, a number, a name."""

import ast
from collections.abc import Callable, Iterable, Iterator

from hetmany.homework.program.edits.edit import Edit, Mistake
from hetmany.homework.program.syntax import calls, header, parsed_expression

MOST_NAMES = 8  # that are tried in the place of another
OPERATORS: dict[type, tuple[type, ...]] = {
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
COPY = "__import__('copy').deepcopy"

# What could stand in a part's place, given the part, its owner and the owner's field.
Others = Callable[[ast.AST, ast.AST, str], Iterable[ast.AST | str]]


def mild_edits(tree: ast.Module) -> Iterator[Edit]:
    for scope in _scopes(tree):
        for statement in _statements(scope):
            yield from _replacing(statement, statement, _mild)


def bold_edits(tree: ast.Module) -> Iterator[Edit]:
    nodes = list(ast.walk(tree))
    holders = [node.value for node in nodes if isinstance(node, ast.Subscript | ast.Attribute)]
    holders += (node.func for node in nodes if isinstance(node, ast.Call))
    for scope in _scopes(tree):
        statements = list(_statements(scope))
        parts = (part for statement in statements for part in header(statement))
        numbers = sorted(names_in(parts) - names_in(holders))  # like w and k
        for statement in statements:
            yield from _replacing(statement, statement, _bold_with(numbers))


def names_in(nodes: Iterable[ast.AST]) -> set[str]:
    return {node.id for node in nodes if isinstance(node, ast.Name)}


def _scopes(tree: ast.Module) -> list[ast.AST]:
    return [tree, *(node for node in ast.walk(tree) if isinstance(node, ast.FunctionDef))]


def _statements(scope: ast.AST) -> Iterator[ast.stmt]:
    """Those of one function, without the functions inside it."""
    for child in ast.iter_child_nodes(scope):
        if isinstance(child, ast.stmt) and not isinstance(child, ast.FunctionDef):
            yield child
        if isinstance(child, ast.stmt | ast.ExceptHandler) and type(child) is not ast.FunctionDef:
            yield from _statements(child)


def _replacing(owner: ast.AST, statement: ast.stmt, others: Others) -> Iterator[Edit]:
    for field, place, part in _parts(owner):
        line = getattr(part, "lineno", None) or getattr(owner, "lineno", statement.lineno)
        for other in others(part, owner, field):
            new = parsed_expression(other) if isinstance(other, str) else other
            old = getattr(owner, field)
            value = [*old[:place], new, *old[place + 1 :]] if isinstance(old, list) else new
            yield Edit(line, _mistake(statement, other), owner, field, value)
        yield from _replacing(part, statement, others)


def _parts(owner: ast.AST) -> Iterator[tuple[str, int, ast.AST]]:
    """Each with its field, and its place there."""
    for field, value in ast.iter_fields(owner):
        for place, part in enumerate(value if isinstance(value, list) else [value]):
            if isinstance(part, ast.AST) and not isinstance(part, ast.stmt | ast.JoinedStr):
                yield field, place, part


def _mistake(statement: ast.stmt, other: ast.AST | str) -> Mistake:
    if isinstance(other, str) and other.startswith((COPY, "int(input")):
        return Mistake.NO_COPY if other.startswith(COPY) else Mistake.TEXT
    match statement:
        case ast.For():
            return Mistake.LOOP
        case ast.If() | ast.While():
            return Mistake.CONDITION
        case ast.Assign(value=ast.BinOp(op=ast.Mult())) if "[" in ast.unparse(statement.value):
            return Mistake.LENGTH
    tests = any(isinstance(node, ast.Compare | ast.BoolOp) for node in header(statement))
    return Mistake.CONDITION if tests else Mistake.VALUE


def _mild(part: ast.AST, _owner: ast.AST, field: str) -> Iterator[ast.AST | str]:
    yield from (other() for other in OPERATORS.get(type(part), ()))
    if field in ("test", "ifs"):
        yield f"not ({ast.unparse(part)})"
    yield from _other_values(part)
    yield from _other_terms(part)
    yield from _other_calls(part)


def _other_values(part: ast.AST) -> Iterator[ast.AST | str]:
    match part:
        case ast.Constant(value=bool(flag)):
            yield str(not flag)
        case ast.Constant(value=int(number)):
            yield from (str(number + 1), str(number - 1))
        case ast.UnaryOp(op=ast.Not(), operand=inner):
            yield inner
        case ast.Subscript(value=inner, slice=ast.Slice(), ctx=ast.Load()):
            yield inner
        case ast.Name(id="any" | "all" as name):
            yield "all" if name == "any" else "any"


def _other_terms(part: ast.AST) -> Iterator[ast.AST | str]:
    match part:
        case ast.BoolOp(op=operator, values=terms):
            rests = ([term for term in terms if term is not gone] for gone in terms)
            yield from (ast.unparse(ast.BoolOp(operator, rest)) for rest in rests)
        case ast.BinOp(left=left, op=ast.Add()):
            yield left
        case ast.BinOp(left=left, op=ast.Sub(), right=right):
            yield left
            yield f"abs({ast.unparse(part)})"
            yield ast.unparse(ast.BinOp(right, ast.Sub(), left))


def _other_calls(part: ast.AST) -> Iterator[ast.AST | str]:
    match part:
        case ast.Call(func=ast.Name(id="abs"), args=[inner]):
            yield inner
        case ast.Call(func=ast.Name(id="range"), args=[*start, stop]) if len(start) < 2:
            first = ast.unparse(start[0]) if start else "0"
            last = ast.unparse(stop)
            yield from (f"range({first}, {last} + 1)", f"range({first}, {last} - 1)")
            yield f"range({last})" if start else f"range(1, {last})"
            yield f"range(1, {last} + 1)"
        case ast.Call(func=ast.Name(id="input")):
            yield f"int({ast.unparse(part)})"
        case ast.Call(func=function, args=[ast.Name() as one, ast.Name() as other], keywords=[]):
            yield ast.unparse(ast.Call(function, [other, one], []))


def _bold_with(numbers: list[str]) -> Others:
    """`numbers` are the names that hold them."""

    def bold(part: ast.AST, owner: ast.AST, field: str) -> Iterator[str]:
        is_read = isinstance(getattr(part, "ctx", ast.Load()), ast.Load)
        if not is_read or not isinstance(part, ast.expr) or field == "func":
            return
        text = ast.unparse(part)
        if text in numbers or calls(part, "len"):
            yield from (f"{text} + 1", f"{text} - 1")
            yield from (name for name in numbers[:MOST_NAMES] if name != text)
        else:
            yield from _other_lists(part, owner, text)

    return bold


def _other_lists(part: ast.expr, owner: ast.AST, text: str) -> Iterator[str]:
    if isinstance(part, ast.Name | ast.Attribute | ast.Subscript) and isinstance(owner, ast.Call):
        yield from (f"{COPY}({text})", f"{text}[1:]")
    if isinstance(part, ast.Subscript) and isinstance(owner, ast.BoolOp):
        yield f"not {text}"
