"""What the window shows at a stop's question, or at its answer."""

from typing import NamedTuple

from hetmany.actions import PointAt
from hetmany.drawing.shapes import Part
from hetmany.text.language import Message
from hetmany.ui.lesson.script import CloseUp
from hetmany.ui.views.view import View


class Slide(NamedTuple):
    place: int = 0  # from 0, two for each stop
    view: View | None = None  # None if a mistake kept it from being set up
    close_up: CloseUp | None = None
    hidden: frozenset[str] = frozenset()  # the code that has gaps in its place
    asked: frozenset[str] = frozenset()  # the code that this stop asks for
    parts: tuple[Part, ...] = ()  # to be framed
    sentences: tuple[Message, ...] = ()
    mistake: Message | None = None  # it is shown in place of the sentences

    @property
    def stop(self) -> int:
        """Its stop's place among the stops, from 0."""
        return self.place // 2

    @property
    def is_answer(self) -> bool:
        return self.place % 2 == 1

    def still_shows(self, view: View) -> bool:
        """Whether a view is as this slide set it up, wherever the mouse has been."""
        return view.handle(PointAt(None)) == self.view
