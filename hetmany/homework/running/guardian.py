"""Child processes and temporary folders that don't outlive us, however we end.

A child inside one long call can't notice that we are gone, and after SIGKILL we can't act. So one
small process, this file as a script, holds a pipe from us, and clears up when that closes.
"""

import atexit
import json
import os
import shutil
import signal
import subprocess
import sys
import tempfile
import threading
import time
from collections.abc import Iterable, Iterator
from contextlib import contextmanager, suppress
from functools import cache
from pathlib import Path
from typing import Any

# Under IDLE it is pythonw.exe, whose children would each open a console.
PYTHON = sys.executable.replace("pythonw.exe", "python.exe")
_starting = threading.RLock()


@contextmanager
def child_process(*arguments: str, **settings: Any) -> Iterator[subprocess.Popen[bytes]]:
    """A Python that is ended with the block, together with all that it has started."""
    with _starting:
        _guardian()
        child = _python(*arguments, **settings)
        _toggle(child.pid)
    try:
        yield child
    finally:
        _end(child.pid, is_running=child.poll() is None)
        child.wait()
        _toggle(child.pid)


@contextmanager
def scratch_folder() -> Iterator[Path]:
    with _starting:
        _guardian()
        folder = tempfile.TemporaryDirectory(prefix="hetmany-", ignore_cleanup_errors=True)
        _toggle(folder.name)
    try:
        yield Path(folder.name).resolve()
    finally:
        folder.cleanup()
        if not Path(folder.name).exists():  # or Windows has a file locked, and we try again later
            _toggle(folder.name)


def family_of(pid: int) -> list[Any]:
    """A process and all that it has started. Without psutil, nothing is known of them."""
    with suppress(Exception):  # psutil is missing, or the process has ended
        import psutil

        parent = psutil.Process(pid)
        return [parent, *parent.children(recursive=True)]
    return []


def kill(processes: Iterable[Any]) -> None:
    for process in processes:
        with suppress(Exception):  # it has ended already
            process.kill()


def _end(pid: int, is_running: bool = True) -> None:
    kill(family_of(pid) if is_running else ())
    with suppress(OSError):
        if sys.platform != "win32":
            os.killpg(pid, signal.SIGKILL)
        elif is_running:
            os.kill(pid, signal.SIGTERM)


def _python(*arguments: str, **settings: Any) -> subprocess.Popen[bytes]:
    """Start a Python in a session of its own, so that no signal meant for us reaches it."""
    settings["creationflags"] = getattr(subprocess, "CREATE_NO_WINDOW", 0)
    settings["env"] = {**os.environ, "PYTHONIOENCODING": "utf-8"}
    return subprocess.Popen([PYTHON, *arguments], start_new_session=True, **settings)


@cache
def _guardian() -> subprocess.Popen[bytes]:
    nowhere, top = subprocess.DEVNULL, Path(PYTHON).anchor
    guardian = _python(__file__, stdin=subprocess.PIPE, stdout=nowhere, stderr=nowhere, cwd=top)
    atexit.register(guardian.communicate)  # closes its pipe, and waits until it has cleared up
    atexit.register(_starting.acquire)  # before that: threads still at work must start nothing more
    return guardian


def _toggle(item: int | str) -> None:
    """Give the guardian a process's id or a folder's path. The second time takes it back."""
    with _starting, suppress(OSError):
        os.write(_guardian().stdin.fileno(), f"{json.dumps(item)}\n".encode())  # type: ignore[union-attr]


if __name__ == "__main__":
    guarded: set[int | str] = set()
    for line in sys.stdin:
        guarded ^= {json.loads(line)}
    for pid in (item for item in guarded if isinstance(item, int)):
        _end(pid)
    for folder in (item for item in guarded if isinstance(item, str)):
        deadline = time.monotonic() + 1
        while Path(folder).exists() and time.monotonic() < deadline:  # Windows unlocks files late
            shutil.rmtree(folder, ignore_errors=True)
