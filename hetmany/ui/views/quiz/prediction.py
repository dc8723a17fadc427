"""A pupil's guess at the next move, and why it is wrong: in a sentence and on the board."""

import solver
from hetmany.drawing import theme
from hetmany.drawing.shapes import Shapes
from hetmany.text.language import _
from hetmany.textbook.way import Way, either
from hetmany.ui.panels import board as marks
from hetmany.ui.panels import narration
from hetmany.ui.panels.board import Board, Tints
from hetmany.ui.panels.step_board import tried_squares
from hetmany.ui.panels.widgets import Caption
from solver import Attack, Event, Square, Step
from solver.stepper import attacks_at

Guess = Square | None  # the square that gets the next queen, or None for a backtrack


def row_at_hand(step: Step) -> int:
    return len(step.columns) + 1


def squares_tried(step: Step) -> int:
    """How many squares of the row at hand the search has been through."""
    return step.path[-1] if step.event in (Event.REJECT, Event.REMOVE) else 0


def is_right(guess: Guess, step: Step) -> bool:
    move = solver.next_move(step)
    return guess == (move.square if move.event is Event.PLACE else None)


def _attack_on(guess: Guess, step: Step) -> Attack | None:
    """Only in the row at hand: anywhere else, the row is what is wrong."""
    is_at_hand = guess and guess.row == row_at_hand(step)
    return (
        next(iter(attacks_at((*step.columns, guess.column))), None)
        if guess and is_at_hand
        else None
    )


def mistake_caption(step: Step, way: Way, guess: Guess) -> Caption:
    row = row_at_hand(step)
    if guess is None:
        detail = either("Row {row} still has a safe square that hasn't been tried.")
        return Caption(_("No backtrack yet."), way.say(detail, row=row), theme.RED)
    if attack := _attack_on(guess, step):
        return narration.attack_caption(way.attack(attack))
    if guess.row != row:
        headline = either("That is the wrong row.")
        detail = either("The algorithm goes from the top, and is now in row {row}.")
    elif guess.column <= squares_tried(step):
        headline = either("Square {square} has been tried already.")
        detail = either("A queen stood there and came off. The algorithm goes on to the right.")
    else:
        headline = either("Square {square} is safe, but it isn't the first.")
        detail = either("The algorithm goes from the left, and reaches another safe square sooner.")
    return Caption(way.say(headline, square=way.named(guess)), way.say(detail, row=row), theme.RED)


def question_board(board: Board, step: Step, tints: Tints) -> Shapes:
    """All that the algorithm knows, and nothing that gives the answer away."""
    yield from marks.squares(board, tints)
    yield marks.grid(board, step.columns)
    yield from tried_squares(board, step.columns, squares_tried(step))
    if step.is_solution:
        yield marks.solved(board)


def mistake_board(board: Board, step: Step, guess: Guess) -> Shapes:
    row, tried = row_at_hand(step), squares_tried(step)
    if attack := _attack_on(guess, step):
        yield from question_board(board, step, marks.line_tints(board, attack))
        yield marks.ghost(board, attack.target, theme.RED)
        yield from marks.attacked(board, attack)
        return
    # Shade where the pupil should look again.
    stop = guess.column if guess and guess.row == row and guess.column > tried else step.n + 1
    untried = (Square(row, column) for column in range(tried + 1, stop))
    yield from question_board(board, step, dict.fromkeys(untried, theme.BLUE))
    yield marks.row_band(board, row, theme.BLUE)
    if guess:
        yield from marks.badge(board, guess, theme.RED)
