"""Rozwiązania: every solution, page by page, or the basic ones with their families."""

from dataclasses import dataclass, replace

import solver
from hetmany import bindings
from hetmany.actions import Action, Do, GoToPath, MoveCursor, Select
from hetmany.bindings import Binding
from hetmany.drawing import theme
from hetmany.drawing.geometry import Box, clamp
from hetmany.drawing.shapes import RIGHT, Shapes
from hetmany.drawing.text import label
from hetmany.panels import board as marks
from hetmany.panels import narration, widgets
from hetmany.panels.layout import Page, with_panel
from hetmany.panels.widgets import Caption
from hetmany.text.language import _, grouped, ngettext
from hetmany.views.gallery.thumbnails import Turn, family_caption, family_of, thumbnails
from hetmany.views.jobs import Job, Task
from hetmany.views.solution_list import Found, Shelf
from hetmany.views.view import View
from solver.stepper import Columns
from solver.symmetry import Symmetry, transformed

PAGE = 12
LARGEST_COUNTED = 14  # past it, the total would keep the first page waiting
LARGEST_REACHABLE = 13  # up to it, the search quickly reaches any solution at all


@dataclass(frozen=True)
class Counted(Action):
    everything: int
    basic: int


@dataclass(frozen=True)
class Gallery(View):
    shelf: Shelf
    other_shelf: Shelf
    chosen: int = 0
    symmetry: Symmetry = Symmetry.IDENTITY
    totals: Counted | None = None
    is_stopped: bool = False

    @classmethod
    def fresh(cls, n: int) -> "Gallery":
        return cls(n, Shelf(n), Shelf(n, distinct=True))

    def title(self) -> str:
        return _("Solutions")

    def resized(self, n: int) -> "Gallery":
        return self.fresh(n).handle(Do.GROUP) if self.shelf.distinct else self.fresh(n)

    @property
    def page(self) -> range:
        first = self.chosen // PAGE * PAGE
        return range(first, first + PAGE)

    @property
    def solution(self) -> Columns | None:
        found = self.shelf.solutions
        return transformed(found[self.chosen], self.symmetry) if found else None

    def handle(self, action: Action) -> "Gallery":
        match action:
            case Select(index):
                return self._at(index)
            case MoveCursor(rows, columns):
                return self._at(self.chosen + rows * self._across() + columns)
            case Do.NEXT_PAGE:
                return self._at(self.page.stop)
            case Do.PREVIOUS_PAGE:
                return self._at(self.page.start - PAGE)
            case Do.RESTART:
                return self._at(0)
            case Do.GROUP:
                return Gallery(self.n, self.other_shelf, self.shelf, totals=self.totals)
            case Turn(symmetry):
                return replace(self, symmetry=symmetry)
            case Do.TURN if self.shelf.distinct:
                order = list(Symmetry)
                return replace(self, symmetry=order[(order.index(self.symmetry) + 1) % len(order)])
            case Found():
                return replace(self, shelf=self.shelf.with_found(action))
            case Counted():
                return replace(self, totals=action)
            case Do.CANCEL if self.job():
                return replace(self, is_stopped=True)
        return self

    def job(self) -> Job | None:
        if self.is_stopped:
            return None
        filling = self.shelf.job_for(self.page.stop + 1)  # one more, to turn the page to
        needs_count = self.totals is None and self.n <= LARGEST_COUNTED
        return filling or (Job(_count, (self.n,)) if needs_count else None)

    def buttons(self) -> tuple[Binding, ...]:
        solution = self.solution
        if solution is None:
            return (bindings.GROUP,)
        buttons = [bindings.PREVIOUS_PAGE, bindings.NEXT_PAGE, bindings.GROUP]
        if self.shelf.distinct:
            buttons.append(bindings.TURN)
        # What the shelf has reached, the search can reach as quickly.
        if self.n <= LARGEST_REACHABLE or solution <= self.shelf.solutions[-1]:
            buttons.append(replace(bindings.SHOW_IN_SEARCH, action=GoToPath(solution)))
        return tuple(buttons)

    def other_keys(self) -> tuple[Binding, ...]:
        return (*bindings.CURSOR, bindings.RESTART)

    def shapes(self, page: Page) -> Shapes:
        places = with_panel(page, self.n)
        yield from marks.squares(places.board, {})
        yield from marks.numbers(places.board)
        yield marks.grid(places.board, self.solution or ())
        yield from widgets.caption(places.caption, self.caption())
        yield from self._panel(places.tall_panel)
        yield widgets.instruction(page.footer, self._instruction())

    def caption(self) -> Caption:
        solution = self.solution
        if solution is None and self.shelf.is_complete:
            return narration.no_solution_caption(self.n)
        if solution is None:
            return Caption(_("No solution found yet."), "")
        if self.shelf.distinct:
            return family_caption(self.chosen + 1, solution)
        return narration.solution_caption(self.chosen + 1, solution)

    def _panel(self, panel: Box) -> Shapes:
        header, inside = widgets.panel_parts(panel)
        yield widgets.card(panel)
        stay, distinct = Action(), self.shelf.distinct
        choices = [(_("All"), Do.GROUP if distinct else stay)]
        choices += [(_("Basic"), stay if distinct else Do.GROUP)]
        yield from widgets.tabs(header, choices, distinct)
        yield label(header.cut_right(240)[0], self._extent(), theme.NOTE, RIGHT)
        if distinct and self.shelf.solutions:
            family, inside = inside.cut_bottom(inside.height * 0.54)
            yield from family_of(family, self.shelf.solutions[self.chosen], self.symmetry)
        cells = inside.cells(PAGE // self._across(), self._across())
        yield from thumbnails(cells, self.shelf.solutions, self.page, self.chosen)

    def _extent(self) -> str:
        found = len(self.shelf.solutions)
        if not found:
            return ""
        first, last = grouped(self.page.start + 1), grouped(min(self.page.stop, found))
        if self.totals:
            found = self.totals.basic if self.shelf.distinct else self.totals.everything
        text = _("{first}–{last} of {count}")
        if not self.totals and not self.shelf.is_complete:
            text = _("{first}–{last} of at least {count}")
        return text.format(first=first, last=last, count=grouped(found))

    def _instruction(self) -> str:
        found = len(self.shelf.solutions)
        if self.shelf.is_complete and not found:
            return _("Press + or − for another board.")
        if self.is_stopped:
            return _("Stopped. Press an arrow key to go on looking.")
        if self.shelf.job_for(self.page.stop + 1):
            text = ngettext(
                "{count} solution so far. Looking for more; Esc stops.",
                "{count} solutions so far. Looking for more; Esc stops.",
                found,
            )
            return text.format(count=grouped(found))
        return _("Click a solution, or use the arrows, to see it large.")

    def _across(self) -> int:
        return 6 if self.shelf.distinct else 4

    def _at(self, index: int) -> "Gallery":
        chosen = clamp(index, 0, len(self.shelf.solutions) - 1)
        return replace(self, chosen=chosen, symmetry=Symmetry.IDENTITY, is_stopped=False)


def _count(n: int) -> Task:
    everything = yield from solver.count_solutions(n)
    yield Counted(everything, (yield from solver.count_solutions(n, distinct=True)))
