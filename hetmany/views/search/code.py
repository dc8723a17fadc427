"""The code panel: the textbook listing with its current line, the call stack and the arrays."""

from collections.abc import Sequence

from hetmany.drawing import theme
from hetmany.drawing.geometry import Box
from hetmany.drawing.shapes import CENTRE, RIGHT, Rectangle, Shapes, Text
from hetmany.drawing.text import fitted, label
from hetmany.drawing.theme import Colour, Style
from hetmany.panels.arrays import arrays
from hetmany.panels.widgets import marked_line
from hetmany.text.language import _
from hetmany.textbook import ALL_SOLUTIONS
from hetmany.textbook.state import ProgramState, program_at
from solver import Event, Line, Square, Step

EVENT_COLOURS = {Event.REJECT: theme.RED, Event.PLACE: theme.GREEN, Event.REMOVE: theme.AMBER}
LISTING_ROWS = 9  # the longer of the two programs, so that nothing moves when they change over
FRAME_ROWS, FRAMES_PER_ROW = 2, 4
FRAME = Style(14, font=theme.MONO)
SECTION = Style(13, theme.MUTED)


def code_panel(header: Box, box: Box, step: Step, pointed: Square | Line | None) -> Shapes:
    state = program_at(step)
    if state.program == ALL_SOLUTIONS:
        note = Style(13, theme.AMBER)
        yield label(header, _("version for all solutions"), note, RIGHT)
    listing_box, rest = box.cut_top(box.height * 0.49)
    stack_box, arrays_box = rest.cut_top(box.height * 0.2)
    yield from _listing(listing_box, state, EVENT_COLOURS.get(step.event, theme.BLUE))
    title, stack_box = stack_box.cut_top(20)
    yield label(title, _("Call stack"), SECTION)
    yield from _stack(stack_box, state.stack)
    title, arrays_box = arrays_box.cut_top(26)
    yield label(
        title.cut_top(22)[0], _("Arrays (a dark cell is False: that line is taken)"), SECTION
    )
    yield from arrays(arrays_box, state.arrays, step, pointed)


def _listing(box: Box, state: ProgramState, colour: Colour) -> Shapes:
    rows = box.rows(LISTING_ROWS)
    style = theme.CODE._replace(size=min(18, rows[0].height * 0.8))
    style = fitted(style, max(state.listing.values(), key=len), box.width - 56)
    for row, (number, line) in zip(rows, state.listing.items(), strict=False):
        if number == state.line:
            yield from marked_line(row, colour)
        yield Text(line, (row.left, row.centre[1]), style)
        if number in state.results:
            verdict = Style(style.size, colour, theme.MONO_BOLD)
            yield label(row, str(state.results[number]), verdict, RIGHT)


def _stack(box: Box, stack: Sequence[Square]) -> Shapes:
    chips = [cell.inset(2, 2) for cell in box.inset(-2, 0).cells(FRAME_ROWS, FRAMES_PER_ROW)]
    calls = [f"probuj({frame.row}) k={frame.column}" for frame in stack]
    if len(calls) > len(chips):
        calls[1 : 2 - len(chips)] = ["⋯"]  # the deepest calls are the ones that matter
    waiting = fitted(FRAME, max(calls, key=len, default=""), chips[0].width - 4)
    running = Style(waiting.size, theme.BLUE, theme.MONO_BOLD)
    for chip, call in zip(chips, calls, strict=False):
        is_running = call == calls[-1]
        yield Rectangle(chip, theme.PALE_BLUE if is_running else theme.PAGE, radius=5)
        yield Text(call, chip.centre, running if is_running else waiting, CENTRE)
