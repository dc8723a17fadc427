"""The assignments in a Teams download, newest first, for the teacher to choose one."""

from collections.abc import Sequence
from datetime import date

from hetmany.actions import Select
from hetmany.drawing import theme
from hetmany.drawing.geometry import around, window_on
from hetmany.drawing.shapes import RIGHT, Hotspot, Shapes
from hetmany.drawing.text import label
from hetmany.drawing.theme import Style
from hetmany.homework.marking.pupils import TeamsAssignment
from hetmany.text.language import _, counted
from hetmany.text.writing import printable
from hetmany.ui.panels import widgets
from hetmany.ui.panels.layout import Page

PITCH = 38
DETAIL = Style(15, theme.MUTED)


def assignment_list(page: Page, assignments: Sequence[TeamsAssignment], chosen: int) -> Shapes:
    sheet = around(page.body.centre, 760, 460)
    title, rows = sheet.inset(widgets.PADDING, 14).cut_top(50)
    yield widgets.card(sheet)
    yield label(title, _("Which assignment is to be marked?"), theme.HEADING._replace(size=24))
    boxes = rows.rows(int(rows.height // PITCH))
    for box, index in zip(
        boxes, window_on(range(len(assignments)), chosen, len(boxes)), strict=False
    ):
        each = assignments[index]
        day, rest = box.cut_right(110)
        pupils, name = rest.cut_right(130)
        if index == chosen:
            yield from widgets.marked_line(box, theme.BLUE)
        yield label(name, printable(each.name) or _("Files outside any assignment"), Style(19))
        yield label(
            pupils, str(counted("{count} pupil", "{count} pupils", each.pupils)), DETAIL, RIGHT
        )
        if each.changed > 0:
            yield label(day, date.fromtimestamp(each.changed).isoformat(), DETAIL, RIGHT)
        yield Hotspot(box, Select(index))
