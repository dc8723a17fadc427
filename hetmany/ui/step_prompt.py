"""G, a number and Enter: going to a step by its number."""

from dataclasses import dataclass

from hetmany.actions import Action, GoTo
from hetmany.text.language import _, grouped, message
from hetmany.ui.bindings import STOP, Binding, Bound

MOST_DIGITS = 18  # far more steps than anyone could wait for


@dataclass(frozen=True)
class Typed(Action):
    digits: str


@dataclass(frozen=True)
class StepPrompt:
    digits: str = ""

    def action_for(self, key: str) -> Action | None:
        """None for a key that means what it always does."""
        if key.isascii() and key.isdecimal():
            return Typed((self.digits + key)[:MOST_DIGITS])
        return Typed(self.digits[:-1]) if key == "backspace" else None

    def buttons(self) -> tuple[Bound, ...]:
        action = GoTo(int(self.digits)) if self.digits else Typed("")
        return (Binding(("enter",), action, message("Go there")), STOP)

    def text(self) -> str:
        number = grouped(int(self.digits)) if self.digits else ""
        return _("Type the step's number: {number}").format(number=f"{number}▏")
