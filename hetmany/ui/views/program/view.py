"""The Program tab holds one program and, once a class has been dropped on it, that class too."""

from dataclasses import dataclass, replace
from pathlib import Path

from hetmany.actions import Action, Choose, OfferClass, OfferProgram, Paste, Refuse
from hetmany.drawing.geometry import Box
from hetmany.drawing.shapes import Shapes
from hetmany.drawing.text import label
from hetmany.drawing.theme import HEADING
from hetmany.homework.marking.pupils import Piece
from hetmany.homework.replay import Options
from hetmany.ui.bindings import Bound, Do
from hetmany.ui.panels.layout import Page
from hetmany.ui.views.jobs import Done, Job
from hetmany.ui.views.program import debugger, request
from hetmany.ui.views.program.one_program import OneProgram
from hetmany.ui.views.program.own_file import Saved
from hetmany.ui.views.program.request import OPEN, Phase, Request
from hetmany.ui.views.program.roll.roll import Roll
from hetmany.ui.views.program.roll.sight import Keys
from hetmany.ui.views.program.roll.work import Marked, Marks, Said
from hetmany.ui.views.program.run import EMPTY_BOARD
from hetmany.ui.views.view import View


@dataclass(frozen=True)
class Program(View):
    one: OneProgram
    rolls: tuple[Roll, ...] = ()  # a class, and over it another that has not been started yet
    shows_roll: bool = False
    is_pupils: bool = False  # the one program is that of the class's chosen row

    follows_size = False

    @classmethod
    def fresh(cls, n: int) -> "Program":
        return cls(EMPTY_BOARD, OneProgram(EMPTY_BOARD))

    @property
    def shown(self) -> View:
        return self.rolls[-1] if self.shows_roll else self.one

    def handle(self, action: Action) -> "Program":
        match action:
            case OfferClass(path):
                turn = sum(each.turn + 1 for each in self.rolls)
                rolls = (*(r for r in self.rolls if r.is_listed), Roll(self.n, Marks(path), turn))
                return replace(self, rolls=rolls, shows_roll=True)
            case Marks() | Marked() | Said():
                return self._with_rolls(tuple(each.handle(action) for each in self.rolls))
            case OfferProgram() | Paste() | Refuse() | request.Keys.START:
                return replace(self._with_one(action), shows_roll=False, is_pupils=False)
            case Keys.BACK if self.rolls and not self.shows_roll:
                return replace(self, shows_roll=True)
            case Keys.NEXT | Keys.HIDE if self.is_pupils:
                return self._in_roll(action)
            case Done() if self.is_pupils:
                return self._with_one(action)._with_one(debugger.Keys.GO_TO_FAULT)
        is_for_roll = self.shows_roll and not isinstance(action, Saved)
        return self._in_roll(action) if is_for_roll else self._with_one(action)

    def job(self) -> Job | None:
        return self.shown.job()

    def chores(self) -> tuple[Job, ...]:
        return tuple(job for each in (self.one, *self.rolls) for job in each.chores())

    def size(self) -> int | None:
        return None if self.shows_roll else self.one.size()

    def is_moving(self) -> bool:
        return self.shown.is_moving()

    def buttons(self) -> tuple[Bound, ...]:
        own = self.shown.buttons()
        if self.shows_roll or not self.rolls:
            return own
        return (*own[:5], Keys.BACK, *[Keys.NEXT] * self.is_pupils)

    def keys(self) -> tuple[Bound, ...]:
        return (*self.shown.buttons(), *self.shown.keys(), *OPEN)

    def shapes(self, page: Page) -> Shapes:
        return self.shown.shapes(page)

    def footer(self, box: Box) -> Shapes:
        if self.is_pupils and not self.shows_roll:
            name, box = box.cut_left(230)
            yield label(name.cut_right(12)[1], self.rolls[0].name_in(self.rolls[0].row), HEADING)
        yield from self.shown.footer(box)

    def _with_one(self, action: Action) -> "Program":
        one = self.one.handle(action)
        return replace(self, n=one.n, one=one)

    def _with_rolls(self, rolls: tuple[Roll, ...]) -> "Program":
        """A new class takes the old one's place only once it has results to show."""
        return replace(self, rolls=rolls[-1:] if rolls and rolls[-1].is_listed else rolls)

    def _in_roll(self, action: Action) -> "Program":
        *others, before = self.rolls
        roll = before.handle(action)
        if action is Do.CANCEL and not roll.is_listed:
            return replace(self, rolls=tuple(others), shows_roll=bool(others), is_pupils=False)
        view = self._with_rolls((*others, roll))
        if not roll.is_listed or not (action in (Keys.OPEN, Keys.NEXT) or type(action) is Choose):
            return view
        work = roll.row.work
        is_last = action is Keys.NEXT and roll.cursor == before.cursor
        if is_last or not isinstance(work, Piece) or not isinstance(work.content, Path):
            return replace(view, shows_roll=True)
        options = Options(lines=True, task=roll.task, files=work.files)
        asked = Request(work.content, options, Phase.RUNNING, title=roll.name_in(roll.row))
        return replace(view, one=self.one.asking(asked), shows_roll=False, is_pupils=True)
