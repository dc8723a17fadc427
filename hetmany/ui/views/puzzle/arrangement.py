"""A round's lines as the pupil has them, and all that can be done to them."""

from dataclasses import dataclass, replace
from itertools import takewhile
from random import Random

from hetmany.drawing.geometry import clamp
from hetmany.text.language import Message, message
from hetmany.ui.views.puzzle.rounds import ROUNDS, Piece, Pieces, Round, Stage


@dataclass(frozen=True)
class Arrangement:
    round: Round
    program: Pieces
    spare: Pieces  # those that are not in the program
    fixed: int  # how many of the program's first lines can't be moved
    chosen: str  # the text of the line that the keys act on

    @classmethod
    def shuffled(cls, round: Round) -> "Arrangement":
        """As a round begins. It is the same on every computer, so a class can talk about it."""
        topic = round.topic
        answer = topic.answers[0]
        standing = topic.carried_over if round.stage is Stage.ORDER else ()
        given = answer[: topic.fixed]
        program = (*given, *(piece for piece in answer if piece.text in standing))
        lots = Random(ROUNDS.index(round))
        loose = [_as_offered(piece, round, lots) for piece in answer if piece not in program]
        lots.shuffle(loose)
        spare = tuple(piece for group in loose for piece in group)
        return cls(round, program, spare, topic.fixed, spare[0].text)

    @property
    def rows(self) -> tuple[Piece | None, ...]:
        """From the top down. None stands between the program and the spare lines."""
        return (*self.program, None, *self.spare)

    @property
    def movable(self) -> list[str]:
        return [piece.text for piece in (*self.program[self.fixed :], *self.spare)]

    @property
    def can_indent(self) -> bool:
        return self.round.stage is not Stage.ORDER

    @property
    def piece(self) -> Piece:
        """The chosen one."""
        return next(each for each in (*self.program, *self.spare) if each.text == self.chosen)

    @property
    def row(self) -> int:
        return self.rows.index(self.piece)

    def choosing_neighbour(self, rows: int) -> "Arrangement":
        """With the line so many rows further down chosen, and round again."""
        texts = self.movable
        return replace(self, chosen=texts[(texts.index(self.chosen) + rows) % len(texts)])

    def moved_to(self, row: int) -> "Arrangement":
        rows = [each for each in self.rows if each != self.piece]
        rows.insert(clamp(row, self.fixed, len(rows)), self.piece)
        return self._with_rows(rows)

    def indented_to(self, indent: int) -> "Arrangement":
        if not self.can_indent:
            return self
        indented = Piece(self.chosen, clamp(indent, 0, self.round.topic.deepest_indent))
        return self._with_rows([indented if each == self.piece else each for each in self.rows])

    def taken_or_put_back(self) -> "Arrangement":
        """A spare line goes to the program's end, level with the line above. Any other leaves."""
        if self.piece in self.program:
            return self.moved_to(len(self.program)).indented_to(0)
        level = self.program[-1].indent if self.program else 0
        return self.moved_to(len(self.program)).indented_to(level)

    def _with_rows(self, rows: list[Piece | None]) -> "Arrangement":
        gap = rows.index(None)
        program = tuple(filter(None, rows[:gap]))
        return replace(self, program=program, spare=tuple(filter(None, rows[gap:])))

    def hinted(self) -> tuple["Arrangement", Message]:
        """Without a line that has a mistake or, if it uses none, with one more line in its place.

        The sentence says what was done.
        """
        mistakes = {mistake for _line, mistake in self.round.topic.look_alikes}
        for piece in self.program:
            if piece.text in mistakes:
                said = message("This line had a mistake, so it is gone: {code}", code=piece.text)
                return self._without(piece.text)._with_a_choice(), said
        answer = max(self.round.topic.answers, key=self._lines_agreeing)
        right = self._lines_agreeing(answer)
        if right == len(answer):
            return self, message("There is nothing left to hint at. Run the program.")
        rest = self._without(answer[right].text)
        program = (*answer[: right + 1], *rest.program[right:])
        # The last line is never fixed, so that there is always one to choose.
        mended = replace(rest, program=program, fixed=min(right + 1, len(answer) - 1))
        said = message("Line {line} is now in its place, as is all above it.", line=right + 1)
        return mended._with_a_choice(), said

    def _lines_agreeing(self, answer: Pieces) -> int:
        pairs = zip(self.program, answer, strict=False)
        return len(list(takewhile(lambda pair: pair[0] == pair[1], pairs)))

    def _without(self, text: str) -> "Arrangement":
        return self._with_rows([each for each in self.rows if not each or each.text != text])

    def _with_a_choice(self) -> "Arrangement":
        return self if self.chosen in self.movable else replace(self, chosen=self.movable[0])


def _as_offered(piece: Piece, round: Round, lots: Random) -> list[Piece]:
    """A line as it lies among the spare ones, beside its look-alike if the round has them."""
    if round.stage is Stage.ORDER:
        return [piece]
    texts = [piece.text]
    if round.stage is Stage.CHOOSE:
        texts += [mistake for line, mistake in round.topic.look_alikes if line == piece.text]
    lots.shuffle(texts)
    return [Piece(text) for text in texts]
