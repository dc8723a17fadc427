"""How Szukaj looks: the board, the panel beside it, the sentence and the counters."""

from dataclasses import replace
from typing import NamedTuple

from hetmany.actions import PointAt
from hetmany.drawing import theme
from hetmany.drawing.geometry import Box
from hetmany.drawing.shapes import Mouse, Part, Region, Shapes
from hetmany.text.language import _
from hetmany.textbook.lines import ProgramLine, Statement, lines_of
from hetmany.textbook.way import Way
from hetmany.ui.bindings import Do
from hetmany.ui.panels import board as marks
from hetmany.ui.panels import narration, widgets
from hetmany.ui.panels.board import Board
from hetmany.ui.panels.code import switches
from hetmany.ui.panels.layout import Page
from hetmany.ui.panels.side_panel import Panel, side_panel
from hetmany.ui.panels.step_board import STILL, step_board
from hetmany.ui.panels.widgets import Caption
from hetmany.ui.views.search.arrays import arrays, square_at_hand
from hetmany.ui.views.search.code import line_code, step_code
from hetmany.ui.views.search.line_board import indices, line_board, line_through
from hetmany.ui.views.search.line_captions import line_caption
from hetmany.ui.views.search.search_tree import tree_panel
from hetmany.ui.views.search.showing import Showing
from solver import Event, Line, Square, Step
from solver.board import squares_on

EVENT_COLOURS = {Event.REJECT: theme.RED, Event.PLACE: theme.GREEN, Event.REMOVE: theme.AMBER}


class Sight(NamedTuple):
    """All that the picture depends on."""

    step: Step
    way: Way
    showing: Showing
    line: int | None = None  # a place among the step's lines; None while going by whole steps
    motion: float = STILL
    steps_passed: int | None = None  # by a jump that is being waited for


def search_page(page: Page, sight: Sight) -> Shapes:
    places, step = sight.showing.panel.layout(page, sight.step.n, sight.way), sight.step
    lines, settled = lines_of(step)
    line = lines[settled if sight.line is None else sight.line]
    caption = _caption(page, sight, line)
    yield from _board(places.board, sight, line, is_between=(sight.line or 0) > settled)
    yield from side_panel(places.panel, sight.showing.panel)
    header, inside = widgets.panel_parts(places.panel)
    if sight.showing.panel is Panel.CODE:
        yield from switches(
            header, {Do.LINES: sight.line is not None, Do.OTHER_WAY: sight.way is Way.COLUMNS}
        )
        yield from _code(inside, sight, line, caption)
        yield marks.touchable(places.board, PointAt, Mouse.HOVER)
    elif sight.showing.panel is Panel.TREE:
        yield from tree_panel(header, inside, step, sight.showing.whole_tree)
    yield from widgets.caption(places.caption, caption)
    yield from widgets.counters(places.counters, narration.step_counters(_counted(step, line)))
    yield Region(marks.row_band(places.board, len(step.columns) + 1, theme.BLUE).box, Part.NEXT_ROW)
    yield from (Region(places.panel, Part.PANEL), Region(places.counters, Part.COUNTERS))


def _board(board: Board, sight: Sight, line: ProgramLine, is_between: bool) -> Shapes:
    pointed = sight.showing.pointed if sight.showing.panel is Panel.CODE else None
    direction = sight.showing.indices
    square = pointed if isinstance(pointed, Square) else square_at_hand(line)
    picked = line_through(square, direction) if square and direction else None
    lit = pointed if isinstance(pointed, Line) else picked
    refusing = [attack.line for attack in sight.step.attacks[:1] if not is_between]
    is_blue = lit and (lit is pointed or lit not in refusing)
    tints = dict.fromkeys(squares_on(lit, board.n) if lit and is_blue else (), theme.BLUE)
    if is_between:
        yield from line_board(board, line, tints)
    else:
        motion = sight.motion if sight.line is None else STILL
        yield from step_board(board, sight.step, tints, motion)
    if isinstance(pointed, Square):
        yield marks.frame(board, pointed, theme.BLUE)
    if direction:
        yield from indices(board, line, direction, lit)


def _code(box: Box, sight: Sight, line: ProgramLine, caption: Caption) -> Shapes:
    step, way, showing = sight[:3]
    arrays_box, box = box.cut_bottom(box.height * 0.275)
    if sight.line is None:
        yield from step_code(box, step, line, way, EVENT_COLOURS.get(step.event, theme.BLUE))
    else:
        colour = caption.colour if caption.colour in theme.PALE else theme.BLUE
        yield from line_code(box, line, way, colour)
    yield from arrays(arrays_box, step.n, line, way, showing.pointed, showing.indices)
    yield Region(arrays_box.inset(-10, -2), Part.ARRAYS)


def _caption(page: Page, sight: Sight, line: ProgramLine) -> Caption:
    step = sight.step
    if sight.steps_passed is not None:
        return narration.waiting_caption(sight.steps_passed)
    if sight.line is not None:
        return line_caption(step, line, sight.way)
    caption = narration.narrate(step, sight.way, page.settings)
    if (
        step.event is Event.REMOVE
        and (len(step.path), step.solutions) == (step.n, 1)
        and not step.is_end
    ):
        swap = _("The program has changed so that it finds them all.")
        return caption._replace(detail=f"{caption.detail} {swap}")
    return caption


def _counted(step: Step, line: ProgramLine) -> Step:
    """The step with its tests counted up to this line.

    A test that says yes belongs to the next step, the placing, but is over a few lines sooner.
    """
    is_passed = line.statement is Statement.CALL_PLACE or (
        line.statement in (Statement.TEST, Statement.IF_SAFE) and line.value
    )
    return replace(step, tests=step.tests + 1) if is_passed else step
