"""The lesson at one slide: its view, and the keys, chapters, frame and strip that it adds."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from typing import NamedTuple

from hetmany.actions import Action, Teach
from hetmany.drawing import theme
from hetmany.drawing.geometry import Box, clamp
from hetmany.drawing.shapes import Part, Rectangle, Region, Shapes
from hetmany.drawing.text import height_of, label, paragraph
from hetmany.drawing.theme import Style
from hetmany.text.language import Message, grouped, message, named, signed
from hetmany.text.quantities import HOUR
from hetmany.textbook.comparison import PER_SECOND
from hetmany.ui.bindings import Binding, Bound, Do
from hetmany.ui.lesson.stops import CHAPTERS, AskClass, Move, Reveal, Say, Until
from hetmany.ui.panels import widgets
from hetmany.ui.panels.layout import MARGIN
from hetmany.ui.views.gallery.view import Gallery
from hetmany.ui.views.jobs import Job, Runner
from hetmany.ui.views.place.view import Place
from hetmany.ui.views.search.view import Search
from hetmany.ui.views.view import View
from solver import Progress, Square
from solver.brute_force import Method, count_candidates, number_of
from solver.symmetry import family
from solver.work import Work

QUESTION = Style(25, theme.BLUE, theme.BOLD)
ANSWER = Style(25, theme.GREEN, theme.BOLD)
STYLES: dict[type, Style] = {Say: Style(21), AskClass: QUESTION, Reveal: ANSWER}
SLICE = 0.002  # seconds of a view's own work, before the window gets a turn
COUNTERS = ("tests", "placements", "backtracks", "solutions")


class Slide(NamedTuple):
    chapter: int
    moves: tuple[Move, ...]
    sentences: tuple[Message, ...]


def _slides() -> Iterator[Slide]:
    for chapter, script in enumerate(CHAPTERS.values()):
        moves: tuple[Move, ...] = ()
        sentences: tuple[Message, ...] = ()
        for entry in script:
            if isinstance(entry, Message):
                sentences += (entry,)
            else:
                moves += entry
            if len(sentences) == 2:
                yield Slide(chapter, moves, sentences)
                moves, sentences = (), ()


SLIDES = tuple(_slides())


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
        return replace(self, wanted=clamp(action.place, 0, len(SLIDES) - 1))

    def arrived(self, view: View, earlier: View | None) -> "Lesson":
        """At the wanted slide. A position that its view replaces stays within reach of Ctrl+Z."""
        if isinstance(view, Place) and isinstance(earlier, Place):
            lost = () if earlier.queens in ((), view.queens) else ((earlier.n, earlier.queens),)
            view = replace(view, history=earlier.history + lost)
        return Lesson(self.latest, view)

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
        sentences = SLIDES[self.place].sentences
        texts = [str(each.about(**values(view))) for each in sentences]
        styles = [STYLES[type(each)] for each in sentences]
        heights = [height_of(*each, box.width) for each in zip(texts, styles, strict=True)]
        rest = box.inset(0, max(0, box.height - sum(heights)) / 2)
        for text, style, height in zip(texts, styles, heights, strict=True):
            room, rest = rest.cut_top(height * min(1, box.height / sum(heights)))
            yield from paragraph(room, text, style)


def staged(place: int) -> Work[View]:
    """The view for a slide: the last one that was opened afresh, after all the moves since."""
    moves = [move for slide in SLIDES[: place + 1] for move in slide.moves]
    first, view = [(i, move) for i, move in enumerate(moves) if isinstance(move, View)][-1]
    for move in moves[first:]:
        if isinstance(move, Until):
            view = yield from _reached(view, move)
        elif not isinstance(move, View | Part):
            view = view.handle(move)
        runner = Runner()
        while (view := runner.advance(view, SLICE)) and runner.is_busy:
            yield Progress(0)
    return view


def _reached(view: View, goal: Until) -> Work[View]:
    while not goal.test(later := view.handle(goal.action)):
        if later == view:
            raise LookupError(message("A stop waits for something that never happens."))
        view = later
        yield Progress(0)
    return later


def values(view: View) -> dict[str, object]:
    """What a text may name in {braces}, as it is in this view, in the language in use."""
    candidates = count_candidates(Method.ANY_SQUARES, view.n)
    known = {"n": view.n, "rate": grouped(PER_SECOND), "candidates": grouped(candidates)}
    known |= {"hours": _hours(candidates)}
    match view:
        case Place(queens=(*_others, queen)):
            known |= _about(queen)
        case Gallery(totals=(total, basic), solution=tuple() as solution):
            known |= {"solutions": grouped(total), "basic": grouped(basic)}
            known |= {"number": view.chosen + 1, "family": len(family(solution))}
        case Search(step=step):
            at = view.program_line.square
            known |= _about(view.way.square(at)) | {"depth": at.row, "caller": at.row - 1}
            known |= {name: grouped(getattr(step, name)) for name in COUNTERS}
            known |= {"x": list(step.columns)}
            if step.is_solution:
                known |= {"first_hours": _hours(number_of(Method.ANY_SQUARES, step.columns))}
    return known


def _about(square: Square) -> dict[str, object]:
    w, k = square
    return {"square": named(square), "w": w, "k": k, "sum": w + k, "difference": signed(w - k)}


def _hours(candidates: int) -> str:
    return grouped(round(candidates / PER_SECOND / HOUR))
