"""Whose each file is, in a plain folder or in what Teams, Moodle and Classroom give."""

import re
from collections import Counter, defaultdict
from collections.abc import Sequence
from itertools import takewhile
from pathlib import Path
from typing import NamedTuple

from hetmany.homework.marking.items import Item, Parts
from hetmany.homework.marking.kinds import FileKind, kind_of, without_suffix
from hetmany.text.names import composed, folded

# A folder for each pupil and way of answering or, without folders, the start of each file's name.
_MOODLE = re.compile(r"(?P<name>.+?)(_(?P<id>\d+))?_assignsubmission_[a-z]+_?(?P<file>.*)")
# Teams: Submitted files/pupil/assignment/Version 2/file, and the same under Working files.
_SUBMITTED = ("submitted files", "przesłane pliki")
_WORKING = ("working files", "pliki robocze")
_VERSION = re.compile(r"(?:Version|Wersja) (\d{1,6})")
_DRAFT = -1  # as a version's number, since a draft comes before any that was handed in
# Such as 3a, II B and klasa 2Ti.
_CLASS = re.compile(
    r"((?i:klasa|kl\.?|class)[ _]?)?([1-8][ _]?|I+ ?|IV ?)(?i:[a-h]|(?<=\d)[a-z]{1,2})"
)


class Owner(NamedTuple):
    """Whom we take some files to belong to. Namesakes differ in their place."""

    name: str
    place: Parts
    filed_as: str  # under which the teacher's corrections are kept
    moodle: str = ""  # the folder in which Moodle expects this pupil's feedback
    is_certain: bool = False  # since Teams or Moodle says so
    shared_folder: str = ""  # where it lay with other work that may be the same pupil's


class Owned(NamedTuple):
    """One of a pupil's files or folders."""

    item: Item
    parts: Parts  # its path within the pupil's work
    is_draft: bool = False  # not handed in
    in_teams: bool = False

    @property
    def title(self) -> str:
        return composed("/".join(self.parts))

    @property
    def assignment(self) -> str:
        """Its assignment's folder in Teams, or nothing."""
        is_in_one = self.in_teams and len(self.parts) > 1
        return composed(self.parts[0]) if is_in_one else ""

    @property
    def version(self) -> int:
        """Its number in Teams, or 0."""
        if self.is_draft:
            return _DRAFT
        is_in_one = self.in_teams and len(self.parts) > 2
        numbered = _VERSION.fullmatch(self.parts[1]) if is_in_one else None
        return int(numbered[1]) if numbered else 0


Ownership = tuple[Owner, Owned]
Owners = dict[Owner, list[Owned]]


class _Shape(NamedTuple):
    """What a whole folder's paths show, and no single one of them does."""

    top: Path
    depth: int  # of the pupils in a plain folder
    classes: dict[Parts, int]  # each with the depth of its pupils
    teams_depth: int | None  # of the pupils, where only a part of Submitted files was given


def holds_a_class(items: Sequence[Item], depth: int = 0) -> bool:
    """Whether a folder has room for two pupils: two programs, or two folders side by side."""
    programs = [each for each in items if each.is_program]
    inner = (each for each in items if len(each.parts) + each.is_folder > depth + 1)
    return len(programs) > 1 or len({each.parts[depth] for each in inner}) > 1


def by_owner(items: Sequence[Item], top: Path) -> Owners:
    """Every file in the folder or zip `top`, under its pupil. An empty folder is a pupil too."""
    depth = _wrappers(items)
    teams = _teams_folders(items)
    teams_depth = None if teams else _teams_depth(items, depth, top)
    shape = _Shape(top, depth, _classes(items, depth), teams_depth)
    certain = {each: in_moodle(each) or _in_teams(each, teams) for each in items}
    leading = _folders_above([each for each in items if certain[each]])
    owners: Owners = defaultdict(list)
    for item in items:
        found = certain[item]
        if not found and not _only_leads_to_pupils(item, leading, teams):
            found = _by_place(item, shape)
        if found:
            owners[found[0]].append(found[1])
    return _with_moodles_numbers(owners)


def in_moodle(item: Item) -> Ownership | None:
    """Whose a file is, if its path has a name that Moodle gave."""
    for index, part in enumerate(item.parts):
        if match := _MOODLE.fullmatch(part):
            within = item.parts[index + 1 :]
            if match["file"]:
                within = (match["file"], *within)
            elif not within and not item.is_folder:
                within = (part,)
            return _moodle_owner(match, item.parts[:index]), Owned(item, within)
    return None


def _moodle_owner(match: re.Match[str], above: Parts) -> Owner:
    name = composed(match["name"])
    if not match["id"]:
        return Owner(name, (*above, name), name, is_certain=True)
    numbered = f"{name}_{match['id']}"
    folder = f"{name.replace('_', ' ')}_{match['id']}_assignsubmission_file_"
    return Owner(name, (*above, numbered), numbered, folder, is_certain=True)


def _with_moodles_numbers(owners: Owners) -> Owners:
    """The same, with namesakes told apart."""
    uses = Counter(owner.name for owner in owners)
    return {
        owner._replace(name=owner.filed_as) if owner.moodle and uses[owner.name] > 1 else owner: own
        for owner, own in owners.items()
    }


