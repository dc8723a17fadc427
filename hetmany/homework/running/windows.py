"""Programs that draw their result in a window, as the lesson's Example 3 does."""

import ast
import re
import sys
from types import FrameType

LIBRARIES = ("tkinter", "pygame", "matplotlib.pyplot")
PATIENCE = 1.5  # seconds in which a window's program changes no list; an animation is quicker


def is_loaded() -> bool:
    return any(name in sys.modules for name in LIBRARIES)


def waits(stack: list[tuple[FrameType, int]], text: str) -> bool:
    """Is it in a window's loop, as far as can be told?"""
    is_open = "pygame" in sys.modules and re.search(r"event\.(get|wait|poll)\(", text)
    return bool(is_open) or any(frame.f_code.co_name == "mainloop" for frame, _line in stack)


def needs_pgzrun(tree: ast.Module) -> bool:
    """Does it use the names that `pgzrun moje.py` provides, without getting them itself?"""
    imports = {node.name for node in ast.walk(tree) if isinstance(node, ast.alias)}
    return _draws(tree) and not imports & {"pgzrun", "*"}


def only_draws(tree: ast.Module) -> bool:
    """Is it a Pygame Zero script in which nothing happens after the first picture?"""
    hooks = (name for name in _functions(tree) if name == "update" or name.startswith("on_"))
    return _draws(tree) and not any(hooks) and not _borrowed(tree) & {"clock", "animate"}


def _draws(tree: ast.Module) -> bool:
    return "draw" in _functions(tree) and bool(_borrowed(tree) & {"screen", "Actor"})


def _functions(tree: ast.Module) -> set[str]:
    return {node.name for node in tree.body if isinstance(node, ast.FunctionDef)}


def _borrowed(tree: ast.Module) -> set[str]:
    """The names that it reads and never assigns."""
    nodes = list(ast.walk(tree))
    names = [node for node in nodes if isinstance(node, ast.Name)]
    own = {node.id for node in names if isinstance(node.ctx, ast.Store)}
    own |= {node.arg for node in nodes if isinstance(node, ast.arg)}
    own |= {node.name for node in nodes if isinstance(node, ast.FunctionDef | ast.ClassDef)}
    return {node.id for node in names} - own
