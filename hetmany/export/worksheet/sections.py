"""The wording and layout of each exercise. Each draws from `top` down, and returns its bottom."""

from typing import NamedTuple

from hetmany.export.worksheet.exercises import Counting, Judging, Sheet
from hetmany.export.worksheet.paper import (
    CODE,
    GUTTER,
    LEFT,
    MIDDLE,
    RIGHT,
    SMALL,
    WIDTH,
    Diagram,
    Paper,
)
from hetmany.text.language import _, grouped
from hetmany.text.quantities import power
from hetmany.textbook import FIRST_SOLUTION
from hetmany.textbook.comparison import PER_SECOND
from hetmany.textbook.listing import function_lines
from hetmany.textbook.state import Array
from solver import Direction, Event, Square
from solver.board import squares_of
from solver.brute_force import Method, count_candidates

SMALL_BOARD, LARGE_BOARD = 50, 63
GAP = 7


class _Binomial(NamedTuple):
    n: int
    k: int
    value: str


def judging(paper: Paper, sheet: Sheet, top: float) -> float:
    task = _(
        "Mark “yes” or “no” under each board. If it is not a solution, write the squares of the "
        "two queens that attack each other, and mark the line that they share."
    )
    top = paper.paragraph(LEFT, top, task) + 1
    for index, board in enumerate(sheet.judging):
        left = LEFT + index * (WIDTH - SMALL_BOARD - 2) / (len(sheet.judging) - 1)
        diagram = Diagram(paper, sheet.n, left, top, SMALL_BOARD)
        diagram.draw(board.queens)
        if paper.is_key and board.attack:
            diagram.attack(board.attack)
        _verdict(paper, board, left + GUTTER, top + SMALL_BOARD + 4.5)
    return top + SMALL_BOARD + 24


def _verdict(paper: Paper, board: Judging, x: float, y: float) -> None:
    attack = board.attack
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
    diagram = Diagram(paper, sheet.n, LEFT, top, SMALL_BOARD)
    diagram.draw(given)
    if paper.is_key:
        for queen in sorted(set(squares_of(solution)) - set(given)):
            diagram.ringed_queen(queen)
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
    task = _(
        "Brute force checks whole positions, called candidates. For N = {n} it chooses "
        "{n} of the {squares} squares in every way, which makes {total} candidates. Now take an "
        "oblong board (rows: {rows}, columns: {columns}) and as many identical queens as rows. "
        "Write the calculation and the result. You may use a calculator."
    ).format(
        n=sheet.n,
        squares=sheet.n**2,
        total=grouped(count_candidates(Method.ANY_SQUARES, sheet.n)),
        **sheet.counting._asdict(),
    )
    top = paper.paragraph(LEFT, top, task) + 1
    for letter, (question, answer) in zip("abcd", _counts(sheet.counting), strict=True):
        paper.label(LEFT, top + 2.3, f"{letter})")
        paper.paragraph(LEFT + 6, top, question, right=RIGHT - 73)
        if isinstance(answer, _Binomial):
            paper.blank(RIGHT - 70, top + 6, 70)
            paper.binomial_answer(RIGHT - 35, top + 4, *answer)
        else:
            paper.blank(RIGHT - 70, top + 6, 70, answer)
        top += 10.5
    return top


def _counts(oblong: Counting) -> list[tuple[str, str | _Binomial]]:
    rows, columns = oblong
    factors = "·".join(str(columns - placed) for placed in range(rows))
    time = _(
        "How many seconds does it take to check all the candidates of a), at {rate} a second? "
        "Round up."
    )
    return [
        (
            _("How many candidates are there if the queens may stand on any different squares?"),
            _Binomial(rows * columns, rows, grouped(oblong.any_squares)),
        ),
        (
            _("How many are there if every row has exactly one queen?"),
            f"{power(columns, rows)} = {grouped(oblong.one_per_row)}",
        ),
        (
            _("How many are there if every row has exactly one queen, and no two share a column?"),
            f"{factors} = {grouped(oblong.one_per_row_and_column)}",
        ),
        (
            time.format(rate=grouped(PER_SECOND)),
            f"{grouped(oblong.any_squares)} / {grouped(PER_SECOND)} → {grouped(oblong.seconds)}",
        ),
    ]


