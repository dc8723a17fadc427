"""A board drawn in letters, read as the board that it was meant to be."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import groupby
from typing import NamedTuple

from hetmany.homework.positions.notations import marks
from hetmany.homework.reading.boards import NEVER_QUEENS
from hetmany.homework.running.terminal import PrintedLine
from hetmany.text.language import Message, counted, message
from solver import Square

MOST_LINES = 1200  # of output; a square on each line of a 32 × 32 board takes 1,024
LONGEST_LINE = 5000  # letters
QUEEN_LETTERS = marks.QUEENS - {"1", "true", "prawda"}
SQUARES = marks.MARKS - {"true", "false", "prawda", "fałsz", "none", "null", "nan", marks.BLANK}
_LESSONS_LABEL = re.compile(r"W: ?\d+ K: ?\d+ ?->")
_PYTHONS_OWN = re.compile("[,'\"]")  # a list, as print() shows it, is no drawing
_RULE = re.compile(r"\s*[-=_*#~+|]{3,}\s*")

Queens = Sequence[Square]


class Row(NamedTuple):
    line: PrintedLine
    cells: list[str]


class TextBoard(NamedTuple):
    rows: list[Row]
    queen: str  # her mark

    @property
    def width(self) -> int:
        return len(self.rows[0].cells)

    @property
    def is_ragged(self) -> bool:
        return any(len(row.cells) != self.width for row in self.rows)

    @property
    def is_lettered(self) -> bool:
        """Are its queens named as such? Other marks may stand for anything."""
        return self.queen in QUEEN_LETTERS

    @property
    def queens(self) -> list[Square]:
        return [
            Square(row, column)
            for row, (_line, cells) in enumerate(self.rows, start=1)
            for column, cell in enumerate(cells, start=1)
            if cell == self.queen
        ]


class Flaw(NamedTuple):
    line: PrintedLine
    message: Message
    is_in_shape: bool = False  # and not in where the queens stand


def text_board_in(printed: Sequence[PrintedLine]) -> TextBoard | None:
    """The one block of marks that has a queen in it or, with none, the last."""
    if len(printed) > MOST_LINES:
        return None
    boards = list(filter(None, map(_as_board, _blocks(printed))))
    chosen = [board for board in boards if board.queens] or boards[-1:]
    return chosen[0] if len(chosen) == 1 else None


def _blocks(printed: Sequence[PrintedLine]) -> Iterator[list[Row]]:
    """Rows of marks that follow one another."""
    filled = (line for line in printed if _LESSONS_LABEL.sub("", line.text).strip())
    rows = (Row(line, _cells(line.text)) for line in filled)
    for is_of_marks, block in groupby(rows, lambda row: bool(row.cells)):
        if is_of_marks:
            yield list(block)


def _cells(text: str) -> list[str]:
    """The marks of a row; none for a line that has anything else."""
    if len(text) > LONGEST_LINE or _PYTHONS_OWN.search(text):
        return []
    cells = marks.cells(_LESSONS_LABEL.sub(" ", text))
    return cells if SQUARES.issuperset(cells) else []


def _as_board(block: list[Row]) -> TextBoard | None:
    """Rows made of two or three marks. Unless its queens are letters, they have one width."""
    width = Counter(len(row.cells) for row in block).most_common(1)[0][0]
    rows = [row for row in block if len(row.cells) == width or not _is_a_rule(row)]
    queen = _queens_mark(rows)
    if not queen or all(map(_is_a_rule, rows)):
        return None
    board = TextBoard(rows, queen)
    return board if board.is_lettered or not board.is_ragged else None


def _queens_mark(rows: list[Row]) -> str | None:
    """A queen's letter or, of two marks, the one that stands about once in a row."""
    used = Counter(cell for row in rows for cell in row.cells)
    letters = used.keys() & QUEEN_LETTERS
    if len(letters) == 1:
        return min(letters)
    rarest, count = used.most_common()[-1]
    if len(used) == 1:
        return "h" if rarest in marks.EMPTIES else None  # a board with no queen
    is_rare = count**2 <= 2 * used.total()
    return rarest if len(used) == 2 and is_rare and rarest not in NEVER_QUEENS else None


