"""What a class has handed in: for each pupil, the programs to examine, or why there are none."""

import os
import re
import sys
from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager, suppress
from dataclasses import dataclass, field, replace
from pathlib import Path

from hetmany.homework.assignment import Files
from hetmany.homework.marking import kinds, layouts
from hetmany.homework.marking.earlier import without_results
from hetmany.homework.marking.kinds import Kind, kind_of, refuse_other_work, why_not_checked
from hetmany.homework.marking.layouts import Owned, Owner, holds_a_class, is_program
from hetmany.homework.marking.listing import Lister, Parts
from hetmany.homework.running.copying import MOST_FILES, beside
from hetmany.homework.running.guardian import scratch_folder
from hetmany.text.language import Message, UserError, message
from hetmany.text.names import alphabetical, composed, folded, listed

IMPORTS_WITHIN = 20_000  # bytes from the start of a program
UNSURE = message(
    "Can't tell whether these folders are pupils or whole classes: {names}. So each program in "
    "them has a feedback file of its own. If they are classes, mark each separately."
)


@dataclass(frozen=True)
class Piece:
    """One row of a report: a program, or work that isn't checked."""

    file: str  # as `--json` names it
    title: str  # its path within the pupil's work
    content: Path | Message  # the program, or why there is none
    remarks: tuple[Message, ...] = ()
    files: Files = ()  # the program, and the rest of the pupil's work
    modules: tuple[Path, ...] = ()  # those of the pupil's programs that it imports
    is_module: bool = False
    is_current: bool = True  # False for an earlier version


@dataclass(frozen=True)
class Homework:
    """All that one pupil has handed in."""

    owner: Owner
    pieces: Sequence[Piece]


@dataclass
class HandedIn:
    """All that was found at the paths given."""

    homework: list[Homework] = field(default_factory=list)
    notes: list[Message] = field(default_factory=list)  # for the teacher alone
    lacks_programs: bool = False  # at one of the paths


@contextmanager
def handed_in(
    paths: Sequence[Path], only: str = "", by_name: bool = True, skip: Path | None = None
) -> Iterator[HandedIn]:
    """The homework at the paths. What had to be unpacked is there until the block ends.

    `only` is text that a file's path within the pupil's work must have. The pupils at each path
    come `by_name`, or else as their files do. `skip` is a folder that, if empty, is no pupil.
    """
    with scratch_folder() as scratch:
        lister, names, found = Lister(scratch, skip), _names(without_results(paths)), HandedIn()
        for path in names:
            group = _at(path, names, lister, only)
            if by_name:
                group.sort(key=lambda each: alphabetical(each.owner.name))
            found.homework += group
            contents = (piece.content for each in group for piece in each.pieces)
            found.lacks_programs |= not any(isinstance(each, Path) for each in contents)
        found.notes += lister.notes
        if unsure := [each.owner.name for each in found.homework if each.owner.may_be_class]:
            found.notes.append(UNSURE.about(names=listed(unsure)))
        yield found


def _names(paths: Sequence[Path]) -> dict[Path, str]:
    """What to call each path: by its last part, unless that is another's too."""
    last = {p: kinds.without_suffix(p.name) if p.is_file() else p.name for p in paths}
    uses = Counter(last.values())
    return {
        path: composed(name if name and uses[name] == 1 else path.as_posix())
        for path, name in last.items()
    }


def _at(path: Path, names: Mapping[Path, str], lister: Lister, only: str) -> list[Homework]:
    whole, is_alone = Owner(names[path], ()), len(names) == 1
    if not path.is_dir() and not (kind_of(path.name) is Kind.ZIP and path.is_file()):
        return [Homework(whole, [_lone_piece(path, names)])]
    try:
        if not (entries := lister.inside(path)):
            raise UserError("There are no files in {path}.", path=str(path))
    except UserError as error:
        if is_alone:
            raise
        return [Homework(whole, [Piece(str(path), "", error.reason)])]
    owners = {whole: [Owned(each, each.parts) for each in entries]}
    if is_alone or holds_a_class([each.entry for each in _without_modules(owners[whole])]):
        owners = layouts.by_owner(entries, path.resolve())
    unsure = layouts.possible_classes({each: _without_modules(owners[each]) for each in owners})
    top = () if is_alone or path == Path() else (str(path),)
    homework = []
    for owner, owned in owners.items():
        name = owner.name if is_alone or not owner.place else f"{whole.name}/{owner.name}"
        pieces = list(_pieces(owned, top, only, owner in unsure))
        homework.append(Homework(owner._replace(name=name, may_be_class=owner in unsure), pieces))
    return homework


