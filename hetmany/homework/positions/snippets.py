"""The snippets that a text is cut into, whatever its layout."""

import re
from collections.abc import Sequence
from typing import Any, NamedTuple

from hetmany.homework.positions.model import Passage
from hetmany.homework.positions.recognised import Recognised, WrittenAs
from hetmany.text.language import Message

GAP = re.compile(r"[-\s=+|:_~`,;\"'\u2500-\u257f]*")  # nothing, -----, +---+---+ or ;;;


class Snippet(NamedTuple):
    """One line or, once they are joined, all the lines of one answer."""

    line: int
    last_line: int
    text: str  # without the label
    recognised: Recognised | None = None  # none in a title, a name or a remark
    label: str = ""
    whole_line: str = ""  # with the label, if there is one
    may_be_title: bool = False  # "Class 3" and "Group B2" only look like positions
    n: int | None = None  # where the text states the size
    question: str = ""  # where a table has several
    is_ruler: bool = False  # so it is skipped, and is nobody's name

    @property
    def passage(self) -> Passage:
        return Passage(self.line, self.text)

    @property
    def written_as(self) -> WrittenAs | None:
        return self.recognised.written_as if self.recognised else None

    @property
    def items(self) -> Sequence[Any]:
        return self.recognised.items if self.recognised else ()

    @property
    def is_gap(self) -> bool:
        """Whether it is a blank line, or only a rule drawn across the page."""
        return self.recognised is None and bool(GAP.fullmatch(self.text))

    @property
    def is_surely_answer(self) -> bool:
        """Whether it was meant as a position, readable or not, whatever the other lines say."""
        return self.recognised is not None and not self.may_be_title

    @property
    def is_piece(self) -> bool:
        """Whether it is one queen or one row, so that the position may go on below."""
        return self.recognised is not None and self.recognised.is_piece

    @property
    def is_whole_list(self) -> bool:
        return not self.is_piece and self.written_as is WrittenAs.LIST

    @property
    def is_grid_row(self) -> bool:
        return self.written_as is WrittenAs.GRID and self.is_piece

    def as_attempt(self) -> "Snippet":
        """The same text as an answer that can't be read."""
        return self._replace(recognised=Recognised(WrittenAs.ATTEMPT, [self.text]))

    def as_words(self) -> "Snippet":
        """The whole line as a title or a remark."""
        return Snippet(self.line, self.last_line, self.whole_line or self.text)

    def as_ruler(self) -> "Snippet":
        return self.as_words()._replace(is_ruler=True)


class CutText(NamedTuple):
    """A text cut up by its layout."""

    answers: list[Snippet]
    skipped: list[Passage]  # titles, headers and remarks
    notes: tuple[Message, ...] = ()  # which columns were taken, if it is a table
