"""Compile a program with probes in it. The file stays as it is, and so do its line numbers.

    x[w] = k        becomes   _hetmany_.items(site, x)[w] = k
    x.append(k)     becomes   _hetmany_.methods(site, x).append(k)
    y = x + [k]     is followed by   _hetmany_.bound(site, y)

sys.settrace would be slower, and blind to a write that leaves the list looking the same, such
as the first queen going into [0] * N.
"""

import ast
from collections.abc import Iterator
from types import CodeType
from typing import Any, NamedTuple

from hetmany.replay.record import ALTERED, BOUND, NESTED_LOOPS, RESET, STEPPED, WRITTEN
from hetmany.replay.recording import syntax

PROBE = "_hetmany_"
ALTERING = {
    *("append", "appendleft", "extend", "insert", "pop", "popleft", "popitem", "remove"),
    *("add", "discard", "clear", "update", "reverse", "fill"),
}


class Site(NamedTuple):
    """A place in the source where a probe sits."""

    scope: str
    name: str
    how: int
    line: int  # 0 where the line must be looked up on the stack: a caller's, or the main file's
    last_line: int


def compile_with_probes(tree: ast.Module, file: str, sites: list[Site], main: bool) -> CodeType:
    """The program's code. Its sites are added to `sites`, and its probes know their indices."""
    tree = _Prober(file, sites, main).visit(tree)
    return compile(ast.fix_missing_locations(tree), file, "exec", dont_inherit=True)


