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


def unused(*paths: Path) -> list[Path]:
    """The paths as they are or, if one is taken, all with the first number that is free."""
    marks = (f"-{number}" if number > 1 else "" for number in count(1))
    tries = ([path.with_stem(path.stem + mark) for path in paths] for mark in marks)
    return next(each for each in tries if not any(map(os.path.lexists, each)))
