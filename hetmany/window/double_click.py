"""What Hetmany.cmd does once it has a Python: install the libraries, once, and open the window."""

import os
import shutil
import sys
import tempfile
from pathlib import Path
from subprocess import PIPE, STDOUT, Popen, TimeoutExpired

from hetmany.common.paths import SCRIPT
from hetmany.text.language import UserError, _

PROJECT = SCRIPT.parent
PYTHON = "Scripts/python.exe" if sys.platform == "win32" else "bin/python"  # in an environment
NO_CONSOLE = 0x08000000 if sys.platform == "win32" else 0  # CREATE_NO_WINDOW
INSTALLED = "installed.txt"  # only a finished environment has it: the requirements that it meets
STAND_IN = "compat/pygame/pyproject.toml"
PIP = "-m pip install -r wanted.txt --only-binary :all: --no-user --no-input --retries 2"
# Runs the script and reports its first frame. After that, nobody reads what it prints.
WINDOW = """
import os, runpy, sys, hetmany.window.prepare, pygame
def first_flip():
    pygame.display.flip = flip
    flip()
    print("drawn", flush=True)
    sys.stdout = sys.stderr = open(os.devnull, "w", encoding="utf-8")
flip, pygame.display.flip = pygame.display.flip, first_flip
runpy.run_path(sys.argv.pop(), run_name="__main__")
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
    """Run the command, with a dot for each second. If it fails, raise UserError with the cause."""
    print(title, end=" ", flush=True)
    with start(command, folder) as process:
        while process.returncode is None:
            try:
                output = process.communicate(timeout=1)[0]
            except TimeoutExpired:
                print(".", end="", flush=True)
    print()
    if process.returncode != 0:
        print(*output.splitlines()[-6:], sep="\n", flush=True)
        raise UserError(cause(output, offline="--no-index" in command))


def cause(output: str, offline: bool) -> str:
    if offline and "No matching distribution" in output:
        return _("The folder pakiety lacks a library for this Python. Make it again, or remove it.")
    if "CERTIFICATE_VERIFY_FAILED" in output:
        return _("Python does not trust this network's certificate. Use the folder pakiety.")
    if "connection broken" in output:
        return _("Python can't reach the internet. Connect to it, or use the folder pakiety.")
    return _("Setting up has failed. The details are above.")


def open_window(folder: Path) -> None:
    """Return once the window has drawn itself, and leave it running."""
    python = str(folder / PYTHON)
    for line in start([python, "-c", WINDOW, str(SCRIPT)], PROJECT, NO_CONSOLE).stdout or ():
        if line.endswith("drawn\n"):
            return
        print(line, end="", flush=True)
    # The fault may be in an edited script, and then sound libraries are worth keeping.
    with start([python, "-c", "import numpy, pygame, pgzero.actor"], folder) as check:
        check.communicate()
    if check.returncode == 0:
        raise UserError(_("The window could not be opened. The details are above."))
    (folder / INSTALLED).unlink()
    shutil.rmtree(folder, ignore_errors=True)
    raise UserError(_("The libraries don't work. Run Hetmany.cmd again to install them afresh."))


def start(command: list[str], folder: Path, flags: int = 0) -> Popen[str]:
    return Popen(
        command,
        cwd=folder,
        env=os.environ | {"PYTHONIOENCODING": "utf-8"},
        stdout=PIPE,
        stderr=STDOUT,
        encoding="utf-8",
        errors="replace",
        creationflags=flags,
    )
