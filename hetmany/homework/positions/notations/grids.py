"""A drawing of the board, read as it is drawn: the top row is row 1, whatever its label."""

from collections import Counter
from collections.abc import Sequence
from math import isqrt

from hetmany.homework.positions.model import (
    USUAL_N,
    Given,
    Notation,
    Passage,
    Position,
    Star,
    Unreadable,
)
from hetmany.homework.positions.notations import marks
from hetmany.homework.positions.notations.marks import BLANK, STAR
from hetmany.homework.positions.recognised import Kind, Writing, check_size
from hetmany.homework.positions.text import bracketed_parts
from hetmany.text.language import Message, counted, message
from hetmany.text.writing import excerpt
from solver.board import Square

Cells = list[list[str]]


def find_in_one_piece(passage: Passage) -> Writing | None:
    """A whole grid: [[0, 1], [0, 0]], ".Q" "..", or .Q/.."""
    rows = bracketed_parts(passage)
    if not all(_is_long_row(row.text) and not _rows_in(row.text) for row in rows):
        return None
    rows = rows or [Passage(passage.line, row) for row in _rows_in(passage.text)]
    return Writing(Kind.GRID, rows) if rows else None


def _rows_in(text: str) -> list[str]:
    inner = text.strip().removesuffix("].").strip("()[]{},; \n")
    quoted = [found[0] for found in marks.QUOTED.finditer(inner)]
    if len(quoted) > 1 and not marks.QUOTED.sub("", inner).strip(", \t\n;"):
        return quoted if all(map(_is_long_row, quoted)) else []
    for delimiter in ("\n", "/", ";", "|", ",", " "):
        rows = [row for row in inner.split(delimiter, marks.LONGEST_ROW) if row.strip()]
        if len(rows) > 2 and all(marks.is_row(row) and len(marks.cells(row)) > 2 for row in rows):
            # In "3. Q../..Q/.Q." only the first row has a space, which follows a label.
            return [] if [" " in row.strip() for row in rows[:2]] == [True, False] else rows
    return []


def _is_long_row(text: str) -> bool:
    return marks.is_row(text) and len(marks.cells(text)) > 1


def read(rows: Sequence[Passage], given: Given) -> Position:
    grid = squares_of_rows(rows)
    if not any(map(any, grid)):
        raise Unreadable("There is no position here.")
    if _has_blank_squares(grid):
        grid = _board_among_blanks(grid, given)
    elif len(grid) == 1:
        grid = _folded(grid[0])
    n, used = len(grid), Counter(mark for row in grid for mark in row)
    _check_shape(grid, rows, used)
    check_size(n, given)
    star = given.star or _default_star(grid, used, given)
    queen_marks = _queen_marks(used, n, star)
    queens = _where(grid, queen_marks)
    blocked = marks.CROSSES - queen_marks | ({STAR} if star is Star.BLOCKED else set())
    described, advice = _described(used, n, star)
    return Position(n, queens, Notation.GRID, described, _where(grid, blocked), advice)


def squares_of_rows(rows: Sequence[Passage]) -> Cells:
    """The marks of each row, without the row's label."""
    grid = [marks.cells(row.text) for row in rows]
    filled = [_trimmed(row) for row in grid if any(row)]
    labels = [row[0] for row in filled]
    if not marks.is_sequence(labels) or set(labels) <= {"0", "1"}:
        return grid if _has_blank_squares(grid) else filled
    grid = [row[row.index(next(filter(None, row))) + 1 :] for row in grid if any(row)]
    if all(row[-1] == row[0] for row in filled):  # labelled on both sides
        grid = [_trimmed(row, left=False)[:-1] for row in grid]
    if not _has_blank_squares(grid):
        return [_trimmed(row) for row in grid]
    # The labels say how many rows there are, and so which of the blank cells are squares.
    return [_padded(_trimmed(row, left=False), len(grid)) for row in grid]


def _trimmed(row: list[str], left: bool = True) -> list[str]:
    filled = [index for index, mark in enumerate(row) if mark != BLANK]
    return row[filled[0] if left else 0 : filled[-1] + 1] if filled else []


def _padded(row: list[str], n: int) -> list[str]:
    return [mark or "." for mark in row] + ["."] * (n - len(row))


def _has_blank_squares(grid: Cells) -> bool:
    used = {mark for row in grid for mark in row}
    return BLANK in used and not used & marks.EMPTIES and len(used & marks.EITHER) < 2


