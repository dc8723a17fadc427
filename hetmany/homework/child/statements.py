"""What each statement of a program may change, so that the tracer looks only there."""

import ast
from collections.abc import Iterator, Sequence
from types import CodeType
from typing import NamedTuple

from hetmany.homework.child.protocol import ALTERED, BOUND, NESTED_LOOPS, RESET, STEPPED, WRITTEN
from hetmany.homework.program.syntax import calls, header, is_arithmetic

FEWEST_NESTED_LOOPS = 4  # fewer are the ordinary loops over a matrix
GENERATOR = 0x20  # a flag of a function's code; inspect, which names it, is slow to import
ALTERING_METHODS = (
    *("append", "appendleft", "extend", "insert", "pop", "popleft", "popitem", "remove"),
    *("add", "discard", "clear", "update", "reverse", "fill"),
)
# Functions that change no variable.
HARMLESS = ("abs", "all", "any", "enumerate", "int", "len", "print", "range", "str", "sum", "zip")


class Target(NamedTuple):
    """Something that a statement may change."""

    name: str  # as a pupil would call it: self.board for self.board[w][k]
    path: tuple[str, ...]  # a variable, then attributes or keys
    how: int
    subscript: CodeType | None = None  # the w - 1 of x[w - 1] = k, to be worked out again
    loop_depth: int | None = None  # for the counter of one of many nested loops; 0 is outermost


class TracedStatement(NamedTuple):
    """A simple statement, or the header of a compound one."""

    kind: type[ast.stmt]
    line: int
    last_line: int  # of its body
    targets: list[Target]  # the tracer drops those that turn out to hold plain numbers
    comprehension_targets: list[Target]  # they change while the statement is still running
    is_local: bool  # it can change nothing but its own function's variables

    def contains(self, other: "TracedStatement") -> bool:
        return self.line <= other.line <= self.last_line


NO_STATEMENT = TracedStatement(ast.Pass, 0, 0, [], [], is_local=False)
Statements = dict[int, TracedStatement]  # of one file, by line


class TracedFunction:
    """What the tracer needs at each call of a function, worked out at the first."""

    def __init__(self, code: CodeType, statements: Statements, is_in_main_file: bool) -> None:
        self.statements = statements
        self.is_in_main_file = is_in_main_file
        self.has_name = not code.co_name.startswith("<")
        self.is_expression = is_expression(code)
        self.is_generator = bool(code.co_flags & GENERATOR)
        names = code.co_varnames[: code.co_argcount + code.co_kwonlyargcount]
        self.parameters = [Target(name, (name,), BOUND) for name in names if name.isidentifier()]
        own = (statements.get(line or 0, NO_STATEMENT) for _start, _end, line in code.co_lines())
        self.needs_watching = any(map(self._needs_watching, own))

    def _needs_watching(self, statement: TracedStatement) -> bool:
        """May it change a board, or loop for ever?"""
        if statement.comprehension_targets:
            return True
        return not self.is_expression and (bool(statement.targets) or statement.kind is ast.While)


def is_expression(code: CodeType) -> bool:
    """Is it a comprehension or a lambda? Python calls those as it calls functions."""
    return code.co_name.startswith("<") and code.co_name != "<module>"


def statements_of(tree: ast.Module, stride: int = 0) -> Statements:
    """The statement at each line. With a stride, the tree's line numbers are changed.

    A tracer hears only of new lines. So, given a stride of 100, the second statement of line 7
    is moved to line 107 and the third to 207, and `line % stride` is the line in the file.
    """
    statements = [node for node in ast.walk(tree) if isinstance(node, ast.stmt)]
    statements.sort(key=lambda node: (node.lineno, node.col_offset))
    functions = {node.name for node in statements if isinstance(node, ast.FunctionDef)}
    shared = _shared_names(statements)
    counters = _loop_counters(statements)
    by_line: Statements = {}
    for node in statements:
        parts = list(header(node))
        statement = TracedStatement(
            kind=type(node),
            line=node.lineno,
            last_line=_last_line(node),
            targets=[counters[node]] if node in counters else _targets(node, parts),
            comprehension_targets=_comprehension_targets(parts),
            is_local=all(_is_local(part, functions, shared) for part in parts),
        )
        if stride:
            _move_to_a_free_line(node, by_line, stride)
        by_line.update(dict.fromkeys(_header_lines(node, parts), statement))
    return by_line


def _shared_names(statements: Sequence[ast.stmt]) -> set[str]:
    """The names that any function declares global or nonlocal."""
    declarations = (node for node in statements if isinstance(node, ast.Global | ast.Nonlocal))
    return {name for node in declarations for name in node.names}


def _last_line(node: ast.stmt) -> int:
    """Where a statement ends. A loop ends with its body, before any `else`."""
    last = node.body[-1] if isinstance(node, ast.For | ast.While) else node
    return last.end_lineno or node.lineno


def _move_to_a_free_line(node: ast.stmt, taken: Statements, stride: int) -> None:
    while node.lineno in taken and not hasattr(node, "body"):
        ast.increment_lineno(node, stride)


def _header_lines(node: ast.stmt, parts: Sequence[ast.AST]) -> range:
    """The lines of a statement, without those of its body."""
    ends = [getattr(part, "end_lineno", 0) for part in parts if not hasattr(part, "body")]
    return range(node.lineno, max([node.lineno, *ends]) + 1)


