"""Where the lesson stands, and what it adds to a view: keys, chapters, a frame and the strip."""

from dataclasses import dataclass, replace

from hetmany.actions import Action, Teach
from hetmany.drawing import theme
from hetmany.drawing.geometry import Box
from hetmany.drawing.shapes import Rectangle, Region, Shapes
from hetmany.drawing.text import height_of, label, paragraph
from hetmany.drawing.theme import Style
from hetmany.text.language import message
from hetmany.ui.bindings import Binding, Bound, Do
from hetmany.ui.lesson.slides import SLIDES, staged, values
from hetmany.ui.lesson.stops import CHAPTERS
from hetmany.ui.panels import widgets
from hetmany.ui.panels.layout import MARGIN
from hetmany.ui.views.jobs import Job
from hetmany.ui.views.view import View

PLAIN = Style(21)
QUESTION = Style(25, theme.BLUE, theme.BOLD)
ANSWER = Style(25, theme.GREEN, theme.BOLD)


@dataclass(frozen=True)
class Lesson:
    place: int = 0  # among the slides
    view: View | None = None  # as that slide set it up
    wanted: int | None = None  # a slide that is being set up; meanwhile the last one stays

    def job(self) -> Job | None:
        return None if self.wanted is None else Job(staged, (self.wanted,))

    @property
    def latest(self) -> int:
        return self.place if self.wanted is None else self.wanted

    def turned(self, action: Teach) -> "Lesson":
        return replace(self, wanted=min(max(0, action.place), len(SLIDES) - 1))

    def buttons(self) -> tuple[Bound, ...]:
        onward = Do.FORWARD.label if self.place % 2 else message("Answer")
        return (
            Binding(("pagedown",), Teach(self.latest + 1), onward, message("On in the lesson")),
            Binding(("pageup",), Teach(self.latest - 1), Do.BACK.label, message("Back a slide")),
            Do.CANCEL.but(label=message("Leave"), explanation=message("Cancel, leave the lesson")),
        )

    def chapters(self) -> tuple[list[tuple[str, Action]], int]:
        """Each chapter's title and the way to it, and which of them is open."""
        owners = [slide.chapter for slide in SLIDES]
        ways = (Teach(owners.index(chapter)) for chapter in range(len(CHAPTERS)))
        return list(zip(map(str, CHAPTERS), ways, strict=True)), owners[self.place]

    def framed(self, shapes: Shapes, view: View) -> Shapes:
        """A view's shapes, and a frame round what matters unless someone has changed the view."""
        drawn, parts = list(shapes), SLIDES[self.place].moves if view == self.view else ()
        yield from drawn
        for shape in drawn:
            if isinstance(shape, Region) and shape.part in parts:
                yield Rectangle(shape.box, outline=theme.PURPLE, stroke=3, radius=6)

    def strip(self, box: Box, buttons: list[Binding]) -> Shapes:
        is_answer = self.place % 2
        yield Rectangle(box, theme.PALE_GREEN if is_answer else theme.WHITE)
        track, box = box.cut_top(5)
        yield Rectangle(track, theme.BORDER)
        yield Rectangle(track.cut_left(track.width * (self.place + 1) / len(SLIDES))[0], theme.BLUE)
        keys, text = box.inset(MARGIN, 5).cut_right(148)
        count, *rows = keys.rows(4)
        yield label(count, f"{self.place // 2 + 1} / {len(SLIDES) // 2}", theme.NOTE)
        for row, button in zip(rows, buttons, strict=False):
            yield from widgets.key_buttons(row, [button])
        if self.view:
            yield from self._sentences(text.cut_right(12)[1], self.view)

    def _sentences(self, box: Box, view: View) -> Shapes:
        texts = [str(each.about(**values(view))) for each in SLIDES[self.place].sentences]
        styles = (ANSWER, PLAIN) if self.place % 2 else (PLAIN, QUESTION)
        heights = [height_of(*each, box.width) for each in zip(texts, styles, strict=True)]
        rest = box.inset(0, max(0, box.height - sum(heights)) / 2)
        for text, style, height in zip(texts, styles, heights, strict=True):
            room, rest = rest.cut_top(height * min(1, box.height / sum(heights)))
            yield from paragraph(room, text, style)
