"""Reading a zip: its members' names, as their system wrote them, and unpacking one of them."""

import re
import shutil
import struct
import zipfile
import zlib
from datetime import datetime
from itertools import takewhile
from pathlib import Path
from typing import NamedTuple

from hetmany.common.decoding import decode
from hetmany.homework.marking.items import Packed, Parts
from hetmany.homework.marking.kinds import FileKind, is_clutter, kind_of
from hetmany.text.language import UserError, message
from hetmany.text.names import composed

LARGEST_DATA = 1_000_000  # bytes; of the other files, only small ones might be read by a program
LARGEST_SHOWN = 200_000_000  # bytes of a file that is unpacked for the teacher to see
DAMAGE = (zipfile.BadZipFile, zlib.error, EOFError, NotImplementedError, ValueError)
DAMAGED = message("{name} can't be unpacked: the zip is damaged or incomplete.")

_ENCRYPTED = 0x1  # flags of a zip's member
_UTF_8_NAME = 0x800
_UNICODE_PATH = 0x7075  # one of its extra fields
_USUAL_PACKING = (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED)  # the rest unpack with no bound


class Member(NamedTuple):
    """A file or a folder in a zip."""

    parts: Parts
    file: zipfile.ZipInfo | None  # None for a folder

    @property
    def is_needed(self) -> bool:
        is_work = kind_of(self.parts[-1]) in (FileKind.PROGRAM, FileKind.ZIP)
        return self.file is not None and (is_work or self.file.file_size <= LARGEST_DATA)


def members_of(archive: zipfile.ZipFile) -> list[Member]:
    """All that a zip holds, without the clutter, and with paths that can't lead out of it."""
    files = []
    folders = set()
    for info in archive.infolist():
        steps = re.split(r"[/\\]", _name(info))
        parts = tuple(step for step in steps if step.strip("."))
        kept = tuple(takewhile(lambda part: not is_clutter(part), parts))
        if kept and kept == parts and steps[-1]:
            files.append(Member(parts, info))
        elif kept:  # a folder with nothing but clutter in it is still somebody's
            folders.add(Member(kept, None))
    return sorted((*files, *folders), key=lambda member: member.parts)


def time_of(member: zipfile.ZipInfo) -> float:
    """When a file was last changed, or 0 if its date is impossible."""
    try:
        return datetime(*member.date_time).timestamp()
    except (ValueError, OSError):
        return 0


def unpack(archive: zipfile.ZipFile, member: zipfile.ZipInfo, path: Path) -> None:
    """Save one file of a zip. Raises UserError, which says why that can't be done."""
    if member.flag_bits & _ENCRYPTED:
        raise UserError("{name} is in a zip that needs a password.", name=path.name)
    if member.compress_type not in _USUAL_PACKING:
        raise UserError("{name} is packed in an unusual way. Unpack its zip first.", name=path.name)
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        with archive.open(member) as packed, path.open("wb") as file:
            shutil.copyfileobj(packed, file)
    except OSError as error:
        raise _failure(path, error) from error
    except DAMAGE as error:
        raise UserError(DAMAGED.about(name=path.name)) from error


def unpack_late(packed: Packed) -> Path:
    """Unpack a file that was left in its zip, and return its path. Raises UserError."""
    name = packed.target.name
    if packed.member.file_size > LARGEST_SHOWN:
        raise UserError("{name} is too large to be shown. Unpack its zip first.", name=name)
    try:
        with zipfile.ZipFile(packed.archive) as archive:
            unpack(archive, packed.member, packed.target)
    except OSError as error:
        raise _failure(packed.target, error) from error
    except DAMAGE as error:
        raise UserError(DAMAGED.about(name=name)) from error
    return packed.target


def _failure(path: Path, error: OSError) -> UserError:
    return UserError("{name} can't be unpacked ({cause}).", name=path.name, cause=error.strerror)


def _name(member: zipfile.ZipInfo) -> str:
    """A member's path. Left to itself, zipfile would read it as cp437.

    macOS writes UTF-8 without saying so, and Polish Windows writes cp852.
    """
    name = member.orig_filename
    if member.flag_bits & _UTF_8_NAME:
        return composed(name)
    written = name.encode("cp437")
    extra = member.extra
    while len(extra) >= 4:  # the true name may be in a field that only Python 3.12 and later read
        field, size = struct.unpack_from("<HH", extra)
        data = extra[4 : 4 + size]
        if field == _UNICODE_PATH and data[:5] == struct.pack("<BL", 1, zlib.crc32(written)):
            return composed(data[5:].decode(errors="replace") or name)
        extra = extra[4 + size :]
    return composed(name if name.isascii() else decode(written, ("utf_8", "cp852")))
