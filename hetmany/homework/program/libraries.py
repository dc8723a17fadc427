"""The libraries that a program uses: whether it draws, and whether it could do any harm."""

import ast
import re
import sys
from collections.abc import Iterator, Sequence
from enum import Enum
from typing import NamedTuple

from hetmany.homework.program.syntax import calls, name_of

DRAWING_MODULES = {"pygame", "pgzero", "pgzrun", "turtle", "tkinter"}  # they get no real window
HARMLESS_MODULES = {
    *("__future__", "abc", "bisect", "collections", "copy", "dataclasses", "datetime", "enum"),
    *("functools", "heapq", "itertools", "math", "numpy", "operator", "pprint", "random", "re"),
    *("statistics", "string", "sys", "textwrap", "time", "timeit", "typing", "IPython"),
    *DRAWING_MODULES,
}
TERMINAL_COMMANDS = ("cls", "clear", "pause", "color", "title", "")  # of os.system()
_REACHES_OUT = re.compile(
    r"open|exec|eval|__import__|modules|save.*|tofile|dump|memmap|fileno|__std\w+__|set(trace|profile)"
)
_LISTENS = re.compile(
    r"on_(key|mouse)_\w+|KEY(DOWN|UP)|MOUSEBUTTON\w+|get_pressed|keyboard|set_timer|Thread"
    r"|bind|after|Button|onkey\w*|on(screen)?click|ontimer"
)
_GOES_ON = ("next", "pop", "get_ticks", "time", "perf_counter", "monotonic", "now")


class Toolkit(Enum):
    """What a program draws with."""

    PYGAME_ZERO = "Pygame Zero"
    PYGAME = "pygame"
    TURTLE = "turtle"
    TKINTER = "tkinter"
    MATPLOTLIB = "matplotlib"

    @property
    def is_read(self) -> bool:
        """Can we read its pictures?"""
        return self in (Toolkit.PYGAME_ZERO, Toolkit.PYGAME)


class Drawing(NamedTuple):
    toolkit: Toolkit
    is_still: bool  # its first frame is its last, until somebody presses a key
    may_wait: bool  # for a key, a click or more time, before it draws the rest
    borrowed: frozenset[str]  # the names that it reads and never assigns


def imported(nodes: Sequence[ast.AST]) -> set[str]:
    """The top names of all the modules that are imported."""
    return {name.partition(".")[0] for node in nodes for name in _modules(node)}


def _modules(node: ast.AST) -> Iterator[str]:
    if isinstance(node, ast.Import):
        yield from (alias.name for alias in node.names)
    elif isinstance(node, ast.ImportFrom):
        yield node.module or "."


def hidden_library(file_name: str, modules: set[str]) -> str | None:
    """The library that the program can't import, since its own file has that name."""
    stem = file_name.removesuffix(".py")
    is_library = stem in sys.stdlib_module_names or stem in HARMLESS_MODULES
    return stem if is_library and stem in modules else None


def is_self_contained(nodes: Sequence[ast.AST], modules: set[str]) -> bool:
    """Does it leave files and processes alone? Then it may run many times in one process."""
    others = modules - HARMLESS_MODULES
    if others and not (others == {"os"} and _only_clears_the_screen(nodes)):
        return False
    names = (node.name if isinstance(node, ast.alias) else name_of(node) for node in nodes)
    return not any(map(_REACHES_OUT.fullmatch, names))


def _only_clears_the_screen(nodes: Sequence[ast.AST]) -> bool:
    """Is that all that it needs `os` for, besides putting a path together?"""
    uses = [n for n in nodes if isinstance(n, ast.Attribute) and name_of(n.value) == "os"]
    commands = [n for n in nodes if isinstance(n, ast.Call) and calls(n, "system")]
    is_mild = all(use.attr in ("system", "name", "path", "environ") for use in uses)
    return bool(uses) and is_mild and all(map(_is_terminal_command, commands))


def _is_terminal_command(call: ast.Call) -> bool:
    choices = (
        each
        for argument in call.args
        for each in (
            (argument.body, argument.orelse) if isinstance(argument, ast.IfExp) else (argument,)
        )
    )
    return all(getattr(each, "value", None) in TERMINAL_COMMANDS for each in choices)


def drawing_of(tree: ast.Module, nodes: Sequence[ast.AST], modules: set[str]) -> Drawing | None:
    """How the program draws, if it does."""
    borrowed = _borrowed(nodes)
    functions = {node.name: node for node in tree.body if isinstance(node, ast.FunctionDef)}
    toolkit = _toolkit(modules, borrowed, has_draw="draw" in functions)
    if not toolkit:
        return None
    names = {*map(name_of, nodes), *functions}
    moves = _does_something(functions.get("update")) or bool(names & {"clock", "animate"})
    is_still = toolkit is Toolkit.PYGAME_ZERO and not moves
    may_wait = any(map(_LISTENS.fullmatch, names))
    may_wait |= moves if toolkit is Toolkit.PYGAME_ZERO else any(map(_is_an_animation, nodes))
    return Drawing(toolkit, is_still, may_wait, borrowed)


def _is_an_animation(node: ast.AST) -> bool:
    """Is it a window's loop that counts its frames, looks at the time or takes a next step?"""
    parts = list(ast.walk(node)) if isinstance(node, ast.While) else []
    goes_on = any(isinstance(part, ast.AugAssign) or calls(part, *_GOES_ON) for part in parts)
    return goes_on and any(calls(part, "flip", "update") for part in parts)


def _toolkit(modules: set[str], borrowed: frozenset[str], has_draw: bool) -> Toolkit | None:
    has_screen = "screen" in borrowed and (has_draw or not modules & DRAWING_MODULES)
    if "pgzrun" in modules or "Actor" in borrowed or has_screen:
        return Toolkit.PYGAME_ZERO
    return next((toolkit for toolkit in Toolkit if toolkit.value in modules), None)


def _does_something(function: ast.FunctionDef | None) -> bool:
    return function is not None and not all(isinstance(each, ast.Pass) for each in function.body)


def _borrowed(nodes: Sequence[ast.AST]) -> frozenset[str]:
    names = [node for node in nodes if isinstance(node, ast.Name)]
    own = {node.id for node in names if isinstance(node.ctx, ast.Store)}
    own |= {node.arg for node in nodes if isinstance(node, ast.arg)}
    own |= {node.name for node in nodes if isinstance(node, ast.FunctionDef | ast.ClassDef)}
    return frozenset(node.id for node in names) - own
