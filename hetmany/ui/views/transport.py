"""Stepping, playing and seeking, which the search, the comparison and a pupil's program share."""

from abc import abstractmethod
from dataclasses import KW_ONLY, dataclass, replace
from typing import NamedTuple, TypeVar

from hetmany.actions import Action, GoTo, Tick
from hetmany.drawing import theme
from hetmany.drawing.geometry import Box, Point, around
from hetmany.drawing.shapes import CENTRE, RIGHT, Circle, Cross, Hotspot, Mouse, Rectangle, Shapes
from hetmany.drawing.text import label, width_of
from hetmany.text.language import _, counted, message
from hetmany.text.quantities import compact
from hetmany.ui.bindings import Bound, Do
from hetmany.ui.panels import widgets
from hetmany.ui.views.view import View

V = TypeVar("V", bound="SteppingView")

PACES = (0.5, 1, 2, 4, 8, 15, 30, 100, 300, 1000, 5000)  # steps a second
FASTEST_ANIMATED = 4
ANIMATION_SECONDS = 0.2
COUNT = theme.Style(15)
OPEN_END = 26  # room for the dots of a timeline whose end isn't known


class Timeline(NamedTuple):
    position: int
    span: int
    is_open_ended: bool
    solutions: tuple[int, ...]
    fault: int | None = None
    by_lines: bool = False


@dataclass(frozen=True)
class SteppingView(View):
    """A view of a run with numbered steps. It says how to move, and this class says when."""

    _options: KW_ONLY
    is_playing: bool = False
    pace: int = PACES.index(2)
    due: float = 0  # the part of the next step that has already passed

    @property
    def motion(self) -> float:
        """How far the last step's animation has got. Nothing ever waits for it."""
        if not self.is_playing or PACES[self.pace] > FASTEST_ANIMATED:
            return 1
        return min(1, self.due / PACES[self.pace] / ANIMATION_SECONDS)

    @property
    def play_button(self) -> Bound:
        return Do.PLAY.but(label=message("Pause")) if self.is_playing else Do.PLAY

    @abstractmethod
    def forward(self: V, count: int) -> V:
        """So many steps on, or fewer and `stopped` if a solution or the end comes first."""

    @abstractmethod
    def back(self: V) -> V:
        """One step back."""

    @abstractmethod
    def seek(self: V, number: int) -> V:
        """At the step with this number, or as near to it as the run goes."""

    @abstractmethod
    def timeline(self) -> Timeline:
        """How far the run has got."""

    def stopped(self: V) -> V:
        """Standing still. A view that may be waiting for a jump drops it here."""
        return replace(self, is_playing=False)

    def handle(self: V, action: Action) -> V:
        match action:
            case Do.FORWARD:
                return self.stopped().forward(1)
            case Do.BACK:
                return self.stopped().back()
            case Do.RESTART:
                return self.stopped().seek(0)
            case GoTo(number):
                return self.stopped().seek(number)
            case Do.PLAY:
                return replace(self.stopped(), is_playing=not self.is_playing, due=1)  # at once
            case Do.SLOWER:
                return replace(self, pace=max(self.pace - 1, 0))
            case Do.FASTER:
                return replace(self, pace=min(self.pace + 1, len(PACES) - 1))
            case Tick(seconds):
                count, due = divmod(self.due + seconds * PACES[self.pace], 1)
                later = replace(self, due=due)
                return later.forward(int(count)) if count else later
        return self

    def is_moving(self) -> bool:
        return self.is_playing

    def keys(self) -> tuple[Bound, ...]:
        jumps = (Do.NEXT_SOLUTION, Do.PREVIOUS_SOLUTION)
        return (*jumps, Do.SLOWER, Do.FASTER, Do.ASK_STEP)

    def footer(self, box: Box) -> Shapes:
        """The pace of playing, the timeline and the step's number."""
        line = self.timeline()
        pace_box, rest = box.cut_left(176)
        # Sized for the longest count, so that the bar holds still while the steps go by.
        longest = _count(line._replace(position=line.span))
        count_box, rest = rest.cut_right(max(150, width_of(longest, COUNT) + 12))
        yield from _pace(pace_box, _pace_text(PACES[self.pace], line.by_lines))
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
    track = around(box.centre, box.width, 5)
    y = box.centre[1]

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
