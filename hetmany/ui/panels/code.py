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
_INNERMOST = re.compile(r"[\[({<][^][(){}<>]*[])}>]")  # a list or the like, with none inside


@dataclass(frozen=True)
class LookAtCall(Action):
    depth: int  # its place in the stack


class Mark(NamedTuple):
    """A band behind a line, and a few words at its right."""

    colour: Colour
    note: str = ""
    is_current: bool = True
    has_band: bool = True


class CodeRow(NamedTuple):
    text: str
    line: int | None = None  # None for a row that is not the program's own
    runs: Runs = ()
    gutter: str = ""
    is_unfolded: bool = False  # part of a function that is shown under its call
    mark: Mark | None = None
    action: Action | None = None


def switches(header: Box, states: Mapping[Do, bool]) -> Shapes:
    """From the right of a panel's header: a button for each key, lit while it is on."""
    for key, is_on in states.items():
        name = _("By lines") if key is Do.LINES else str(key.label)
        room, header = header.cut_right(width_of(name, SWITCH) + 40)
        box, header = around(room.centre, room.width, 26), header.cut_right(6)[1]
        ground, edge = (theme.BLUE, theme.BLUE) if is_on else (theme.WHITE, theme.BORDER)
        style = SWITCH._replace(colour=theme.WHITE) if is_on else SWITCH
        cap, words = box.inset(9, 0).cut_left(16)
        yield Rectangle(box, ground, edge, radius=6)
        yield label(cap, key_cap(key.keys[0]), style._replace(font=theme.MONO_BOLD))
        yield label(words, name, style, CENTRE)
        yield Hotspot(box, key)


def moment_marks(moment: Moment, colour: Colour) -> dict[int, Mark]:
    """The line that has just run, and the line that waits for this call."""
    marks, returned, note = {}, brief(moment.returned or ""), ""
    if len(moment.stack) > 1:
        caller = moment.stack[-2]
        is_back = moment.happening is Happening.RETURN
        marks[caller.line] = Mark(theme.BLUE, f"← {returned}" if is_back else _("waits"), False)
        note = f"{returned} → {call_name(caller)}" if is_back else ""
    return {**marks, moment.line: Mark(colour, note)}


def call_name(call: Call) -> str:
    if not call.function:
        return _("main program")
    arguments = call.arguments
    while len(arguments) > BRIEF and (folded := _INNERMOST.sub("⋯", arguments)) != arguments:
        arguments = folded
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
                yield CodeRow("", row.line, is_unfolded=row.is_unfolded, mark=mark)
        else:
            yield row._replace(mark=mark)


def letters_in(width: float, style: Style) -> int:
    return int(width / width_of("m", style))


def listing(boxes: Sequence[Box], rows: Sequence[CodeRow], style: Style, gutter: float) -> Shapes:
    placed = list(zip(boxes, rows, strict=False))
    if unfolded := [box for box, row in placed if row.is_unfolded]:
        ground = _unfolded(unfolded[0])._replace(height=unfolded[-1].bottom - unfolded[0].top)
        yield Rectangle(ground, theme.PAGE, radius=5)
    for box, row in placed:
        band = _unfolded(box) if row.is_unfolded else box.inset(1 - PADDING, 0)
        if row.mark and row.mark.has_band:
            yield Rectangle(band, theme.PALE[row.mark.colour])
        if row.mark and row.mark.is_current:  # a bar, for those who can't see the tint
            yield Rectangle(band._replace(width=5), row.mark.colour)
        if row.action:
            yield Hotspot(band, row.action)
        yield from _row_text(box, row, style, gutter)


def _unfolded(box: Box) -> Box:
    return box.inset(-8, 0).cut_left(20)[1]


def _row_text(box: Box, row: CodeRow, style: Style, gutter: float) -> Shapes:
    y, code = box.centre[1], box.cut_left(gutter)[1]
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
    style, top = Style(size, font=theme.MONO), len(moment.stack) - 1
    depths = range(max(1, top - 8 * len(rows)), top + 1)
    texts = {depth: _call_text(moment.stack[depth]) for depth in depths}
    if moment.happening is Happening.RETURN and top:
        texts[top] = f"{call_name(moment.stack[top])} → {brief(moment.returned or '')}"
    texts = {depth: shortened(text, style, rows[0].width - 40) for depth, text in texts.items()}
    for first in depths:
        shown = {0: "⋯"} if first > 1 else {}
        shown |= {depth: texts[depth] for depth in range(first, top + 1)}
        chips = flowed(rows, [width_of(text, style) + 3 for text in shown.values()], gap=3)
        if len(chips) == len(shown):
            for chip, (depth, text) in zip(chips, shown.items(), strict=True):
                own = Style(size, colour, theme.MONO_BOLD) if depth == top else style
                ground = theme.PALE[colour] if depth == top else theme.PAGE
                edge = theme.BLUE if depth == chosen else None
                yield Rectangle(chip.inset(0, 1.5), ground, edge, radius=5)
                yield Text(text, chip.centre, own, CENTRE)
                if depth and chosen is not None:
                    yield Hotspot(chip, LookAtCall(-1 if depth == top else depth))
            return


def _call_text(call: Call) -> str:
    """With its short variables, but for those that its arguments show already."""
    own, arguments = list(call.variables), f"{call.arguments}, "
    while own and arguments.startswith(shown := f"{own[0].value}, "):
        own, arguments = own[1:], arguments.removeprefix(shown)
    short = [f"{each.name}={each.value}" for each in own if len(each.value) <= 3]
    return " ".join((call_name(call), *short[:3]))


def flowed(rows: Sequence[Box], widths: Sequence[float], gap: float) -> list[Box]:
    """Boxes of these widths, laid out like words: as many of them as fit."""
    boxes: list[Box] = []
    for row in rows:
        while len(boxes) < len(widths) and widths[len(boxes)] <= row.width + 1e-6:
            box, row = row.cut_left(widths[len(boxes)])
            boxes.append(box)
            row = row.cut_left(gap)[1]
    return boxes