def _lone_piece(path: Path, given: Mapping[Path, str]) -> Piece:
    """A file given by name runs with what it mentions, unless that was given as another's work."""
    try:
        refuse_other_work(path)
    except UserError as error:
        return Piece(str(path), path.name, error.reason)
    files = beside(path)
    own = (each for each in files[1:] if path.parent / each[0][0] not in given)
    return Piece(str(path), path.name, path, files=(files[0], *own))


def _pieces(owned: Sequence[Owned], top: Parts, only: str, may_be_class: bool) -> Iterator[Piece]:
    versions: dict[tuple[str, int], list[Owned]] = defaultdict(list)
    for each in owned:
        if not each.entry.is_folder:
            versions[each.version].append(each)
    newest = dict(sorted(versions)).items()  # for each assignment
    current = []
    for version, files in versions.items():
        chosen = [each for each in files if folded(only) in folded(each.title)]
        rest = [] if may_be_class else sorted(files, key=lambda each: kind_of(each.parts[-1]))
        if version in newest:
            current += [(each, rest) for each in chosen]
            continue
        remark = message("An earlier version: a later one has been handed in.")
        for each in chosen:
            if is_program(each.entry):
                yield replace(_piece(each, rest, top), remarks=(remark,), is_current=False)
    if current:
        yield from _current_pieces(dict(current), top)
    else:
        nothing = message("No file has “{text}” in its name or its folder's.", text=only)
        reason = nothing if versions else message("There are no files in the folder.")
        parts = owned[0].entry.parts
        folder = parts[: len(parts) - len(owned[0].parts)] or parts
        yield Piece(os.sep.join(top + folder), "", reason)  # noqa: PTH118


def _current_pieces(files: Mapping[Owned, Sequence[Owned]], top: Parts) -> Iterator[Piece]:
    """A row for each program and each file that won't open or, with none, for the likeliest.

    `files` has, for each file, the work that it is a part of.
    """
    shown = [each for each in files if is_program(each.entry) or each.entry.trouble]
    shown = shown or [min(files, key=lambda each: kind_of(each.parts[-1]))]
    others = [each.parts[-1] for each in files if each not in shown and files[each]]
    imports = _imports(shown)
    importers = {module: each for each, modules in imports.items() for module in modules}
    for each in shown:
        remarks = []
        if importer := importers.get(each):
            remarks.append(message("A module that {name} imports.", name=importer.parts[-1]))
        elif others:
            remarks.append(message("Other files, not checked: {names}.", names=listed(others)))
            others = []
        if each.is_draft:
            remarks.append(message("A working file, which has not been handed in."))
        modules = tuple(filter(None, (module.entry.path for module in imports.get(each, ()))))
        piece = _piece(each, files[each], top)
        yield replace(piece, remarks=tuple(remarks), modules=modules, is_module=bool(importer))


def _imports(files: Sequence[Owned]) -> dict[Owned, set[Owned]]:
    """For each program that isn't itself imported, the programs beside it that it imports."""
    programs = {each.parts: each for each in files if is_program(each.entry)}
    imports: dict[Owned, set[Owned]] = {}
    for parts, program in programs.items() if len(programs) > 1 else ():
        assert program.entry.path
        with suppress(OSError), program.entry.path.open("rb") as file:
            text = file.read(IMPORTS_WITHIN).decode("utf-8-sig", "replace")
            names = set(re.findall(r"(?m)^[ \t]*(?:from|import)[ \t]+(\w+)", text))
            paths = {(*parts[:-1], f"{name}.py") for name in names - sys.stdlib_module_names}
            imports[program] = {programs[each] for each in paths - {parts} if each in programs}
    imported = set[Owned]().union(*imports.values())
    return {program: modules for program, modules in imports.items() if program not in imported}


def _without_modules(files: Sequence[Owned]) -> list[Owned]:
    modules = set[Owned]().union(*_imports(files).values())
    return [each for each in files if each not in modules]


def _piece(owned: Owned, work: Sequence[Owned], top: Parts) -> Piece:
    """With no `work` known to be its own, a program runs as a lone file does."""
    entry = owned.entry
    program = entry.path if is_program(entry) else None
    content = program or entry.trouble or why_not_checked(owned.parts[-1])
    own = dict.fromkeys((owned, *work[:MOST_FILES])) if work else {}
    files = tuple((each.parts, each.entry.path) for each in own if each.entry.path)
    return Piece(os.sep.join(top + entry.parts), owned.title, content, files=files)  # noqa: PTH118
