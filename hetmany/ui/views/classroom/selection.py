"""The register with the teacher's place in it: a pupil, one of their programs, and a check."""

import re
from dataclasses import dataclass, replace
from functools import cached_property

from hetmany.actions import Action, MoveCursor, Paste, Scroll
from hetmany.drawing.geometry import clamp
from hetmany.homework.marking.gradebook import LONGEST_COMMENT
from hetmany.homework.marking.people import full_name
from hetmany.homework.marking.register import Graded, Register, Score
from hetmany.homework.results import Outcome
from hetmany.text.language import message
from hetmany.text.writing import printable
from hetmany.ui.bindings import Do, Key
from hetmany.ui.field import Draft, MoveCaret, Type
from hetmany.ui.views.program.work import HIDDEN


class Keys(Key):
    RIGHT = "t", message("It is right"), message("Mark the chosen check as right")
    WRONG = "x", message("It is wrong"), message("Mark the chosen check as wrong")
    TAKE_BACK = "delete", message("Take back"), message("Take your correction back")
    NEXT_CHECK = "w", message("Choose the next check")
    COMMENT = "m", message("Comment"), message("Type a comment for the pupil")
    END_COMMENT = "enter", message("Done")
    OTHER_FILE = "v", message("Other file"), message("This pupil's next file")
    SWAP_ALL = "i", message("Swap first names and surnames")
    SWAP_ONE = "q", message("Swap them for this pupil alone")


@dataclass(frozen=True)
class ChooseCheck(Action):
    name: str
    pupil: str | None = None  # the key of another pupil than the chosen one


@dataclass(frozen=True)
class Selection:
    register: Register
    hides_names: bool = False
    key: str | None = None  # of the pupil; None for the first
    place: int | None = None  # of the attempt; None for the one that counts
    name: str | None = None  # of the check; None for the one that needs the teacher most
    draft: Draft | None = None  # the comment, while it is being typed

    @property
    def pupils(self) -> list[Graded]:
        return self.register.shuffled if self.hides_names else self.register.pupils

    @cached_property
    def row(self) -> int:
        return next((row for row, each in enumerate(self.pupils) if each.key == self.key), 0)

    @property
    def pupil(self) -> Graded:
        return self.pupils[self.row]

    @property
    def score(self) -> Score:
        chosen = (each for each in self.pupil.scores if each.place == self.place)
        return next(chosen, self.pupil.best)

    @cached_property
    def check(self) -> str:
        score = self.score
        to_mend = (each.check for each in score.repairs)
        names = (*score.with_outcome(Outcome.UNKNOWN), *to_mend, *self.register.check_names)
        return self.name or names[0]

    def handle(self, action: Action) -> "Selection":
        return self._typed(action) or self._moved(action) or self._corrected(action)

    def at_row(self, row: int) -> "Selection":
        pupil = self.pupils[clamp(row, 0, len(self.pupils) - 1)]
        return Selection(self.register, self.hides_names, pupil.key)

    def next_doubt(self, first: int) -> int | None:
        """The row of the next pupil to look at, from this one on, and then from the top again."""
        rows = [row for row, each in enumerate(self.pupils) if each.needs_a_look]
        later = [row for row in rows if row >= first]
        return next(iter(later or rows), None)

    def _moved(self, action: Action) -> "Selection | None":
        match action:
            case MoveCursor(0, columns):
                return self._at_check(columns)
            case MoveCursor(rows) | Scroll(rows):
                return self.at_row(self.row + rows)
            case Keys.NEXT_CHECK:
                return self._at_check(1)
            case ChooseCheck(name, key) if key not in (None, self.pupil.key):
                return Selection(self.register, self.hides_names, key, name=name)
            case ChooseCheck(name):
                return replace(self, name=name)
            case Keys.OTHER_FILE:
                places = sorted(each.place for each in self.pupil.scores)
                following = places[(places.index(self.score.place) + 1) % len(places)]
                return replace(self, place=following, name=None)
        return None

    def _at_check(self, step: int) -> "Selection":
        names = self.register.check_names
        return replace(self, name=names[(names.index(self.check) + step) % len(names)])

    def _corrected(self, action: Action) -> "Selection":
        match action:
            case Keys.RIGHT | Keys.WRONG:
                return self._with_check(action is Keys.RIGHT)
            case Keys.TAKE_BACK:
                return self._with_check(None)
            case Keys.COMMENT:
                return replace(self, draft=Draft.of(self.pupil.comment))
            case Keys.SWAP_ALL:
                swaps_all = not self.register.book.swaps_all
                return Selection(self.register.with_book(swaps_all=swaps_all))
            case Keys.SWAP_ONE:
                swapped = self.register.book.swapped ^ {self.pupil.key}
                return Selection(self.register.with_book(swapped=swapped), key=self.pupil.key)
        return self

    def _with_check(self, is_right: bool | None) -> "Selection":
        """After a doubt has been decided, the next one is chosen."""
        score = self.score
        doubts = score.with_outcome(Outcome.UNKNOWN)
        name = self.check
        if is_right is not None and name in doubts and len(doubts) > 1:
            name = doubts[(doubts.index(name) + 1) % len(doubts)]
        register = self.register.with_check(self.pupil, score, self.check, is_right)
        return replace(self, register=register, place=score.place, name=name)

    def _typed(self, action: Action) -> "Selection | None":
        """The selection after a key in the comment; None for any other action."""
        if not self.draft:
            return None
        match action:
            case Keys.END_COMMENT | Do.CANCEL:
                return replace(self, draft=None)
            case Type() | MoveCaret() | Paste():
                return self._with_comment(self.draft.after(action, LONGEST_COMMENT))
            case Scroll():  # or the next letters would be taken for keys
                return self
        return None

    def _with_comment(self, draft: Draft) -> "Selection":
        """Each letter goes into the gradebook at once, so no way of leaving loses the comment."""
        if draft.text.strip() == self.pupil.comment:
            return replace(self, draft=draft)
        register = self.register.with_comment(self.pupil, draft.text.strip())
        return replace(self, register=register, draft=draft)

    def name_of(self, pupil: Graded) -> str:
        return HIDDEN if self.hides_names else printable(pupil.listed_as)

    def unnamed(self, text: object) -> str:
        """The text without the chosen pupil's name and files, if those are hidden."""
        shown = printable(text)
        for name in self._telling_names if self.hides_names else ():
            shown = re.sub(rf"(?i)(?<!\w){re.escape(name)}(?!\w)", HIDDEN, shown)
        return shown

    @cached_property
    def _telling_names(self) -> list[str]:
        """All that would tell whose the work is, the longest first."""
        pieces = filter(None, (each.attempt.piece for each in self.pupil.scores))
        files = (item.parts[-1] for each in pieces for item in each.items)
        titles = (each.attempt.title.rpartition("/")[2] for each in self.pupil.scores)
        words = (word for word in full_name(self.pupil.name).words if len(word) > 1)
        names = filter(None, {*files, *titles, self.pupil.name, *words})
        return sorted(map(printable, names), key=len, reverse=True)
