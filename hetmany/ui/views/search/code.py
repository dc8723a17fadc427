"""The search's code panel: the textbook listing at one line, and the call stack."""

from collections.abc import Iterator

from hetmany.drawing import theme
from hetmany.drawing.geometry import Box
from hetmany.drawing.shapes import Part, Rectangle, Region, Shapes
from hetmany.drawing.text import label
from hetmany.drawing.theme import Colour, Style
from hetmany.text.language import _
from hetmany.textbook import ALL_SOLUTIONS, FIRST_SOLUTION
from hetmany.textbook.lines import ProgramLine, Statement, moment_of, terms_of
from hetmany.textbook.listing import function_lines, line_number
from hetmany.textbook.way import Way
from hetmany.ui.panels import code, widgets
from hetmany.ui.panels.code import CodeRow, Mark
from solver import Event, Step

# Room for the longer of the two programs, so that nothing moves when they change over.
STEP_ROWS = 9
LINE_ROWS = 13  # with a helper and the main program
LONGEST_ROW = 28.6  # its width, as a multiple of the letters' size
LETTER = 0.615  # the width of one, likewise
SECTION = Style(13, theme.MUTED)
EVENT_COLOURS = {Event.REJECT: theme.RED, Event.PLACE: theme.GREEN, Event.REMOVE: theme.AMBER}
TERM_COLOURS = {True: theme.GREEN, False: theme.RED, None: theme.MUTED}
CHANGED = "•"


def step_code(box: Box, step: Step, line: ProgramLine, way: Way) -> Shapes:
    """What a whole step shows: one marked line, and the stack in full."""
    listing_box, box = box.cut_top(box.height * 0.675)
    stack_title, box = box.cut_top(18)
    arrays_title, stack_box = box.cut_bottom(20)
    moment = moment_of(line, way)
    colour = EVENT_COLOURS.get(step.event, theme.BLUE)
    marks = {moment.line: Mark(colour)}
    test = line_number(line.program, "probuj", "dopuszczalny")
    passed = Mark(colour, "True", is_current=False, has_band=False)
    if line.statement is Statement.IF_SAFE:
        marks[test] = Mark(colour, "False")
    elif line.statement is Statement.PLACED:
        marks[test] = passed
    if step.is_solution:
        marks[line_number(line.program, "probuj", "w == N")] = passed
    yield from _listing(listing_box.rows(STEP_ROWS), list(_probuj(line)), marks, line, way)
    yield label(stack_title, _("Call stack"), SECTION)
    yield from code.stack_chips(stack_box.rows(2), moment, theme.BLUE, 12.4)
    yield label(arrays_title, _("Arrays (a dark cell is False: that line is taken)"), SECTION)


def line_code(box: Box, line: ProgramLine, way: Way, colour: Colour) -> Shapes:
    """What one line shows: probuj, the helper that is running, the main program and the stack."""
    stack_box, listing_box = box.cut_bottom(26)
    moment = moment_of(line, way)
    marks = code.moment_marks(moment, colour)
    if line.statement in (Statement.IF_SAFE, Statement.IF_LAST_ROW):
        marks[moment.line] = Mark(colour, str(line.value))
    elif line.statement is Statement.NEXT_COLUMN:
        marks[moment.line] = Mark(colour, way.code(f"k = {line.square.column}"))
    elif line.statement.is_in_helper:
        marks[moment.line] = Mark(colour)  # its value is shown where it arrives, at the call
    *boxes, main_box = listing_box.rows(LINE_ROWS)
    yield from _listing(boxes, list(_probuj(line)), marks, line, way)
    if line.statement.is_in_helper:
        yield from _helper(boxes[STEP_ROWS:], marks, line, way)
    ((main, text),) = function_lines(line.program, "").items()
    yield from _main_line(main_box, text, marks.get(main))
    yield from code.stack_chips([stack_box], moment, colour, 14)
    yield Region(stack_box.inset(-10, 0), Part.STACK)


def terms_row(text: str, line: ProgramLine) -> CodeRow:
    """A row to go under a condition's text, with each term's value centred under the term."""
    row = ""
    runs = []
    for term, value in terms_of(line).items():
        shown = _("skipped") if value is None else str(value)
        row = row.ljust(text.index(term) + (len(term) - len(shown)) // 2)
        runs.append((len(row), len(row) + len(shown), TERM_COLOURS[value]))
        row += shown
    return CodeRow(row, runs=tuple(runs))


def _probuj(line: ProgramLine) -> Iterator[CodeRow]:
    """Its rows, with a dot by those that only the program for all the solutions has."""
    original = function_lines(FIRST_SOLUTION, "probuj").values()
    for number, text in function_lines(line.program, "probuj").items():
        if text in original:
            yield CodeRow(text, number)
        else:
            yield CodeRow(CHANGED + text[1:], number, ((0, len(text), theme.AMBER),))
        if line.statement is Statement.IF_SOLVED and line.statement.code in text:
            yield terms_row(text, line)


def _helper(boxes: list[Box], marks: dict[int, Mark], line: ProgramLine, way: Way) -> Shapes:
    """The function that probuj has called, on a ground of its own."""
    lines = function_lines(line.program, line.statement.function)
    rows = [CodeRow(text, number) for number, text in lines.items()]
    if line.statement is Statement.TEST:
        rows.append(terms_row(rows[-1].text, line))
    ground = boxes[0]._replace(height=boxes[-1].bottom - boxes[0].top)
    yield Rectangle(ground.inset(1 - widgets.PADDING, 0), theme.PAGE)
    yield from _listing(boxes, rows, marks, line, way)


def _listing(
    boxes: list[Box], rows: list[CodeRow], marks: dict[int, Mark], line: ProgramLine, way: Way
) -> Shapes:
    size = min(18, boxes[0].height * 0.85, boxes[0].width / LONGEST_ROW)
    style = theme.CODE._replace(size=size)
    rows = [row._replace(text=way.code(row.text)) for row in rows]
    if line.program == ALL_SOLUTIONS:
        heading = line_number(line.program, "probuj", "def")
        note = CHANGED + " " + _("changed to find them all")
        mark = marks.get(heading, Mark(theme.AMBER, is_current=False, has_band=False))
        marks = {**marks, heading: mark._replace(note=note)}
    letters = code.letters_in(boxes[0].width, style) + 1
    yield from code.listing(boxes, list(code.marked(rows, marks, letters)), style, gutter=0)


def _main_line(box: Box, text: str, mark: Mark | None) -> Shapes:
    style = theme.CODE._replace(size=min(box.height * 0.85, box.width / len(text) / LETTER))
    row = CodeRow(text, mark=mark._replace(note="") if mark else None)
    return code.listing([box], [row], style, gutter=0)
