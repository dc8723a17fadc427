"""What we make of a program, in the window: a headline, its checks, a remark and its causes."""

from collections.abc import Generator, Sequence

from hetmany.actions import Choose
from hetmany.drawing import theme
from hetmany.drawing.geometry import Box
from hetmany.drawing.shapes import CENTRE, Hotspot, Rectangle, Shape, Shapes
from hetmany.drawing.text import height_of, label, width_of
from hetmany.drawing.theme import Colour, Style
from hetmany.homework.assignment import FUNCTIONS
from hetmany.homework.results import Check, FaultKind, Outcome, Verdict, title_of
from hetmany.text.language import _
from hetmany.ui.bindings import Do, key_cap
from hetmany.ui.panels import widgets
from hetmany.ui.panels.layout import Page
from hetmany.ui.panels.widgets import Caption
from hetmany.ui.views.program.sight import Sight, Status

REMARK = Style(15)
CHIP = Style(13, font=theme.BOLD)
CAUSE_WIDTH = 96
ROW = 34
CHIP_ROW = 29
COLOURS = {
    Outcome.RIGHT: theme.GREEN,
    Outcome.WRONG: theme.RED,
    Outcome.MISSING: theme.MUTED,
    Outcome.UNKNOWN: theme.AMBER,
    Outcome.UNCHECKED: theme.AMBER,
}
SIGNS = dict(zip(COLOURS, "✓✗–??", strict=True))


def opening_caption(page: Page, view: Sight) -> Caption:
    key = key_cap((*page.settings.keys_for(Do.FORWARD), "pagedown")[0])
    follow = _("Press {key} to follow the program move by move.").format(key=key)
    match view.status:
        case Status.OURS:
            return Caption(_("Our finished program"), follow)
        case Status.CHECKING:
            return Caption(_("Checking the program…"), "", theme.BLUE)
        case Status.STOPPED:
            return Caption(
                _("Not checked."), _("The checking was stopped. R starts it again."), theme.AMBER
            )
    check = view.focus
    if view.run is not view.program:
        hint = _("{key} follows this call, and Esc goes back.").format(key=key)
    elif check.outcome is Outcome.RIGHT:
        hint = follow if view.run.replay.moves else ""
    else:
        hint = _hint(view, check)
    return Caption(_headline(view, check), hint, _colour(check))


def _colour(check: Check) -> Colour:
    return theme.BLUE if check.outcome is Outcome.MISSING else COLOURS[check.outcome]


def _headline(view: Sight, check: Check) -> str:
    title = title_of(check.name)
    if not view.review.is_readable:
        return _("Python can't read the program.")
    if check.name != view.review.verdict.overall.name:
        return f"{SIGNS[check.outcome]} {title}: {check.outcome}"
    of_a_step = {
        Outcome.RIGHT: _("All the steps are done."),
        Outcome.WRONG: _("To mend: {step}"),
        Outcome.MISSING: _("Next step: {step}"),
    }
    plain = {
        Outcome.RIGHT: _("No fault found."),
        Outcome.WRONG: _("The program has a fault."),
        Outcome.MISSING: _("Something is still to be done."),
        Outcome.UNKNOWN: _("Can't tell."),
        Outcome.UNCHECKED: _("Not checked."),
    }
    headlines = plain | of_a_step if view.review.is_lessons else plain
    return headlines[check.outcome].format(step=title)


def _hint(view: Sight, check: Check) -> str:
    if check.outcome is Outcome.WRONG and view.clues:
        return _("Press F to see where.")
    return _("Save the file, and it is checked again.") if view.status is Status.WATCHED else ""


def line_at_start(view: Sight) -> tuple[int | None, Colour]:
    """The line to mend, or the head of the function to write."""
    check = view.focus
    if not view.has_verdict or view.status is Status.OURS:
        return None, theme.BLUE
    if fault := check.fault:
        proved = [cause.line for cause in fault.cause if cause.is_proved]
        is_its_own = fault.kind is FaultKind.EXCEPTION or fault.areas or check.name != "result"
        return next(iter(proved), fault.line if is_its_own else None), _colour(check)
    return view.run.line_defining(check.name) if check.name in FUNCTIONS else None, _colour(check)


