"""Whether programs are the same apart from names, comments and spacing."""

import ast
from collections import ChainMap
from collections.abc import Iterator
from hashlib import sha256
from pathlib import Path

from hetmany.homework.program.source import read_source
from hetmany.homework.program.syntax import parsed
from hetmany.text.language import UserError

Scope = ChainMap[str, object]  # what stands for each name that the program has made up

_SCOPES = (ast.FunctionDef, ast.Lambda, ast.ListComp, ast.SetComp, ast.DictComp, ast.GeneratorExp)
_DEFINING = (ast.arg, ast.FunctionDef, ast.ClassDef, ast.ExceptHandler)


def fingerprint(program: Path) -> bytes:
    """Equal for programs that are the same. Empty for one that is empty or can't be read."""
    try:
        tree = parsed(read_source(program).text)
        parts = list(_parts(tree, ChainMap()))  # all of it first: a name may be defined after use
    except (UserError, RecursionError):
        return b""
    numbers: dict[object, int] = {}
    meanings = (scope.get(text, text) if scope else text for text, scope in parts)
    shape = [numbers.setdefault(e, len(numbers)) if isinstance(e, ast.AST) else e for e in meanings]
    return b"" if all(map(_is_comment, tree.body)) else sha256(ascii(shape).encode()).digest()


def _parts(node: ast.AST, scope: Scope) -> Iterator[tuple[str, Scope | None]]:
    """The tree, written out. Each name comes with the scope in which to look it up."""
    yield type(node).__name__, None
    if isinstance(node, ast.Constant):
        yield hex(node.value) if type(node.value) is int else repr(node.value), None
        return
    inner = scope.new_child() if isinstance(node, _SCOPES) else scope
    for field, value in ast.iter_fields(node):
        for each in value if isinstance(value, list) else [value]:
            if isinstance(each, str):
                yield _name(each, node, scope)
            elif isinstance(each, ast.AST) and not _is_comment(each):
                yield from _parts(each, inner)
        yield f"end of {field}", None


def _name(name: str, node: ast.AST, scope: Scope) -> tuple[str, Scope]:
    """A name and its scope. If it is defined here, a new token stands for it in that scope."""
    top = scope.maps[-1]
    token = ast.Name(name)
    if isinstance(node, ast.Attribute):
        scope = ChainMap(top)
    elif isinstance(node, ast.Global | ast.Nonlocal):
        scope[name] = scope.get(name) or top.setdefault(name, token)
    elif isinstance(node, ast.arg):
        top.setdefault(f"{name}=", token)  # as a call names it
    is_stored = isinstance(getattr(node, "ctx", None), ast.Store)
    if is_stored or isinstance(node, _DEFINING) or name == getattr(node, "asname", None):
        scope.maps[0].setdefault(name, token)
    return f"{name}=" if isinstance(node, ast.keyword) else name, scope


def _is_comment(node: ast.AST) -> bool:
    """A docstring, or any other constant that stands alone."""
    return isinstance(node, ast.Expr) and isinstance(node.value, ast.Constant)
