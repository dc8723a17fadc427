"""What stands in for a person at the keyboard and the screen, while a pupil's program runs."""

import ast
import builtins
import os
import re
import sys
import warnings
from io import BufferedWriter
from types import FrameType

from hetmany.homework.running.record import Job
from hetmany.homework.running.statements import walk_stack

MOST_QUESTIONS = 20  # beyond the answers given: a menu would ask for ever
MOST_PAUSES = 5000
WINDOW_LIBRARIES = ("tkinter", "pygame", "matplotlib.pyplot")
_system = os.system


def install(output: int) -> BufferedWriter:
    """No windows, no debugger and no warnings; Jupyter's display(); `cls` on any system.

    What is printed now goes to `output`. Returns the channel to whoever started this process.
    """
    channel = os.fdopen(os.dup(1), "wb")
    os.dup2(output, 1)
    os.environ.update(
        SDL_VIDEODRIVER="dummy",  # Tk has no such switch
        SDL_AUDIODRIVER="dummy",
        PYGAME_HIDE_SUPPORT_PROMPT="1",
        MPLBACKEND="Agg",
        PYTHONBREAKPOINT="0",
    )
    vars(warnings)["showwarning"] = lambda *_: None
    vars(builtins)["display"] = _display
    vars(os)["system"] = _command
    sys.dont_write_bytecode = True
    return channel


def _display(*values: object) -> None:
    for value in values:
        if value is not None:
            print(value)


def _command(text: str) -> int:
    word = [*text.lower().split(), ""][0]
    if word in ("cls", "clear"):
        print("\x1b[2J", end="")
    return 0 if word in ("cls", "clear", "pause", "color", "title", "") else _system(text)


def why_not_answer(job: Job, asked: list[int]) -> str | None:
    """The reason to end the run, if any. `asked` are the lines that have called input()."""
    real = [line for line in asked if line not in job.pause_lines]
    if len(asked) > len(job.answers) and asked[-1] in job.size_lines and asked[-1] in asked[:-1]:
        return "finished"  # it has done its work, and offers to do it once more
    is_endless = len(real) > len(job.answers) + MOST_QUESTIONS or len(asked) > MOST_PAUSES
    return "input" if is_endless else None


def has_window() -> bool:
    return any(name in sys.modules for name in WINDOW_LIBRARIES)


def is_waiting(frame: FrameType | None, text: str) -> bool:
    """Is it in a window's loop, as far as can be told?"""
    is_open = "pygame" in sys.modules and re.search(r"event\.(get|wait|poll)\(", text)
    return bool(is_open) or any(f.f_code.co_name == "mainloop" for f, _line in walk_stack(frame))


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