def verdict_panel(box: Box, view: Sight) -> Generator[Shape, None, Box]:
    """What stands under the source. Returns the room that is left for that."""
    if not view.has_verdict or view.status is Status.OURS:
        return box
    if _offers_causes(view):
        row, box = box.cut_bottom(ROW)
        yield from _causes(row, view)
    if view.cause or view.fault or not view.moment:
        text, colour = _remark(view)
        height = min(box.height * 0.45, height_of(text, REMARK, box.width - 24) + 20)
        row, box = box.cut_bottom(height + 4 if view.moment else height)
        yield from widgets.aside(row, text, REMARK, theme.PALE.get(colour, theme.PAGE))
    if view.is_at_start:
        for checks in reversed(chip_rows(view.review.verdict)):
            row, box = box.cut_bottom(CHIP_ROW)
            yield from _chips(row.cut_bottom(4)[1], checks, view)
    return box


def _offers_causes(view: Sight) -> bool:
    is_for_all = view.focus.name == view.review.verdict.overall.name
    return is_for_all and not view.moment and len(view.causes) > 1


def _remark(view: Sight) -> tuple[str, Colour]:
    if view.cause:
        return str(view.cause.message), theme.AMBER
    if view.fault:
        return str(view.fault.message), theme.RED
    check = view.focus
    verdict = view.review.verdict
    is_for_all = check.name == verdict.overall.name and view.is_at_start
    notes = (
        each.message for each in verdict.notes if each.is_for_pupil or not view.review.is_lessons
    )
    return "\n".join(map(str, (check.message, *(notes if is_for_all else ())))), _colour(check)


def _causes(row: Box, view: Sight) -> Shapes:
    buttons, name = row.cut_right(3 * CAUSE_WIDTH)
    yield label(name.cut_top(4)[1], _("Where to look:"), REMARK)
    for box, cause in zip(buttons.cut_top(4)[1].columns(3), view.causes, strict=False):
        text = _("Line {line}").format(line=cause.line)
        yield from widgets.small_button(box.inset(3, 0), text, Choose(cause))


def chip_rows(verdict: Verdict) -> list[list[Check]]:
    """The four functions, and the other checks. A lone result needs no chip."""
    others = [each for each in verdict.checks if each.name not in FUNCTIONS]
    functions = [each for each in verdict.checks if each.name in FUNCTIONS] or list(
        verdict.functions
    )
    return [row for row in (functions, others) if row and len(functions) + len(others) > 1]


def _chips(box: Box, checks: Sequence[Check], view: Sight) -> Shapes:
    outcomes = [_shown_outcome(each, view) for each in checks]
    texts = [f"{SIGNS[o]} {title_of(c.name)}" for c, o in zip(checks, outcomes, strict=True)]
    widths = [width_of(text, CHIP) + 10 for text in texts]
    share = box.width / sum(widths)
    style = CHIP._replace(size=CHIP.size * min(1, share))
    for check, outcome, text, width in zip(checks, outcomes, texts, widths, strict=True):
        chip, box = box.cut_left(width * share)
        colour = COLOURS[outcome]
        is_chosen = check.name == view.focus.name and (view.check or outcome is not Outcome.RIGHT)
        edge = (_colour(check), 2) if is_chosen else (theme.BORDER, 1)
        yield Rectangle(chip.inset(2, 0), theme.PALE.get(colour, theme.WHITE), *edge, radius=6)
        yield label(chip, text, style._replace(colour=colour), CENTRE)
        yield Hotspot(chip, Choose(check))


def _shown_outcome(check: Check, view: Sight) -> Outcome:
    """A step that waits for an earlier one is simply not done yet."""
    overall = view.review.verdict.overall
    waits = view.review.is_lessons and overall.outcome in (Outcome.WRONG, Outcome.MISSING)
    is_open = check.outcome.marked is Outcome.UNKNOWN and not check.fault
    return Outcome.MISSING if waits and is_open else check.outcome
