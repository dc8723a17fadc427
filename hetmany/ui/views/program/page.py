"""How the Program view looks: the board, the sentence, and the source over the state or verdict."""

from bisect import bisect_right

from hetmany.actions import Choose
from hetmany.drawing import theme
from hetmany.drawing.geometry import Box
from hetmany.drawing.shapes import Shapes
from hetmany.drawing.text import height_of, label
from hetmany.drawing.theme import Colour, Style
from hetmany.text.language import _
from hetmany.ui.bindings import Do, key_cap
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
    where,
)
from hetmany.ui.views.program.sight import Sight
from hetmany.ui.views.program.source import source_listing
from hetmany.ui.views.program.variables import program_state, state_height

REMARK = Style(15)
CAUSE_WIDTH, CAUSE_HEIGHT = 96, 30


def program_page(page: Page, view: Sight) -> Shapes:
    places, move = view.panel.layout(page, view.n, view.way), view.move
    solved = bisect_right(view.run.index.solutions, view.step)
    caption = _caption(page, view, solved)
    if view.fault:
        yield from fault_board(places.board, move, view.fault)
    else:
        yield from move_board(places.board, move, view.is_at_move)
    is_tall = view.by_lines and view.panel is Panel.CODE  # the variables need the counters' room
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
        return Caption(_("The cause may be here."), where(view.cause.line), theme.AMBER)
    if view.fault:
        return Caption(_("Here is the first fault."), where(view.line), theme.RED)
    if move and view.is_at_move and (not moment or move.line == moment.line or move.is_solution):
        caption = move_caption(move, solved, view.way)
    elif moment:
        caption = moment_caption(moment, view.has_printed)
    else:
        keys = page.settings.keys_for(Do.FORWARD) or ("pagedown",)
        hint = _("Press {key} to follow the program move by move.").format(key=key_cap(keys[0]))
        name = view.run.replay.name
        return Caption(name if len(name) < 36 else f"…{name[-34:]}", hint)
    if view.follows_gap or (view.by_lines and not moment):
        return caption._replace(
            detail=_("The run is long, so the lines before this were not kept.")
        )
    return caption


def _code(box: Box, view: Sight, colour: Colour) -> Shapes:
    moment, focus = view.moment, view.line
    colour = colour if colour in theme.PALE else theme.BLUE
    marks = {focus: Mark(colour)} if focus else {}
    if moment:
        state, box = box.cut_bottom(state_height(box))
        marks, focus = code.moment_marks(moment, colour), moment.stack[view.depth].line
        marks.setdefault(focus, Mark(theme.BLUE, _("waits"), is_current=False))
        line = "".join(view.run.source[focus - 1 : focus])
        yield from program_state(state, moment, view.depth, line, colour)
    if view.cause:
        focus = view.cause.line if view.depth == -1 else focus
    if view.cause or view.fault or not moment:
        text, ground = _remark(view)
        height = min(box.height * 0.6, height_of(text, REMARK, box.width - 24) + 20)
        if not moment and view.run.replay.fault and view.run.replay.fault.cause:
            buttons, box = box.cut_bottom(CAUSE_HEIGHT + 2)
            yield from _causes(buttons.cut_top(4)[1], view)
        remark, box = box.cut_bottom(height + 4 * bool(moment))
        yield from widgets.aside(remark, text, REMARK, theme.PALE[ground])
    yield from source_listing(box.cut_bottom(4)[1], view.run, marks, view.scrolled_to or focus or 1)


def _remark(view: Sight) -> tuple[str, Colour]:
    replay = view.run.replay
    if view.cause:
        return str(view.cause.message), theme.AMBER
    if view.run.is_bundled:
        text = _(
            "This program goes by columns, as the lesson's does. To see your own, "
            "drop its file on the window, or copy its text and press Ctrl+V."
        )
        return text, theme.BLUE
    notes = replay.notes if view.step == 0 and not view.by_lines else ()
    colour = theme.RED if replay.fault else theme.GREEN if replay.certain else theme.AMBER
    return "\n".join(map(str, (replay.verdict, *notes))), colour


def _causes(box: Box, view: Sight) -> Shapes:
    assert view.run.replay.fault
    causes = view.run.replay.fault.cause
    name, box = box.cut_left(box.width - 3 * CAUSE_WIDTH)
    yield label(name, _("Where to look:"), REMARK)
    for cause, button in zip(causes, box.columns(3), strict=False):
        text = _("Line {line}").format(line=cause.line)
        yield from widgets.small_button(button.inset(3, 0), text, Choose(cause))
