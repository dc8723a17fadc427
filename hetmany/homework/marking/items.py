"""One file or folder that was handed in."""

import zipfile
import zlib
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from hetmany.homework.marking.kinds import FileKind, kind_of
from hetmany.text.language import Message

LARGEST_SUMMED = 20_000_000  # bytes; a larger file is known by its size alone

Parts = tuple[str, ...]


class Packed(NamedTuple):
    """A large file that has been left in its zip."""

    archive: Path
    member: zipfile.ZipInfo
    target: Path  # where it goes, if it is wanted after all


class Item(NamedTuple):
    """A file or a folder. A zip that could be opened counts as a folder."""

    parts: Parts  # its path from the top
    is_folder: bool = False
    path: Path | None = None  # where a file can be read
    trouble: Message | None = None  # why it can't
    packed: Packed | None = None
    changed: float = 0  # when, in seconds since 1970

    @property
    def kind(self) -> FileKind:
        return kind_of(self.parts[-1])

    @property
    def is_program(self) -> bool:
        return self.path is not None and self.kind is FileKind.PROGRAM


def checksum(item: Item) -> tuple[int, int]:
    """A file's size and CRC-32, which are the same in a zip and out of it."""
    if item.packed:
        size = item.packed.member.file_size
        return size, item.packed.member.CRC if size <= LARGEST_SUMMED else 0
    if item.path:
        with suppress(OSError):  # checking it will say what is wrong
            size = item.path.stat().st_size
            return size, zlib.crc32(item.path.read_bytes()) if size <= LARGEST_SUMMED else 0
    return 0, 0
