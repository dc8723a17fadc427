"""Our own search in the tree panel: what to draw follows from the step alone."""

from collections.abc import Iterator
from functools import lru_cache

from hetmany.actions import Action, GoToPath
from hetmany.drawing import theme
from hetmany.drawing.geometry import Box, Point, around
from hetmany.drawing.shapes import Cross, Hotspot, Rectangle, Shapes
from hetmany.drawing.text import label
from hetmany.text.language import _, ngettext
from hetmany.text.quantities import compact, plural_count
from hetmany.ui.panels import widgets
from hetmany.ui.panels.tree import Level, Node, NodeKind, edge, node, root, tree
from solver import Event, Step
from solver.stepper import Columns, attacks_at, safe_columns

LARGEST_WHOLE_TREE = 5
RADIUS = 12  # of a node in the whole tree


def tree_panel(header: Box, box: Box, step: Step, wants_whole: bool, switch: Action) -> Shapes:
    note, box = box.cut_bottom(26)
    can_be_whole = step.n <= LARGEST_WHOLE_TREE
    if can_be_whole:
        text = _("Close-up") if wants_whole else _("Whole tree")
        button = around(header.cut_right(124)[0].centre, 124, 26)
        yield from widgets.small_button(button, text, switch)
    if can_be_whole and wants_whole:
        yield from whole_tree(box, step)
    else:
        yield from tree(box, step.n, levels_around(step))
    yield label(note, _saving(step), theme.NOTE)


def levels_around(step: Step) -> list[Level]:
    """The path with all its siblings, and one level more."""
    paths = (step.path[:depth] for depth in range(1, len(step.path) + 1))
    levels = [_level_on_path(path, _kind_on_path(step, path), step.n) for path in paths]
    if len(step.path) == step.n:
        return levels
    if step.event is Event.REMOVE:
        return [*levels, Level(_visited(step.path, step.n, step.n), step.n)]
    if step.event is not Event.REJECT:
        return [*levels, Level(dict.fromkeys(range(1, step.n + 1), Node(NodeKind.TO_COME)), 1)]
    return _with_last_dead_branch(levels, step)


@lru_cache(maxsize=64)  # from one step to the next, only the deepest level changes
def _level_on_path(path: Columns, kind: NodeKind, n: int) -> Level:
    column = path[-1]
    nodes = dict.fromkeys(range(column + 1, n + 1), Node(NodeKind.TO_COME))
    nodes |= _visited(path[:-1], column - 1, n)
    nodes[column] = Node(kind, GoToPath(path))
    return Level(nodes, column)


def _kind_on_path(step: Step, path: Columns) -> NodeKind:
    if len(path) <= len(step.columns):
        return NodeKind.SOLUTION if step.is_solution else NodeKind.QUEEN
    return NodeKind.ATTACKED if step.event is Event.REJECT else NodeKind.EXPLORED


def _visited(above: Columns, count: int, n: int) -> dict[int, Node]:
    safe = safe_columns(above, n)
    kinds = {k: NodeKind.EXPLORED if k in safe else NodeKind.REFUSED for k in range(1, count + 1)}
    return {column: Node(kind, GoToPath((*above, column))) for column, kind in kinds.items()}


def _with_last_dead_branch(levels: list[Level], step: Step) -> list[Level]:
    """Under a refused square there is nothing, so show what its row tried last."""
    above, column = step.path[:-1], step.path[-1]
    near = [tried for tried in safe_columns(above, step.n) if 0 < column - tried <= 5]
    if not near or not safe_columns((*above, near[-1]), step.n):
        return levels
    branch = (*above, near[-1])
    children = {k: _explored((*branch, k), step.n) for k in safe_columns(branch, step.n)}
    last = levels[-1]._replace(focus=near[-1])
    return [*levels[:-1], last, Level(children, 1, is_offshoot=True)]


def _explored(path: Columns, n: int) -> Node:
    leads_on = len(path) == n or safe_columns(path, n)
    return Node(NodeKind.EXPLORED if leads_on else NodeKind.DEAD_END, GoToPath(path))


def _saving(step: Step) -> str:
    if step.event is not Event.REJECT:
        return _("Click a visited node to go to its step.")
    count = step.n ** (step.n - len(step.path))  # one queen in each of the rows below
    text = ngettext(
        "Branch cut off: {count} position that needs no checking.",
        "Branch cut off: {count} positions that need no checking.",
        plural_count(count),
    )
    return text.format(count=compact(count))


def whole_tree(box: Box, step: Step) -> Shapes:
    """Only queens get a node. Under each is a strip with the squares of the next row."""
    n = step.n
    grown = list(_grown_from((), step))
    places, leaves = _places(grown)
    rows = box.cut_top(6)[1].rows(n + 1)
    cell = min(20, 0.9 * box.width / leaves / n)

    def centre_of(path: Columns) -> Point:
        return box.left + places[path] * box.width, rows[len(path)].top + RADIUS

    def strip_under(path: Columns) -> list[Box]:
        x, y = centre_of(path)
        return around((x, y + RADIUS + 2 + max(14, cell) / 2), n * cell, max(9, cell)).columns(n)

    for path in grown[1:]:
        source = strip_under(path[:-1])[path[-1] - 1]
        yield edge((source.centre[0], source.bottom), centre_of(path), _kind(path, step))
    yield from root(centre_of(()))
    for path in grown:
        if path:
            drawn = Node(_kind(path, step), GoToPath(path))
            yield from node(centre_of(path), path[-1], drawn, RADIUS)
        if len(path) < n:
            for column, slot in enumerate(strip_under(path), start=1):
                yield from _square(slot, (*path, column), step)


def _is_reached(path: Columns, step: Step) -> bool:
    """The search visits paths in dictionary order."""
    is_below_removed = step.event is Event.REMOVE and path[: len(step.path)] == step.path
    return path <= step.path or is_below_removed


def _kind(path: Columns, step: Step) -> NodeKind:
    if len(path) == step.n:
        return NodeKind.SOLUTION
    return NodeKind.QUEEN if path == step.columns[: len(path)] else NodeKind.EXPLORED


def _square(slot: Box, path: Columns, step: Step) -> Shapes:
    if not _is_reached(path, step):
        yield Rectangle(slot, theme.WHITE, theme.BORDER)
        return
    if not attacks_at(path):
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
    if _is_reached(path, step):
        yield path
        for column in safe_columns(path, step.n):
            yield from _grown_from((*path, column), step)
