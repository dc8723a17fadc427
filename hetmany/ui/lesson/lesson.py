"""The lesson while it is open: the slide on show, and the keys and chapters that lead elsewhere."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace

from hetmany.actions import Action, OpenPuzzle, Teach
from hetmany.drawing import theme
from hetmany.drawing.geometry import Box, clamp
from hetmany.drawing.shapes import Rectangle, Region, Shapes
from hetmany.text.language import message
from hetmany.ui.bindings import Binding, Bound, Do
from hetmany.ui.lesson.close_ups.choice import view_shapes
from hetmany.ui.lesson.loading import ListedStop, load_stops
from hetmany.ui.lesson.preparing import prepared
from hetmany.ui.lesson.slide import Slide
from hetmany.ui.lesson.strip import strip
from hetmany.ui.panels import bars
from hetmany.ui.panels.layout import Page
from hetmany.ui.views.jobs import Job
from hetmany.ui.views.place.view import Place
from hetmany.ui.views.view import View

BACK = message("Back a slide")
LEAVE = Do.CANCEL.but(label=message("Leave"), explanation=message("Cancel, leave the lesson"))


@dataclass(frozen=True)
class Lesson:
    stops: tuple[ListedStop, ...] = field(default_factory=load_stops)
    slide: Slide = field(default_factory=Slide)
    wanted: int | None = None  # a slide that is being prepared; meanwhile the last one stays
    seen: Mapping[int, Slide] = field(default_factory=dict)  # by their places

    @property
    def latest(self) -> int:
        """The place of the slide that was last asked for, so that quick presses all count."""
        return self.slide.place if self.wanted is None else self.wanted

    @property
    def last(self) -> int:
        return 2 * len(self.stops) - 1

    def turned_to(self, place: int) -> "Lesson":
        return replace(self, wanted=clamp(place, 0, self.last))

    def job(self) -> Job | None:
        return None if self.wanted is None else Job(prepared, (self.stops, self.wanted, self.seen))

    def arrived(self, slide: Slide, own_position: View | None) -> "Lesson":
        """Showing the slide that was wanted. Ctrl+Z brings back a position that it replaces."""
        seen = {**self.seen, slide.place: slide}
        if isinstance(slide.view, Place) and isinstance(own_position, Place):
            slide = slide._replace(view=slide.view.replacing(own_position))
        return Lesson(self.stops, slide, seen=seen)

    def buttons(self) -> tuple[Bound, ...]:
        back = Binding(("pageup",), Teach(self.latest - 1), Do.BACK.label, BACK)
        return self._onward(), back, LEAVE

    def _onward(self) -> Binding:
        """PageDown: to the answer, to the next stop or, after the last, to the puzzle."""
        action = OpenPuzzle() if self.latest == self.last else Teach(self.latest + 1)
        if self.slide.place == self.last:
            return Binding(("pagedown",), action, message("Build it"))
        label = Do.FORWARD.label if self.slide.is_answer else message("Answer")
        return Binding(("pagedown",), action, label, message("On in the lesson"))

    def top_bar(self, page: Page, n: int | None) -> Shapes:
        """The chapters in place of the tabs, with a line between the two halves."""
        chapters: dict[tuple[int, object], Action] = {}
        for index, (half, title, _stop) in enumerate(self.stops):
            chapters.setdefault((half, title), Teach(2 * index))
        tabs = [(str(title), action) for (_half, title), action in chapters.items()]
        half, title, _stop = self.stops[self.slide.stop]
        halves = [half for half, _title in chapters]
        firsts = {halves.index(half) for half in halves} - {0}
        return bars.top_bar(page, tabs, list(chapters).index((half, title)), n, firsts)

    def shapes(self, view: View, page: Page) -> Shapes:
        """The view, with a frame round what matters unless someone has changed the view."""
        drawn = list(view_shapes(view, page, self.slide))
        yield from drawn
        if self.slide.parts and self.slide.still_shows(view):
            for shape in drawn:
                if isinstance(shape, Region) and shape.part in self.slide.parts:
                    yield Rectangle(shape.box, outline=theme.PURPLE, stroke=3, radius=6)

    def strip(self, box: Box, buttons: list[Binding]) -> Shapes:
        return strip(box, self.slide, [each.half for each in self.stops], buttons)
