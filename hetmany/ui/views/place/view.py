"""Ustaw sam: the pupil places queens anywhere, and may ask what can become of them."""

from dataclasses import dataclass, field, replace
from functools import cached_property

import solver
from hetmany.actions import Action, Choose, Copy, Load, MoveCursor, Refuse
from hetmany.drawing import theme
from hetmany.drawing.shapes import Mouse, Shapes
from hetmany.text.language import Message, UserError, _, message, ngettext
from hetmany.text.writing import write_columns, write_position
from hetmany.ui.bindings import Binding, Bound, Do, Key
from hetmany.ui.panels import board as marks
from hetmany.ui.panels import narration, widgets
from hetmany.ui.panels.board import Board
from hetmany.ui.panels.layout import Page, large_board
from hetmany.ui.panels.widgets import Caption
from hetmany.ui.views import cursor
from hetmany.ui.views.cursor import CURSOR
from hetmany.ui.views.jobs import Job
from hetmany.ui.views.place.assessment import Assessment, assess
from hetmany.ui.views.view import View
from solver import Square
from solver.board import held_lines, squares_of, squares_on

UNDO_DEPTH = 500
Queens = tuple[Square, ...]  # in the order in which they were placed


class Keys(Key):
    PLACE_OR_LIFT = "space enter", message("Place or lift")
    HINT = "h", message("Hint")
    COMPLETE = "d", message("Complete")
    SHADE = "a", message("Attacked squares")
    UNDO = "ctrl+z backspace", message("Undo")
    CLEAR = "home delete", message("Clear")
    ASSESS = "s", message("Can it be completed?")


