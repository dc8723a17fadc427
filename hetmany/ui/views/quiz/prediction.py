"""Judging a pupil's guess at the algorithm's next move."""

from enum import Enum, auto

import solver
from solver import Event, Square, Step
from solver.stepper import attacks_at

Guess = Square | None  # the square that gets the next queen, or None for a backtrack


class Mistake(Enum):
    WRONG_ROW = auto()
    ATTACKED = auto()
    TRIED_ALREADY = auto()
    NOT_THE_FIRST = auto()
    TOO_EARLY_TO_BACKTRACK = auto()


def row_at_hand(step: Step) -> int:
    return len(step.columns) + 1


def squares_tried(step: Step) -> int:
    """How many squares of the row at hand the search has been through."""
    return step.path[-1] if step.event in (Event.REJECT, Event.REMOVE) else 0


def mistake_in(guess: Guess, step: Step) -> Mistake | None:
    move = solver.next_move(step)
    if guess == (move.square if move.event is Event.PLACE else None):
        return None
    if guess is None:
        return Mistake.TOO_EARLY_TO_BACKTRACK
    if guess.row != row_at_hand(step):
        return Mistake.WRONG_ROW
    if attacks_at((*step.columns, guess.column)):
        return Mistake.ATTACKED
    return Mistake.TRIED_ALREADY if guess.column <= squares_tried(step) else Mistake.NOT_THE_FIRST
