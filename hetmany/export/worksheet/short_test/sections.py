"""The wording and layout of each exercise. Each draws from `top` down, and returns its bottom."""

import solver
from hetmany.export.worksheet.pages import how_to_show
from hetmany.export.worksheet.paper import (
    CODE,
    CODE_ANSWER,
    END,
    GUTTER,
    LEFT,
    MIDDLE,
    RIGHT,
    SMALL,
    SMALL_CODE,
    Paper,
)
from hetmany.export.worksheet.short_test import calls, changes, statements
from hetmany.export.worksheet.short_test.calls import Row
from hetmany.export.worksheet.short_test.choosing import ShortTest
from hetmany.export.worksheet.short_test.gaps import other_ways
from hetmany.export.worksheet.short_test.listing import LINES, line_with
from hetmany.text.language import _
from hetmany.textbook.way import Way
from solver.fast.jumps import go_to_path

CODE_LEFT = LEFT + 7  # after the lines' numbers
BESIDE_CODE = LEFT + 113
CODE_LINE = 4.5
GAP_LINE = 7.0  # tall enough for handwriting
GAP_WIDTH = 50  # wherever the line has the room, however short the missing code is

TABLE_BOARD = 38
TABLE_COLUMNS = (21, 16, 23)  # their widths
TABLE_LEFT = RIGHT - sum(TABLE_COLUMNS)
TABLE_HEADING = 5
TABLE_ROW = 9.5

# Empty boards to work on.
STATEMENTS_BOARD = 22
CHANGE_BOARD = 28
TICKS = 21  # the width of the boxes for true and false, with their letters


def fill_in_gaps(paper: Paper, test: ShortTest, top: float) -> float:
    task = _(
        "The program puts N queens on an N × N board so that no two attack each other. The "
        "function probuj(k) adds a queen to each column from k to N, trying the rows from the "
        "top. It returns True if it succeeds, and otherwise False. Exercises 2 to 4 are about the "
        "correctly completed program."
    )
    top = paper.paragraph(LEFT, top, task) + 2
    if paper.is_key:
        _other_ways(paper, test.gaps, top)
    else:
        _what_is_given(paper, top)
    gap_at = {line_with(gap): gap for gap in test.gaps}
    y = top
    for number, line in enumerate(LINES, start=1):
        if line.startswith("if "):  # the main program
            y += CODE_LINE / 2
        y = _line_of_code(paper, number, line, gap_at.get(number), y)
    paper.line((BESIDE_CODE - 2, top), (BESIDE_CODE - 2, y))
    return y


def _line_of_code(paper: Paper, number: int, line: str, gap: str | None, top: float) -> float:
    height = GAP_LINE if gap else CODE_LINE
    y = top + height / 2
    paper.label(CODE_LEFT - 3, y, str(number), SMALL, END)
    if gap is None:
        paper.label(CODE_LEFT, y, line, CODE)
        return top + height
    before, after = line.split(gap)
    x = paper.label(CODE_LEFT, y, before, CODE)
    room = BESIDE_CODE - 4 - paper.width(after, CODE) - x
    width = min(GAP_WIDTH, room)
    paper.box(x, top + 0.3, width, height - 0.6)
    paper.answer(x + width / 2, y, gap, CODE_ANSWER)
    paper.label(x + width, y, after, CODE)
    return top + height


def _what_is_given(paper: Paper, top: float) -> None:
    """The rest of the program, in words: its code would show what goes in some of the gaps."""
    given = {
        "x[1], …, x[N]": _(
            "The rows of the queens in columns 1 to N, or 0 for an empty column. At the start the "
            "board is empty."
        ),
        _("dopuszczalny(row, column)"): _(
            "Returns True if there is no queen in this square's row or on its diagonals, and "
            "otherwise False."
        ),
        _("zapisz(row, column)"): _("Puts a queen on this square."),
        _("wymaz(row, column)"): _("Takes the queen off this square."),
    }
    for name, meaning in given.items():
        top = paper.paragraph(BESIDE_CODE, top, name, font=CODE)
        top = paper.paragraph(BESIDE_CODE + 3, top, meaning) + 1.2


def _other_ways(paper: Paper, gaps: tuple[str, ...], top: float) -> None:
    note = _(
        "Accept any code with which the program works in the same way. Running it has shown that "
        "these do:"
    )
    top = paper.paragraph(BESIDE_CODE, top, note, font=SMALL)
    for gap in gaps:
        top = paper.paragraph(
            BESIDE_CODE, top + 1, _("Line {number}:").format(number=line_with(gap)), font=SMALL
        )
        top = paper.phrases(BESIDE_CODE + 3, top, [gap, *other_ways(gap)], SMALL_CODE)