@dataclass(frozen=True)
class Place(View):
    queens: Queens = ()
    history: tuple[tuple[int, Queens], ...] = ()
    assessment: Assessment = field(default_factory=Assessment)
    cursor: Square = cursor.HOME
    shades_attacks: bool = True
    request: Keys | None = None  # ASSESS, HINT or COMPLETE; it lasts until the position changes
    notice: Message | None = None

    def resized(self, n: int) -> "Place":
        return self._changed((), n)

    def handle(self, action: Action) -> "Place":
        match action:
            case MoveCursor():
                return replace(self, cursor=cursor.moved(self.cursor, action, self.n))
            case Keys.SHADE:
                return replace(self, shades_attacks=not self.shades_attacks)
            case Keys.ASSESS | Keys.HINT | Keys.COMPLETE:
                return replace(self, request=action, notice=None)._completed_if_asked()
            case Assessment():
                return replace(self, assessment=action)._completed_if_asked()
            case Do.CANCEL if self.job():
                return replace(self, assessment=replace(self.assessment, is_final=True))
            case Refuse(reason):
                return replace(self, notice=reason)
            case Copy(text):
                return replace(self, notice=message("Copied: {text}", text=text))
        return self._edited_by(action)

    def _edited_by(self, action: Action) -> "Place":
        """The view after an action that changes the position; itself, after any other."""
        match action:
            case Choose(Square() as square):
                return replace(self._toggled(square), cursor=square)
            case Keys.PLACE_OR_LIFT:
                return self._toggled(self.cursor)
            case Keys.CLEAR:
                return self._changed((), self.n)
            case Keys.UNDO if self.history:
                n, queens = self.history[-1]
                return replace(self._changed(queens, n), history=self.history[:-1])
            case Load(text):
                return self._loaded(text)
        return self

    def replacing(self, earlier: "Place") -> "Place":
        """This view in place of another, whose position stays within reach of Ctrl+Z."""
        if earlier.queens in ((), self.queens):
            return replace(self, history=earlier.history)
        return replace(self, history=(*earlier.history, (earlier.n, earlier.queens)))

    def job(self) -> Job | None:
        # Telling unasked would spoil the exercise: finding the dead end is the pupil's part.
        if self.assessment.is_final or not (self.request or self._is_solved):
            return None
        return Job(assess, (self.n, self.queens))

    def buttons(self) -> tuple[Bound, ...]:
        return tuple(key for key in Keys if key is not Keys.ASSESS)

    def keys(self) -> tuple[Bound, ...]:
        return (*Keys, *self._clipboard_keys(), *CURSOR)

    def shapes(self, page: Page) -> Shapes:
        places = large_board(page, self.n)
        yield from self._board(places.board)
        yield widgets.card(places.panel)
        inside = places.panel.inset(widgets.PADDING, 14)
        buttons, inside = inside.cut_bottom(0 if page.is_lesson else 30)
        question, inside = inside.cut_bottom(34)
        caption, aside = inside.cut_top(inside.height * 0.48)
        yield from widgets.caption(caption, self._caption(page))
        remark = self.assessment.hint() if self._shows_hint else str(self.notice or "")
        yield from widgets.aside(aside.cut_bottom(10)[1], remark)
        yield from widgets.key_buttons(question, [Keys.ASSESS])
        if not page.is_lesson:
            yield from widgets.key_buttons(buttons, self._clipboard_keys())

    def instruction(self) -> str:
        return _("Click a square to place or lift a queen, or use the arrows and Space.")

    @property
    def _is_solved(self) -> bool:
        return len(self.queens) == self.n and not any(solver.attacks(self.queens))

    @property
    def _shows_hint(self) -> bool:
        """Whether a hint was asked for, or Complete: a hint is the way out if that fails."""
        return self.request in (Keys.HINT, Keys.COMPLETE)

    @cached_property
    def _attacked_squares(self) -> set[Square]:
        """The empty squares that some queen attacks."""
        lines = held_lines(self.queens)
        return {square for line in lines for square in squares_on(line, self.n)} - set(self.queens)

    def _caption(self, page: Page) -> Caption:
        """How the position stands. Unasked, it says only what anyone can see on the board."""
        n = self.n
        count = len(self.queens)
        if attack := next(solver.attacks(self.queens), None):
            return narration.attack_caption(attack)
        if count == n:
            return self._solution_caption(page)
        if self.request:
            return self.assessment.caption(n, is_board_empty=not count)
        if not count:
            headline = ngettext("Place {count} queen.", "Place {count} queens.", n).format(count=n)
            return Caption(headline, _("No two may stand in one row, column or diagonal."))
        if len(self._attacked_squares) + count == n * n:
            detail = _("This can't be completed. Lift a queen and try it on another square.")
            return Caption(_("No safe square is left."), detail, theme.AMBER)
        headline = _("Queens placed: {count} of {n}.").format(count=count, n=n)
        return Caption(headline, _("No queen attacks another."))

    def _solution_caption(self, page: Page) -> Caption:
        if page.is_lesson:  # the list and the number go by rows, and the lesson doesn't
            return Caption(_("That is a solution!"), _("No queen attacks another."), theme.GREEN)
        columns = tuple(queen.column for queen in sorted(self.queens))
        if self.assessment.number:
            return narration.solution_caption(self.assessment.number, columns)
        return Caption(_("That is a solution!"), write_columns(columns), theme.GREEN)

    def _clipboard_keys(self) -> tuple[Bound, Bound]:
        copy = Copy(write_position(self.n, self.queens))
        return Binding(("ctrl+c",), copy, message("Copy")), Do.PASTE

    def _board(self, board: Board) -> Shapes:
        attacked = self._attacked_squares if self.shades_attacks else set()
        tints = dict.fromkeys(attacked, theme.RED)
        yield from marks.position(board, self.queens, tints, self.cursor)
        yield from (marks.dot(board, square) for square in attacked)
        yield from (marks.attack_line(board, attack) for attack in solver.attacks(self.queens))
        if self._is_solved:
            yield marks.solved(board)
        yield marks.frame(board, self.cursor, theme.BLUE)
        if self._shows_hint and (square := self.assessment.place):
            yield marks.ghost(board, square, theme.GREEN)
            yield from marks.badge(board, square, theme.GREEN)
        if self._shows_hint and (square := self.assessment.lift):
            yield marks.frame(board, square, theme.AMBER)
            yield from marks.badge(board, square, theme.AMBER)
        yield marks.touchable(board, Choose, Mouse.CLICK)

    def _toggled(self, square: Square) -> "Place":
        others = tuple(queen for queen in self.queens if queen != square)
        return self._changed(others if square in self.queens else (*others, square), self.n)

    def _changed(self, queens: Queens, n: int) -> "Place":
        """With this position, the old one kept for Ctrl+Z, and what was asked forgotten."""
        if (n, queens) == (self.n, self.queens):
            return replace(self, request=None, notice=None)
        history = (*self.history[1 - UNDO_DEPTH :], (self.n, self.queens))
        here = self.cursor if n == self.n else cursor.HOME
        return Place(n, queens, history, Assessment(), here, self.shades_attacks)

    def _completed_if_asked(self) -> "Place":
        example = self.assessment.example
        if self.request is not Keys.COMPLETE or not example:
            return self
        added = (square for square in squares_of(example) if square not in self.queens)
        return self._changed((*self.queens, *added), self.n)

    def _loaded(self, text: str) -> "Place":
        from hetmany.homework.positions.reader import read_for_board  # the reader is slow to import

        try:
            position = read_for_board(text, self.n)
        except UserError as error:
            return replace(self, notice=error.reason, request=None)
        return replace(self._changed(position.queens, position.n), notice=position.described)
