"""Whose each file is, in a plain folder or in what Teams, Moodle and Classroom give."""

import re
from collections import Counter, defaultdict
from collections.abc import Mapping, Sequence
from itertools import takewhile
from pathlib import Path
from typing import NamedTuple

from hetmany.homework.marking.kinds import Kind, kind_of, without_suffix
from hetmany.homework.marking.listing import Entry, Parts
from hetmany.text.names import composed, folded

# A folder for each pupil and way of answering or, without folders, the start of each file's name.
_MOODLE = re.compile(r"(?P<name>.+?)(_(?P<id>\d+))?_assignsubmission_[a-z]+_?(?P<file>.*)")
# Teams: Submitted files/pupil/assignment/Version 2/file, and the same under Working files.
_SUBMITTED = ("submitted files", "przesłane pliki")
_WORKING = ("working files", "pliki robocze")
_VERSION = re.compile(r"(?:Version|Wersja) (\d{1,6})")
_CLASS = re.compile(
    r"((?i:klasa|kl\.?|class)[ _]?)?([1-8][ _]?|I+ ?|IV ?)(?i:[a-h]|(?<=\d)[a-z]{1,2})"
)
_TASK = re.compile(
    r"(?i)\d*((zad(anie)?|hetmany?|queens?|main|test|program|wersja|[nv])[ \d._-]*)+"
)


class Owner(NamedTuple):
    """A pupil. Namesakes differ in their place."""

    name: str
    place: Parts
    moodle: str = ""  # the folder in which Moodle expects this pupil's feedback
    may_be_class: bool = False


class Owned(NamedTuple):
    """One of a pupil's files or folders."""

    entry: Entry
    parts: Parts  # its path within the pupil's work
    is_draft: bool = False  # not handed in
    in_teams: bool = False

    @property
    def title(self) -> str:
        return composed("/".join(self.parts))

    @property
    def version(self) -> tuple[str, int]:
        """Its assignment and number in Teams. A draft comes before any that was handed in."""
        if not self.in_teams:
            return "", 0
        numbered = _VERSION.fullmatch(self.parts[1]) if len(self.parts) > 2 else None
        assignment = self.parts[0] if len(self.parts) > 1 else ""
        return assignment, -1 if self.is_draft else int(numbered[1]) if numbered else 0


def holds_a_class(entries: Sequence[Entry], depth: int = 0) -> bool:
    """Whether a folder has room for two pupils: two programs, or two folders side by side."""
    programs = [each for each in entries if is_program(each)]
    inner = (each for each in entries if len(each.parts) + each.is_folder > depth + 1)
    return len(programs) > 1 or len({each.parts[depth] for each in inner}) > 1


def is_program(entry: Entry) -> bool:
    return entry.path is not None and kind_of(entry.parts[-1]) is Kind.PROGRAM


def by_owner(entries: Sequence[Entry], top: Path) -> dict[Owner, list[Owned]]:
    """Every file in the folder or zip `top`, under its pupil. An empty folder is a pupil too."""
    depth = _wrappers(entries)
    classes = _classes(entries, depth)
    cut = _cut_from_teams(entries, depth, top)
    teams = {
        each.parts[:index]
        for each in entries
        for index, part in enumerate(each.parts)
        if folded(part) in _SUBMITTED
    }
    found = [(each, _in_moodle(each) or _in_teams(each, teams)) for each in entries]
    # Folders that only lead to the pupils are nobody's.
    leading = {each.parts[:end] for each, known in found if known for end in range(len(each.parts))}
    owners: dict[Owner, list[Owned]] = defaultdict(list)
    for entry, known in found:
        if known is None and not (entry.is_folder and _leads_on(entry, leading, teams)):
            known = _in_folder(entry, depth, classes) if cut is None else _in_cut(entry, cut, top)
        if known:
            owners[known[0]].append(known[1])
    uses = Counter(owner.name for owner in owners)
    numbered = {e: e._replace(name=e.place[-1]) for e in owners if e.moodle and uses[e.name] > 1}
    return {numbered.get(owner, owner): owned for owner, owned in owners.items()}


def possible_classes(owners: Mapping[Owner, Sequence[Owned]]) -> set[Owner]:
    """Folders that may hold several people's work, with too few plain pupils beside them."""
    works = {
        owner: _works([each.parts for each in owned if is_program(each.entry)])
        for owner, owned in owners.items()
        if not owner.moodle and not owned[0].in_teams and owned[-1].entry.parts != owner.place
    }
    plain = sum(len(names) == 1 for names in works.values())
    many = (owner for owner, names in works.items() if len(names) > plain + 1)
    return {owner for owner in many if not all(map(_TASK.fullmatch, works[owner]))}


def _works(programs: Sequence[Parts]) -> list[str]:
    """The names of the files or folders at which these paths part."""
    levels = map(set, zip(*programs, strict=False))
    return next(([*map(without_suffix, e)] for e in levels if len(e) > 1), [""] * bool(programs))


