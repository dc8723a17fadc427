"""The Program tab holds one program and, once a class has been dropped on it, that class too."""

from dataclasses import dataclass, replace
from pathlib import Path

from hetmany.actions import Action, Notice, OfferClass, OfferProgram, Paste, Refuse
from hetmany.drawing.geometry import Box, clamp
from hetmany.drawing.shapes import Shapes
from hetmany.drawing.text import label
from hetmany.drawing.theme import HEADING
from hetmany.homework.replay import Options, Pasted
from hetmany.text.language import Message, _, joined, message
from hetmany.ui.bindings import Bound, Do
from hetmany.ui.panels.layout import Page
from hetmany.ui.views.jobs import Done, Job
from hetmany.ui.views.program import debugger, one_class, roll
from hetmany.ui.views.program.debugger import MIRROR, Debugger
from hetmany.ui.views.program.marks import Marks, holding
from hetmany.ui.views.program.one_class import Offer
from hetmany.ui.views.program.one_program import OPEN, Keys, Request, ShowReplay
from hetmany.ui.views.program.own_file import Saved, watch
from hetmany.ui.views.program.roll import Roll
from hetmany.ui.views.program.run import BUNDLED, EMPTY_BOARD, Run, prepared
from hetmany.ui.views.view import View
from solver import MAX_N

OUR_OWN = Request(EMPTY_BOARD, BUNDLED).started()  # it is run unasked
PASTE = Do.PASTE.but(explanation=message("Paste a program's text"))


