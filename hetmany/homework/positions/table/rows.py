"""One row of a table, and how large a table may be."""

from collections.abc import Sequence
from typing import NamedTuple

from hetmany.homework.positions import words
from hetmany.homework.positions.lines.one_line import is_an_attempt
from hetmany.homework.positions.model import Passage
from hetmany.text.language import message

MOST_COLUMNS = 500  # anything wider is a long list
MOST_TITLE_ROWS = 50  # above the header; as many at the foot may be sums or remarks
PAST_THE_LIMITS = message(
    "A table may have up to {wide} columns, and {top} rows above its header.",
    wide=MOST_COLUMNS,
    top=MOST_TITLE_ROWS,
)


class TableRow(NamedTuple):
    """The cells of a row, and the line on which it starts."""

    line: int
    cells: Sequence[str]

    def cell(self, column: int) -> str:
        """The text in a column, which is empty past the row's end."""
        return self.cells[column] if column < len(self.cells) else ""

    @property
    def has_several_cells(self) -> bool:
        """Whether more than one cell is filled."""
        return len(self.cells) - self.cells.count("") > 1

    @property
    def text(self) -> str:
        """The filled cells, with spaces between them."""
        return " ".join(filter(None, self.cells))

    @property
    def passage(self) -> Passage:
        return Passage(self.line, self.text)

    @property
    def is_remark(self) -> bool:
        """Whether it starts as no pupil's row does, and has nothing like a position."""
        return bool(words.NOT_A_PUPIL.match(self.text)) and not is_an_attempt(self.text)
