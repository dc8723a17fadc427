"""The whole tree of a small board, as far as the search has grown it."""

from collections.abc import Iterator

from hetmany.actions import GoToPath
from hetmany.drawing import theme
from hetmany.drawing.geometry import Box, Point, around
from hetmany.drawing.shapes import Cross, Hotspot, Rectangle, Shapes
from hetmany.ui.panels.kept import safe_columns
from hetmany.ui.panels.tree import Node, NodeKind, edge, node, root
from solver import Event, Step
from solver.stepper import Columns

LARGEST_WHOLE_TREE = 5


def whole_tree(box: Box, step: Step, radius: float = 12) -> Shapes:
    """A node for each queen, and under it a strip with the squares of the next row."""
    n = step.n
    grown = list(_grown_from((), step))
    places, leaves = _places(grown)
    rows = box.cut_top(6)[1].rows(n + 1)
    cell = min(radius + 8, 0.9 * box.width / leaves / n)

    def centre_of(path: Columns) -> Point:
        return box.left + places[path] * box.width, rows[len(path)].top + radius

    def strip_under(path: Columns) -> list[Box]:
        x, y = centre_of(path)
        return around((x, y + radius + 2 + max(14, cell) / 2), n * cell, max(9, cell)).columns(n)

    for path in grown[1:]:
        source = strip_under(path[:-1])[path[-1] - 1]
        yield edge((source.centre[0], source.bottom), centre_of(path), _kind(path, step))
    yield from root(centre_of(()))
    for path in grown:
        if path:
            drawn = Node(_kind(path, step), GoToPath(path))
            yield from node(centre_of(path), path[-1], drawn, radius)
        if len(path) < n:
            for column, slot in enumerate(strip_under(path), start=1):
                yield from _square(slot, (*path, column), step)


def _is_reached(path: Columns, step: Step) -> bool:
    """Whether the search has got to this path. It visits them in dictionary order."""
    is_below_removed = step.event is Event.REMOVE and path[: len(step.path)] == step.path
    return path <= step.path or is_below_removed


def _kind(path: Columns, step: Step) -> NodeKind:
    if len(path) == step.n:
        return NodeKind.SOLUTION
    return NodeKind.QUEEN if path == step.columns[: len(path)] else NodeKind.EXPLORED


def _square(slot: Box, path: Columns, step: Step) -> Shapes:
    """One square of a strip: white while untried, dark if safe, and crossed if attacked."""
    if not _is_reached(path, step):
        yield Rectangle(slot, theme.WHITE, theme.BORDER)
        return
    if path[-1] in safe_columns(path[:-1], step.n):
        yield Rectangle(slot, theme.SLATE, theme.BORDER)
    else:
        is_current = path == step.path
        yield Rectangle(slot, theme.RED if is_current else theme.PAGE, theme.BORDER)
        ink = theme.WHITE if is_current else theme.MUTED
        yield Cross(slot.centre, slot.width * 0.25, ink, 1)
    yield Hotspot(slot, GoToPath(path))


def _places(paths: list[Columns]) -> tuple[dict[Columns, float], int]:
    """How far across each node is, from 0 to 1, and the number of leaves."""
    parents = {path[:-1] for path in paths if path}
    leaves = [path for path in paths if path not in parents]
    places = {}
    for path in paths:
        below = [i for i, leaf in enumerate(leaves) if leaf[: len(path)] == path]
        places[path] = (below[0] + below[-1] + 1) / 2 / len(leaves)
    return places, len(leaves)


def _grown_from(path: Columns, step: Step) -> Iterator[Columns]:
    """The path and all those below it that the search has reached, in its order."""
    if _is_reached(path, step):
        yield path
        for column in safe_columns(path, step.n):
            yield from _grown_from((*path, column), step)
