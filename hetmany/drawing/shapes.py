"""Everything that can be on screen. A scene is these shapes, from the back to the front."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from enum import Enum, auto
from itertools import takewhile
from typing import NamedTuple

from hetmany.actions import Action
from hetmany.drawing.geometry import Box, Point
from hetmany.drawing.theme import Colour, Style

LEFT, CENTRE, RIGHT = 0.0, 0.5, 1.0  # which part of a text stands at its point

# Parts of a text in another colour: (start, stop, colour), with start and stop as in a slice.
Runs = tuple[tuple[int, int, Colour], ...]


class Rectangle(NamedTuple):
    box: Box
    fill: Colour | None = None
    outline: Colour | None = None
    stroke: float = 1
    radius: float = 0


class Circle(NamedTuple):
    centre: Point
    radius: float
    fill: Colour | None = None
    outline: Colour | None = None
    stroke: float = 1


class Cross(NamedTuple):
    centre: Point
    radius: float
    colour: Colour
    stroke: float = 1.5


class Segment(NamedTuple):
    start: Point
    end: Point
    colour: Colour
    stroke: float = 1


class Text(NamedTuple):
    """One line of text. Its point is half-way up the line."""

    text: str
    point: Point
    style: Style
    align: float = LEFT
    runs: Runs = ()


class Crown(NamedTuple):
    """A queen that is only a picture: a ghost, or one in a thumbnail."""

    box: Box
    colour: Colour
    opacity: float = 1


class Chequers(NamedTuple):
    """The light and dark squares of a whole board."""

    box: Box
    n: int


class Grid(NamedTuple):
    """The main board's lines and queens. In the window, hetmany_pygame.py draws these."""

    n: int
    left: float
    top: float
    cell: float
    columns: tuple[float, ...]  # by row: 0 for no queen, a fraction for one that is sliding
    colour: Colour


class Mouse(Enum):
    CLICK = auto()
    DRAG = auto()  # acts on a click, and again on every move until the button is let go
    HOVER = auto()


class Hotspot(NamedTuple):
    """An invisible area that answers to the mouse."""

    box: Box
    action: Action | Callable[[Point], Action]
    trigger: Mouse = Mouse.CLICK

    def action_at(self, point: Point) -> Action:
        return self.action if isinstance(self.action, Action) else self.action(point)


Part = Enum("Part", "NEXT_ROW PANEL STACK ARRAYS COUNTERS METHOD FAMILY")


class Region(NamedTuple):
    """An invisible area that the lesson can put a frame round."""

    box: Box
    part: Part


Shape = Rectangle | Circle | Cross | Segment | Text | Crown | Chequers | Grid | Hotspot | Region
Shapes = Iterator[Shape]


@dataclass(frozen=True)
class Scene:
    shapes: tuple[Shape, ...]
    scale: float  # pixels per layout unit

    @property
    def board(self) -> Grid | None:
        """The main board, in pixels."""
        grid = next((shape for shape in self.shapes if isinstance(shape, Grid)), None)
        return grid and in_pixels(grid, self.scale)

    @property
    def below_board(self) -> "Scene":
        return Scene(
            tuple(takewhile(lambda shape: type(shape) is not Grid, self.shapes)), self.scale
        )

    @property
    def above_board(self) -> "Scene":
        return Scene(self.shapes[len(self.below_board.shapes) + 1 :], self.scale)

    def hotspot_at(self, point: Point, *triggers: Mouse) -> Hotspot | None:
        """The frontmost hotspot under a point that answers to one of these triggers."""
        spots = (shape for shape in reversed(self.shapes) if isinstance(shape, Hotspot))
        return next((s for s in spots if s.trigger in triggers and s.box.contains(point)), None)


def in_pixels(grid: Grid, scale: float) -> Grid:
    left, top, cell = (round(length * scale) for length in (grid.left, grid.top, grid.cell))
    return grid._replace(left=left, top=top, cell=cell)
