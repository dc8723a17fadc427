"""One pupil's files as pieces of work: the programs to examine, or why there are none."""

import os
from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from pathlib import Path
from typing import NamedTuple

from hetmany.homework.assignment import Files
from hetmany.homework.marking.imports import imports_among
from hetmany.homework.marking.items import Item, Parts
from hetmany.homework.marking.kinds import why_not_checked
from hetmany.homework.marking.layouts import Owned
from hetmany.homework.running.copying import MOST_FILES
from hetmany.text.language import Message, message
from hetmany.text.names import folded, listed

EARLIER = message("An earlier version: a later one has been handed in.")


@dataclass(frozen=True)
class WorkPiece:
    """One row of a report: a program, or work that isn't checked."""

    file: str  # as `--json` names it
    title: str  # its path within the pupil's work
    content: Path | Message  # the program, or why there is none
    remarks: tuple[Message, ...] = ()
    files: Files = ()  # the program, and the rest of the pupil's work
    items: tuple[Item, ...] = ()  # its file, then a program's modules or else the other files
    is_module: bool = False
    is_current: bool = True  # False for an earlier version

    @property
    def name(self) -> str:
        return self.title.rpartition("/")[2]


class Wanted(NamedTuple):
    """Which of a pupil's files are to be marked."""

    text: str = ""  # that their path within the pupil's work must have
    assignment: str | None = None  # their folder in Teams

    def includes(self, file: Owned) -> bool:
        is_for_another = file.in_teams and self.assignment not in (None, file.assignment)
        return not is_for_another and folded(self.text) in folded(file.title)


def pieces_of(
    owned: Sequence[Owned], top: Parts, wanted: Wanted, is_in_doubt: bool
) -> list[WorkPiece]:
    """A pupil's pieces, the earlier versions first. There is always at least one.

    `top` goes before each file's path. Work that `is_in_doubt` runs as a lone file does.
    """
    versions = _by_version(owned)
    newest = dict(sorted(versions))  # the number for each assignment
    earlier = []
    current = {}
    for (assignment, number), files in versions.items():
        work = [] if is_in_doubt else sorted(files, key=lambda each: each.item.kind)
        for each in filter(wanted.includes, files):
            if number == newest[assignment]:
                current[each] = work
            elif each.item.is_program:
                piece = _piece(each, (), work, top)
                earlier.append(replace(piece, remarks=(EARLIER,), is_current=False))
    if not current:
        return [*earlier, _nothing(owned[0], top, wanted if versions else Wanted())]
    return [*earlier, *_current_pieces(current, top)]


def _by_version(owned: Sequence[Owned]) -> dict[tuple[str, int], list[Owned]]:
    versions = defaultdict(list)
    for each in owned:
        if not each.item.is_folder:
            versions[each.assignment, each.version].append(each)
    return versions


def _nothing(first: Owned, top: Parts, wanted: Wanted) -> WorkPiece:
    """The row of a pupil who has no file that is wanted."""
    if wanted.text:
        reason = message("No file has “{text}” in its name or its folder's.", text=wanted.text)
    elif wanted.assignment is not None:
        reason = message("Nothing was handed in for this assignment.")
    else:
        reason = message("There are no files in the folder.")
    parts = first.item.parts
    folder = parts[: len(parts) - len(first.parts)] or parts
    return WorkPiece(_as_path(top + folder), "", reason)


def _current_pieces(files: Mapping[Owned, Sequence[Owned]], top: Parts) -> Iterator[WorkPiece]:
    """A piece for each program and each file that won't open or, with none, for the likeliest.

    `files` has, for each file, the work that it is a part of.
    """
    shown = _most_like_work(list(files))
    others = [each for each in files if each not in shown]
    imports = imports_among(shown)
    importers = {module: each for each, modules in imports.items() for module in modules}
    unmentioned = others
    for each in shown:
        parts = imports.get(each, ()) if each.item.is_program else others
        remarks = tuple(_remarks(each, importers.get(each), unmentioned))
        piece = _piece(each, parts, files[each], top)
        yield replace(piece, remarks=remarks, is_module=each in importers)
        if each not in importers:
            unmentioned = []


def _most_like_work(files: Sequence[Owned]) -> list[Owned]:
    programs = [each for each in files if each.item.is_program or each.item.trouble]
    return programs or [min(files, key=lambda each: each.item.kind)]


def _remarks(file: Owned, importer: Owned | None, others: Sequence[Owned]) -> Iterator[Message]:
    if importer:
        yield message("A module that {name} imports.", name=importer.parts[-1])
    elif others:
        names = listed([each.parts[-1] for each in others])
        yield message("Other files, not checked: {names}.", names=names)
    if file.is_draft:
        yield message("A working file, which has not been handed in.")


def _piece(file: Owned, parts: Iterable[Owned], work: Sequence[Owned], top: Parts) -> WorkPiece:
    """A file, with its other `parts`. With no `work` known to be its own, it runs as if alone."""
    item = file.item
    program = item.path if item.is_program else None
    content = program or item.trouble or why_not_checked(file.parts[-1])
    own = dict.fromkeys((file, *work[:MOST_FILES])) if work else {}
    files = tuple((each.parts, each.item.path) for each in own if each.item.path)
    items = (item, *(each.item for each in parts))
    return WorkPiece(_as_path(top + item.parts), file.title, content, files=files, items=items)


def _as_path(parts: Parts) -> str:
    return os.sep.join(parts)  # noqa: PTH118, as a name from a zip must not be read as a drive
