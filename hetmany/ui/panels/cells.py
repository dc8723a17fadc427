"""A list as a row of cells. The lesson's arrays and a pupil's look alike."""

from hetmany.drawing import theme
from hetmany.drawing.geometry import Box, around, window_on
from hetmany.drawing.shapes import CENTRE, Rectangle, Shapes
from hetmany.drawing.text import label
from hetmany.drawing.theme import Style
from hetmany.text.language import signed


def cells(strip: Box, indices: range, middle: int, n: int) -> tuple[dict[int, Box], Shapes]:
    """The cells that fit, around the one that matters, and the dots for those left out."""
    narrowest = 24.5 if n <= 10 else 34  # "−10" needs more room than "−9"
    count = min(int(strip.width // narrowest), max(2 * n - 1, len(indices)))
    width, height = min(40, strip.width / count), min(30, strip.height - 3)
    near = window_on(indices, middle, count)
    slots = around(strip.centre, strip.width, height)._replace(width=count * width).columns(count)
    boxes = dict(zip(near, slots, strict=False))
    dots = [boxes.pop(near[end]) for end in (0, -1) if near[end] != indices[end]]
    return boxes, (label(box, "⋯", theme.NOTE, CENTRE) for box in dots)


def value_cell(box: Box, value: object, is_written: bool, index: int | None = None) -> Shapes:
    edge = (theme.BLUE, 2) if is_written else (theme.BORDER, 1)
    yield Rectangle(box.inset(1, 0), theme.WHITE, *edge, radius=4)
    if index is not None:
        top, box = box.cut_top(box.height * 0.46)
        yield label(top, signed(index), Style(11, theme.MUTED), CENTRE)
    style = Style(13, theme.INK, theme.BOLD) if value else Style(13, theme.MUTED)
    yield label(box.inset(2, 0), "–" if value is None else str(value), style, CENTRE)
