"""A drawing of the board, read as it is drawn: the top row is row 1, whatever its label."""

from collections import Counter
from collections.abc import Sequence, Set
from math import isqrt

from hetmany.homework.positions.model import (
    SMALLEST_N,
    Given,
    Notation,
    Passage,
    Position,
    Star,
    Unreadable,
)
from hetmany.homework.positions.notations import grid_edges, marks
from hetmany.homework.positions.notations.grid_edges import Grid, squares_with
from hetmany.homework.positions.notations.marks import BLANK, STAR
from hetmany.homework.positions.recognised import Recognised, WrittenAs, check_size
from hetmany.homework.positions.text import bracketed_parts
from hetmany.text.language import Message, counted, message
from hetmany.text.writing import excerpt

_SMALLEST_PLAIN_GRID = 3  # rows; with no brackets or quotes, fewer may be marks by chance


def find(passage: Passage) -> Recognised | None:
    """The rows of a grid that is all in one passage: [[0, 1], [0, 0]], ".Q" "..", or .Q./.../Q.."""
    rows = bracketed_parts(passage)
    if not rows:
        rows = [Passage(passage.line, row) for row in _rows_in(passage.text)]
    elif not all(_is_row_of_several(row.text) and not _rows_in(row.text) for row in rows):
        return None  # such as a list of lists, or of whole grids
    return Recognised(WrittenAs.GRID, rows) if rows else None


def _rows_in(text: str) -> list[str]:
    """The rows, if each is in quotes or one delimiter parts them. Otherwise there are none."""
    inner = text.strip().removesuffix("].").strip("()[]{},; \n")
    quoted = [found[0] for found in marks.QUOTED.finditer(inner)]
    if len(quoted) > 1 and not marks.QUOTED.sub("", inner).strip(", \t\n;"):
        return quoted if all(map(_is_row_of_several, quoted)) else []
    return _rows_between_delimiters(inner)


def _rows_between_delimiters(text: str) -> list[str]:
    for delimiter in "\n/;|, ":
        rows = [row for row in text.split(delimiter, marks.LONGEST_ROW) if row.strip()]
        if len(rows) >= _SMALLEST_PLAIN_GRID and all(map(_is_row_of_plain_grid, rows)):
            # In "3. Q../..Q/.Q." only the first row has a space, which follows a label.
            has_label = " " in rows[0].strip() and " " not in rows[1].strip()
            return [] if has_label else rows
    return []


def _is_row_of_several(text: str) -> bool:
    return marks.is_row(text) and len(marks.cells(text)) > 1


def _is_row_of_plain_grid(text: str) -> bool:
    return marks.is_row(text) and len(marks.cells(text)) >= _SMALLEST_PLAIN_GRID


def read(rows: Sequence[Passage], given: Given) -> Position:
    """The position that the rows draw, with its blocked squares."""
    grid = _board(rows, given)
    n = len(grid)
    used = Counter(mark for row in grid for mark in row)
    unknown_marks = _unknown_marks(used, n)
    if not unknown_marks:
        grid_edges.check_no_square_is_unseen(grid, rows)
    _check_rows(grid, _line_numbers(rows, n), unknown_marks)
    check_size(n, given)
    star = given.star or _meaning_of_star(grid, used, given)
    queen_marks = _queen_marks(used, n, star)
    blocking_marks = marks.CROSSES - queen_marks
    if star is Star.BLOCKED:
        blocking_marks |= {STAR}
    return Position(
        n,
        squares_with(grid, queen_marks),
        Notation.GRID,
        _described(used, n, star),
        blocked=squares_with(grid, blocking_marks),
        advice=_advice_on_star(used, n, star),
    )


def _board(rows: Sequence[Passage], given: Given) -> Grid:
    """The marks in the board's squares, and no others."""
    grid = grid_edges.marks_of_rows(rows)
    if not any(map(any, grid)):
        raise Unreadable("There is no position here.")
    if grid_edges.has_blank_squares(grid):
        return grid_edges.board_among_blanks(grid, given)
    return _folded(grid[0]) if len(grid) == 1 else grid


def _folded(row: list[str]) -> Grid:
    """The rows of a board that is all on one line, as an unquoted grid reaches the command line."""
    n = isqrt(len(row))
    if n * n != len(row) or n == 2:  # four marks are more likely one row of a 4 × 4 board
        return [row]
    return [row[start : start + n] for start in range(0, len(row), n)]


