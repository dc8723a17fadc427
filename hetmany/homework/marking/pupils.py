"""What a class has handed in: for each pupil, the programs to examine, or why there are none."""

import os
import re
from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager, suppress
from dataclasses import dataclass, replace
from pathlib import Path
from tempfile import TemporaryDirectory

from hetmany.homework.marking.kinds import (
    Kind,
    kind_of,
    may_be_python,
    why_not_checked,
    without_suffix,
)
from hetmany.homework.marking.layouts import Owned, Owner, by_owner, holds_a_class, is_program
from hetmany.homework.marking.listing import Entry, Lister, Parts
from hetmany.homework.replay import Files
from hetmany.text.language import Message, UserError, message
from hetmany.text.names import composed

MOST_FILES_NAMED = 5
IMPORTS_WITHIN = 20_000  # bytes from the start of a program


@dataclass(frozen=True)
class Piece:
    """One row of a report: a program, or work that isn't checked."""

    file: str  # as `--json` names it
    title: str  # its path within the pupil's work
    content: Path | Message  # the program, or why there is none
    remarks: tuple[Message, ...] = ()
    files: Files = ()  # the program, and the rest of the pupil's work
    counts: bool = True  # False for an earlier version, or a module that another program imports


@dataclass(frozen=True)
class Homework:
    """All that one pupil has handed in."""

    pupil: str
    pieces: Sequence[Piece]

    @property
    def has_program(self) -> bool:
        return any(isinstance(piece.content, Path) for piece in self.pieces)


@contextmanager
def handed_in(
    paths: Sequence[Path], only: str = "", skip: Callable[[Path], bool] = lambda _path: False
) -> Iterator[list[list[Homework]]]:
    """The homework at each path. What had to be unpacked is there until the block ends.

    `only` is text that a file's path within the pupil's work must have. `skip` picks out
    files and folders that are nobody's homework.
    """
    with TemporaryDirectory(prefix="hetmany-", ignore_cleanup_errors=True) as scratch:
        lister = Lister(Path(scratch), skip)
        names = _names(paths)
        yield [_at(path, names[path], lister, only, is_alone=len(paths) == 1) for path in paths]


def _names(paths: Sequence[Path]) -> dict[Path, str]:
    """What to call each path: by its last part, unless that is another's too."""
    last = {path: without_suffix(path.name) if path.is_file() else path.name for path in paths}
    uses = Counter(last.values())
    return {
        path: composed(name if name and uses[name] == 1 else path.as_posix())
        for path, name in last.items()
    }


def _at(path: Path, name: str, lister: Lister, only: str, is_alone: bool) -> list[Homework]:
    if not path.is_dir() and not (kind_of(path.name) is Kind.ZIP and path.is_file()):
        is_run = may_be_python(path.name) or not path.is_file()
        content = path if is_run else why_not_checked(path.name)
        return [Homework(name, [Piece(str(path), path.name, content)])]
    try:
        entries = lister.inside(path)
        if not entries:
            raise UserError("There are no files in {path}.", path=str(path))
    except UserError as error:
        if is_alone:
            raise
        return [Homework(name, [Piece(str(path), "", error.reason)])]
    top = Path() if is_alone else path
    if is_alone or holds_a_class(entries):
        owners = by_owner(entries)
    else:
        owners = {Owner(name, ()): [Owned(each, each.parts) for each in entries]}
    prefix = "" if is_alone or Owner(name, ()) in owners else f"{name}/"
    return [
        Homework(prefix + owner.name, list(_pieces(owned, top, only)))
        for owner, owned in owners.items()
    ]


def _pieces(owned: Sequence[Owned], top: Path, only: str) -> Iterator[Piece]:
    files = [each for each in owned if not each.entry.is_folder]
    chosen = [each for each in files if _plain(only) in _plain(_title(each.parts))]
    if not chosen:
        nothing = message("No file has “{text}” in its name or its folder's.", text=only)
        reason = nothing if files else message("There are no files in the folder.")
        yield Piece(_folder_of(owned[0], top), "", reason)
        return
    newest: dict[str, int] = {}  # by assignment
    for each in chosen:
        newest[each.parts[0]] = max(each.version, newest.get(each.parts[0], -1))
    current = [each for each in chosen if each.version == newest[each.parts[0]]]
    for each in chosen:
        if each.version < newest[each.parts[0]] and is_program(each.entry):
            remark = message("An earlier version: a later one has been handed in.")
            yield replace(_piece(each, top), remarks=(remark,), counts=False)
    yield from _current_pieces(current, top)


def _current_pieces(files: Sequence[Owned], top: Path) -> Iterator[Piece]:
    """A row for each program and each file that won't open or, with none, for the likeliest."""
    shown = [each for each in files if is_program(each.entry) or each.entry.trouble]
    shown = shown or [min(files, key=lambda each: kind_of(each.parts[-1]))]
    others = [each.parts[-1] for each in files if each not in shown]
    importers = _importers([each.entry for each in shown if is_program(each.entry)])
    for each in shown:
        piece = _piece(each, top)
        remarks = []
        if importer := importers.get(each.entry.parts):
            remarks.append(message("A module that {name} imports.", name=importer))
        elif others:
            names = ", ".join(others[:MOST_FILES_NAMED] + ["…"] * (len(others) > MOST_FILES_NAMED))
            remarks.append(message("Other files, not checked: {names}.", names=names))
            others = []
        if each.is_draft:
            remarks.append(message("A working file, which has not been handed in."))
        yield replace(piece, remarks=tuple(remarks), counts=not importer)


def _importers(programs: Sequence[Entry]) -> dict[Parts, str]:
    """For each module, a program beside it that imports it and isn't itself imported."""
    paths = {each.parts for each in programs}
    imports: dict[Parts, set[Parts]] = {each.parts: set() for each in programs}
    for program in programs if len(programs) > 1 else ():
        assert program.path
        with suppress(OSError), program.path.open("rb") as file:
            names = re.findall(rb"(?m)^[ \t]*(?:from|import)[ \t]+(\w+)", file.read(IMPORTS_WITHIN))
            modules = {(*program.parts[:-1], f"{name.decode()}.py") for name in names}
            imports[program.parts] = (modules & paths) - {program.parts}
    imported = set[Parts]().union(*imports.values())
    return {
        module: program[-1]
        for program, modules in imports.items()
        if program not in imported
        for module in modules
    }


def _piece(owned: Owned, top: Path) -> Piece:
    entry = owned.entry
    program = entry.path if is_program(entry) else None
    content = program or entry.trouble or why_not_checked(owned.parts[-1])
    return Piece(_file(top, entry.parts), _title(owned.parts), content)


def _folder_of(owned: Owned, top: Path) -> str:
    parts = owned.entry.parts
    return _file(top, parts[: len(parts) - len(owned.parts)] or parts)


def _file(top: Path, parts: Parts) -> str:
    return os.sep.join(parts if top == Path() else (str(top), *parts))  # noqa: PTH118


def _title(parts: Parts) -> str:
    return composed("/".join(parts))


def _plain(text: str) -> str:
    return composed(text).casefold()
