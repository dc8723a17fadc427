"""The tree panel: a close-up of the search tree, one row of nodes for each row of the board."""

from collections.abc import Sequence
from enum import Enum, auto
from typing import NamedTuple

from hetmany.actions import Action
from hetmany.drawing import theme
from hetmany.drawing.geometry import Box, Point, around, window_on
from hetmany.drawing.shapes import CENTRE, Circle, Cross, Hotspot, Segment, Shapes, Text
from hetmany.drawing.theme import Colour, Style
from hetmany.ui.panels.kept import kept

LEVEL_PITCH = 37  # the least height that a row needs
NODE_PITCH = 28  # the least width that a node needs
LARGEST_UNCLUTTERED = 8  # the N up to which every refused node gets its edge
RADIUS = 13


class NodeKind(Enum):
    TO_COME = auto()
    REFUSED = auto()
    EXPLORED = auto()  # a queen stood here and was taken back
    DEAD_END = auto()  # the same, and the row below had no safe square at all
    QUEEN = auto()
    SOLUTION = auto()
    ATTACKED = auto()  # the square that is being refused right now


class Node(NamedTuple):
    kind: NodeKind
    visit: Action | None = None


class Level(NamedTuple):
    """The children of one node of the level above."""

    nodes: dict[int, Node]  # by column
    focus: int  # the column that must be in sight, and that the next level hangs from
    is_offshoot: bool = False  # off the path: its nodes huddle under their parent


_EDGES: dict[NodeKind, tuple[Colour, float]] = {
    NodeKind.REFUSED: (theme.BORDER, 1),
    NodeKind.EXPLORED: (theme.AMBER, 1),
    NodeKind.DEAD_END: (theme.AMBER, 1),
    NodeKind.QUEEN: (theme.BLUE, 3),
    NodeKind.SOLUTION: (theme.GREEN, 3),
    NodeKind.ATTACKED: (theme.RED, 2),
}


def tree(box: Box, n: int, levels: Sequence[Level]) -> Shapes:
    """The deepest levels that fit. An edge to a refused node is drawn only near the action."""
    root_row, *rows = box.rows(min(n + 1, int(box.height // LEVEL_PITCH)))
    hidden = max(0, len(levels) - len(rows))
    parent = root_row.cut_left(RADIUS * 2)[1].centre
    edges: list[Segment] = []
    nodes = list(root(parent, hidden > 0))
    for depth, (row, level) in enumerate(zip(rows, levels[hidden:], strict=False), hidden + 1):
        name, strip = row.cut_left(RADIUS * 2)
        nodes.append(Text(str(depth), (name.left, name.centre[1]), Style(13, theme.MUTED)))
        if level.is_offshoot:
            places = _huddled(strip, parent, sorted(level.nodes))
        else:
            places, gaps = _places(strip, n, level.focus)
            nodes += [Text("⋯", gap, theme.NOTE, CENTRE) for gap in gaps]
        for column in places.keys() & level.nodes.keys():
            kind = level.nodes[column].kind
            if _has_edge(kind, n, is_near_the_action=depth >= len(levels) - 1):
                edges.append(edge(parent, places[column], kind))
            nodes += node(places[column], column, level.nodes[column])
        parent = places.get(level.focus, parent)
    yield from sorted(edges, key=lambda segment: segment.stroke)
    yield from nodes


def _has_edge(kind: NodeKind, n: int, is_near_the_action: bool) -> bool:
    if kind is NodeKind.REFUSED:
        return is_near_the_action or n <= LARGEST_UNCLUTTERED
    return kind is not NodeKind.TO_COME


def _places(strip: Box, n: int, focus: int) -> tuple[dict[int, Point], list[Point]]:
    """Where the columns that fit are, and where those left out would be."""
    near = window_on(range(1, n + 1), focus, int(strip.width // NODE_PITCH))
    places = {c: slot.centre for c, slot in zip(near, strip.columns(len(near)), strict=True)}
    gaps = [places.pop(column) for column in {near[0], near[-1]} - {1, n}]
    return places, gaps


def _huddled(strip: Box, parent: Point, columns: list[int]) -> dict[int, Point]:
    """Where these columns are when they stand close together, under their parent."""
    columns = columns[: int(strip.width // NODE_PITCH)]
    width = len(columns) * NODE_PITCH
    left = max(strip.left, min(parent[0] - width / 2, strip.right - width))
    slots = strip._replace(left=left, width=width).columns(max(1, len(columns)))
    return {column: slot.centre for column, slot in zip(columns, slots, strict=False)}


def root(centre: Point, stands_for_more: bool = False) -> Shapes:
    if stands_for_more:
        yield Text("⋮", (centre[0], centre[1] - 9), Style(14, theme.BLUE, theme.BOLD), CENTRE)
    yield Circle(centre, 3 if stands_for_more else 7, theme.BLUE)


def edge(parent: Point, child: Point, kind: NodeKind) -> Segment:
    end = (child[0], child[1] - 8) if kind is NodeKind.REFUSED else child
    return Segment(parent, end, *_EDGES[kind])


@kept
def node(centre: Point, column: int, drawn: Node, radius: float = RADIUS) -> Shapes:
    x, y = centre
    if drawn.kind is NodeKind.TO_COME:
        yield Circle(centre, 3.5, theme.GRID)
    elif drawn.kind is NodeKind.REFUSED:
        yield Cross(centre, 4, theme.MUTED, 1.3)
    elif drawn.kind in (NodeKind.EXPLORED, NodeKind.DEAD_END):
        yield Circle(centre, radius - 1, theme.WHITE, theme.AMBER, 1.8)
        yield Text(str(column), centre, Style(radius, theme.AMBER), CENTRE)
    else:
        yield Circle(centre, radius, _EDGES[drawn.kind][0])
        yield Text(str(column), centre, Style(radius, theme.WHITE, theme.BOLD), CENTRE)
    if drawn.kind is NodeKind.DEAD_END:
        yield Segment((x - 7, y + radius + 2), (x + 7, y + radius + 2), theme.AMBER, 2.5)
    if drawn.kind is NodeKind.ATTACKED:
        yield Cross((x + radius + 1, y - radius + 1), 3, theme.RED, 1.8)
    if drawn.visit:
        yield Hotspot(around(centre, 2 * radius, 2 * radius), drawn.visit)
