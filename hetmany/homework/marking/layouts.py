"""Whose each file is, in a plain folder or in what Teams, Moodle and Classroom give."""

import re
from collections import defaultdict
from collections.abc import Sequence
from typing import NamedTuple

from hetmany.homework.marking.kinds import Kind, kind_of, without_suffix
from hetmany.homework.marking.listing import Entry, Parts
from hetmany.text.names import composed

# A folder for each pupil and way of answering or, without folders, the start of each file's name.
_MOODLE = re.compile(r"(?P<pupil>(?P<name>.+?)(_\d+)?)_assignsubmission_[a-z]+_?(?P<file>.*)")
# Teams: Submitted files/pupil/assignment/Version 2/file, and the same under Working files.
_SUBMITTED = ("submitted files", "przesłane pliki")
_WORKING = ("working files", "pliki robocze")
_VERSION = re.compile(r"(?:version|wersja) (\d{1,6})", re.I)


class Owner(NamedTuple):
    """A pupil. Namesakes differ in their place."""

    name: str
    place: Parts


class Owned(NamedTuple):
    """One of a pupil's files or folders."""

    entry: Entry
    parts: Parts  # its path within the pupil's work
    is_draft: bool = False  # not handed in

    @property
    def version(self) -> int:
        """A draft comes before any version that was handed in."""
        numbered = _VERSION.fullmatch(self.parts[1]) if len(self.parts) > 2 else None
        return -1 if self.is_draft else int(numbered[1]) if numbered else 0


def holds_a_class(entries: Sequence[Entry], depth: int = 0) -> bool:
    """Whether a folder has room for two pupils: two programs, or two folders side by side."""
    programs = [each for each in entries if is_program(each)]
    folders = {
        each.parts[depth] for each in entries if len(each.parts) + each.is_folder > depth + 1
    }
    return len(programs) > 1 or len(folders) > 1


def is_program(entry: Entry) -> bool:
    return entry.path is not None and kind_of(entry.parts[-1]) is Kind.PROGRAM


def by_owner(entries: Sequence[Entry]) -> dict[Owner, list[Owned]]:
    """Every file, under its pupil. A pupil with an empty folder is there too."""
    depth = _wrappers(entries)
    teams = {
        each.parts[:index]
        for each in entries
        for index, part in enumerate(each.parts)
        if _plain(part) in _SUBMITTED
    }
    found = [(each, _in_moodle(each) or _in_teams(each, teams)) for each in entries]
    # Folders that only lead to the pupils are nobody's.
    leading = {each.parts[:end] for each, known in found if known for end in range(len(each.parts))}
    owners: dict[Owner, list[Owned]] = defaultdict(list)
    for entry, known in found:
        if known is None and not (entry.is_folder and _leads_on(entry, leading, teams)):
            known = _in_folder(entry, depth)
        if known:
            owners[known[0]].append(known[1])
    return owners


def _leads_on(folder: Entry, leading: set[Parts], teams: set[Parts]) -> bool:
    is_area = folder.parts[:-1] in teams and _plain(folder.parts[-1]) in _SUBMITTED + _WORKING
    return is_area or folder.parts in leading


def _wrappers(entries: Sequence[Entry]) -> int:
    """How many folders lie round the whole class, as when a folder has been zipped."""
    depth = 0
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
            owner = Owner(composed(match["name"]), (*entry.parts[:index], match["pupil"]))
            within = (*filter(None, [match["file"]]), *entry.parts[index + 1 :])
            return owner, Owned(entry, within)
    return None


def _in_teams(entry: Entry, teams: set[Parts]) -> tuple[Owner, Owned] | None:
    for index, area in enumerate(map(_plain, entry.parts[:-1])):
        if entry.parts[:index] in teams and area in _SUBMITTED + _WORKING:
            owner, owned = _owned_at(entry, index + 1)
            place = (*entry.parts[:index], entry.parts[index + 1])
            return owner._replace(place=place), owned._replace(is_draft=area in _WORKING)
    return None


def _in_folder(entry: Entry, depth: int) -> tuple[Owner, Owned] | None:
    return _owned_at(entry, depth) if len(entry.parts) > depth else None


def _owned_at(entry: Entry, depth: int) -> tuple[Owner, Owned]:
    """A pupil is a folder, a zip or, as in Classroom, a single file, and has its name."""
    name, within = entry.parts[depth], entry.parts[depth + 1 :]
    is_file = not within and not entry.is_folder
    label = without_suffix(name) if is_file or kind_of(name) is Kind.ZIP else name
    owner = Owner(composed(label), entry.parts[: depth + 1])
    return owner, Owned(entry, (name,) if is_file else within)


def _plain(part: str) -> str:
    return composed(part).lower()
