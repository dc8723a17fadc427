"""One program: the user is asked, it is checked, and it is checked again whenever it is saved.

A verdict is on show only while it is about the file as that now is.
"""

from dataclasses import dataclass, replace
from pathlib import Path

from hetmany.actions import PROGRAM, Action, Entered, Paste
from hetmany.drawing.geometry import Box, clamp
from hetmany.drawing.shapes import Shapes
from hetmany.homework.assignment import Assignment, Setup
from hetmany.homework.checks.evidence import Evidence
from hetmany.homework.program.source import Pasted
from hetmany.homework.results import Need
from hetmany.text.language import Message, message
from hetmany.ui.bindings import STOP, Bound, Do, Key
from hetmany.ui.field import Type, typing
from hetmany.ui.panels.layout import Page
from hetmany.ui.views.jobs import Done, Job
from hetmany.ui.views.program import cards, debugger
from hetmany.ui.views.program.checking import Checked, Order, Stamped, checking, replaying_at
from hetmany.ui.views.program.debugger import Debugger
from hetmany.ui.views.program.own_file import (
    Changed,
    Failed,
    Stamps,
    adding_images,
    new_starter,
    watch,
)
from hetmany.ui.views.program.playback import BUNDLED, EMPTY_BOARD, Playback
from hetmany.ui.views.program.sight import Status
from hetmany.ui.views.view import View
from solver import MAX_N

USUAL_SETUP = Setup()
HIDDEN = "• • •"
LONGEST_ANSWERS = 200  # letters


class Keys(Key):
    RUN = "r", message("Run again"), message("Run the saved file again")
    CONFIRM = "enter", message("Run the program")
    ADD_IMAGES = "m", message("Add the image"), message("Save our crown as the missing image")
    ANSWER = "a", message("Type its input"), message("Type what the program is to be given")


