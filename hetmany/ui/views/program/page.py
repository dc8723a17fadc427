"""How the Program view looks: the board, the sentence, and the source over the state or verdict."""

from bisect import bisect_right
from itertools import chain

from hetmany.drawing import theme
from hetmany.drawing.geometry import Box
from hetmany.drawing.shapes import Shapes
from hetmany.drawing.theme import Colour
from hetmany.homework.replay import FaultKind, Outcome
from hetmany.text.language import _
from hetmany.textbook.way import Way
from hetmany.ui.bindings import Do
from hetmany.ui.panels import code, narration, widgets
from hetmany.ui.panels.code import Mark
from hetmany.ui.panels.layout import Page
from hetmany.ui.panels.side_panel import Panel, side_panel
from hetmany.ui.panels.tree import tree
from hetmany.ui.panels.widgets import Caption
from hetmany.ui.views.program.board import (
    fault_board,
    moment_caption,
    move_board,
    move_caption,
    stage_board,
    tested_square,
    where,
)
from hetmany.ui.views.program.sight import Sight
from hetmany.ui.views.program.source import source_listing
from hetmany.ui.views.program.variables import program_state, state_height
from hetmany.ui.views.program.verdict import opening_caption, verdict_panel


def program_page(page: Page, view: Sight) -> Shapes:
    places, move = view.panel.layout(page, view.n, view.way), view.move
    solved = bisect_right(view.run.index.solutions, view.step)
    caption = _caption(page, view, solved)
    if view.stage and view.stage.witness:
        yield from stage_board(places.board._replace(way=Way.ROWS), view.stage.witness)
    elif view.fault:
        yield from fault_board(places.board, move, view.fault)
    else:
        yield from move_board(places.board, move, view.is_at_move)
        if square := view.tested:
            yield from tested_square(places.board, square, move.queens if move else ())
    # The variables need the counters' room, and so does the verdict.
    is_tall = (view.by_lines or view.is_at_start) and view.panel is Panel.CODE
    panel = places.tall_panel if is_tall else places.panel
    header, inside = widgets.panel_parts(panel)
    yield from side_panel(panel, view.panel)
    if view.panel is Panel.CODE:
        if view.run.replay.lines:
            yield from code.switches(header, {Do.LINES: view.by_lines})
        yield from _code(inside, view, caption.colour)
    elif view.panel is Panel.TREE:
        yield from tree(inside, view.n, view.run.index.levels(view.step, view.n))
    yield from widgets.caption(places.caption, caption)
    if not is_tall:
        placements = (view.step + len(move.queens if move else ())) // 2  # the rest took one off
        figures = narration.move_counters(placements, view.step - placements, solved)
        yield from widgets.counters(places.counters, figures)


def _caption(page: Page, view: Sight, solved: int) -> Caption:
    move, moment = view.move, view.moment
    if view.cause:
        headline = (
            _("It can be mended here.") if view.cause.is_proved else _("The cause may be here.")
        )
        return Caption(headline, where(view.cause.line), theme.AMBER)
    if view.fault:
        return Caption(_("This is where the fault shows."), where(view.line), theme.RED)
    if move and view.is_at_move and (not moment or move.line == moment.line or move.is_solution):
        caption = move_caption(move, solved, view.way)
    elif moment:
        caption = moment_caption(moment, view.has_printed)
    else:
        return opening_caption(page, view)
    if view.follows_gap or (view.by_lines and not moment):
        return caption._replace(
            detail=_("The run is long, so the lines before this were not kept.")
        )
    return caption


def _code(box: Box, view: Sight, colour: Colour) -> Shapes:
    moment, focus = view.moment, _line_at_start(view) if view.is_at_start else view.line
    colour = colour if colour in theme.PALE else theme.BLUE
    marks = {focus: Mark(colour)} if focus else {}
    if moment:
        state, box = box.cut_bottom(state_height(box))
        marks, focus = code.moment_marks(moment, colour), moment.stack[view.depth].line
        marks.setdefault(focus, Mark(theme.BLUE, _("waits"), is_current=False))
        yield from program_state(state, view, moment, colour)
    if view.cause and view.depth == -1:
        focus = view.cause.line
    parts, box = verdict_panel(box, view)
    yield from chain(*parts)
    yield from source_listing(box.cut_bottom(4)[1], view.run, marks, view.scrolled_to or focus or 1)


def _line_at_start(view: Sight) -> int | None:
    """The line with an error, or the head of the function that is at hand."""
    replay = view.program.replay
    if not view.stage and (fault := replay.fault):
        return fault.line if fault.kind is FaultKind.EXCEPTION else None
    undone = (each for each in replay.stages if each.outcome is Outcome.MISSING)
    stage = view.stage or (None if replay.is_checked else next(undone, None))
    return stage.lines.start if stage and stage.lines else None
