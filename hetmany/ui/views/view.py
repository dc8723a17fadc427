"""What every view has in common."""

from abc import ABC, abstractmethod
from dataclasses import dataclass, field, replace
from typing import ClassVar

from hetmany.actions import Action
from hetmany.drawing import theme
from hetmany.drawing.geometry import Box
from hetmany.drawing.shapes import Shapes
from hetmany.drawing.text import label
from hetmany.textbook.way import Way
from hetmany.ui.bindings import Bound
from hetmany.ui.panels.layout import Page
from hetmany.ui.views.jobs import Job


@dataclass(frozen=True)
class View(ABC):
    n: int
    way: Way = field(default=Way.ROWS, kw_only=True)

    follows_size: ClassVar[bool] = True  # whether it shares its N with the other views

    @classmethod
    def fresh(cls, n: int) -> "View":
        """The view as it is when its tab is first opened."""
        return cls(n)

    @abstractmethod
    def handle(self, action: Action) -> "View":
        """The view after an action; itself, if the action means nothing here."""

    @abstractmethod
    def shapes(self, page: Page) -> Shapes:
        """Everything between the top bar and the footer."""

    @abstractmethod
    def buttons(self) -> tuple[Bound, ...]:
        """The keys that get a button."""

    def keys(self) -> tuple[Bound, ...]:
        """Its other keys, which the help screen lists. Those with a button may be among them."""
        return ()

    def action_for(self, key: str, typed: str) -> Action | None:
        """What a key does while text is being typed into it. Such a key means nothing else."""
        return None

    def footer(self, box: Box) -> Shapes:
        """The line above the buttons."""
        yield label(box, self.instruction(), theme.BODY._replace(colour=theme.BLUE))

    def instruction(self) -> str:
        return ""

    def job(self) -> Job | None:
        """The long work that it is waiting for. To cancel a job, stop asking for it."""
        return None

    def chores(self) -> tuple[Job, ...]:
        """Work in threads, which goes on while another tab is open."""
        return ()

    def size(self) -> int | None:
        """The N that + and − change, if they do."""
        return self.n

    def is_moving(self) -> bool:
        """Whether it wants to be told as time passes."""
        return False

    def resized(self, n: int) -> "View":
        """The view on a board of another size. One that has settings keeps them."""
        return replace(self.fresh(n), way=self.way)
