"""A program that is about to run: the question, the wait, and the reason if it can't be shown."""

from enum import Enum, auto
from pathlib import Path
from typing import NamedTuple

from hetmany.actions import Ask
from hetmany.drawing import theme
from hetmany.drawing.geometry import Box, around
from hetmany.drawing.shapes import Rectangle, Shapes, Text
from hetmany.drawing.text import label, shortened
from hetmany.homework.replay import Options, Pasted
from hetmany.text.language import Message, _, message
from hetmany.ui.bindings import STOP, Binding, Bound, Key
from hetmany.ui.panels import widgets
from hetmany.ui.panels.layout import Page
from hetmany.ui.panels.widgets import Caption
from hetmany.ui.views.program.run import BUNDLED

PREVIEW_LINES = 6


class Keys(Key):
    RUN = "r", message("Run again"), message("Run the saved file again")
    START = "n", message("New program"), message("Start a new program, from empty functions")


OPEN = (
    Binding(("o",), Ask(for_folder=False), message("Open a file")),
    Binding(("d",), Ask(for_folder=True), message("A class's folder")),
)


class Phase(Enum):
    ASKING = auto()
    RUNNING = auto()
    FAILED = auto()


class Request(NamedTuple):
    program: Path | Pasted | None  # None where even that is missing, as with an empty clipboard
    options: Options = Options(lines=True)
    phase: Phase = Phase.ASKING
    failure: Message | None = None
    turn: int = 0  # how often it has been run before. Each saving of its file begins a new run.
    title: str = ""  # in the place of its name

    def failed(self, reason: Message) -> "Request":
        return self._replace(phase=Phase.FAILED, failure=reason)

    def buttons(self) -> tuple[Bound, ...]:
        if self.program == BUNDLED and self.phase is Phase.RUNNING:
            return ()
        if self.phase is Phase.ASKING:
            return (
                Keys.RUN.but(keys=("enter",), label=message("Run the program"), explanation=None),
                STOP,
            )
        if self.phase is Phase.FAILED and isinstance(self.program, Path):
            return (Keys.RUN.but(keys=("r", "enter")), STOP)
        return (STOP,)


def request_card(page: Page, request: Request) -> Shapes:
    if not request.buttons():  # our own program, which takes a moment
        return
    sheet = around(page.body.centre, 720, 460)
    name, inside = sheet.inset(30, 20).cut_top(44)
    button, inside = inside.cut_bottom(48)
    yield widgets.card(sheet)
    if request.program:
        yield label(
            name, request.title or request.program.name, theme.Style(20, font=theme.MONO_BOLD)
        )
    if isinstance(request.program, Pasted):
        preview, inside = inside.cut_top(PREVIEW_LINES * 20 + 16)
        yield from _preview(preview, request.program.text)
    yield from widgets.caption(inside.inset(0, 8), _caption(request))
    yield from widgets.big_button(button, request.buttons()[0])


def _preview(box: Box, text: str) -> Shapes:
    """A clipboard can hold anything, so the user sees what it was."""
    yield Rectangle(box, theme.PAGE, radius=8)
    lines = text[:5000].strip().expandtabs(4).replace("\u00a0", " ").splitlines()
    for row, line in zip(box.inset(12, 8).rows(PREVIEW_LINES), lines, strict=False):
        yield Text(shortened(line, theme.CODE, row.width), (row.left, row.centre[1]), theme.CODE)


def _caption(request: Request) -> Caption:
    if request.phase is Phase.FAILED:
        return Caption(_("There is nothing to replay."), str(request.failure), theme.RED)
    if request.phase is Phase.RUNNING:
        return Caption(_("Running the program…"), _("Esc cancels."), theme.BLUE)
    warning = _(
        "It will run with your own rights, just as if you started it in Python. "
        "This is not a sandbox: run only programs that you trust."
    )
    return Caption(_("Run this program and replay its search?"), warning)
