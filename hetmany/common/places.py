"""Where the window saves things: it asks no questions, so it never takes a name that is in use."""

import os
import subprocess
import sys
from collections.abc import Sequence
from contextlib import suppress
from itertools import count
from pathlib import Path

from hetmany.common.libraries import require
from hetmany.text.language import UserError


def documents_path() -> Path:
    """Where our folder among the user's documents is, or would be."""
    require("platformdirs")
    from platformdirs import user_documents_path

    return user_documents_path() / "Hetmany"


def documents() -> Path:
    """Our folder among the user's documents, made if need be."""
    folder = documents_path()
    with suppress(OSError):  # saving will say what is wrong
        folder.mkdir(parents=True, exist_ok=True)
    return folder


def common_folder(paths: Sequence[Path]) -> Path:
    try:
        return Path(os.path.commonpath([path.parent for path in paths]))
    except ValueError:
        raise UserError("These files are on different disks. Put them in one folder.") from None


def beside(paths: Sequence[Path]) -> tuple[Path, str]:
    """The folder for what we save about these files or this folder, and a name to start it with."""
    whole = [Path(os.path.abspath(path)) for path in paths]  # noqa: PTH100, as this follows no link
    folder = common_folder(whole)
    name = folder.name
    if len(whole) == 1:
        name = whole[0].name if whole[0].is_dir() else whole[0].stem
    return folder, name or "hetmany"  # a whole disk has no name


def unused(folder: Path, *names: str) -> list[Path]:
    """Paths for names such as "klucz*.pdf". The star is nothing, or the first free number."""
    marks = (f"-{number}" if number > 1 else "" for number in count(1))
    tries = ([folder / mark.join(name.rsplit("*", 1)) for name in names] for mark in marks)
    return next(each for each in tries if not any(map(os.path.lexists, each)))


def show_folder(folder: Path) -> None:
    """Open a folder in the system's file manager. Raises UserError.

    A pupil may have named it, so it is handed over in a way that can't start a program: Windows
    would take `a` for `a.bat` beside it, and macOS would run `a.app`.
    """
    whole = folder.resolve()
    try:
        if not whole.is_dir():
            raise NotADirectoryError
        if sys.platform == "win32":
            os.startfile(f"{whole}{os.sep}", "explore")
        else:
            opener = ["open", "-R"] if sys.platform == "darwin" else ["xdg-open"]
            nowhere = subprocess.DEVNULL
            subprocess.run([*opener, whole], stdout=nowhere, stderr=nowhere, check=True)
    except (OSError, subprocess.CalledProcessError):
        raise UserError("The folder can't be opened from here. It is {path}.", path=whole) from None
