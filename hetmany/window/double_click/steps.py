"""Running slow commands, such as pip, so that the console always shows that something goes on."""

import os
import sys
import tempfile
import time
from collections.abc import Callable
from pathlib import Path
from subprocess import DEVNULL, Popen

from hetmany.text.language import Message, UserError, message

PYTHON = "Scripts/python.exe" if sys.platform == "win32" else "bin/python"  # in an environment
NO_CONSOLE = 0x08000000 if sys.platform == "win32" else 0  # CREATE_NO_WINDOW
LOG = "log.txt"
READY = "The first frame is drawn."  # a command that prints this is left running
LINES_SHOWN = 6  # from the end of a failed command's output
POLLING_SECONDS = 0.02

FAILED = message("Setting up has failed. The details are above.")


def new_folder(home: Path) -> Path:
    """An empty folder inside `home`. Each try gets its own, so that no other try can spoil it."""
    home.mkdir(parents=True, exist_ok=True)
    return Path(tempfile.mkdtemp(dir=home)).resolve()  # the Store's Python redirects it


def make_environment(title: str, folder: Path) -> None:
    """Make the folder a virtual environment, with a pip of its own."""
    run(title, [sys.executable, "-m", "venv", "."], folder, lambda _output: FAILED)


def pip(folder: Path, *arguments: str) -> list[str]:
    """The command for an environment's pip, which is to compile nothing and ask nothing."""
    options = ["--only-binary", ":all:", "--no-input", "--retries", "2"]
    return [str(folder / PYTHON), "-m", "pip", *arguments, *options, "--disable-pip-version-check"]


def run(title: str, command: list[str], folder: Path, cause: Callable[[str], Message]) -> None:
    """Run a command in a folder. A failure raises UserError, with the cause in its output."""
    print(title, end=" ", flush=True)
    if not succeeds(command, folder, folder / LOG):
        raise UserError(cause((folder / LOG).read_text("utf-8", "replace")))


def succeeds(command: list[str], folder: Path, log: Path, flags: int = 0) -> bool:
    """Run the command, with a dot for each second, until it ends or says that it is ready.

    Its output goes to `log`. If it fails, the last lines are shown too.
    """
    env = os.environ | {"PYTHONIOENCODING": "utf-8"}
    with log.open("wb") as out:  # not a pipe, which any child's child could keep open for ever
        process = Popen(
            command, cwd=folder, env=env, stdin=DEVNULL, stdout=out, stderr=out, creationflags=flags
        )
    last_dot = time.monotonic()
    while process.poll() is None and READY.encode() not in log.read_bytes():
        time.sleep(POLLING_SECONDS)
        if time.monotonic() - last_dot >= 1:
            print(".", end="", flush=True)
            last_dot = time.monotonic()
    print(flush=True)
    if process.returncode:
        print(*log.read_text("utf-8", "replace").splitlines()[-LINES_SHOWN:], sep="\n", flush=True)
    return not process.returncode


def is_certificate_refused(pip_output: str) -> bool:
    return _says(pip_output, "CERTIFICATE_VERIFY_FAILED", "ssl-verification-failed")


def is_offline(pip_output: str) -> bool:
    return _says(pip_output, "connection broken", "connection-failed", "connection-timeout")


def is_library_missing(pip_output: str) -> bool:
    """Whether pip found no build of a library. It says this when it is offline, too."""
    return _says(pip_output, "No matching distribution", "ResolutionImpossible")


def _says(output: str, *wordings: str) -> bool:
    """Whether the output has any of these wordings, which differ with pip's version."""
    return any(wording in output for wording in wordings)
