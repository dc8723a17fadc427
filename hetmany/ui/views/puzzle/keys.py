"""The puzzle's keys, and what the mouse can ask of it."""

from dataclasses import dataclass

from hetmany.actions import Action
from hetmany.text.language import message
from hetmany.ui.bindings import BY_LINES, Do, Key
from hetmany.ui.views.program import keys as program


class Edit(Key):
    """The keys that work on the arrangement."""

    PREVIOUS = "up", message("Choose the line above"), None, True
    NEXT = "down", message("Choose the line below"), None, True
    TAKE = "space", message("Take"), message("Take the line into the program, or put it back")
    RAISE = "shift+up", message("Higher"), message("Move the line up"), True
    LOWER = "shift+down", message("Lower"), message("Move the line down"), True
    OUTDENT = "left", message("Left"), message("Indent the line less")
    INDENT = "right", message("Right"), message("Indent the line more")


class Keys(Key):
    RUN = "enter .", message("Run"), message("Run the program as you have built it")
    HINT = "h", message("Hint"), message("A hint, after two failed runs")
    SHUFFLE = "r", message("Begin this round again")
    NEXT_ROUND = "tab", message("Next round")
    # A presenter remote has little more than these two.
    ONWARD = "pagedown", message("On: run it, see the result, go to the next round")
    PREVIOUS_ROUND = "pageup", message("Previous round")


REARRANGE = Do.CANCEL.but(label=message("Change it"), explanation=message("Back to the lines"))
TO_RESULT = Do.NEXT_SOLUTION.but(label=message("Result"), explanation=message("Skip to the result"))
STEP_BACK = BY_LINES[0]
STEP_ON = BY_LINES[1].but(keys=())  # PageDown is ONWARD
TO_LESSON = Do.LESSON.but(keys=(*Do.LESSON.keys, "pageup"))  # it comes before the first round
NEW_PROGRAM = program.Keys.START


@dataclass(frozen=True)
class Take(Action):
    """A click on the button beside a spare line."""

    text: str


@dataclass(frozen=True)
class Drag(Action):
    """The mouse has been pressed on a line, or has moved since."""

    number: int  # the same from the press to the release, and another for the next drag
    text: str
    row: int  # that the mouse is over
    across: float  # where it is from left to right, in levels of indentation
