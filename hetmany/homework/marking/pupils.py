"""What a class has handed in: who the pupils are, and the pieces of each one's work."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import NamedTuple

from hetmany.common.places import common_folder
from hetmany.homework.marking import layouts, people
from hetmany.homework.marking.doubts import notes_on_left_out, split_where_in_doubt
from hetmany.homework.marking.earlier import without_results
from hetmany.homework.marking.imports import without_modules
from hetmany.homework.marking.items import Item, Parts
from hetmany.homework.marking.kinds import FileKind, kind_of, refuse_other_work, without_suffix
from hetmany.homework.marking.layouts import Owned, Owner, Owners
from hetmany.homework.marking.listing import Lister
from hetmany.homework.marking.pieces import Wanted, WorkPiece, pieces_of
from hetmany.homework.running.copying import FOLDERS, beside
from hetmany.homework.running.guardian import scratch_folder
from hetmany.text.language import Message, UserError
from hetmany.text.names import alphabetical, composed, folded

EVERYTHING = Wanted()


@dataclass(frozen=True)
class Homework:
    """All that one pupil has handed in."""

    owner: Owner
    pieces: Sequence[WorkPiece]


class TeamsAssignment(NamedTuple):
    name: str  # of its folder in each pupil's
    changed: float  # when its latest file was, in seconds since 1970
    pupils: int  # who have files in it


@dataclass
class HandedIn:
    """All that was found at the paths given."""

    homework: list[Homework] = field(default_factory=list)
    assignments: list[TeamsAssignment] = field(default_factory=list)  # those wanted, newest first
    notes: list[Message] = field(default_factory=list)  # for the teacher alone
    lacks_programs: bool = False  # at one of the paths

    @property
    def assignment(self) -> str:
        """The name of the newest in Teams, or nothing."""
        return self.assignments[0].name if self.assignments else ""


@contextmanager
def handed_in(
    paths: Sequence[Path],
    wanted: Wanted = EVERYTHING,
    by_name: bool = True,
    skip: Path | None = None,
) -> Iterator[HandedIn]:
    """The homework at paths that are each a class or a pupil. It is there until the block ends.

    The pupils of each class come `by_name`, or else as their files do. `skip` is a folder that,
    if empty, is no pupil.
    """
    with scratch_folder() as scratch:
        lister = Lister(scratch, skip)
        names = _names(without_assets(without_results(paths)))
        found = HandedIn(notes=lister.notes)
        for path in names:
            group = _at(path, names, lister, wanted)
            found.homework += _by_surname(group.homework) if by_name else group.homework
            found.assignments += group.assignments
            found.notes += group.notes
            found.lacks_programs |= group.lacks_programs
        yield replace(found, homework=_with_second_files(found.homework))


@contextmanager
def one_class(paths: Sequence[Path], wanted: Wanted = EVERYTHING) -> Iterator[HandedIn]:
    """Likewise for a class's folder or zip, or for several things that together are a class."""
    with scratch_folder() as scratch:
        lister = Lister(scratch, None)
        top = common_folder(paths) if len(paths) > 1 else paths[0]
        items = lister.together(paths, top) if len(paths) > 1 else lister.inside(top)
        if not items:
            raise UserError("There are no files in {path}.", path=top.name)
        found = _class_of(layouts.by_owner(items, top), (), wanted)
        notes = [*lister.notes, *found.notes]
        yield replace(found, homework=_by_surname(found.homework), notes=notes)


def without_assets(paths: Sequence[Path]) -> Sequence[Path]:
    """The paths without folders such as images/, which go with the programs beside them."""
    return [path for path in paths if path.name not in FOLDERS or any(path.glob("*.py"))] or paths


def _names(paths: Sequence[Path]) -> dict[Path, str]:
    """What to call each path: by its last part, unless that is another's too."""
    last = {path: without_suffix(path.name) if path.is_file() else path.name for path in paths}
    uses = Counter(last.values())
    return {
        path: composed(name if name and uses[name] == 1 else path.as_posix())
        for path, name in last.items()
    }


def _at(path: Path, names: Mapping[Path, str], lister: Lister, wanted: Wanted) -> HandedIn:
    """The homework at one of the paths given."""
    whole = _named_owner(path, names[path])
    is_zip = kind_of(path.name) is FileKind.ZIP and path.is_file()
    if not path.is_dir() and not is_zip:
        return _found([Homework(whole, [_lone_piece(path, names)])])
    if len(names) == 1:
        return _class_of(layouts.by_owner(_inside(path, lister), path.resolve()), (), wanted)
    try:
        owners = _among_others(whole, _inside(path, lister), path)
    except UserError as error:
        return _found([Homework(whole, [WorkPiece(str(path), "", error.reason)])])
    return _class_of(owners, () if path == Path() else (str(path),), wanted)


