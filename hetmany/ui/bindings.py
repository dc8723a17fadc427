"""Keys. Each is declared once: here if several views have it, and otherwise with its view.

That one declaration feeds the key handler, the button and the help screen. Keys go by the names
that hetmany/window/keyboard.py gives them, and a button shows the first.
"""

from enum import Enum
from typing import Any, NamedTuple

from hetmany.actions import Action
from hetmany.text.language import Message, message


class Binding(NamedTuple):
    """Keys for an action that carries data."""

    keys: tuple[str, ...]
    action: Action
    label: Message
    explanation: Message | None = None  # for the help, where the label is too short to be clear

    def but(self, **changes: Any) -> "Binding":
        return self._replace(**changes)


class Key(Action, Enum):
    """An action that carries no data, declared with its keys and its label."""

    def __init__(
        self, keys: str, label: Message, explanation: Message | None = None, repeats: bool = False
    ) -> None:
        self.keys = tuple(keys.split())
        self.action = self
        self.label = label
        self.explanation = explanation
        self.repeats = repeats

    def but(self, **changes: Any) -> Binding:
        return Binding(self.keys, self, self.label, self.explanation)._replace(**changes)


Bound = Key | Binding


class Do(Key):
    """The keys that several views have. KEYS in hetmany_pygame.py adds the arrows and Space.

    A presenter remote sends PageDown, PageUp, F5, Esc and a full stop.
    """

    FORWARD = "pagedown", message("Step on"), message("Step on: one test, or one backtrack"), True
    BACK = "pageup", message("Step back"), None, True
    NEXT_MOVE = "down", message("Next move"), message("Next move: skips attacked squares"), True
    PREVIOUS_MOVE = "up", message("Previous move"), None, True
    NEXT_SOLUTION = "", message("Solution")
    PREVIOUS_SOLUTION = "shift+space", message("Previous solution")
    RESTART = "home", message("Restart")
    PLAY = "enter .", message("Play")
    SLOWER = "[", message("Slower")
    FASTER = "]", message("Faster")
    ASK_STEP = "g", message("Go to a step by its number")
    LINES = "i", message("A line of the program at a time")
    OTHER_WAY = "c", message("By columns"), message("By rows, or by columns as in the lesson")
    NEXT_PANEL = "tab", message("Next panel")
    PASTE = "ctrl+v", message("Paste")
    BIGGER = "+ =", message("Bigger board")
    SMALLER = "-", message("Smaller board")
    LESSON = "0", message("Lesson"), message("The lesson, at the stop where you left it")
    CLASSIC = "k", message("Classic view, and back")
    OTHER_LANGUAGE = "l", message("Polish or English")
    PICTURE = "f12", message("Save a picture of the window")
    SHEETS = "ctrl+p", message("To print"), message("Save worksheets or the test, to print")
    FULL_SCREEN = "f11 f5", message("Full screen")
    HELP = "? f1", message("Help")
    CANCEL = "escape", message("Cancel, close help, leave full screen")


EVERYWHERE = (  # the window's own keys, which work in every view
    Do.BIGGER,
    Do.SMALLER,
    Do.LESSON,
    Do.CLASSIC,
    Do.OTHER_LANGUAGE,
    Do.PICTURE,
    Do.SHEETS,
    Do.FULL_SCREEN,
    Do.HELP,
    Do.CANCEL,
)
STOP = Do.CANCEL.but(label=message("Cancel"))
BY_LINES = (
    Do.BACK.but(explanation=message("Step back one line")),
    Do.FORWARD.but(explanation=message("Step on one line")),
)


CAPS = {
    "right": "→",
    "left": "←",
    "up": "↑",
    "down": "↓",
    "space": message("Space"),
    "pagedown": "PgDn",
    "pageup": "PgUp",
    "escape": "Esc",
    "delete": "Del",
    "-": "−",
}


def key_cap(key: str) -> str:
    """What is printed on a key."""
    return "+".join(str(CAPS.get(part, part.title())) for part in key.split("+"))
