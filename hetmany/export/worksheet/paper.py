"""A4 paper and a black pen. Lengths are in millimetres, from the top left corner."""

import re
from collections.abc import Iterable
from datetime import datetime, timezone
from functools import cache
from itertools import product
from typing import NamedTuple

from fpdf import FPDF
from PIL import Image

from hetmany.common.paths import FONTS, IMAGES
from hetmany.drawing.geometry import Box, Point
from hetmany.text.language import NO_BREAK_SPACE, language
from hetmany.ui.panels.board import Board
from solver import Attack, Square

LEFT = 16
RIGHT = 194
WIDTH = RIGHT - LEFT
THIN = 0.2
THICK = 0.5
GUTTER = 4.5  # for a board's numbers, above it and on its left
POINT = 25.4 / 72  # the unit of a font's size
LINE_HEIGHT = 1.36  # in font sizes
BASELINE = 0.36  # how far below the middle of its digits a font stands, in font sizes

# The part of a label that stands at its x.
START = 0.0
MIDDLE = 0.5
END = 1.0


class Font(NamedTuple):
    family: str  # the name of its file
    size: float  # in points


BODY = Font("DejaVuSans", 9.5)
SMALL = Font("DejaVuSans", 7.5)
CODE = Font("DejaVuSansMono", 9.5)
SMALL_CODE = Font("DejaVuSansMono", 7.5)
HEADING = Font("DejaVuSans-Bold", 11)
TITLE = Font("DejaVuSans-Bold", 15)
ANSWER = Font("DejaVuSans-Bold", 10.5)
CODE_ANSWER = Font("DejaVuSansMono-Bold", 9.5)
BRACKET = Font("DejaVuSans", 22)  # as tall as two lines of ANSWER


