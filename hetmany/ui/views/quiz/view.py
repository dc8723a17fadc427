"""Co dalej?: the pupil predicts each move of the algorithm."""

from dataclasses import dataclass, replace

import solver
from hetmany.actions import Action, Choose, Entered, MoveCursor
from hetmany.drawing import theme
from hetmany.drawing.shapes import Mouse, Shapes
from hetmany.text.language import _, message, ngettext
from hetmany.textbook.way import either
from hetmany.ui.bindings import Bound, Do, Key
from hetmany.ui.panels import board as marks
from hetmany.ui.panels import narration, widgets
from hetmany.ui.panels.board import Board
from hetmany.ui.panels.layout import Page
from hetmany.ui.panels.side_panel import Panel
from hetmany.ui.panels.step_board import tried_squares
from hetmany.ui.panels.widgets import Caption
from hetmany.ui.views import cursor
from hetmany.ui.views.cursor import CURSOR
from hetmany.ui.views.view import View
from solver import Attack, Event, Square, Step
from solver.stepper import attacks_at

Guess = Square | None  # the square that gets the next queen, or None for a backtrack


class Keys(Key):
    ANSWER = "space enter", message("Place a queen here")
    BACKTRACK = "n backspace", message("Backtrack")
    REVEAL = "pagedown", message("Show the move")


