"""A Python file was dropped on the window: ask before running it, then wait for its record."""

from dataclasses import dataclass, replace
from pathlib import Path

from hetmany import bindings
from hetmany.actions import Action, Do, Entered
from hetmany.bindings import Binding
from hetmany.drawing import theme
from hetmany.drawing.geometry import around
from hetmany.drawing.shapes import Shapes
from hetmany.drawing.text import label
from hetmany.panels import widgets
from hetmany.panels.layout import Page
from hetmany.panels.widgets import Caption
from hetmany.replay import examine
from hetmany.text.language import Message, UserError, _
from hetmany.views.jobs import Job, Task
from hetmany.views.program.view import Replaying, replaying
from hetmany.views.view import View


@dataclass(frozen=True)
class Examined(Action):
    outcome: Replaying | Message  # a message says why there is nothing to replay


@dataclass(frozen=True)
class Offer(View):
    path: Path
    is_running: bool = False
    failure: Message | None = None

    follows_size = False

    def title(self) -> str:
        return _("Program")

    def handle(self, action: Action) -> View:
        match action:
            case Do.CONFIRM:
                return replace(self, is_running=True, failure=None)
            case Do.CANCEL | Entered():  # leaving the tab ended the run; never restart it unasked
                return replace(self, is_running=False)
            case Examined(Message() as failure):
                return replace(self, is_running=False, failure=failure)
            case Examined(Replaying() as replay):
                return replay
        return self

    def job(self) -> Job | None:
        return Job(_examine, (self.path,)) if self.is_running else None

    def buttons(self) -> tuple[Binding, ...]:
        return (bindings.STOP if self.is_running else bindings.RUN,)

    def shapes(self, page: Page) -> Shapes:
        sheet = around(page.body.centre, 720, 400)
        name, inside = sheet.inset(30, 20).cut_top(44)
        button, inside = inside.cut_bottom(48)
        yield widgets.card(sheet)
        yield label(name, self.path.name, theme.Style(20, font=theme.MONO_BOLD))
        yield from widgets.caption(inside.inset(0, 8), self.caption())
        yield from widgets.big_button(button, self.buttons()[0])

    def caption(self) -> Caption:
        if self.failure:
            return Caption(_("There is nothing to replay."), str(self.failure), theme.RED)
        if self.is_running:
            return Caption(_("Running the program…"), _("Esc cancels."), theme.BLUE)
        warning = _(
            "It will run with your own rights, just as if you started it in Python. "
            "This is not a sandbox: run only programs that you trust."
        )
        return Caption(_("Run this program and replay its search?"), warning)


def _examine(path: Path) -> Task:
    try:
        replay = yield from examine(path)
        yield Examined((yield from replaying(replay)))
    except UserError as error:
        yield Examined(error.reason)
