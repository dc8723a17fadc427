"""One program, and how another is brought: dropped, pasted, started afresh or saved again."""

from dataclasses import dataclass, replace
from pathlib import Path

from hetmany.actions import (
    PROGRAM,
    Action,
    Entered,
    Notice,
    OfferProgram,
    Paste,
    Refuse,
)
from hetmany.drawing.geometry import Box, clamp
from hetmany.drawing.shapes import Shapes
from hetmany.homework.examine import examine
from hetmany.homework.replay import Fault, FaultKind, Options, Pasted, Replay
from hetmany.homework.source import Uncompilable
from hetmany.text.language import Message, UserError, _, message
from hetmany.ui.bindings import Bound, Do
from hetmany.ui.panels.layout import Page
from hetmany.ui.views.jobs import Done, Job, Task
from hetmany.ui.views.program.debugger import MIRROR, Debugger
from hetmany.ui.views.program.own_file import Saved, new_starter, watch
from hetmany.ui.views.program.request import OPEN, Keys, Phase, Request, request_card
from hetmany.ui.views.program.run import BUNDLED, Run, prepared
from hetmany.ui.views.view import View
from solver import MAX_N, finish

PASTE = Do.PASTE.but(explanation=message("Paste a program's text"))


@dataclass(frozen=True)
class ShowReplay(Action):
    """`hetmany run` has examined a program."""

    replay: Replay
    tab = PROGRAM


@dataclass(frozen=True)
class OneProgram(View):
    debugger: Debugger | None = None
    request: Request | None = None  # it covers the debugger until it is run or cancelled
    accepted: Request | None = None  # the latest that the user agreed to run

    def handle(self, action: Action) -> "OneProgram":
        match action:
            case OfferProgram(path):
                return self.asking(Request(path))
            case Paste(text):
                return self.asking(Request(Pasted(_("pasted program"), text)))
            case Refuse(reason) | Done(Message() as reason):
                return self.asking((self.request or Request(None)).failed(reason))
            case ShowReplay(replay):
                accepted = Request(replay.program, replay.options)
                return replace(self._showing(finish(prepared(replay))), accepted=accepted)
            case Done(Run() as run):
                return self._showing(run)
            case Done(Path() as starter):
                return self.asking(Request(starter, phase=Phase.RUNNING))
            case Keys.START:
                return self.asking(Request(None, phase=Phase.RUNNING))
            case Saved() if self.accepted and self._is_about(self.accepted):
                return self._again(self.accepted.options)
        if self.request:
            return self.asking(_answered(self.request, action))
        if self.accepted and action is Keys.RUN:
            return self._again(self.accepted.options)
        if self.accepted and action in (Do.BIGGER, Do.SMALLER) and (n := self.size()):
            size = clamp(n + (1 if action is Do.BIGGER else -1), 1, MAX_N)
            return self._again(replace(self.accepted.options, size=size))
        return replace(self, debugger=self.debugger and self.debugger.handle(action))

    def job(self) -> Job | None:
        request = self._card
        if not request or request.phase is not Phase.RUNNING:
            return None
        return Job(_examine, (request,)) if request.program else Job(_start, ())

    def chores(self) -> tuple[Job, ...]:
        path = self.accepted and self.accepted.program
        return (Job(watch, (path,)),) if isinstance(path, Path) else ()

    def size(self) -> int | None:
        return None if self._card else self._open.program.replay.size

    def is_moving(self) -> bool:
        return self._card is None and self._open.is_moving()

    def buttons(self) -> tuple[Bound, ...]:
        if self._card:
            return self._card.buttons()
        is_file = isinstance(self._open.program.replay.program, Path)
        return (*self._open.buttons(), Keys.RUN if is_file else MIRROR, OPEN[0])

    def keys(self) -> tuple[Bound, ...]:
        return (*(() if self._card else self._open.keys()), PASTE, Keys.START, *OPEN)

    def shapes(self, page: Page) -> Shapes:
        return request_card(page, self._card) if self._card else self._open.shapes(page)

    def footer(self, box: Box) -> Shapes:
        yield from () if self._card else self._open.footer(box)

    def asking(self, request: Request | None) -> "OneProgram":
        is_accepted = request and request.program and request.phase is Phase.RUNNING
        accepted = request if is_accepted else self.accepted
        return OneProgram(self.n, self.debugger and self.debugger.stopped(), request, accepted)

    @property
    def _card(self) -> Request | None:
        """With nothing else to show, our own program is run, unasked."""
        if self.request or self.debugger:
            return self.request
        return Request(BUNDLED, phase=Phase.RUNNING)

    @property
    def _open(self) -> Debugger:
        assert self.debugger
        return self.debugger

    def _is_about(self, accepted: Request) -> bool:
        """A question about another program must not be swept away."""
        return not self.request or self.request.program == accepted.program

    def _again(self, options: Options) -> "OneProgram":
        assert self.accepted
        turn = self.accepted.turn + 1
        return self.asking(self.accepted._replace(options=options, phase=Phase.RUNNING, turn=turn))

    def _showing(self, run: Run) -> "OneProgram":
        debugger = Debugger.of(run, self.debugger)
        return OneProgram(debugger.n, debugger, None, self._card or self.accepted)


def _answered(request: Request, action: Action) -> Request | None:
    match action:
        case Keys.RUN if request.program:
            return request._replace(phase=Phase.RUNNING, failure=None)
        case Entered() if request.turn:  # its file was saved meanwhile
            return request
        case Do.CANCEL | Entered() if request.program and request.phase is Phase.RUNNING:
            return request._replace(phase=Phase.ASKING)  # leaving the tab ended the run too
        case Do.CANCEL:
            return None
    return request


def _examine(request: Request) -> Task:
    assert request.program
    try:
        replay = yield from examine(request.program, request.options)
    except Uncompilable as error:
        fault = Fault(FaultKind.EXCEPTION, error.line, error.reason, 0)
        facts = request.program, request.options, error.source.lines, None, (), ()
        replay = Replay(*facts, fault, error.reason, is_checked=False)
    except UserError as error:
        return error.reason
    return (yield from prepared(replay))


def _start() -> Task:
    try:
        path = new_starter()
    except UserError as error:
        return error.reason
    yield Notice(message("Saved {path}. Open it in your editor, and save as you go.", path=path))
    return path
