"""The program, large, a function or two at a time, with gaps for the class to fill."""

from collections.abc import Sequence

from hetmany.drawing import theme
from hetmany.drawing.geometry import Box
from hetmany.drawing.shapes import Part, Rectangle, Region, Shapes
from hetmany.drawing.text import label, width_of
from hetmany.drawing.theme import Style
from hetmany.text.language import _
from hetmany.textbook import BY_COLUMNS, FIRST_SOLUTION, with_while
from hetmany.textbook.lines import Statement, moment_of
from hetmany.textbook.listing import function_lines, paragraphs
from hetmany.ui.lesson.close_ups import arrays
from hetmany.ui.lesson.slide import Slide
from hetmany.ui.panels import code, widgets
from hetmany.ui.panels.code import CodeRow, Mark
from hetmany.ui.panels.layout import MARGIN, Page
from hetmany.ui.views.search.code import terms_row
from hetmany.ui.views.search.view import Search

LARGEST = 24  # of the letters
PITCH = 30  # of the rows, where there is room
SPACING = 1.28  # the least pitch, as a multiple of the letters' size
STACK_SIZE = 20
STACK_HEIGHT = 68  # two rows of calls
SECTION = Style(20, theme.MUTED)
CURRENT = Mark(theme.BLUE)
DIFFERENT = Mark(theme.AMBER, is_current=False)
BLANK = CodeRow("")


def probuj(box: Box, search: Search, slide: Slide) -> Shapes:
    """probuj and the main program, over the call stack."""
    stack, box = box.cut_bottom(STACK_HEIGHT)
    title, box = box.cut_bottom(34)
    rows = _function("probuj", search)
    if search.program_line.program == FIRST_SOLUTION:
        rows += [BLANK, *_main_program(search)]
    yield from _listing(box, rows, slide)
    moment = moment_of(search.program_line, search.way)
    if len(moment.stack) > 1:
        rule, title = title.cut_top(4)[1].cut_top(1)
        yield Rectangle(rule, theme.BORDER)
        yield label(title, _("Call stack"), SECTION)
        yield from code.stack_chips(stack.rows(2), moment, theme.BLUE, STACK_SIZE)
    yield Region(stack.inset(-8, -2), Part.STACK)


def dopuszczalny(box: Box, search: Search, slide: Slide) -> Shapes:
    """The function over the arrays and, once it has run, the value of each of its terms."""
    line = search.program_line
    terms = BLANK
    if line.statement is Statement.TEST and not slide.hidden:
        *_heading, condition = function_lines(line.program, "dopuszczalny").values()
        terms = terms_row(condition, line)
    return _over_the_arrays(box, [*_function("dopuszczalny", search), terms], search, slide)


def zapisz(box: Box, search: Search, slide: Slide) -> Shapes:
    return _over_the_arrays(box, _function("zapisz", search), search, slide)


def wymaz(box: Box, search: Search, slide: Slide) -> Shapes:
    """wymaz under zapisz, whose work it undoes."""
    rows = [*_function("zapisz", search), BLANK, *_function("wymaz", search)]
    return _over_the_arrays(box, rows, search, slide)


def new_arrays(box: Box, search: Search, slide: Slide) -> Shapes:
    """The lines that make the arrays, over the lists that they make."""
    _size, *making = paragraphs(BY_COLUMNS)[0]
    rows = [CodeRow(f"N = {search.n}"), *(CodeRow(text.partition("  #")[0]) for text in making)]
    listing, rest = box.cut_top(len(rows) * PITCH)
    yield from _listing(listing, rows, slide)
    yield from arrays.as_lists(rest.cut_top(8)[1], search)


def loops(page: Page, _search: Search, slide: Slide) -> Shapes:
    """probuj with its for beside probuj with a while, line against line."""
    pairs = with_while.beside_the_for()
    halves = page.body.inset(MARGIN - 6, 14).columns(2)
    titles = (_("A for loop"), _("A while loop and the flag udany"))
    for side, (half, title) in enumerate(zip(halves, titles, strict=True)):
        card = half.inset(6, 0)
        heading, listing = card.inset(widgets.PADDING, 8).cut_top(44)
        rows = [_compared(pair[side], pair[1 - side]) for pair in pairs]
        yield widgets.card(card)
        yield label(heading, title, Style(22, font=theme.BOLD))
        yield from _listing(listing, rows, slide, pitch=PITCH + 6)


def _compared(text: str, other: str) -> CodeRow:
    """A row that is marked if it differs from its twin. Its indents are narrow, so that two fit."""
    is_different = bool(text) and text.strip() != other.strip()
    return CodeRow(text.replace("    ", "  "), mark=DIFFERENT if is_different else None)


def _function(name: str, search: Search) -> list[CodeRow]:
    """A function's rows, marked where its deepest call stands."""
    line = search.program_line
    calls = [call for call in moment_of(line, search.way).stack if call.function == name]
    current = calls[-1].line if calls else None
    return [
        CodeRow(search.way.code(text), mark=CURRENT if number == current else None)
        for number, text in function_lines(line.program, name).items()
    ]


def _main_program(search: Search) -> list[CodeRow]:
    """Its rows, with a mark on the print that has ended the run."""
    line = search.program_line
    has_ended = line.statement is Statement.FINISH
    asking, solution, otherwise, no_solution = paragraphs(BY_COLUMNS)[-1]
    return [
        CodeRow(asking),
        CodeRow(solution, mark=CURRENT if has_ended and line.value else None),
        CodeRow(otherwise),
        CodeRow(no_solution, mark=CURRENT if has_ended and not line.value else None),
    ]


def _over_the_arrays(box: Box, rows: Sequence[CodeRow], search: Search, slide: Slide) -> Shapes:
    listing, rest = box.cut_top(min(len(rows) * PITCH, box.height * 0.42))
    yield from _listing(listing, rows, slide)
    yield from arrays.all_four(rest.cut_top(8)[1], search)


def _listing(box: Box, rows: Sequence[CodeRow], slide: Slide, pitch: float = PITCH) -> Shapes:
    """Rows of code as large as they fit, with the slide's gaps, and a frame round what it asks."""
    boxes = box._replace(height=min(box.height, len(rows) * pitch)).rows(len(rows))
    longest = max(width_of(row.text, Style(1, font=theme.MONO)) for row in rows)
    style = Style(min(LARGEST, boxes[0].height / SPACING, box.width / longest), font=theme.MONO)
    yield from code.listing(boxes, [_with_gaps(row, slide) for row in rows], style, gutter=0)
    asked = [
        room
        for room, row in zip(boxes, rows, strict=True)
        if any(piece in row.text for piece in slide.asked)
    ]
    if asked:
        frame = asked[0]._replace(height=asked[-1].bottom - asked[0].top)
        yield Rectangle(frame.inset(-9, 0), outline=theme.PURPLE, stroke=2, radius=6)


def _with_gaps(row: CodeRow, slide: Slide) -> CodeRow:
    """A row with dots in place of hidden code, and with what is asked for in colour."""
    for piece in sorted(slide.hidden | slide.asked):
        start = row.text.find(piece)
        if start < 0:
            continue
        is_asked = piece in slide.asked
        colour = theme.PURPLE if is_asked else theme.MUTED
        row = row._replace(runs=(*row.runs, (start, start + len(piece), colour)))
        if piece in slide.hidden:
            gap = (" ? " if is_asked else "").center(len(piece), ".")
            row = row._replace(text=row.text.replace(piece, gap, 1))
    return row
