"""What Hetmany.cmd does once it has a Python: install the libraries, once, and open the window."""

import itertools
import os
import shutil
import sys
import tempfile
import time
from pathlib import Path
from subprocess import DEVNULL, Popen

from hetmany.common.paths import SCRIPT
from hetmany.text.language import UserError, _

PROJECT = SCRIPT.parent
PYTHON = "Scripts/python.exe" if sys.platform == "win32" else "bin/python"  # in an environment
NO_CONSOLE = 0x08000000 if sys.platform == "win32" else 0  # CREATE_NO_WINDOW
INSTALLED = "installed.txt"  # only a finished environment has it: the requirements that it meets
STAND_IN = "compat/pygame/pyproject.toml"
PIP = "-m pip install -r wanted.txt --only-binary :all: --no-user --no-input --retries 2"
LOG = "log.txt"
DRAWN = "The first frame is drawn."
# Runs the script, and reports its first frame. To end without one is a failure.
WINDOW = f"""
import runpy, sys, hetmany.window.prepare, pygame
def first_flip():
    pygame.display.flip = flip
    flip()
    print({DRAWN!r}, flush=True)
flip, pygame.display.flip = pygame.display.flip, first_flip
runpy.run_path(sys.argv.pop(), run_name="__main__")
sys.exit(pygame.display.flip is first_flip)
"""


def main() -> None:
    try:
        home = Path(os.environ["LOCALAPPDATA"], "Hetmany")
        everything = (PROJECT / "requirements.txt").read_text("utf-8-sig", "replace")
        wanted = everything.partition("# For the tests")[0]
        open_window(environment_with(wanted, home) or set_up(wanted, home))
    except UserError as error:
        sys.exit(f"\n{error.reason}")
    except OSError as error:
        sys.exit(_("Hetmany can't use a file or folder: {error}").format(error=error))
    except KeyboardInterrupt:
        sys.exit(1)


def environment_with(wanted: str, home: Path) -> Path | None:
    finished = (path for path in home.glob(f"*/{INSTALLED}") if (path.parent / PYTHON).exists())
    return next((path.parent for path in finished if path.read_bytes() == wanted.encode()), None)


def set_up(wanted: str, home: Path) -> Path:
    """Make an environment. Each try has a new folder, so that no other try can spoil it."""
    home.mkdir(parents=True, exist_ok=True)
    folder = Path(tempfile.mkdtemp(dir=home)).resolve()  # the Store's Python redirects it
    try:
        print(_("Setting up Hetmany. This is done once, and may take a few minutes."))
        run_step(_("Step 1 of 2: preparing Python"), [sys.executable, "-m", "venv", "."], folder)
        install(wanted, folder)
        (folder / INSTALLED).write_bytes(wanted.encode())
    except BaseException:
        shutil.rmtree(folder, ignore_errors=True)
        raise
    return folder


def install(wanted: str, folder: Path) -> None:
    command = [str(folder / PYTHON), *PIP.split()]
    if (PROJECT / "pakiety").is_dir():
        command += ["--no-index", "--find-links", str(PROJECT / "pakiety")]
        wanted = wanted.replace("./compat/", "")  # the stand-in is there too, already built
    (folder / "wanted.txt").write_text(wanted, "utf-8-sig")
    (folder / STAND_IN).parent.mkdir(parents=True)  # pip builds in place; ours may be read-only
    shutil.copyfile(PROJECT / STAND_IN, folder / STAND_IN)
    run_step(_("Step 2 of 2: installing the libraries"), command, folder)


def run_step(title: str, command: list[str], folder: Path) -> None:
    print(title, end=" ", flush=True)
    if not succeeds(command, folder, folder / LOG):
        raise UserError(cause((folder / LOG).read_text("utf-8", "replace"), command))


def cause(output: str, command: list[str]) -> str:
    if "--no-index" in command and "No matching distribution" in output:
        return _("The folder pakiety lacks a library for this Python. Make it again, or remove it.")
    if "CERTIFICATE_VERIFY_FAILED" in output:
        return _("Python does not trust this network's certificate. Use the folder pakiety.")
    if "connection broken" in output:
        return _("Python can't reach the internet. Connect to it, or use the folder pakiety.")
    return _("Setting up has failed. The details are above.")


def open_window(folder: Path) -> None:
    """Return once the window has drawn itself, and leave it running."""
    print(_("Opening the window"), end=" ", flush=True)
    python = str(folder / PYTHON)
    if succeeds([python, "-c", WINDOW, str(SCRIPT)], PROJECT, folder / LOG, NO_CONSOLE):
        return
    # The fault may be in an edited script, and then sound libraries are worth keeping.
    if succeeds([python, "-c", "import numpy, pygame, pgzero.actor"], folder, folder / "check.txt"):
        raise UserError(_("The window could not be opened. The details are above."))
    (folder / INSTALLED).unlink()
    shutil.rmtree(folder, ignore_errors=True)
    raise UserError(_("The libraries don't work. Run Hetmany.cmd again to install them afresh."))


def succeeds(command: list[str], folder: Path, path: Path, flags: int = 0) -> bool:
    """Run the command, with a dot for each second, until it ends or draws a window.

    Its output goes to `path`. If it fails, the last lines are shown too.
    """
    env = os.environ | {"PYTHONIOENCODING": "utf-8"}
    with path.open("wb") as log:  # not a pipe, which any child's child could keep open for ever
        process = Popen(
            command, cwd=folder, env=env, stdin=DEVNULL, stdout=log, stderr=log, creationflags=flags
        )
    dots = itertools.cycle([""] * 19 + ["."])
    while process.poll() is None and DRAWN.encode() not in path.read_bytes():
        time.sleep(0.05)
        print(next(dots), end="", flush=True)
    last_words = path.read_text("utf-8", "replace").splitlines()[-6:] if process.returncode else []
    print("", *last_words, sep="\n", flush=True)
    return not process.returncode
