"""Saving files: never over another without --force, and never only half of one."""

import os
from collections.abc import Mapping
from contextlib import suppress
from pathlib import Path

from hetmany.cli.options import option
from hetmany.text.language import UserError, message

FORCE = option("--force", is_flag=True, help=message("Overwrite a file that already exists."))


def check_free(path: Path, force: bool) -> None:
    """Refuse now, before the work, a place where the result could not be saved."""
    if path.is_dir():
        raise UserError(message("{path} is a folder. Give the name of a file.", path=path))
    if not path.parent.is_dir():
        raise UserError(message("There is no folder {path}.", path=path.parent))
    if path.exists() and not force:
        raise UserError(message("{path} already exists. Add --force to overwrite it.", path=path))


def save(files: Mapping[Path, bytes], force: bool) -> None:
    """Save all the files or, after an error, leave every one of them as it was."""
    drafts = {path: path.with_name(f".hetmany-{os.getpid()}-{i}") for i, path in enumerate(files)}
    try:
        for path, draft in drafts.items():
            check_free(path, force)
            if path.exists():
                path.open("r+b").close()  # fails now if another program has it locked
            draft.write_bytes(files[path])
        for path, draft in drafts.items():
            draft.replace(path)
    except OSError as error:
        reason = message(
            "{path} can't be saved ({cause}). If it is open in another program, close it.",
            path=path,
            cause=error.strerror,
        )
        raise UserError(reason) from error
    finally:
        for draft in drafts.values():
            with suppress(OSError):
                draft.unlink()
