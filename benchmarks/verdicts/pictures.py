"""Pictures, right and broken: python -m benchmarks.verdicts.pictures SEED COUNT

Each script is run by Pygame Zero itself, and the truth comes from the pixels of its first frame:
queens are red, nothing else is, and the reader knows where the board was meant to be.
"""

import os
import re
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory
from typing import NamedTuple, cast

import pygame

from benchmarks.verdicts.judging import checks_of, is_false, print_score
from benchmarks.verdicts.truth import Truth
from hetmany.homework.assignment import Assignment
from hetmany.homework.results import Outcome
from hetmany.textbook import BY_COLUMNS
from hetmany.textbook.listing import plain_source

RED = (255, 0, 0)
SCRIPT = """
CELL = {cell}
EDGE = {edge}
WIDTH = CELL * N + 2 * EDGE + {panel}
HEIGHT = CELL * N + 2 * EDGE
SIDE = CELL * N
figura = Actor("queen")
def draw():
    screen.fill("white")
    {board}
    for k in range(1, N + 1):
        w = x[k]
        left = EDGE + (k - 1) * CELL
        top = EDGE + (w - 1) * CELL
        {queen}
"""
BOARDS = (
    "for p in range(EDGE, EDGE + SIDE + 1, CELL):\n"
    "        screen.draw.line((p, EDGE), (p, EDGE + SIDE), 'black')\n"
    "        screen.draw.line((EDGE, p), (EDGE + SIDE, p), 'black')",
    "for p in range(EDGE + CELL, EDGE + SIDE, CELL):\n"
    "        screen.draw.line((p, EDGE), (p, EDGE + SIDE), 'black')\n"
    "        screen.draw.line((EDGE, p), (EDGE + SIDE, p), 'black')",
    "for i in range(N * N):\n"
    "        pole = Rect(EDGE + i % N * CELL, EDGE + i // N * CELL, CELL, CELL)\n"
    "        screen.draw.filled_rect(pole, 'gray' if (i % N + i // N) % 2 else 'yellow')",
    "for i in range(N * N):\n"
    "        pole = Rect(EDGE + i % N * CELL, EDGE + i // N * CELL, CELL, CELL)\n"
    "        screen.draw.rect(pole, 'black')",
    "for i in range(N * N):\n"
    "        if (i % N + i // N) % 2:\n"
    "            pole = Rect(EDGE + i % N * CELL, EDGE + i // N * CELL, CELL, CELL)\n"
    "            screen.draw.filled_rect(pole, 'gray')",
)
QUEENS = (
    "figura.pos = (left + CELL // 2, top + CELL // 2)\n        figura.draw()",
    "figura.topleft = (left + 2, top + 2)\n        figura.draw()",
    "Actor('queen', center=(left + CELL // 2, top + CELL // 2)).draw()",
    "screen.blit('queen', (left + 1, top + 1))",
    "screen.draw.filled_circle((left + CELL // 2, top + CELL // 2), CELL // 3, 'red')",
    "screen.draw.filled_rect(Rect(left + 6, top + 6, CELL - 12, CELL - 12), 'red')",
)
MISTAKES = (
    ("(k - 1) * CELL", "k * CELL"),
    ("(w - 1) * CELL", "w * CELL"),
    ("(w - 1) * CELL", "(k - 1) * CELL"),
    ("(k - 1) * CELL", "(N - k) * CELL"),
    ("(k - 1) * CELL", "(k - 1)"),
    ("(k - 1) * CELL", "(k - 1) * CELL + CELL // 2"),
    ("(k - 1) * CELL", "(k - 1) * (CELL + 20)"),
    ("k in range(1, N + 1)", "k in range(1, N)"),
    ("k in range(1, N + 1)", "k in range(N)"),
    ("k in range(1, N + 1)", "k in range(1, 2)"),
    ("w = x[k]", "w = x[k - 1]"),
    ("w = x[k]", "w = x[1]"),
    ("w = x[k]", "w = x[k + 1]"),
    ("w = x[k]", "w = x[k]\n        screen.fill('white')"),
)
FIRST_FRAME = """
import os, pygame, pgzero.runner
def flip():
    pygame.image.save(pygame.display.get_surface(), "frame.bmp")
    print(end="", flush=True)
    os._exit(0)
pygame.display.flip = flip
pgzero.runner.main()
"""


