"""Which program is shown, and how another one is brought."""

from dataclasses import dataclass, replace
from pathlib import Path

from hetmany.actions import PROGRAM, Action, Entered, OfferProgram, Paste, Refuse
from hetmany.drawing.geometry import Box
from hetmany.drawing.shapes import Shapes
from hetmany.homework.examine import examine
from hetmany.homework.replay import Options, Pasted, Replay
from hetmany.text.language import Message, UserError, _, message
from hetmany.ui.bindings import Bound, Do
from hetmany.ui.panels.layout import Page
from hetmany.ui.views.jobs import Done, Job, Task
from hetmany.ui.views.program.debugger import Debugger
from hetmany.ui.views.program.request import Keys, Request, Stage, request_card
from hetmany.ui.views.program.run import BUNDLED, EMPTY_BOARD, Run, prepared
from hetmany.ui.views.view import View
from solver import finish

PASTE = Do.PASTE.but(explanation=message("Paste a program's text"))


@dataclass(frozen=True)
class ShowReplay(Action):
    """`hetmany run` has examined a program."""

    replay: Replay
    tab = PROGRAM


@dataclass(frozen=True)
class Program(View):
    debugger: Debugger | None = None
    request: Request | None = None  # it covers the debugger until it is run or cancelled

    follows_size = False

    @classmethod
    def fresh(cls, n: int) -> "Program":
        return cls(EMPTY_BOARD)

    def handle(self, action: Action) -> "Program":
        match action:
            case OfferProgram(path):
                return self._asking(Request(path))
            case Paste(text):
                return self._asking(Request(Pasted(_("pasted program"), text)))
            case Refuse(reason) | Done(Message() as reason):
                return self._asking((self.request or Request(None)).failed(reason))
            case ShowReplay(replay):
                return self._showing(finish(prepared(replay)))
            case Done(Run() as run):
                return self._showing(run)
        if self.request:
            return replace(self, request=_answered(self.request, action))
        if self.debugger and action is Keys.RUN:  # R on a program that was confirmed before
            replay = self.debugger.run.replay
            return self._asking(Request(replay.program, replay.options, Stage.RUNNING))
        return replace(self, debugger=self.debugger and self.debugger.handle(action))

    def job(self) -> Job | None:
        request = self._card
        if request and request.program and request.stage is Stage.RUNNING:
            return Job(_examine, (request.program, request.options))
        return None

    def is_moving(self) -> bool:
        return self._card is None and self._open.is_moving()

    def buttons(self) -> tuple[Bound, ...]:
        if self._card:
            return self._card.buttons()
        is_file = isinstance(self._open.run.replay.program, Path)
        return (*self._open.buttons(), Keys.RUN if is_file else PASTE)

    def keys(self) -> tuple[Bound, ...]:
        return (*(() if self._card else self._open.keys()), PASTE)

    def shapes(self, page: Page) -> Shapes:
        return request_card(page, self._card) if self._card else self._open.shapes(page)

    def footer(self, box: Box) -> Shapes:
        yield from () if self._card else self._open.footer(box)

    @property
    def _card(self) -> Request | None:
        """With nothing else to show, our own program is run, unasked."""
        if self.request or self.debugger:
            return self.request
        return Request(BUNDLED, stage=Stage.RUNNING)

    @property
    def _open(self) -> Debugger:
        assert self.debugger
        return self.debugger

    def _asking(self, request: Request) -> "Program":
        return replace(self, request=request, debugger=self.debugger and self.debugger.stopped())

    def _showing(self, run: Run) -> "Program":
        debugger = Debugger.of(run, self.debugger)
        return Program(debugger.n, debugger)


def _answered(request: Request, action: Action) -> Request | None:
    match action:
        case Keys.RUN if request.program:
            return request._replace(stage=Stage.RUNNING, failure=None)
        case Do.CANCEL | Entered() if request.stage is Stage.RUNNING:
            return request._replace(stage=Stage.ASKING)  # leaving the tab ended the run too
        case Do.CANCEL:
            return None
    return request


def _examine(program: Path | Pasted, options: Options) -> Task:
    try:
        replay = yield from examine(program, options)
        if not replay.is_checked:
            return replay.verdict
        return (yield from prepared(replay.faulty_size or replay))
    except UserError as error:
        return error.reason
