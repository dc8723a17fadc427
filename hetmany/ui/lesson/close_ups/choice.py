"""Whether a slide's close-up is drawn, and what it is made of."""

from collections.abc import Callable
from dataclasses import replace

from hetmany.drawing.geometry import Box
from hetmany.drawing.shapes import Part, Region, Shapes
from hetmany.textbook.way import Way
from hetmany.ui.lesson.close_ups import arrays, functions
from hetmany.ui.lesson.close_ups.mirror import mirror
from hetmany.ui.lesson.script import CloseUp
from hetmany.ui.lesson.slide import Slide
from hetmany.ui.panels import widgets
from hetmany.ui.panels.layout import Page, large_board, with_panel
from hetmany.ui.views.compare.view import Compare
from hetmany.ui.views.search.view import Search
from hetmany.ui.views.search.whole_tree import LARGEST_WHOLE_TREE, whole_tree
from hetmany.ui.views.view import View

CARD_WIDTH = 580  # at the least: the longest line of code fits it in letters of 21 units
NODE_RADIUS = 20


def _tree(box: Box, search: Search, _slide: Slide) -> Shapes:
    return whole_tree(box.inset(-widgets.PADDING / 2, 0), search.step, NODE_RADIUS)


Drawing = Callable[[Box, Search, Slide], Shapes]

# These stand on a card beside the board, and follow the search as the teacher steps through it.
BESIDE_THE_BOARD: dict[CloseUp, Drawing] = {
    CloseUp.TREE: _tree,
    CloseUp.PROBUJ: functions.probuj,
    CloseUp.ARRAYS: arrays.one_by_one,
    CloseUp.NEGATIVE_INDEX: arrays.c_from_both_ends,
    CloseUp.NEW_ARRAYS: functions.new_arrays,
    CloseUp.DOPUSZCZALNY: functions.dopuszczalny,
    CloseUp.ZAPISZ: functions.zapisz,
    CloseUp.WYMAZ: functions.wymaz,
}
# These fill the page, and give way to the search's own picture as soon as it is changed.
WHOLE_PAGE: dict[CloseUp, Callable[[Page, Search, Slide], Shapes]] = {
    CloseUp.MIRROR: mirror,
    CloseUp.LOOPS: functions.loops,
}


def suits(close_up: CloseUp, view: View) -> bool:
    """Whether a close-up can be drawn of this view."""
    if close_up is CloseUp.CANDIDATE:
        return isinstance(view, Compare) and not view.shows_growth
    if close_up is CloseUp.TREE and view.n > LARGEST_WHOLE_TREE:
        return False
    return isinstance(view, Search) and view.way is Way.COLUMNS


def view_shapes(view: View, page: Page, slide: Slide) -> Shapes:
    """The slide's close-up or, where the teacher has turned to something else, the view itself."""
    close_up = slide.close_up
    if close_up is None or not suits(close_up, view):
        return view.shapes(page)
    match view, slide.view:
        case Compare() as compare, _:
            return _candidate(compare, page)
        case Search() as search, _ if close_up in WHOLE_PAGE and slide.still_shows(view):
            return WHOLE_PAGE[close_up](page, search, slide)
        case Search() as search, Search(panel=panel) if search.panel is panel:
            if close_up in BESIDE_THE_BOARD:
                return _beside_the_board(BESIDE_THE_BOARD[close_up], search, page, slide)
    return view.shapes(page)


def _candidate(compare: Compare, page: Page) -> Shapes:
    places = large_board(page, compare.n)
    candidates = replace(compare.candidates, way=compare.way)
    yield from candidates.board(places.board._replace(way=compare.way))
    yield widgets.card(places.panel)
    yield from widgets.caption(places.panel.inset(widgets.PADDING, 14), candidates.caption())


def _beside_the_board(drawing: Drawing, search: Search, page: Page, slide: Slide) -> Shapes:
    places = with_panel(page, search.n, CARD_WIDTH)
    yield from search.board(places.board._replace(way=search.way))
    if not slide.still_shows(search):  # until then the strip says it all, and keeps the answer
        yield from widgets.caption(places.caption, search.caption(page))
    yield widgets.card(places.tall_panel)
    yield from drawing(places.tall_panel.inset(widgets.PADDING, 10), search, slide)
    yield Region(places.tall_panel, Part.PANEL)
