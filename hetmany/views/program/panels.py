"""A pupil's program on screen: one move on the board, in words, and in the source."""

import textwrap
from collections.abc import Sequence
from typing import NamedTuple

from hetmany.drawing import theme
from hetmany.drawing.geometry import Box, window_on
from hetmany.drawing.shapes import RIGHT, Shapes, Text
from hetmany.drawing.text import height_of, label, shortened, width_of
from hetmany.drawing.theme import Colour, Style
from hetmany.panels import board as marks
from hetmany.panels import narration, widgets
from hetmany.panels.board import Board
from hetmany.panels.widgets import Caption, marked_line
from hetmany.replay.model import Fault, Move, Replay
from hetmany.text.language import _, named

SOURCE = Style(14, font=theme.MONO)
SOURCE_PITCH = 19
VERDICT = Style(15)
MOST_FOLDS = 4


class _Row(NamedTuple):
    number: int
    text: str
    is_first: bool


def move_board(board: Board, move: Move | None, fault: Fault | None) -> Shapes:
    attack = fault.attack if fault else None
    yield from marks.squares(board, marks.line_tints(board, attack) if attack else {})
    yield from marks.numbers(board, move.square if move else None)
    yield from marks.queens(board, move.queens if move else ())
    if attack:
        yield from marks.attacked(board, attack)
    elif move and move.is_solution:
        yield marks.solved(board)
    elif move and move.placed:
        yield marks.frame(board, move.square, theme.BLUE)
    elif move:
        yield marks.ghost(board, move.square, theme.AMBER)
        yield from marks.badge(board, move.square, theme.AMBER)
    if fault and fault.square and not attack:
        yield marks.frame(board, fault.square, theme.RED)


def move_caption(move: Move | None, fault: Fault | None, solved: int) -> Caption:
    if fault:
        where = _("Line {line} of the program.").format(line=fault.line) if fault.line else ""
        return Caption(_("Here is the first fault."), where, theme.RED)
    if move is None:
        return Caption(_("The board is empty."), _("Press → to follow the program move by move."))
    if move.is_solution:
        return narration.solution_caption(solved, tuple(q.column for q in sorted(move.queens)))
    if move.placed:
        headline, colour = _("The program places a queen on {square}."), theme.BLUE
    else:
        headline, colour = _("The program takes the queen off {square}."), theme.AMBER
    where = _("Line {line} of the program.").format(line=move.line)
    return Caption(headline.format(square=named(move.square)), where, colour)


def source_panel(
    box: Box, replay: Replay, marked: int | None, focus: int, colour: Colour, with_notes: bool
) -> Shapes:
    """The lines around `focus`, over the verdict."""
    said = "\n".join(map(str, (replay.verdict, *(replay.notes if with_notes else ()))))
    height = min(box.height * 0.6, height_of(said, VERDICT, box.width - 24) + 20)
    verdict, box = box.cut_bottom(height)
    ground = theme.RED if replay.fault else theme.GREEN if replay.certain else theme.AMBER
    yield from widgets.aside(verdict, said, VERDICT, theme.PALE[ground])
    yield from _source(box.cut_bottom(6)[1], replay.source, marked, focus, colour)


def _source(
    box: Box, source: Sequence[str], marked: int | None, focus: int, colour: Colour
) -> Shapes:
    rows = box.rows(int(box.height // SOURCE_PITCH))
    gutter_width = 9 * len(str(len(source))) + 2
    letters = int((box.width - gutter_width) / width_of("m", SOURCE))
    near = window_on(range(1, len(source) + 1), focus, 2 * len(rows))
    lines = [line for number in near for line in _folded(number, source[number - 1], letters)]
    middle = next((i for i, line in enumerate(lines) if line.number == focus), 0)
    for row, index in zip(rows, window_on(range(len(lines)), middle, len(rows)), strict=False):
        line, (gutter, rest) = lines[index], row.cut_left(gutter_width)
        if line.number == marked:
            yield from marked_line(row, colour)
        if line.is_first:
            yield label(gutter, str(line.number), Style(13, theme.MUTED, theme.MONO), RIGHT)
        yield Text(
            shortened(line.text, SOURCE, rest.width), (rest.left + 10, row.centre[1]), SOURCE
        )


def _folded(number: int, code: str, letters: int) -> list[_Row]:
    """A long line goes on in further rows: it is often the very condition that is wrong."""
    code = code[: letters * MOST_FOLDS * 2].expandtabs(4)
    indent = " " * min(letters // 2, len(code) - len(code.lstrip()) + 4)
    rows = textwrap.wrap(
        code, letters, subsequent_indent=indent, max_lines=MOST_FOLDS, placeholder="…"
    )
    return [_Row(number, text, i == 0) for i, text in enumerate(rows or [""])]
