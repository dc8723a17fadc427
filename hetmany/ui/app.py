"""The whole window as one frozen value: its views, the open one, and what they all share."""

from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from importlib import import_module
from typing import TYPE_CHECKING, cast

from hetmany.actions import (
    PLACE,
    PROGRAM,
    SEARCH,
    Action,
    Entered,
    GoToPath,
    Load,
    Notice,
    OpenTab,
    Paste,
    Refuse,
    Teach,
)
from hetmany.drawing import theme
from hetmany.drawing.geometry import clamp
from hetmany.drawing.shapes import Rectangle, Scene, Shapes
from hetmany.text.language import LANGUAGES, Message, counted, language, message, speaking
from hetmany.ui.bindings import EVERYWHERE, Binding, Bound, Do
from hetmany.ui.panels import bars
from hetmany.ui.panels.help import help_screen
from hetmany.ui.panels.layout import Page, lesson_page, page_for
from hetmany.ui.panels.narration import waiting_caption
from hetmany.ui.panels.step_board import classic_scene
from hetmany.ui.prompt import Prompt
from hetmany.ui.settings import WITHOUT_SCRIPT, Settings
from hetmany.ui.views.jobs import Done, Job, Progressed
from hetmany.ui.views.search.view import Keys, Search
from hetmany.ui.views.view import View
from solver import MAX_N

if TYPE_CHECKING:
    from hetmany.ui.lesson.lesson import Lesson


# Each of these folders holds a view.py, with a class that is named like the folder.
TABS = {
    "search": message("Search"),
    "place": message("Place them"),
    "quiz": message("What next?"),
    "gallery": message("Solutions"),
    "compare": message("Compare"),
    "program": message("Program"),
}


