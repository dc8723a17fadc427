"""The bar that shows how far a run has got, with the pace of playing beside it."""

from typing import NamedTuple

from hetmany.actions import Action, GoTo
from hetmany.drawing import theme
from hetmany.drawing.geometry import Box, Point, around
from hetmany.drawing.shapes import CENTRE, RIGHT, Circle, Cross, Hotspot, Mouse, Rectangle, Shapes
from hetmany.drawing.text import label, width_of
from hetmany.text.language import _, counted
from hetmany.text.quantities import compact
from hetmany.ui.bindings import Do
from hetmany.ui.panels import widgets

COUNT = theme.Style(15)
OPEN_END = 26  # room for the dots of a timeline whose end isn't known


class Timeline(NamedTuple):
    position: int
    span: int
    is_open_ended: bool
    solutions: tuple[int, ...]
    fault: int | None = None
    by_lines: bool = False


def timeline(box: Box, line: Timeline, steps_per_second: float) -> Shapes:
    pace_box, rest = box.cut_left(176)
    # Sized for the longest count, so that the bar holds still while the steps go by.
    longest = _count(line._replace(position=line.span))
    count_box, rest = rest.cut_right(max(150, width_of(longest, COUNT) + 12))
    yield from _pace(pace_box, _pace_text(steps_per_second, line.by_lines))
    yield label(count_box, _count(line), COUNT, RIGHT)
    yield from _bar(rest.inset(20, 0), line)


def _count(line: Timeline) -> str:
    text = _("step {step}") if line.is_open_ended else _("step {step} of {last}")
    return text.format(step=compact(line.position), last=compact(line.span))


def _pace(box: Box, text: str) -> Shapes:
    slower, rest = box.cut_left(26)
    faster, middle = rest.cut_right(26)
    for key_box, binding in ((slower, Do.SLOWER), (faster, Do.FASTER)):
        yield from widgets.cap(key_box, binding.keys[0])
        yield Hotspot(key_box, binding.action)
    yield label(middle.inset(4, 0), text, theme.NOTE, CENTRE)


def _pace_text(per_second: float, by_lines: bool) -> str:
    if per_second < 1:
        text = _("a line every {seconds} s") if by_lines else _("a step every {seconds} s")
        return text.format(seconds=round(1 / per_second))
    count = round(per_second)
    if by_lines:
        return str(counted("{count} line/s", "{count} lines/s", count))
    return str(counted("{count} step/s", "{count} steps/s", count))


def _bar(box: Box, line: Timeline) -> Shapes:
    tail, box = box.cut_right(OPEN_END if line.is_open_ended else 0)
    track, y = around(box.centre, box.width, 5), box.centre[1]

    def x_of(number: int) -> float:
        return track.left + track.width * (number / max(1, line.span))

    def go_to(point: Point) -> Action:
        share = (point[0] - track.left) / track.width
        return GoTo(line.span if share >= 1 else max(0, round(share * line.span)))

    yield Rectangle(track, theme.BORDER, radius=2)
    yield Rectangle(track._replace(width=x_of(line.position) - track.left), theme.BLUE, radius=2)
    if line.is_open_ended:
        yield from (Circle(dot.centre, 2, theme.MUTED) for dot in tail.columns(3))
    marks = sorted({round(x_of(number)) for number in line.solutions})
    for x in marks:
        width = 10 if len(marks) <= 12 else 2
        yield Rectangle(around((x, y), width, 10 + 8 // width), theme.GREEN, radius=width // 2)
    if line.fault is not None:
        yield Cross((x_of(line.fault), y), 7, theme.RED, 3)
    yield Circle((x_of(line.position), y), 9, theme.BLUE, theme.WHITE, 1.5)
    yield Hotspot(box.inset(-12, 0), go_to, Mouse.DRAG)
