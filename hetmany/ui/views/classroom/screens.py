"""What the screens of a marked class have in common."""

from abc import abstractmethod
from dataclasses import dataclass, replace
from typing import Any

from hetmany.actions import Action, Scroll
from hetmany.homework.marking.register import Register
from hetmany.text.language import message
from hetmany.ui.bindings import Binding, Bound, Do, Key
from hetmany.ui.field import editing
from hetmany.ui.views.classroom import selection
from hetmany.ui.views.classroom.selection import Selection
from hetmany.ui.views.view import View

PAGES = (
    Binding(("pageup",), Scroll(-10), message("Ten rows up")),
    Binding(("pagedown",), Scroll(10), message("Ten rows down")),
)


class Keys(Key):
    """Those that lead from one screen to another, or act on the whole class."""

    OPEN = "enter", message("Open the work")
    BACK = "backspace", message("To the list")
    NEXT = "u", message("Next pupil")
    NEXT_DOUBT = "j", message("Next to look at")
    HIDE = "h", message("Hide the names")
    SCALE = "s", message("Points and grades")
    WHO = "c", message("Who is who"), message("Split or join pupils")
    SHOW_FOLDER = "b", message("Show in its folder")
    RESTART = "r", message("Check again"), message("Read the download again, and check it")
    SAVE = "ctrl+s", message("Save the results")


@dataclass(frozen=True)
class ClassScreen(View):
    chosen: Selection

    @property
    def register(self) -> Register:
        return self.chosen.register

    @abstractmethod
    def handle(self, action: Action) -> "ClassScreen":
        """The same screen after an action. It is `marked.py` that leads to another."""

    def with_chosen(self, **changes: Any) -> "ClassScreen":
        return replace(self, chosen=replace(self.chosen, **changes))

    def action_for(self, key: str, typed: str) -> Action | None:
        return editing(key, typed) if self.chosen.draft else None

    def size(self) -> int | None:
        return None

    @property
    def hide_button(self) -> Bound:
        is_hidden = self.chosen.hides_names
        return Keys.HIDE.but(label=message("Show the names")) if is_hidden else Keys.HIDE

    @property
    def correcting_keys(self) -> tuple[Bound, ...]:
        own = selection.Keys
        keys: list[Bound] = [own.RIGHT, own.WRONG, own.TAKE_BACK, own.NEXT_CHECK, own.COMMENT]
        if len(self.chosen.pupil.scores) > 1:
            keys.append(own.OTHER_FILE)
        if self.chosen.score.attempt.piece:
            keys.append(Keys.SHOW_FOLDER)
        return tuple(keys)

    @property
    def typing_buttons(self) -> tuple[Bound, ...]:
        return selection.Keys.END_COMMENT, Do.PASTE
