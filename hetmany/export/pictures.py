"""Pictures for slides: the window's own scenes, painted without a display."""

import io
from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace

import pygame
from PIL import Image

import solver
from hetmany.drawing import painter, theme
from hetmany.drawing.geometry import Box
from hetmany.drawing.shapes import Rectangle, Scene, Shapes
from hetmany.panels import board as marks
from hetmany.panels.board import Board
from hetmany.panels.layout import DEFAULT_SIZE, TOP_BAR, Page
from hetmany.panels.side_panel import Panel
from hetmany.panels.step_board import step_board
from hetmany.views.search.view import Search
from solver import Progress, Square, Step
from solver.work import Work

BOARD_PICTURE = 448  # layout units: a board of 400, its numbers and a margin
LAST_FRAME_SECONDS = 3


def step_picture(step: Step, panel: Panel | None, width: int) -> Image.Image:
    """The board alone or, with a panel, all of the search view but its bars."""
    if panel is None:
        return _board_picture(step.n, width, lambda board: step_board(board, step, {}))
    page = Page(Box(0, -TOP_BAR, *DEFAULT_SIZE), width / DEFAULT_SIZE[0])
    search = replace(Search.fresh(step.n), step=step, panel=panel)
    shapes = (Rectangle(page.body, theme.PAGE), *search.body(page))
    return _painted(Scene(shapes, page.scale), (width, round(page.body.height * page.scale)))


def position_picture(n: int, queens: Sequence[Square], width: int) -> Image.Image:
    def shapes(board: Board) -> Shapes:
        yield from marks.squares(board, {})
        yield from marks.numbers(board)
        yield from marks.queens(board, queens)
        yield from (marks.attack_line(board, attack) for attack in solver.attacks(queens))

    return _board_picture(n, width, shapes)


def png(picture: Image.Image) -> bytes:
    data = io.BytesIO()
    picture.save(data, "PNG", optimize=True)
    return data.getvalue()


def gif(steps: Sequence[Step], panel: Panel | None, width: int, pace: float) -> Work[bytes]:
    """A frame for each step, `pace` of them a second. It lingers on solutions and at the end."""
    palette = _palette([step_picture(step, panel, width) for step in _samples(steps)])
    frames = []
    for step in steps:
        picture = step_picture(step, panel, width)
        frames.append(picture.quantize(palette=palette, dither=Image.Dither.NONE))
        yield Progress(len(frames), len(steps))
    lingers = (step.is_solution or step is steps[-1] for step in steps)
    times = [1000 * (LAST_FRAME_SECONDS if long else 1 / pace) for long in lingers]
    data = io.BytesIO()
    frames[0].save(data, "GIF", save_all=True, append_images=frames[1:], duration=times, loop=0)
    return data.getvalue()


def _samples(steps: Sequence[Step]) -> Iterator[Step]:
    """One step of each kind, which between them have all the colours."""
    return iter({(step.event, step.is_solution): step for step in steps}.values())


def _palette(pictures: Sequence[Image.Image]) -> Image.Image:
    """One palette for every frame: what doesn't move then stays the same, and costs nothing."""
    width, height = pictures[0].size
    sheet = Image.new("RGB", (width, height * len(pictures)))
    for index, picture in enumerate(pictures):
        sheet.paste(picture, (0, index * height))
    return sheet.quantize(255, Image.Quantize.MAXCOVERAGE)


def _board_picture(n: int, width: int, draw: Callable[[Board], Shapes]) -> Image.Image:
    scale = width / BOARD_PICTURE
    ground = Rectangle(Box(0, 0, BOARD_PICTURE, BOARD_PICTURE), theme.WHITE)
    board = marks.board_in(Box(34, 30, 400, 400), n, scale)
    return _painted(Scene((ground, *draw(board)), scale), (width, width))


def _painted(scene: Scene, size: tuple[int, int]) -> Image.Image:
    return Image.frombytes("RGB", size, pygame.image.tobytes(painter.picture(scene, size), "RGB"))
