"""Read a pupil's file, however it was saved."""

import codecs
import warnings
from importlib.util import decode_source
from pathlib import Path
from typing import NamedTuple

from hetmany.text.language import UserError, message

MAX_KILOBYTES = 500  # homework takes two or three


class Source(NamedTuple):
    """A program's text."""

    text: str
    foreign_encoding: str | None  # set where Python itself would refuse the file


def read_source(path: Path) -> Source:
    """The text of a file that compiles. Raises UserError for any other."""
    source = decoded(_contents(path))
    if "\0" in source.text:
        raise UserError(
            message("{name} is not a text file. Save the program as a .py file.", name=path.name)
        )
    try:
        with warnings.catch_warnings():
            warnings.simplefilter("ignore")
            compile(source.text, path.name, "exec", dont_inherit=True)
    except (SyntaxError, RecursionError, MemoryError) as error:
        why = f"{type(error).__name__}: {getattr(error, 'msg', error)}"
        raise UserError(
            message(
                "{name}, line {line}: Python can't read this line ({error}).",
                name=path.name,
                line=getattr(error, "lineno", None) or 1,
                error=why,
            )
        ) from None
    return source


def decoded(data: bytes) -> Source:
    """The text as Python reads it or, failing that, as Polish Windows writes it."""
    try:
        return Source(decode_source(data), None)
    except (SyntaxError, UnicodeError, LookupError):
        wide = data.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE))
        encoding = "UTF-16" if wide else "cp1250"
        text = data.decode(encoding, errors="replace")
        return Source(text.replace("\r\n", "\n").replace("\r", "\n"), encoding)


def _contents(path: Path) -> bytes:
    try:
        if not path.is_file():
            raise UserError(message("There is no program file at {path}.", path=str(path)))
        if path.stat().st_size > MAX_KILOBYTES * 1000:
            raise UserError(
                message(
                    "{name} is too large: a program may have up to {limit} kB.",
                    name=path.name,
                    limit=MAX_KILOBYTES,
                )
            )
        return path.read_bytes()
    except OSError as error:
        raise UserError(
            message(
                "The program {name} can't be opened: {why}.", name=path.name, why=error.strerror
            )
        ) from None