class Paper:
    """A PDF being drawn. The key is the pupils' sheet with the answers written in."""

    def __init__(self, title: str, is_key: bool) -> None:
        self.title = title
        self.is_key = is_key
        self._pdf = FPDF(format="A4")
        self._pdf.set_title(title)
        self._pdf.set_lang(language())
        self._pdf.set_auto_page_break(False)
        self._pdf.c_margin = 0
        # With the real date, the same seed would not give the same file.
        self._pdf.set_creation_date(datetime(1970, 1, 1, tzinfo=timezone.utc))
        self._families: set[str] = set()

    def new_page(self) -> None:
        self._pdf.add_page()

    def finished(self) -> bytes:
        return bytes(self._pdf.output())

    def width(self, text: str, font: Font) -> float:
        self._use(font)
        return self._pdf.get_string_width(text)

    def label(self, x: float, y: float, text: str, font: Font = BODY, at: float = START) -> float:
        """One line of text with its middle at the height y. Returns where it ends."""
        width = self.width(text, font)  # which also sets the font
        self._pdf.text(x - at * width, y + BASELINE * font.size * POINT, text)
        return x + (1 - at) * width

    def paragraph(
        self, x: float, top: float, text: str, right: float = RIGHT, font: Font = BODY
    ) -> float:
        """Wrapped text. Returns its bottom."""
        self._use(font)
        self._pdf.set_xy(x, top)
        height = font.size * POINT * LINE_HEIGHT
        self._pdf.multi_cell(right - x, height, _with_no_break_spaces(text), align="L")
        return self._pdf.get_y()

    def phrases(self, x: float, top: float, phrases: Iterable[str], font: Font) -> float:
        """A list that wraps between its items, never inside one. Returns its bottom."""
        whole = (phrase.replace(" ", NO_BREAK_SPACE) for phrase in phrases)
        return self.paragraph(x, top, f"{NO_BREAK_SPACE}• ".join(whole), font=font)

    def line(self, start: Point, end: Point, weight: float = THIN) -> None:
        self._pdf.set_line_width(weight)
        self._pdf.line(*start, *end)

    def box(self, x: float, top: float, width: float, height: float, weight: float = THIN) -> None:
        self._pdf.set_line_width(weight)
        self._pdf.rect(x, top, width, height)

    def board(
        self, n: int, left: float, top: float, side: float, queens: Iterable[Square]
    ) -> Board:
        """A numbered board with these queens. Returns where its squares are."""
        board = Board(n, left + GUTTER, top + GUTTER, (side - GUTTER) / n)
        self._pdf.set_fill_color(228)  # pale enough to write on; a copier may lose it
        for row, column in product(range(1, n + 1), repeat=2):
            if (row + column) % 2:
                self._pdf.rect(*board.box_of((row, column)), style="F")
        self._pdf.set_fill_color(0)
        for number in range(1, n + 1):
            square = board.box_of((number, number))
            self.line((board.left, square.top), (board.box.right, square.top))
            self.line((square.left, board.top), (square.left, board.box.bottom))
            self.label(square.centre[0], top + GUTTER / 2, str(number), SMALL, MIDDLE)
            self.label(left + GUTTER / 2, square.centre[1], str(number), SMALL, MIDDLE)
        self.box(*board.box, THICK)
        for queen in queens:
            self._pdf.image(_black_queen(), *board.box_of(queen))
        return board

    def queen_answer(self, square: Box) -> None:
        """A smaller queen in a ring. In the key only."""
        if self.is_key:
            margin = 0.13 * square.width
            self._pdf.image(_black_queen(), *square.inset(margin, margin))
            self._pdf.set_line_width(THICK)
            self._pdf.ellipse(*square)

    def attack_answer(self, board: Board, attack: Attack | None) -> None:
        """A line from queen to queen. In the key only."""
        if self.is_key and attack:
            self.line(board.centre_of(attack.queen), board.centre_of(attack.target), 2 * THICK)

    def answer(self, x: float, y: float, text: str, font: Font = ANSWER) -> None:
        """Written in the key only."""
        if self.is_key and text:
            self.label(x, y, text, font, MIDDLE)

    def binomial_answer(self, x: float, y: float, n: int, k: int, result: str) -> None:
        """n over k in round brackets, as the lesson writes it, and its value. In the key only."""
        if not self.is_key:
            return
        equals = f" = {result}"
        inside = self.width(str(n), ANSWER)
        whole = self.width("()", BRACKET) + inside + self.width(equals, ANSWER)
        bracket_y = y - 0.4  # a bracket hangs lower than digits do
        x = self.label(x - whole / 2, bracket_y, "(", BRACKET)
        self.answer(x + inside / 2, y - 1.8, str(n))
        self.answer(x + inside / 2, y + 1.8, str(k))
        x = self.label(x + inside, bracket_y, ")", BRACKET)
        self.label(x, y, equals, ANSWER)

    def blank(self, x: float, y: float, width: float, answer: str = "") -> float:
        """A line to write on. Returns where it ends."""
        self.line((x, y + 2.4), (x + width, y + 2.4))
        self.answer(x + width / 2, y, answer)
        return x + width

    def choice(self, x: float, y: float, text: str, is_right: bool) -> float:
        """A box to tick, and its text. Returns where the next one may start."""
        self.box(x, y - 1.7, 3.4, 3.4)
        self.answer(x + 1.7, y, "X" if is_right else "")
        return self.label(x + 4.8, y, text) + 4

    def _use(self, font: Font) -> None:
        if font.family not in self._families:  # a font is slow to load, so only when it is needed
            self._families.add(font.family)
            self._pdf.add_font(font.family, fname=FONTS / f"{font.family}.ttf")
        self._pdf.set_font(font.family, size=font.size)


@cache
def _black_queen() -> Image.Image:
    """The queen in black, since the window's dark blue would come out of a printer as dots."""
    with Image.open(IMAGES / "queen_large.png") as picture:
        shape = picture.getchannel("A").resize((200, 200), Image.Resampling.LANCZOS)
    return Image.merge("LA", (Image.new("L", shape.size), shape))


def _with_no_break_spaces(text: str) -> str:
    """The text with spaces that keep a line from ending badly.

    That is inside a pair like (2, 5) or, by the rules of Polish, after a one-letter word.
    """
    text = re.sub(r"(\(\w+,) ", rf"\1{NO_BREAK_SPACE}", text)
    return re.sub(r"\b([aiouwz]) ", rf"\1{NO_BREAK_SPACE}", text, flags=re.IGNORECASE)
