"""A number typed in the footer: that of a step to go to, or of groups for the worksheets."""

from dataclasses import dataclass

from hetmany.actions import Action, GoTo, SaveSheets
from hetmany.text.language import _, grouped, message
from hetmany.ui.bindings import STOP, Binding, Bound

MOST_DIGITS = 18  # far more steps than anyone could wait for


@dataclass(frozen=True)
class Typed(Action):
    digits: str


@dataclass(frozen=True)
class Prompt:
    digits: str = ""
    is_for_sheets: bool = False

    def action_for(self, key: str) -> Action | None:
        """None for a key that means what it always does."""
        if key.isascii() and key.isdecimal():
            return Typed((self.digits + key)[:MOST_DIGITS])
        return Typed(self.digits[:-1]) if key == "backspace" else None

    def buttons(self) -> tuple[Bound, ...]:
        kind, label = (
            (SaveSheets, message("Save")) if self.is_for_sheets else (GoTo, message("Go there"))
        )
        return Binding(
            ("enter",), kind(int(self.digits)) if self.digits else Typed(""), label
        ), STOP

    def text(self) -> str:
        number = grouped(int(self.digits)) if self.digits else ""
        if self.is_for_sheets:
            return _("Worksheets for how many groups? {number}").format(number=f"{number}▏")
        return _("Type the step's number: {number}").format(number=f"{number}▏")
