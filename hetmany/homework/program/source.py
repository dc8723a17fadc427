"""Read a pupil's program, however it was saved: as text in any encoding, or as a notebook."""

import os
import re
from importlib.util import decode_source
from pathlib import Path
from typing import NamedTuple

from hetmany.common.decoding import decode_with_name
from hetmany.homework.positions.files import bytes_of
from hetmany.homework.program.notebook import Notebook, is_notebook, read_notebook
from hetmany.homework.program.slips import diagnosis, needs_newer_python
from hetmany.homework.program.syntax import syntax_error
from hetmany.text.language import Message, UserError, joined, message

MAX_KILOBYTES = 500  # homework takes two or three


class Pasted(NamedTuple):
    """A program that is in no file. It runs in an empty folder."""

    name: str
    text: str


class Source(NamedTuple):
    origin: Path | Pasted
    text: str
    foreign_encoding: str | None = None  # set where Python itself would refuse the file
    notebook: Notebook | None = None

    @property
    def name(self) -> str:
        return self.origin.name

    @property
    def lines(self) -> tuple[str, ...]:
        return tuple(self.text.removesuffix("\n").split("\n"))


class Uncompilable(UserError):
    """A slip that Python can't read. It keeps the text, so that the window can mark the line."""

    def __init__(self, source: Source, line: int, why: Message) -> None:
        self.source = source
        self.line = line
        self.why = why
        text = message("{name}, line {line}: Python can't read it.", name=source.name, line=line)
        super().__init__(joined(text, why))


def read_source(origin: Path | Pasted) -> Source:
    """A program that compiles. Raises UserError for any other."""
    source = _read_pasted(origin) if isinstance(origin, Pasted) else _read_file(origin.absolute())
    source = source._replace(text=re.sub("\r\n?", "\n", source.text))
    if "\0" in source.text:
        raise UserError(
            "{name} is not a text file. Save the program as a .py file.", name=source.name
        )
    error = syntax_error(source.text)
    if error and needs_newer_python(source.text, error):
        raise UserError(
            "Line {line} is written for Python 3.12 or later, and this computer has an older one.",
            line=error.lineno,
        )
    if error:
        raise Uncompilable(source, *diagnosis(source.text, error))
    return source


def _read_pasted(pasted: Pasted) -> Source:
    _check_size(pasted.name, len(pasted.text))
    # Text copied from a web page is indented with no-break spaces.
    return Source(pasted, pasted.text.replace("\u00a0", " ").lstrip("\ufeff"))


def _read_file(path: Path) -> Source:
    if not os.path.isfile(path):  # noqa: PTH113, as this never raises
        raise UserError("There is no program file at {path}.", path=str(path))
    data = bytes_of(path)
    if is_notebook(path.name, data):
        notebook = read_notebook(path.name, data)
        _check_size(path.name, len(notebook.text))
        return Source(path, notebook.text, notebook=notebook)
    _check_size(path.name, len(data))
    try:
        return Source(path, decode_source(data))
    except (SyntaxError, UnicodeError, LookupError):
        return Source(path, *decode_with_name(data))


def _check_size(name: str, size: int) -> None:
    if size > MAX_KILOBYTES * 1000:
        raise UserError(
            "{name} is too large: a program may have up to {limit} kB.",
            name=name,
            limit=MAX_KILOBYTES,
        )