@dataclass(frozen=True)
class Work(View):
    origin: Path | Pasted | None = None  # None for an empty clipboard, or a starter yet to be made
    setup: Setup = USUAL_SETUP
    assignment: Assignment | None = None  # None for a pupil's own program
    owner: str | None = None  # whose it is, if it was handed in
    hides_names: bool = False
    failure: Message | None = None
    round: int = 0  # how often it has been started. After the first, each saving starts it again.
    is_running: bool = False
    is_adding_images: bool = False
    stamps: Stamps = ()
    known: Evidence | None = None  # from before it came to the window
    checked: Checked | None = None  # of this round
    debugger: Debugger | None = None  # it may be left from the round before, with no verdict
    wanted_n: int | None = None  # for the replay alone
    typed: str | None = None  # while its input is being typed

    @classmethod
    def handed_in(cls, file: Path, setup: Setup, assignment: Assignment, owner: str) -> "Work":
        """A pupil's work, opened by the teacher. It is run at once, and not watched."""
        return cls(EMPTY_BOARD, file, setup, assignment, owner).started()

    @classmethod
    def examined(cls, evidence: Evidence, assignment: Assignment | None) -> "Work":
        """A program whose runs have been made already."""
        setup = replace(evidence.facts.setup, files=())  # it may come to need others
        origin = evidence.facts.source.origin
        return cls(EMPTY_BOARD, origin, setup, assignment, known=evidence).started()

    @classmethod
    def finished_program(cls) -> "Work":
        return cls(EMPTY_BOARD, BUNDLED, assignment=Assignment()).started()

    @property
    def has_run(self) -> bool:
        return self.round > 0

    @property
    def is_ours(self) -> bool:
        return self.origin == BUNDLED

    @property
    def is_own_file(self) -> bool:
        return isinstance(self.origin, Path) and not self.owner

    def started(self) -> "Work":
        known = None if self.has_run else self.known
        again = replace(self, round=self.round + 1, is_running=True, failure=None, known=known)
        return replace(again, checked=None, wanted_n=None, typed=None)

    def handle(self, action: Action) -> "Work":
        return self._told(action) or self._typing(action) or self._pressed(action)

    def _told(self, action: Action) -> "Work | None":
        """The work after news of its file or of its checking; None for any other action."""
        match action:
            case Changed(stamps):
                return replace(self, stamps=()).started() if stamps == self.stamps else self
            case Stamped(stamps):
                return replace(self, stamps=stamps)
            case Checked():
                return self._showing(action)
            case Done(result):
                return replace(self, is_running=False, is_adding_images=False)._finished(result)
            case Entered() if self.round == 1 and not (self.checked or self.is_ours):
                return replace(self, is_running=False)  # leaving the tab ended the run
        return None

    def _finished(self, result: object) -> "Work":
        match result:
            case Checked():
                shown = self._showing(result)
                return shown._stepped(debugger.Keys.GO_TO_FAULT) if self.owner else shown
            case Playback() if self.debugger:
                return self._with(Debugger.of(result, self.debugger.review, self.debugger))
            case Failed(reason):
                return replace(self, failure=reason, checked=None, debugger=None)
            case Path():
                return replace(self, origin=result).started()
        return self

    def _showing(self, checked: Checked) -> "Work":
        shown = replace(self, checked=checked)._with(
            Debugger.of(checked.run, checked.review, self.debugger)
        )
        is_first_need = shown.need and self.setup == USUAL_SETUP and not self.owner
        return replace(shown, typed=shown.typed or "") if is_first_need else shown

    def _with(self, shown: Debugger) -> "Work":
        return replace(self, n=shown.n, debugger=shown)

    def _typing(self, action: Action) -> "Work | None":
        """The work after a key while its input is being typed; None at any other time."""
        if self.typed is None:
            return None
        match action:
            case Type():
                return replace(self, typed=action.onto(self.typed, LONGEST_ANSWERS))
            case Paste(text):
                return replace(
                    self, typed=Type(" ".join(text.split())).onto(self.typed, LONGEST_ANSWERS)
                )
            case Keys.CONFIRM if self.typed.strip():
                given = tuple(each.strip() for each in self.typed.split(";"))
                if self.need is Need.ARGUMENT:
                    return replace(self, setup=replace(self.setup, arguments=given)).started()
                return replace(self, setup=replace(self.setup, answers=given)).started()
            case Do.CANCEL:
                return replace(self, typed=None)
        return None

    def _pressed(self, action: Action) -> "Work":
        match action:
            case Keys.RUN | Keys.CONFIRM if self.origin:
                return self.started()
            case Keys.ADD_IMAGES:
                return replace(self, is_adding_images=True)
            case Keys.ANSWER:
                return replace(self, typed="")
            case Do.CANCEL if self.is_running:
                return replace(self, is_running=False)
            case Do.BIGGER | Do.SMALLER if n := self.size():
                return self._at_size(clamp(n + (1 if action is Do.BIGGER else -1), 1, MAX_N))
            case debugger.Keys.GO_TO_FAULT if self.wanted_n:
                return self._at_size(None)._stepped(action)
        return self._stepped(action)

    def _at_size(self, n: int | None) -> "Work":
        """The replay of its verdict comes back for None, or for that replay's own N."""
        if not self.checked or (n and n != self.checked.run.replay.n):
            return replace(self, wanted_n=n)
        return replace(self, wanted_n=None)._showing(self.checked)

    def _stepped(self, action: Action) -> "Work":
        return self._with(self.debugger.handle(action)) if self.debugger else self

    @property
    def need(self) -> Need | None:
        return self.checked.review.verdict.overall.need if self.checked else None

    @property
    def missing_images(self) -> tuple[str, ...]:
        """Those that we can put beside a pupil's own file."""
        if not self.checked or not self.is_own_file:
            return ()
        return self.checked.review.verdict.missing_images

    def job(self) -> Job | None:
        if self.is_adding_images:
            return Job(adding_images, (self.origin, self.missing_images))
        if self.is_running and not self.origin:
            return Job(new_starter, (self.round,))
        if self.is_running and self.origin:
            order = Order(self.origin, self.setup, self.assignment, self.round, self.known)
            return Job(checking, (order,))
        shown_n = self.debugger.program.size if self.debugger else None
        if self.checked and self.wanted_n not in (None, shown_n):
            verdict = self.checked.review.verdict
            return Job(replaying_at, (self.checked.evidence, verdict, self.wanted_n))
        return None

    def chores(self) -> tuple[Job, ...]:
        return (Job(watch, (self.stamps,)),) if self.stamps and not self.owner else ()

    def size(self) -> int | None:
        if not self.checked or not self.checked.review.is_resizable:
            return None
        return self.wanted_n or self.checked.run.replay.n or self.checked.review.size

    def is_moving(self) -> bool:
        return bool(self.debugger and self.debugger.is_moving())

    def action_for(self, key: str, typed: str) -> Action | None:
        return typing(key, typed) if self.typed is not None else None

    def buttons(self) -> tuple[Bound, ...]:
        if self.typed is not None:
            return Keys.CONFIRM, STOP
        if not self.debugger:
            return self._card_buttons()
        return (*self.debugger.buttons(), *self._offer())

    def _offer(self) -> tuple[Bound, ...]:
        """The one thing that the user is likeliest to want next."""
        if self.missing_images:
            return (Keys.ADD_IMAGES,)
        if self.need:
            return (Keys.ANSWER,)
        return (Keys.RUN,) if self.is_own_file else ()

    def _card_buttons(self) -> tuple[Bound, ...]:
        if self.is_running or not self.origin or (self.failure and isinstance(self.origin, Pasted)):
            return (STOP,)
        return (Keys.RUN.but(keys=("r", "enter")) if self.has_run else Keys.CONFIRM), STOP

    def keys(self) -> tuple[Bound, ...]:
        if not self.debugger or self.typed is not None:
            return ()
        back = [debugger.Keys.GO_TO_FAULT] if self.wanted_n else []  # to its verdict's replay
        return (*self.debugger.keys(), *back, Keys.RUN, Keys.ANSWER)

    def shapes(self, page: Page) -> Shapes:
        if self.typed is not None:
            reason = self.checked.review.verdict.message if self.checked and self.need else None
            return cards.asking_for_input(page, self.title, reason, self.typed, Keys.CONFIRM)
        if self.debugger:
            return self._on_show(self.debugger).shapes(page)
        if self.failure:
            return cards.failure(page, self.title, self._unnamed(self.failure), self.buttons()[0])
        if self.is_running:
            return cards.waiting(page, self.title) if not self.is_ours else iter(())
        return cards.asking_to_run(page, self.origin, self.title, self.buttons()[0])

    def footer(self, box: Box) -> Shapes:
        yield from self.debugger.footer(box) if self.debugger and self.typed is None else ()

    def _on_show(self, shown: Debugger) -> Debugger:
        return replace(shown, title=self.title, status=self.status, hides_comments=self.hides_names)

    @property
    def status(self) -> Status:
        if not self.checked:
            return Status.CHECKING if self.is_running else Status.STOPPED
        if self.is_ours:
            return Status.OURS
        return Status.WATCHED if self.is_own_file else Status.CHECKED

    @property
    def title(self) -> str:
        if self.hides_names:
            return HIDDEN
        name = self.origin.name if self.origin else ""
        return f"{self.owner}: {name}" if self.owner else name

    def _unnamed(self, text: Message) -> str:
        """A file may bear its pupil's name, and so may its folder."""
        shown = str(text)
        if not self.origin or not self.hides_names:
            return shown
        return shown.replace(str(self.origin), HIDDEN).replace(self.origin.name, HIDDEN)


@dataclass(frozen=True)
class ShowWork(Action):
    """`hetmany run` has examined a program."""

    work: Work
    tab = PROGRAM
