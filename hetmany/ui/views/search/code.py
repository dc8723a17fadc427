"""The search's code panel: the textbook listing at one line, the call stack and the arrays."""

from collections.abc import Iterator

from hetmany.actions import Choose, PointAt
from hetmany.drawing import theme
from hetmany.drawing.geometry import Box
from hetmany.drawing.shapes import Hotspot, Mouse, Part, Rectangle, Region, Shapes
from hetmany.drawing.text import label
from hetmany.drawing.theme import Colour, Style
from hetmany.text.language import _
from hetmany.textbook import ALL_SOLUTIONS, FIRST_SOLUTION
from hetmany.textbook.lines import ProgramLine, Statement, moment_of, terms_of
from hetmany.textbook.listing import function_lines, line_number
from hetmany.textbook.state import arrays_for
from hetmany.textbook.way import Way
from hetmany.ui.panels import code
from hetmany.ui.panels.code import CodeRow, Mark
from hetmany.ui.panels.widgets import array_cell, cells, value_cell
from hetmany.ui.views.search.line_board import line_through
from solver import Direction, Event, Line, Square, Step
from solver.board import lines_through

# Room for the longer of the two programs, so that nothing moves when they change over.
STEP_ROWS = 9
LINE_ROWS = 13  # with a helper unfolded, and the main program
SECTION = Style(13, theme.MUTED)
EVENT_COLOURS = {Event.REJECT: theme.RED, Event.PLACE: theme.GREEN, Event.REMOVE: theme.AMBER}
CHANGED = "•"
UNFOLDED_INDENT = " " * 3
NAME_WIDTH = 60
NAME = Style(14, font=theme.MONO)
CHOSEN_NAME = Style(14, theme.BLUE, theme.MONO_BOLD)


def step_code(box: Box, step: Step, line: ProgramLine, way: Way) -> Shapes:
    """What a whole step shows: one marked line, and the stack in full."""
    listing_box, box = box.cut_top(box.height * 0.675)
    stack_title, box = box.cut_top(18)
    arrays_title, stack_box = box.cut_bottom(20)
    moment, colour = moment_of(line, way), EVENT_COLOURS.get(step.event, theme.BLUE)
    marks = {moment.line: Mark(colour)}
    if line.statement in (Statement.IF_SAFE, Statement.PLACED):
        test = line_number(line.program, "probuj", "dopuszczalny")
        is_marked = line.statement is Statement.IF_SAFE
        marks[test] = Mark(colour, str(not is_marked), is_marked, is_marked)
    if step.is_solution:
        marks[line_number(line.program, "probuj", "w == N")] = Mark(colour, "True", False, False)
    yield from _listing(listing_box.rows(STEP_ROWS), list(_probuj(line)), marks, line, way)
    yield label(stack_title, _("Call stack"), SECTION)
    yield from code.stack_chips(stack_box.rows(2), moment, theme.BLUE, 12.4)
    yield label(arrays_title, _("Arrays (a dark cell is False: that line is taken)"), SECTION)


def line_code(box: Box, line: ProgramLine, way: Way, colour: Colour) -> Shapes:
    stack_box, listing_box = box.cut_bottom(26)
    moment = moment_of(line, way)
    marks = code.moment_marks(moment, colour)
    if line.statement is Statement.IF_SAFE or line.statement is Statement.IF_LAST_ROW:
        marks[moment.line] = Mark(colour, str(line.value))
    elif line.statement is Statement.NEXT_COLUMN:
        marks[moment.line] = Mark(colour, way.code(f"k = {line.square.column}"))
    elif line.statement.is_in_helper:
        marks[moment.line] = Mark(colour)  # its value arrives just above, at the call
    rows = [each for row in _probuj(line) for each in (row, *_under(row, line))]
    ((main, text),) = function_lines(line.program, "").items()
    *boxes, main_box = listing_box.rows(LINE_ROWS)
    yield from _listing(boxes, rows, marks, line, way)
    yield from _main_line(main_box, text, marks.get(main))
    yield from code.stack_chips([stack_box], moment, colour, 14)
    yield Region(stack_box.inset(-10, 0), Part.STACK)


