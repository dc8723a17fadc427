"""The views. Each is a frozen value: an action makes a new one, and it says how it looks."""

from importlib import import_module
from typing import NamedTuple

from hetmany.text.language import Message, message
from hetmany.ui.views.view import View


class Tab(NamedTuple):
    """A view's place in the top bar. Its code is loaded when it is first opened."""

    title: Message
    folder: str  # holds view.py, with a class named like the folder

    def fresh(self, n: int) -> View:
        module = import_module(f"hetmany.ui.views.{self.folder}.view")
        kind: type[View] = getattr(module, self.folder.title())
        return kind.fresh(n)


TABS = (
    Tab(message("Search"), "search"),
    Tab(message("Place them"), "place"),
    Tab(message("What next?"), "quiz"),
    Tab(message("Solutions"), "gallery"),
    Tab(message("Compare"), "compare"),
    Tab(message("Program"), "program"),
)
SEARCH, PLACE, PROGRAM = 0, 1, 5  # their places among the tabs
