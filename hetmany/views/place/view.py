"""Ustaw sam: the pupil places queens anywhere, and hears at once what can become of them."""

from dataclasses import dataclass, field, replace

import solver
from hetmany import bindings
from hetmany.actions import Action, Choose, Copy, Do, Load, MoveCursor, Refuse
from hetmany.bindings import Binding
from hetmany.drawing import theme
from hetmany.drawing.shapes import Mouse, Shapes
from hetmany.panels import board as marks
from hetmany.panels import widgets
from hetmany.panels.board import Board
from hetmany.panels.layout import Page, large_board
from hetmany.text.language import Message, UserError, _, message
from hetmany.text.writing import write_position
from hetmany.views import cursor
from hetmany.views.jobs import Job
from hetmany.views.place.captions import hint_sentence, outlook_caption
from hetmany.views.place.completions import Outlook, assess, good_square
from hetmany.views.place.pasting import read_for_board
from hetmany.views.view import View
from solver import Square
from solver.board import lines_through, squares_of, squares_on

UNDO_DEPTH = 500
Queens = tuple[Square, ...]  # in the order in which they were placed


@dataclass(frozen=True)
class Place(View):
    queens: Queens = ()
    history: tuple[tuple[int, Queens], ...] = ()
    outlook: Outlook = field(default_factory=Outlook)
    cursor: Square = cursor.HOME
    shades_attacks: bool = True
    request: Do | None = None  # a hint or a completion, which may have to wait for the outlook
    notice: Message | None = None

    def title(self) -> str:
        return _("Place them")

    def resized(self, n: int) -> "Place":
        return self._changed((), n)

    def handle(self, action: Action) -> "Place":
        match action:
            case Choose(square):
                return replace(self._toggled(square), cursor=square)
            case Do.CONFIRM:
                return self._toggled(self.cursor)
            case MoveCursor():
                return replace(self, cursor=cursor.moved(self.cursor, action, self.n))
            case Do.CLEAR:
                return self._changed((), self.n)
            case Do.UNDO if self.history:
                n, queens = self.history[-1]
                return replace(self._changed(queens, n), history=self.history[:-1])
            case Do.SHADE:
                return replace(self, shades_attacks=not self.shades_attacks)
            case Do.HINT | Do.COMPLETE:
                return replace(self, request=action, notice=None)._served()
            case Outlook():
                return replace(self, outlook=action)._served()
            case Do.CANCEL if self.job():
                return replace(self, outlook=replace(self.outlook, is_final=True))
            case Load(text):
                return self._loaded(text)
            case Refuse(reason):
                return replace(self, notice=reason)
            case Copy(text):
                return replace(self, notice=message("Copied: {text}", text=text))
        return self

    def job(self) -> Job | None:
        return None if self.outlook.is_final else Job(assess, (self.n, self.queens))

    def buttons(self) -> tuple[Binding, ...]:
        edits = (bindings.UNDO, bindings.CLEAR)
        return (bindings.PLACE_OR_LIFT, bindings.HINT, bindings.COMPLETE, bindings.SHADE, *edits)

    def other_keys(self) -> tuple[Binding, ...]:
        return (*self._clipboard_keys(), *bindings.CURSOR)

    def shapes(self, page: Page) -> Shapes:
        places = large_board(page, self.n)
        yield from self._board(places.board)
        yield widgets.card(places.panel)
        buttons, inside = places.panel.inset(widgets.PADDING, 14).cut_bottom(30)
        said, aside = inside.cut_top(inside.height * 0.45)
        yield from widgets.caption(said, outlook_caption(self.n, self.queens, self.outlook))
        yield from widgets.aside(aside.cut_bottom(10)[1], self._aside())
        yield from widgets.key_buttons(buttons, self._clipboard_keys())
        todo = _("Click a square to place or lift a queen, or use the arrows and Space.")
        yield widgets.instruction(page.footer, todo)

    def _clipboard_keys(self) -> tuple[Binding, Binding]:
        text = write_position(self.n, self.queens)
        return replace(bindings.COPY, action=Copy(text)), bindings.PASTE

    def _aside(self) -> str:
        if self.request:
            return hint_sentence(self.queens, self.outlook)
        return str(self.notice or "")

    def _board(self, board: Board) -> Shapes:
        held = {line for queen in self.queens for line in lines_through(queen)}
        covered = {square for line in held for square in squares_on(line, self.n)}
        attacked = covered.difference(self.queens) if self.shades_attacks else set()
        yield from marks.squares(board, dict.fromkeys(attacked, theme.RED))
        yield from marks.numbers(board, self.cursor)
        yield from marks.queens(board, self.queens)
        yield from (marks.dot(board, square) for square in attacked)
        yield from (marks.attack_line(board, attack) for attack in solver.attacks(self.queens))
        if self.outlook.example and len(self.queens) == self.n:
            yield marks.solved(board)
        yield marks.frame(board, self.cursor, theme.BLUE)
        if self.request:
            yield from self._hint(board)
        yield marks.touchable(board, Choose, Mouse.CLICK)

    def _hint(self, board: Board) -> Shapes:
        if square := good_square(self.outlook.example or (), self.queens):
            yield marks.ghost(board, square, theme.GREEN)
            yield from marks.badge(board, square, theme.GREEN)
        elif self.outlook.lift:
            yield marks.frame(board, self.outlook.lift, theme.AMBER)
            yield from marks.badge(board, self.outlook.lift, theme.AMBER)

    def _toggled(self, square: Square) -> "Place":
        others = tuple(queen for queen in self.queens if queen != square)
        return self._changed(others if square in self.queens else (*others, square), self.n)

    def _changed(self, queens: Queens, n: int) -> "Place":
        if (n, queens) == (self.n, self.queens):
            return replace(self, request=None, notice=None)
        history = (*self.history[1 - UNDO_DEPTH :], (self.n, self.queens))
        here = self.cursor if n == self.n else cursor.HOME
        return Place(n, queens, history, Outlook(), here, self.shades_attacks)

    def _served(self) -> "Place":
        if self.request is not Do.COMPLETE or not self.outlook.example:
            return self
        added = (square for square in squares_of(self.outlook.example) if square not in self.queens)
        return self._changed((*self.queens, *added), self.n)

    def _loaded(self, text: str) -> "Place":
        try:
            position = read_for_board(text, self.n)
        except UserError as error:
            return replace(self, notice=error.reason, request=None)
        return replace(self._changed(position.queens, position.n), notice=position.described)
