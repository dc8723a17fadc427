"""Whether a position is a solution, as data and in words."""

from collections.abc import Iterator
from dataclasses import dataclass
from enum import Enum

from hetmany.homework.positions.model import Notation, Position
from hetmany.text.language import Message, counted, grouped, message, named
from hetmany.text.writing import sharing, small_board
from solver.board import MAX_N, Attack, Square, attacks

MAX_DRAWN = MAX_N  # a larger board wouldn't fit in a terminal
MOST_ATTACKS_SHOWN = 20


class Verdict(Enum):
    """The values are the `verdict` of `check --json`: keep them."""

    SOLUTION = "solution"
    ATTACKED = "attacked"
    INCOMPLETE = "incomplete"


@dataclass(frozen=True)
class Judged:
    position: Position
    attacks: tuple[Attack, ...]

    @property
    def verdict(self) -> Verdict:
        if self.attacks:
            return Verdict.ATTACKED
        is_full = len(self.position.queens) == self.position.n
        return Verdict.SOLUTION if is_full else Verdict.INCOMPLETE


def judge(position: Position) -> Judged:
    return Judged(position, tuple(attacks(position.queens)))


def headline(judged: Judged) -> Message:
    if judged.verdict is Verdict.SOLUTION:
        return message("This is a solution.")
    if judged.verdict is Verdict.ATTACKED:
        return message("This is not a solution: some queens attack each other.")
    return counted(
        "This is not a solution: no queen attacks another, but {count} is missing.",
        "This is not a solution: no queen attacks another, but {count} are missing.",
        judged.position.n - len(judged.position.queens),
    )


def attack_lines(judged: Judged) -> Iterator[Message]:
    for attack in judged.attacks[:MOST_ATTACKS_SHOWN]:
        yield sharing(attack, lambda square: _name(square, judged.position))
    if (more := len(judged.attacks) - MOST_ATTACKS_SHOWN) > 0:
        yield message("Attacks not listed: {count}.", count=grouped(more))


def _name(square: Square, position: Position) -> str:
    """(row, column), and also the chess name if that is how the pupil wrote it."""
    pair = named(square)
    if position.read_as is not Notation.CHESS:
        return pair
    return f"{chr(ord('a') + square.column - 1)}{position.n + 1 - square.row} {pair}"


def board_lines(judged: Judged) -> list[str]:
    """A small board, with brackets round each queen that is attacked."""
    attacked = {queen for attack in judged.attacks for queen in (attack.queen, attack.target)}
    return small_board(judged.position.n, judged.position.queens, attacked)
