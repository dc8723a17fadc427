"""Rozwiązania: every solution, page by page, or the basic ones with their families."""

from dataclasses import dataclass, replace

import solver
from hetmany.actions import Action, Choose, Entered, GoToPath, MoveCursor, Select
from hetmany.drawing import theme
from hetmany.drawing.geometry import Box, clamp
from hetmany.drawing.shapes import RIGHT, Part, Region, Shapes
from hetmany.drawing.text import label
from hetmany.text.language import _, grouped, message, ngettext
from hetmany.ui.bindings import Binding, Bound, Do, Key
from hetmany.ui.panels import board as marks
from hetmany.ui.panels import narration, widgets
from hetmany.ui.panels.layout import Page, with_panel
from hetmany.ui.panels.widgets import Caption
from hetmany.ui.views.cursor import CURSOR
from hetmany.ui.views.gallery.thumbnails import family_caption, family_of, thumbnails
from hetmany.ui.views.jobs import Done, Job, Task
from hetmany.ui.views.solution_list import SolutionList
from hetmany.ui.views.view import View
from solver.board import squares_of
from solver.stepper import Columns
from solver.symmetry import Symmetry, transformed

PAGE = 12
LARGEST_COUNTED = 14  # past it, the total would keep the first page waiting
LARGEST_REACHABLE = 13  # up to it, the search quickly reaches any solution at all


class Keys(Key):
    PREVIOUS_PAGE = "pageup", message("Previous"), None, True
    NEXT_PAGE = "pagedown", message("Next"), None, True
    GROUP = "tab .", message("All or basic")
    TURN = "space", message("Turn or reflect")