def _board_among_blanks(grid: Cells, given: Given) -> Cells:
    """In a spreadsheet, blank squares look just like the blank cells around the board."""
    height, width = len(grid), max(map(len, grid))
    filled = _where(grid, {mark for row in grid for mark in row} - {BLANK})
    top, bottom = filled[0].row, filled[-1].row
    left, right = min(each.column for each in filled), max(each.column for each in filled)
    side = bottom - top + 1
    # The sizes that the board could have: that of all the cells, or that of a full set of queens.
    whole = width if height == width else None
    tight = side if side == right - left + 1 and 4 <= side <= len(filled) else None
    sizes = {size for size in (whole, tight) if size}
    n = given.n or (sizes.pop() if len(sizes) == 1 else USUAL_N if USUAL_N in sizes else None)
    if n is not None and n == tight:
        return [_padded(row[left - 1 : right], n) for row in grid[top - 1 : bottom]]
    if n is not None and max(height, width) <= n <= 1000:  # spreadsheets leave out the last blanks
        return [_padded(row, n) for row in [*grid, *[[]] * (n - height)]]
    if whole and given.n:
        check_size(whole, given)
    raise Unreadable(
        "The empty cells don't show where the board ends. "
        "Put a dot in each empty square, or number the rows.",
        advice=message(
            "If the board starts in the first cell, it is enough to give its size with -n."
        ),
    )


def _folded(row: list[str]) -> Cells:
    """All the squares on one line, as an unquoted grid reaches the command line."""
    n = isqrt(len(row))
    if n * n != len(row) or n == 2:  # four marks are more likely one row of a 4 × 4 board
        return [row]
    return [row[start : start + n] for start in range(0, len(row), n)]


def _check_shape(grid: Cells, rows: Sequence[Passage], used: Counter[str]) -> None:
    lines = [row.line for row in rows if any(marks.cells(row.text))]
    widths = Counter(map(len, grid))
    width = max(widths, key=lambda each: (widths[each], each == len(grid)))
    # Any one mark that stands out from empty squares is the queen.
    unusual = used.keys() - marks.EMPTIES - {BLANK}
    shading = {mark for mark in unusual if used[mark] > len(grid) > 3 and not mark.isalnum()}
    for index, row in enumerate(grid):
        line = lines[index] if len(lines) == len(grid) else None
        strange = [mark for mark in row if mark not in marks.MARKS and mark not in shading]
        if strange and (len(unusual) > 1 or len(grid) < 3):
            raise Unreadable(
                'The mark "{mark}" is neither a queen nor an empty square.',
                mark=excerpt(strange[0]),
                at=line,
            )
        if len(row) != width:
            reason = counted(
                "Row {row} has {count} square, but the others have {width}.",
                "Row {row} has {count} squares, but the others have {width}.",
                len(row),
                row=index + 1,
                width=width,
            )
            raise Unreadable(reason, at=line)
    if len(grid) != width:
        raise Unreadable(
            "The grid is not square: its height is {height} and its width {width}.",
            height=len(grid),
            width=width,
        )


def _default_star(grid: Cells, used: Counter[str], given: Given) -> Star:
    if used[STAR] > len(grid) and len(used) == 2 and not used.keys() & {*marks.EMPTIES, BLANK}:
        return Star.EMPTY  # stars fill all that the queens leave
    if given.unfinished:
        return Star.BLOCKED
    colours = {sum(square) % 2 for square in _where(grid, {STAR})}
    is_shading = len(colours) == 1 and used[STAR] > 4 and marks.QUEENS & used.keys()
    return Star.EMPTY if is_shading else Star.QUEEN


def _queen_marks(used: Counter[str], n: int, star: Star) -> frozenset[str]:
    plain = marks.QUEENS | ({STAR} if star is Star.QUEEN else set())
    if plain & used.keys():
        return plain
    # Queens are few. A mark that covers half of the board is its shading.
    others = used.keys() - marks.EMPTIES - {STAR, BLANK}
    rare = sorted(mark for mark in others if used[mark] <= max(n, n * n // 3))
    if len(rare) > 1:
        raise Unreadable(
            'The queens may be "{one}" or "{other}". Write them as H.', one=rare[0], other=rare[1]
        )
    return frozenset(rare)


def _where(grid: Cells, wanted: frozenset[str] | set[str]) -> tuple[Square, ...]:
    return tuple(
        Square(row, column)
        for row, cells in enumerate(grid, start=1)
        for column, mark in enumerate(cells, start=1)
        if mark in wanted
    )


def _described(used: Counter[str], n: int, star: Star) -> tuple[Message, Message | None]:
    """How the grid was read, and advice where its stars look as if they meant something else."""
    other_queens = bool(marks.QUEENS & used.keys())
    if not used[STAR] or star is Star.EMPTY:
        return message("Read as a grid; the board is {n} × {n}.", n=n), None
    if star is Star.QUEEN:
        advice = message("If * is not a queen, add --star blocked or --star empty.")
        return (
            message("Read as a grid in which * is a queen; the board is {n} × {n}.", n=n),
            advice if other_queens or used[STAR] > n else None,
        )
    return (
        message("Read as a grid in which * is a blocked square; the board is {n} × {n}.", n=n),
        None if other_queens else message("If * is a queen, add --star queen."),
    )
