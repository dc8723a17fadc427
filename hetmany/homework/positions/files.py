"""From a file to bytes, and to text."""

from pathlib import Path
from typing import BinaryIO

from hetmany.text.decoding import decode
from hetmany.text.language import UserError

MAX_MEGABYTES = 32  # a million queens take 8 as a list, and 18 as pairs
MAX_BYTES = MAX_MEGABYTES * 2**20

ZIP_MARK = b"PK\x03\x04"  # how an .xlsx file starts
_DOCUMENTS = (b"\xd0\xcf\x11\xe0", b"%PDF", b"{\\rtf")  # .xls, .doc, or locked with a password


def read_file(path: Path) -> str:
    """The text of a file. Raises UserError, which says why it can't be had."""
    return text_of(bytes_of(path))


def text_of(data: bytes) -> str:
    if data.startswith(ZIP_MARK):
        raise UserError(
            "This is a workbook or an archive, not one position. "
            "A class's answers are marked by the check command."
        )
    if data.startswith(_DOCUMENTS):
        raise UserError("This is a document or an old workbook. Save it as XLSX, CSV or TXT.")
    return decode(data)


def read_stream(stream: BinaryIO) -> bytes:
    """It stops at the limit, even if the file has no end."""
    data = stream.read(MAX_BYTES + 1)
    if len(data) > MAX_BYTES:
        raise too_large()
    return data


def too_large() -> UserError:
    return UserError("The input is larger than {most} MB.", most=MAX_MEGABYTES)


def bytes_of(path: Path) -> bytes:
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
