"""Errands: the window's own chores, such as a dialog or saving a picture. Each gets a thread."""

import io
import json
import subprocess
from collections.abc import Callable
from functools import partial
from pathlib import Path

import pygame

from hetmany.actions import Action, Handout, Notice
from hetmany.common.places import documents, unused
from hetmany.common.saving import save
from hetmany.common.threads import in_thread
from hetmany.homework.positions.model import USUAL_N
from hetmany.homework.running.guardian import child_process
from hetmany.text.language import UserError, _, message
from hetmany.textbook.way import Way
from hetmany.ui.views.jobs import Task
from solver import finish

# In a process of its own, since Tk and pygame crash in one.
_DIALOG = """
import json, sys, tkinter, tkinter.filedialog as dialogs
root = tkinter.Tk()
root.withdraw()
root.attributes("-topmost", True)
print(json.dumps(getattr(dialogs, sys.argv[1])(parent=root, title=json.loads(sys.argv[2]))))
"""


def asking(for_folder: bool) -> Task:
    """Show the system's dialog, and return the action that opens what was chosen."""
    return _errand(partial(_ask, for_folder))


def saving_picture(picture: pygame.Surface) -> Task:
    """Save a picture among the documents, and return the notice that says where."""
    return _errand(partial(_save_picture, picture))


def saving_handout(handout: Handout, groups: int, n: int) -> Task:
    """Save it and its key among the documents, and return the notice that says where."""
    if handout is Handout.TEST:
        return _errand(partial(_save_test, groups))
    way = Way.ROWS if handout is Handout.SHEETS_BY_ROWS else Way.COLUMNS
    return _errand(partial(_save_worksheets, groups, n, way))


def _errand(call: Callable[[], Action]) -> Task:
    """Make the call in a thread. A failure becomes a notice."""
    try:
        return (yield from in_thread(call, patience=0))
    except UserError as error:
        return Notice(error.reason)


def _ask(for_folder: bool) -> Action:
    from hetmany.window.opening import opening  # a save needs none of that

    if for_folder:
        dialog = "askdirectory"
        title = _("Choose the class's folder")
    else:
        dialog = "askopenfilename"
        title = _("Choose a program, a zip or a sheet")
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


def _save_worksheets(groups: int, n: int, way: Way) -> Action:
    """Save worksheets for the window's N or, if there are none for it, for the usual one."""
    from hetmany.export.worksheet.choosing import MOST_GROUPS_AT
    from hetmany.export.worksheet.saving import save_sheets

    if n not in MOST_GROUPS_AT:
        n = USUAL_N
    if not 1 <= groups <= MOST_GROUPS_AT[n]:
        raise UserError("For N = {n} there can be 1 to {most} groups.", n=n, most=MOST_GROUPS_AT[n])
    out, key = unused(documents(), _("worksheets") + "*.pdf", _("answer-key") + "*.pdf")
    return Notice(finish(save_sheets(out, key, n, groups, way))[0])


def _save_test(groups: int) -> Action:
    from hetmany.export.worksheet.saving import MOST_TEST_GROUPS, save_test

    if not 1 <= groups <= MOST_TEST_GROUPS:
        raise UserError("The test can have 1 to {most} groups.", most=MOST_TEST_GROUPS)
    out, key = unused(documents(), _("short-test") + "*.pdf", _("short-test-key") + "*.pdf")
    return Notice(finish(save_test(out, key, groups))[0])
