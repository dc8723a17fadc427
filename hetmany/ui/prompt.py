"""A question that the window asks over any view, and that a typed number answers."""

from abc import ABC, abstractmethod
from dataclasses import dataclass, replace

from hetmany.actions import Action, GoTo
from hetmany.drawing.shapes import Shapes
from hetmany.text.language import _, grouped, message
from hetmany.ui.bindings import STOP, Binding, Bound
from hetmany.ui.panels.layout import Page

MOST_DIGITS = 18  # far more steps than anyone could wait for


@dataclass(frozen=True)
class Prompt(Action, ABC):
    """As an action, it asks to be shown."""

    digits: str = ""

    def action_for(self, key: str) -> Action | None:
        """None for a key that means what it always does."""
        if key.isascii() and key.isdecimal():
            return replace(self, digits=(self.digits + key)[:MOST_DIGITS])
        return replace(self, digits=self.digits[:-1]) if key == "backspace" else None

    @abstractmethod
    def buttons(self) -> tuple[Bound, ...]: ...

    @abstractmethod
    def text(self) -> str:
        """The question in one line, with the answer so far."""

    def shapes(self, page: Page) -> Shapes | None:
        """What it shows in the view's place; None if the footer is all that it needs."""
        return None


@dataclass(frozen=True)
class StepPrompt(Prompt):
    def buttons(self) -> tuple[Bound, ...]:
        action = GoTo(int(self.digits)) if self.digits else self
        return Binding(("enter",), action, message("Go there")), STOP

    def text(self) -> str:
        number = grouped(int(self.digits)) if self.digits else ""
        return _("Type the step's number: {number}").format(number=f"{number}▏")
