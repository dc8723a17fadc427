"""The folder pakiety: the libraries as files, for computers with no internet.

A teacher seldom knows which Python the lab has, so there is a subfolder for each that we support.
"""

import shutil
import sys
import sysconfig
from pathlib import Path
from typing import NamedTuple

from hetmany.text.language import Message, UserError, _, message
from hetmany.window.double_click import requirements, steps

FOLDER = "pakiety"
UNFINISHED = "pakiety.tmp"  # a half-made pakiety would stop Hetmany.cmd from using the internet
USUAL_PLATFORM = "win-amd64"
VERSIONS = ((3, 10), (3, 11), (3, 12), (3, 13), (3, 14))
FIRST_WITHOUT_PYGAME = (3, 14)
# Even for another Python, pip picks a library's own needs by the version of the one that runs it.
# This is the one that libraries need on older versions only.
FOR_OLDER_PYTHONS = "typing-extensions"

NO_BUILD = message("A library has no build for this Python. The details are above.")


class Python(NamedTuple):
    """A kind of Python, as far as it matters to which builds of the libraries it takes."""

    version: tuple[int, int]
    platform: str = USUAL_PLATFORM

    @property
    def number(self) -> str:
        return ".".join(map(str, self.version))

    @property
    def name(self) -> str:
        """Such as "3.11", or "3.11 (win32)". It names the subfolder too."""
        return (
            self.number if self.platform == USUAL_PLATFORM else f"{self.number} ({self.platform})"
        )

    @property
    def needs_stand_in(self) -> bool:
        """Whether pygame has no build for it, as the marker in requirements.txt says."""
        return self.version >= FIRST_WITHOUT_PYGAME or self.platform == "win-arm64"


def this_python() -> Python:
    return Python(sys.version_info[:2], sysconfig.get_platform())


def for_this_python(project: Path) -> Path | None:
    """Where the project keeps the libraries for this Python. `pip wheel` makes no subfolders."""
    places = (project / FOLDER / this_python().name, project / FOLDER)
    return next((place for place in places if place.is_dir()), None)


def download(project: Path, home: Path) -> str:
    """Fill the project's folder pakiety, and return the names of the Pythons that it now serves.

    What was in the folder stays as it was until everything has been downloaded.
    """
    unfinished = _empty_folder(project / UNFINISHED)
    workshop = steps.new_folder(home)
    try:
        steps.make_environment(_("Preparing Python"), workshop)
        lines = requirements.of(project).splitlines()
        wanted = [line for line in lines if not line.startswith(requirements.STAND_IN)]
        requirements.write("\n".join([*wanted, FOR_OLDER_PYTHONS]), project, workshop)
        pythons = sorted({this_python(), *map(Python, VERSIONS)})
        names = [python.name for python in pythons if _fetch(python, workshop, unfinished)]
        if not names:
            raise UserError(NO_BUILD)
        (project / FOLDER).mkdir(exist_ok=True)
        for name in names:
            shutil.rmtree(project / FOLDER / name, ignore_errors=True)
            (unfinished / name).rename(project / FOLDER / name)
    finally:
        shutil.rmtree(unfinished, ignore_errors=True)
        shutil.rmtree(workshop, ignore_errors=True)
    return ", ".join(names)


def _empty_folder(path: Path) -> Path:
    shutil.rmtree(path, ignore_errors=True)  # left by a console that was closed half-way
    try:
        path.mkdir(exist_ok=True)
    except OSError as error:
        raise UserError(
            "Nothing can be saved in {folder}. Copy it to the desktop, and try again there.",
            folder=path.parent,
        ) from error
    return path


def _fetch(python: Python, workshop: Path, into: Path) -> bool:
    """Download the libraries for one Python into a subfolder. False if one has no build for it."""
    wheels = str(into / python.name)
    command = steps.pip(workshop, "download", "-r", requirements.FILE, "--dest", wheels)
    command += ["--python-version", python.number, "--platform", python.platform.replace("-", "_")]
    if python.needs_stand_in:
        build = steps.pip(workshop, "wheel", "--no-deps", requirements.STAND_IN, "-w", wheels)
        title = _("A stand-in for pygame, for Python {python}").format(python=python.name)
        steps.run(title, build, workshop, _cause)
        command += ["--find-links", wheels]
    title = _("The libraries for Python {python}").format(python=python.name)
    try:
        steps.run(title, command, workshop, _cause)
    except UserError as error:
        if error.reason != NO_BUILD:
            raise
        print(NO_BUILD)
        return False
    return True


def _cause(output: str) -> Message:
    if steps.is_certificate_refused(output):
        return message(
            "Python does not trust this network's certificate. Try on another network, as at home."
        )
    if steps.is_offline(output):
        return message("Python can't reach the internet. Connect to it, and try again.")
    if steps.is_library_missing(output):
        return NO_BUILD
    return message("Downloading has failed. The details are above.")
