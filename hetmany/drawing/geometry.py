"""Points and boxes, in layout units. A unit is one pixel in the default window."""

from typing import NamedTuple

Point = tuple[float, float]


class Box(NamedTuple):
    left: float
    top: float
    width: float
    height: float

    @property
    def right(self) -> float:
        return self.left + self.width

    @property
    def bottom(self) -> float:
        return self.top + self.height

    @property
    def centre(self) -> Point:
        return self.left + self.width / 2, self.top + self.height / 2

    def contains(self, point: Point) -> bool:
        x, y = point
        return self.left <= x < self.right and self.top <= y < self.bottom

    def inset(self, x: float, y: float) -> "Box":
        return Box(self.left + x, self.top + y, self.width - 2 * x, self.height - 2 * y)

    def cut_top(self, height: float) -> tuple["Box", "Box"]:
        """The piece cut off, and the rest. Likewise for the other three sides."""
        left, top, width, whole = self
        return Box(left, top, width, height), Box(left, top + height, width, whole - height)

    def cut_bottom(self, height: float) -> tuple["Box", "Box"]:
        rest, piece = self.cut_top(self.height - height)
        return piece, rest

    def cut_left(self, width: float) -> tuple["Box", "Box"]:
        left, top, whole, height = self
        return Box(left, top, width, height), Box(left + width, top, whole - width, height)

    def cut_right(self, width: float) -> tuple["Box", "Box"]:
        rest, piece = self.cut_left(self.width - width)
        return piece, rest

    def rows(self, count: int) -> list["Box"]:
        height = self.height / count
        return [Box(self.left, self.top + i * height, self.width, height) for i in range(count)]

    def columns(self, count: int) -> list["Box"]:
        width = self.width / count
        return [Box(self.left + i * width, self.top, width, self.height) for i in range(count)]

    def cells(self, rows: int, columns: int) -> list["Box"]:
        """A grid of equal boxes, in reading order."""
        return [cell for row in self.rows(rows) for cell in row.columns(columns)]


def around(centre: Point, width: float, height: float) -> Box:
    """The box of this size that has this centre."""
    x, y = centre
    return Box(x - width / 2, y - height / 2, width, height)


def clamp(value: int, lowest: int, highest: int) -> int:
    return max(lowest, min(highest, value))


def window_on(items: range, focus: int, size: int) -> range:
    """At most `size` neighbouring items, with `focus` as near their middle as it can be."""
    if len(items) <= size:
        return items
    first = clamp(focus - size // 2, items.start, items.stop - size)
    return range(first, first + size)
