"""Every file in a folder or a zip. Zips are unpacked into a temporary folder, within limits."""

import os
import stat
import zipfile
from collections.abc import Iterator, Sequence
from contextlib import suppress
from itertools import count
from pathlib import Path

from hetmany.homework.marking import zips
from hetmany.homework.marking.earlier import is_result
from hetmany.homework.marking.items import Item, Packed, Parts
from hetmany.homework.marking.kinds import FileKind, is_clutter, kind_of
from hetmany.homework.marking.zips import Member
from hetmany.text.language import Message, UserError, grouped, message
from hetmany.text.names import safe_name

# For all the zips of one report together.
MAX_MEGABYTES = 1_000
MAX_FILES = 20_000
MAX_NESTING = 4  # zips, one inside another
MAX_FOLDERS_DEEP = 30
INCOMPLETE = message("The download {name} is incomplete: whole pupils may be missing. Repeat it.")

_OF_ENVIRONMENT = ("pyvenv.cfg", "bin", "Scripts", "lib", "lib64", "Lib", "include", "Include")
# What OneDrive leaves when a download fails.
_ALL_ERRORS = "___All_Errors.txt"
_ERROR = "_Error.txt"


class Lister:
    """Lists folders and zips, and keeps count of how much has been unpacked into `scratch`."""

    def __init__(self, scratch: Path, skip: Path | None) -> None:
        self.notes: list[Message] = []
        self._skip = skip and skip.resolve()
        self._new_folders = (scratch / str(number) for number in count())
        self._bytes = 0
        self._files = 0

    def inside(self, path: Path) -> list[Item]:
        """All that a folder or a zip holds. Raises UserError if it can't be opened."""
        return self._tidied(list(self._inside(path, (), 0)), path)

    def together(self, paths: Sequence[Path], folder: Path) -> list[Item]:
        """All that the folder would hold, if it held nothing but these paths."""
        places = {path: path.relative_to(folder).parts for path in sorted(paths)}
        items = [item for path, parts in places.items() for item in self._items(path, parts, 0)]
        return self._tidied(items, folder)

    def _tidied(self, items: list[Item], top: Path) -> list[Item]:
        """The items without virtual environments, and with those that failed to download."""
        items = list(_without_environments(items))
        has_failed = any(each.parts[-1] == _ALL_ERRORS for each in items)
        files = [_as_missing(each, has_failed) for each in items if each.parts[-1] != _ALL_ERRORS]
        if files != items:
            self.notes.append(INCOMPLETE.about(name=top.resolve().name))
        return files

    def _inside(self, path: Path, parts: Parts, nesting: int) -> Iterator[Item]:
        name = parts[-1] if parts else path.name
        try:
            if path.is_dir():
                for each in sorted(path.iterdir()):
                    if not is_clutter(each.name):
                        yield from self._items(each, (*parts, each.name), 0)
            else:
                yield from self._in_zip(path, name, parts, nesting + 1)
        except OSError as error:
            cause = error.strerror
            raise UserError("{name} can't be opened ({cause}).", name=name, cause=cause) from error
        except zips.DAMAGE as error:
            raise UserError(zips.DAMAGED.about(name=name)) from error

    def _items(self, path: Path, parts: Parts, nesting: int) -> list[Item]:
        """One file, or a folder or a zip with its contents. Its trouble stops nothing else."""
        is_folder = os.path.isdir(path)  # noqa: PTH112, as this never raises
        if is_folder and path.is_symlink():  # it might lead round in a circle
            reason = message("{name} is a link to a folder. Give it by name.", name=path.name)
            return [Item(parts, trouble=reason)]
        is_kept_for_us = is_folder and path.resolve() == self._skip and not any(path.glob("*"))
        if is_kept_for_us or is_result(path):
            return []
        if not is_folder and kind_of(parts[-1]) is not FileKind.ZIP:
            return [_file(path, parts)]
        try:
            return [Item(parts, is_folder=True), *self._inside(path, parts, nesting)]
        except UserError as error:
            return [Item(parts, trouble=error.reason)]

    def _in_zip(self, path: Path, name: str, parts: Parts, nesting: int) -> Iterator[Item]:
        if nesting > MAX_NESTING:
            raise UserError(
                "{name} is packed too deep: zips are opened up to {most} levels.",
                name=name,
                most=MAX_NESTING,
            )
        with zipfile.ZipFile(path) as archive:
            members = zips.members_of(archive)
            self._count(name, members)
            folder = next(self._new_folders)
            items = [self._unpacked(archive, each, folder) for each in members]
        for item in items:
            whole = parts + item.parts
            if item.path:
                for each in self._items(item.path, whole, nesting):
                    yield each._replace(changed=item.changed) if each.parts == whole else each
            elif not (item.is_folder and is_result(_within(folder, item.parts))):
                yield item._replace(parts=whole)

    def _count(self, name: str, members: list[Member]) -> None:
        """Refuse a zip that would pass a limit. zipfile gives no more than a member declares."""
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

    def _unpacked(self, archive: zipfile.ZipFile, member: Member, folder: Path) -> Item:
        """A member as an item: unpacked, left in the zip, or with why it can't be unpacked."""
        if not member.file:
            return Item(member.parts, is_folder=True)
        item = Item(member.parts, changed=zips.time_of(member.file))
        path = _within(folder, member.parts)
        if os.path.lexists(path):  # a zip may hold one name twice
            path = next(self._new_folders) / path.name
        if not member.is_needed:
            return item._replace(packed=Packed(Path(str(archive.filename)), member.file, path))
        try:
            zips.unpack(archive, member.file, path)
        except UserError as error:
            return item._replace(trouble=error.reason)
        return item._replace(path=path)


def _within(folder: Path, parts: Parts) -> Path:
    return folder.joinpath(*map(safe_name, parts))


def _file(path: Path, parts: Parts) -> Item:
    with suppress(OSError):
        status = path.stat()
        if stat.S_ISREG(status.st_mode):
            return Item(parts, path=path, changed=status.st_mtime)
    return Item(parts, trouble=message("{name} is not an ordinary file.", name=parts[-1]))


def _without_environments(items: list[Item]) -> Iterator[Item]:
    """The items that are no part of a virtual environment. A program saved in one stays."""
    homes = {each.parts[:-1] for each in items if each.parts[-1] == "pyvenv.cfg"}
    used = {each.parts[:-1] for each in items if each.kind is FileKind.PROGRAM}
    gone = (homes - used) | {(*home, name) for home in homes for name in _OF_ENVIRONMENT}
    for each in items:
        depth = _depth_within(each.parts, gone)
        if depth is None:
            yield each
        elif depth > 0:  # the folder round it is still somebody's
            yield Item(each.parts[:depth], is_folder=True)


def _depth_within(parts: Parts, places: set[Parts]) -> int | None:
    """How many folders lie above the first of these places on a path; None if it meets none."""
    return next((depth for depth in range(len(parts)) if parts[: depth + 1] in places), None)


def _as_missing(item: Item, has_failed: bool) -> Item:
    """The file that OneDrive's h.py_Error.txt stands for. Any other item is itself."""
    name = item.parts[-1].removesuffix(_ERROR)
    if name in ("", item.parts[-1]) or (kind_of(name) is FileKind.UNKNOWN and not has_failed):
        return item
    reason = message("The download is incomplete: {name} is missing from it.", name=name)
    return Item((*item.parts[:-1], name), trouble=reason)