def _targets(statement: ast.stmt, parts: Sequence[ast.AST]) -> list[Target]:
    """All that a statement may change, and that has a name."""
    found = (target for part in parts for target in _changed_by(part, statement))
    return [target for target in found if target.path]


def _comprehension_targets(parts: Sequence[ast.AST]) -> list[Target]:
    """The p of `[p for p in permutations(...) if ...]`. One that goes over a range is no board."""
    clauses = (part for part in parts if isinstance(part, ast.comprehension))
    found = (_target(each.target, BOUND) for each in clauses if not calls(each.iter, "range"))
    return [target for target in found if target.path]


def _changed_by(part: ast.AST, statement: ast.stmt) -> Iterator[Target]:
    """What this one part of a statement changes, if anything."""
    if isinstance(part, ast.Call):
        yield from _changed_by_call(part)
    elif isinstance(part, ast.Subscript) and isinstance(part.ctx, ast.Store):
        subscript = _compiled(part.slice) if is_arithmetic(part.slice) else None
        yield _target(part.value, _kind_of_write(part, statement), subscript)
    elif isinstance(part, ast.Subscript) and isinstance(part.ctx, ast.Del):
        yield _target(part.value, ALTERED)
    elif _is_assigned(part) and not _assigns_plain_value(statement):
        yield _target(part, ALTERED if isinstance(statement, ast.AugAssign) else BOUND)


def _changed_by_call(call: ast.Call) -> Iterator[Target]:
    if calls(call, *ALTERING_METHODS) and isinstance(call.func, ast.Attribute):
        yield _target(call.func.value, ALTERED)
    elif calls(call, "shuffle") and call.args:
        yield _target(call.args[0], ALTERED)


def _kind_of_write(item: ast.Subscript, statement: ast.stmt) -> int:
    """How a statement changes the list to whose item it assigns."""
    if isinstance(item.slice, ast.Slice):
        return ALTERED
    value = getattr(statement, "value", None)
    uses_old_value = isinstance(value, ast.BinOp) and ast.unparse(value.left) == ast.unparse(item)
    if uses_old_value or isinstance(statement, ast.AugAssign):
        return STEPPED
    return RESET if _assigns_literal(statement) else WRITTEN


def _is_assigned(part: ast.AST) -> bool:
    return isinstance(getattr(part, "ctx", None), ast.Store | ast.Del)


def _assigns_literal(statement: ast.stmt) -> bool:
    """Is its value written out, like 0, -1 or True?"""
    value = getattr(statement, "value", None)
    unsigned = value.operand if isinstance(value, ast.UnaryOp) else value
    return isinstance(unsigned, ast.Constant)


def _assigns_plain_value(statement: ast.stmt) -> bool:
    """Is it like `k = 0` or `for k in range(n)`, which can give no board?"""
    if isinstance(statement, ast.For):
        return calls(statement.iter, "range")
    return _assigns_literal(statement)


def _compiled(expression: ast.expr) -> CodeType:
    return compile(ast.unparse(expression), "", "eval")


def _target(node: ast.AST, how: int, subscript: CodeType | None = None) -> Target:
    path = _path(node)
    return Target(".".join(path), path, how, subscript)


def _path(node: ast.AST) -> tuple[str, ...]:
    """("game", "board") for game.board[w] and for game["board"][w]. Empty for what has no name."""
    if isinstance(node, ast.Attribute) and _path(node.value):
        return (*_path(node.value), node.attr)
    if isinstance(node, ast.Subscript):
        key = getattr(node.slice, "value", None)
        return (*_path(node.value), key) if isinstance(key, str) else _path(node.value)
    return (node.id,) if isinstance(node, ast.Name) else ()


def _is_local(part: ast.AST, own_functions: set[str], shared_names: set[str]) -> bool:
    """Can this part of a statement change nothing but its own function's variables?

    A call of one of the program's functions counts as local, since its lines are traced too.
    """
    if isinstance(part, ast.Call):
        name = getattr(part.func, "id", None)
        return name in HARMLESS or name in own_functions
    if isinstance(part, ast.AugAssign):  # `x += [k]` changes a list that others may hold
        return isinstance(part.value, ast.Constant)
    if isinstance(part, ast.Name):
        return not _is_assigned(part) or part.id not in shared_names
    if isinstance(part, ast.Attribute | ast.Subscript):
        return not _is_assigned(part)
    return True


def _loop_counters(statements: Sequence[ast.stmt]) -> dict[ast.AST, Target]:
    """The target of each loop in a deep nest. Some programs have a loop for each row, and their
    counters together are the board."""
    counters: dict[ast.AST, Target] = {}
    for node in statements:
        if isinstance(node, ast.For) and node not in counters:
            loops = _nested_loops(node)
            if len(loops) >= FEWEST_NESTED_LOOPS:
                for depth, loop in enumerate(loops):
                    path = _path(loop.target)
                    counters[loop] = Target(NESTED_LOOPS, path, WRITTEN, loop_depth=depth)
    return counters


def _nested_loops(node: ast.AST) -> list[ast.For]:
    """The longest chain of `for` loops from here inwards, with nothing but `if` between them."""
    inner = (child for child in ast.iter_child_nodes(node) if isinstance(child, ast.For | ast.If))
    chain: list[ast.For] = max(map(_nested_loops, inner), key=len, default=[])
    if isinstance(node, ast.For):
        return [node, *chain] if isinstance(node.target, ast.Name) else []
    return chain
