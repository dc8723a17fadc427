"""Small questions about a program's syntax tree."""

import ast
from collections.abc import Iterator

from hetmany.replay.record import Habits

LARGEST_SETTING = 200
FEWEST_NESTED_LOOPS = 4  # fewer are the ordinary loops over a matrix
ENUMERATIONS = ("permutations", "product", "combinations")
CLOCKS = ("time", "perf_counter", "monotonic", "now")
DRAWS = ("random", "randint", "randrange", "choice", "choices", "sample", "shuffle", "permutation")


def names_in(target: ast.expr, attributes: bool) -> Iterator[ast.expr]:
    """The variables, and perhaps the attributes, that an assignment to `target` binds."""
    if isinstance(target, ast.Tuple | ast.List):
        for part in target.elts:
            yield from names_in(part, attributes)
    elif isinstance(target, ast.Name) or (
        attributes and isinstance(target, ast.Attribute) and isinstance(target.value, ast.Name)
    ):
        yield target


def loaded(target: ast.expr) -> ast.expr:
    """An expression that reads what was assigned to a variable or an attribute."""
    if isinstance(target, ast.Attribute):
        return ast.Attribute(loaded(target.value), target.attr, ast.Load())
    return ast.Name(ast.unparse(target), ast.Load())


def name_of(node: ast.expr) -> str:
    """What a pupil would call the thing: `board` for `board[w]`."""
    while isinstance(node, ast.Subscript):
        node = node.value
    return ast.unparse(node)


def global_names(function: ast.FunctionDef) -> set[str]:
    found = (node for node in ast.walk(function) if isinstance(node, ast.Global))
    return {name for node in found for name in node.names}


def calls(node: ast.AST, *names: str) -> bool:
    """Is this a call of a function with one of these names?"""
    if not isinstance(node, ast.Call):
        return False
    return getattr(node.func, "id", None) in names or getattr(node.func, "attr", None) in names


def is_literal(node: ast.expr | None) -> bool:
    return isinstance(node.operand if isinstance(node, ast.UnaryOp) else node, ast.Constant)


def has_slice(node: ast.Subscript) -> bool:
    return any(isinstance(part, ast.Slice) for part in ast.walk(node.slice))


def steps(node: ast.Assign | ast.AnnAssign | ast.AugAssign) -> bool:
    """Is it `x[w] += 1`, or `x[w] = x[w] + 1`?"""
    if not isinstance(node, ast.Assign) or not isinstance(node.value, ast.BinOp):
        return isinstance(node, ast.AugAssign)
    return ast.unparse(node.value.left) == ast.unparse(node.targets[0])


def nest(loop: ast.For) -> list[ast.For]:
    """The loops, one inside another, of a program that has a loop for each row; else none."""
    chain = _longest_chain(loop)
    return chain if len(chain) >= FEWEST_NESTED_LOOPS else []


def _longest_chain(node: ast.AST) -> list[ast.For]:
    inner = (child for child in ast.iter_child_nodes(node) if isinstance(child, ast.For | ast.If))
    chain: list[ast.For] = max(map(_longest_chain, inner), key=len, default=[])
    if isinstance(node, ast.For):
        return [node, *chain] if isinstance(node.target, ast.Name) else []
    return chain


def with_habits_of(tree: ast.Module, habits: Habits) -> Habits:
    """The habits, with what one more file of the program shows."""
    nodes = list(ast.walk(tree))
    own = [node.name for node in nodes if isinstance(node, ast.FunctionDef | ast.ClassDef)]
    settings: list[ast.AST | None] = []
    for node in nodes:
        if isinstance(node, ast.Assign | ast.AnnAssign | ast.keyword):
            settings.append(node.value)
        elif isinstance(node, ast.arguments):
            settings += node.defaults
        elif isinstance(node, ast.Call) and calls(node, *own):
            settings += node.args
    return habits._replace(
        literals=habits.literals | _numbers(list(nodes)) | _lengths_of_ranges(nodes),
        settings=habits.settings | _numbers(settings),
        decides=habits.decides or (any(map(_is_condition, nodes)) and any(map(_is_nested, nodes))),
        enumerates=habits.enumerates or any(calls(node, *ENUMERATIONS) for node in nodes),
        random=habits.random or any(_is_chancy(node, own) for node in nodes),
    )


def _numbers(nodes: list[ast.AST | None]) -> set[int]:
    values = (node.value for node in nodes if isinstance(node, ast.Constant))
    return {value for value in values if type(value) is int and 1 <= value <= LARGEST_SETTING}


def _lengths_of_ranges(nodes: list[ast.AST]) -> set[int]:
    """range(1, 9) speaks of 8."""
    ranges = (node.args for node in nodes if isinstance(node, ast.Call) and calls(node, "range"))
    stops = [args[1] for args in ranges if len(args) == 2 and _numbers([args[0]]) == {1}]
    return {stop - 1 for stop in _numbers(list(stops)) if stop > 1}


def _is_chancy(node: ast.AST, own_functions: list[str]) -> bool:
    """Does it draw lots, or loop until the clock says so?"""
    if isinstance(node, ast.While):
        return any(calls(part, *CLOCKS) for part in ast.walk(node.test))
    return calls(node, *DRAWS) and not calls(node, *own_functions)


def _is_condition(node: ast.AST) -> bool:
    if isinstance(node, ast.If):
        return "__name__" not in ast.unparse(node.test)
    if isinstance(node, ast.Compare):
        return "__name__" not in ast.unparse(node.left)
    return isinstance(node, ast.While | ast.IfExp)


def _is_nested(node: ast.AST) -> bool:
    """A search needs a function, or a loop within a loop."""
    if isinstance(node, ast.For | ast.While | ast.ListComp | ast.GeneratorExp):
        loops = [
            n for n in ast.walk(node) if isinstance(n, ast.For | ast.While | ast.comprehension)
        ]
        return len(loops) > 1 or isinstance(node, ast.While)
    return isinstance(node, ast.FunctionDef | ast.Lambda)
