"""Why a guess in Co dalej? is wrong, in a sentence and on the board."""

from hetmany.drawing import theme
from hetmany.drawing.shapes import Shapes
from hetmany.text.language import _, named
from hetmany.ui.panels import board as marks
from hetmany.ui.panels import narration
from hetmany.ui.panels.board import Board, Tints
from hetmany.ui.panels.step_board import tried_squares
from hetmany.ui.panels.widgets import Caption
from hetmany.ui.views.quiz.prediction import Guess, Mistake, mistake_in, row_at_hand, squares_tried
from solver import Square, Step
from solver.stepper import attacks_at


def mistake_caption(step: Step, guess: Guess) -> Caption:
    row = row_at_hand(step)
    if guess is None:
        detail = _("Row {row} still has a safe square that hasn't been tried.")
        return Caption(_("No backtrack yet."), detail.format(row=row), theme.RED)
    match mistake_in(guess, step):
        case Mistake.ATTACKED:
            return narration.attack_caption(attacks_at((*step.columns, guess.column))[0])
        case Mistake.WRONG_ROW:
            headline = _("That is the wrong row.")
            detail = _("The algorithm goes from the top, and is now in row {row}.")
        case Mistake.TRIED_ALREADY:
            headline = _("Square {square} has been tried already.")
            detail = _("A queen stood there and came off. The algorithm goes on to the right.")
        case _:
            headline = _("Square {square} is safe, but it isn't the first.")
            detail = _("The algorithm goes from the left, and reaches another safe square sooner.")
    square = named(guess)
    return Caption(headline.format(square=square), detail.format(row=row), theme.RED)


def question_board(board: Board, step: Step, tints: Tints) -> Shapes:
    """All that the algorithm knows, and nothing that gives the answer away."""
    yield from marks.squares(board, tints)
    yield marks.grid(board, step.columns)
    yield from tried_squares(board, step.columns, squares_tried(step))
    if step.is_solution:
        yield marks.solved(board)


def mistake_board(board: Board, step: Step, guess: Guess) -> Shapes:
    mistake, row = mistake_in(guess, step), row_at_hand(step)
    if guess and mistake is Mistake.ATTACKED:
        attack = attacks_at((*step.columns, guess.column))[0]
        yield from question_board(board, step, marks.line_tints(board, attack))
        yield marks.ghost(board, guess, theme.RED)
        yield from marks.attacked(board, attack)
        return
    # Shade where the pupil should look again.
    stop = guess.column if guess and mistake is Mistake.NOT_THE_FIRST else step.n + 1
    untried = (Square(row, column) for column in range(squares_tried(step) + 1, stop))
    yield from question_board(board, step, dict.fromkeys(untried, theme.BLUE))
    yield marks.row_band(board, row, theme.BLUE)
    if guess:
        yield from marks.badge(board, guess, theme.RED)