@dataclass(frozen=True)
class Quiz(View):
    origin: Step  # where the search stood when the quiz took over
    step: Step
    answered: int = 0
    right_first_time: int = 0
    has_missed: bool = False  # there has been a wrong guess at this move
    wrong_guess: Guess = None  # the latest of them
    cursor: Square = cursor.HOME
    was_revealed: bool = False  # the last move was shown, not guessed

    @classmethod
    def fresh(cls, n: int) -> "Quiz":
        return cls(n, solver.start(n), solver.start(n))

    @property
    def is_over(self) -> bool:
        return self.step.is_solution or self.step.is_end

    def handle(self, action: Action) -> "Quiz":
        match action:
            case Entered(step, way):
                return replace(self if step == self.origin else Quiz(self.n, step, step), way=way)
            case Do.RESTART:
                return Quiz(self.n, self.origin, solver.start(self.n), way=self.way)
            case Keys.ANSWER if self.step.is_solution:
                step = solver.forward(self.step)
                return Quiz(self.n, self.origin, step, cursor=self.cursor, way=self.way)
        return self if self.is_over else self._answered_by(action)

    def _answered_by(self, action: Action) -> "Quiz":
        """The view after an action that only counts while a move is being asked for."""
        match action:
            case MoveCursor(rows, columns):
                move = MoveCursor(*self.way.pair(rows, columns))
                return replace(self, cursor=cursor.moved(self.cursor, move, self.n))
            case Choose(Square() as square):
                return replace(self._guessed(square), cursor=square)
            case Keys.ANSWER:
                return self._guessed(self.cursor)
            case Keys.BACKTRACK:
                return self._guessed(None)
            case Keys.REVEAL:
                return replace(self._moved_on(is_credited=False), was_revealed=True)
        return self

    def buttons(self) -> tuple[Bound, ...]:
        if self.step.is_solution:
            keys = ("enter", "space", "pagedown")
            return Keys.ANSWER.but(keys=keys, label=message("On to the next solution")), Do.RESTART
        return (Do.RESTART,) if self.step.is_end else (*Keys, Do.RESTART)

    def keys(self) -> tuple[Bound, ...]:
        return CURSOR

    def shapes(self, page: Page) -> Shapes:
        places = Panel.BOARD.layout(page, self.n, self.way)
        yield from self._board(places.board)
        yield from marks.numbers(places.board, None if self.is_over else self.cursor)
        yield widgets.card(places.panel)
        score, inside = places.panel.inset(widgets.PADDING, 14).cut_bottom(64)
        moves = (self.answered, ngettext("move", "moves", self.answered))
        right = (self.right_first_time, _("right the first time"))
        yield from widgets.counters(score, [moves, right])
        if not self.is_over:
            button, inside = inside.cut_bottom(60)
            yield from widgets.big_button(button.inset(0, 6), Keys.BACKTRACK)
            yield marks.frame(places.board, self.cursor, theme.BLUE)
            yield marks.touchable(places.board, Choose, Mouse.CLICK)
        yield from widgets.caption(inside, self.caption())

    def caption(self) -> Caption:
        if self.has_missed:
            return self._mistake_caption(self.wrong_guess)
        if self.is_over:
            return self._summary()
        if not self.answered or self.step.square is None:
            order = self.way.say(
                "It fills the rows from the top and tries the squares from the left."
            )
            return Caption(_("What will the algorithm do next?"), order)
        if self.step.event is Event.PLACE:
            detail = _("The queen goes on {square}. What next?")
        else:
            detail = _("The queen leaves {square}. What next?")
        detail = detail.format(square=self.way.named(self.step.square))
        if self.was_revealed:
            return Caption(_("This is the move."), detail, theme.BLUE)
        return Caption(_("Right!"), detail, theme.GREEN)

    def _summary(self) -> Caption:
        caption = narration.narrate(self.step, self.way)
        if not self.answered:
            return caption
        score = _("Right the first time: {right} of {answered}.")
        score = score.format(right=self.right_first_time, answered=self.answered)
        return caption._replace(detail=f"{caption.detail}\n\n{score}")

    def instruction(self) -> str:
        if self.is_over:
            return _("Press Home to start again from the empty board.")
        return _("Click the square that gets the next queen, or choose Backtrack.")

    def _guessed(self, guess: Guess) -> "Quiz":
        move = solver.next_move(self.step)
        if guess != (move.square if move.event is Event.PLACE else None):
            return replace(self, has_missed=True, wrong_guess=guess)
        return self._moved_on(is_credited=not self.has_missed)

    def _moved_on(self, is_credited: bool) -> "Quiz":
        return replace(
            self,
            step=solver.next_move(self.step),
            answered=self.answered + 1,
            right_first_time=self.right_first_time + 1 if is_credited else self.right_first_time,
            has_missed=False,
            wrong_guess=None,
            was_revealed=False,
        )

    def _row_at_hand(self) -> tuple[int, int]:
        """The row that is being filled, and how many of its squares have been tried."""
        tried = self.step.path[-1] if self.step.event in (Event.REJECT, Event.REMOVE) else 0
        return len(self.step.columns) + 1, tried

    def _attack_on(self, guess: Guess) -> Attack | None:
        """The attack on a guess in the row at hand. Anywhere else, the row is what is wrong."""
        if not guess or guess.row != len(self.step.columns) + 1:
            return None
        return next(iter(attacks_at((*self.step.columns, guess.column))), None)

    def _mistake_caption(self, guess: Guess) -> Caption:
        way = self.way
        row, tried = self._row_at_hand()
        if guess is None:
            detail = either("Row {row} still has a safe square that hasn't been tried.")
            return Caption(_("No backtrack yet."), way.say(detail, row=row), theme.RED)
        if attack := self._attack_on(guess):
            return narration.attack_caption(way.attack(attack))
        if guess.row != row:
            headline = either("That is the wrong row.")
            detail = either("The algorithm goes from the top, and is now in row {row}.")
        elif guess.column <= tried:
            headline = either("Square {square} has been tried already.")
            detail = either("A queen stood there and came off. The algorithm goes on to the right.")
        else:
            headline = either("Square {square} is safe, but it isn't the first.")
            detail = either(
                "The algorithm goes from the left, and reaches another safe square sooner."
            )
        square = way.named(guess)
        return Caption(way.say(headline, square=square), way.say(detail, row=row), theme.RED)

    def _board(self, board: Board) -> Shapes:
        """The board with the question and, after a wrong guess, with what was wrong."""
        if not self.has_missed:
            yield from self._question(board, {})
            return
        guess = self.wrong_guess
        row, tried = self._row_at_hand()
        if attack := self._attack_on(guess):
            yield from self._question(board, marks.line_tints(board, attack))
            yield marks.ghost(board, attack.target, theme.RED)
            yield from marks.attacked(board, attack)
            return
        # Shade where the pupil should look again.
        stop = self.n + 1
        if guess and guess.row == row and guess.column > tried:  # a safe square was passed over
            stop = guess.column
        untried = (Square(row, column) for column in range(tried + 1, stop))
        yield from self._question(board, dict.fromkeys(untried, theme.BLUE))
        yield marks.row_band(board, row, theme.BLUE)
        if guess:
            yield from marks.badge(board, guess, theme.RED)

    def _question(self, board: Board, tints: marks.Tints) -> Shapes:
        """The board with all that the algorithm knows, and nothing that gives the answer away."""
        yield from marks.squares(board, tints)
        yield marks.grid(board, self.step.columns)
        yield from tried_squares(board, self.step.columns, self._row_at_hand()[1])
        if self.step.is_solution:
            yield marks.solved(board)