def _listing(
    boxes: list[Box], rows: list[CodeRow], marks: dict[int, Mark], line: ProgramLine, way: Way
) -> Shapes:
    style = theme.CODE._replace(size=min(18, boxes[0].height * 0.85, boxes[0].width / 28.6))
    rows = [row._replace(text=way.code(row.text)) for row in rows]
    if line.program == ALL_SOLUTIONS:
        heading = line_number(line.program, "probuj", "def")
        note = CHANGED + " " + _("changed to find them all")
        mark = marks.get(heading, Mark(theme.AMBER, "", False, False))
        marks = {**marks, heading: mark._replace(note=note)}
    letters = code.letters_in(boxes[0].width, style) + 1
    yield from code.listing(boxes, list(code.marked(rows, marks, letters)), style, gutter=0)


def _main_line(box: Box, text: str, mark: Mark | None) -> Shapes:
    style = theme.CODE._replace(size=min(box.height * 0.85, box.width / len(text) / 0.615))
    row = CodeRow(text, mark=mark and mark._replace(note=""))
    return code.listing([box], [row], style, gutter=0)


def _probuj(line: ProgramLine) -> Iterator[CodeRow]:
    original = function_lines(FIRST_SOLUTION, "probuj").values()
    for number, text in function_lines(line.program, "probuj").items():
        if text in original:
            yield CodeRow(text, number)
        else:
            yield CodeRow(CHANGED + text[1:], number, ((0, len(text), theme.AMBER),))


def _under(row: CodeRow, line: ProgramLine) -> Iterator[CodeRow]:
    """What is unfolded under a line of probuj: the helper that it calls, or its terms' values."""
    helper = line.statement.function
    if line.statement is Statement.IF_SOLVED and line.statement.code in row.text:
        yield _terms(row, line)
    elif line.statement.is_in_helper and helper in row.text:
        for number, text in function_lines(line.program, helper).items():
            row = CodeRow(UNFOLDED_INDENT + text, number, is_unfolded=True)
            yield row
        if helper == "dopuszczalny":
            yield _terms(row, line)


def _terms(row: CodeRow, line: ProgramLine) -> CodeRow:
    """Each term's value, centred under the term."""
    text, runs = "", []
    for term, value in terms_of(line).items():
        shown = _("skipped") if value is None else str(value)
        colour = {True: theme.GREEN, False: theme.RED, None: theme.MUTED}[value]
        text = text.ljust(row.text.index(term) + (len(term) - len(shown)) // 2)
        runs.append((len(text), len(text) + len(shown), colour))
        text += shown
    return CodeRow(text, runs=tuple(runs), is_unfolded=row.is_unfolded)


def arrays(
    box: Box,
    n: int,
    line: ProgramLine,
    way: Way,
    pointed: Square | Line | None,
    indexed: Direction | None,
) -> Shapes:
    """The list x and the arrays a, b and c, as rows of cells."""
    square = line.square_at_hand
    tested = lines_through(square) if square else ()
    marked = lines_through(pointed) if isinstance(pointed, Square) else (pointed,)
    focus = pointed if isinstance(pointed, Square) else Square(*(max(1, i) for i in line.square))
    refusing = line.refusing
    x_row, *rows = box.rows(4)
    yield from _x(x_row, n, line, way, focus.row)
    for row, array in zip(rows, arrays_for(n, line.recorded), strict=True):
        name, strip = row.cut_left(NAME_WIDTH)
        style = CHOSEN_NAME if array.direction is indexed else NAME
        yield label(name, way.code(f"{array.name}[{array.subscript}]"), style)
        yield Hotspot(name, Choose(array.direction))
        middle = way.index(line_through(focus, array.direction))
        boxes, dots = cells(strip, array.indices, middle, n)
        yield from dots
        for index, cell in boxes.items():
            own = Line(array.direction, way.index(Line(array.direction, index)))
            is_false = own.number in array.false_at
            yield from array_cell(cell.inset(1, 0), index, is_false, own in tested, own == refusing)
            if own in marked:
                yield Rectangle(Box(cell.left, cell.bottom, cell.width, 3), theme.BLUE)
            yield Hotspot(cell, PointAt(own), Mouse.HOVER)


def _x(box: Box, n: int, line: ProgramLine, way: Way, focus: int) -> Shapes:
    """Unlike the cells under them, these show their values."""
    name, strip = box.cut_left(NAME_WIDTH)
    yield label(name, way.code("x[w]"), NAME)
    is_written = line.statement in (Statement.WRITE_X, Statement.CLEAR_X)
    boxes, dots = cells(strip, range(1, n + 1), focus, n)
    yield from dots
    for row, cell in boxes.items():
        column = line.x[row - 1] if row <= len(line.x) else 0
        yield from value_cell(cell, column, is_written and row == line.square.row)
        yield Hotspot(cell, PointAt(Line(Direction.ROW, row)), Mouse.HOVER)
