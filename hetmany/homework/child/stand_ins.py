"""What stands in for windows, Jupyter and the system's commands, while a program runs."""

import builtins
import os
import sys
import warnings
from collections.abc import Iterator
from functools import cache
from importlib import import_module
from io import BufferedWriter
from types import CodeType, ModuleType
from typing import Any

from hetmany.homework.child.console import Stop
from hetmany.homework.child.protocol import IDLE_WINDOW, NEEDS_WINDOW, Request

TK_MODULES = (
    *("turtle", "tkinter", "tkinter.ttk", "tkinter.font", "tkinter.constants"),
    *("tkinter.messagebox", "tkinter.simpledialog", "tkinter.scrolledtext"),
)
TK_LOOPS = ("mainloop", "done", "exitonclick")
_system = os.system


def install(output: int) -> BufferedWriter:
    """No windows, no debugger and no warnings; Jupyter's display(); `cls` on any system.

    What is printed now goes to `output`. Returns the channel to whoever started this process.
    """
    channel = os.fdopen(os.dup(1), "wb")
    os.dup2(output, 1)
    os.environ.update(
        SDL_VIDEODRIVER="dummy",
        SDL_AUDIODRIVER="dummy",
        SDL_XINPUT_ENABLED="0",
        PYGAME_HIDE_SUPPORT_PROMPT="1",
        MPLBACKEND="Agg",
        PYTHONBREAKPOINT="0",
        OPENBLAS_NUM_THREADS="1",  # NumPy's spare threads would spin, on the program's time
    )
    vars(warnings)["showwarning"] = lambda *_: None
    vars(builtins)["display"] = _display
    vars(os)["system"] = _command
    shown = _module("IPython.display", display=_display, clear_output=_clear_output)
    sys.modules.update({"IPython": _module("IPython", display=shown), "IPython.display": shown})
    sys.dont_write_bytecode = True
    return channel


def _module(name: str, **names: object) -> ModuleType:
    module = ModuleType(name)
    vars(module).update(names)
    return module


def _display(*values: object) -> None:
    for value in values:
        if value is not None:
            print(value)


def _clear_output(wait: bool = False) -> None:
    print("\x1b[2J", end="")


def _command(text: str) -> int:
    word = [*text.lower().split(), ""][0]
    if word in ("cls", "clear"):
        _clear_output()
    return 0 if word in ("cls", "clear", "pause", "color", "title", "") else _system(text)


def give_way_to(request: Request) -> None:
    """Let the program import its own modules, and not ours: it may have a solver.py too."""
    _window_class(request.toolkit)
    for name in list(sys.modules):
        if name.partition(".")[0] in ("hetmany", "solver"):
            del sys.modules[name]
    sys.path[0] = request.file.rpartition(os.sep)[0]


class Surroundings:
    """A fresh main module, with whatever the program draws on."""

    def __init__(self, request: Request, stop: Stop) -> None:
        self.module = sys.modules["__main__"] = ModuleType("__main__")
        vars(self.module).update(__file__=request.file, __builtins__=builtins)
        sys.argv = [request.file, *request.arguments]
        self.draws = bool(request.toolkit)
        window_class = _window_class(request.toolkit)
        self.window = window_class and window_class(request, stop, self.module)
        if request.toolkit:
            _replace_tk(request, stop)
        sys.modules.pop(request.hidden_library or "", None)  # so that it fails as it would at home

    @property
    def is_open(self) -> bool:
        """Would a person be looking at a window by now?"""
        return self.window.frames > 0 if self.window else self.draws

    def run(self, code: CodeType) -> None:
        """Run the program as `python FILE` or `pgzrun FILE` would."""
        exec(code, vars(self.module))
        if self.window:
            self.window.after_script()

    def frame(self) -> Any:
        return self.window and self.window.last_frame()


@cache
def _window_class(toolkit: str) -> Any:
    """Imported only where it is needed, since pygame is slow to load."""
    if toolkit not in ("Pygame Zero", "pygame"):
        return None
    _load_pygame()
    if toolkit == "Pygame Zero":
        return import_module("hetmany.homework.child.pgzero_script").ScriptWindow
    return import_module("hetmany.homework.child.picture").HiddenWindow


def _load_pygame() -> None:
    """Import it as if pkg_resources weren't there. It can do without, in half the time."""
    sys.modules["pkg_resources"] = None  # type: ignore[assignment]
    import_module("pygame")
    del sys.modules["pkg_resources"]


def _replace_tk(request: Request, stop: Stop) -> None:
    """Tk can't hide its windows, and a class would open hundreds."""

    class Anything:
        """Any widget, turtle or value of theirs. A program that must know which, is stopped."""

        def __init__(self, *_: object, **__: object) -> None:
            pass

        def __getattr__(self, name: str) -> Any:
            return (lambda *_: stop(IDLE_WINDOW)) if name in TK_LOOPS else Anything()

        def __mro_entries__(self, _bases: object) -> tuple[type]:
            return (Anything,)

        def __iter__(self) -> Iterator["Anything"]:
            return iter((Anything(), Anything()))  # as in x, y = t.position()

    def another(*_: object, **__: object) -> Anything:
        return Anything()

    def unknown(*_: object) -> None:
        stop(NEEDS_WINDOW)

    for name in "call getitem setitem neg add radd sub rsub mul rmul truediv floordiv".split():  # noqa: SIM905
        setattr(Anything, f"__{name}__", another)
    for name in ("bool", "int", "index", "float", "str", "len", "lt", "le", "gt", "ge", "eq"):
        setattr(Anything, f"__{name}__", unknown)
    starred = [name for name in request.borrowed if not hasattr(builtins, name)]
    for name in TK_MODULES:
        sys.modules[name] = _module(
            name, __all__=starred, __path__=[], __getattr__=Anything().__getattr__
        )
