"""What each check is worth, and the percentage from which each grade is given."""

from dataclasses import dataclass, replace
from itertools import pairwise

from hetmany.actions import Action, MoveCursor, Select
from hetmany.drawing import theme
from hetmany.drawing.geometry import Box, around, clamp, window_on
from hetmany.drawing.shapes import CENTRE, Hotspot, Rectangle, Shapes
from hetmany.drawing.text import label, paragraph
from hetmany.drawing.theme import Style
from hetmany.homework.marking.gradebook import LOWEST_GRADE, MOST_POINTS
from hetmany.homework.marking.register import Register, heading_of
from hetmany.text.language import _, message
from hetmany.ui.bindings import Bound
from hetmany.ui.field import Type, typing
from hetmany.ui.panels import widgets
from hetmany.ui.panels.layout import Page
from hetmany.ui.views.classroom.screens import ClassScreen, Keys
from hetmany.ui.views.cursor import CURSOR

PITCH = 35
MOST_ROWS = 10
TEXT = Style(17)


@dataclass(frozen=True)
class Adjust(Action):
    """Change one of the numbers by this much."""

    index: int
    change: int


@dataclass(frozen=True)
class ScaleEditor(ClassScreen):
    """Its numbers are counted through the checks' points, and on through the thresholds."""

    index: int = 0
    typed: str = ""  # the digits since this number was chosen

    def handle(self, action: Action) -> "ScaleEditor":
        numbers = _numbers(self.register)
        match action:
            case Select(index):
                return replace(self, index=index, typed="")
            case MoveCursor(rows, 0):
                return self.handle(Select((self.index + rows) % len(numbers)))
            case MoveCursor(_rows, columns):
                return self.handle(Adjust(self.index, columns))
            case Adjust(index, change):
                return self.handle(Select(index))._with(numbers[index] + change)
            case Type(digit):
                digits = self.typed + digit if digit else str(numbers[self.index])[:-1]
                if int(digits or 0) > self._most:
                    digits = digit
                return replace(self, typed=digits)._with(int(digits or 0))
        return self

    @property
    def _most(self) -> int:
        return MOST_POINTS if self.index < len(self.register.check_names) else 100

    def _with(self, number: int) -> "ScaleEditor":
        """With the chosen number changed."""
        register = self.register
        names = register.check_names
        numbers = _numbers(register)
        numbers[self.index] = clamp(number, 0, self._most)
        if self.index < len(names):
            points = {**register.book.points, names[self.index]: numbers[self.index]}
            register = register.with_book(points=points)
        else:
            register = register.with_book(thresholds=tuple(numbers[len(names) :]))
        return replace(self, chosen=replace(self.chosen, register=register))

    def action_for(self, key: str, typed: str) -> Action | None:
        is_digit = typed.isascii() and typed.isdecimal()
        return typing(key, typed) if is_digit or key == "backspace" else None

    def buttons(self) -> tuple[Bound, ...]:
        return (Keys.BACK.but(keys=("enter",), label=message("Done")),)

    def keys(self) -> tuple[Bound, ...]:
        return CURSOR

    def instruction(self) -> str:
        return _("Click − or +, or choose a number and type another.")

    def shapes(self, page: Page) -> Shapes:
        sheet = around(page.body.centre, 900, 476)
        points, grades = (each.inset(24, 14) for each in sheet.columns(2))
        yield widgets.card(sheet)
        yield from self._points(points, self.register)
        yield from self._grades(grades, self.register)

    def _points(self, box: Box, register: Register) -> Shapes:
        names = register.check_names
        title, box = box.cut_top(40)
        yield label(title, _("Points for each check"), theme.HEADING)
        for index in window_on(range(len(names)), self.index, MOST_ROWS):
            row, box = box.cut_top(PITCH)
            points = str(register.book.points_for(names[index]))
            yield from self._row(row, index, str(heading_of(names[index])), points)
        total = _("In all: {points}").format(points=register.most_points)
        yield label(box.cut_top(PITCH + 6)[0], total, TEXT._replace(font=theme.BOLD))

    def _grades(self, box: Box, register: Register) -> Shapes:
        thresholds = register.book.thresholds
        title, box = box.cut_top(40)
        yield label(title, _("Thresholds of the grades"), theme.HEADING)
        for place, least in enumerate(thresholds):
            row, box = box.cut_top(PITCH)
            text = _("Grade {grade} from").format(grade=LOWEST_GRADE + 1 + place)
            yield from self._row(row, len(register.check_names) + place, text, f"{least}%")
        if any(lower > higher for lower, higher in pairwise(thresholds)):
            warning = _("A higher grade now has a lower threshold than the one before it.")
            yield from paragraph(box.cut_top(14)[1], warning, TEXT._replace(colour=theme.RED))

    def _row(self, box: Box, index: int, name: str, number: str) -> Shapes:
        more, box = box.inset(0, 3).cut_right(32)
        value, box = box.cut_right(76)
        less, box = box.cut_right(32)
        yield label(box, name, TEXT)
        if index == self.index:
            yield Rectangle(value.inset(4, 0), theme.PALE_BLUE, theme.BLUE, 1.5, radius=6)
        yield label(value, number, TEXT._replace(font=theme.BOLD), CENTRE)
        yield Hotspot(value, Select(index))
        yield from widgets.small_button(less, "−", Adjust(index, -1))
        yield from widgets.small_button(more, "+", Adjust(index, 1))


def _numbers(register: Register) -> list[int]:
    return [*map(register.book.points_for, register.check_names), *register.book.thresholds]
