"""The wording and layout of each exercise. Each draws from `top` down, and returns its bottom."""

from hetmany.export.worksheet.exercises import Counting, Sheet
from hetmany.export.worksheet.pages import how_to_show
from hetmany.export.worksheet.paper import CODE, GUTTER, LEFT, MIDDLE, RIGHT, SMALL, WIDTH, Paper
from hetmany.text.language import _, grouped, named, signed
from hetmany.text.quantities import power
from hetmany.textbook import BY_COLUMNS, FIRST_SOLUTION
from hetmany.textbook.comparison import PER_SECOND
from hetmany.textbook.listing import function_lines
from hetmany.textbook.state import Array
from hetmany.textbook.way import Way
from solver import Attack, Direction, Event, Square, Step
from solver.board import squares_of
from solver.brute_force import Method, count_candidates

SMALL_BOARD = 50
LARGE_BOARD = 63
GAP = 7  # between a board and what stands beside it


def judging(paper: Paper, sheet: Sheet, top: float) -> float:
    task = _(
        "Mark “yes” or “no” under each board. If it is not a solution, write the squares of the "
        "two queens that attack each other, and mark the line that they share."
    )
    top = paper.paragraph(LEFT, top, task) + 1
    for index, position in enumerate(sheet.judging):
        left = LEFT + index * (WIDTH - SMALL_BOARD - 2) / (len(sheet.judging) - 1)
        board = paper.board(sheet.n, left, top, SMALL_BOARD, position.queens)
        paper.attack_answer(board, position.attack)
        _verdict(paper, position.attack, board.left, top + SMALL_BOARD + 4.5)
    return top + SMALL_BOARD + 24


def _verdict(paper: Paper, attack: Attack | None, x: float, y: float) -> None:
    after_yes = paper.choice(x, y, _("yes"), attack is None)
    paper.choice(after_yes, y, _("no"), attack is not None)
    after_first = _square_blank(paper, x, y + 6.5, attack.queen if attack else None)
    _square_blank(paper, after_first + 4, y + 6.5, attack.target if attack else None)
    direction = attack.line.direction if attack else None
    after_row = paper.choice(x, y + 13, _("row"), direction is Direction.ROW)
    paper.choice(after_row, y + 13, _("column"), direction is Direction.COLUMN)
    paper.choice(x, y + 18, _("diagonal"), direction in (Direction.RISING, Direction.FALLING))


def completing(paper: Paper, sheet: Sheet, top: float) -> float:
    given, solution = sheet.completing
    board = paper.board(sheet.n, LEFT, top, SMALL_BOARD, given)
    for queen in sorted(set(squares_of(solution)) - set(given)):
        paper.queen_answer(board.box_of(queen))
    left = LEFT + SMALL_BOARD + GAP
    task = _(
        "Draw in the missing queens, without moving the others, so that the position is a "
        "solution. There is exactly one way to do it. Then write the whole solution in the "
        "table: for each row, the number of its queen's column."
    )
    table = paper.paragraph(left, top + GUTTER - 1, task) + 6
    paper.label(left, table + 3.5, _("row"))
    paper.label(left, table + 11, _("column"))
    for row, column in squares_of(solution):
        _cell(paper, left + 18 + (row - 1) * 10, table, 10, str(row), str(column))
    return top + SMALL_BOARD


def counting(paper: Paper, sheet: Sheet, top: float) -> float:
    rows, columns = sheet.counting
    task = _(
        "Brute force checks whole positions, called candidates. For N = {n} it chooses "
        "{n} of the {squares} squares in every way, which makes {total} candidates. Now take an "
        "oblong board (rows: {rows}, columns: {columns}) and as many identical queens as rows. "
        "Write the calculation and the result. You may use a calculator."
    )
    total = grouped(count_candidates(Method.ANY_SQUARES, sheet.n))
    task = task.format(n=sheet.n, squares=sheet.n**2, total=total, rows=rows, columns=columns)
    top = paper.paragraph(LEFT, top, task) + 1
    for letter, (question, answer) in zip("abcd", _questions(sheet.counting), strict=True):
        paper.label(LEFT, top + 2.3, f"{letter})")
        paper.paragraph(LEFT + 6, top, question, right=RIGHT - 73)
        if letter == "a":
            paper.blank(RIGHT - 70, top + 6, 70)
            paper.binomial_answer(RIGHT - 35, top + 4, rows * columns, rows, answer)
        else:
            paper.blank(RIGHT - 70, top + 6, 70, answer)
        top += 10.5
    return top


