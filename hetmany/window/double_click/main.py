"""The two double-clicks: opening the window, and making the folder for a lab with no internet."""

import os
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from hetmany.common.paths import SCRIPT
from hetmany.text.language import UserError, _
from hetmany.window.double_click import environment, packages, steps

PROJECT = SCRIPT.parent
# Runs the script, and reports its first frame. To end without one is a failure.
WINDOW = f"""
import runpy, sys, hetmany.window.prepare, pygame
def first_flip():
    pygame.display.flip = flip
    flip()
    print({steps.READY!r}, flush=True)
flip = pygame.display.flip
pygame.display.flip = first_flip
runpy.run_path(sys.argv.pop(), run_name="__main__")
sys.exit(pygame.display.flip is first_flip)
"""


def start() -> None:
    """Open the window, with libraries that are installed first if there are none that work."""
    with _failures_explained():
        folder = environment.finished(PROJECT, _home())
        if folder:
            if open_window(folder):
                return
            print(_("The libraries no longer work, so they will be installed afresh."))
        if not open_window(environment.set_up(PROJECT, _home())):
            raise UserError("The libraries don't work on this computer. The details are above.")


def download() -> None:
    """Make the folder pakiety, and say which computers it will serve."""
    with _failures_explained():
        print(
            _("Downloading the libraries for computers with no internet. It takes a few minutes.")
        )
        served = packages.download(PROJECT, _home())
        print()
        print(_("The folder pakiety is ready for Python {versions}.").format(versions=served))
        print(_("Now copy this whole folder to the lab: {folder}").format(folder=PROJECT))


def open_window(folder: Path) -> bool:
    """Return True once the window has drawn itself, and leave it running.

    A broken environment, as when its Python has been moved, is deleted, and gives False.
    """
    print(_("Opening the window"), end=" ", flush=True)
    python = str(folder / steps.PYTHON)
    window = [python, "-c", WINDOW, str(SCRIPT)]
    if steps.succeeds(window, PROJECT, folder / steps.LOG, steps.NO_CONSOLE):
        return True
    # The fault may be in an edited script, and then sound libraries are worth keeping.
    check = [python, "-c", "import numpy, pygame, pgzero.actor"]
    if steps.succeeds(check, folder, folder / "check.txt"):
        raise UserError("The window could not be opened. The details are above.")
    environment.delete(folder)
    return False


def _home() -> Path:
    """Our folder on this computer, where any user may write."""
    return Path(os.environ["LOCALAPPDATA"], "Hetmany")


@contextmanager
def _failures_explained() -> Iterator[None]:
    """End with a sentence instead of a traceback. Hetmany.cmd then keeps the console open."""
    try:
        yield
    except UserError as error:
        sys.exit(f"\n{error.reason}")
    except OSError as error:
        sys.exit(_("Hetmany can't use a file or folder: {error}").format(error=error))
    except KeyboardInterrupt:
        sys.exit(1)
