"""The views' places in the top bar. A view's code is loaded when its tab is first opened."""

from importlib import import_module
from typing import NamedTuple

from hetmany.text.language import Message, message
from hetmany.ui import views
from hetmany.ui.views.view import View


class Tab(NamedTuple):
    title: Message
    folder: str  # holds view.py, with a class named like the folder

    def fresh(self, n: int) -> View:
        module = import_module(f".{self.folder}.view", views.__name__)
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
