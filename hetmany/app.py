"""The whole window as one frozen value: its views, the open one, and what they all share."""

from dataclasses import dataclass, field, replace

from hetmany import bindings
from hetmany.actions import (
    Action,
    Do,
    Entered,
    GoToPath,
    Load,
    OfferProgram,
    OpenTab,
    Refuse,
    Speak,
)
from hetmany.bindings import Binding
from hetmany.drawing import theme
from hetmany.drawing.geometry import clamp
from hetmany.drawing.shapes import Rectangle, Scene, Shapes
from hetmany.panels import bars
from hetmany.panels.classic import classic_scene
from hetmany.panels.help import help_screen
from hetmany.panels.layout import Page, page_for
from hetmany.text.language import LANGUAGES, language, ngettext, speaking
from hetmany.views.compare.view import Compare
from hetmany.views.gallery.view import Gallery
from hetmany.views.jobs import Job
from hetmany.views.place.view import Place
from hetmany.views.program.confirmation import Offer
from hetmany.views.quiz.view import Quiz
from hetmany.views.search.view import Search
from hetmany.views.view import View
from solver import MAX_N

VIEWS = (Search.fresh, Place, Quiz.fresh, Gallery.fresh, Compare.fresh)
SEARCH, PLACE, PROGRAM = 0, 1, len(VIEWS)  # a pupil's program gets a tab after the others


@dataclass(frozen=True)
class App:
    views: tuple[View, ...]
    current: int = SEARCH
    language: str = field(default_factory=language)
    shows_help: bool = False
    wants_classic: bool = False
    is_full_screen: bool = False

    @classmethod
    def fresh(cls, n: int = 8) -> "App":
        return cls(tuple(fresh(n) for fresh in VIEWS))

    @property
    def view(self) -> View:
        return self.views[self.current]

    @property
    def search(self) -> Search:
        search = self.views[SEARCH]
        assert isinstance(search, Search)
        return search

    @property
    def is_classic(self) -> bool:
        return self.wants_classic and not self.shows_help  # help needs the whole window

    def title(self) -> str:
        with speaking(self.language):
            n = self.view.n
            return ngettext("{count} queen", "{count} queens", n).format(count=n)

    def keys(self) -> list[Binding]:
        """The keys that work now. Of two bindings of one key, the first counts."""
        offered = (*self.view.buttons(), *self.view.other_keys(), *bindings.EVERYWHERE)
        by_key: dict[str, Binding] = {}
        for binding in offered:
            by_key.setdefault(binding.keys[0], binding)
        return list(by_key.values())

    def action_for(self, key: str) -> Action | None:
        if key.isdecimal():
            return OpenTab(int(key) - 1)
        return next((binding.action for binding in self.keys() if key in binding.keys), None)

    def job(self) -> Job | None:
        return self.view.job()

    def is_moving(self) -> bool:
        return self.view.is_moving() and not self.shows_help

    def press(self, action: Action) -> "App":
        """An action from the user. Unlike the results of jobs, it puts the help away."""
        if action is Do.HELP or (action is Do.CANCEL and self.shows_help):
            return replace(self, shows_help=not self.shows_help)
        keeps_help = isinstance(action, Speak) or action in (Do.OTHER_LANGUAGE, Do.FULL_SCREEN)
        return replace(self, shows_help=self.shows_help and keeps_help).handle(action)

    def handle(self, action: Action) -> "App":
        match action:
            case OpenTab(index):
                return self._opened(index) if 0 <= index < len(self.views) else self
            case Do.BIGGER | Do.SMALLER if self.view.follows_size:
                n = clamp(self.view.n + (1 if action is Do.BIGGER else -1), 1, MAX_N)
                return self._sized(n)
            case Speak(code):
                return replace(self, language=code)
            case Do.OTHER_LANGUAGE:
                return replace(self, language=LANGUAGES[1 - LANGUAGES.index(self.language)])
            case Do.FULL_SCREEN:
                return replace(self, is_full_screen=not self.is_full_screen)
            case Do.CLASSIC:
                return replace(self._opened(SEARCH), wants_classic=not self.wants_classic)
            case Do.CANCEL if self.view.handle(action) == self.view:  # it has nothing to cancel
                stays_classic = self.wants_classic and self.is_full_screen
                return replace(self, is_full_screen=False, wants_classic=stays_classic)
            case GoToPath():
                return self._opened(SEARCH)._passed_to_view(action)
            case Load() | Refuse():
                return self._opened(PLACE)._passed_to_view(action)
            case OfferProgram(path):
                return self.with_program(Offer(self.search.n, path))
        return self._passed_to_view(action)

    def with_program(self, view: View) -> "App":
        return replace(self, views=(*self.views[:PROGRAM], view))._opened(PROGRAM)

    def scene(self, pixels: tuple[int, int]) -> Scene:
        with speaking(self.language):
            if self.is_classic:
                return classic_scene(pixels, self.search.step, self.search.steps_passed)
            page = page_for(pixels)
            return Scene(tuple(self._shapes(page)), page.scale)

    def _shapes(self, page: Page) -> Shapes:
        view = self.view
        yield Rectangle(page.box, theme.PAGE)
        titles = [each.title() for each in self.views]
        yield from bars.top_bar(page, titles, self.current, view.n if view.follows_size else None)
        if self.shows_help:
            yield from help_screen(page, self.keys())
        else:
            yield from bars.footer(page, view.buttons())
            yield from view.shapes(page)

    def _opened(self, index: int) -> "App":
        if index == self.current:
            return self
        return replace(self, current=index, wants_classic=False)._passed_to_view(
            Entered(self.search.step)
        )

    def _passed_to_view(self, action: Action) -> "App":
        views = list(self.views)
        views[self.current] = view = self.view.handle(action)
        app = replace(self, views=tuple(views))
        return app._sized(view.n) if view.follows_size else app  # a pasted position has its own N

    def _sized(self, n: int) -> "App":
        views = (v.resized(n) if v.follows_size and v.n != n else v for v in self.views)
        return replace(self, views=tuple(views))
