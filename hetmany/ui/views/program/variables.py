"""The state of a program at one moment: its stack, its variables and its output."""

import re
from collections.abc import Sequence

from hetmany.common.moment import Moment, Variable
from hetmany.drawing import theme
from hetmany.drawing.geometry import Box
from hetmany.drawing.shapes import Rectangle, Shapes, Text
from hetmany.drawing.text import label, shortened, width_of
from hetmany.drawing.theme import Colour, Style
from hetmany.text.language import _
from hetmany.ui.panels import code
from hetmany.ui.panels.widgets import array_cell, cells, value_cell
from hetmany.ui.views.program.sight import Sight

VALUE = Style(13, font=theme.MONO)
SECTION = Style(12, theme.MUTED)
PITCH, NAME_WIDTH, GAP = 18, 62, 16
STACK_HEIGHT, ARRAY_HEIGHT, MOST_ARRAYS = 46, 33, 4


def program_state(box: Box, view: Sight, moment: Moment, colour: Colour) -> Shapes:
    """The variables are those of the call that the view has turned to, and the global ones."""
    stack, box = box.cut_top(STACK_HEIGHT)
    call, main = moment.stack[view.depth], moment.stack[0]
    line = "".join(view.run.source[call.line - 1 : call.line])
    own = call.variables if call.function else ()
    lists = list({each.name: each for each in (*main.variables, *own) if each.cells}.values())
    drawn = sorted(_by_need(lists, line)[:MOST_ARRAYS], key=lists.index)
    yield from _section(stack, _("stack"))
    chips = _inside(stack.inset(0, 1).rows(2))
    yield from code.stack_chips(chips, moment, colour, 12.4, view.depth)
    for each in drawn:
        row, box = box.cut_top(ARRAY_HEIGHT)
        yield from _array(row, each, each.name in view.run.signed_lists, view.n)
    # The sections keep their size from line to line, so that the eye can stay on a variable.
    rows = box.rows(max(3, int(box.height // PITCH)))
    local_rows, output_rows = (2, 3) if len(rows) > 8 else (1 + (len(rows) > 4), 1)
    sections = {_("local"): rows[:local_rows], _("global"): rows[local_rows:-output_rows]}
    for (name, room), variables in zip(sections.items(), (own, main.variables), strict=True):
        yield from _section(room[0], name)
        yield from _variables(_inside(room), [v for v in variables if v not in drawn], line)
    yield from _section(rows[-output_rows], _("output"))
    for row, text in zip(_inside(rows[-output_rows:]), moment.output[-output_rows:], strict=False):
        text = shortened(text.expandtabs(), VALUE, row.width)
        yield Text(text, (row.left, row.centre[1]), VALUE)


def _array(box: Box, variable: Variable, is_signed: bool, n: int) -> Shapes:
    """A list such as c, which is indexed from both ends, has its index 0 in the middle."""
    name, strip = box.cut_left(min(NAME_WIDTH, max(24, width_of(variable.name, VALUE) + 8)))
    items, changed = variable.cells, variable.changed_cell
    first = -(len(items) // 2) if is_signed else 0
    indices = range(first, first + len(items))
    written = next((index for index in indices if index % len(items) == changed), None)
    boxes, dots = cells(strip, indices, written or 0, n)
    yield from (label(name.cut_right(4)[1], variable.name, VALUE), *dots)
    for index, cell in boxes.items():
        if type(items[index]) is bool:
            yield from array_cell(
                cell.inset(1, 0), index, not items[index], index == written, False
            )
        else:
            yield from value_cell(cell, items[index], index == written, index)


def _by_need(variables: Sequence[Variable], line: str) -> list[Variable]:
    """First those that have changed, and those that the line names."""
    named = set(re.findall(r"\w+", line))
    return sorted(variables, key=lambda each: (not each.changed, each.name not in named))


def _section(box: Box, name: str) -> Shapes:
    yield Rectangle(box._replace(height=1), theme.BORDER)
    yield label(box.cut_top(PITCH)[0].cut_left(NAME_WIDTH - 2)[0], name, SECTION)


def _inside(rows: Sequence[Box]) -> list[Box]:
    return [row.cut_left(NAME_WIDTH)[1] for row in rows]


def _variables(rows: Sequence[Box], variables: Sequence[Variable], line: str) -> Shapes:
    """As many as fit."""
    letters, by_need = code.letters_in(rows[0].width, VALUE), _by_need(variables, line)
    for count in range(min(len(variables), 8 * len(rows)), -1, -1):
        kept = {each.name for each in by_need[:count]}
        shown = [_shown(each, letters) for each in variables if each.name in kept]
        shown += [(f"+{len(variables) - count}", range(0))] * (count < len(variables))
        widths = [min(rows[0].width, width_of(text, VALUE)) for text, _changed in shown]
        if len(boxes := code.flowed(rows, widths, GAP)) == len(shown):
            for box, each in zip(boxes, shown, strict=True):
                yield from _variable(box, *each)
            return


def _variable(box: Box, text: str, changed: range) -> Shapes:
    run = 0, text.find(" = ") + 2, theme.MUTED
    if changed:
        run = changed.start, changed.stop, theme.RED
        yield Rectangle(box.inset(-3, 1), theme.PALE_AMBER, radius=4)
    yield Text(shortened(text, VALUE, box.width), (box.left, box.centre[1]), VALUE, runs=(run,))


def _shown(variable: Variable, letters: int) -> tuple[str, range]:
    """`name = value`, cut to so many letters around the part that has changed, and that part."""
    lead, value = f"{variable.name[: letters // 2]} = ", variable.value
    span, room = variable.changed or range(0), letters - len(lead)
    left = max(0, min(span.start - room // 3, len(value) - room))
    if len(value) > left + room:
        value = value[: left + room - 1] + "…"
    if left:
        value = "…" + value[left + 1 :]
    start = span.start + len(lead) - left
    return lead + value, range(start, min(start + len(span), len(lead + value)))
