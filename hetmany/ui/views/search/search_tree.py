"""Our own search in the tree panel: what to draw follows from the step alone."""

from functools import lru_cache

from hetmany.actions import Action, GoToPath
from hetmany.drawing import theme
from hetmany.drawing.geometry import Box, around
from hetmany.drawing.shapes import Shapes
from hetmany.drawing.text import label
from hetmany.text.language import _, ngettext
from hetmany.text.quantities import compact, plural_count
from hetmany.ui.panels import widgets
from hetmany.ui.panels.kept import safe_columns
from hetmany.ui.panels.tree import Level, Node, NodeKind, tree
from hetmany.ui.views.search.whole_tree import LARGEST_WHOLE_TREE, whole_tree
from solver import Event, Step
from solver.stepper import Columns

NEAR = 5  # columns: a dead branch that is further back than this is no longer shown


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
    yield label(note, _remark(step), theme.NOTE)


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
    """The nodes of the first squares under these queens, as the search left them."""
    safe = safe_columns(above, n)
    kinds = {k: NodeKind.EXPLORED if k in safe else NodeKind.REFUSED for k in range(1, count + 1)}
    return {column: Node(kind, GoToPath((*above, column))) for column, kind in kinds.items()}


def _with_last_dead_branch(levels: list[Level], step: Step) -> list[Level]:
    """The levels, over the branch that the row tried last: a refused square has none."""
    above = step.path[:-1]
    column = step.path[-1]
    near = [tried for tried in safe_columns(above, step.n) if column - NEAR <= tried < column]
    if not near or not safe_columns((*above, near[-1]), step.n):
        return levels
    branch = (*above, near[-1])
    children = {k: _explored((*branch, k), step.n) for k in safe_columns(branch, step.n)}
    last = levels[-1]._replace(focus=near[-1])
    return [*levels[:-1], last, Level(children, 1, is_offshoot=True)]


def _explored(path: Columns, n: int) -> Node:
    leads_on = len(path) == n or safe_columns(path, n)
    return Node(NodeKind.EXPLORED if leads_on else NodeKind.DEAD_END, GoToPath(path))


def _remark(step: Step) -> str:
    """What a refusal has saved or, at any other step, what a click does."""
    if step.event is not Event.REJECT:
        return _("Click a visited node to go to its step.")
    count = step.n ** (step.n - len(step.path))  # one queen in each of the rows below
    text = ngettext(
        "Branch cut off: {count} position that needs no checking.",
        "Branch cut off: {count} positions that need no checking.",
        plural_count(count),
    )
    return text.format(count=compact(count))
