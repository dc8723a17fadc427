"""Saving files: never over another without --force, and all of them or none."""

import errno
import os
from collections.abc import Iterator, Mapping
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path
from uuid import uuid4

from hetmany.text.language import Message, UserError, message

_WRITE_PROTECTED = 19  # Windows' own code for a read-only disk


def check_free(path: Path, force: bool) -> None:
    """Refuse now, before the work, a place where the result could not be saved."""
    with _explained(path):
        _check_name(path, force)
        _try_writing(_beside(path))


def check_writable(folder: Path) -> None:
    """Refuse now, before the work, a folder in which nothing could be saved."""
    with _explained(folder):
        _try_writing(_beside(folder / "any"))


def save(files: Mapping[Path, bytes], force: bool, folder: Path | None = None) -> None:
    """Save all the files or, after an error or Ctrl+C, leave everything as it was.

    `folder` is made first, if it isn't there.
    """
    drafts = {path: _beside(path) for path in files}
    backups = {path: _beside(path) for path in files}
    with ExitStack() as undo:
        if folder is not None:
            with _explained(folder):
                if not folder.is_dir():
                    folder.mkdir()
                    undo.callback(_remove, folder)
        for path, draft in drafts.items():
            with _explained(path):
                _check_name(path, force)
                undo.callback(_remove, draft)
                draft.write_bytes(files[path])
        for path, draft in drafts.items():
            with _explained(path):
                if os.path.lexists(path):
                    undo.callback(_restore, backups[path], path)
                    path.replace(backups[path])
                else:
                    undo.callback(_remove, path)
                draft.replace(path)
        undo.pop_all()
    for backup in backups.values():
        _remove(backup)


def replace_whole(path: Path, data: bytes) -> None:
    """Save one file over its earlier self. Even if we are killed, one of the two is whole."""
    draft = path.with_name(f".{path.name}.draft")  # always the same, so that none pile up
    try:
        with _explained(path):
            _check_name(path, force=True)
            with draft.open("wb") as file:
                file.write(data)
                file.flush()
                os.fsync(file.fileno())
            draft.replace(path)
    finally:
        _remove(draft)


def _check_name(path: Path, force: bool) -> None:
    if path.is_dir():
        raise UserError("{path} is a folder. Give the name of a file.", path=path)
    if not path.parent.is_dir():
        raise UserError("There is no folder {path}.", path=path.parent)
    if os.path.lexists(path) and not force:
        raise UserError("{path} already exists. Add --force to overwrite it.", path=path)
    if path.is_file():
        path.open("r+b").close()  # fails now if another program has it locked


def _try_writing(trial: Path) -> None:
    try:
        trial.write_bytes(b"?")
    finally:
        _remove(trial)


def _beside(path: Path) -> Path:
    """An unused name on the same disk, so that renaming it takes no room."""
    return path.parent / f".hetmany-{uuid4().hex[:12]}"


def _remove(path: Path) -> None:
    with suppress(OSError):
        if path.is_dir():
            path.rmdir()
        else:
            path.unlink()


def _restore(backup: Path, path: Path) -> None:
    try:
        if os.path.lexists(backup):
            backup.replace(path)
    except OSError as error:
        raise UserError(
            "Saving failed, and the earlier {path} could not be put back. It is kept as {backup}.",
            path=path,
            backup=backup,
        ) from error


@contextmanager
def _explained(path: Path) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        raise UserError(_cause(error, path)) from error


def _cause(error: OSError, path: Path) -> Message:
    if error.errno in (errno.ENOSPC, errno.EDQUOT):
        return message("{path} can't be saved: the disk is full.", path=path)
    if error.errno == errno.EROFS or getattr(error, "winerror", None) == _WRITE_PROTECTED:
        return message("{path} can't be saved: the disk is read-only.", path=path)
    if not isinstance(error, PermissionError):
        return message("{path} can't be saved ({cause}).", path=path, cause=error.strerror)
    if error.filename == str(path) and os.path.isfile(path):  # noqa: PTH113, as this never raises
        return message(
            "{path} can't be saved: it is read-only, or open in another program. "
            "Close it, or choose another name.",
            path=path,
        )
    return message(
        "{path} can't be saved: the disk or the folder is read-only. Choose another place.",
        path=path,
    )
