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

from hetmany.actions import Action, Choose, Do, GoTo, OfferProgram, OpenTab, Select
from hetmany.drawing.painter import picture
from hetmany.ui.app import App
from hetmany.ui.panels.layout import DEFAULT_SIZE
from hetmany.ui.views.jobs import settled
from solver import Square

ROOT = Path(__file__).parent.parent
PICTURES = ROOT / "docs" / "pictures"
HOMEWORK = ROOT / "tests" / "data" / "programs" / "one_diagonal.py"

# The name of a picture, the size of its board, and what is done before it is taken.
SHOTS: list[tuple[str, int, list[Action]]] = [
    ("search", 8, [GoTo(42)]),
    ("lines", 8, [GoTo(42), Do.LINES, Do.BACK, Do.INDICES, Do.INDICES]),
    ("growth", 8, [OpenTab(4), Do.GROWTH]),
    ("tree", 4, [GoTo(30), Do.NEXT_PANEL]),
    ("place", 8, [OpenTab(1), Choose(Square(5, 2)), Choose(Square(4, 4)), Do.HINT]),
    ("gallery", 8, [OpenTab(3), Do.GROUP, Select(9)]),
    ("compare", 8, [OpenTab(4), GoTo(31)]),
]


def save_window(name: str, n: int, actions: list[Action]) -> None:
    app = settled(replace(App.fresh(n), language="pl"))
    for action in actions:
        app = settled(app.press(action))
    pygame.image.save(picture(app.scene(DEFAULT_SIZE), DEFAULT_SIZE), PICTURES / f"{name}.png")


def hetmany(*arguments: object) -> None:
    subprocess.run([sys.executable, "-m", "hetmany", *map(str, arguments)], check=True)


def save_replay(scratch: Path) -> None:
    """The test's sample, less the comments that tell the test what to expect."""
    program = scratch / "moje.py"
    source = re.sub(r" *#.*", "", HOMEWORK.read_text(encoding="utf-8"))
    program.write_text(source.lstrip(), encoding="utf-8")
    save_window("replay", 8, [OfferProgram(program), Do.RUN, Do.GO_TO_FAULT, Do.GO_TO_FAULT])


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
