"""A running program at one moment: its listing and its stack. Ours and a pupil's look alike."""

import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from hetmany.actions import Action
from hetmany.common.moment import Call, Happening, Moment
from hetmany.drawing import theme
from hetmany.drawing.geometry import Box, around
from hetmany.drawing.shapes import CENTRE, RIGHT, Hotspot, Rectangle, Runs, Shapes, Text
from hetmany.drawing.text import label, shortened, width_of
from hetmany.drawing.theme import Colour, Style
from hetmany.text.language import _
from hetmany.ui.bindings import Do, key_cap
from hetmany.ui.panels.widgets import PADDING

SWITCH = Style(14, theme.MUTED)
BRIEF = 12  # letters, for a value that stands in a sentence or on the stack
MOST_CALLS_IN_A_ROW = 8  # more would not fit, however short their names
SHORT_VALUE = 3  # letters; only so short a variable is shown on the stack
MOST_VARIABLES = 3  # of one call on the stack
LEFT_OUT = 0  # stands among the stack's depths for the calls that have no room
_INNERMOST = re.compile(r"[\[({<][^][(){}<>]*[])}>]")  # a list or the like, with none inside


@dataclass(frozen=True)
class LookAtCall(Action):
    depth: int  # its place in the stack


class Mark(NamedTuple):
    """A band behind a line, a bar at its left if it is current, and a few words at its right."""

    colour: Colour
    note: str = ""
    is_current: bool = True
    has_band: bool = True


class CodeRow(NamedTuple):
    text: str
    line: int | None = None  # None for a row that is not the program's own
    runs: Runs = ()
    gutter: str = ""
    mark: Mark | None = None
    action: Action | None = None


def switches(header: Box, states: Mapping[Do, bool]) -> Shapes:
    """From the right of a panel's header: a button for each key, lit while it is on."""
    for key, is_on in states.items():
        name = _("By lines") if key is Do.LINES else str(key.label)
        room, header = header.cut_right(width_of(name, SWITCH) + 40)
        header = header.cut_right(6)[1]
        box = around(room.centre, room.width, 26)
        ground = theme.BLUE if is_on else theme.WHITE
        edge = theme.BLUE if is_on else theme.BORDER
        style = SWITCH._replace(colour=theme.WHITE) if is_on else SWITCH
        cap, words = box.inset(9, 0).cut_left(16)
        yield Rectangle(box, ground, edge, radius=6)
        yield label(cap, key_cap(key.keys[0]), style._replace(font=theme.MONO_BOLD))
        yield label(words, name, style, CENTRE)
        yield Hotspot(box, key)


def moment_marks(moment: Moment, colour: Colour) -> dict[int, Mark]:
    """Marks for the line that has just run, and for the line that waits for this call."""
    if len(moment.stack) == 1:
        return {moment.line: Mark(colour)}
    caller = moment.stack[-2]
    if moment.happening is Happening.RETURN:
        returned = brief(moment.returned or "")
        waiting = Mark(theme.BLUE, f"← {returned}", is_current=False)
        current = Mark(colour, f"{returned} → {call_name(caller)}")
    else:
        waiting = Mark(theme.BLUE, _("waits"), is_current=False)
        current = Mark(colour)
    return {caller.line: waiting, moment.line: current}


def call_name(call: Call) -> str:
    """A call as it is written, with long lists among its arguments folded into dots."""
    if not call.function:
        return _("main program")
    arguments = call.arguments
    while len(arguments) > BRIEF and _INNERMOST.search(arguments):
        arguments = _INNERMOST.sub("⋯", arguments)
    return f"{call.function}({brief(arguments, 2 * BRIEF)})"


def brief(value: str, letters: int = BRIEF) -> str:
    return value if len(value) <= letters else value[: letters - 1] + "⋯"


def marked(rows: Sequence[CodeRow], marks: Mapping[int, Mark], letters: int) -> Iterator[CodeRow]:
    """The rows with their marks. A note that has no room beside its line gets a row of its own."""
    for row, following in zip(rows, (*rows[1:], None), strict=True):
        mark = marks.get(row.line) if row.line else None
        is_folded = following is not None and following.line == row.line
        if mark and mark.note and (is_folded or len(row.text) + len(mark.note) >= letters):
            yield row._replace(mark=mark._replace(note=""))
            if not is_folded:
                yield CodeRow("", row.line, mark=mark)
        else:
            yield row._replace(mark=mark)


def letters_in(width: float, style: Style) -> int:
    return int(width / width_of("m", style))