def table_of_calls(paper: Paper, test: ShortTest, top: float) -> float:
    task = _(
        "Here N = {n}, and each board shows the queens just before its call. Write what that call "
        "returns, and how many calls of probuj it takes in all, counting itself. You may draw on "
        "the boards."
    )
    top = paper.paragraph(LEFT, top, task.format(n=calls.N)) + 1
    for place, row in enumerate(test.table):
        board = paper.board(
            calls.N, LEFT + place * (TABLE_BOARD + 0.5), top, TABLE_BOARD, row.queens
        )
        paper.label(board.box.centre[0], board.box.bottom + 3, f"probuj({row.k})", CODE, MIDDLE)
    _table_headings(paper, top + GUTTER)
    for place, row in enumerate(test.table):
        _table_row(paper, row, top + GUTTER + TABLE_HEADING + place * TABLE_ROW)
    bottom = top + TABLE_BOARD + 5
    if paper.is_key:
        steps = (_step_number(row) for row in test.table)
        paper.label(LEFT, bottom + 2.5, how_to_show(calls.N, Way.COLUMNS, *steps), SMALL)
    return bottom + 2


def _table_headings(paper: Paper, top: float) -> None:
    x: float = TABLE_LEFT
    headings = (_("the call"), _("its result"), _("how many calls"))
    for width, heading in zip(TABLE_COLUMNS, headings, strict=True):
        paper.box(x, top, width, TABLE_HEADING)
        paper.label(x + width / 2, top + TABLE_HEADING / 2, heading, SMALL, MIDDLE)
        x += width


def _table_row(paper: Paper, row: Row, top: float) -> None:
    middles = []
    x: float = TABLE_LEFT
    for width in TABLE_COLUMNS:
        paper.box(x, top, width, TABLE_ROW)
        middles.append(x + width / 2)
        x += width
    call, result, count = middles
    y = top + TABLE_ROW / 2
    paper.label(call, y, f"probuj({row.k})", CODE, MIDDLE)
    paper.answer(result, y, str(row.result))
    paper.answer(count, y - 1.6, str(len(row.arguments)))
    paper.answer(count, y + 2.4, _arguments(row.arguments), SMALL)


def _arguments(arguments: tuple[int, ...]) -> str:
    return "k: " + ", ".join(map(str, arguments))


def _step_number(row: Row) -> int:
    """The step of the window's search at which the row's last queen is placed."""
    return solver.finish(go_to_path(solver.start(calls.N), row.rows_of_queens)).number


def true_or_false(paper: Paper, test: ShortTest, top: float) -> float:
    task = _("Each statement is about a run of the whole program. Mark T (true) or F (false).")
    paper.board(statements.N, RIGHT - STATEMENTS_BOARD, top, STATEMENTS_BOARD, [])
    right = RIGHT - STATEMENTS_BOARD - 2
    y = paper.paragraph(LEFT, top, task, right) + 1.5
    for statement in test.statements:
        x = paper.choice(LEFT, y + 2.3, _("T"), statement.is_true)
        paper.choice(x - 1, y + 2.3, _("F"), not statement.is_true)
        text = str(statement.text)
        if paper.is_key and statement.correction:
            text += f" → {statement.correction}"
        y = paper.paragraph(LEFT + TICKS, y, text, right) + 1.5
    return y - 1.5


def changed_line(paper: Paper, test: ShortTest, top: float) -> float:
    change = test.change
    paper.board(changes.N, RIGHT - CHANGE_BOARD, top, CHANGE_BOARD, [])
    right = RIGHT - CHANGE_BOARD - 4
    if change.code:
        task = _(
            "The program is run for N = {n}, with line {line} replaced by this one, at the same "
            "indent:"
        )
    else:
        task = _("The program is run for N = {n}, with line {line} deleted.")
    paper.paragraph(LEFT, top, task.format(n=changes.N, line=change.line), right)
    paper.label(CODE_LEFT, top + 8, change.code, CODE)
    x = paper.label(LEFT, top + 16, _("What does it print?")) + 2
    paper.blank(x, top + 16, right - x, change.printed)
    x = paper.label(LEFT, top + 25, _("How many calls of probuj are there in all?")) + 2
    x = paper.blank(x, top + 25, 20, str(len(change.arguments)))
    paper.answer(x + 12, top + 25, _arguments(change.arguments), SMALL)
    return top + CHANGE_BOARD
