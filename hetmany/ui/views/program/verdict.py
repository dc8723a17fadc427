"""What we make of a program, in the window: a headline, a remark, its functions and its causes."""

from collections.abc import Generator, Mapping

from hetmany.actions import Action, Choose
from hetmany.drawing import theme
from hetmany.drawing.geometry import Box
from hetmany.drawing.shapes import CENTRE, Hotspot, Rectangle, Shape, Shapes
from hetmany.drawing.text import height_of, label, width_of
from hetmany.drawing.theme import Colour, Style
from hetmany.homework.replay import FaultKind, Outcome, Pasted
from hetmany.text.language import _
from hetmany.ui.bindings import Do, key_cap
from hetmany.ui.panels import widgets
from hetmany.ui.panels.layout import Page
from hetmany.ui.panels.widgets import Caption
from hetmany.ui.views.program.one_program import OPEN, Keys
from hetmany.ui.views.program.sight import Sight

REMARK, STAGE = Style(15), Style(14, font=theme.MONO_BOLD)
CAUSE_WIDTH, ROW = 96, 34
COLOURS = dict(zip(Outcome, (theme.GREEN, theme.RED, theme.AMBER, theme.MUTED), strict=True))
SIGNS = dict(zip(Outcome, "✓✗?–", strict=True))


def opening_caption(page: Page, view: Sight) -> Caption:
    replay, key = view.program.replay, (*page.settings.keys_for(Do.FORWARD), "pagedown")[0]
    if stage := view.stage:
        hint = _("{key} follows this call, and Esc goes back.") if stage.trial else ""
        headline = f"{SIGNS[stage.outcome]} {stage.name}: {stage.outcome}"
        return Caption(headline, hint.format(key=key_cap(key)), COLOURS[stage.outcome])
    hint = _("Press {key} to follow the program move by move.").format(key=key_cap(key))
    if view.program.is_bundled:
        return Caption(replay.name, hint)
    if replay.outcome is Outcome.RIGHT:
        return Caption(_("No fault found."), hint, theme.GREEN)
    if replay.outcome is Outcome.WRONG or view.program.replay.wrong_stages:
        return Caption(_("The program has a fault."), _("Press F to see where."), theme.RED)
    hint = "" if isinstance(replay.program, Pasted) else _("Save the file, and it runs again.")
    if replay.fault and not replay.lines:
        return Caption(_("Python can't read the program."), hint, theme.RED)
    headline = _("There is no result to check yet.") if replay.stages else _("Not checked.")
    return Caption(_("Can't tell.") if replay.is_checked else headline, hint, theme.AMBER)


def line_at_start(view: Sight) -> int | None:
    """The line with an error, or the head of the function that is at hand."""
    replay = view.program.replay
    if not view.stage and (fault := replay.fault):
        return fault.line if fault.kind is FaultKind.EXCEPTION else None
    undone = (each for each in replay.stages if each.outcome is Outcome.MISSING)
    stage = view.stage or (None if replay.is_checked else next(undone, None))
    return stage.lines.start if stage and stage.lines else None


def verdict_panel(box: Box, view: Sight) -> Generator[Shape, None, Box]:
    """What stands under the source. Returns the room that is left for that."""
    replay, is_bundled = view.program.replay, view.program.is_bundled
    if not view.moment and is_bundled:
        row, box = box.cut_bottom(ROW)
        yield from _buttons(row, {str(key.label): key.action for key in (Keys.START.but(), *OPEN)})
    if not view.moment and not view.stage and replay.fault and replay.fault.cause:
        row, box = box.cut_bottom(ROW)
        causes, name = row.cut_right(3 * CAUSE_WIDTH)
        yield label(name.cut_top(4)[1], _("Where to look:"), REMARK)
        text = _("Line {line}")
        yield from _buttons(
            causes, {text.format(line=c.line): Choose(c) for c in replay.fault.cause}
        )
    if view.cause or view.fault or not view.moment:
        text, ground = _remark(view)
        height = min(box.height * 0.55, height_of(text, REMARK, box.width - 24) + 20)
        row, box = box.cut_bottom(height + 4 * bool(view.moment))
        yield from widgets.aside(row, text, REMARK, theme.PALE.get(ground, theme.PAGE))
    if replay.stages and not view.moment and not is_bundled:
        row, box = box.cut_bottom(ROW)
        yield from _stages(row.cut_bottom(4)[1], view)
    return box


def _remark(view: Sight) -> tuple[str, Colour]:
    replay = view.program.replay
    if view.cause:
        return str(view.cause.message), theme.AMBER
    if view.stage:
        return str(view.stage.message), COLOURS[view.stage.outcome]
    if view.program.is_bundled:
        text = _(
            "This program goes by columns, as the lesson's does. Open your own, or a whole "
            "class's work, or drop it on the window. Ctrl+V pastes a program."
        )
        return text, theme.BLUE
    text = "\n".join(map(str, (replay.verdict, *(replay.notes if view.is_at_start else ()))))
    # A file may be named after its pupil, and this may be on the projector.
    text = text.replace(replay.name, _("Program"))
    text = text.removeprefix(_("No fault found.") + " ") if view.is_at_start else text
    return text, theme.RED if replay.fault else COLOURS[replay.outcome]


def _stages(box: Box, view: Sight) -> Shapes:
    stages = view.program.replay.stages
    texts = [f"{SIGNS[each.outcome]} {each.name}" for each in stages]
    spare = (box.width - sum(width_of(text, STAGE) for text in texts)) / len(texts)
    for stage, text in zip(stages, texts, strict=True):
        chip, box = box.cut_left(width_of(text, STAGE) + spare)
        colour, chip = COLOURS[stage.outcome], chip.inset(2, 0)
        edge = (colour, 2) if stage == view.stage else (theme.BORDER, 1)
        yield Rectangle(chip, theme.PALE.get(colour, theme.WHITE), *edge, radius=6)
        yield label(chip, text, STAGE._replace(colour=colour), CENTRE)
        yield Hotspot(chip, Choose(stage))


def _buttons(row: Box, actions: Mapping[str, Action]) -> Shapes:
    for box, (text, action) in zip(row.cut_top(4)[1].columns(3), actions.items(), strict=False):
        yield from widgets.small_button(box.inset(3, 0), text, action)