class _Prober(ast.NodeTransformer):
    def __init__(self, file: str, sites: list[Site], main: bool) -> None:
        self.scope = file
        self.sites = sites
        self.main = main
        self.how = WRITTEN  # of the statement at hand
        self.global_names: set[str] = set()
        self.file = file
        self.loop_depths: dict[ast.AST, int] = {}

    def probe(self, method: str, at: Any, name: str, how: int, *values: ast.expr) -> ast.Call:
        scope = self.file if name in self.global_names or "." in name else self.scope
        line = at.lineno if self.main and method != "passed" else 0
        self.sites.append(Site(scope, name, how, line, at.end_lineno))
        function = ast.Attribute(ast.Name(PROBE, ast.Load()), method, ast.Load())
        call = ast.Call(function, [ast.Constant(len(self.sites) - 1), *values], [])
        return ast.copy_location(call, at)

    def bindings(self, method: str, target: ast.expr, how: int = BOUND) -> Iterator[ast.Call]:
        # Reading an attribute back could run a property, unless the statement read it too.
        for name in syntax.names_in(target, attributes=how == ALTERED):
            value = syntax.loaded(name)
            yield self.probe(method, target, ast.unparse(name), how, value)

    def arguments(self, node: ast.FunctionDef | ast.Lambda) -> Iterator[ast.Call]:
        listed = node.args
        for argument in (*listed.posonlyargs, *listed.args, *listed.kwonlyargs, listed.vararg):
            if argument:
                value = ast.Name(argument.arg, ast.Load())
                yield self.probe("passed", argument, argument.arg, BOUND, value)

    def visit_FunctionDef(self, node: ast.FunctionDef) -> ast.AST:
        outer = self.scope, self.global_names
        self.scope = f"{self.file}:{node.lineno}"
        self.global_names = syntax.global_names(node)
        self.generic_visit(node)
        start = 0 if ast.get_docstring(node) is None else 1
        node.body[start:start] = map(_statement, self.arguments(node))
        self.scope, self.global_names = outer
        return node

    visit_AsyncFunctionDef = visit_FunctionDef  # type: ignore[assignment]

    def visit_Lambda(self, node: ast.Lambda) -> ast.AST:
        self.generic_visit(node)
        outer, self.scope = self.scope, f"{self.file}:{node.lineno}:{node.col_offset}"
        if probes := list(self.arguments(node)):
            node.body = ast.BoolOp(ast.Or(), [*probes, node.body])  # a probe returns None
        self.scope = outer
        return node

    def visit_comprehension(self, node: ast.comprehension) -> ast.AST:
        self.generic_visit(node)
        if not syntax.calls(node.iter, "range"):
            outer, self.scope = self.scope, f"{self.file}:{len(self.sites)}:for"
            node.ifs[:0] = [ast.UnaryOp(ast.Not(), p) for p in self.bindings("bound", node.target)]
            self.scope = outer
        return node

    def visit_Assign(self, node: ast.Assign | ast.AnnAssign | ast.AugAssign) -> list[ast.stmt]:
        targets = node.targets if isinstance(node, ast.Assign) else [node.target]
        literal = syntax.is_literal(node.value)
        augmented = isinstance(node, ast.AugAssign)
        self.how = STEPPED if syntax.steps(node) else RESET if literal else WRITTEN
        self.generic_visit(node)
        self.how = WRITTEN
        if literal or node.value is None:
            return [node]
        how = ALTERED if augmented else BOUND
        if isinstance(targets[0], ast.Attribute) and not augmented:
            node.value = self.probe("assigned", node, ast.unparse(targets[0]), how, node.value)
        probes = [probe for target in targets for probe in self.bindings("bound", target, how)]
        return [node, *map(_statement, probes)]

    visit_AnnAssign = visit_AugAssign = visit_Assign

    def visit_Subscript(self, node: ast.Subscript) -> ast.AST:
        name = syntax.name_of(node.value)
        self.generic_visit(node)
        if isinstance(node.ctx, ast.Load):
            return node
        row = node.value
        if isinstance(row, ast.Subscript) and not syntax.has_slice(row):
            node.value = self.probe("cells", node, name, self.how, row.value, row.slice)
        else:
            node.value = self.probe("items", node, name, self.how, row)
        return node

    def visit_Call(self, node: ast.Call) -> ast.AST:
        self.generic_visit(node)
        if isinstance(node.func, ast.Attribute) and node.func.attr in ALTERING:
            owner = node.func.value
            node.func.value = self.probe("methods", node, syntax.name_of(owner), ALTERED, owner)
        return node

    def visit_Expr(self, node: ast.Expr) -> list[ast.stmt]:
        self.generic_visit(node)
        call = node.value
        if isinstance(call, ast.Call) and syntax.calls(call, "shuffle") and call.args:
            return [node, *map(_statement, self.bindings("bound", call.args[0], ALTERED))]
        return [node]

    def visit_For(self, node: ast.For) -> list[ast.stmt]:
        if node not in self.loop_depths:
            self.loop_depths |= {loop: depth for depth, loop in enumerate(syntax.nest(node))}
        self.generic_visit(node)
        probes = []
        if node in self.loop_depths:
            depth, value = ast.Constant(self.loop_depths[node]), syntax.loaded(node.target)
            probes.append(self.probe("counted", node, NESTED_LOOPS, WRITTEN, depth, value))
        if not syntax.calls(node.iter, "range"):
            probes += self.bindings("bound", node.target)
        node.body[:0] = map(_statement, probes)
        return self.watched(node) if syntax.calls(node.iter, "count", "cycle") else [node]

    def visit_While(self, node: ast.While) -> list[ast.stmt]:
        self.generic_visit(node)
        return self.watched(node)

    def watched(self, loop: ast.For | ast.While) -> list[ast.stmt]:
        """A loop that might never end, with probes that sleep until a limit is near."""

        def when_watching(method: str) -> ast.stmt:
            test = ast.Attribute(ast.Name(PROBE, ast.Load()), "watching", ast.Load())
            probe = _statement(self.probe(method, loop, "", BOUND))
            return ast.copy_location(ast.If(test, [probe], []), loop)

        before = when_watching("entered")
        loop.body.insert(0, when_watching("turned"))  # its site is the next after `before`'s
        return [before, loop]


def _statement(call: ast.Call) -> ast.stmt:
    return ast.copy_location(ast.Expr(call), call)
