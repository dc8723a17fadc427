"""Every file in a folder or a zip. Zips are unpacked into a temporary folder, within limits."""

import os
import re
import shutil
import zipfile
import zlib
from collections.abc import Callable, Iterator
from itertools import count, takewhile
from pathlib import Path
from typing import NamedTuple

from hetmany.homework.marking.kinds import Kind, is_clutter, kind_of
from hetmany.text.decoding import decode
from hetmany.text.language import Message, UserError, grouped, message
from hetmany.text.names import composed, safe_name

# For all the zips of one report together.
MAX_MEGABYTES = 1_000
MAX_FILES = 20_000
MAX_NESTING = 4  # zips, one inside another
MAX_FOLDERS_DEEP = 30
LARGEST_DATA = 1_000_000  # bytes; of the other files, only small ones might be read by a program

_ENCRYPTED, _UTF_8_NAME = 0x1, 0x800  # flags of a zip's member
_USUAL_PACKING = (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED)  # the rest unpack with no bound
_DAMAGE = (zipfile.BadZipFile, zlib.error, EOFError, NotImplementedError, ValueError)

Parts = tuple[str, ...]


class Entry(NamedTuple):
    """A file or a folder. A zip that could be opened counts as a folder."""

    parts: Parts  # its path from the top
    is_folder: bool = False
    path: Path | None = None  # where a file can be read
    trouble: Message | None = None  # why it can't


class _Member(NamedTuple):
    """A file or a folder in a zip."""

    parts: Parts
    file: zipfile.ZipInfo | None  # None for a folder

    @property
    def is_needed(self) -> bool:
        if self.file is None:
            return False
        is_small = self.file.file_size <= LARGEST_DATA
        return is_small or kind_of(self.parts[-1]) in (Kind.PROGRAM, Kind.ZIP)


class Lister:
    """Lists folders and zips, and keeps count of how much has been unpacked into `scratch`."""

    def __init__(self, scratch: Path, skip: Callable[[Path], bool]) -> None:
        self._skip = skip
        self._new_folders = (scratch / str(number) for number in count())
        self._bytes = 0
        self._files = 0

    def inside(self, path: Path) -> list[Entry]:
        """All that a folder or a zip holds. Raises UserError if it can't be opened."""
        return list(self._inside(path, (), 0))

    def _inside(self, path: Path, parts: Parts, nesting: int) -> Iterator[Entry]:
        name = parts[-1] if parts else path.name
        try:
            if path.is_dir():
                yield from self._folder(path, parts)
            else:
                yield from self._zip(path, name, parts, nesting + 1)
        except OSError as error:
            raise UserError(
                "{name} can't be opened ({cause}).", name=name, cause=error.strerror
            ) from error
        except _DAMAGE as error:
            raise UserError(_damaged(name)) from error

    def _entries(self, path: Path, parts: Parts, nesting: int) -> list[Entry]:
        """One file, or a folder or a zip with its contents. Its trouble stops nothing else."""
        is_folder = os.path.isdir(path)  # noqa: PTH112, as this never raises
        if is_folder and path.is_symlink():  # it might lead round in a circle
            reason = message("{name} is a link to a folder. Give it by name.", name=path.name)
            return [Entry(parts, trouble=reason)]
        if not is_folder and kind_of(parts[-1]) is not Kind.ZIP:
            odd = message("{name} is not an ordinary file.", name=parts[-1])
            return [Entry(parts, path=path) if os.path.isfile(path) else Entry(parts, trouble=odd)]  # noqa: PTH113
        try:
            return [Entry(parts, is_folder=True), *self._inside(path, parts, nesting)]
        except UserError as error:
            return [Entry(parts, trouble=error.reason)]

    def _folder(self, folder: Path, parts: Parts) -> Iterator[Entry]:
        for path in sorted(folder.iterdir()):
            if not is_clutter(path.name) and not self._skip(path):
                yield from self._entries(path, (*parts, path.name), 0)

    def _zip(self, path: Path, name: str, parts: Parts, nesting: int) -> Iterator[Entry]:
        if nesting > MAX_NESTING:
            raise UserError(
                "{name} is packed too deep: zips are opened up to {most} levels.",
                name=name,
                most=MAX_NESTING,
            )
        with zipfile.ZipFile(path) as archive:
            members = _members(archive)
            self._count(name, members)
            target = next(self._new_folders)
            for member in members:
                whole = parts + member.parts
                if not member.is_needed:
                    yield Entry(whole, is_folder=member.file is None)
                elif isinstance(file := self._unpack(archive, member, target), Path):
                    yield from self._entries(file, whole, nesting)
                else:
                    yield Entry(whole, trouble=file)

    def _count(self, name: str, members: list[_Member]) -> None:
        """Before anything is unpacked. zipfile never gives more bytes than a member declares."""
        size = sum(each.file.file_size for each in members if each.file and each.is_needed)
        if (
            self._bytes + size > MAX_MEGABYTES * 1_000_000
            or self._files + len(members) > MAX_FILES
            or any(len(each.parts) > MAX_FOLDERS_DEEP for each in members)
        ):
            raise UserError(
                "{name} holds too much. The zips of one report may hold up to {files} files "
                "and {megabytes} MB in all, up to {depth} folders deep.",
                name=name,
                files=grouped(MAX_FILES),
                megabytes=grouped(MAX_MEGABYTES),
                depth=MAX_FOLDERS_DEEP,
            )
        self._bytes += size
        self._files += len(members)

    def _unpack(self, archive: zipfile.ZipFile, member: _Member, target: Path) -> Path | Message:
        """The unpacked file, or why there is none."""
        assert member.file
        name = member.parts[-1]
        if member.file.flag_bits & _ENCRYPTED:
            return message("{name} is in a zip that needs a password.", name=name)
        if member.file.compress_type not in _USUAL_PACKING:
            return message("{name} is packed in an unusual way. Unpack its zip first.", name=name)
        path = target.joinpath(*map(safe_name, member.parts))
        try:
            if path.exists():  # a zip may hold one name twice
                path = next(self._new_folders) / path.name
            path.parent.mkdir(parents=True, exist_ok=True)
            with archive.open(member.file) as packed, path.open("xb") as file:
                shutil.copyfileobj(packed, file)
        except OSError as error:
            return message("{name} can't be unpacked ({cause}).", name=name, cause=error.strerror)
        except _DAMAGE:
            return _damaged(name)
        return path


def _members(archive: zipfile.ZipFile) -> list[_Member]:
    """Without the clutter, and with paths that can't lead out of the zip."""
    files, folders = [], set()
    for info in archive.infolist():
        steps = re.split(r"[/\\]", _name(info))
        parts = tuple(step for step in steps if step.strip("."))
        kept = tuple(takewhile(lambda part: not is_clutter(part), parts))
        if kept and kept == parts and steps[-1]:
            files.append(_Member(parts, info))
        elif kept:  # a folder with nothing but clutter in it is still somebody's
            folders.add(_Member(kept, None))
    return sorted((*files, *folders), key=lambda member: member.parts)


def _name(member: zipfile.ZipInfo) -> str:
    """Unless told otherwise, zipfile reads cp437. macOS writes UTF-8, and Polish Windows cp852."""
    name = member.orig_filename
    if not member.flag_bits & _UTF_8_NAME and not name.isascii():
        name = decode(name.encode("cp437"), ("utf_8", "cp852"))
    return composed(name)


def _damaged(name: str) -> Message:
    return message("{name} can't be unpacked: the zip is damaged or incomplete.", name=name)
