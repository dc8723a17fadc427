"""What the window does outside itself. Each errand blocks, so it runs in a thread."""

import io
import json
import subprocess
from contextlib import suppress
from functools import partial
from pathlib import Path

import pygame

from hetmany.actions import Action, Ask, Load, Notice, OfferClass, OfferProgram, Refuse, SaveSheets
from hetmany.common.places import documents, unused
from hetmany.common.saving import save
from hetmany.common.threads import in_thread
from hetmany.homework.marking.kinds import Kind, kind_of
from hetmany.homework.positions import files
from hetmany.homework.positions.model import USUAL_N, Given
from hetmany.homework.positions.reader import read_all
from hetmany.homework.running.guardian import child_process
from hetmany.text.language import UserError, _, message
from hetmany.ui.views.jobs import Task
from solver import finish

LONGEST_POSITION = 50_000  # bytes; any board that the window can show takes far fewer
# In a process of its own, since Tk and pygame crash in one.
_DIALOG = """
import json, sys, tkinter, tkinter.filedialog as dialogs
root = tkinter.Tk()
root.withdraw()
root.attributes("-topmost", True)
print(json.dumps(getattr(dialogs, sys.argv[1])(parent=root, title=json.loads(sys.argv[2]))))
"""


def opening(path: Path) -> Action:
    """What a dropped or chosen file is: a program, a class's work, or one position."""
    kind = kind_of(path.name)
    if path.is_dir() or kind is Kind.ZIP:
        return OfferClass(path)
    if kind is Kind.PROGRAM:
        return OfferProgram(path)
    try:
        data = files.bytes_of(path)
        if data.startswith(files.ZIP_MARK) or len(data) > LONGEST_POSITION:
            return OfferClass(path)
        text = files.text_of(data)
    except UserError as error:
        return Refuse(error.reason)
    with suppress(UserError):  # the view that gets it will say why
        if len(read_all(text, Given()).answers) > 1:
            return OfferClass(path)
    return Load(text)


def errand(action: Action, n: int, screen: pygame.Surface) -> Task:
    """A dialog, worksheets or else a picture. It yields progress, and at last what came of it."""
    call = partial(_save_picture, screen)
    if isinstance(action, Ask):
        call = partial(_ask, action.for_folder)
    elif isinstance(action, SaveSheets):
        call = partial(_save_worksheets, action.groups, n)
    try:
        yield (yield from in_thread(call, patience=0))
    except UserError as error:
        yield Notice(error.reason)


def _ask(for_folder: bool) -> Action:
    dialog = "askdirectory" if for_folder else "askopenfilename"
    title = (
        _("Choose the class's folder") if for_folder else _("Choose a program, a zip or a sheet")
    )
    streams = {"stdin": subprocess.DEVNULL, "stdout": subprocess.PIPE, "stderr": subprocess.DEVNULL}
    try:
        with child_process("-I", "-c", _DIALOG, dialog, json.dumps(title), **streams) as child:
            name = json.loads(child.communicate()[0])
    except (OSError, ValueError):
        raise UserError(
            "The dialog can't be opened here. Drag the file or the folder onto this window instead."
        ) from None
    return opening(Path(name)) if name else Action()


def _save_picture(picture: pygame.Surface) -> Action:
    data = io.BytesIO()
    pygame.image.save(picture, data, "picture.png")
    (path,) = unused(documents(), "hetmany*.png")
    save({path: data.getvalue()}, force=False)
    return Notice(message("Saved the picture in {path}.", path=path))


def _save_worksheets(groups: int, n: int) -> Action:
    """For the window's N, if there are worksheets for it."""
    from hetmany.export.worksheet.choosing import MOST_GROUPS_AT
    from hetmany.export.worksheet.saving import save_sheets

    n = n if n in MOST_GROUPS_AT else USUAL_N
    if not 1 <= groups <= MOST_GROUPS_AT[n]:
        raise UserError("For N = {n} there can be 1 to {most} groups.", n=n, most=MOST_GROUPS_AT[n])
    out, key = unused(documents(), _("worksheets") + "*.pdf", _("answer-key") + "*.pdf")
    return Notice(finish(save_sheets(out, key, n, groups))[0])
