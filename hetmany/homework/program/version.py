"""The program with all that it is given. The child process imports this, so it stays light."""

from typing import NamedTuple


class Version(NamedTuple):
    text: str
    answers: tuple[str, ...]
    arguments: tuple[str, ...]
    n: int | None = None  # the size that we have set it to; None for the program as it is