def _named_owner(path: Path, name: str) -> Owner:
    in_moodle = layouts.in_moodle(Item((path.name,), path.is_dir()))
    return in_moodle[0]._replace(place=()) if in_moodle else Owner(name, (), name)


def _inside(path: Path, lister: Lister) -> list[Item]:
    if items := lister.inside(path):
        return items
    raise UserError("There are no files in {path}.", path=str(path))


def _among_others(whole: Owner, items: Sequence[Item], path: Path) -> Owners:
    """One of several folders is a pupil or, if it has room for more, a class."""
    own = [Owned(each, each.parts) for each in items]
    if whole.is_certain or not layouts.holds_a_class([each.item for each in without_modules(own)]):
        return {whole: own}
    return {
        owner._replace(name=f"{whole.name}/{owner.name}") if owner.place else owner: files
        for owner, files in layouts.by_owner(items, path.resolve()).items()
    }


def _lone_piece(path: Path, given: Mapping[Path, str]) -> WorkPiece:
    """A file given by name runs with what it mentions, unless that was given as another's work."""
    item = Item((path.name,), path=path)
    in_moodle = layouts.in_moodle(item)
    title = in_moodle[1].title if in_moodle else path.name
    try:
        refuse_other_work(path)
    except UserError as error:
        return WorkPiece(str(path), title, error.reason, items=(item,))
    files = beside(path)
    own = (each for each in files[1:] if path.parent / each[0][0] not in given)
    return WorkPiece(str(path), title, path, files=(files[0], *own), items=(item,))


def _class_of(owners: Owners, top: Parts, wanted: Wanted) -> HandedIn:
    assets = {owner: files for owner, files in owners.items() if _is_assets(owner, files)}
    pupils = {owner: files for owner, files in owners.items() if owner not in assets} or owners
    split = split_where_in_doubt(pupils)
    homework = []
    for owner, files in split.items():
        pieces = pieces_of(files, top, wanted, bool(owner.shared_folder))
        homework.append(Homework(owner, [_with_assets(each, owner, assets) for each in pieces]))
    return replace(
        _found(_with_second_files(homework)),
        assignments=_assignments(pupils, wanted),
        notes=notes_on_left_out(pupils, split),
    )


def _found(homework: list[Homework]) -> HandedIn:
    contents = (piece.content for each in homework for piece in each.pieces)
    return HandedIn(homework, lacks_programs=not any(isinstance(each, Path) for each in contents))


def _is_assets(owner: Owner, files: Sequence[Owned]) -> bool:
    """Whether this is no pupil, but a folder such as the class's images/."""
    is_so_named = bool(owner.place) and folded(owner.place[-1]) in FOLDERS
    return is_so_named and not any(each.item.is_program for each in files)


def _with_assets(piece: WorkPiece, owner: Owner, assets: Owners) -> WorkPiece:
    """The piece with the class's images beside its program, unless it has its own of that name."""
    if not piece.files:
        return piece
    home = piece.files[0][0][:-1]
    files = dict(piece.files)
    for folder, shared in assets.items():
        if owner.place[: len(folder.place) - 1] == folder.place[:-1]:
            for each in shared:
                if each.item.path:
                    files.setdefault((*home, folded(folder.place[-1]), *each.parts), each.item.path)
    return replace(piece, files=tuple(files.items()))


def _with_second_files(homework: Sequence[Homework]) -> list[Homework]:
    """Jan Kowal(1).py goes with Jan Kowal.py. A name such as hetmany(1).py shows nothing."""
    pupils: dict[object, Homework] = {}
    for each in homework:
        owner = each.owner
        name = people.without_copy_mark(owner.name)
        key: object = owner
        if people.full_name(name).is_whole and not owner.is_certain:
            key = owner.place[:-1], folded(name)
            owner = owner._replace(name=name, filed_as=owner.shared_folder or name)
        first = pupils.get(key, Homework(owner, ()))
        pupils[key] = Homework(first.owner, (*first.pieces, *each.pieces))
    return list(pupils.values())


def _assignments(owners: Owners, wanted: Wanted) -> list[TeamsAssignment]:
    times = defaultdict(list)
    pupils = defaultdict(set)
    for owner, files in owners.items():
        for each in filter(wanted.includes, files):
            if each.in_teams and not each.item.is_folder:
                times[each.assignment].append(each.item.changed)
                pupils[each.assignment].add(owner)
    found = [TeamsAssignment(name, max(times[name]), len(pupils[name])) for name in times]
    return sorted(found, key=lambda each: (-each.changed, alphabetical(each.name)))


def _by_surname(homework: Sequence[Homework]) -> list[Homework]:
    is_usual = people.usually_start_with_surname(each.owner.name for each in homework)
    return sorted(
        homework, key=lambda each: alphabetical(people.surname_first(each.owner.name, is_usual))
    )
