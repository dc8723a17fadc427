"""Is one case's picture right: N queens that make a solution, and the one that is printed?"""

import ast
import re
from collections.abc import Sequence

from hetmany.homework.checks import picture_faults
from hetmany.homework.checks.case import Case
from hetmany.homework.checks.endings import exception
from hetmany.homework.child.protocol import FILL
from hetmany.homework.program.edits.edit import Mistake
from hetmany.homework.program.libraries import Drawing, Toolkit
from hetmany.homework.program.syntax import calls
from hetmany.homework.reading.grid import centre_of, is_a_line
from hetmany.homework.reading.picture import Picture
from hetmany.homework.reading.text_board import nearest_view
from hetmany.homework.replay.causes import ADVICE
from hetmany.homework.results import Cause, Check, Fault, FaultKind, missing, right, unknown, wrong
from hetmany.text.language import message
from solver import Square

NAME = "picture"
UNDRAWN = message("The program draws no picture.")
UNREAD = message("Can't tell: we can't make out the board and the queens in its picture.")
# Ways to draw that the child takes no note of.
_UNNOTED = re.compile(r"gfxdraw|set_at|subsurface|surfarray|PixelArray|fblits|OpenGL")


def drawn_result(case: Case) -> Check | None:
    """None for a program that uses no library for drawing."""
    drawing = case.facts.drawing
    if not drawing:
        return None
    if case.has_crashed:
        return wrong(NAME, exception(case.ending, case.all_moves))
    if not drawing.toolkit.is_read:
        text = message(
            "Can't tell: a picture drawn with {library} is not read.", library=drawing.toolkit.value
        )
        return unknown(NAME, text)
    if case.lack:
        return case.lack.as_check(NAME)
    if case.run.was_stopped or (case.run.frame and not case.run.frame.is_settled):
        return unknown(NAME, message("Can't tell: its picture never stops changing."))
    return _of_picture(case, case.picture, drawing) if case.picture else missing(NAME, UNDRAWN)


def _of_picture(case: Case, picture: Picture, drawing: Drawing) -> Check:
    if picture.frame.lacks_go:
        return wrong(NAME, _without_go(case))
    if picture.is_solution:
        return _beside_the_list(case, picture)
    if _is_blank(picture) and not _should_draw(case, drawing):
        return missing(NAME, UNDRAWN)
    if drawing.may_wait and not _has_drawn_all(case, picture):
        text = message(
            "Can't tell: it may draw the rest of its picture later, or after a key or a click."
        )
        return unknown(NAME, text)
    return _by_what_is_seen(case, picture)


def _by_what_is_seen(case: Case, picture: Picture) -> Check:
    is_whole = picture.is_sure and not _UNNOTED.search(case.facts.text)
    fault = picture_faults.first_fault(picture) if is_whole else None
    if not fault:
        return unknown(NAME, UNREAD)
    cause = _small_window(case, picture) or fault.cause or _miscounting_loop(case, picture, fault)
    return wrong(NAME, fault._replace(step=case.all_moves, cause=cause))


def _small_window(case: Case, picture: Picture) -> tuple[Cause, ...]:
    """The line that sets WIDTH or HEIGHT, if a queen and the grid past her are both cut off."""
    lines = [centre_of(stroke) for stroke in picture.frame.strokes if is_a_line(stroke)]
    queens = list(map(centre_of, picture.queens))
    for axis, name in enumerate(("WIDTH", "HEIGHT")):
        size = picture.frame.size[axis]
        last_line = max((centre[axis] for centre in lines), default=0)
        is_cut_off = any(size < centre[axis] < last_line for centre in queens)
        if is_cut_off and (line := _line_setting(case, name)):
            text = message(
                "Line {line} sets {name} to {size}, so the board doesn't fit in the window.",
                line=line,
                name=name,
                size=size,
            )
            return (Cause(line, text, is_proved=True),)
    return ()


def _line_setting(case: Case, variable: str) -> int | None:
    names = (node for node in case.facts.own_nodes if isinstance(node, ast.Name))
    stored = (node for node in names if node.id == variable and isinstance(node.ctx, ast.Store))
    return max((node.lineno for node in stored), default=None)


def _miscounting_loop(case: Case, picture: Picture, fault: Fault) -> tuple[Cause, ...]:
    """The loop that draws a queen in each turn, and has too few turns or too many."""
    loops = (node for node in case.facts.own_nodes if isinstance(node, ast.For))
    drawing = [loop for loop in loops if fault.line in {each.lineno for each in loop.body}]
    if len(picture.queens) in (0, picture.n) or not drawing or not calls(drawing[0].iter, "range"):
        return ()
    line = drawing[0].lineno
    return (Cause(line, ADVICE[Mistake.LOOP].about(line=line), is_proved=True),)


def _is_blank(picture: Picture) -> bool:
    return all(stroke.kind == FILL for stroke in picture.frame.strokes)


def _has_drawn_all(case: Case, picture: Picture) -> bool:
    has_searched = case.answer.is_right or bool(case.search and case.search.has_ended)
    return has_searched and len(picture.queens) >= (picture.n or 1)


def _should_draw(case: Case, drawing: Drawing) -> bool:
    """Has it a function draw(), or Actors? A window that is only opened is no picture."""
    has_draw = any(each.name == "draw" for each in case.facts.functions)
    return drawing.toolkit is Toolkit.PYGAME_ZERO and (has_draw or "Actor" in drawing.borrowed)


def _without_go(case: Case) -> Fault:
    text = message(
        "The program imports pgzrun, so it must end with pgzrun.go(), with no indentation. "
        "Without that, its window closes at once."
    )
    return Fault(FaultKind.WRONG_SOLUTION, len(case.facts.source.lines), text, case.all_moves)


def _beside_the_list(case: Case, picture: Picture) -> Check:
    listed = case.answer.solutions
    drawn = picture.squares
    if listed and not any(_is_the_same(drawn, each) for each in listed):
        return wrong(NAME, picture_faults.other_solution(picture, nearest_view(drawn, listed[-1])))
    return right(NAME, message("It draws a true solution for N = {n}.", n=picture.n))


def _is_the_same(drawn: Sequence[Square], listed: Sequence[Square]) -> bool:
    return set(drawn) == nearest_view(drawn, listed)
