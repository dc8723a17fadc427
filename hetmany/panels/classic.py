"""The lesson's own picture: a black grid on white, and the queens."""

from hetmany.drawing import theme
from hetmany.drawing.geometry import Box
from hetmany.drawing.shapes import CENTRE, Rectangle, Scene, Shape
from hetmany.drawing.text import label
from hetmany.panels import board as marks
from hetmany.panels.narration import waiting_caption
from solver import Event, Step

CELL = 50


def classic_scene(pixels: tuple[int, int], step: Step, steps_passed: int | None) -> Scene:
    area = Box(0, 0, *pixels)
    board = marks.board_in(area, step.n, 1)
    shapes: list[Shape] = [
        Rectangle(area, theme.WHITE),
        marks.grid(board, step.columns, theme.BLACK),
    ]
    if step.event is Event.REJECT and step.square:  # or the key would seem to do nothing
        shapes.append(marks.ghost(board, step.square, theme.MUTED))
    if steps_passed is not None:
        strip, text = area.cut_bottom(32)[0], waiting_caption(steps_passed).detail
        shapes += [Rectangle(strip, theme.PAGE), label(strip, text, theme.BODY, CENTRE)]
    return Scene(tuple(shapes), 1)
