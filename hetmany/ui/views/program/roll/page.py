"""How a class looks: the question before it is marked, and then the list."""

import re

from hetmany.actions import Choose, Select
from hetmany.drawing import theme
from hetmany.drawing.geometry import Box, around, window_on
from hetmany.drawing.shapes import CENTRE, RIGHT, Hotspot, Rectangle, Shapes, Text
from hetmany.drawing.text import label, paragraph, shortened, width_of
from hetmany.drawing.theme import Style
from hetmany.homework.positions.model import Position
from hetmany.homework.replay import FUNCTIONS
from hetmany.text.language import _, counted, joined
from hetmany.text.writing import printable
from hetmany.ui.panels import board as marks
from hetmany.ui.panels import widgets
from hetmany.ui.panels.code import flowed
from hetmany.ui.panels.layout import MARGIN, Page, large_board
from hetmany.ui.panels.widgets import Caption
from hetmany.ui.views.program.roll.sight import TASKS, Keys, Phase, Sight
from hetmany.ui.views.program.roll.work import Row
from hetmany.ui.views.program.verdict import COLOURS, SIGNS
from solver import MAX_N, attacks

CELL, PITCH = Style(15), 26


def card(page: Page, view: Sight) -> Shapes:
    sheet = around(page.body.centre, 760, 460)
    name, inside = sheet.inset(30, 20).cut_top(44)
    yield widgets.card(sheet)
    yield label(name, view.marks.path.name, Style(20, font=theme.MONO_BOLD))
    if view.phase is not Phase.ASKING:
        failure = Caption(_("There is nothing to mark."), str(view.said), theme.RED)
        looking = Caption(_("Looking through the work…"), _("Esc cancels."), theme.BLUE)
        yield from widgets.caption(inside, failure if view.said else looking)
        return
    button, inside = inside.cut_bottom(48)
    choices, inside = inside.cut_bottom(58)
    question, inside = inside.cut_bottom(34)
    found = counted(
        "Found the work of {count} pupil.",
        "Found the work of {count} pupils.",
        len(view.marks.homework),
    )
    warning = _(
        "Their programs will run on this computer, with your own rights. "
        "This is not a sandbox: run only programs that you trust."
    )
    yield from widgets.caption(inside, Caption(str(found), str(joined(warning, *view.marks.notes))))
    yield label(question, _("What were they to print? Choose with ← and →."), Style(18))
    for index, (box, task) in enumerate(zip(choices.cut_top(40)[0].columns(4), TASKS, strict=True)):
        ground, ink = (theme.BLUE, theme.WHITE) if task is view.task else (theme.WHITE, theme.INK)
        yield Rectangle(box.inset(3, 0), ground, theme.BORDER, radius=6)
        yield label(box.inset(8, 0), str(TASKS[task]), Style(16, ink), CENTRE)
        yield Hotspot(box, Select(index))
    yield from widgets.big_button(button, Keys.START)


