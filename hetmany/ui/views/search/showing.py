"""The choices in Szukaj that change the picture but not the search, and their keys."""

from typing import NamedTuple

from hetmany.actions import Action, Choose, PointAt
from hetmany.text.language import message
from hetmany.ui.bindings import Key
from hetmany.ui.panels.side_panel import Panel
from solver import Direction, Line, Square

NEXT_INDICES = {None: Direction.RISING, Direction.RISING: Direction.FALLING}


class Keys(Key):
    INDICES = "w", message("Write w + k or w − k on the squares")
    WHOLE_TREE = "t", message("Whole tree or close-up (N ≤ 5)")


class Showing(NamedTuple):
    panel: Panel = Panel.CODE
    whole_tree: bool = True
    indices: Direction | None = None  # the array whose index is written on every square
    pointed: Square | Line | None = None

    def after(self, action: Action) -> "Showing":
        match action:
            case Keys.WHOLE_TREE:
                return self._replace(whole_tree=not self.whole_tree)
            case Keys.INDICES:
                return self._replace(indices=NEXT_INDICES.get(self.indices))
            case Choose(Direction() as array):
                return self._replace(indices=None if array is self.indices else array)
            case PointAt(target):
                return self._replace(pointed=target)
        return self._replace(panel=self.panel.after(action))
