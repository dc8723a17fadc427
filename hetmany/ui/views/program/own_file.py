"""A pupil's own file: the one to start from, its images, and noticing that it has changed."""

import time
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass
from functools import partial
from pathlib import Path

from hetmany.actions import Notice
from hetmany.common.paths import IMAGES
from hetmany.common.places import documents, unused
from hetmany.common.saving import save
from hetmany.common.threads import in_thread, stop_if_dropped
from hetmany.homework.running.copying import watched_with
from hetmany.text.language import Message, UserError, _, message
from hetmany.ui.views.jobs import Task
from hetmany.ui.views.program.news import News

GLANCE_SECONDS = 0.015
SETTLING_SECONDS = 0.005  # for which a saved file must hold still
VANISHING_SECONDS = 0.25  # an editor may empty or remove a file, and only then write it
CROWN = "images/queen.png"
STARTER = """\
# {about}

N = 8  # 6. {reading}

# {arrays}
x = [0] * (N + 1)  # x[k] = w
a = [True] * (N + 1)  # a[w]
b = [True] * (2 * N + 1)  # b[w + k]
c = [True] * (2 * N - 1)  # c[w - k]


def dopuszczalny(w, k):
    # 1. {test}
    pass


def zapisz(w, k):
    # 2. {place}
    pass


def wymaz(w, k):
    # 3. {remove}
    pass


def probuj(k):
    # 4. {search}
    pass


# 5. {main}

# 7. {none}

# 8. {board}

# 9. {picture}
#    {start}
#    {window}
#    {draw}
#    {actor}
"""

Stamp = tuple[int, int] | None  # a file's time and size; None where there is no file
Stamps = tuple[tuple[Path, Stamp], ...]  # the program's first


@dataclass(frozen=True)
class Changed(News):
    """One of these files is no longer as it was."""

    stamps: Stamps
    ends_notice = True  # a pupil who works in an editor presses no key here


@dataclass(frozen=True)
class Failed:
    reason: Message


def starter() -> str:
    """Four empty functions, and a comment for each of the lesson's steps."""
    return STARTER.format(
        about=_("Eight queens. Do the steps in the order of their numbers, and save after each."),
        reading=_("Read N from the keyboard instead."),
        arrays=_("w is a row and k a column, both from 1. True: no queen is on that line."),
        test=_("Return True if no queen attacks the square (w, k), and otherwise False."),
        place=_("Place a queen on (w, k): note her in x, and mark her lines in a, b and c."),
        remove=_("Take the queen off (w, k): her lines are free again."),
        search=_("Fill column k and those after it. Return True on success, or else False."),
        main=_("Call probuj for the first column, and print the solution: x, without x[0]."),
        none=_('If there is no solution, print "Nie istnieje rozwiązanie" instead.'),
        board=_(
            "Print the board too: a line for each row, H for a queen, a dot for an empty square."
        ),
        picture=_("Draw the solution in Pygame Zero, on squares of 50 pixels."),
        start=_("Begin the file with import pgzrun, and end it with pgzrun.go()."),
        window=_("WIDTH and HEIGHT set the size of the window."),
        draw=_("In the function draw(), use screen.fill and screen.draw.line for the grid."),
        actor=_('Then, for each queen, move an Actor("queen") by its pos, and call its draw().'),
    )


def new_starter(_round: int) -> Task:
    """Save the starter with its image, never over another file, and return its path."""
    try:
        (path,) = unused(documents(), "moje_hetmany*.py")
        _add_images(path, [CROWN])
        save({path: starter().encode()}, force=False)
    except UserError as error:
        return Failed(error.reason)
    yield Notice(message("Saved {path}. Open it in your editor, and save as you go.", path=path))
    return path


def adding_images(program: Path, names: Sequence[str]) -> Task:
    """Save our crown under each of these names, and return the program's path."""
    try:
        yield from in_thread(partial(_add_images, program, names))
    except UserError as error:
        yield Notice(error.reason)
        return None
    return program


def _add_images(program: Path, names: Sequence[str]) -> None:
    folder = program.parent.resolve()
    for path in ((folder / name).resolve() for name in names):
        if folder not in path.parents:
            raise UserError(
                "{path} is outside the program's folder, so it is not saved.", path=path
            )
        if not path.exists():
            save({path: (IMAGES / "queen.png").read_bytes()}, force=False, folder=path.parent)


def stamps_of(program: Path) -> Stamps:
    """Of the program, and of all beside it on which its verdict depends."""
    own = _stamp(program)  # before it is read for the names of the others
    return ((program, own), *((path, _stamp(path)) for path in watched_with(program)[1:]))


def _stamp(path: Path) -> Stamp:
    with suppress(OSError):
        facts = path.stat()
        return facts.st_mtime_ns, facts.st_size
    return None


def watch(stamps: Stamps) -> Task:
    """Return once one of the files has changed. A network disk may be slow, so it has a thread."""
    yield from in_thread(partial(_wait_for_change, stamps), patience=0)
    return Changed(stamps)


def _wait_for_change(known: Stamps) -> None:
    before = known
    while True:
        stop_if_dropped()
        now = tuple((path, _stamp(path)) for path, _known in known)
        if now != known and now == before:
            return
        own = now[0][1]
        is_gone = own is None or own[1] == 0
        pause = VANISHING_SECONDS if is_gone else SETTLING_SECONDS
        time.sleep(GLANCE_SECONDS if now == known else pause)
        before = now
