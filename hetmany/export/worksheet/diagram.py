"""A chessboard on paper, with its rows and columns numbered."""

from collections.abc import Iterable
from itertools import product
from typing import NamedTuple

from hetmany.drawing.geometry import Point
from hetmany.export.worksheet.paper import MIDDLE, SMALL, THICK, Paper
from solver import Attack, Square

GUTTER = 4.5  # for the numbers, above and on the left


class Diagram(NamedTuple):
    paper: Paper
    n: int
    left: float
    top: float
    side: float  # with the gutter

    @property
    def cell(self) -> float:
        return (self.side - GUTTER) / self.n

    def draw(self, queens: Iterable[Square]) -> None:
        for row, column in product(range(1, self.n + 1), repeat=2):
            if (row + column) % 2:
                self.paper.shade(*self._corner(row, column), self.cell)
        self._grid()
        for queen in queens:
            self.paper.queen(*self._corner(*queen), self.cell)

    def ringed_queen(self, square: Square) -> None:
        x, y = self._corner(*square)
        margin = 0.13 * self.cell
        self.paper.queen(x + margin, y + margin, self.cell - 2 * margin)
        self.paper.ring(x, y, self.cell)

    def attack(self, attack: Attack) -> None:
        ends = (attack.queen, attack.target)
        start, end = (self._corner(row + 0.5, column + 0.5) for row, column in ends)
        self.paper.line(start, end, 2 * THICK)

    def _grid(self) -> None:
        paper, end = self.paper, self.n + 1
        for number in range(1, end):
            paper.line(self._corner(number, 1), self._corner(number, end))
            paper.line(self._corner(1, number), self._corner(end, number))
            x, y = self._corner(number + 0.5, number + 0.5)
            paper.label(x, self.top + GUTTER / 2, str(number), SMALL, MIDDLE)
            paper.label(self.left + GUTTER / 2, y, str(number), SMALL, MIDDLE)
        paper.box(*self._corner(1, 1), self.n * self.cell, self.n * self.cell, THICK)

    def _corner(self, row: float, column: float) -> Point:
        """A square's top left corner."""
        return (
            self.left + GUTTER + (column - 1) * self.cell,
            self.top + GUTTER + (row - 1) * self.cell,
        )
