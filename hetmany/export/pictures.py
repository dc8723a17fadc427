"""Pictures for slides: the window's own scenes, painted without a display."""

import io
from collections.abc import Sequence
from dataclasses import replace
from fractions import Fraction
from itertools import chain

import pygame
from PIL import Image

import solver
from hetmany.drawing import painter, theme
from hetmany.drawing.geometry import Box
from hetmany.drawing.shapes import Rectangle, Scene, Shapes
from hetmany.export import animation
from hetmany.textbook.way import Way
from hetmany.ui.panels import board as marks
from hetmany.ui.panels.board import Board
from hetmany.ui.panels.layout import DEFAULT_SIZE, TOP_BAR, Page
from hetmany.ui.panels.side_panel import Panel
from hetmany.ui.panels.step_board import step_board
from hetmany.ui.views.search.view import Search
from solver import Progress, Square, Step
from solver.work import Work

# In layout units.
BOARD_PICTURE = 448  # the side of a picture with no panel
BOARD_AREA = Box(34, 30, 400, 400)  # leaves room for the numbers, and a margin

PAUSE_SECONDS = Fraction(3)
WIDEST_SAMPLE = 1000  # pixels; a wider picture has the same colours, and takes more memory


def step_picture(step: Step, way: Way, panel: Panel | None, width: int) -> Image.Image:
    """The board alone or, with a panel, all of the search view but its bars."""
    if panel is None:
        board = _board(step.n, width)._replace(way=way)
        return _on_white(step_board(board, step, {}), width)
    page = Page(Box(0, -TOP_BAR, *DEFAULT_SIZE), width / DEFAULT_SIZE[0])
    shapes = replace(Search.fresh(step.n), step=step, way=way, panel=panel).shapes(page)
    scene = Scene((Rectangle(page.body, theme.PAGE), *shapes), page.scale)
    return _painted(scene, (width, round(page.body.height * page.scale)))


def position_picture(n: int, queens: Sequence[Square], width: int) -> Image.Image:
    """The board with these queens, and a line for each attack."""
    board = _board(n, width)
    attacks = (marks.attack_line(board, attack) for attack in solver.attacks(queens))
    return _on_white(chain(marks.position(board, queens), attacks), width)


def png(picture: Image.Image) -> bytes:
    data = io.BytesIO()
    picture.save(data, "PNG", optimize=True)
    return data.getvalue()


def gif(steps: Sequence[Step], way: Way, panel: Panel | None, width: int, pace: int) -> Work[bytes]:
    """A frame for each step, `pace` of them a second. It pauses on solutions and at the end."""
    palette = _palette(steps, way, panel, width)
    times = animation.delays(
        PAUSE_SECONDS if step.is_solution or step is steps[-1] else Fraction(1, pace)
        for step in steps
    )
    frames = (step_picture(step, way, panel, width) for step in steps)
    data = io.BytesIO()
    for done, piece in enumerate(animation.encoded(frames, times, palette)):
        data.write(piece)
        yield Progress(done, len(steps))
    return data.getvalue()


def _palette(steps: Sequence[Step], way: Way, panel: Panel | None, width: int) -> Image.Image:
    """The colours of one step of each kind, which between them have all that the frames need."""
    one_of_each = {(step.event, step.is_solution): step for step in steps}.values()
    width = min(width, WIDEST_SAMPLE)
    return animation.palette_for([step_picture(step, way, panel, width) for step in one_of_each])


def _board(n: int, width: int) -> Board:
    return marks.board_in(BOARD_AREA, n, width / BOARD_PICTURE)


def _on_white(shapes: Shapes, width: int) -> Image.Image:
    ground = Rectangle(Box(0, 0, BOARD_PICTURE, BOARD_PICTURE), theme.WHITE)
    return _painted(Scene((ground, *shapes), width / BOARD_PICTURE), (width, width))


def _painted(scene: Scene, size: tuple[int, int]) -> Image.Image:
    pixels = pygame.image.tobytes(painter.picture(scene, size), "RGB")
    return Image.frombytes("RGB", size, pixels)
