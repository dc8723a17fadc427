"""Read a pupil's program, however it was saved."""

import ast
import os
import re
from importlib.util import decode_source
from pathlib import Path
from typing import NamedTuple, cast

from hetmany.homework.errors import diagnosis
from hetmany.homework.notebooks import code_of
from hetmany.homework.positions.files import bytes_of
from hetmany.homework.replay import Pasted
from hetmany.homework.running.statements import parsed, syntax_error
from hetmany.text.decoding import decode_with_name
from hetmany.text.language import Message, UserError, joined, message

MAX_KILOBYTES = 500  # homework takes two or three


class Source(NamedTuple):
    program: Path | Pasted
    text: str
    foreign_encoding: str | None = None  # set where Python itself would refuse the file
    cells: tuple[tuple[int, int], ...] = ()  # of a notebook: each one's first line, and its number
    is_partial: bool = False  # cells that were never run are left out

    @property
    def name(self) -> str:
        return self.program.name

    @property
    def lines(self) -> tuple[str, ...]:
        return tuple(self.text.removesuffix("\n").split("\n"))

    def tree(self) -> ast.Module:
        return cast(ast.Module, parsed(self.text))


class Uncompilable(UserError):
    """It keeps the text, so that the window can mark the line."""

    def __init__(self, source: Source, line: int, why: Message) -> None:
        self.source, self.line = source, line
        text = message("{name}, line {line}: Python can't read it.", name=source.name, line=line)
        super().__init__(joined(text, why))


def read_source(program: Path | Pasted) -> Source:
    """A program that compiles. Raises UserError for any other."""
    if isinstance(program, Pasted):
        _check_size(program.name, len(program.text))
        # Text copied from a web page is indented with no-break spaces.
        source = Source(program, program.text.replace("\u00a0", " ").lstrip("\ufeff"))
    else:
        source = _read_file(program.absolute())
    source = source._replace(text=re.sub("\r\n?", "\n", source.text))
    if "\0" in source.text:
        raise UserError(
            "{name} is not a text file. Save the program as a .py file.", name=source.name
        )
    if error := syntax_error(source.text):
        raise Uncompilable(source, *diagnosis(source.text, error))
    return source


def _read_file(path: Path) -> Source:
    if not os.path.isfile(path):  # noqa: PTH113, as this never raises
        raise UserError("There is no program file at {path}.", path=str(path))
    data = bytes_of(path)
    if path.suffix.lower() == ".ipynb" or re.match(rb'(?s)\W*{\s*".*"cell_type"', data):
        text, cells, is_partial = code_of(path.name, data)
        _check_size(path.name, len(text))
        return Source(path, text, cells=cells, is_partial=is_partial)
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