def _line_numbers(rows: Sequence[Passage], height: int) -> Sequence[int | None]:
    """The line of each row of the board, or None for each if lines and rows don't pair up."""
    lines = [row.line for row in rows if any(marks.cells(row.text))]
    return lines if len(lines) == height else [None] * height


def _unknown_marks(used: Counter[str], height: int) -> Set[str]:
    """The marks that can't be told to be queens, empty squares or shading."""
    not_empty = used.keys() - marks.EMPTIES - {BLANK}
    if len(not_empty) == 1 and height >= _SMALLEST_PLAIN_GRID:
        return set()  # any one mark that stands out from the empty squares is the queen
    unknown = used.keys() - marks.MARKS
    if height < SMALLEST_N:
        return unknown
    shading = {mark for mark in unknown if used[mark] > height and not mark.isalnum()}
    return unknown - shading


def _check_rows(grid: Grid, lines: Sequence[int | None], unknown_marks: Set[str]) -> None:
    """Refuse the first row with an unknown mark or an odd length, and a grid that isn't square."""
    width = _usual_width(grid)
    for index, row in enumerate(grid):
        unknown = [mark for mark in row if mark in unknown_marks]
        if unknown:
            raise Unreadable(
                'The mark "{mark}" is neither a queen nor an empty square.',
                mark=excerpt(unknown[0]),
                at=lines[index],
            )
        if len(row) != width:
            reason = counted(
                "Row {row} has {count} square, but the others have {width}.",
                "Row {row} has {count} squares, but the others have {width}.",
                len(row),
                row=index + 1,
                width=width,
            )
            raise Unreadable(reason, at=lines[index])
    if len(grid) != width:
        raise Unreadable(
            "The grid is not square: its height is {height} and its width {width}.",
            height=len(grid),
            width=width,
        )


def _usual_width(grid: Grid) -> int:
    """The length of most rows. In a tie, the one that makes the grid square."""
    rows_of_width = Counter(map(len, grid))
    return max(rows_of_width, key=lambda width: (rows_of_width[width], width == len(grid)))


def _meaning_of_star(grid: Grid, used: Counter[str], given: Given) -> Star:
    """What * means, where nobody has said."""
    has_empty_squares = used.keys() & {*marks.EMPTIES, BLANK}
    if used[STAR] > len(grid) and len(used) == 2 and not has_empty_squares:
        return Star.EMPTY  # stars fill all that the queens leave
    if given.unfinished:
        return Star.BLOCKED
    return Star.EMPTY if _are_stars_shading(grid, used) else Star.QUEEN


def _are_stars_shading(grid: Grid, used: Counter[str]) -> bool:
    """Whether, beside other queens, more stars than chance explains keep to one colour."""
    if used[STAR] <= SMALLEST_N or marks.QUEENS.isdisjoint(used):
        return False
    colours = {(row + column) % 2 for row, column in squares_with(grid, {STAR})}
    return len(colours) == 1


def _queen_marks(used: Counter[str], n: int, star: Star) -> frozenset[str]:
    """The usual marks for a queen or, if the grid has none of them, its one rare mark."""
    usual = marks.QUEENS | {STAR} if star is Star.QUEEN else marks.QUEENS
    if not usual.isdisjoint(used):
        return usual
    most_queens = max(n, n * n // 3)  # a mark on over a third of the board is its shading
    others = used.keys() - marks.EMPTIES - {STAR, BLANK}
    rare = sorted(mark for mark in others if used[mark] <= most_queens)
    if len(rare) > 1:
        raise Unreadable(
            'The queens may be "{one}" or "{other}". Write them as H.', one=rare[0], other=rare[1]
        )
    return frozenset(rare)


def _described(used: Counter[str], n: int, star: Star) -> Message:
    if not used[STAR] or star is Star.EMPTY:
        return message("Read as a grid; the board is {n} × {n}.", n=n)
    if star is Star.QUEEN:
        return message("Read as a grid in which * is a queen; the board is {n} × {n}.", n=n)
    return message("Read as a grid in which * is a blocked square; the board is {n} × {n}.", n=n)


def _advice_on_star(used: Counter[str], n: int, star: Star) -> Message | None:
    """A hint, where the stars look as if they meant something else."""
    if not used[STAR]:
        return None
    has_other_queens = not marks.QUEENS.isdisjoint(used)
    if star is Star.QUEEN and (has_other_queens or used[STAR] > n):
        return message("If * is not a queen, add --star blocked or --star empty.")
    if star is Star.BLOCKED and not has_other_queens:
        return message("If * is a queen, add --star queen.")
    return None
