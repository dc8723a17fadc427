"""The file in which a class's gradebook is kept: beside its work, or else among the documents."""

import json
import os
import threading
from collections.abc import Iterator, Sequence
from contextlib import suppress
from hashlib import sha256
from pathlib import Path
from typing import NamedTuple

from hetmany.common.decoding import decode
from hetmany.common.places import beside, documents, documents_path
from hetmany.common.saving import replace_whole
from hetmany.homework.marking.gradebook import Gradebook
from hetmany.homework.marking.gradebook_json import Json, as_json, exactly, from_json
from hetmany.homework.marking.gradebook_merging import merged_books
from hetmany.homework.positions.files import bytes_of
from hetmany.text.language import Message, UserError, message

FORMAT = "hetmany gradebook"
VERSION = 1
NUMBERS = ("", *(f"-{number}" for number in range(2, 10)))  # for names beside damaged files
DAMAGED = message(
    "The file of corrections {path} is damaged. It is left as it is, and its corrections are not "
    "applied."
)
NEWER = message(
    "The file of corrections {path} comes from a newer Hetmany. It is left as it is, and its "
    "corrections are not applied."
)
ELSEWHERE = message("The corrections can't be saved beside the work, so they are in {path}.")

_one_at_a_time = threading.Lock()


class _Copy(NamedTuple):
    """The file in one of the places where it may be."""

    path: Path
    contents: Json  # empty if there is no such file yet
    troubles: Sequence[Message] = ()  # with the files of this name that were passed over
    refusal: UserError | None = None  # from one that may be sound, but can't be opened now


class GradebookFile:
    """One gradebook in its file, which has one for each assignment of a Teams download."""

    def __init__(self, paths: Sequence[Path], assignment: str = "") -> None:
        self._folder, self._name = _home_of(paths)
        self._assignment = assignment
        self._contents: Json = {}  # the whole file, as it was last read or written
        self._ours: Json = {}  # and likewise the gradebook
        self._told: set[Message] = set()
        self.latest = Gradebook()  # set this, and then have any thread call `write`

    def read(self) -> tuple[Gradebook | None, list[Message]]:
        """The gradebook, if there is one, and what is wrong with any file that was passed over.

        Raises UserError for a file that can't be opened, so that nobody marks without it.
        """
        with _one_at_a_time:
            copies = list(self._copies())
            if refusal := next((each.refusal for each in copies if each.refusal), None):
                raise refusal
            self._contents = self._newest(copies)
            data = self._contents.get("assignments", {}).get(self._assignment)
            book = from_json(data) if data else None
            self._ours = as_json(book) if book else {}
            return book, self._untold(copies)

    def write(self) -> list[Message]:
        """Save the latest gradebook, and return what is new to be said of it. Raises UserError.

        Only what has changed is laid over the file, so a second window loses nothing.
        """
        with _one_at_a_time:
            copies = list(self._copies())
            ours = as_json(self.latest)
            contents = self._with(ours, self._newest(copies))
            text = json.dumps(contents, ensure_ascii=False, indent=1)
            path = _write_first(copies, text.encode("utf-8", "backslashreplace"))
            self._contents = contents
            self._ours = ours
            moved = [] if path == copies[0].path else [ELSEWHERE.about(path=path)]
            return self._untold(copies, moved)

    def _newest(self, copies: Sequence[_Copy]) -> Json:
        return max([*(each.contents for each in copies), self._contents], key=_revision)

    def _with(self, ours: Json, contents: Json) -> Json:
        assignments = dict(contents.get("assignments", {}))
        theirs = assignments.get(self._assignment)
        assignments[self._assignment] = merged_books(self._ours, ours, theirs) if theirs else ours
        return {
            "format": FORMAT,
            "version": VERSION,
            "revision": _revision(contents) + 1,
            "assignments": assignments,
        }

    def _copies(self) -> Iterator[_Copy]:
        yield _copy_in(self._folder, self._name)
        with suppress(UserError):  # from a Python that lacks the library that finds the documents
            whose = sha256(os.fsencode(self._folder)).hexdigest()[:8]
            yield _copy_in(documents_path(), f"{self._name}-{whose}")

    def _untold(self, copies: Sequence[_Copy], more: Sequence[Message] = ()) -> list[Message]:
        troubles = [*(trouble for each in copies for trouble in each.troubles), *more]
        new = [each for each in troubles if each not in self._told]
        self._told.update(new)
        return new


def gradebooks_beside(download: Path, assignment: str) -> Iterator[tuple[Path, Gradebook]]:
    """The gradebook of this assignment in each sound file beside a download."""
    for path in beside([download])[0].glob("*.hetmany*.json"):
        with suppress(UserError):  # it is named when its own class is dropped
            if data := _contents(path, bytes_of(path))["assignments"].get(assignment):
                yield path, from_json(data)


def _home_of(paths: Sequence[Path]) -> tuple[Path, str]:
    """The file's folder, and the start of its name.

    A folder and its files, dropped together, are one class: either finds the other's file.
    """
    folder, name = beside(paths)
    if len(paths) > 1:
        other = folder.parent
    elif paths[0].is_dir():
        other = folder / name
    else:
        return folder, name
    used = (each for each in (folder, other) if any(map(os.path.lexists, _paths_in(each, name))))
    return next(used, folder), name


def _paths_in(folder: Path, name: str) -> list[Path]:
    return [folder / f"{name}.hetmany{number}.json" for number in NUMBERS]


def _copy_in(folder: Path, name: str) -> _Copy:
    """The newest sound one of NAME.hetmany.json, NAME.hetmany-2.json and so on, or a free name."""
    paths = _paths_in(folder, name)
    sound = []
    troubles = []
    for path in filter(os.path.lexists, paths):
        try:
            data = bytes_of(path)
        except UserError as error:
            return _Copy(path, {}, refusal=error)
        try:
            sound.append(_Copy(path, _contents(path, data)))
        except UserError as error:
            troubles.append(error.reason)
    free = [_Copy(path, {}) for path in paths if not os.path.lexists(path)]
    none = _Copy(paths[0], {}, refusal=UserError(DAMAGED.about(path=paths[0])))
    newest = max([*sound, *free], key=lambda each: _revision(each.contents), default=none)
    return newest._replace(troubles=troubles)


def _revision(contents: Json) -> int:
    """How many times the file has been saved. A clock may be wrong, and this can't."""
    return int(contents.get("revision", 0))


def _contents(path: Path, data: bytes) -> Json:
    """A file's contents, all of them found to be sound. Raises UserError."""
    try:
        contents: Json = json.loads(decode(data))
        if contents["format"] != FORMAT:
            raise ValueError(contents["format"])
        if exactly(int, contents["version"]) <= VERSION:
            exactly(int, contents["revision"])
            for each in exactly(dict, contents["assignments"]).values():
                from_json(each)
            return contents
    except (UserError, KeyError, TypeError, ValueError, RecursionError) as error:
        raise UserError(DAMAGED.about(path=path)) from error
    raise UserError(NEWER.about(path=path))


def _write_first(copies: Sequence[_Copy], data: bytes) -> Path:
    """Write to the first place that allows it, and return its path. Raises UserError."""
    try:
        return _write(copies[0], data)
    except UserError:
        documents()  # makes the folder
        return _write(copies[-1], data)


def _write(copy: _Copy, data: bytes) -> Path:
    if copy.refusal:
        raise copy.refusal
    replace_whole(copy.path, data)
    return copy.path