def listed(page: Page, view: Sight) -> Shapes:
    work = view.row.work
    if view.shows_board and isinstance(work, Position) and work.n <= MAX_N:
        yield from _answer(page, view, work)
        return
    top, sheet = page.body.inset(MARGIN, 8).cut_top(62)
    reason, rows = sheet.inset(widgets.PADDING, 6).cut_bottom(84)
    heading, rows = rows.cut_top(PITCH)
    yield from _commonest(top, view)
    yield widgets.card(sheet)
    stages = _("Functions") if view.marks.homework else ""
    for box, text in zip(
        _cells(heading), (_("Pupil"), _("Verdict"), stages, _("Reason")), strict=True
    ):
        yield label(box, text, theme.NOTE)
    boxes, shown = rows.rows(int(rows.height // PITCH)), view.marks.shown
    for box, place in zip(
        boxes, window_on(range(len(shown)), view.cursor, len(boxes)), strict=False
    ):
        yield from widgets.marked_line(box, theme.BLUE) if shown[place] is view.row else ()
        yield from _row(box, shown[place], view)
    count = f"{min(view.cursor + 1, len(shown))} / {len(shown)}"
    yield label(heading.cut_right(120)[0], count, theme.NOTE, RIGHT)
    ground = theme.PALE_AMBER if view.said else theme.PAGE
    yield from widgets.aside(reason.cut_top(4)[1], str(view.said or _details(view)), CELL, ground)


def _commonest(box: Box, view: Sight) -> Shapes:
    title, box = box.cut_top(22)
    yield label(title, _("The commonest mistakes, and how many pupils made them"), theme.NOTE)
    row, style = box.cut_bottom(8)[1], Style(17)
    texts = [f"{count} × {mistake}" for mistake, count in view.marks.commonest]
    chips = flowed([row], [width_of(text, style) + 20 for text in texts], gap=6)
    for chip, text in zip(chips, texts, strict=False):
        yield Rectangle(chip, theme.PALE_RED, radius=6)
        yield label(chip, text, style, CENTRE)
    if not texts:
        yield label(row, _("None so far."), style)


def _cells(box: Box) -> list[Box]:
    name, box = box.cut_left(box.width * 0.23)
    verdict, box = box.cut_left(180)
    return [cell.cut_right(8)[1] for cell in (name, verdict, *box.cut_left(84))]


def _row(box: Box, row: Row, view: Sight) -> Shapes:
    name, verdict, stages, reason = _cells(box)
    yield label(name, view.name_in(row), CELL)
    yield Hotspot(box, Choose(row))
    if not (result := row.result):
        yield label(verdict, "…" if view.phase is Phase.MARKING else _("not checked"), theme.NOTE)
        return
    yield label(verdict, str(result.verdict), Style(15, COLOURS[result.outcome], theme.BOLD))
    for cell, outcome in zip(stages.columns(len(FUNCTIONS)), result.stages, strict=False):
        yield label(cell, SIGNS[outcome], Style(15, COLOURS[outcome], theme.BOLD), CENTRE)
    text = "= " * bool(result.same_as) + _unnamed(result.reason, row, view)
    yield Text(shortened(text, CELL, reason.width), (reason.left, reason.centre[1]), CELL)


def _details(view: Sight) -> str:
    if not (result := view.row.result):
        return ""
    same = result.sameness
    if same and view.hides_names:
        same = joined(_("Other pupils have the same program."))
    title = not view.hides_names and result.title and f"{result.title}:"
    notes = () if view.hides_names else result.notes  # they may name files
    return _unnamed(joined(same, title, result.reason, *notes), view.row, view)[:600]


def _unnamed(text: object, row: Row, view: Sight) -> str:
    """A file may be named after its pupil."""
    path = getattr(row.work, "content", None)
    names = (getattr(path, "name", ""), getattr(row.work, "title", "").rpartition("/")[2], row.name)
    shown = printable(text)
    for name in filter(None, names if view.hides_names else ()):
        shown = re.sub(rf"(?<!\w){re.escape(name)}(?!\w)", "•••", shown)
    return shown


def _answer(page: Page, view: Sight, position: Position) -> Shapes:
    places = large_board(page, position.n)
    yield from marks.position(places.board, position.queens)
    yield from (marks.attack_line(places.board, each) for each in attacks(position.queens))
    yield widgets.card(places.panel)
    name, rest = places.panel.inset(widgets.PADDING, 14).cut_top(44)
    yield label(name, view.name_in(view.row), theme.HEADING)
    yield from paragraph(rest, _details(view), Style(18))


def progress(box: Box, view: Sight) -> Shapes:
    total, waiting = len(view.marks.rows), view.marks.waiting
    text = _("Checked {done} of {total}.").format(done=total - waiting, total=total)
    if not waiting:
        text = str(view.marks.tally)
    yield label(box, text, theme.BODY)
    if view.phase is Phase.MARKING:
        bar = box.cut_left(260)[1].inset(0, box.height / 2 - 4)
        yield Rectangle(bar, theme.BORDER, radius=4)
        yield Rectangle(bar._replace(width=bar.width * (1 - waiting / total)), theme.BLUE, radius=4)