def listing(boxes: Sequence[Box], rows: Sequence[CodeRow], style: Style, gutter: float) -> Shapes:
    """A row of code in each box, over its mark."""
    for box, row in zip(boxes, rows, strict=False):
        band = box.inset(1 - PADDING, 0)
        if row.mark and row.mark.has_band:
            yield Rectangle(band, theme.PALE[row.mark.colour])
        if row.mark and row.mark.is_current:  # a bar, for those who can't see the tint
            yield Rectangle(band._replace(width=5), row.mark.colour)
        if row.action:
            yield Hotspot(band, row.action)
        yield from _row_text(box, row, style, gutter)


def _row_text(box: Box, row: CodeRow, style: Style, gutter: float) -> Shapes:
    y = box.centre[1]
    code = box.cut_left(gutter)[1]
    if row.gutter:
        number = Style(style.size - 1, theme.MUTED, theme.MONO)
        yield Text(row.gutter, (code.left - 8, y), number, RIGHT)
    if row.text.strip():
        yield Text(
            shortened(row.text, style, code.width + 12), (code.left, y), style, runs=row.runs
        )
    if row.mark and row.mark.note:
        bold = Style(style.size, row.mark.colour, theme.MONO_BOLD)
        yield Text(shortened(row.mark.note, bold, code.width), (box.right, y), bold, RIGHT)


def stack_chips(
    rows: Sequence[Box], moment: Moment, colour: Colour, size: float, chosen: int | None = None
) -> Shapes:
    """The calls, in reading order. Where they don't all fit, the deepest are those that matter.

    Given the place of a `chosen` call, a click chooses another.
    """
    style = Style(size, font=theme.MONO)
    top = len(moment.stack) - 1
    for depth, text, chip in _chips_that_fit(rows, _stack_texts(rows, moment, style), style):
        edge = theme.BLUE if depth == chosen else None
        if depth == top:
            yield Rectangle(chip.inset(0, 1.5), theme.PALE[colour], edge, radius=5)
            yield Text(text, chip.centre, Style(size, colour, theme.MONO_BOLD), CENTRE)
        else:
            yield Rectangle(chip.inset(0, 1.5), theme.PAGE, edge, radius=5)
            yield Text(text, chip.centre, style, CENTRE)
        if depth != LEFT_OUT and chosen is not None:
            yield Hotspot(chip, LookAtCall(-1 if depth == top else depth))


def _stack_texts(rows: Sequence[Box], moment: Moment, style: Style) -> dict[int, str]:
    """The text of each call that might fit, by its depth. The main program is not among them."""
    top = len(moment.stack) - 1
    first = max(1, top - MOST_CALLS_IN_A_ROW * len(rows))
    texts = {depth: _call_text(moment.stack[depth]) for depth in range(first, top + 1)}
    if moment.happening is Happening.RETURN and top:
        texts[top] = f"{call_name(moment.stack[top])} → {brief(moment.returned or '')}"
    return {depth: shortened(text, style, rows[0].width - 40) for depth, text in texts.items()}


def _chips_that_fit(
    rows: Sequence[Box], texts: Mapping[int, str], style: Style
) -> list[tuple[int, str, Box]]:
    """The depth, text and box of as many of the deepest calls as fit, after dots for the rest."""
    widths = {depth: width_of(text, style) + 3 for depth, text in {LEFT_OUT: "⋯", **texts}.items()}
    room = sum(row.width for row in rows)
    for first in texts:
        shown = {depth: text for depth, text in texts.items() if depth >= first}
        if first > 1:
            shown = {LEFT_OUT: "⋯", **shown}
        needed = [widths[depth] for depth in shown]
        chips = flowed(rows, needed, gap=3) if sum(needed) <= room else []
        if len(chips) == len(shown):
            return list(zip(shown, shown.values(), chips, strict=True))
    return []


def _call_text(call: Call) -> str:
    """A call with its short variables, but for those that its arguments show already."""
    variables = list(call.variables)
    arguments = f"{call.arguments}, "
    while variables and arguments.startswith(f"{variables[0].value}, "):
        arguments = arguments.removeprefix(f"{variables.pop(0).value}, ")
    short = [f"{each.name}={each.value}" for each in variables if len(each.value) <= SHORT_VALUE]
    return " ".join((call_name(call), *short[:MOST_VARIABLES]))


def flowed(rows: Sequence[Box], widths: Sequence[float], gap: float) -> list[Box]:
    """Boxes of these widths, laid out like words: as many of them as fit."""
    boxes: list[Box] = []
    for row in rows:
        while len(boxes) < len(widths) and widths[len(boxes)] <= row.width + 1e-6:
            box, row = row.cut_left(widths[len(boxes)])
            boxes.append(box)
            row = row.cut_left(gap)[1]
    return boxes
