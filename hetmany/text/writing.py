"""Writing positions as text that the reader takes back, and users' own text safely."""

from collections.abc import Callable, Iterable, Iterator, Sequence

from hetmany.text.language import NO_BREAK_SPACE, Message, message, named
from solver.board import MAX_N, Attack, Direction, Square

LESSON_TITLE = "-----[przykładowa szachownica]-----"
LONGEST_EXCERPT = 60  # characters
_EXCERPT_SOURCE = 200  # an excerpt is made from so many, since the text may be huge


def write_position(n: int, queens: Iterable[tuple[int, int]]) -> str:
    """The list of columns, with 0 for an empty row, or pairs where no list would read back."""
    squares = sorted(queens)
    column_of = dict(squares)
    columns = [column_of.get(row, 0) for row in range(1, n + 1)]
    seems_to_count_from_0 = columns.count(0) == 1 and n not in columns
    has_one_in_a_row = len(column_of) == len(squares)
    if has_one_in_a_row and not seems_to_count_from_0:
        return write_columns(columns)
    return ", ".join(map(named, squares)) or "[]"


def write_columns(columns: Sequence[int]) -> str:
    """The list of columns, as the lesson's Example 1 prints a solution."""
    return str(list(columns))


def lesson_board(columns: Sequence[int]) -> Iterator[str]:
    """The lines of the lesson's Example 2. They are a format, so they stay in Polish."""
    for row, column in enumerate(columns, start=1):
        yield f"Dla wiersza {row} kolumna {column}."
    yield LESSON_TITLE
    for row, column in enumerate(columns, start=1):
        before = " ." * (column - 1)
        after = " ." * (len(columns) - column)
        yield f"W:{row} K:{column}->{before} H{after}"


def small_board(
    n: int, queens: Iterable[tuple[int, int]], marked: Iterable[tuple[int, int]] = ()
) -> list[str]:
    """A board as numbered lines, with the marked squares in brackets. A huge one has none."""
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
    return "".join(map(_printable_character, plain))


def _printable_character(character: str) -> str:
    if character.isprintable() or character == NO_BREAK_SPACE:
        return character
    return " " if character.isspace() else "�"


def excerpt(text: str) -> str:
    """Enough of a user's text to find it by."""
    words = " ".join(text[:_EXCERPT_SOURCE].split())
    if len(words) > LONGEST_EXCERPT:
        words = words[: LONGEST_EXCERPT - len("...")] + "..."
    return printable(words)


def sharing(attack: Attack, name: Callable[[Square], str] = named) -> Message:
    """The sentence for two queens that attack each other."""
    facts = {"one": name(attack.queen), "other": name(attack.target)}
    if attack.line.direction is Direction.ROW:
        return message("The queens on {one} and {other} share a row.", **facts)
    if attack.line.direction is Direction.COLUMN:
        return message("The queens on {one} and {other} share a column.", **facts)
    return message("The queens on {one} and {other} share a diagonal.", **facts)
