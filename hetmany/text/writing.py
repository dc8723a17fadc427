"""Writing positions as text that the reader takes back, and users' own text safely."""

from collections.abc import Callable, Iterable, Iterator, Sequence

from hetmany.text.language import NO_BREAK_SPACE, Message, message, named
from solver.board import MAX_N, Attack, Direction, Square

LESSON_TITLE = "-----[przykładowa szachownica]-----"


def write_position(n: int, queens: Iterable[tuple[int, int]]) -> str:
    """The list of columns, with 0 for an empty row, or pairs where no list would read back."""
    squares = sorted(queens)
    column_of = dict(squares)
    columns = [column_of.get(row, 0) for row in range(1, n + 1)]
    seems_to_count_from_0 = columns.count(0) == 1 and n not in columns
    if len(column_of) == len(squares) and not seems_to_count_from_0:
        return write_columns(columns)
    return ", ".join(map(named, squares)) or "[]"


def write_columns(columns: Sequence[int]) -> str:
    """As the lesson's Example 1 prints a solution."""
    return str(list(columns))


def lesson_board(columns: Sequence[int]) -> Iterator[str]:
    """The lines of the lesson's Example 2. They are a format, so they stay in Polish."""
    for row, column in enumerate(columns, start=1):
        yield f"Dla wiersza {row} kolumna {column}."
    yield LESSON_TITLE
    for row, column in enumerate(columns, start=1):
        yield f"W:{row} K:{column}->{' .' * (column - 1)} H{' .' * (len(columns) - column)}"


def small_board(
    n: int, queens: Iterable[tuple[int, int]], marked: Iterable[tuple[int, int]] = ()
) -> list[str]:
    """Numbered lines, with brackets round the marked squares. No lines for a huge board."""
    if n > MAX_N:
        return []
    rows = [[" . "] * n for _row in range(n)]
    for row, column in queens:
        rows[row - 1][column - 1] = " H "
    for row, column in marked:
        rows[row - 1][column - 1] = "[H]" if "H" in rows[row - 1][column - 1] else "[ ]"
    numbers = [f"{number:2} " for number in range(1, n + 1)]
    lines = [label + "".join(row).rstrip() for label, row in zip(numbers, rows, strict=True)]
    return ["   " + "".join(numbers).rstrip(), *lines]


def printable(text: object) -> str:
    """A user's text on one line, with nothing that a font, a terminal or a file would trip over."""
    plain = str(text)
    if plain.isprintable():
        return plain
    return "".join(
        each if each.isprintable() or each == NO_BREAK_SPACE else " " if each.isspace() else "�"
        for each in plain
    )


def excerpt(text: str) -> str:
    """Enough of a user's text to find it by."""
    words = " ".join(text[:200].split())
    return printable(words if len(words) <= 60 else words[:57] + "...")


def sharing(attack: Attack, name: Callable[[Square], str] = named) -> Message:
    """The sentence for two queens that attack each other."""
    facts = {"one": name(attack.queen), "other": name(attack.target)}
    if attack.line.direction is Direction.ROW:
        return message("The queens on {one} and {other} share a row.", **facts)
    if attack.line.direction is Direction.COLUMN:
        return message("The queens on {one} and {other} share a column.", **facts)
    return message("The queens on {one} and {other} share a diagonal.", **facts)
