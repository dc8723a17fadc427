"""From a file to bytes, and to text."""

import re
from pathlib import Path
from typing import BinaryIO

from hetmany.common.decoding import decode
from hetmany.text.language import UserError, grouped

MAX_MEGABYTES = 32
MAX_BYTES = MAX_MEGABYTES * 2**20
LONGEST_LINE = 20_000_000  # characters: a million queens take 8 million as a list, and 18 as pairs
LONGEST_PROSE = 100_000
_LONG_LINE = re.compile(rf"(?<![^\r\n])[^\r\n]{{{LONGEST_PROSE + 1},}}")
_THREE_WORDS = re.compile(r"(?:\b(?!true|false|none|prawda|fałsz)[^\W\d_]{3,} ){3}", re.IGNORECASE)
_PAST_THE_LABEL = (2_000, 10_000)  # the characters of a long line in which words make it prose

ZIP_MARK = b"PK\x03\x04"  # how an .xlsx file starts
_DOCUMENTS = (b"\xd0\xcf\x11\xe0", b"%PDF", b"{\\rtf")  # .xls, .doc, or locked with a password


def text_of(data: bytes) -> str:
    """The text in a file's bytes. Raises UserError if they are not plain text."""
    if data.startswith(_DOCUMENTS):
        raise UserError("This is a document or an old workbook. Save it as XLSX, CSV or TXT.")
    return decode(data)


def read_stream(stream: BinaryIO) -> bytes:
    """All the bytes of a stream. Raises UserError at the limit, even if the stream has no end."""
    data = stream.read(MAX_BYTES + 1)
    if len(data) > MAX_BYTES:
        raise UserError("The input is larger than {most} MB.", most=MAX_MEGABYTES)
    return data


def check_lines(text: str) -> None:
    """Refuse a line that is too long to be a position, before any time goes on reading it."""
    for line in _LONG_LINE.findall(text):
        if len(line) > LONGEST_LINE or _is_prose(line):
            raise UserError(
                "A line is too long: the limit is {most} characters, or {prose} in plain prose.",
                most=grouped(LONGEST_LINE),
                prose=grouped(LONGEST_PROSE),
            )


def _is_prose(long_line: str) -> bool:
    may_be_json = "{" in long_line  # a whole class on one line, where the words are names
    return not may_be_json and bool(_THREE_WORDS.search(long_line, *_PAST_THE_LABEL))


def bytes_of(path: Path) -> bytes:
    """All the bytes of a file. Raises UserError, which says why it can't be read."""
    try:
        if path.is_dir():
            raise UserError("{path} is a folder, not a file.", path=path)
        with path.open("rb") as file:
            return read_stream(file)
    except FileNotFoundError:
        raise UserError("There is no file {path}.", path=path) from None
    except PermissionError:
        raise UserError(
            "Access to {path} is denied. Is it open in another program?", path=path
        ) from None
    except OSError as error:
        raise UserError(
            "The file {path} can't be read: {cause}.", path=path, cause=error.strerror
        ) from None
