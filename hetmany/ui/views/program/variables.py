"""The state of a program at one moment: its stack, its variables and its output."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from hetmany.common.moment import Moment, Variable
from hetmany.drawing import theme
from hetmany.drawing.geometry import Box
from hetmany.drawing.shapes import Rectangle, Shapes, Text
from hetmany.drawing.text import label, shortened, width_of
from hetmany.drawing.theme import Colour, Style
from hetmany.text.language import _
from hetmany.ui.panels import code

VALUE = Style(13, font=theme.MONO)
SECTION = Style(12, theme.MUTED)
PITCH, NAME_WIDTH, GAP = 18, 62, 16
STACK_HEIGHT = 46
_FLAGS = re.compile(r"…?\w*([][(), ]|True|False)+\w*…?")


class Shown(NamedTuple):
    text: str
    changed: range | None


def state_height(panel: Box) -> float:
    return panel.height * 0.52


def program_state(box: Box, moment: Moment, depth: int, line: str, colour: Colour) -> Shapes:
    """`depth` chooses the call whose variables are shown, and `line` is the code that it is at."""
    stack, box = box.cut_top(STACK_HEIGHT)
    rows = box.rows(max(3, int(box.height // PITCH)))
    call, main = moment.stack[depth], moment.stack[0]
    yield from _section(stack, _("stack"))
    yield from code.stack_chips(_inside(stack.inset(0, 1).rows(2)), moment, colour, 12.4, depth)
    # The sections keep their size from line to line, so that the eye can stay on a variable.
    local_rows, output_rows = (2, 3) if len(rows) > 11 else (2, 1)
    sections = {_("local"): rows[:local_rows], _("global"): rows[local_rows:-output_rows]}
    for (name, own), variables in zip(
        sections.items(), (call.variables if call.function else (), main.variables), strict=True
    ):
        yield from _section(own[0], name)
        yield from _variables(_inside(own), variables, line)
    yield from _section(rows[-output_rows], _("output"))
    for row, text in zip(_inside(rows[-output_rows:]), moment.output[-output_rows:], strict=False):
        text = shortened(text.expandtabs(), VALUE, row.width)
        yield Text(text, (row.left, row.centre[1]), VALUE)


def _section(box: Box, name: str) -> Shapes:
    yield Rectangle(box._replace(height=1), theme.BORDER)
    yield label(box.cut_top(PITCH)[0].cut_left(NAME_WIDTH - 2)[0], name, SECTION)


def _inside(rows: Sequence[Box]) -> list[Box]:
    return [row.cut_left(NAME_WIDTH)[1] for row in rows]


def _variables(rows: Sequence[Box], variables: Sequence[Variable], line: str) -> Shapes:
    """Where they don't all fit, those that have changed or that the line names are kept."""
    letters, named = code.letters_in(rows[0].width, VALUE), set(re.findall(r"\w+", line))
    by_need = sorted(variables, key=lambda each: (not each.changed, each.name not in named))
    for count in range(min(len(variables), 8 * len(rows)), -1, -1):
        kept = {each.name for each in by_need[:count]}
        shown = [_shown(each, letters) for each in variables if each.name in kept]
        shown += [Shown(f"+{len(variables) - count}", None)] * (count < len(variables))
        widths = [min(rows[0].width, width_of(each.text, VALUE)) for each in shown]
        if len(boxes := code.flowed(rows, widths, GAP)) == len(shown):
            for box, each in zip(boxes, shown, strict=True):
                yield from _variable(box, each)
            return


def _variable(box: Box, shown: Shown) -> Shapes:
    runs = [(0, shown.text.find(" = ") + 2, theme.MUTED)]
    if shown.changed:
        runs = [(shown.changed.start, shown.changed.stop, theme.RED)]
        yield Rectangle(box.inset(-3, 1), theme.PALE_AMBER, radius=4)
    text = shortened(shown.text, VALUE, box.width)
    yield Text(text, (box.left, box.centre[1]), VALUE, runs=tuple(runs))


def _shown(variable: Variable, letters: int) -> Shown:
    """The text `name = value`, cut to so many letters around the part that has changed."""
    name, value, changed = variable
    lead, span = f"{name[: letters // 2]} = ", changed or range(0)
    parts = [value[: span.start], value[span.start : span.stop], value[span.stop :]]
    if len(value) > letters // 2 and _FLAGS.fullmatch(value):
        parts = [part.replace("True", "T").replace("False", "F") for part in parts]
    value, start, room = "".join(parts), len(parts[0]), letters - len(lead)
    left = max(0, min(start - room // 3, len(value) - room))
    if len(value) > left + room:
        value = value[: left + room - 1] + "…"
    if left:
        value = "…" + value[left + 1 :]
    start += len(lead) - left
    stop = min(start + len(parts[1]), len(lead + value))
    return Shown(lead + value, range(start, stop) if changed else None)
