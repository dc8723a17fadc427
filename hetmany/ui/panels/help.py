"""The help screen: the keys of the open view, a legend of the marks, and the idea itself."""

from collections.abc import Iterable, Sequence

from hetmany.drawing import theme
from hetmany.drawing.geometry import Box, around
from hetmany.drawing.shapes import Crown, Hotspot, Rectangle, Shape, Shapes
from hetmany.drawing.text import label, paragraph
from hetmany.drawing.theme import Style
from hetmany.text.language import _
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
MOST_ROWS, SPARE_ROWS = 30, 9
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
        yield from _keys(keys, bindings[:-SPARE_ROWS], 19)
        yield from _keys(idea, bindings[-SPARE_ROWS:], SPARE_ROWS)
    else:
        title, idea = idea.cut_top(28)
        yield from _keys(keys, bindings, 19)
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
    for index, row in enumerate(box.rows(9)):
        icon, text = row.cut_left(46)
        tile = around(icon.cut_left(34)[0].centre, 32, 32)
        meaning, sample = list(_samples(Board(1, tile.left, tile.top, tile.width)).items())[index]
        yield from (*sample, label(text, meaning, ENTRY))


def _samples(board: Board) -> dict[str, Iterable[Shape]]:
    """Each mark's meaning, and the shapes that show it on a board of one square."""
    only, centre, cell = Square(1, 1), board.box.centre, board.box.inset(4, 5)
    tile = Rectangle(board.box, theme.LIGHT_SQUARE, theme.GRID)
    safe = (tile, Crown(board.box, theme.INK), *marks.badge(board, only, theme.GREEN))
    attacked, lifted = (
        (tile, marks.ghost(board, only, colour), *marks.badge(board, only, colour))
        for colour in (theme.RED, theme.AMBER)
    )
    refused, left = ((tile, marks.tried(board, only, is_attacked)) for is_attacked in (True, False))
    dead_end, to_come = (node(centre, 4, Node(k)) for k in (NodeKind.DEAD_END, NodeKind.TO_COME))
    refusing = widgets.array_cell(cell, 2, is_false=True, is_tested=True, refuses=True)
    free = widgets.array_cell(cell, 5, is_false=False, is_tested=False, refuses=False)
    underline = Rectangle(Box(cell.left, cell.bottom, cell.width, 3), theme.BLUE)
    return {
        _("A safe square: the queen stays."): safe,
        _("An attacked square; a line leads to the attacker."): attacked,
        _("A backtrack: this queen has just come off."): lifted,
        _("Tried before, and attacked."): refused,
        _("Tried before: a queen stood here and came off."): left,
        _("In the tree: a dead end, with no safe square below."): dead_end,
        _("In the tree: a square still to be tried."): to_come,
        _("In the arrays: the cell that refuses the square."): refusing,
        _("Point at a cell, and its line lights up on the board."): (*free, underline),
    }
