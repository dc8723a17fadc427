"""Everything that can be on screen. A scene is these shapes, from the back to the front."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from enum import Enum, auto
from typing import NamedTuple

from hetmany.actions import Action
from hetmany.drawing.geometry import Box, Point
from hetmany.drawing.theme import Colour, Style

# Which part of a text stands at its point.
LEFT = 0.0
CENTRE = 0.5
RIGHT = 1.0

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


class Picture(NamedTuple):
    """Somebody else's picture, smoothly stretched to fill the box.

    The painter scales it once and keeps the result. Give the same `bytes` object in every scene,
    since Python remembers an object's hash, and would read through a new one.
    """

    box: Box
    pixels: bytes  # red, green and blue for each, row by row from the top
    size: tuple[int, int]  # its own width and height, in pixels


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


Visible = Rectangle | Circle | Cross | Segment | Text | Crown | Picture | Chequers | Grid
Shape = Visible | Hotspot | Region
Shapes = Iterator[Shape]


@dataclass(frozen=True)
class Scene:
    """All that the window shows at one moment."""

    shapes: tuple[Shape, ...]
    scale: float  # pixels per layout unit

    @property
    def board(self) -> Grid | None:
        """The main board, in pixels."""
        for shape in self.shapes:
            if type(shape) is Grid:
                return in_pixels(shape, self.scale)
        return None

    @property
    def below_board(self) -> "Scene":
        """What is drawn before the main board: everything, if there is none."""
        return Scene(self.shapes[: self._place_of_board()], self.scale)

    @property
    def above_board(self) -> "Scene":
        """What is drawn after the main board."""
        return Scene(self.shapes[self._place_of_board() + 1 :], self.scale)

    def hotspot_at(self, point: Point, *triggers: Mouse) -> Hotspot | None:
        """The frontmost hotspot under a point that answers to one of these triggers."""
        for shape in reversed(self.shapes):
            if type(shape) is Hotspot and shape.trigger in triggers and shape.box.contains(point):
                return shape
        return None

    def _place_of_board(self) -> int:
        places = (place for place, shape in enumerate(self.shapes) if type(shape) is Grid)
        return next(places, len(self.shapes))


def in_pixels(grid: Grid, scale: float) -> Grid:
    """The grid measured in whole pixels, so that all its cells are equal."""
    left, top, cell = (round(length * scale) for length in (grid.left, grid.top, grid.cell))
    return grid._replace(left=left, top=top, cell=cell)
