"""A plain folder with several pieces of work may be one pupil's, or that of several who were late.

Unless its names show that it is one pupil's, each piece is taken for a pupil of its own, so that
nobody gets another's feedback. The teacher can join them again.
"""

from collections import defaultdict
from collections.abc import Iterable, Sequence

from hetmany.homework.marking.imports import imports_among, without_modules
from hetmany.homework.marking.kinds import FileKind, kind_of, without_suffix
from hetmany.homework.marking.layouts import Owned, Owner, Owners
from hetmany.homework.marking.people import full_name, own_words, without_copy_mark
from hetmany.homework.running.copying import FOLDERS
from hetmany.text.language import Message, message
from hetmany.text.names import composed, listed

_ALWAYS_WORK = (FileKind.PROGRAM, FileKind.OTHER_LANGUAGE)
_MAY_BE_DATA = (FileKind.TEXT, FileKind.UNKNOWN)


def split_where_in_doubt(owners: Owners) -> Owners:
    found: Owners = {}
    for owner, files in owners.items():
        found |= (not owner.is_certain and _several_pupils(owner, files)) or {owner: files}
    return found


def notes_on_left_out(owners: Owners, split: Owners) -> list[Message]:
    """What splitting has given to nobody is named, since it may still be some pupil's."""
    kept = {each for files in split.values() for each in files}
    names = [
        composed("/".join(each.item.parts))
        for files in owners.values()
        for each in files
        if each not in kept and not each.item.is_folder and not _is_asset(each)
    ]
    text = message("Files that are in no pupil's row: {names}.", names=listed(names))
    return [text] if names else []


def _several_pupils(folder: Owner, files: Sequence[Owned]) -> Owners:
    """The folder's work under a pupil for each piece; nothing, if it is surely one pupil's."""
    works = [each.parts for each in without_modules(files) if _is_work(each)]
    depth = _parting_depth(works)
    if depth is None:
        return {}
    names = {_name_of(parts, depth) for parts in works}
    if len(names) < 2 or _is_one_pupils(folder.name, names):
        return {}
    return {
        _owner_within(folder, name): own
        for name, own in _by_name(files, depth).items()
        if any(map(_may_be_work, own))
    }


def _is_one_pupils(folder: str, names: Iterable[str]) -> bool:
    """Whether the files are named after their folder or the task, or lie in a person's folder."""
    others = [name for name in names if not own_words(name) <= own_words(folder)]
    if full_name(folder).has_first_name:
        return not any(map(_is_a_persons, others))
    are_copies = any(name != without_copy_mark(name) for name in names)  # as in a flat download
    return not others and not are_copies


def _is_a_persons(name: str) -> bool:
    return full_name(name).has_first_name or full_name(name).is_whole


def _is_work(file: Owned) -> bool:
    if file.item.is_folder or _is_asset(file):
        return False
    names = (*file.parts[:-1], without_suffix(file.parts[-1]))
    return file.item.kind in _ALWAYS_WORK or any(full_name(each).has_first_name for each in names)


def _may_be_work(file: Owned) -> bool:
    is_hidden = file.item.is_folder or file.item.trouble is not None  # we can't see what it holds
    return not _is_asset(file) and (is_hidden or not _seems_data(file) or _is_work(file))


def _seems_data(file: Owned) -> bool:
    """As dane.txt does, and Kowalski.txt does not."""
    return file.item.kind in _MAY_BE_DATA and not file.parts[-1][:1].isupper()


def _is_asset(file: Owned) -> bool:
    return not file.item.is_program and any(part in FOLDERS for part in file.parts)


def _parting_depth(paths: Sequence[tuple[str, ...]]) -> int | None:
    """The first depth at which the paths differ."""
    levels = map(set, zip(*paths, strict=False))
    return next((depth for depth, names in enumerate(levels) if len(names) > 1), None)


def _by_name(files: Sequence[Owned], depth: int) -> dict[str, list[Owned]]:
    """The files by their name at this depth. A module goes with the program that imports it."""
    importers = {module: each for each, own in imports_among(files).items() for module in own}
    groups = defaultdict(list)
    for each in files:
        if len(each.parts) > depth or not each.item.is_folder:
            groups[_name_of(importers.get(each, each).parts, depth)].append(each)
    return groups


def _name_of(parts: tuple[str, ...], depth: int) -> str:
    name = parts[min(depth, len(parts) - 1)]
    has_suffix = kind_of(name) is not FileKind.UNKNOWN
    return composed(without_suffix(name) if has_suffix else name)


def _owner_within(folder: Owner, name: str) -> Owner:
    whole = name if full_name(name).is_whole else f"{folder.name}/{name}"
    return Owner(whole, (*folder.place, name), folder.filed_as, shared_folder=folder.name)