@dataclass(frozen=True)
class Program(View):
    """Each of its parts covers those after it."""

    offer: Offer | None = None  # it takes the list's place only once it is started
    roll: Roll | None = None
    shows_roll: bool = False
    request: Request | None = None
    debugger: Debugger | None = None
    ran: Request = OUR_OWN  # what the debugger shows, or will

    follows_size = False

    @property
    def shown(self) -> View:
        listed = self.roll if self.shows_roll else None
        return self.offer or listed or self.request or self.debugger or self.ran

    @property
    def at_hand(self) -> Request:
        """The program that is asked about, being run or on show."""
        return self.request or self.ran

    def handle(self, action: Action) -> "Program":
        match action:
            case OfferClass(path):
                return replace(self, offer=Offer(self.n, Marks(path, object())))
            case Marks(_path, drop, rows, homework) if self.offer and self.offer.marks.drop is drop:
                offer = replace(self.offer, marks=action)  # a sheet of positions needs no asking
                return self._listing(offer) if rows and not homework else replace(self, offer=offer)
            case Marks() | Notice() if self.roll:
                return replace(self, roll=self.roll.handle(action))
            case OfferProgram(path):
                return self._asking(Request(self.n, path))
            case Paste(text):
                return self._asking(Request(self.n, Pasted(_("pasted program"), text)))
            case Refuse(reason):
                return self._asking(Request(self.n, failure=reason))
            case Keys.START:
                return self._asking(Request(self.n).started())
            case Done(Path() as starter):
                return self._asking(Request(self.n, starter).started())
            case Done(Message() as reason):
                return self._asking(replace(self.at_hand, is_running=False, failure=reason))
            case Done(Run() as run):
                return self._showing(run, self.at_hand)
            case ShowReplay(replay):
                ran = Request(self.n, replay.program, replay.options).started()
                return self._showing(prepared(replay), ran)
            case Saved():
                return replace(self, request=self.at_hand.started())
        if self.offer:
            return self._in_offer(self.offer, action)
        if self.roll and (self.shows_roll or isinstance(action, roll.Keys)):
            return self._in_roll(self.roll, action)
        return self._in_program(action)

    def job(self) -> Job | None:
        return self.shown.job()

    def chores(self) -> tuple[Job, ...]:
        classes = (each.marks for each in (self.roll, self.offer) if each)
        jobs = [Job(holding, (each.path, each.drop)) for each in classes]
        if isinstance(self.at_hand.program, Path) and self.at_hand.runs:
            jobs.append(Job(watch, (self.at_hand.program,)))
        return (*jobs, *(self.roll.chores() if self.roll else ()))

    def size(self) -> int | None:
        return self.shown.size() if self.shown is self.debugger else None

    def is_moving(self) -> bool:
        return self.shown.is_moving()

    def buttons(self) -> tuple[Bound, ...]:
        own = self.shown.buttons()
        if self.roll and not (self.offer or self.shows_roll):
            return (*own, roll.Keys.BACK, *[roll.Keys.NEXT] * bool(self._pupil))
        last = Keys.RUN if isinstance(self.ran.program, Path) else MIRROR
        return (*own, last, OPEN[0]) if self.shown is self.debugger else own

    def keys(self) -> tuple[Bound, ...]:
        if self.offer or self.shows_roll:
            return (*self.shown.keys(), *OPEN)
        is_saved = self.shown is self.debugger and isinstance(self.ran.program, Path)
        more = (*[Keys.RUN] * is_saved, *[roll.Keys.HIDE] * bool(self._pupil))
        return (*self.shown.keys(), *more, PASTE, Keys.START, *OPEN)

    def shapes(self, page: Page) -> Shapes:
        shown = self.shown
        if isinstance(shown, Request) and self.roll and shown.row:
            failure = shown.failure and joined(self.roll.unnamed(shown.failure, shown.row))
            shown = replace(shown, failure=failure)
        return shown.shapes(page)

    def footer(self, box: Box) -> Shapes:
        if self._pupil:
            name, box = box.cut_left(230)
            yield label(name.cut_right(12)[1], self._pupil, HEADING)
        yield from self.shown.footer(box)

    @property
    def _pupil(self) -> str:
        """Whose program is in sight, if it was opened from the list."""
        row, is_covered = self.at_hand.row, self.offer or self.shows_roll
        return self.roll.unnamed(row.name, row) if self.roll and row and not is_covered else ""

    def _asking(self, request: Request) -> "Program":
        stopped = self.debugger and self.debugger.stopped()
        return replace(self, offer=None, shows_roll=False, request=request, debugger=stopped)

    def _showing(self, run: Run, ran: Request) -> "Program":
        shown = Debugger.of(run, self.debugger)
        shown = shown.handle(debugger.Keys.GO_TO_FAULT) if ran.row else shown
        return replace(self, n=shown.n, request=None, debugger=shown, ran=ran)

    def _listing(self, offer: Offer) -> "Program":
        marks, is_hidden = offer.marks, bool(self.roll and self.roll.hides_names)
        said = joined(*marks.notes) if marks.notes and not (marks.homework or is_hidden) else None
        being_marked = marks if marks.waiting else None
        new = Roll(self.n, marks, offer.task, is_hidden, being_marked, said=said)
        return replace(self, offer=None, roll=new, shows_roll=True)

    def _in_offer(self, offer: Offer, action: Action) -> "Program":
        if action is one_class.Keys.START:
            return self._listing(offer)
        return replace(self, offer=None if action is Do.CANCEL else offer.handle(action))

    def _in_roll(self, before: Roll, action: Action) -> "Program":
        if action is roll.Keys.RESTART:
            return replace(self, offer=Offer(self.n, before.marks.blank(), before.task))
        after = before.handle(action)
        if after.is_open and isinstance(path := after.row.work, Path):
            options = Options(lines=True, task=after.task, files=after.row.files)
            view = replace(self, roll=replace(after, is_open=False))
            return view._asking(Request(self.n, path, options, after.row).started())
        return replace(self, roll=after, shows_roll=self.shows_roll or action is not roll.Keys.HIDE)

    def _in_program(self, action: Action) -> "Program":
        if request := self.request:
            asks_again = request.is_running and request.program and not request.row
            if action is Do.CANCEL and not asks_again:
                return replace(self, request=None, shows_roll=bool(request.row))
            return replace(self, request=request.handle(action))
        if action in (Do.BIGGER, Do.SMALLER) and (n := self.size()):
            size = clamp(n + (1 if action is Do.BIGGER else -1), 1, MAX_N)
            options = replace(self.ran.options, size=size)
            return self._asking(replace(self.ran, options=options).started())
        if action is Keys.RUN:
            return self._asking(self.ran.started())
        return replace(self, debugger=self.debugger and self.debugger.handle(action))
