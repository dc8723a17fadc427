"""The one table of keys. It feeds the key handler, the buttons and the help screen.

Keys go by the names that hetmany/window/keyboard.py gives them; a button shows the first.
The arrows and Space are not here: KEYS in hetmany_pygame.py adds them.
"""

from dataclasses import dataclass

from hetmany.actions import Action, Do, MoveCursor, Scroll
from hetmany.text.language import Message, _, message


@dataclass(frozen=True)
class Binding:
    keys: tuple[str, ...]
    action: Action
    label: Message
    explanation: Message | None = None  # for the help, where the label is too short to be clear


# A presenter remote sends PageDown, PageUp, F5, Esc and a full stop.
FORWARD = Binding(
    ("pagedown",), Do.FORWARD, message("Step on"), message("Step on: one test, or one backtrack")
)
BACK = Binding(("pageup",), Do.BACK, message("Step back"))
NEXT_MOVE = Binding(
    ("down",), Do.NEXT_MOVE, message("Next move"), message("Next move: skips attacked squares")
)
PREVIOUS_MOVE = Binding(("up",), Do.PREVIOUS_MOVE, message("Previous move"))
NEXT_SOLUTION = Binding((), Do.NEXT_SOLUTION, message("Solution"))
PREVIOUS_SOLUTION = Binding(("shift+space",), Do.PREVIOUS_SOLUTION, message("Previous solution"))
RESTART = Binding(("home",), Do.RESTART, message("Restart"))
PLAY = Binding(("enter", "."), Do.PLAY, message("Play"))
PAUSE = Binding(PLAY.keys, Do.PLAY, message("Pause"))
SLOWER = Binding(("[",), Do.SLOWER, message("Slower"))
FASTER = Binding(("]",), Do.FASTER, message("Faster"))
ASK_STEP = Binding(("g",), Do.ASK_STEP, message("Go to a step by its number"))
GO = Binding(("enter",), Action(), message("Go there"))  # the prompt fills in the step
GROWTH = Binding(("w",), Do.GROWTH, message("How the work grows"))
LINES = Binding(("i",), Do.LINES, message("A line of the program at a time"))
BY_LINES = (
    Binding(BACK.keys, Do.BACK, BACK.label, message("Step back one line")),
    Binding(FORWARD.keys, Do.FORWARD, FORWARD.label, message("Step on one line")),
)
INDICES = Binding(("w",), Do.INDICES, message("Write w + k or w − k on the squares"))
NEXT_PANEL = Binding(("tab",), Do.NEXT_PANEL, message("Next panel"))
WHOLE_TREE = Binding(("t",), Do.WHOLE_TREE, message("Whole tree or close-up (N ≤ 5)"))
NEXT_METHOD = Binding(("tab",), Do.NEXT_PANEL, message("Another method"))

GO_TO_FAULT = Binding(
    ("f",), Do.GO_TO_FAULT, message("Go to the fault"), message("The fault, then its causes")
)
NEXT_MOVE_OF_PROGRAM = Binding(NEXT_MOVE.keys, Do.NEXT_MOVE, NEXT_MOVE.label)
BY_COLUMNS = Binding(
    ("c",), Do.MIRROR, message("By columns"), message("Mirror it: a row for each column")
)
BY_ROWS = Binding(
    ("c",), Do.MIRROR, message("By rows"), message("Mirror it: a column for each row")
)
RUN = Binding(("enter",), Do.RUN, message("Run the program"))
RUN_AGAIN = Binding(("r",), Do.RUN, message("Run again"), message("Run the saved file again"))
TRY_AGAIN = Binding(("r", "enter"), Do.RUN, RUN_AGAIN.label, RUN_AGAIN.explanation)
PASTE_PROGRAM = Binding(("ctrl+v",), Do.PASTE, message("Paste"), message("Paste a program's text"))
SCROLL = (
    Binding(("shift+up",), Scroll(-3), message("Scroll the program up")),
    Binding(("shift+down",), Scroll(3), message("Scroll the program down")),
)

