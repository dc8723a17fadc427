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
UNLOCKING_SECONDS = 1  # Windows unlocks the files of an ended process a little late
_starting = threading.RLock()  # held from starting something until the guardian knows of it


@contextmanager
def child_process(*arguments: str, **settings: Any) -> Iterator[subprocess.Popen[bytes]]:
    """A Python that is ended with the block, together with all that it has started."""
    with _starting:
        _guardian()  # first, so that no child is ever without it
        child = _start_python(*arguments, **settings)
        _guard_or_release(child.pid)
    try:
        yield child
    finally:
        _end(child.pid, is_running=child.poll() is None)
        child.wait()
        _guard_or_release(child.pid)


@contextmanager
def scratch_folder() -> Iterator[Path]:
    """An empty folder that is removed with the block."""
    with _starting:
        _guardian()
        folder = tempfile.TemporaryDirectory(prefix="hetmany-", ignore_cleanup_errors=True)
        _guard_or_release(folder.name)
    try:
        yield Path(folder.name).resolve()
    finally:
        folder.cleanup()
        if not Path(folder.name).exists():  # or Windows has a file locked, and we try again later
            _guard_or_release(folder.name)


def family_of(pid: int) -> list[Any]:
    """A process and all that it has started. Without psutil, nothing is known of them."""
    with suppress(Exception):  # psutil is missing, or the process has ended
        import psutil

        parent = psutil.Process(pid)
        return [parent, *parent.children(recursive=True)]
    return []


def kill(processes: Iterable[Any]) -> None:
    """End these processes of `family_of`, where they still run."""
    for process in processes:
        with suppress(Exception):  # it has ended already
            process.kill()


def _end(pid: int, is_running: bool = True) -> None:
    """End a child and all that it has started. Its group may live on after it."""
    if is_running:
        kill(family_of(pid))
    with suppress(OSError):
        if sys.platform != "win32":
            os.killpg(pid, signal.SIGKILL)
        elif is_running:
            os.kill(pid, signal.SIGTERM)


def _start_python(*arguments: str, **settings: Any) -> subprocess.Popen[bytes]:
    """Start a Python in a session of its own, so that no signal meant for us reaches it."""
    settings["creationflags"] = getattr(subprocess, "CREATE_NO_WINDOW", 0)
    settings["env"] = {**os.environ, "PYTHONIOENCODING": "utf-8"}
    return subprocess.Popen([PYTHON, *arguments], start_new_session=True, **settings)


@cache
def _guardian() -> subprocess.Popen[bytes]:
    """The guardian's process, which the first call starts."""
    guardian = _start_python(
        __file__,
        stdin=subprocess.PIPE,
        stdout=subprocess.DEVNULL,
        stderr=subprocess.DEVNULL,
        cwd=Path(PYTHON).anchor,  # so that it keeps no folder in use
    )
    atexit.register(guardian.communicate)  # closes its pipe, and waits until it has cleared up
    atexit.register(_starting.acquire)  # before that: threads still at work must start nothing more
    return guardian


def _guard_or_release(item: int | str) -> None:
    """Give the guardian a process's id or a folder's path. The second time takes it back."""
    with _starting, suppress(OSError):
        pipe = _guardian().stdin
        assert pipe
        os.write(pipe.fileno(), f"{json.dumps(item)}\n".encode())


def _keep_guard() -> None:
    """Be the guardian: wait until the pipe closes, and then clear up what was not taken back."""
    guarded: set[int | str] = set()
    for line in sys.stdin:
        item = json.loads(line)
        if item in guarded:
            guarded.remove(item)
        else:
            guarded.add(item)
    for pid in (item for item in guarded if isinstance(item, int)):
        _end(pid)
    for folder in (item for item in guarded if isinstance(item, str)):
        _remove(Path(folder))


def _remove(folder: Path) -> None:
    deadline = time.monotonic() + UNLOCKING_SECONDS
    while folder.exists() and time.monotonic() < deadline:
        shutil.rmtree(folder, ignore_errors=True)


if __name__ == "__main__":
    _keep_guard()
