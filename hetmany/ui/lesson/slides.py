"""Making a stop's moves. Each stop gives two slides: its question, and then its answer."""

from typing import NamedTuple

from hetmany.drawing.shapes import Part
from hetmany.text.language import Message, grouped, message, named, signed
from hetmany.text.quantities import HOUR
from hetmany.textbook.comparison import PER_SECOND
from hetmany.textbook.lines import lines_of
from hetmany.ui.lesson.stops import CHAPTERS, Move, Until
from hetmany.ui.views.gallery.view import Gallery
from hetmany.ui.views.jobs import Runner
from hetmany.ui.views.place.view import Place
from hetmany.ui.views.search.view import Search
from hetmany.ui.views.view import View
from solver import Progress, Square
from solver.brute_force import Method, count_candidates, number_of
from solver.symmetry import family
from solver.work import Work

SLICE = 0.002  # seconds of a view's own work, before the window gets a turn
COUNTERS = ("tests", "placements", "backtracks", "solutions")


class Slide(NamedTuple):
    chapter: int
    moves: tuple[Move, ...]
    sentences: tuple[Message, Message]


SLIDES = tuple(
    Slide(chapter, moves, sentences)
    for chapter, stops in enumerate(CHAPTERS.values())
    for stop in stops
    for moves, sentences in (
        (stop.setup, (stop.lead, stop.question)),
        (stop.moves, (stop.answer, stop.reason)),
    )
)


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
            lines, settled = lines_of(step)
            at = lines[settled if view.line is None else view.line].square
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