def _questions(oblong: Counting) -> list[tuple[str, str]]:
    """Each question of exercise 3, with its answer as the key writes it."""
    rows, columns = oblong
    on_any, per_row, per_column, seconds = map(grouped, oblong.answers())
    factors = "·".join(str(columns - placed) for placed in range(rows))
    rate = grouped(PER_SECOND)
    time = _(
        "How many seconds does it take to check all the candidates of a), at {rate} a second? "
        "Round up."
    )
    return [
        (
            _("How many candidates are there if the queens may stand on any different squares?"),
            on_any,
        ),
        (
            _("How many are there if every row has exactly one queen?"),
            f"{power(columns, rows)} = {per_row}",
        ),
        (
            _("How many are there if every row has exactly one queen, and no two share a column?"),
            f"{factors} = {per_column}",
        ),
        (time.format(rate=rate), f"{on_any} / {rate} → {seconds}"),
    ]


def predicting(paper: Paper, sheet: Sheet, top: float) -> float:
    queens = sheet.queens_at(sheet.predicting.step)
    task = sheet.way.say(
        "The backtracking algorithm fills the rows from the top and tries the squares from the "
        "left. It places a queen on the first safe square. When a row runs out of squares, it "
        "takes off the queen of the previous row and goes on to the right from her square. It has "
        "just placed the queen on {square}. For each of its next moves, mark the kind and write "
        "the square. A move is placing a queen or taking one off; trying an attacked square is "
        "not a move.",
        square=named(queens[-1]),
    )
    top = paper.paragraph(LEFT, top, task) + 2
    paper.board(sheet.n, LEFT, top, LARGE_BOARD, queens)
    left = LEFT + LARGE_BOARD + GAP
    for number, move in enumerate(sheet.moves(), start=1):
        y = top + number * 8.6 - 1
        paper.label(left, y, f"{number}.")
        x = paper.choice(left + 7, y, _("place"), move.event is Event.PLACE)
        x = paper.choice(x, y, _("take off"), move.event is Event.REMOVE)
        _square_blank(paper, x + 2, y, move.square)
    _how_to_show(paper, sheet, sheet.predicting.step, top)
    return top + LARGE_BOARD


def filling(paper: Paper, sheet: Sheet, top: float) -> float:
    task = sheet.way.say(
        "The program keeps three arrays: a for the columns, b for the diagonals / and c for the "
        "diagonals \\. True means that the line is free, so at the start every element is True. "
        "The queens below were placed by the function zapisz. Write F under the index of every "
        "element that is now False, and leave the other cells empty."
    )
    top = paper.paragraph(LEFT, top, task) + 2
    paper.board(sheet.n, LEFT, top, LARGE_BOARD, sheet.queens_at(sheet.filling))
    left = LEFT + LARGE_BOARD + GAP
    program = FIRST_SOLUTION if sheet.way is Way.ROWS else BY_COLUMNS
    testing = function_lines(program, "dopuszczalny").values()
    placing = function_lines(program, "zapisz").values()
    for number, line in enumerate([*testing, "", *placing]):
        paper.label(left, top + GUTTER + 2 + 5 * number, line, CODE)
    _how_to_show(paper, sheet, sheet.filling, top)
    top += LARGE_BOARD + 3
    for array in sheet.arrays():
        _array(paper, array, sheet.n, top)
        top += 17
    return top


def _array(paper: Paper, array: Array, n: int, top: float) -> None:
    left = LEFT + 15
    width = min(10, (RIGHT - left) / (2 * n - 1))
    paper.label(LEFT, top + 11, f"{array.name}[{array.subscript}]", CODE)
    for place, index in enumerate(array.indices):
        answer = "F" if index in array.false_at else ""
        _cell(paper, left + place * width, top, width, signed(index), answer)


def _how_to_show(paper: Paper, sheet: Sheet, step: Step, top: float) -> None:
    if paper.is_key:
        text = how_to_show(sheet.n, sheet.way, step.number)
        paper.paragraph(LEFT + LARGE_BOARD + GAP, top + LARGE_BOARD - 7, text, font=SMALL)


def _cell(paper: Paper, x: float, top: float, width: float, heading: str, answer: str) -> None:
    """A box to write in, under its heading."""
    paper.label(x + width / 2, top + 3.5, heading, at=MIDDLE)
    paper.box(x, top + 6.5, width, 9)
    paper.answer(x + width / 2, top + 11, answer)


def _square_blank(paper: Paper, x: float, y: float, square: Square | None) -> float:
    """Two blanks in brackets, for a row and a column. Returns where they end."""
    row, column = map(str, square) if square else ("", "")
    x = paper.label(x, y, "(")
    x = paper.blank(x + 0.5, y, 8, row)
    x = paper.label(x + 0.3, y, ",")
    x = paper.blank(x + 0.7, y, 8, column)
    return paper.label(x + 0.5, y, ")")
