"""What stands in for a person at the keyboard, in the processes that run a pupil's program."""

import builtins
import os
import sys
import warnings
from io import BufferedWriter

from hetmany.homework.running.record import Job

MOST_QUESTIONS = 20  # beyond the answers given: a menu would ask for ever
MOST_PAUSES = 5000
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
    """`asked` are the lines that have called input(), the latest last."""
    real = [line for line in asked if line not in job.pause_lines]
    if len(asked) > len(job.answers) and asked[-1] in job.size_lines and asked[-1] in asked[:-1]:
        return "again"  # it has done its work, and offers to do it once more
    is_endless = len(real) > len(job.answers) + MOST_QUESTIONS or len(asked) > MOST_PAUSES
    return "input" if is_endless else None
