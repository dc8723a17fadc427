"""A line of text that the user types."""

from dataclasses import dataclass
from typing import NamedTuple

from hetmany.actions import Action, Paste
from hetmany.drawing import theme
from hetmany.drawing.geometry import Box, clamp
from hetmany.drawing.shapes import Rectangle, Shapes, Text
from hetmany.drawing.text import shortened, width_of
from hetmany.drawing.theme import Style
from hetmany.text.writing import printable

CURSOR = "|"
STYLE = Style(18)
ROOM_AFTER_CURSOR = 0.3  # of the field, for the text that follows
ALL_THE_WAY = 10**9  # letters


@dataclass(frozen=True)
class Type(Action):
    """A letter is typed or, with none, the last one is rubbed out."""

    letter: str = ""
    repeats = True

    def onto(self, text: str, longest: int) -> str:
        return (text + self.letter)[:longest] if self.letter else text[:-1]


@dataclass(frozen=True)
class MoveCaret(Action):
    """The cursor moves by so many letters, or deletes them."""

    letters: int
    deletes: bool = False
    repeats = True


_MOVES = {
    "left": MoveCaret(-1),
    "right": MoveCaret(1),
    "home": MoveCaret(-ALL_THE_WAY),
    "end": MoveCaret(ALL_THE_WAY),
    "delete": MoveCaret(1, deletes=True),
}


class Draft(NamedTuple):
    """A text that is being typed, with the number of letters before its cursor."""

    text: str
    cursor: int

    @classmethod
    def of(cls, text: str) -> "Draft":
        return cls(text, len(text))

    def after(self, action: Action, longest: int) -> "Draft":
        before = self.text[: self.cursor]
        rest = self.text[self.cursor :]
        match action:
            case Type():
                before = action.onto(before, max(len(before), longest - len(rest)))
                return Draft(before + rest, len(before))
            case Paste(text) if text.strip():
                return self.after(Type(printable(" ".join(text.split())[:longest])), longest)
            case MoveCaret(letters, True):
                return Draft(before + rest[letters:], self.cursor)
            case MoveCaret(letters):
                return Draft(self.text, clamp(self.cursor + letters, 0, len(self.text)))
        return self


def typing(key: str, typed: str) -> Type | None:
    """What a key does in a field with no cursor to move; None if it keeps its usual meaning."""
    if key == "backspace":
        return Type()
    is_letter = typed.isprintable() and typed and not key.startswith("ctrl+")
    return Type(typed) if is_letter else None


def editing(key: str, typed: str) -> Action | None:
    """Likewise for a Draft. A letter's key that types nothing, such as an accent, does nothing."""
    is_letters_key = len(key) == 1 or key == "space"
    return typing(key, typed) or _MOVES.get(key) or (MoveCaret(0) if is_letters_key else None)


def field(box: Box, text: str, cursor: int | None = None) -> Shapes:
    """The part of the text around its cursor, which is at its end unless it is given."""
    inside = box.inset(10, 0)
    cursor = len(text) if cursor is None else cursor
    rest = text[cursor:]
    kept = min(width_of(rest[: int(inside.width)], STYLE), inside.width * ROOM_AFTER_CURSOR)
    before = shortened(text[:cursor][::-1], STYLE, inside.width - kept - STYLE.size)[::-1]
    yield Rectangle(box, theme.WHITE, theme.BLUE, 1.5, radius=6)
    yield Text(
        shortened(before + CURSOR + rest, STYLE, inside.width),
        (inside.left, inside.centre[1]),
        STYLE,
    )
