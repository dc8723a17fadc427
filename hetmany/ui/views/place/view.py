"""Ustaw sam: the pupil places queens anywhere, and may ask what can become of them."""

from dataclasses import dataclass, field, replace

import solver
from hetmany.actions import Action, Choose, Copy, Load, MoveCursor, Refuse
from hetmany.drawing import theme
from hetmany.drawing.shapes import Mouse, Shapes
from hetmany.text.language import Message, UserError, _, message
from hetmany.text.writing import write_position
from hetmany.ui.bindings import Binding, Bound, Do, Key
from hetmany.ui.panels import board as marks
from hetmany.ui.panels import narration, widgets
from hetmany.ui.panels.board import Board
from hetmany.ui.panels.layout import Page, large_board
from hetmany.ui.views import cursor
from hetmany.ui.views.cursor import CURSOR
from hetmany.ui.views.jobs import Job
from hetmany.ui.views.place.assessment import (
    Assessment,
    assess,
    assessment_caption,
    attacked_squares,
    good_square,
    hint_sentence,
    progress_caption,
    solved_caption,
)
from hetmany.ui.views.view import View
from solver import Square
from solver.board import squares_of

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
            case Choose(Square() as square):
                return replace(self._toggled(square), cursor=square)
            case Keys.PLACE_OR_LIFT:
                return self._toggled(self.cursor)
            case MoveCursor():
                return replace(self, cursor=cursor.moved(self.cursor, action, self.n))
            case Keys.CLEAR:
                return self._changed((), self.n)
            case Keys.UNDO if self.history:
                n, queens = self.history[-1]
                return replace(self._changed(queens, n), history=self.history[:-1])
            case Keys.SHADE:
                return replace(self, shades_attacks=not self.shades_attacks)
            case Keys.ASSESS | Keys.HINT | Keys.COMPLETE:
                return replace(self, request=action, notice=None)._completed_if_asked()
            case Assessment():
                return replace(self, assessment=action)._completed_if_asked()
            case Do.CANCEL if self.job():
                return replace(self, assessment=replace(self.assessment, is_final=True))
            case Load(text):
                return self._loaded(text)
            case Refuse(reason):
                return replace(self, notice=reason)
            case Copy(text):
                return replace(self, notice=message("Copied: {text}", text=text))
        return self

    def job(self) -> Job | None:
        if self.assessment.is_final or not self._shows_assessment:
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
        buttons, inside = places.panel.inset(widgets.PADDING, 14).cut_bottom(30)
        question, inside = inside.cut_bottom(34)
        caption, aside = inside.cut_top(inside.height * 0.48)
        yield from widgets.caption(caption, self._caption())
        yield from widgets.aside(aside.cut_bottom(10)[1], self._aside())
        yield from widgets.key_buttons(question, [Keys.ASSESS])
        yield from widgets.key_buttons(buttons, self._clipboard_keys())

    def instruction(self) -> str:
        return _("Click a square to place or lift a queen, or use the arrows and Space.")

    @property
    def _is_solved(self) -> bool:
        return len(self.queens) == self.n and not any(solver.attacks(self.queens))

    @property
    def _shows_assessment(self) -> bool:
        """Telling unasked would spoil the exercise: finding the dead end is the pupil's part."""
        return self.request is not None or self._is_solved

    @property
    def _shows_hint(self) -> bool:
        return self.request in (
            Keys.HINT,
            Keys.COMPLETE,
        )  # a hint is the way out if it can't be done

    def _caption(self) -> widgets.Caption:
        if attack := next(solver.attacks(self.queens), None):
            return narration.attack_caption(attack)
        if self._is_solved:
            return solved_caption(self.queens, self.assessment.number)
        if self.request:
            return assessment_caption(self.n, self.queens, self.assessment)
        return progress_caption(self.n, self.queens)

    def _clipboard_keys(self) -> tuple[Bound, Bound]:
        copy = Copy(write_position(self.n, self.queens))
        return Binding(("ctrl+c",), copy, message("Copy")), Do.PASTE

    def _aside(self) -> str:
        if self._shows_hint:
            return hint_sentence(self.queens, self.assessment)
        return str(self.notice or "")

    def _board(self, board: Board) -> Shapes:
        attacked = attacked_squares(self.n, self.queens) if self.shades_attacks else set()
        yield from marks.position(
            board, self.queens, dict.fromkeys(attacked, theme.RED), self.cursor
        )
        yield from (marks.dot(board, square) for square in attacked)
        yield from (marks.attack_line(board, attack) for attack in solver.attacks(self.queens))
        if self._is_solved:
            yield marks.solved(board)
        yield marks.frame(board, self.cursor, theme.BLUE)
        if self._shows_hint:
            yield from self._hint(board)
        yield marks.touchable(board, Choose, Mouse.CLICK)

    def _hint(self, board: Board) -> Shapes:
        if square := good_square(self.assessment.example or (), self.queens):
            yield marks.ghost(board, square, theme.GREEN)
            yield from marks.badge(board, square, theme.GREEN)
        elif self.assessment.lift:
            yield marks.frame(board, self.assessment.lift, theme.AMBER)
            yield from marks.badge(board, self.assessment.lift, theme.AMBER)

    def _toggled(self, square: Square) -> "Place":
        others = tuple(queen for queen in self.queens if queen != square)
        return self._changed(others if square in self.queens else (*others, square), self.n)

    def _changed(self, queens: Queens, n: int) -> "Place":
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
