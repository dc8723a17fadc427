"""What a program has just done, on the board and in words."""

from collections.abc import Sequence

from hetmany.common.moment import Happening, Moment
from hetmany.drawing import theme
from hetmany.drawing.shapes import Shapes
from hetmany.homework.replay import Fault, Move, Witness
from hetmany.text.language import _, named
from hetmany.textbook.way import Way
from hetmany.ui.panels import board as marks
from hetmany.ui.panels import narration
from hetmany.ui.panels.board import Board
from hetmany.ui.panels.code import brief, call_name
from hetmany.ui.panels.widgets import Caption
from solver.board import Square, attacks_on, held_lines


def move_board(board: Board, move: Move | None, is_new: bool) -> Shapes:
    """The queens after a move, and the move itself if it has just been made."""
    yield from marks.position(
        board, move.queens if move else (), {}, move.square if move and is_new else None
    )
    if move and move.is_solution:
        yield marks.solved(board)
    elif move and is_new and move.placed:
        yield marks.frame(board, move.square, theme.BLUE)
    elif move and is_new:
        yield marks.ghost(board, move.square, theme.AMBER)
        yield from marks.badge(board, move.square, theme.AMBER)


def fault_board(board: Board, move: Move | None, fault: Fault) -> Shapes:
    if move and fault.attack:
        yield from marks.position(board, move.queens, marks.line_tints(board, fault.attack))
        yield from marks.attacked(board, fault.attack)
        return
    yield from move_board(board, move, False)
    if fault.square:
        yield marks.frame(board, fault.square, theme.RED)


def stage_board(board: Board, witness: Witness) -> Shapes:
    """The position that we set up, and the square that is asked about."""
    yield from marks.position(board, witness.queens)
    for square in witness.marked:
        yield from tested_square(board, square, witness.queens)


def tested_square(board: Board, square: Square, queens: Sequence[Square]) -> Shapes:
    """With the queen that truly attacks it, whatever the program makes of that."""
    attack = next(iter(attacks_on(square, held_lines(set(queens) - {square}))), None)
    yield marks.frame(board, square, theme.BLUE)
    if square not in queens:
        yield marks.ghost(board, square, theme.RED if attack else theme.GREEN)
    yield from marks.attacked(board, attack) if attack else ()


def move_caption(move: Move, solved: int, way: Way) -> Caption:
    if move.is_solution:
        return narration.solution_caption(solved, tuple(q.column for q in sorted(move.queens)))
    square = named(way.square(move.square))
    if move.placed:
        headline, colour = _("The program places a queen on {square}."), theme.BLUE
    elif move.line:
        headline, colour = _("The program takes the queen off {square}."), theme.AMBER
    else:
        headline = _("The queen on {square} is given up.").format(square=square)
        return Caption(headline, _("No line takes it off: the program just goes on."), theme.AMBER)
    return Caption(headline.format(square=square), where(move.line), colour)


def where(line: int | None) -> str:
    return _("Line {line} of the program.").format(line=line) if line else ""


def moment_caption(moment: Moment, has_printed: bool) -> Caption:
    call, value = call_name(moment.stack[-1]), brief(moment.returned or "")
    waiting = moment.stack[-2].line if len(moment.stack) > 1 else None
    if moment.happening is Happening.EXCEPTION:
        headline = _("Line {line} raises an exception.").format(line=moment.line)
        return Caption(headline, moment.returned or "", theme.RED)
    if moment.happening is Happening.CALL and waiting:
        detail = _("Line {line} waits until it returns.").format(line=waiting)
        return Caption(_("{call} is called.").format(call=call), detail, theme.BLUE)
    if moment.happening is Happening.RETURN and waiting:
        if value == "None":
            detail = _("The program goes back to line {line}.").format(line=waiting)
            return Caption(_("{call} has ended.").format(call=call), detail, theme.BLUE)
        detail = _("The value goes back to line {line}.").format(line=waiting)
        colour = {"True": theme.GREEN, "False": theme.RED}.get(value, theme.BLUE)
        return Caption(_("{call} returns {value}.").format(call=call, value=value), detail, colour)
    headline = _("Line {line} has run.").format(line=moment.line)
    return Caption(headline, _effect(moment, has_printed), theme.BLUE)


def _effect(moment: Moment, has_printed: bool) -> str:
    if has_printed:
        return _("It printed: {text}").format(text=moment.output[-1])
    changed = (each.name for call in moment.stack for each in call.variables if each.changed)
    names = ", ".join(dict.fromkeys(changed))
    return _("What changed: {names}.").format(names=names) if names else ""
