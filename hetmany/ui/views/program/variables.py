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
from hetmany.ui.panels.widgets import array_cell, cells, value_cell
from hetmany.ui.views.program.sight import Sight

VALUE = Style(13, font=theme.MONO)
HEADING = Style(12, theme.MUTED)
STACK_FONT_SIZE = 12.4
STACK_HEIGHT = 46  # for two rows of calls
ARRAY_HEIGHT = 33
ROW_HEIGHT = 18
HEADING_WIDTH = 62
NARROWEST_NAME = 24  # of an array, so that those of one letter line up
GAP = 16  # between two variables
MOST_ARRAYS = 4  # drawn as cells: the lesson's x, a, b and c
MOST_IN_ROW = 8  # variables; more never fit
SECTIONS = 3  # local, global and output, each of at least one row
ROWS_FOR_MORE_LOCALS = 5  # with so many in all, the local variables get two
ROWS_FOR_MORE_OUTPUT = 9  # and with so many, the output gets three


class VariableText(NamedTuple):
    text: str  # name = value
    changed: range = range(0)  # the characters of it that have just changed


def program_state(box: Box, view: Sight, moment: Moment, colour: Colour) -> Shapes:
    """The stack, the variables and the output.

    The variables are those of the call that the view has turned to, and the global ones.
    """
    call = moment.stack[view.depth]
    line = "".join(view.run.source[call.line - 1 : call.line])
    local_variables = call.variables if call.function else ()
    global_variables = moment.stack[0].variables
    arrays = _arrays_to_draw([*global_variables, *local_variables], line)

    stack, box = box.cut_top(STACK_HEIGHT)
    yield from _heading(stack, _("stack"))
    stack_rows = _beside_heading(stack.inset(0, 1).rows(2))
    yield from code.stack_chips(stack_rows, moment, colour, STACK_FONT_SIZE, view.depth)
    for array in arrays:
        row, box = box.cut_top(ARRAY_HEIGHT)
        yield from _array(row, array, array.name in view.run.signed_lists, view.n)

    local_rows, global_rows, output_rows = _rows_of_sections(box)
    for heading, rows, variables in (
        (_("local"), local_rows, local_variables),
        (_("global"), global_rows, global_variables),
    ):
        yield from _heading(rows[0], heading)
        others = [each for each in variables if each not in arrays]
        yield from _variables(_beside_heading(rows), others, line)
    yield from _heading(output_rows[0], _("output"))
    yield from _output(_beside_heading(output_rows), moment.output)


