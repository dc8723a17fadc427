"""One program on its way to the debugger: the user is asked, and then it is run."""

from dataclasses import dataclass, replace
from pathlib import Path

from hetmany.actions import PROGRAM, Action, Ask, Entered
from hetmany.common.threads import in_thread
from hetmany.drawing import theme
from hetmany.drawing.geometry import Box
from hetmany.drawing.shapes import Rectangle, Shapes, Text
from hetmany.drawing.text import shortened
from hetmany.homework.examine import examined
from hetmany.homework.replay import Fault, FaultKind, Options, Pasted, Replay
from hetmany.homework.source import Uncompilable, read_source
from hetmany.text.language import Message, UserError, _, message
from hetmany.ui.bindings import STOP, Binding, Bound, Do, Key
from hetmany.ui.panels.layout import Page
from hetmany.ui.panels.widgets import Caption
from hetmany.ui.views.jobs import Job, Task
from hetmany.ui.views.program.card import card
from hetmany.ui.views.program.marks import Row
from hetmany.ui.views.program.own_file import new_starter
from hetmany.ui.views.program.run import BUNDLED, prepared
from hetmany.ui.views.view import View

PREVIEW_LINES = 6
WITH_LINES = Options(lines=True)
OPEN = (
    Binding(("o",), Ask(for_folder=False), message("Open a file")),
    Binding(("d",), Ask(for_folder=True), message("A class's folder")),
)


class Keys(Key):
    RUN = "r", message("Run again"), message("Run the saved file again")
    START = "n", message("New program"), message("Start a new program, from empty functions")


@dataclass(frozen=True)
class ShowReplay(Action):
    """`hetmany run` has examined a program."""

    replay: Replay
    tab = PROGRAM


@dataclass(frozen=True)
class Request(View):
    program: Path | Pasted | None = None  # None for an empty clipboard, or a starter yet to be made
    options: Options = WITH_LINES
    row: Row | None = None  # where it was opened from a class's list
    is_running: bool = False
    runs: int = 0  # how often it has been started. After the first, each saving starts it again.
    failure: Message | None = None

    def started(self) -> "Request":
        return replace(self, is_running=True, runs=self.runs + 1, failure=None)

    def handle(self, action: Action) -> "Request":
        is_cut_short = action is Do.CANCEL or (isinstance(action, Entered) and self.runs == 1)
        if is_cut_short and self.program:  # leaving the tab ended the run too
            return replace(self, is_running=False)
        return self.started() if action is Keys.RUN and self.program else self

    def job(self) -> Job | None:
        return Job(_run, (self.program, self.options, self.runs)) if self.is_running else None

    def buttons(self) -> tuple[Bound, ...]:
        if self.is_running and self.program == BUNDLED:  # that takes only a moment
            return ()
        if self.is_running or (self.failure and not isinstance(self.program, Path)):
            return (STOP,)
        first = Keys.RUN.but(keys=("enter",), label=message("Run the program"), explanation=None)
        return Keys.RUN.but(keys=("r", "enter")) if self.failure else first, STOP

    def shapes(self, page: Page) -> Shapes:
        if self.buttons():
            title = self.program.name if self.program and not self.row else ""
            preview = self._preview if isinstance(self.program, Pasted) else None
            yield from card(page, title, self._caption(), self.buttons()[0], preview)

    def _caption(self) -> Caption:
        if self.failure:
            return Caption(_("There is nothing to replay."), str(self.failure), theme.RED)
        if self.is_running:
            return Caption(_("Running the program…"), _("Esc cancels."), theme.BLUE)
        warning = _(
            "It will run with your own rights, just as if you started it in Python. "
            "This is not a sandbox: run only programs that you trust."
        )
        return Caption(_("Run this program and replay its search?"), warning)

    def _preview(self, box: Box) -> Shapes:
        """A clipboard can hold anything, so the user sees what it was."""
        assert isinstance(self.program, Pasted)
        yield Rectangle(box, theme.PAGE, radius=8)
        lines = self.program.text[:5000].strip().expandtabs(4).replace("\u00a0", " ").splitlines()
        for row, line in zip(box.inset(12, 6).rows(PREVIEW_LINES), lines, strict=False):
            text = shortened(line, theme.CODE, row.width)
            yield Text(text, (row.left, row.centre[1]), theme.CODE)


def _run(program: Path | Pasted | None, options: Options, _runs: int) -> Task:
    """Ends in a Run, in the path of a new starter, or in the reason for a failure."""
    try:
        work = in_thread(lambda: prepared(_replay(program, options))) if program else new_starter()
        return (yield from work)
    except UserError as error:
        return error.reason


def _replay(program: Path | Pasted, options: Options) -> Replay:
    """One that Python can't read is shown too, with its line marked."""
    try:
        return examined(read_source(program), options)
    except Uncompilable as error:
        fault = Fault(FaultKind.EXCEPTION, error.line, error.reason, 0)
        facts = program, options, error.source.lines, None, (), ()
        return Replay(*facts, fault, error.reason, is_checked=False)
