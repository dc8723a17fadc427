"""The whole window as one frozen value: its views, the open one, and what they all share."""

from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from importlib import import_module
from typing import TYPE_CHECKING, Any, cast

from hetmany.actions import (
    PLACE,
    PROGRAM,
    SEARCH,
    Action,
    Entered,
    GoToPath,
    Load,
    Notice,
    OfferClass,
    OpenPuzzle,
    OpenTab,
    Paste,
    Refuse,
    Teach,
)
from hetmany.drawing import theme
from hetmany.drawing.geometry import clamp
from hetmany.drawing.shapes import Rectangle, Scene, Shapes
from hetmany.text.language import (
    LANGUAGES,
    Message,
    UserError,
    counted,
    language,
    message,
    speaking,
)
from hetmany.textbook.way import Way
from hetmany.ui.bindings import EVERYWHERE, Binding, Bound, Do
from hetmany.ui.panels import bars
from hetmany.ui.panels.help import MOST_ROWS, SPARE_ROWS, help_screen
from hetmany.ui.panels.layout import Page, lesson_page, page_for
from hetmany.ui.panels.narration import waiting_caption
from hetmany.ui.panels.step_board import classic_scene
from hetmany.ui.prompt import Prompt, StepPrompt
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


def _prompt_for(action: Action) -> Prompt | None:
    if action is Do.SHEETS:
        from hetmany.ui.printing import PrintPrompt  # the first frame doesn't need it

        return PrintPrompt()
    return StepPrompt() if action is Do.ASK_STEP else None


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
        unopened = [None] * (len(TABS) - 1)
        return cls((Search.fresh(n or settings.n), *unopened), settings)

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
        lessons = self.lesson.buttons() if self.lesson and not self.prompt else ()
        buttons = (self.prompt or self.view).buttons()
        first_for_action: dict[Action, Bound] = {}
        for binding in (*lessons, *buttons, *own, *self.view.keys(), *EVERYWHERE):
            first_for_action.setdefault(binding.action, binding)
        return list(first_for_action.values())

    def keys(self) -> Iterator[Binding]:
        """The keys that work now. KEYS, the prompt and the lesson hide what else a key does."""
        offered = self.offered()
        from_script = [self.settings.keys_for(binding.action) for binding in offered]
        taken = {key for keys in from_script for key in keys}
        for binding, scripts_keys in zip(offered, from_script, strict=True):
            free = [key for key in binding.keys if key not in taken]
            taken.update(free)
            if keys := (*scripts_keys, *free):
                yield binding.but(keys=keys)

    def buttons(self) -> list[Binding]:
        actions = [each.action for each in (self.prompt or self.lesson or self.view).buttons()]
        return [binding for binding in self.keys() if binding.action in actions]

    def action_for(self, key: str, typed: str = "") -> Action | None:
        """What a key does now, if anything."""
        pressed = typed if typed.isdecimal() else key  # the keypad's 4 is also its left arrow
        if self.prompt and (action := self.prompt.action_for(pressed)):
            return action
        if action := self.view.action_for(key, typed):
            return action
        tab = OpenTab(int(key) - 1) if key.isdecimal() else None
        return next((binding.action for binding in self.keys() if key in binding.keys), tab)

    def job(self) -> Job | None:
        return (self.lesson and self.lesson.job()) or self.view.job()

    def chores(self) -> tuple[Job, ...]:
        program = self.views[PROGRAM]
        return program.chores() if program else ()

    def told(self, news: Action) -> "App":
        """The window after news from a chore has reached the Program view, open or not."""
        if isinstance(news, Notice):
            return self.handle(news)
        app = replace(self, current=PROGRAM, notice=None if news.ends_notice else self.notice)
        return replace(app._passed_to_view(news), current=self.current)

    def is_moving(self) -> bool:
        return self.view.is_moving() and not (self.shows_help or self.prompt)

    def press(self, action: Action) -> "App":
        """The window after an action from the user, which also puts the help or a notice away."""
        action = _prompt_for(action) or action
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
        """The window after any action.

        A new action needs no case here if it is for the open view, or names its view in `tab`.
        """
        return self._for_lesson(action) or self._for_window(action) or self._for_view(action)

    def _for_lesson(self, action: Action) -> "App | None":
        """The window after an action that opens, turns or ends the lesson; None for any other."""
        lesson = self.lesson
        match action:
            case Do.LESSON:
                return self._teaching(lesson.latest if lesson else self.bookmark)
            case Teach(place):
                return self._teaching(place)
            case Done(slide) if lesson and lesson.job():
                return self._showing(lesson.arrived(slide, self.views[PLACE]))
            case Progressed() if lesson and lesson.job():
                return self
            case OpenPuzzle() | OfferClass():
                return self._without_lesson()._for_view(action)
        return None

    def _for_window(self, action: Action) -> "App | None":
        """The window after an action that changes what the views share; None for any other."""
        match action:
            case OpenTab(index):
                return self._opened(index) if 0 <= index < len(self.views) else self
            case Do.BIGGER | Do.SMALLER if self.view.follows_size:
                change = 1 if action is Do.BIGGER else -1
                return self._sized(clamp(self.view.n + change, 1, MAX_N))
            case Notice(text):
                return replace(self, notice=text)
            case Do.OTHER_LANGUAGE:
                return replace(self, language=LANGUAGES[1 - LANGUAGES.index(self.language)])
            case Do.FULL_SCREEN:
                return replace(self, is_full_screen=not self.is_full_screen)
            case Do.CLASSIC:
                app = self._opened(SEARCH)._with_search(line=None)  # it has no code to follow
                return replace(app, wants_classic=not self.wants_classic)
            case Do.CANCEL if self.view.handle(action) == self.view:  # it has nothing to cancel
                return self._escaped()
        return None

    def _for_view(self, action: Action) -> "App":
        """The window after the view that an action is for has been opened, and has handled it."""
        match action:
            case Do.LINES | Keys.INDICES:  # the classic view would not show them
                return replace(self, wants_classic=False)._passed_to_view(action)
            case GoToPath():
                return self._opened(SEARCH)._passed_to_view(action)
            case Paste(text) if self.current != PROGRAM:
                return self._for_view(Load(text))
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
        yield Rectangle(page.box, theme.PAGE)
        if self.lesson:
            yield from self.lesson.top_bar(page, self.view.size())
        else:
            tabs = [(str(title), OpenTab(index)) for index, title in enumerate(TABS.values())]
            yield from bars.top_bar(page, tabs, self.current, self.view.size())
        if self.shows_help:
            yield from help_screen(page, self._keys_for_help(), self.view.way)
            return
        if self.prompt and (asking := self.prompt.shapes(page)):
            yield from asking
            yield from bars.footer(page, self.buttons())
            return
        yield from self.lesson.shapes(self.view, page) if self.lesson else self.view.shapes(page)
        yield from self._footer(page)

    def _keys_for_help(self) -> list[Binding]:
        """All the keys or, where they don't fit, those that have no button and no other help."""
        keys = list(self.keys())
        if len(keys) <= MOST_ROWS + SPARE_ROWS:
            return keys
        in_any_help = [each for each in EVERYWHERE if each not in (Do.HELP, Do.CANCEL)]
        shown_elsewhere = [*in_any_help, *(each.action for each in self.view.buttons())]
        return [each for each in keys if each.action not in shown_elsewhere]

    def _footer(self, page: Page) -> Shapes:
        if self.notice:
            yield from bars.notice(page, str(self.notice))
        elif self.lesson and not self.prompt:
            yield from self.lesson.strip(page.footer, self.buttons())
        else:
            yield from bars.footer(page, self.buttons(), self.prompt.text() if self.prompt else "")
            yield from self.view.footer(page.footer_rows[0])

    def _classic_note(self) -> str:
        """The one line that the classic view may show: a prompt, a notice or a jump's progress."""
        if self.prompt:
            return self.prompt.text()
        if self.notice:
            return str(self.notice)
        passed = self.search.steps_passed
        return "" if passed is None else waiting_caption(passed).detail

    def _escaped(self) -> "App":
        """After Esc: out of the lesson, or else of full screen, or else of the classic view."""
        if self.lesson and not self.wants_classic:
            return self._without_lesson()
        stays_classic = self.wants_classic and self.is_full_screen
        return replace(self, is_full_screen=False, wants_classic=stays_classic)

    def _teaching(self, place: int) -> "App":
        """On the way to a slide of the lesson. The other views take the search's direction."""
        from hetmany.ui.lesson.lesson import Lesson  # the first frame doesn't need it

        try:
            lesson = self.lesson or Lesson()
        except UserError as error:
            return replace(self, notice=error.reason)
        return replace(self._with_search(way=Way.COLUMNS), lesson=lesson.turned_to(place))

    def _showing(self, lesson: "Lesson") -> "App":
        """With the view of the lesson's slide open. A slide with a mistake leaves the last one."""
        app = replace(self, lesson=lesson, wants_classic=False)
        view = lesson.slide.view
        if view is None:
            return app
        index = list(TABS).index(type(view).__name__.lower())
        return replace(app, current=index)._with_view(view)._sized(view.n)

    def _without_lesson(self) -> "App":
        return replace(self, lesson=None, bookmark=self.lesson.latest) if self.lesson else self

    def _opened(self, index: int) -> "App":
        """With this tab open, and its view told where the search stands."""
        if index == self.current:
            return self
        folder = list(TABS)[index]
        module = import_module(f"hetmany.ui.views.{folder}.view")  # not before it is needed
        view = self.views[index] or getattr(module, folder.title()).fresh(self.search.n)
        app = replace(self, current=index, wants_classic=False)._with_view(view)
        return app._passed_to_view(Entered(self.search.step, self.search.way))

    def _passed_to_view(self, action: Action) -> "App":
        view = self.view.handle(action)
        app = self._with_view(view)
        return app._sized(view.n) if view.follows_size else app  # a pasted position has its own N

    def _with_view(self, view: View, index: int | None = None) -> "App":
        """With this view in a tab: the open one, unless another is given."""
        views = list(self.views)
        views[self.current if index is None else index] = view
        return replace(self, views=tuple(views))

    def _with_search(self, **changes: Any) -> "App":
        return self._with_view(replace(self.search, **changes), SEARCH)

    def _sized(self, n: int) -> "App":
        """With every view that shares its N on a board of this size."""
        views = (v.resized(n) if v and v.follows_size and v.n != n else v for v in self.views)
        return replace(self, views=tuple(views))