def predicting(paper: Paper, sheet: Sheet, top: float) -> float:
    step, moves = sheet.predicting
    queens = squares_of(step.columns)
    task = _(
        "The backtracking algorithm fills the rows from the top and tries the squares from the "
        "left. It places a queen on the first safe square. When a row runs out of squares, it "
        "takes off the queen of the row above and goes on to the right of her square. It has just "
        "placed the queen on ({row}, {column}). For each of its next moves, mark the kind and "
        "write the square. A move is placing a queen or taking one off; trying an attacked square "
        "is not a move."
    )
    top = paper.paragraph(LEFT, top, task.format(**queens[-1]._asdict())) + 2
    Diagram(paper, sheet.n, LEFT, top, LARGE_BOARD).draw(queens)
    left = LEFT + LARGE_BOARD + GAP
    for number, move in enumerate(moves, start=1):
        y = top + number * 9 - 1
        paper.label(left, y, f"{number}.")
        x = paper.choice(left + 7, y, _("place"), move.event is Event.PLACE)
        x = paper.choice(x, y, _("take off"), move.event is Event.REMOVE)
        _square_blank(paper, x + 2, y, move.square)
    if paper.is_key:
        paper.label(left, top + LARGE_BOARD - 1, _how_to_show(sheet.n, step.number), SMALL)
    return top + LARGE_BOARD


def filling(paper: Paper, sheet: Sheet, top: float) -> float:
    step, arrays = sheet.filling
    task = _(
        "The program keeps three arrays: a for the columns, b for the diagonals / and c for the "
        "diagonals \\. True means that the line is free, so at the start every element is True. "
        "The queens below were placed by the function zapisz. Write F under the index of every "
        "element that is now False, and leave the other cells empty."
    )
    top = paper.paragraph(LEFT, top, task) + 2
    Diagram(paper, sheet.n, LEFT, top, LARGE_BOARD).draw(squares_of(step.columns))
    left = LEFT + LARGE_BOARD + GAP
    for number, line in enumerate(_function("dopuszczalny") + _function("zapisz")):
        paper.label(left, top + GUTTER + 2 + 5 * number, line, CODE)
    if paper.is_key:
        paper.label(left, top + LARGE_BOARD - 1, _how_to_show(sheet.n, step.number), SMALL)
    top += LARGE_BOARD + 3
    for array in arrays:
        _array(paper, array, sheet.n, top)
        top += 17
    return top


def _function(name: str) -> list[str]:
    """A function of the textbook program, and an empty line after it."""
    return [*function_lines(FIRST_SOLUTION, name).values(), ""]


def _array(paper: Paper, array: Array, n: int, top: float) -> None:
    left = LEFT + 15
    width = min(10, (RIGHT - left) / (2 * n - 1))
    paper.label(LEFT, top + 11, f"{array.name}[{array.subscript}]", CODE)
    for place, index in enumerate(array.indices):
        answer = "F" if index in array.false_at else ""
        _cell(paper, left + place * width, top, width, str(index).replace("-", "−"), answer)


def _how_to_show(n: int, step: int) -> str:
    return _("To show it: {command}").format(command=f"py -m hetmany show -n {n} --step {step}")


def _cell(paper: Paper, x: float, top: float, width: float, heading: str, answer: str) -> None:
    """A box to write in, under its heading."""
    paper.label(x + width / 2, top + 3.5, heading, at=MIDDLE)
    paper.box(x, top + 6.5, width, 9)
    paper.answer(x + width / 2, top + 11, answer)


def _square_blank(paper: Paper, x: float, y: float, square: Square | None) -> float:
    """( __ , __ ). Returns where it ends."""
    row, column = map(str, square) if square else ("", "")
    x = paper.blank(paper.label(x, y, "(") + 0.5, y, 8, row)
    x = paper.blank(paper.label(x + 0.3, y, ",") + 0.7, y, 8, column)
    return paper.label(x + 0.5, y, ")")
