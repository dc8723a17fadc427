"""Programs that draw their result in a window, as the lesson's Example 3 does."""

import ast
import os
import sys

LIBRARIES = ("tkinter", "pygame", "matplotlib.pyplot")
PATIENCE = 1.5  # seconds in which a window's program changes no list; an animation is quicker


def keep_off_screen() -> None:
    """Marking a class's homework mustn't open thirty windows. Tk has no such switch."""
    os.environ.update(
        SDL_VIDEODRIVER="dummy",
        SDL_AUDIODRIVER="dummy",
        PYGAME_HIDE_SUPPORT_PROMPT="1",
        MPLBACKEND="Agg",
    )


def is_loaded() -> bool:
    return any(name in sys.modules for name in LIBRARIES)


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