@dataclass(frozen=True)
class App:
    views: tuple[View | None, ...]  # None until its tab is first opened
    settings: Settings
    current: int = SEARCH
    language: str = field(default_factory=language)
    shows_help: bool = False
    prompt: Prompt | None = None
    notice: Message | None = None
    wants_classic: bool = False
    is_full_screen: bool = False
    lesson: "Lesson | None" = None
    bookmark: int = 0  # the slide at which the lesson was left

    @classmethod
    def fresh(cls, n: int | None = None, settings: Settings = WITHOUT_SCRIPT) -> "App":
        return cls((Search.fresh(n or settings.n), *[None] * (len(TABS) - 1)), settings)

    @property
    def view(self) -> View:
        return cast(View, self.views[self.current])

    @property
    def search(self) -> Search:
        return cast(Search, self.views[SEARCH])

    @property
    def is_classic(self) -> bool:
        return self.wants_classic and not self.shows_help  # help needs the whole window

    def title(self) -> str:
        with speaking(self.language):
            return str(counted("{count} queen", "{count} queens", self.view.n))

    def offered(self) -> list[Bound]:
        """Every key that is declared for this state, the buttons first, and each action once."""
        own = self.settings.own_bindings() if self.current == SEARCH else ()
        guide = self.lesson.buttons() if self.lesson and not self.prompt else ()
        first = (*guide, *(self.prompt or self.view).buttons())
        offered = (*first, *own, *self.view.keys(), *EVERYWHERE)
        actions = [each.action for each in offered]
        return [offered[actions.index(action)] for action in dict.fromkeys(actions)]

    def keys(self) -> Iterator[Binding]:
        """The keys that work now. KEYS, the prompt and the lesson hide what else a key does."""
        offered = self.offered()
        taken = {key for binding in offered for key in self.settings.keys_for(binding.action)}
        for binding in offered:
            free = [key for key in binding.keys if key not in taken]
            taken.update(free)
            if keys := (*self.settings.keys_for(binding.action), *free):
                yield binding.but(keys=keys)

    def buttons(self) -> list[Binding]:
        actions = [each.action for each in (self.prompt or self.lesson or self.view).buttons()]
        return [binding for binding in self.keys() if binding.action in actions]

    def action_for(self, key: str, typed: str = "") -> Action | None:
        if self.prompt and (action := self.prompt.action_for(typed if typed.isdecimal() else key)):
            return action  # by what was typed, since the keypad's 4 is also its left arrow
        tab = OpenTab(int(key) - 1) if key.isdecimal() else None
        return next((binding.action for binding in self.keys() if key in binding.keys), tab)

    def job(self) -> Job | None:
        return (self.lesson and self.lesson.job()) or self.view.job()

    def chores(self) -> tuple[Job, ...]:
        return program.chores() if (program := self.views[PROGRAM]) else ()

    def told(self, news: Action) -> "App":
        """News from a chore reaches its view, whichever tab is open."""
        app = replace(self, current=PROGRAM)
        return replace(app._passed_to_view(news), current=self.current)

    def is_moving(self) -> bool:
        return self.view.is_moving() and not (self.shows_help or self.prompt)

    def press(self, action: Action) -> "App":
        """An action from the user. Unlike the results of jobs, it puts the help away."""
        if action in (Do.ASK_STEP, Do.SHEETS):
            action = Prompt(is_for_sheets=action is Do.SHEETS)
        if isinstance(action, Prompt):
            return replace(self, prompt=action, shows_help=False, notice=None)
        app = replace(self, prompt=None, notice=None)
        if action is Do.CANCEL and (self.prompt or self.notice):
            return app
        if action is Do.HELP or (action is Do.CANCEL and self.shows_help):
            return replace(app, shows_help=not self.shows_help)
        keeps_help = action in (Do.OTHER_LANGUAGE, Do.FULL_SCREEN)
        return replace(app, shows_help=self.shows_help and keeps_help).handle(action)

    def handle(self, action: Action) -> "App":
        match action:
            case OpenTab(index):
                return self._opened(index) if 0 <= index < len(self.views) else self
            case Do.LESSON:
                return self.handle(Teach(self.lesson.latest if self.lesson else self.bookmark))
            case Teach():
                from hetmany.ui.lesson.lesson import Lesson  # the first frame doesn't need it

                return replace(self, lesson=(self.lesson or Lesson()).turned(action))
            case Done(view) if self.lesson and self.lesson.job():
                return self._staged(self.lesson, view)
            case Progressed() if self.lesson and self.lesson.job():
                return self
            case Do.BIGGER | Do.SMALLER if self.view.follows_size:
                n = clamp(self.view.n + (1 if action is Do.BIGGER else -1), 1, MAX_N)
                return self._sized(n)
            case Notice(text):
                return replace(self, notice=text)
            case Do.OTHER_LANGUAGE:
                return replace(self, language=LANGUAGES[1 - LANGUAGES.index(self.language)])
            case Do.FULL_SCREEN:
                return replace(self, is_full_screen=not self.is_full_screen)
            case Do.CLASSIC:
                app = self._opened(SEARCH)
                app = app._with_view(replace(app.search, line=None))  # it has no code to follow
                return replace(app, wants_classic=not self.wants_classic)
            case Do.LINES | Keys.INDICES if self.wants_classic:
                return replace(self, wants_classic=False).handle(action)
            case Do.CANCEL if self.view.handle(action) == self.view:  # it has nothing to cancel
                if self.lesson and not self.wants_classic:
                    return replace(self, lesson=None, bookmark=self.lesson.latest)
                stays_classic = self.wants_classic and self.is_full_screen
                return replace(self, is_full_screen=False, wants_classic=stays_classic)
            case GoToPath() if self.current != SEARCH:
                return self._opened(SEARCH).handle(action)
            case Paste(text) if self.current != PROGRAM:
                return self.handle(Load(text))
            case Refuse() if self.current != PROGRAM:
                return self._opened(PLACE)._passed_to_view(action)
        app = self if action.tab is None else self._opened(action.tab)
        return app._passed_to_view(action)

    def scene(self, pixels: tuple[int, int]) -> Scene:
        with speaking(self.language):
            if self.is_classic:
                return classic_scene(pixels, self.search.step, self.view.way, self._classic_note())
            page = (lesson_page if self.lesson else page_for)(pixels, self.settings)
            return Scene(tuple(self._shapes(page)), page.scale)

    def _shapes(self, page: Page) -> Shapes:
        view, lesson = self.view, self.lesson
        yield Rectangle(page.box, theme.PAGE)
        tabs = [(str(title), OpenTab(index)) for index, title in enumerate(TABS.values())]
        choices, chosen = lesson.chapters() if lesson else (tabs, self.current)
        yield from bars.top_bar(page, choices, chosen, view.size())
        if self.shows_help:
            yield from help_screen(page, list(self.keys()), view.way)
            return
        yield from lesson.framed(view.shapes(page), view) if lesson else view.shapes(page)
        if self.notice:
            yield from bars.notice(page, str(self.notice))
        elif lesson and not self.prompt:
            yield from lesson.strip(page.footer, self.buttons())
        else:
            yield from bars.footer(page, self.buttons(), self.prompt.text() if self.prompt else "")
            yield from view.footer(page.footer_rows[0])

    def _classic_note(self) -> str:
        if self.prompt or self.notice:
            return self.prompt.text() if self.prompt else str(self.notice)
        passed = self.search.steps_passed
        return "" if passed is None else waiting_caption(passed).detail

    def _opened(self, index: int) -> "App":
        if index == self.current:
            return self
        folder = list(TABS)[index]
        module = import_module(f"hetmany.ui.views.{folder}.view")  # not before it is needed
        view = self.views[index] or getattr(module, folder.title()).fresh(self.search.n)
        app = replace(self, current=index, wants_classic=False)._with_view(view)
        return app._passed_to_view(Entered(self.search.step, self.search.way))

    def _staged(self, lesson: "Lesson", view: View) -> "App":
        index = list(TABS).index(type(view).__name__.lower())
        lesson = lesson.arrived(view, self.views[index])
        app = replace(self, lesson=lesson, current=index, wants_classic=False)
        return app._with_view(lesson.view or view)._sized(view.n)

    def _passed_to_view(self, action: Action) -> "App":
        view = self.view.handle(action)
        app = self._with_view(view)
        return app._sized(view.n) if view.follows_size else app  # a pasted position has its own N

    def _with_view(self, view: View) -> "App":
        before, after = self.views[: self.current], self.views[self.current + 1 :]
        return replace(self, views=(*before, view, *after))

    def _sized(self, n: int) -> "App":
        views = (v.resized(n) if v and v.follows_size and v.n != n else v for v in self.views)
        return replace(self, views=tuple(views))
