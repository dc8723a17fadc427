"""Remake every picture in the docs: python -m tools.pictures

The picture of a worksheet needs pdftoppm, from Poppler.
"""

import re
import subprocess
import sys
import tempfile
from dataclasses import replace
from pathlib import Path

import pygame

from hetmany.actions import Action, OfferProgram
from hetmany.drawing.painter import picture
from hetmany.ui.app import App
from hetmany.ui.panels.layout import DEFAULT_SIZE
from hetmany.ui.views.jobs import settled

ROOT = Path(__file__).parent.parent
PICTURES = ROOT / "docs" / "pictures"
HOMEWORK = ROOT / "tests" / "data" / "programs" / "one_diagonal.py"

# The name of a picture, the size of its board, and the keys pressed before it is taken.
SHOTS = [
    ("search", 8, "g 4 2 enter"),
    ("lines", 8, "g 4 2 enter i left w w"),
    ("growth", 8, "5 w"),
    ("tree", 4, "space tab"),
    ("place", 8, "2 right down down down down space up right right space h"),
    ("gallery", 8, "4 tab down right right right"),
    ("compare", 8, "5 g 3 1 enter"),
]


def save_window(name: str, n: int, keys: str, dropped: Path | None = None) -> None:
    app = replace(App.fresh(n), language="pl")
    app = settled(app.press(OfferProgram(dropped)) if dropped else app)
    for key in keys.split():
        app = settled(app.press(app.action_for(key) or Action()))
    pygame.image.save(picture(app.scene(DEFAULT_SIZE), DEFAULT_SIZE), PICTURES / f"{name}.png")


def hetmany(*arguments: object) -> None:
    subprocess.run([sys.executable, "-m", "hetmany", *map(str, arguments)], check=True)


def save_replay(scratch: Path) -> None:
    """The test's sample, less the comments that tell the test what to expect."""
    program = scratch / "moje.py"
    source = re.sub(r" *#.*", "", HOMEWORK.read_text(encoding="utf-8"))
    program.write_text(source.lstrip(), encoding="utf-8")
    save_window("replay", 8, "enter f f", program)


def save_worksheet(scratch: Path) -> None:
    sheets = scratch / "sheets.pdf"
    hetmany("worksheet", sheets, "--seed", 1, "--groups", 1, "--lang", "pl")
    options = ["-png", "-gray", "-singlefile", "-r", "70"]
    subprocess.run(["pdftoppm", *options, sheets, PICTURES / "worksheet"], check=True)


def main() -> None:
    PICTURES.mkdir(exist_ok=True)
    for shot in SHOTS:
        save_window(*shot)
    hetmany("export", PICTURES / "four.gif", "-n", 4, "--panel", "tree", "--lang", "en", "--force")
    with tempfile.TemporaryDirectory() as scratch:
        save_replay(Path(scratch))
        save_worksheet(Path(scratch))


if __name__ == "__main__":
    main()
