"""Where the window saves things: it asks no questions, so it never takes a name that is in use."""

import os
from contextlib import suppress
from itertools import count
from pathlib import Path

from hetmany.common.libraries import require


def documents() -> Path:
    """Our folder among the user's documents."""
    require("platformdirs")
    from platformdirs import user_documents_path

    folder = user_documents_path() / "Hetmany"
    with suppress(OSError):  # saving will say what is wrong
        folder.mkdir(parents=True, exist_ok=True)
    return folder


def unused(folder: Path, *names: str) -> list[Path]:
    """Paths for names such as "klucz*.pdf". The star is nothing, or the first free number."""
    marks = (f"-{number}" if number > 1 else "" for number in count(1))
    tries = ([folder / mark.join(name.rsplit("*", 1)) for name in names] for mark in marks)
    return next(each for each in tries if not any(map(os.path.lexists, each)))
