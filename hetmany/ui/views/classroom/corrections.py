"""What the list and the open work share: a check's sign, and the row that corrects it."""

from collections.abc import Sequence

from hetmany.drawing import theme
from hetmany.drawing.geometry import Box, around, window_on
from hetmany.drawing.shapes import CENTRE, Hotspot, Rectangle, Shapes, Text
from hetmany.drawing.text import label, shortened
from hetmany.drawing.theme import Style
from hetmany.homework.marking.register import ANSWER, TO_LOOK_AT, Score, heading_of
from hetmany.homework.results import Outcome
from hetmany.text.language import _
from hetmany.text.writing import printable
from hetmany.ui.field import field
from hetmany.ui.panels import widgets
from hetmany.ui.views.classroom.selection import Keys, Selection
from hetmany.ui.views.program.verdict import COLOURS, SIGNS
from hetmany.ui.views.program.work import HIDDEN

MOST_COLUMNS = 10  # of checks; a sheet may have more questions
BUTTONS_WIDTH = 370
COMMENT = Style(15)
SIGN_WIDTH = 20


def columns_near(chosen: Selection) -> Sequence[str]:
    """The checks that there is room for, around the chosen one."""
    names = chosen.register.check_names
    near = window_on(range(len(names)), names.index(chosen.check), MOST_COLUMNS)
    return names[near.start : near.stop]


def short_heading(name: str) -> str:
    return name.removeprefix(ANSWER) if name.startswith(ANSWER) else str(heading_of(name))


def signs(box: Box, score: Score, name: str) -> Shapes:
    """A check's sign. The teacher's is on a filled ground, with our own after it."""
    outcome = score.outcomes[name]
    colour = COLOURS[outcome]
    if name not in score.correction.checks:
        yield Text(SIGNS[outcome], box.centre, Style(15, colour, theme.BOLD), CENTRE)
        return
    teachers, ours = around(box.centre, 2 * SIGN_WIDTH - 4, 19).cut_left(SIGN_WIDTH)
    own = score.attempt.outcomes.get(name, Outcome.UNKNOWN)
    yield Rectangle(teachers, colour, radius=4)
    yield Text(SIGNS[outcome], teachers.centre, Style(14, theme.WHITE, theme.BOLD), CENTRE)
    yield Text(SIGNS[own], ours.centre, Style(12, theme.MUTED), CENTRE)


def points_of(score: Score, most: int) -> tuple[str, Style]:
    if score.open_points:
        return str(TO_LOOK_AT), Style(15, theme.AMBER, theme.BOLD)
    return f"{score.points} / {most}", Style(15, theme.INK, theme.BOLD)


def correcting_row(box: Box, selection: Selection) -> Shapes:
    """The buttons for the chosen check, and the comment, which takes all the room when typed."""
    if selection.draft:
        yield from field(box, selection.draft.text, selection.draft.cursor)
        return
    buttons, comment = box.cut_left(BUTTONS_WIDTH)
    yield from widgets.key_buttons(
        buttons.cut_right(16)[1], (Keys.RIGHT, Keys.WRONG, Keys.TAKE_BACK)
    )
    yield from _comment(comment, selection)


def _comment(box: Box, selection: Selection) -> Shapes:
    key = Keys.COMMENT.keys[0]
    cap, inside = box.inset(4, 0).cut_left(widgets.cap_width(key))
    inside = inside.inset(8, 0)
    text = selection.pupil.comment
    yield Rectangle(box, theme.WHITE, theme.BORDER, radius=6)
    yield from widgets.cap(cap, key)
    if text:
        shown = shortened(
            HIDDEN if selection.hides_names else printable(text), COMMENT, inside.width
        )
        yield Text(shown, (inside.left, inside.centre[1]), COMMENT)
    else:
        yield label(inside, _("Type a comment for the pupil"), COMMENT._replace(colour=theme.MUTED))
    yield Hotspot(box, Keys.COMMENT)