def _rows_of_sections(box: Box) -> tuple[Sequence[Box], Sequence[Box], Sequence[Box]]:
    """The rows for the local variables, for the global ones, and for the output.

    They keep their size from line to line, so that the eye can stay on a variable.
    """
    rows = box.rows(max(SECTIONS, int(box.height // ROW_HEIGHT)))
    for_locals = 2 if len(rows) >= ROWS_FOR_MORE_LOCALS else 1
    for_output = 3 if len(rows) >= ROWS_FOR_MORE_OUTPUT else 1
    return rows[:for_locals], rows[for_locals:-for_output], rows[-for_output:]


def _heading(box: Box, name: str) -> Shapes:
    """A rule along the top of a section, and its name on the left."""
    yield Rectangle(box._replace(height=1), theme.BORDER)
    first_row, _below = box.cut_top(ROW_HEIGHT)
    corner, _beside = first_row.cut_left(HEADING_WIDTH - 2)
    yield label(corner, name, HEADING)


def _beside_heading(rows: Sequence[Box]) -> list[Box]:
    return [row.cut_left(HEADING_WIDTH)[1] for row in rows]


def _by_need(variables: Sequence[Variable], line: str) -> list[Variable]:
    """The variables: first those that have changed, then those that the line names."""
    named = set(re.findall(r"\w+", line))
    return sorted(variables, key=lambda each: (not each.changed, each.name not in named))


def _arrays_to_draw(variables: Sequence[Variable], line: str) -> list[Variable]:
    """The most needed of the lists that have cells, in their own order. Of two that have one
    name, the later hides the earlier."""
    by_name = {each.name: each for each in variables if each.cells}
    arrays = list(by_name.values())
    needed = _by_need(arrays, line)[:MOST_ARRAYS]
    return [each for each in arrays if each in needed]


def _array(box: Box, variable: Variable, is_signed: bool, n: int) -> Shapes:
    """A list as a strip of cells. One such as c, indexed from both ends, has 0 in the middle."""
    name_width = max(NARROWEST_NAME, width_of(variable.name, VALUE) + 8)
    name, strip = box.cut_left(min(name_width, HEADING_WIDTH))
    items = variable.cells
    first = -(len(items) // 2) if is_signed else 0
    indices = range(first, first + len(items))
    written = next((i for i in indices if i % len(items) == variable.changed_cell), None)
    boxes, dots = cells(strip, indices, written or 0, n)
    yield label(name.cut_right(4)[1], variable.name, VALUE)
    yield from dots
    for index, cell in boxes.items():
        item = items[index]
        is_written = index == written
        if type(item) is bool:
            yield from array_cell(cell.inset(1, 0), index, not item, is_written, refuses=False)
        else:
            yield from value_cell(cell, item, is_written, index)


def _variables(rows: Sequence[Box], variables: Sequence[Variable], line: str) -> Shapes:
    """As many of the most needed variables as fit, in their own order, and how many are left."""
    width = rows[0].width
    letters = code.letters_in(width, VALUE)
    by_need = _by_need(variables, line)
    most = min(len(variables), MOST_IN_ROW * len(rows))
    for count in reversed(range(most + 1)):
        texts = _texts(variables, by_need[:count], letters)
        widths = [min(width, width_of(each.text, VALUE)) for each in texts]
        boxes = code.flowed(rows, widths, GAP)
        if len(boxes) == len(texts):
            for box, text in zip(boxes, texts, strict=True):
                yield from _variable(box, text)
            return


def _texts(
    variables: Sequence[Variable], kept: Sequence[Variable], letters: int
) -> list[VariableText]:
    """The texts of the variables that are kept, and one such as "+3" for the others."""
    names = {each.name for each in kept}
    texts = [_text_of(each, letters) for each in variables if each.name in names]
    if len(kept) < len(variables):
        texts.append(VariableText(f"+{len(variables) - len(kept)}"))
    return texts


def _text_of(variable: Variable, letters: int) -> VariableText:
    """`name = value`, cut to so many letters around the part that has changed."""
    name = f"{variable.name[: letters // 2]} = "
    room = letters - len(name)
    value = variable.value
    changed = variable.changed or range(0)
    # The change comes a third of the way along, unless that would leave room unused.
    left_out = max(0, min(changed.start - room // 3, len(value) - room))
    if len(value) > left_out + room:
        value = value[: left_out + room - 1] + "…"
    if left_out:
        value = "…" + value[left_out + 1 :]
    text = name + value
    start = len(name) + changed.start - left_out
    return VariableText(text, range(start, min(start + len(changed), len(text))))


def _variable(box: Box, variable: VariableText) -> Shapes:
    """One variable: with its change in red on amber, or else with its name muted."""
    text, changed = variable
    if changed:
        yield Rectangle(box.inset(-3, 1), theme.PALE_AMBER, radius=4)
        coloured = (changed.start, changed.stop, theme.RED)
    else:
        coloured = (0, text.find(" = ") + len(" ="), theme.MUTED)
    yield Text(
        shortened(text, VALUE, box.width), (box.left, box.centre[1]), VALUE, runs=(coloured,)
    )


def _output(rows: Sequence[Box], lines: Sequence[str]) -> Shapes:
    """The last lines printed."""
    for row, line in zip(rows, lines[-len(rows) :], strict=False):
        text = shortened(line.expandtabs(), VALUE, row.width)
        yield Text(text, (row.left, row.centre[1]), VALUE)
