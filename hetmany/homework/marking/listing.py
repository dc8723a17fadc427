"""Every file in a folder or a zip. Zips are unpacked into a temporary folder, within limits."""

import os
import re
import shutil
import struct
import zipfile
import zlib
from collections.abc import Iterator
from itertools import count, takewhile
from pathlib import Path
from typing import NamedTuple

from hetmany.common.decoding import decode
from hetmany.homework.marking.earlier import is_result
from hetmany.homework.marking.kinds import Kind, is_clutter, kind_of
from hetmany.text.language import Message, UserError, grouped, message
from hetmany.text.names import composed, safe_name

# For all the zips of one report together.
MAX_MEGABYTES = 1_000
MAX_FILES = 20_000
MAX_NESTING = 4  # zips, one inside another
MAX_FOLDERS_DEEP = 30
LARGEST_DATA = 1_000_000  # bytes; of the other files, only small ones might be read by a program
INCOMPLETE = message("The download {name} is incomplete: whole pupils may be missing. Repeat it.")
DAMAGED = message("{name} can't be unpacked: the zip is damaged or incomplete.")

_ENCRYPTED, _UTF_8_NAME = 0x1, 0x800  # flags of a zip's member
_UNICODE_PATH = 0x7075  # one of its extra fields
_USUAL_PACKING = (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED)  # the rest unpack with no bound
_DAMAGE = (zipfile.BadZipFile, zlib.error, EOFError, NotImplementedError, ValueError)
_OF_ENVIRONMENT = ("pyvenv.cfg", "bin", "Scripts", "lib", "lib64", "Lib", "include", "Include")
_ALL_ERRORS, _ERROR = "___All_Errors.txt", "_Error.txt"  # OneDrive's marks of a failed download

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
        is_work = kind_of(self.parts[-1]) in (Kind.PROGRAM, Kind.ZIP)
        return self.file is not None and (is_work or self.file.file_size <= LARGEST_DATA)


class Lister:
    """Lists folders and zips, and keeps count of how much has been unpacked into `scratch`."""

    def __init__(self, scratch: Path, skip: Path | None) -> None:
        self.notes: list[Message] = []
        self._skip = skip and skip.resolve()
        self._new_folders = (scratch / str(number) for number in count())
        self._bytes = 0
        self._files = 0

    def inside(self, path: Path) -> list[Entry]:
        """All that a folder or a zip holds. Raises UserError if it can't be opened."""
        entries = list(_without_environments(list(self._inside(path, (), 0))))
        is_marked = any(each.parts[-1] == _ALL_ERRORS for each in entries)
        files = [_as_missing(each, is_marked) for each in entries if each.parts[-1] != _ALL_ERRORS]
        if files != entries:
            self.notes.append(INCOMPLETE.about(name=path.resolve().name))
        return files

    def _inside(self, path: Path, parts: Parts, nesting: int) -> Iterator[Entry]:
        name = parts[-1] if parts else path.name
        try:
            if path.is_dir():
                for each in sorted(e for e in path.iterdir() if not is_clutter(e.name)):
                    yield from self._entries(each, (*parts, each.name), 0)
            else:
                yield from self._zip(path, name, parts, nesting + 1)
        except OSError as error:
            cause = error.strerror
            raise UserError("{name} can't be opened ({cause}).", name=name, cause=cause) from error
        except _DAMAGE as error:
            raise UserError(DAMAGED.about(name=name)) from error

    def _entries(self, path: Path, parts: Parts, nesting: int) -> list[Entry]:
        """One file, or a folder or a zip with its contents. Its trouble stops nothing else."""
        is_folder = os.path.isdir(path)  # noqa: PTH112, as this never raises
        if is_folder and path.is_symlink():  # it might lead round in a circle
            reason = message("{name} is a link to a folder. Give it by name.", name=path.name)
            return [Entry(parts, trouble=reason)]
        is_kept_for_us = is_folder and path.resolve() == self._skip and not any(path.glob("*"))
        if is_kept_for_us or is_result(path):
            return []
        if not is_folder and kind_of(parts[-1]) is not Kind.ZIP:
            odd = message("{name} is not an ordinary file.", name=parts[-1])
            return [Entry(parts, path=path) if os.path.isfile(path) else Entry(parts, trouble=odd)]  # noqa: PTH113
        try:
            return [Entry(parts, is_folder=True), *self._inside(path, parts, nesting)]
        except UserError as error:
            return [Entry(parts, trouble=error.reason)]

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
            files = {e: self._unpack(archive, e, target) for e in members if e.is_needed}
        for member in members:
            whole, file = parts + member.parts, files.get(member)
            if isinstance(file, Path):
                yield from self._entries(file, whole, nesting)
            elif member.file or not is_result(target.joinpath(*map(safe_name, member.parts))):
                yield Entry(whole, is_folder=member.file is None, trouble=file)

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
            return DAMAGED.about(name=name)
        return path


def _without_environments(entries: list[Entry]) -> Iterator[Entry]:
    """Without virtual environments. A program that was saved in one stays."""
    homes = {each.parts[:-1] for each in entries if each.parts[-1] == "pyvenv.cfg"}
    used = {each.parts[:-1] for each in entries if kind_of(each.parts[-1]) is Kind.PROGRAM}
    gone = (homes - used) | {(*home, name) for home in homes for name in _OF_ENVIRONMENT}
    for each in entries:
        end = next((at for at in range(len(each.parts)) if each.parts[: at + 1] in gone), None)
        if end != 0:  # the folder round it is still somebody's
            yield each if end is None else Entry(each.parts[:end], is_folder=True)


def _as_missing(entry: Entry, is_marked: bool) -> Entry:
    """OneDrive leaves h.py_Error.txt in place of h.py."""
    name = entry.parts[-1].removesuffix(_ERROR)
    if name in ("", entry.parts[-1]) or (kind_of(name) is Kind.UNKNOWN and not is_marked):
        return entry
    reason = message("The download is incomplete: {name} is missing from it.", name=name)
    return Entry((*entry.parts[:-1], name), trouble=reason)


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
    name, extra = member.orig_filename, member.extra
    if member.flag_bits & _UTF_8_NAME:
        return composed(name)
    written = name.encode("cp437")
    while len(extra) >= 4:  # the true name may be in a field that only Python 3.12 and later read
        field, size = struct.unpack_from("<HH", extra)
        data, extra = extra[4 : 4 + size], extra[4 + size :]
        if field == _UNICODE_PATH and data[:5] == struct.pack("<BL", 1, zlib.crc32(written)):
            return composed(data[5:].decode(errors="replace") or name)
    return composed(name if name.isascii() else decode(written, ("utf_8", "cp852")))
