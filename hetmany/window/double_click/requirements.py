"""The libraries that a double-click installs, as pip is told of them."""

import shutil
from pathlib import Path

STAND_IN = "./compat/pygame"  # the requirement that brings pygame-ce where pygame has no build
FILE = "wanted.txt"


def of(project: Path) -> str:
    """The project's requirements.txt, without the tools for its tests."""
    everything = (project / "requirements.txt").read_text("utf-8-sig", "replace")
    return everything.partition("# For the tests")[0]


def write(wanted: str, project: Path, folder: Path) -> None:
    """Put the requirements in the folder where pip will run, with a copy of the stand-in.

    pip builds the stand-in where it lies, and the project's folder may be read-only.
    """
    (folder / FILE).write_text(wanted, "utf-8-sig")  # without the mark, pip would guess cp1250
    (folder / STAND_IN).mkdir(parents=True)
    shutil.copyfile(project / STAND_IN / "pyproject.toml", folder / STAND_IN / "pyproject.toml")
