"""What the window does with files that are dropped on it, or chosen in a dialog."""

from contextlib import suppress
from pathlib import Path

from hetmany.actions import Action, Load, Notice, OfferClass, OfferProgram, Refuse
from hetmany.homework.marking.earlier import is_result
from hetmany.homework.marking.kinds import FileKind, kind_of
from hetmany.homework.marking.pupils import without_assets
from hetmany.homework.positions import files
from hetmany.homework.positions.model import Given
from hetmany.homework.positions.reader import read_all
from hetmany.text.language import UserError, message

LONGEST_POSITION = 50_000  # bytes; any board that the window can show takes far fewer


def opening(*paths: Path) -> Action:
    """What dropped or chosen files are: a program, a class's work, or one position."""
    work = without_assets([path for path in dict.fromkeys(paths) if not is_result(path)])
    if not work:
        text = message(
            "{name} holds results that Hetmany has saved. Drop the pupils' work instead."
        )
        return Notice(text.about(name=paths[0].name))
    return _opening_one(work[0]) if len(work) == 1 else OfferClass(tuple(sorted(paths)))


def _opening_one(path: Path) -> Action:
    kind = kind_of(path.name)
    if path.is_dir() or kind is FileKind.ZIP:
        return OfferClass((path,))
    if kind is FileKind.PROGRAM:
        return OfferProgram(path)
    try:
        data = files.bytes_of(path)
        if data.startswith(files.ZIP_MARK) or len(data) > LONGEST_POSITION:
            return OfferClass((path,))
        text = files.text_of(data)
    except UserError as error:
        return Refuse(error.reason)
    with suppress(UserError):  # the view that gets it will say why
        if len(read_all(text, Given()).answers) > 1:
            return OfferClass((path,))
    return Load(text)