@dataclass(frozen=True)
class Gallery(View):
    found: SolutionList
    other_list: SolutionList  # the basic solutions while all are shown, and the other way round
    chosen: int = 0
    symmetry: Symmetry = Symmetry.IDENTITY
    totals: tuple[int, int] | None = None  # of all the solutions, and of the basic ones
    is_stopped: bool = False

    @classmethod
    def fresh(cls, n: int) -> "Gallery":
        return cls(n, SolutionList(n), SolutionList(n, distinct=True))

    def resized(self, n: int) -> "Gallery":
        fresh = replace(self.fresh(n), way=self.way)
        return fresh._regrouped() if self.found.distinct else fresh

    @property
    def page(self) -> range:
        first = self.chosen // PAGE * PAGE
        return range(first, first + PAGE)

    @property
    def solution(self) -> Columns | None:
        """The chosen solution, as the search lists it. It is the picture that gets turned."""
        if not self.found.solutions:
            return None
        return self.way.solution(transformed(self._drawn(self.chosen), self.symmetry))

    def handle(self, action: Action) -> "Gallery":
        match action:
            case Entered(way=way):
                return replace(self, way=way)
            case Keys.GROUP:
                return self._regrouped()
            case Choose(Symmetry() as symmetry):
                return replace(self, symmetry=symmetry)
            case Keys.TURN if self.found.distinct:
                order = list(Symmetry)
                return replace(self, symmetry=order[(order.index(self.symmetry) + 1) % len(order)])
            case SolutionList() if action.supersedes(self.found):
                return replace(self, found=action)
            case Done(tuple() as totals):
                return replace(self, totals=totals)
            case Do.CANCEL if self.job():
                return replace(self, is_stopped=True)
        index = self._index_after(action)
        return self if index is None else self._at(index)

    def _index_after(self, action: Action) -> int | None:
        """The solution that an action chooses, if it chooses one."""
        match action:
            case Select(index):
                return index
            case MoveCursor(rows, columns):
                return self.chosen + rows * self._per_row() + columns
            # Each basic solution has its own family to show, so a remote stops at every one.
            case Keys.NEXT_PAGE:
                return self.chosen + 1 if self.found.distinct else self.page.start + PAGE
            case Keys.PREVIOUS_PAGE:
                return self.chosen - 1 if self.found.distinct else self.page.start - PAGE
            case Do.RESTART:
                return 0
        return None

    def job(self) -> Job | None:
        if self.is_stopped:
            return None
        filling = self.found.job_for(self.page.stop + 1)  # one more, to turn the page to
        needs_count = self.totals is None and self.n <= LARGEST_COUNTED
        return filling or (Job(_count, (self.n,)) if needs_count else None)

    def buttons(self) -> tuple[Bound, ...]:
        solution = self.solution
        if solution is None:
            return (Keys.GROUP,)
        buttons: list[Bound] = [key for key in Keys if self.found.distinct or key is not Keys.TURN]
        # A turned solution may lie too far ahead; one that has been listed is within reach.
        if self.n <= LARGEST_REACHABLE or solution <= self.found.solutions[-1]:
            buttons.append(Binding(("enter",), GoToPath(solution), message("Show in the search")))
        return tuple(buttons)

    def keys(self) -> tuple[Bound, ...]:
        return (*CURSOR, Do.RESTART)

    def shapes(self, page: Page) -> Shapes:
        places = with_panel(page, self.n)
        board = places.board._replace(way=self.way)
        yield from marks.position(board, squares_of(self.solution or ()))
        yield from widgets.caption(places.caption, self.caption())
        yield from self._panel(places.tall_panel)

    def caption(self) -> Caption:
        solution = self.solution
        if solution is None and self.found.is_complete:
            return narration.no_solution_caption(self.n)
        if solution is None:
            return Caption(_("No solution found yet."), "")
        if self.found.distinct:
            return family_caption(self.chosen + 1, solution)
        return narration.solution_caption(self.chosen + 1, solution)

    def _panel(self, panel: Box) -> Shapes:
        header, inside = widgets.panel_parts(panel)
        yield widgets.card(panel)
        distinct = self.found.distinct
        nothing = Action()  # for the tab that is open already
        choices = [
            (_("All"), Keys.GROUP if distinct else nothing),
            (_("Basic"), nothing if distinct else Keys.GROUP),
        ]
        yield from widgets.tabs(header, choices, distinct)
        yield label(header.cut_right(240)[0], self._range_shown(), theme.NOTE, RIGHT)
        if distinct and self.found.solutions:
            family, inside = inside.cut_bottom(inside.height * 0.54)
            yield from family_of(family, self._drawn(self.chosen), self.symmetry)
            yield Region(family.inset(-10, 0)._replace(height=family.height + 6), Part.FAMILY)
        cells = inside.cells(PAGE // self._per_row(), self._per_row())
        drawn = {i: self._drawn(i) for i in self.page if i < len(self.found.solutions)}
        yield from thumbnails(cells, drawn, self.chosen)

    def _range_shown(self) -> str:
        count = len(self.found.solutions)
        if not count:
            return ""
        first = grouped(self.page.start + 1)
        last = grouped(min(self.page.stop, count))
        if self.totals:
            count = self.totals[self.found.distinct]
        text = _("{first}–{last} of {count}")
        if not self.totals and not self.found.is_complete:
            text = _("{first}–{last} of at least {count}")
        return text.format(first=first, last=last, count=grouped(count))

    def instruction(self) -> str:
        count = len(self.found.solutions)
        if self.found.is_complete and not count:
            return _("Press + or − for another board.")
        if self.is_stopped:
            return _("Stopped. Press an arrow key to go on looking.")
        if self.found.job_for(self.page.stop + 1):
            text = ngettext(
                "{count} solution so far. Looking for more; Esc stops.",
                "{count} solutions so far. Looking for more; Esc stops.",
                count,
            )
            return text.format(count=grouped(count))
        return _("Click a solution, or use the arrows, to see it large.")

    def _per_row(self) -> int:
        return 6 if self.found.distinct else 4

    def _drawn(self, index: int) -> Columns:
        return self.way.solution(self.found.solutions[index])

    def _regrouped(self) -> "Gallery":
        """With the basic solutions in place of them all, or the other way round."""
        return Gallery(self.n, self.other_list, self.found, totals=self.totals, way=self.way)

    def _at(self, index: int) -> "Gallery":
        chosen = clamp(index, 0, len(self.found.solutions) - 1)
        return replace(self, chosen=chosen, symmetry=Symmetry.IDENTITY, is_stopped=False)


def _count(n: int) -> Task:
    everything = yield from solver.count_solutions(n)
    return everything, (yield from solver.count_solutions(n, distinct=True))