class Made(NamedTuple):
    text: str
    cell: int
    edge: int


def made(chance: Random) -> Made:
    cell = chance.choice((40, 50, 50, 64, 80))
    edge = chance.choice((0, 0, 20, 35))
    queen = chance.choice(QUEENS)
    script = SCRIPT.format(
        cell=cell,
        edge=edge,
        panel=chance.choice((0, 0, 150)),
        board=chance.choice(BOARDS),
        queen=queen,
    )
    if chance.random() < 0.6:
        script = script.replace(*chance.choice(MISTAKES), 1)
    elif chance.random() < 0.5:  # the mirror image
        script = script.replace("(k - 1) * CELL", "(x[k] - 1) * CELL").replace("(w - 1)", "(k - 1)")
    search = plain_source(BY_COLUMNS).replace("N = 8", f"N = {chance.choice((6, 7, 8))}")
    return Made(search + script, cell, edge)


def first_frame(file: Path) -> tuple[str, Path]:
    """What `pgzrun` prints for a script, and where its first frame is saved, if it gets so far."""
    unseen = {**os.environ, "SDL_VIDEODRIVER": "dummy", "SDL_AUDIODRIVER": "dummy"}
    command = [sys.executable, "-X", "utf8", "-c", FIRST_FRAME, file.name]
    done = subprocess.run(command, cwd=file.parent, env=unseen, capture_output=True, check=False)
    return done.stdout.decode(), file.with_name("frame.bmp")


def truth_of(output: str, frame: Path, program: Made) -> Truth:
    if not frame.exists():
        return Truth.WRONG
    columns = re.findall(r"\d+", output.splitlines()[-1])
    listed = {(w, int(k)) for w, k in enumerate(columns, start=1)}
    red = pygame.mask.from_threshold(pygame.image.load(frame), RED, (1, 1, 1))
    boxes = cast("list[pygame.Rect]", red.get_bounding_rects())  # its stub is wrong
    squares = [_square_of(box, program) for box in boxes]
    is_listed = set(squares) in (listed, {square[::-1] for square in listed})
    return Truth.RIGHT if is_listed and len(squares) == len(listed) else Truth.WRONG


def _square_of(box: pygame.Rect, program: Made) -> tuple[int, int] | None:
    """The cell that holds all of it, if one does."""
    corners = (box.top, box.left), (box.bottom - 1, box.right - 1)
    first, last = (
        ((y - program.edge) // program.cell + 1, (x - program.edge) // program.cell + 1)
        for y, x in corners
    )
    return first if first == last else None


def hand_in(folder: Path, program: Made) -> Path:
    (folder / "images").mkdir()
    side = program.cell - 6
    queen = pygame.Surface((side, side), pygame.SRCALPHA)
    pygame.draw.polygon(queen, RED, [(0, 0), (side // 2, side // 3), (side, 0), (side // 2, side)])
    pygame.image.save(queen, folder / "images" / "queen.png")
    (folder / "moje.py").write_text(program.text, "utf-8")
    return folder / "moje.py"


def scored(program: Made) -> tuple[Truth, Outcome]:
    with TemporaryDirectory() as folder:
        file = hand_in(Path(folder), program)
        verdict, _evidence = checks_of(file, Assignment())
        truth = truth_of(*first_frame(file), program)
    if is_false(truth, verdict.outcome) or verdict.outcome is Outcome.UNKNOWN:
        print(
            f"It is {truth.value}: {verdict.message}\n{program.text[program.text.index('CELL') :]}"
        )
    return truth, verdict.outcome


def main(seed: int = 1, count: int = 200) -> None:
    chance = Random(seed)
    with ThreadPoolExecutor(2) as pool:
        print_score("pictures", pool.map(scored, [made(chance) for _program in range(count)]))


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