def _classes(entries: Sequence[Entry], depth: int) -> dict[Parts, int]:
    """Folders side by side that are named as classes are, each with the depth of its pupils."""
    named = defaultdict(list)
    for each in entries:
        if len(each.parts) > depth + 1 and _CLASS.fullmatch(each.parts[depth].removesuffix(".zip")):
            named[each.parts[: depth + 1]].append(each)
    if len(named) < 2 or not any(_has_class_within(own, depth + 1) for own in named.values()):
        return {}
    return {place: _wrappers(own, depth + 1) for place, own in named.items()}


def _cut_from_teams(entries: Sequence[Entry], depth: int, top: Path) -> int | None:
    """The depth of the pupils in a part of Submitted files: below 0 in one pupil's folder."""
    paths = [each.parts for each in entries if is_program(each)]
    leads = [tuple(takewhile(lambda part: not _VERSION.fullmatch(part), each)) for each in paths]
    if len(set(map(len, leads))) != 1 or not set(leads).isdisjoint(paths):
        return None
    cut = len(leads[0]) - 2
    is_within = any(folded(part) in _SUBMITTED for part in (*top.parts, *leads[0])[-3:-2])
    is_one = all(each.parts[: cut + 2] == leads[0][: len(each.parts)] for each in entries)
    return cut if is_within or is_one or cut == depth else None


def _leads_on(folder: Entry, leading: set[Parts], teams: set[Parts]) -> bool:
    is_area = folder.parts[:-1] in teams and folded(folder.parts[-1]) in _SUBMITTED + _WORKING
    return is_area or folder.parts in leading


def _wrappers(entries: Sequence[Entry], depth: int = 0) -> int:
    """How many folders lie round the whole class, as when a folder has been zipped."""
    while True:
        inner = [each for each in entries if len(each.parts) > depth]
        is_alone = len({each.parts[depth] for each in inner}) == 1
        deeper = [each for each in inner if len(each.parts) > depth + 1]
        if not (is_alone and deeper and _has_class_within(deeper, depth + 1)):
            return depth
        depth += 1


def _has_class_within(entries: Sequence[Entry], depth: int) -> bool:
    deepest = max(len(each.parts) for each in entries)
    return any(holds_a_class(entries, level) for level in range(depth, deepest))


def _in_moodle(entry: Entry) -> tuple[Owner, Owned] | None:
    for index, part in enumerate(entry.parts):
        if match := _MOODLE.fullmatch(part):
            name, number = composed(match["name"]), match["id"]
            place = (*entry.parts[:index], f"{name}_{number}" if number else name)
            folder = number and f"{name.replace('_', ' ')}_{number}_assignsubmission_file_"
            within = (*filter(None, [match["file"]]), *entry.parts[index + 1 :])
            owned = Owned(entry, within if within or entry.is_folder else (part,))
            return Owner(name, place, folder or ""), owned
    return None


def _in_teams(entry: Entry, teams: set[Parts]) -> tuple[Owner, Owned] | None:
    for index, area in enumerate(map(folded, entry.parts[:-1])):
        if entry.parts[:index] in teams and area in _SUBMITTED + _WORKING:
            owner, owned = _owned_at(entry, index + 1)
            place = (*entry.parts[:index], entry.parts[index + 1])
            owned = owned._replace(is_draft=area in _WORKING, in_teams=True)
            return owner._replace(place=place), owned
    return None


def _in_cut(entry: Entry, cut: int, top: Path) -> tuple[Owner, Owned] | None:
    if cut >= 0:
        found = _in_folder(entry, cut, {})
        return found and (found[0], found[1]._replace(in_teams=True))
    name, *assignment = ("", *top.parts)[cut:]
    owner = Owner(composed(name.removesuffix(".zip")), ())
    return owner, Owned(entry, (*assignment, *entry.parts), in_teams=True)


def _in_folder(entry: Entry, depth: int, classes: dict[Parts, int]) -> tuple[Owner, Owned] | None:
    inner = classes.get(entry.parts[: depth + 1], depth)
    if len(entry.parts) <= inner:
        return None
    owner, owned = _owned_at(entry, inner)
    prefix = f"{entry.parts[depth].removesuffix('.zip')}/" if inner > depth else ""
    return owner._replace(name=prefix + owner.name), owned


def _owned_at(entry: Entry, depth: int) -> tuple[Owner, Owned]:
    """A pupil is a folder, a zip or, as in Classroom, a single file, and has its name."""
    name, within = entry.parts[depth], entry.parts[depth + 1 :]
    is_file = not within and not entry.is_folder
    label = without_suffix(name) if is_file or kind_of(name) is Kind.ZIP else name
    owner = Owner(composed(label), entry.parts[: depth + 1])
    return owner, Owned(entry, (name,) if is_file else within)