def _teams_folders(items: Sequence[Item]) -> set[Parts]:
    """Those that hold Submitted files."""
    return {
        each.parts[:index]
        for each in items
        for index, part in enumerate(each.parts)
        if folded(part) in _SUBMITTED
    }


def _in_teams(item: Item, teams: set[Parts]) -> Ownership | None:
    for index, area in enumerate(map(folded, item.parts[:-1])):
        if item.parts[:index] in teams and area in _SUBMITTED + _WORKING:
            owner, owned = _owned_at(item, index + 1)
            place = (*item.parts[:index], item.parts[index + 1])
            filed_as = "/".join(place) if len(teams) > 1 else owner.name
            owner = owner._replace(place=place, filed_as=filed_as, is_certain=True)
            return owner, owned._replace(is_draft=area in _WORKING, in_teams=True)
    return None


def _teams_depth(items: Sequence[Item], depth: int, top: Path) -> int | None:
    """The depth of the pupils, if every program is in a Version folder as in Teams.

    It is below 0 for one pupil's folder, and None for any other layout.
    """
    paths = [each.parts for each in items if each.is_program]
    above = list(map(_above_version, paths))
    if len(set(map(len, above))) != 1 or not set(above).isdisjoint(paths):
        return None
    assignment = above[0]
    pupils = len(assignment) - 2
    is_submitted = any(folded(part) in _SUBMITTED for part in (*top.parts, *assignment)[-3:-2])
    is_one_work = all(each.parts[: pupils + 2] == assignment[: len(each.parts)] for each in items)
    return pupils if is_submitted or is_one_work or pupils == depth else None


def _above_version(parts: Parts) -> Parts:
    return tuple(takewhile(lambda part: not _VERSION.fullmatch(part), parts))


def _folders_above(items: Sequence[Item]) -> set[Parts]:
    return {each.parts[:end] for each in items for end in range(len(each.parts))}


def _only_leads_to_pupils(item: Item, leading: set[Parts], teams: set[Parts]) -> bool:
    is_area = item.parts[:-1] in teams and folded(item.parts[-1]) in _SUBMITTED + _WORKING
    return item.is_folder and (is_area or item.parts in leading)


def _wrappers(items: Sequence[Item], depth: int = 0) -> int:
    """How many folders lie round the whole class, as when a folder has been zipped."""
    while True:
        inner = [each for each in items if len(each.parts) > depth]
        is_alone = len({each.parts[depth] for each in inner}) == 1
        deeper = [each for each in inner if len(each.parts) > depth + 1]
        if not (is_alone and deeper and _has_class_within(deeper, depth + 1)):
            return depth
        depth += 1


def _has_class_within(items: Sequence[Item], depth: int) -> bool:
    deepest = max(len(each.parts) for each in items)
    return any(holds_a_class(items, level) for level in range(depth, deepest))


def _classes(items: Sequence[Item], depth: int) -> dict[Parts, int]:
    """Folders side by side that are named as classes are, each with the depth of its pupils."""
    named = defaultdict(list)
    for each in items:
        if len(each.parts) > depth + 1 and _CLASS.fullmatch(each.parts[depth].removesuffix(".zip")):
            named[each.parts[: depth + 1]].append(each)
    if len(named) < 2 or not any(_has_class_within(own, depth + 1) for own in named.values()):
        return {}
    return {place: _wrappers(own, depth + 1) for place, own in named.items()}


def _by_place(item: Item, shape: _Shape) -> Ownership | None:
    """Whose a file is, where no name in its path says so."""
    if shape.teams_depth is not None:
        return _in_part_of_teams(item, shape.teams_depth, shape.top)
    depth = shape.classes.get(item.parts[: shape.depth + 1], shape.depth)
    if len(item.parts) <= depth:
        return None
    owner, owned = _owned_at(item, depth)
    if depth > shape.depth:
        name = f"{item.parts[shape.depth].removesuffix('.zip')}/{owner.name}"
        owner = owner._replace(name=name, filed_as=name)
    return owner, owned


def _in_part_of_teams(item: Item, depth: int, top: Path) -> Ownership | None:
    if depth < 0:
        folder, *assignment = ("", *top.parts)[depth:]
        name = composed(folder.removesuffix(".zip"))
        owner = Owner(name, (), name)
        owned = Owned(item, (*assignment, *item.parts))
    elif len(item.parts) > depth:
        owner, owned = _owned_at(item, depth)
    else:
        return None
    return owner._replace(is_certain=True), owned._replace(in_teams=True)


def _owned_at(item: Item, depth: int) -> Ownership:
    """The pupil at this depth of a path: a folder, a zip or, as in Classroom, a single file."""
    name = item.parts[depth]
    within = item.parts[depth + 1 :]
    is_file = not within and not item.is_folder
    label = composed(without_suffix(name) if is_file or kind_of(name) is FileKind.ZIP else name)
    return Owner(label, item.parts[: depth + 1], label), Owned(item, (name,) if is_file else within)
