"""A program's own picture, as it drew it, with the fault marked on it."""

from collections.abc import Sequence

from hetmany.drawing import theme
from hetmany.drawing.geometry import Box, around
from hetmany.drawing.shapes import Picture, Rectangle, Shapes
from hetmany.homework.child.protocol import Frame
from hetmany.homework.results import Area

MOST_MARKED = 12
SMALLEST_MARK = 12
MARGIN = 0.12  # of the picture's side: the room round it for a queen that is off its edge


def own_picture(box: Box, frame: Frame, areas: Sequence[Area]) -> Shapes:
    width, height = frame.size
    is_outside = any(x < 0 or y < 0 or x + w > width or y + h > height for x, y, w, h in areas)
    room = box.inset(box.width * MARGIN, box.height * MARGIN) if is_outside else box
    scale = min(room.width / width, room.height / height)
    place = around(room.centre, width * scale, height * scale)
    yield Picture(place, frame.pixels, frame.size)
    yield Rectangle(place.inset(-1, -1), None, theme.SLATE, 1)
    for left, top, across, down in areas[:MOST_MARKED]:
        centre = place.left + (left + across / 2) * scale, place.top + (top + down / 2) * scale
        side = min(max(SMALLEST_MARK, across * scale, down * scale) + 4, box.width / 2)
        yield Rectangle(_within(box, around(centre, side, side)), None, theme.RED, 3, radius=4)


def _within(box: Box, mark: Box) -> Box:
    """A mark that is far off stands at the edge that it is past."""
    left = max(box.left, min(mark.left, box.right - mark.width))
    top = max(box.top, min(mark.top, box.bottom - mark.height))
    return mark._replace(left=left, top=top)
