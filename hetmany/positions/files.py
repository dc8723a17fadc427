"""From a file to text."""

from pathlib import Path
from typing import BinaryIO

from hetmany.text.decoding import decode
from hetmany.text.language import UserError, message

MAX_MEGABYTES = 32  # a million queens take 8 as a list, and 18 as pairs
MAX_BYTES = MAX_MEGABYTES * 2**20

_DOCUMENTS = (b"PK\x03\x04", b"\xd0\xcf\x11\xe0", b"%PDF", b"{\\rtf")  # .xlsx, .docx, .xls, ...


def read_stream(stream: BinaryIO) -> str:
    """All the text of an open file. It stops at the limit, even if the file has no end."""
    data = stream.read(MAX_BYTES + 1)
    if len(data) > MAX_BYTES:
        raise too_large()
    if data.startswith(_DOCUMENTS):
        raise UserError(
            message("This is a document or a workbook, not plain text. Save it as CSV or TXT.")
        )
    return decode(data)


def too_large() -> UserError:
    return UserError(message("The input is larger than {most} MB.", most=MAX_MEGABYTES))


def read_file(path: Path) -> str:
    """The text of a file. Raises UserError, which says why it can't be had."""
    try:
        if path.is_dir():
            raise UserError(message("{path} is a folder, not a file.", path=path))
        with path.open("rb") as file:
            return read_stream(file)
    except FileNotFoundError:
        raise UserError(message("There is no file {path}.", path=path)) from None
    except PermissionError:
        raise UserError(
            message("Access to {path} is denied. Is it open in another program?", path=path)
        ) from None
    except OSError as error:
        raise UserError(
            message("The file {path} can't be read: {cause}.", path=path, cause=error.strerror)
        ) from None
