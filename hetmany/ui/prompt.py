"""A number typed in the footer: that of a step to go to, or of groups for the worksheets."""

from dataclasses import dataclass, replace

from hetmany.actions import Action, GoTo, SaveSheets
from hetmany.text.language import _, grouped, message
from hetmany.ui.bindings import STOP, Binding, Bound

MOST_DIGITS = 18  # far more steps than anyone could wait for


@dataclass(frozen=True)
class Prompt(Action):
    """As an action, it asks to be shown."""

    digits: str = ""
    is_for_sheets: bool = False

    def action_for(self, key: str) -> Action | None:
        """None for a key that means what it always does."""
        if key.isascii() and key.isdecimal():
            return replace(self, digits=(self.digits + key)[:MOST_DIGITS])
        return replace(self, digits=self.digits[:-1]) if key == "backspace" else None

    def buttons(self) -> tuple[Bound, ...]:
        kind = SaveSheets if self.is_for_sheets else GoTo
        label = message("Save") if self.is_for_sheets else message("Go there")
        return Binding(("enter",), kind(int(self.digits)) if self.digits else self, label), STOP

    def text(self) -> str:
        number = grouped(int(self.digits)) if self.digits else ""
        if self.is_for_sheets:
            return _("Worksheets for how many groups? {number}").format(number=f"{number}▏")
        return _("Type the step's number: {number}").format(number=f"{number}▏")
