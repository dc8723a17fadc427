"""The help screen: the keys of the open view, a legend of the marks, and the idea itself."""

from collections.abc import Callable, Sequence
from functools import partial

from hetmany.drawing import theme
from hetmany.drawing.geometry import Box, around
from hetmany.drawing.shapes import Crown, Hotspot, Rectangle, Shapes
from hetmany.drawing.text import label, paragraph
from hetmany.drawing.theme import Colour, Style
from hetmany.text.language import Message, _, message
from hetmany.textbook.way import Way, either
from hetmany.ui.bindings import Bound, Do
from hetmany.ui.panels import board as marks
from hetmany.ui.panels import widgets
from hetmany.ui.panels.board import Board
from hetmany.ui.panels.layout import MARGIN, TOP_BAR, Page
from hetmany.ui.panels.tree import Node, NodeKind, node
from solver import Square

TITLE = Style(16, theme.BLUE, theme.BOLD)
ENTRY = Style(14)
FEWEST_ROWS = 19  # of keys: a short list is not spread over the whole height
MOST_ROWS = 29  # that stay legible in one column
SPARE_ROWS = 11  # that fit in place of the idea
ONLY = Square(1, 1)  # of a board that shows one mark
IDEA = either(
    "We want N queens on an N × N board, with no two in one row, column or diagonal. "
    "The algorithm fills the rows from the top and tries each row's squares from the left. "
    "On the first safe square it places a queen and goes one row down. When a row runs out "
    "of squares, it backtracks: it takes the last queen off and tries its next square. "
    "So it drops a bad beginning at once, with every position that would grow from it."
)


def help_screen(page: Page, bindings: Sequence[Bound], way: Way) -> Shapes:
    sheet = page.box.cut_top(TOP_BAR)[1].inset(MARGIN, 10)
    yield widgets.card(sheet)
    yield Hotspot(sheet, Do.HELP)
    keys, rest = sheet.inset(widgets.PADDING, 8).cut_left(sheet.width * 0.47)
    idea, legend = rest.cut_left(14)[1].cut_top(rest.height * 0.35)
    title, keys = keys.cut_top(28)
    note, keys = keys.cut_bottom(22)
    yield label(title, _("Keys"), TITLE)
    yield label(note, _("Keys 1 to 6 open the views. The keypad's arrows work too."), theme.NOTE)
    if len(bindings) > MOST_ROWS:  # the last of them take the place of the idea
        yield from _keys(keys, bindings[:-SPARE_ROWS], FEWEST_ROWS)
        yield from _keys(idea, bindings[-SPARE_ROWS:], SPARE_ROWS)
    else:
        title, idea = idea.cut_top(28)
        yield from _keys(keys, bindings, FEWEST_ROWS)
        yield label(title, _("Backtracking"), TITLE)
        yield from paragraph(idea, way.say(IDEA), Style(15))
    yield from _legend(legend)


def _keys(box: Box, bindings: Sequence[Bound], fewest_rows: int) -> Shapes:
    widest = max(sum(widgets.cap_width(key) + 4 for key in each.keys) for each in bindings)
    for row, binding in zip(box.rows(max(fewest_rows, len(bindings))), bindings, strict=False):
        caps, meaning = row.cut_left(widest + 8)
        for key in binding.keys:
            key_box, caps = caps.cut_left(widgets.cap_width(key))
            yield from widgets.cap(key_box, key)
            caps = caps.cut_left(4)[1]
        yield label(meaning, str(binding.explanation or binding.label), ENTRY)
        yield Hotspot(row, binding.action)


def _legend(box: Box) -> Shapes:
    title, box = box.cut_top(28)
    yield label(title, _("Marks"), TITLE)
    for row, (meaning, sample) in zip(box.rows(len(MARKS)), MARKS.items(), strict=True):
        icon, text = row.cut_left(46)
        tile = around(icon.cut_left(34)[0].centre, 32, 32)
        yield from sample(Board(1, tile.left, tile.top, tile.width))
        yield label(text, str(meaning), ENTRY)


def _queen(board: Board, colour: Colour) -> Shapes:
    """A queen that stays, if the colour is green, and otherwise her ghost."""
    yield Rectangle(board.box, theme.LIGHT_SQUARE, theme.GRID)
    yield Crown(board.box, theme.INK) if colour == theme.GREEN else marks.ghost(board, ONLY, colour)
    yield from marks.badge(board, ONLY, colour)


def _tried(board: Board, is_attacked: bool) -> Shapes:
    yield Rectangle(board.box, theme.LIGHT_SQUARE, theme.GRID)
    yield marks.tried(board, ONLY, is_attacked)


def _node(board: Board, kind: NodeKind) -> Shapes:
    return node(board.box.centre, 4, Node(kind))


def _refusing_cell(board: Board) -> Shapes:
    return widgets.array_cell(board.box.inset(4, 5), 2, is_false=True, is_tested=True, refuses=True)


def _pointed_cell(board: Board) -> Shapes:
    cell = board.box.inset(4, 5)
    yield from widgets.array_cell(cell, 5, is_false=False, is_tested=False, refuses=False)
    yield Rectangle(Box(cell.left, cell.bottom, cell.width, 3), theme.BLUE)


# Each mark's meaning, and what draws it on a board of one square.
MARKS: dict[Message, Callable[[Board], Shapes]] = {
    message("A safe square: the queen stays."): partial(_queen, colour=theme.GREEN),
    message("An attacked square; a line leads to the attacker."): partial(_queen, colour=theme.RED),
    message("A backtrack: this queen has just come off."): partial(_queen, colour=theme.AMBER),
    message("Tried before, and attacked."): partial(_tried, is_attacked=True),
    message("Tried before: a queen stood here and came off."): partial(_tried, is_attacked=False),
    message("In the tree: a dead end, with no safe square below."): partial(
        _node, kind=NodeKind.DEAD_END
    ),
    message("In the tree: a square still to be tried."): partial(_node, kind=NodeKind.TO_COME),
    message("In the arrays: the cell that refuses the square."): _refusing_cell,
    message("Point at a cell, and its line lights up on the board."): _pointed_cell,
}
