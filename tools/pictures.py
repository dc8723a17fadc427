"""Remake every picture in the docs: python -m tools.pictures

The pictures of printed pages need pdftoppm, from Poppler.
"""

import subprocess
import sys
import tempfile
import time
from dataclasses import replace
from functools import reduce
from pathlib import Path

import pygame

from hetmany.actions import Action
from hetmany.drawing.painter import picture
from hetmany.textbook import BY_COLUMNS
from hetmany.textbook.listing import plain_source
from hetmany.ui.app import App
from hetmany.ui.panels.layout import DEFAULT_SIZE
from hetmany.ui.views.jobs import Chores, settled
from hetmany.ui.views.program.view import Program
from hetmany.ui.views.view import View
from hetmany.window.opening import opening

ROOT = Path(__file__).parent.parent
PICTURES = ROOT / "docs" / "pictures"
SLIPS = [
    ("", ""),
    ("c[w - k] = True", "c[w - k] = False"),
    (" and c[w - k]", ""),
    ("= b[w + k] = c[w - k] = True", "= True"),
    ("x[1:]", "*x[1:]"),
    ("else:", "else"),
    ("1, N + 1", "1, N"),
    ("= c[w - k] = True", "= True"),
    ("print(x[1:])", "pass"),
]

# The name of a picture, the size of its board, and the keys pressed before it is taken.
SHOTS = [
    ("search", 8, "g 4 2 enter"),
    ("lines", 8, "g 4 2 enter i left w w"),
    ("growth", 8, "5 w"),
    ("tree", 4, "space tab"),
    ("place", 8, "2 right down down down down space up right right space h"),
    ("gallery", 8, "4 tab down right right right"),
    ("lesson", 8, "0" + " pagedown" * 11),
    ("puzzle", 8, "6 z"),
    ("compare", 8, "5 g 3 1 enter"),
]


def save_window(name: str, n: int, keys: str, dropped: Path | None = None) -> None:
    app, chores = replace(App.fresh(n), language="pl"), Chores()
    app = settled(app.press(opening(dropped)) if dropped else app)
    for key in (*keys.split(), ""):
        while is_at_work(app.view):
            app = reduce(App.told, chores.news(app.chores()), app)
            time.sleep(0.01)
        app = settled(app.press(app.action_for(key) or Action()))
    pygame.image.save(picture(app.scene(DEFAULT_SIZE), DEFAULT_SIZE), PICTURES / f"{name}.png")
    chores.news(())


def is_at_work(view: View) -> bool:
    """Whether a class is still being looked through, or marked."""
    room = view.classroom if isinstance(view, Program) else None
    if not room:
        return False
    if room.arrival:
        return not room.arrival.found
    return bool(room.marked and room.marked.register.waiting)


def hetmany(*arguments: object) -> None:
    subprocess.run([sys.executable, "-m", "hetmany", *map(str, arguments)], check=True)


def save_homework(scratch: Path) -> None:
    """A class of our own listing, with a mistake in some copies."""
    folder = scratch / "3a"
    folder.mkdir()
    right = plain_source(BY_COLUMNS)
    for number, (old, new) in enumerate(SLIPS, start=1):
        (folder / f"Uczeń {number}.py").write_text(right.replace(old, new, 1), encoding="utf-8")
    save_window("replay", 8, "enter", folder / "Uczeń 2.py")
    save_window("stages", 8, "enter", folder / "Uczeń 3.py")
    for file in folder.iterdir():  # the guide's homework has them read N
        file.write_text(file.read_text("utf-8").replace("N = 8", "N = int(input())"), "utf-8")
    save_window("class", 8, "enter down down down down down t t up up up up", folder)


def save_handout(name: str, scratch: Path, *kind: str) -> None:
    pages = scratch / f"{name}.pdf"
    hetmany("worksheet", pages, *kind, "--seed", 1, "--groups", 1, "--lang", "pl")
    options = ["-png", "-gray", "-singlefile", "-r", "70"]
    subprocess.run(["pdftoppm", *options, pages, PICTURES / name], check=True)


def main() -> None:
    PICTURES.mkdir(exist_ok=True)
    for shot in SHOTS:
        save_window(*shot)
    hetmany("export", PICTURES / "four.gif", "-n", 4, "--panel", "tree", "--lang", "en", "--force")
    with tempfile.TemporaryDirectory() as scratch:
        save_homework(Path(scratch))
        save_handout("worksheet", Path(scratch), "--by-columns")
        save_handout("test", Path(scratch), "--test")


if __name__ == "__main__":
    main()
