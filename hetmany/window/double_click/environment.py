"""The virtual environment that holds the libraries on this computer: finding it, and making it."""

import shutil
from pathlib import Path

from hetmany.text.language import Message, _, message
from hetmany.window.double_click import packages, requirements, steps

INSTALLED = "installed.txt"  # only a finished environment has it: the requirements that it meets


def finished(project: Path, home: Path) -> Path | None:
    """The environment that has what the project now requires, if there is one."""
    wanted = requirements.of(project).encode()
    for mark in home.glob(f"*/{INSTALLED}"):
        if (mark.parent / steps.PYTHON).exists() and mark.read_bytes() == wanted:
            return mark.parent
    return None


def set_up(project: Path, home: Path) -> Path:
    """Make an environment with the libraries, and return its folder. A failure leaves nothing."""
    wanted = requirements.of(project)
    folder = steps.new_folder(home)
    try:
        print(_("Setting up Hetmany. This is done once, and may take a few minutes."))
        steps.make_environment(_("Step 1 of 2: preparing Python"), folder)
        _install(wanted, project, folder)
        (folder / INSTALLED).write_bytes(wanted.encode())
    except BaseException:
        delete(folder)
        raise
    return folder


def delete(folder: Path) -> None:
    """Delete an environment. Should a locked file stay behind, it no longer counts as finished."""
    (folder / INSTALLED).unlink(missing_ok=True)
    shutil.rmtree(folder, ignore_errors=True)


def _install(wanted: str, project: Path, folder: Path) -> None:
    """Install from the folder pakiety if the project has one, and otherwise from the internet."""
    title = _("Step 2 of 2: installing the libraries")
    command = steps.pip(folder, "install", "-r", requirements.FILE, "--no-user")
    wheels = packages.for_this_python(project)
    if wheels:
        requirements.write(wanted.replace(requirements.STAND_IN, "pygame"), project, folder)
        command += ["--no-index", "--find-links", str(wheels)]  # the stand-in is there, built
        steps.run(title, command, folder, _cause_from_folder)
    else:
        requirements.write(wanted, project, folder)
        steps.run(title, command, folder, _cause_from_internet)


def _cause_from_folder(output: str) -> Message:
    if steps.is_library_missing(output):
        return message(
            "The folder pakiety lacks a library for Python {python}. On a computer with the "
            "internet and such a Python, double-click Pobierz pakiety.cmd. If this one is "
            "connected, just remove the folder.",
            python=packages.this_python().name,
        )
    return steps.FAILED


def _cause_from_internet(output: str) -> Message:
    if steps.is_certificate_refused(output):
        return message("Python does not trust this network's certificate. Use the folder pakiety.")
    if steps.is_offline(output):
        return message("Python can't reach the internet. Connect to it, or use the folder pakiety.")
    return steps.FAILED
