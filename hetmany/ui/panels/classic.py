"""The lesson's own picture: a black grid on white, and the queens."""

from hetmany.drawing import theme
from hetmany.drawing.geometry import Box
from hetmany.drawing.shapes import CENTRE, Rectangle, Scene, Shape
from hetmany.drawing.text import label
from hetmany.ui.panels import board as marks
from solver import Event, Step


def classic_scene(pixels: tuple[int, int], step: Step, note: str) -> Scene:
    area = Box(0, 0, *pixels)
    board = marks.board_in(area, step.n, 1)
    shapes: list[Shape] = [
        Rectangle(area, theme.WHITE),
        marks.grid(board, step.columns, theme.BLACK),
    ]
    if step.event is Event.REJECT and step.square:  # or the key would seem to do nothing
        shapes.append(marks.ghost(board, step.square, theme.MUTED))
    if note:
        strip = area.cut_bottom(32)[0]
        shapes += [Rectangle(strip, theme.PAGE), label(strip, note, theme.BODY, CENTRE)]
    return Scene(tuple(shapes), 1)