CURSOR = (
    Binding(("left",), MoveCursor(0, -1), message("Left")),
    Binding(("right",), MoveCursor(0, 1), message("Right")),
    Binding(("up",), MoveCursor(-1, 0), message("Up")),
    Binding(("down",), MoveCursor(1, 0), message("Down")),
)
PLACE_OR_LIFT = Binding(("space", "enter"), Do.CONFIRM, message("Place or lift"))
HINT = Binding(("h",), Do.HINT, message("Hint"))
ASSESS = Binding(("s",), Do.ASSESS, message("Can it be completed?"))
COMPLETE = Binding(("d",), Do.COMPLETE, message("Complete"))
SHADE = Binding(("a",), Do.SHADE, message("Attacked squares"))
UNDO = Binding(("ctrl+z", "backspace"), Do.UNDO, message("Undo"))
CLEAR = Binding(("home", "delete"), Do.CLEAR, message("Clear"))
COPY = Binding(("ctrl+c",), Action(), message("Copy"))  # its view fills in what to copy
PASTE = Binding(("ctrl+v",), Do.PASTE, message("Paste"))

ANSWER = Binding(("space", "enter"), Do.CONFIRM, message("Place a queen here"))
BACKTRACK = Binding(("n", "backspace"), Do.BACKTRACK, message("Backtrack"))
REVEAL = Binding(("pagedown",), Do.REVEAL, message("Show the move"))
GO_ON = Binding(("enter", "space", "pagedown"), Do.CONFIRM, message("On to the next solution"))

NEXT_PAGE = Binding(("pagedown",), Do.NEXT_PAGE, message("Next"))
PREVIOUS_PAGE = Binding(("pageup",), Do.PREVIOUS_PAGE, message("Previous"))
GROUP = Binding(("tab", "."), Do.GROUP, message("All or basic"))
TURN = Binding(("space",), Do.TURN, message("Turn or reflect"))
SHOW_IN_SEARCH = Binding(("enter",), Action(), message("Show in the search"))  # as with COPY

BIGGER = Binding(("+", "="), Do.BIGGER, message("Bigger board"))
SMALLER = Binding(("-",), Do.SMALLER, message("Smaller board"))
CLASSIC = Binding(("k",), Do.CLASSIC, message("Classic view, and back"))
OTHER_LANGUAGE = Binding(("l",), Do.OTHER_LANGUAGE, message("Polish or English"))
FULL_SCREEN = Binding(("f11", "f5"), Do.FULL_SCREEN, message("Full screen"))
HELP = Binding(("?", "f1"), Do.HELP, message("Help"))
CANCEL = Binding(("escape",), Do.CANCEL, message("Cancel, close help, leave full screen"))
STOP = Binding(CANCEL.keys, Do.CANCEL, message("Cancel"))

EVERYWHERE = (BIGGER, SMALLER, CLASSIC, OTHER_LANGUAGE, FULL_SCREEN, HELP, CANCEL)

# Stepping keys repeat while they are held; toggles don't.
_STEPPING = (FORWARD, BACK, NEXT_MOVE, PREVIOUS_MOVE, NEXT_PAGE, PREVIOUS_PAGE, *CURSOR, *SCROLL)
REPEATING = frozenset(binding.action for binding in _STEPPING)


def key_cap(key: str) -> str:
    """What is printed on a key."""
    caps = {
        "right": "→",
        "left": "←",
        "up": "↑",
        "down": "↓",
        "space": _("Space"),
        "shift+space": _("Shift+Space"),
        "shift+up": "Shift+↑",
        "shift+down": "Shift+↓",
        "pagedown": "PgDn",
        "pageup": "PgUp",
        "escape": "Esc",
        "delete": "Del",
        "-": "−",
    }
    return caps.get(key, key.title())
