"""The choice of what stands beside the board."""

from enum import Enum

from hetmany.actions import Action, Select
from hetmany.drawing.geometry import Box
from hetmany.drawing.shapes import Shapes
from hetmany.text.language import _
from hetmany.textbook.way import Way
from hetmany.ui.bindings import Do
from hetmany.ui.panels import widgets
from hetmany.ui.panels.layout import Layout, Page, large_board, with_panel


class Panel(Enum):
    CODE = 0
    TREE = 1
    BOARD = 2  # the board alone, large

    def after(self, action: Action) -> "Panel":
        if action is Do.NEXT_PANEL:
            return Panel((self.value + 1) % len(Panel))
        return Panel(action.index) if isinstance(action, Select) else self

    def layout(self, page: Page, n: int, way: Way) -> Layout:
        layout = large_board(page, n) if self is Panel.BOARD else with_panel(page, n)
        return layout._replace(board=layout.board._replace(way=way))


def side_panel(box: Box, panel: Panel) -> Shapes:
    names = [_("Code"), _("Tree"), _("Board")]
    yield widgets.card(box)
    choices = [(name, Select(index)) for index, name in enumerate(names)]
    yield from widgets.tabs(widgets.panel_parts(box)[0], choices, panel.value)
