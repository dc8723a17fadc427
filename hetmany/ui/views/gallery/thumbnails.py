"""Rows of small boards: a page of solutions, and one solution's rotations and reflections."""

from collections.abc import Mapping

from hetmany.actions import Action, Choose, Select
from hetmany.drawing import theme
from hetmany.drawing.geometry import Box, around
from hetmany.drawing.shapes import CENTRE, Hotspot, Rectangle, Shapes
from hetmany.drawing.text import label
from hetmany.drawing.theme import Style
from hetmany.text.language import _, grouped, message
from hetmany.ui.panels.board import thumbnail
from hetmany.ui.panels.widgets import Caption
from solver.stepper import Columns
from solver.symmetry import Symmetry, family, transformed

REPEAT = theme.mixed(theme.INK, theme.WHITE, 0.5)
NAME = Style(13, theme.MUTED)
CHOSEN_NAME = Style(13, theme.BLUE, theme.BOLD)
NAME_HEIGHT = 17
SYMMETRIES = {
    Symmetry.IDENTITY: message("as it is"),
    Symmetry.TURN_90: message("turned 90°"),
    Symmetry.TURN_180: message("turned 180°"),
    Symmetry.TURN_270: message("turned 270°"),
    Symmetry.MIRROR_LEFT_RIGHT: message("mirrored in |"),
    Symmetry.MIRROR_TOP_BOTTOM: message("mirrored in —"),
    Symmetry.MIRROR_FALLING: message("mirrored in \\"),
    Symmetry.MIRROR_RISING: message("mirrored in /"),
}


def thumbnails(cells: list[Box], solutions: Mapping[int, Columns], chosen: int) -> Shapes:
    """A page of solutions, which come by their places in the whole list."""
    for cell, (index, solution) in zip(cells, solutions.items(), strict=False):
        yield from _entry(cell, solution, grouped(index + 1), index == chosen, Select(index))


def family_of(box: Box, basic: Columns, chosen: Symmetry) -> Shapes:
    """All eight images. One that repeats an earlier one is pale, and has = before its name."""
    title, box = box.cut_top(30)
    yield Rectangle(title.cut_top(4)[1].cut_top(1)[0], theme.BORDER)
    yield label(title.cut_top(6)[1], _("Its rotations and reflections (= marks a repeat)"), NAME)
    seen: set[Columns] = set()
    for cell, symmetry in zip(box.cells(2, 4), Symmetry, strict=True):
        image = transformed(basic, symmetry)
        name = f"= {SYMMETRIES[symmetry]}" if image in seen else str(SYMMETRIES[symmetry])
        colour = REPEAT if image in seen else theme.INK
        yield from _entry(cell, image, name, symmetry is chosen, Choose(symmetry), colour)
        seen.add(image)


def family_caption(number: int, solution: Columns) -> Caption:
    headline = _("Basic solution no. {number}").format(number=grouped(number))
    reasons = {
        8: _("Its rotations and reflections give 8 different solutions."),
        4: _("A half turn leaves it as it was, so its family has only 4 members, not 8."),
        2: _("A quarter turn leaves it as it was, so its family has only 2 members, not 8."),
        1: _("Every rotation and reflection leaves it as it was."),
    }
    return Caption(headline, reasons[len(family(solution))], theme.GREEN)


def _entry(
    cell: Box,
    solution: Columns,
    name: str,
    is_chosen: bool,
    action: Action,
    colour: theme.Colour = theme.INK,
) -> Shapes:
    """A small board over its name."""
    side = min(cell.width, cell.height - NAME_HEIGHT)
    below, room = around(cell.centre, cell.width, side + NAME_HEIGHT).cut_bottom(NAME_HEIGHT)
    picture = around(room.centre, side - 9, side - 9)
    if is_chosen:
        yield Rectangle(picture.inset(-4, -4), theme.BLUE, radius=3)
    yield from thumbnail(picture, solution, colour)
    yield label(below.inset(1, 0), name, CHOSEN_NAME if is_chosen else NAME, CENTRE)
    yield Hotspot(cell, action)