def _is_a_rule(row: Row) -> bool:
    return bool(_RULE.fullmatch(row.line.text))


def is_meant_for(board: TextBoard, n: int) -> bool:
    """Has it about as many squares as an n × n board?"""
    if board.is_ragged:
        return len(board.rows) in (n, n * n)  # a row is printed once, or after each square
    return len(board.rows) * board.width in range((n - 1) ** 2, (n + 1) ** 2 + 1)


def flaws(board: TextBoard, n: int, listed: Queens | None) -> Iterator[Flaw]:
    """What is wrong with it, the plainest first. `listed` is the solution that was meant."""
    for find in (_ragged, _no_line_breaks, _a_square_on_each_line, _wrong_width, _wrong_height):
        if text := find(board, n):
            yield Flaw(board.rows[0].line, text.about(line=board.rows[0].line.line or 1, n=n), True)
    if listed:
        yield from _wrong_rows(board)
        yield from _other_position(board, listed)


def _ragged(board: TextBoard, n: int) -> Message | None:
    if not board.is_ragged:
        return None
    widths = enumerate((len(row.cells) for row in board.rows), start=1)
    row, width = next((row, width) for row, width in widths if width != n)
    return counted(
        "Row {row} of the board that line {line} prints has {count} square, and N = {n}.",
        "Row {row} of the board that line {line} prints has {count} squares, and N = {n}.",
        width,
        row=row,
    )


def _no_line_breaks(board: TextBoard, _n: int) -> Message | None:
    if len(board.rows) > 1:
        return None
    return message(
        "Each row of the board must end in a line break. Now the print in line {line} is the "
        "first to make one, so all the rows stand on one line."
    )


def _a_square_on_each_line(board: TextBoard, _n: int) -> Message | None:
    if board.width > 1:
        return None
    return message(
        "The print in line {line} must not go to a new line after a square. Now every square of "
        "the board stands on a line of its own."
    )


def _wrong_width(board: TextBoard, n: int) -> Message | None:
    if board.width == n:
        return None
    return counted(
        "Each row of the board, which the print in line {line} ends, has {count} square, "
        "and N = {n}.",
        "Each row of the board, which the print in line {line} ends, has {count} squares, "
        "and N = {n}.",
        board.width,
    )


def _wrong_height(board: TextBoard, n: int) -> Message | None:
    if len(board.rows) == n:
        return None
    return counted(
        "The board that line {line} prints has {count} row, and N = {n}.",
        "The board that line {line} prints has {count} rows, and N = {n}.",
        len(board.rows),
    )


def _wrong_rows(board: TextBoard) -> Iterator[Flaw]:
    for number, (line, cells) in enumerate(board.rows, start=1):
        count = cells.count(board.queen)
        if count == 0:
            text = message("Row {row} of the printed board has no queen.", row=number)
            yield Flaw(line, text)
        elif count > 1:
            text = counted(
                "Row {row} of the printed board has {count} queen.",
                "Row {row} of the printed board has {count} queens.",
                count,
                row=number,
            )
            yield Flaw(line, text)


def _other_position(board: TextBoard, listed: Queens) -> Iterator[Flaw]:
    meant = nearest_view(board.queens, listed)
    for queen in board.queens:
        if queen not in meant:
            text = message(
                "The printed board is not the position of the list: in row {row} its queen "
                "stands in column {column}.",
                row=queen.row,
                column=queen.column,
            )
            yield Flaw(board.rows[queen.row - 1].line, text)


def nearest_view(drawn: Queens, listed: Queens) -> set[Square]:
    """The list's position or its mirror image in the diagonal, since a list may hold either."""
    views = set(listed), {Square(column, row) for row, column in listed}
    return max(views, key=lambda view: len(view.intersection(drawn)))
