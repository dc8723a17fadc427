"""A pupil's own file: the one to start from, and noticing that it has been saved."""

import time
from contextlib import suppress
from functools import partial
from pathlib import Path

from hetmany.actions import Action, Notice
from hetmany.common.places import documents, unused
from hetmany.common.saving import save
from hetmany.common.threads import in_thread, stop_if_dropped
from hetmany.text.language import _, message
from hetmany.ui.views.jobs import Task

GLANCE_SECONDS = 0.02
NO_FILE = (-1, -1)  # in the place of its time and size
STARTER = """\
# {about}

N = 8

# {arrays}
x = [0] * (N + 1)  # x[k] = w
a = [True] * (N + 1)  # a[w]
b = [True] * (2 * N + 1)  # b[w + k]
c = [True] * (2 * N - 1)  # c[w - k]


def dopuszczalny(w, k):
    # {test}
    pass


def zapisz(w, k):
    # {place}
    pass


def wymaz(w, k):
    # {remove}
    pass


def probuj(k):
    # {search}
    pass


# {main}
"""


class Saved(Action):
    """The file that is watched has been saved."""


def new_starter() -> Task:
    """Save a file with the four empty functions, never over another."""
    comments = {
        "about": _("Eight queens. Write the functions in order, and save the file after each."),
        "arrays": _("w is a row and k a column, both from 1. True: no queen is on that line."),
        "test": _("Return True if no queen attacks the square (w, k), and otherwise False."),
        "place": _("Place a queen on (w, k): note her in x, and mark her lines in a, b and c."),
        "remove": _("Take the queen off (w, k): her lines are free again."),
        "search": _("Fill column k and those after it. Return True on success, or else False."),
        "main": _("Last, call probuj for the first column, and print the solution."),
    }
    (path,) = unused(documents(), "moje_hetmany*.py")
    save({path: STARTER.format(**comments).encode()}, force=False)
    yield Notice(message("Saved {path}. Open it in your editor, and save as you go.", path=path))
    return path


def watch(path: Path) -> Task:
    """In a thread, since a network disk may be slow to answer."""
    stamp = None
    while True:
        earlier, stamp = stamp, (yield from in_thread(partial(_next_stamp, path, stamp), 0))
        if earlier:
            yield Saved()


def _next_stamp(path: Path, known: tuple[int, int] | None) -> tuple[int, int]:
    """It must hold still for a moment: editors empty or remove a file before they write it."""
    before = None
    while True:
        stop_if_dropped()
        stamp = NO_FILE
        with suppress(OSError):
            facts = path.stat()
            stamp = facts.st_mtime_ns, facts.st_size
        if not known or known != stamp == before != NO_FILE:
            return stamp
        before = stamp
        time.sleep(GLANCE_SECONDS)
