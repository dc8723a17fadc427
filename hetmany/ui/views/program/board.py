"""What a program has just done, on the board and in words."""

from collections.abc import Sequence

from hetmany.common.moment import Happening, Moment
from hetmany.drawing import theme
from hetmany.drawing.shapes import Shapes
from hetmany.homework.replay.finding.moves import RecordedMove
from hetmany.homework.results import Witness
from hetmany.text.language import _, named
from hetmany.textbook.way import Way
from hetmany.ui.panels import board as marks
from hetmany.ui.panels import narration
from hetmany.ui.panels.board import Board
from hetmany.ui.panels.code import brief, call_name
from hetmany.ui.panels.widgets import Caption
from hetmany.ui.views.program.picture import own_picture
from hetmany.ui.views.program.sight import Sight
from solver.board import Square, attacks_on, held_lines


def program_board(board: Board, view: Sight) -> Shapes:
    """Its own picture, a witness that we set up, or the queens that stand."""
    fault = view.focus.fault if view.has_verdict else None
    if view.check and fault and fault.witness and _is_set_up(view, fault.witness):
        return _witness(board._replace(way=Way.ROWS), fault.witness)
    areas = fault.areas if fault else ()
    frame = view.review.frame
    if frame and frame.pixels and _wants_picture(view, has_marks=bool(areas)):
        return own_picture(board.box, frame, areas)
    return _queens(board, view)


def _wants_picture(view: Sight, has_marks: bool) -> bool:
    """Before the first step, and wherever a fault that is marked on it is pointed out."""
    return view.is_at_start or (has_marks and bool(view.cause or view.fault))


def _is_set_up(view: Sight, witness: Witness) -> bool:
    """It stays on the board while a function's few calls are followed."""
    is_trial = view.run is not view.program and view.focus.name != "probuj"
    return witness.n == view.n and (is_trial or view.is_at_start)


def _witness(board: Board, witness: Witness) -> Shapes:
    yield from marks.position(board, witness.queens)
    for square in witness.marked[-1:]:
        yield from _tested(board, square, witness.queens)


def _queens(board: Board, view: Sight) -> Shapes:
    """With the fault, or the move just made, or the square that is asked about."""
    move = view.move
    fault = view.fault
    queens = move.queens if move else ()
    if move and fault and fault.attack:
        yield from marks.position(board, queens, marks.line_tints(board, fault.attack))
        yield from marks.attacked(board, fault.attack)
        return
    new = move if view.is_at_move and not fault else None
    yield from marks.position(board, queens, {}, new and new.square)
    yield from _latest_move(board, move, new)
    yield from _square_in_question(board, view, queens)


def _latest_move(board: Board, move: RecordedMove | None, new: RecordedMove | None) -> Shapes:
    if move and move.is_solution:
        yield marks.solved(board)
    elif new and new.placed:
        yield marks.frame(board, new.square, theme.BLUE)
    elif new:
        yield marks.ghost(board, new.square, theme.AMBER)
        yield from marks.badge(board, new.square, theme.AMBER)


def _square_in_question(board: Board, view: Sight, queens: Sequence[Square]) -> Shapes:
    if view.fault and view.fault.square:
        yield marks.frame(board, view.fault.square, theme.RED)
    elif not view.fault and (tested := view.tested):
        yield from _tested(board, tested, queens)


def _tested(board: Board, square: Square, queens: Sequence[Square]) -> Shapes:
    """With the queen that truly attacks it, whatever the program makes of that."""
    attack = next(iter(attacks_on(square, held_lines(set(queens) - {square}))), None)
    yield marks.frame(board, square, theme.BLUE)
    if square not in queens:
        yield marks.ghost(board, square, theme.RED if attack else theme.GREEN)
    yield from marks.attacked(board, attack) if attack else ()


def program_caption(view: Sight, solved: int) -> Caption | None:
    """None before the first line."""
    if cause := view.cause:
        headline = _("It can be mended here.") if cause.is_proved else _("The cause may be here.")
        return Caption(headline, _where(cause.line), theme.AMBER)
    if view.fault:
        return Caption(_("This is where the fault shows."), _where(view.line), theme.RED)
    caption = _what_happened(view, solved)
    is_in_gap = view.follows_gap or (view.by_lines and not view.moment)
    if caption and is_in_gap:
        return caption._replace(
            detail=_("The run is long, so the lines before this were not kept.")
        )
    return caption


def _what_happened(view: Sight, solved: int) -> Caption | None:
    move = view.move
    moment = view.moment
    if move and view.is_at_move and (not moment or move.line == moment.line or move.is_solution):
        return _move_caption(move, solved, view.way)
    return moment and _moment_caption(moment, view.has_printed)


def _move_caption(move: RecordedMove, solved: int, way: Way) -> Caption:
    if move.is_solution:
        return narration.solution_caption(solved, tuple(q.column for q in sorted(move.queens)))
    square = named(way.square(move.square))
    if move.placed:
        headline = _("The program places a queen on {square}.")
        colour = theme.BLUE
    elif move.line:
        headline = _("The program takes the queen off {square}.")
        colour = theme.AMBER
    else:
        headline = _("The queen on {square} is given up.").format(square=square)
        return Caption(headline, _("No line takes it off: the program just goes on."), theme.AMBER)
    return Caption(headline.format(square=square), _where(move.line), colour)


def _where(line: int | None) -> str:
    return _("Line {line} of the program.").format(line=line) if line else ""


def _moment_caption(moment: Moment, has_printed: bool) -> Caption:
    if moment.happening is Happening.EXCEPTION:
        headline = _("Line {line} raises an exception.").format(line=moment.line)
        return Caption(headline, moment.returned or "", theme.RED)
    if moment.happening is not Happening.LINE and len(moment.stack) > 1:
        return _call_caption(moment, waiting=moment.stack[-2].line)
    changed = (each.name for call in moment.stack for each in call.variables if each.changed)
    names = ", ".join(dict.fromkeys(changed))
    detail = names and _("What changed: {names}.").format(names=names)
    if has_printed:
        detail = _("It printed: {text}").format(text=moment.output[-1])
    return Caption(_("Line {line} has run.").format(line=moment.line), detail, theme.BLUE)


def _call_caption(moment: Moment, waiting: int) -> Caption:
    """For a call that begins or returns."""
    call = call_name(moment.stack[-1])
    value = brief(moment.returned or "")
    if moment.happening is Happening.CALL:
        detail = _("Line {line} waits until it returns.").format(line=waiting)
        return Caption(_("{call} is called.").format(call=call), detail, theme.BLUE)
    if value == "None":
        detail = _("The program goes back to line {line}.").format(line=waiting)
        return Caption(_("{call} has ended.").format(call=call), detail, theme.BLUE)
    detail = _("The value goes back to line {line}.").format(line=waiting)
    colour = {"True": theme.GREEN, "False": theme.RED}.get(value, theme.BLUE)
    return Caption(_("{call} returns {value}.").format(call=call, value=value), detail, colour)
