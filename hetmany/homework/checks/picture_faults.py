"""What is seen in a picture that shows no solution: a small function for each mistake."""

from collections.abc import Sequence

from hetmany.homework.child.protocol import Stroke
from hetmany.homework.reading.grid import centre_of
from hetmany.homework.reading.picture import Picture
from hetmany.homework.results import Cause, Fault, FaultKind
from hetmany.text.language import Message, counted, message, named
from solver import Square, attacks


def first_fault(picture: Picture) -> Fault | None:
    """None where all that is wrong rests on cells that we only suppose."""
    finders = (
        *(_no_queens, _painted_over, _in_one_place, _too_large, _on_the_lines, _off_the_board),
        *(_wrong_number, _wrong_board, _blending_in, _attacking),
    )
    return next(filter(None, (find(picture) for find in finders)), None)


def _fault(text: Message, queens: Sequence[Stroke], is_misplaced: bool = False) -> Fault:
    """For a misplaced queen, the line that moved her is named before the one that draws."""
    line = queens[0].line
    placed_at = queens[0].placed_at if is_misplaced else None
    areas = tuple(dict.fromkeys((q.left, q.top, q.width, q.height) for q in queens))
    fault = Fault(FaultKind.WRONG_SOLUTION, line, text.about(line=line), areas=areas)
    if placed_at in (None, line):
        return fault
    advice = message("Check the place that line {line} gives to the queen.", line=placed_at)
    return fault._replace(cause=(Cause(placed_at or 1, advice, is_proved=True),))


def _no_queens(picture: Picture) -> Fault | None:
    if picture.queens:
        return None
    lines = [stroke.line for stroke in picture.frame.strokes if stroke.line]
    if not lines:
        text = message("The window stays empty: the board and the queens must be drawn in draw().")
        return Fault(FaultKind.WRONG_SOLUTION, None, text)
    text = message(
        "The picture has no queens. An Actor is seen only if its own draw() is called in the "
        "function draw(), and now nothing is drawn after line {line}.",
        line=lines[-1],
    )
    return Fault(FaultKind.WRONG_SOLUTION, lines[-1], text)


def _painted_over(picture: Picture) -> Fault | None:
    hidden = {queen: cover for queen in picture.queens if (cover := picture.painted_over(queen))}
    if not hidden:
        return None
    cover = next(iter(hidden.values()))
    text = message(
        "Line {cover} paints over the queens that line {line} has drawn: what is drawn later "
        "covers what was there.",
        cover=cover.line,
    )
    return _fault(text, list(hidden))._replace(line=cover.line)


def _in_one_place(picture: Picture) -> Fault | None:
    if len(picture.queens) == 1 or len(set(map(centre_of, picture.queens))) > 1:
        return None
    text = message("Line {line} draws all the queens in one place.")
    return _fault(text, picture.queens, is_misplaced=True)


def _too_large(picture: Picture) -> Fault | None:
    large = list(filter(picture.is_too_large, picture.queens))
    if not large or not picture.grid or not picture.grid.is_drawn:
        return None
    text = message(
        "The queen that line {line} draws is {size} pixels across, and a square only {cell}.",
        size=max(large[0].width, large[0].height),
        cell=round(picture.grid.cell),
    )
    return _fault(text, large)


def _on_the_lines(picture: Picture) -> Fault | None:
    """Our crown may be larger than the pupil's image, so on a small cell it proves nothing."""
    crossed = list(filter(picture.is_on_a_line, picture.queens))
    if all(map(picture.is_off_the_board, crossed)) or not picture.grid or not picture.grid.is_drawn:
        return None
    if picture.frame.missing_images and picture.grid.cell < crossed[0].width:
        return None
    text = message("Line {line} draws a queen across a line of the grid, and not inside a square.")
    if picture.lines_under(crossed[0]) == 2:
        text = message("Line {line} draws a queen on a corner, and not inside a square.")
    return _fault(text, crossed, is_misplaced=True)


def _off_the_board(picture: Picture) -> Fault | None:
    outside = list(filter(picture.is_off_the_board, picture.queens))
    if not outside:
        return None
    x, y = (round(pixel) for pixel in centre_of(outside[0]))
    text = message("Line {line} draws a queen off the board, at about x = {x}, y = {y}.", x=x, y=y)
    return _fault(text, outside, is_misplaced=True)


def _wrong_number(picture: Picture) -> Fault | None:
    count = len(set(map(centre_of, picture.queens)))
    if picture.n in (None, count):
        return None
    text = counted(
        "Line {line} draws {count} queen, and N = {n}.",
        "Line {line} draws {count} queens, and N = {n}.",
        count,
        n=picture.n,
    )
    return _fault(text, picture.queens)


def _wrong_board(picture: Picture) -> Fault | None:
    grid = picture.grid
    if not grid or grid.rows.cells == grid.columns.cells == picture.n:
        return None
    if grid.rows.cells != grid.columns.cells:  # lines may run on, past the board
        return None
    line = next(
        stroke.line for stroke in reversed(picture.frame.strokes) if stroke not in picture.queens
    )
    text = message(
        "The board that line {line} draws has {size} × {size} squares, and N = {n}.",
        line=line,
        size=grid.rows.cells,
        n=picture.n,
    )
    return Fault(FaultKind.WRONG_SOLUTION, line, text)


def _blending_in(picture: Picture) -> Fault | None:
    unseen = list(filter(picture.blends_in, picture.queens))
    text = message(
        "A queen that line {line} draws can't be seen: she has the colour of her square."
    )
    return _fault(text, unseen) if unseen else None


def _attacking(picture: Picture) -> Fault | None:
    grid = picture.grid
    if not grid or any(map(picture.is_on_a_line, picture.queens)) or not _fits(picture):
        return None
    by_square = dict(zip(picture.squares, picture.queens, strict=True))
    attack = next(attacks(sorted(by_square)), None)
    if not attack:
        return None
    text = message(
        "In the picture, the queens that line {line} draws on {one} and {other} attack each other.",
        one=named(attack.queen),
        other=named(attack.target),
    )
    return _fault(text, [by_square[attack.queen], by_square[attack.target]], is_misplaced=True)


def _fits(picture: Picture) -> bool:
    """Is the board drawn, or does each queen stand in the middle of a cell that we suppose?"""
    grid = picture.grid
    if not grid or grid.is_drawn:
        return bool(grid)
    axes = grid.columns, grid.rows
    offsets = (
        axis.cell / 2 - axis.distance_to_a_line(pixel)
        for queen in picture.queens
        for axis, pixel in zip(axes, centre_of(queen), strict=True)
    )
    return max(offsets) < grid.cell / 8


def other_solution(picture: Picture, listed: set[Square]) -> Fault:
    strays = [
        q for q, square in zip(picture.queens, picture.squares, strict=True) if square not in listed
    ]
    text = message(
        "The picture that line {line} draws shows another solution than the printed one."
    )
    return _fault(text, strays, is_misplaced=True)
