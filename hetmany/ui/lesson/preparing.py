"""Making a slide by playing its stop's moves, and saying what is wrong where that fails."""

from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import replace
from typing import Any

from hetmany.actions import Action
from hetmany.drawing.shapes import Part, Region, Shape, Text
from hetmany.text.language import UserError, message
from hetmany.text.writing import excerpt
from hetmany.textbook.way import Way
from hetmany.ui.lesson.close_ups import choice
from hetmany.ui.lesson.loading import ListedStop, in_words, scripts_of
from hetmany.ui.lesson.script import CloseUp, Fill, Hide, Until
from hetmany.ui.lesson.slide import Slide
from hetmany.ui.lesson.values import values
from hetmany.ui.panels.layout import DEFAULT_SIZE, lesson_page
from hetmany.ui.settings import WITHOUT_SCRIPT
from hetmany.ui.views.compare.view import Compare
from hetmany.ui.views.gallery.view import Gallery
from hetmany.ui.views.jobs import Runner
from hetmany.ui.views.place.view import Place
from hetmany.ui.views.quiz.view import Quiz
from hetmany.ui.views.search.view import Search
from hetmany.ui.views.view import View
from solver import MAX_N, Progress
from solver.work import Work

VIEWS = (Search, Place, Quiz, Gallery, Compare)  # not Program, which holds the teacher's own work
SLICE = 0.0005  # seconds of a view's own work, before the window gets a turn
MOST_TRIES = 20_000  # of an Until; the whole search on 8 × 8 has fewer steps


class MistakeError(UserError):
    """A mistake that already names its stop."""


def prepared(stops: Sequence[ListedStop], place: int, seen: Mapping[int, Slide]) -> Work[Slide]:
    """The slide at a place. Slides that have been seen save playing the moves up to them."""
    if place in seen:
        return seen[place]
    try:
        slide = yield from _played(stops, place, seen)
        with _blaming(stops, place):
            _check_sentences(slide)
            _check_picture(slide)
    except MistakeError as error:
        return Slide(place, mistake=error.reason)
    return slide


@contextmanager
def _blaming(stops: Sequence[ListedStop], place: int) -> Iterator[None]:
    """Turn whatever goes wrong in the block into a mistake that names this slide's stop."""
    try:
        yield
    except MistakeError:
        raise
    except Exception as error:
        raise MistakeError(
            message(
                "Stop {number} ({chapter}) in stops.py has a mistake. {reason}",
                number=place // 2 + 1,
                chapter=stops[place // 2].chapter,
                reason=error.reason if isinstance(error, UserError) else in_words(error),
            )
        ) from error


def _played(stops: Sequence[ListedStop], place: int, seen: Mapping[int, Slide]) -> Work[Slide]:
    """The slide after its own moves, which start from the slide before unless they open a view."""
    if place in seen and seen[place].view:
        return seen[place]
    with _blaming(stops, place):
        scripts = scripts_of(stops[place // 2].stop)
        moves, sentences = scripts[place % 2]
        slide = Slide()
        if place and not any(isinstance(move, View) for move in moves):
            slide = yield from _played(stops, place - 1, seen)
        asked = [code for move in scripts[1].moves if isinstance(move, Fill) for code in move.code]
        slide = slide._replace(place=place, asked=frozenset(asked), parts=(), sentences=sentences)
        for move in moves:
            slide = yield from _after(slide, move)
    return slide


def _after(slide: Slide, move: Any) -> Work[Slide]:
    """The slide after one move."""
    match move:
        case Part():
            return slide._replace(parts=(*slide.parts, move))
        case CloseUp():
            return slide._replace(close_up=move)
        case Hide():
            return slide._replace(hidden=slide.hidden | move.code)
        case Fill() if not move.code <= slide.hidden:
            code = min(move.code - slide.hidden)
            raise UserError("Fill names “{code}”, which no Hide has hidden.", code=code)
        case Fill():
            return slide._replace(hidden=slide.hidden - move.code)
        case View():
            view = _opened(move)
        case Until():
            view = yield from _reached(_view_of(slide), move)
        case Action():
            view = _changed(_view_of(slide), move)
        case _:
            raise UserError("{value} is not a move.", value=excerpt(repr(move)))
    return slide._replace(view=(yield from _settled(view)))


def _view_of(slide: Slide) -> View:
    if slide.view is None:
        raise UserError("It must begin by opening a view, such as Search.fresh(4).")
    return slide.view


def _opened(view: View) -> View:
    """The view, going by columns."""
    if not isinstance(view, VIEWS):
        raise UserError("The lesson can't open the view {name}.", name=type(view).__name__)
    if not 1 <= view.n <= MAX_N:
        raise UserError("N must be from 1 to {most}, but it is {n}.", most=MAX_N, n=view.n)
    return replace(view, way=Way.COLUMNS)


def _changed(view: View, action: Action) -> View:
    later = view.handle(action)
    if later == view:
        raise UserError("The move {move} does nothing in this view.", move=excerpt(str(action)))
    return later


def _reached(view: View, goal: Until) -> Work[View]:
    """The first view after this one that passes the test."""
    for _try in range(MOST_TRIES):
        later = view.handle(goal.action)
        if later.job() != view.job():  # the action has begun long work, such as a jump
            later = yield from _settled(later)
        if goal.test(later):
            return later
        if later == view:
            raise UserError("It waits for something that never happens.")
        view = later
        yield Progress(0)
    raise UserError(
        "It waits for something that doesn't happen in {limit} steps.", limit=MOST_TRIES
    )


def _settled(view: View) -> Work[View]:
    """The view once its own work is done."""
    runner = Runner()
    while view.job():
        view = runner.advance(view, SLICE)
        if not runner.is_busy:
            break
        yield Progress(0)
    return view


def _check_sentences(slide: Slide) -> None:
    known = values(_view_of(slide))
    for sentence in slide.sentences:
        try:
            str(sentence.about(**known))
        except KeyError as error:
            raise UserError(
                "It uses {{{name}}}, which has no value here. It can use: {names}.",
                name=error.args[0],
                names=", ".join(known),
            ) from error
        except (AttributeError, IndexError, TypeError, ValueError) as error:
            raise UserError(
                "{text} can't be read. Put a sentence in quotes, and braces only round a name.",
                text=excerpt(repr(sentence.text)),
            ) from error


def _check_picture(slide: Slide) -> None:
    """Draw the slide once, to see that it can be drawn and has all that its moves name."""
    view = _view_of(slide)
    if slide.close_up and not choice.suits(slide.close_up, view):
        raise UserError("{close_up} doesn't go with this view.", close_up=slide.close_up)
    page = lesson_page(DEFAULT_SIZE, WITHOUT_SCRIPT)
    shapes = list(choice.view_shapes(view, page, slide._replace(hidden=frozenset())))
    _check_parts(slide, shapes)
    _check_gaps(slide, shapes)


def _check_parts(slide: Slide, shapes: Sequence[Shape]) -> None:
    on_screen = {shape.part for shape in shapes if isinstance(shape, Region)}
    for part in slide.parts:
        if part not in on_screen:
            raise UserError("{part} is not on the screen here.", part=part)


def _check_gaps(slide: Slide, shapes: Sequence[Shape]) -> None:
    shown = "\n".join(shape.text for shape in shapes if isinstance(shape, Text))
    for code in sorted(slide.hidden):
        if not slide.close_up or code not in shown:
            raise UserError("Hide names “{code}”, which no close-up shows here.", code=code)
