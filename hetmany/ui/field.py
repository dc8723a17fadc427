"""A line of text that the user types."""

from dataclasses import dataclass

from hetmany.actions import Action
from hetmany.drawing import theme
from hetmany.drawing.geometry import Box
from hetmany.drawing.shapes import Rectangle, Shapes, Text
from hetmany.drawing.text import width_of
from hetmany.drawing.theme import Style

CURSOR = "▏"
STYLE = Style(18)


@dataclass(frozen=True)
class Type(Action):
    """A letter is typed or, with none, the last one is rubbed out."""

    letter: str = ""
    repeats = True

    def onto(self, text: str, longest: int) -> str:
        return (text + self.letter)[:longest] if self.letter else text[:-1]


def typing(key: str, typed: str) -> Type | None:
    """What a key does in a field; None for one that keeps its usual meaning."""
    if key == "backspace":
        return Type()
    is_letter = typed.isprintable() and typed and not key.startswith("ctrl+")
    return Type(typed) if is_letter else None


def field(box: Box, text: str) -> Shapes:
    """The end of the text, with a cursor."""
    inside = box.inset(10, 0)
    shown = text + CURSOR
    while width_of(shown, STYLE) > inside.width:
        shown = "…" + shown[2:]
    yield Rectangle(box, theme.WHITE, theme.BLUE, 1.5, radius=6)
    yield Text(shown, (inside.left, inside.centre[1]), STYLE)
