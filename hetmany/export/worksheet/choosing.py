"""Deal exercises to groups: different for each, and alike in everything that makes them hard.

A printed footer must always give the same exercises, so the order and the number of the random
choices made here can never change.
"""

from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import cache
from itertools import combinations
from random import Random
from string import ascii_uppercase
from typing import TypeVar

import solver
from hetmany.export.worksheet.exercises import Completing, Counting, Judging, Predicting, Sheet
from hetmany.text.language import UserError
from hetmany.textbook.state import arrays_at
from solver import Direction, Event, Square, Step
from solver.board import attacks_on, held_lines, squares_of
from solver.fast.bitboard import bitboard_for
from solver.fast.jumps import end_of_search
from solver.stepper import Columns
from solver.work import Progress, Work

T = TypeVar("T")


class SeededRandom:
    """Of all `random`, only `Random.random()` is promised to give the same numbers in every
    version of Python. `shuffle`, `choice` and `randrange` are not, so all is built on that one."""

    def __init__(self, seed: int) -> None:
        self._fraction = Random(seed).random

    def pick(self, items: Sequence[T]) -> T:
        return items[int(self._fraction() * len(items))]

    def shuffled(self, items: Iterable[T]) -> list[T]:
        return sorted(items, key=lambda _item: self._fraction())


WHOLE_CLASS = 36  # groups, so that every pupil can have a different sheet
# A smaller board has too little backtracking to ask about; a larger one leaves no room to write.
MOST_GROUPS_AT = {6: 2, 7: 12, 8: WHOLE_CLASS, 9: WHOLE_CLASS, 10: WHOLE_CLASS}

ATTACK_DISTANCES = (3, 4)  # neighbours would be seen at a glance
MISSING_QUEENS = 4
SAFE_SQUARES = (7, 8, 9)  # that the missing queens have to choose from
MOVES, BACKTRACKS = 6, 3
OBLONG_ROWS = (4, 5, 6)  # each serves an equal share of WHOLE_CLASS, the smallest first

_GROUP_NAMES = [*ascii_uppercase, *(f"A{letter}" for letter in ascii_uppercase)]


def choose_sheets(n: int, groups: int, seed: int) -> Work[list[Sheet]]:
    """Groups are dealt in turn, so asking for more of them leaves the earlier ones as they were."""
    if groups > MOST_GROUPS_AT[n]:
        raise UserError(
            "At N = {n}, --groups can be {most} at most: the board has too few positions to give "
            "more groups different exercises. Choose fewer groups or a larger board.",
            n=n,
            most=MOST_GROUPS_AT[n],
        )
    random = SeededRandom(seed)
    unused = random.shuffled(solver.results(solver.solutions(n)))
    oblongs = _oblong_boards(random)
    sheets: list[Sheet] = []
    for name in _GROUP_NAMES[:groups]:
        completing = _completing(random, unused)
        judging = _judging(random, unused.pop(), completing, sheets)
        predicting = _predicting(random, n, sheets)
        filling = _filling(random, predicting, sheets)
        sheets.append(Sheet(n, name, judging, completing, next(oblongs), predicting, filling))
        yield Progress(len(sheets), groups)
    return sheets


def _draw_until(draw: Callable[[], T | None], suits: Callable[[T], bool]) -> T:
    """Within MOST_GROUPS_AT there is always more to draw than all the groups can use up."""
    while True:
        drawn = draw()
        if drawn is not None and suits(drawn):
            return drawn


def _completing(random: SeededRandom, unused: list[Columns]) -> Completing:
    """Takes its solution out of `unused`."""
    exercise = next(
        Completing(given, solution)
        for solution in unused
        for given in random.shuffled(
            combinations(squares_of(solution), len(solution) - MISSING_QUEENS)
        )
        if _is_fair_to_complete(len(solution), given)
    )
    unused.remove(exercise.solution)
    return exercise


def _is_fair_to_complete(n: int, given: tuple[Square, ...]) -> bool:
    safe_squares = bitboard_for(n).beside(given).bit_count() - len(given)
    return safe_squares in SAFE_SQUARES and solver.finish(solver.count_completions(n, given)) == 1


def _judging(
    random: SeededRandom, solution: Columns, completing: Completing, earlier: list[Sheet]
) -> tuple[Judging, ...]:
    """A solution, a fault on a diagonal, and a fault in a row or a column, in any order."""
    n, to_complete = len(solution), set(squares_of(completing.solution))
    seen = {board.queens for sheet in earlier for board in sheet.judging}

    def suits(board: Judging) -> bool:
        shows_exercise_2 = len(to_complete.intersection(board.queens)) > n // 2
        return board.queens not in seen and not shows_exercise_2

    def faulty(*directions: Direction) -> Judging:
        return _draw_until(lambda: _with_one_attack(random, n, random.pick(directions)), suits)

    boards = (
        Judging(squares_of(solution), None),
        faulty(Direction.RISING, Direction.FALLING),
        faulty(Direction.ROW, Direction.COLUMN),
    )
    return tuple(random.shuffled(boards))


def _with_one_attack(random: SeededRandom, n: int, direction: Direction) -> Judging | None:
    """Queens on random safe squares, row by row, but for one. None if that comes to a dead end."""
    # Going row by row gives no attack along a row, so that is one along a column, transposed.
    wanted = Direction.COLUMN if direction is Direction.ROW else direction
    distance = random.pick(ATTACK_DISTANCES)
    faulty_row = random.pick(range(distance + 1, n + 1))
    queens: list[Square] = []
    for row in range(1, n + 1):
        held = held_lines(queens)
        allowed = [(wanted, row - distance)] if row == faulty_row else []
        options = [
            square
            for square in (Square(row, column) for column in range(1, n + 1))
            if [(by.line.direction, by.queen.row) for by in attacks_on(square, held)] == allowed
        ]
        if not options:
            return None
        queens.append(random.pick(options))
    if direction is Direction.ROW:
        queens = sorted(Square(column, row) for row, column in queens)
    return Judging(tuple(queens), next(solver.attacks(queens)))


def _oblong_boards(random: SeededRandom) -> Iterator[Counting]:
    for rows in OBLONG_ROWS:
        extra_columns = range(1, WHOLE_CLASS // len(OBLONG_ROWS) + 1)
        yield from (Counting(rows, rows + extra) for extra in random.shuffled(extra_columns))


def _predicting(random: SeededRandom, n: int, earlier: list[Sheet]) -> Predicting:
    others = [sheet.predicting for sheet in earlier]
    # With no step in common, no sheet's board shows a part of another's answer.
    taken = {step for other in others for step in (other.step, *other.moves)}
    answers = [_answer(other) for other in others]

    def suits(exercise: Predicting) -> bool:
        return (
            sum(move.event is Event.REMOVE for move in exercise.moves) == BACKTRACKS
            and not any(move.is_solution or move.is_end for move in exercise.moves)
            and taken.isdisjoint((exercise.step, *exercise.moves))
            and _answer(exercise) not in answers
        )

    return _draw_until(lambda: _moves_after(_half_full(random, n)), suits)


def _answer(exercise: Predicting) -> list[tuple[Event, Square | None]]:
    return [(move.event, move.square) for move in exercise.moves]


def _moves_after(step: Step) -> Predicting:
    moves = [solver.next_move(step)]
    while len(moves) < MOVES:
        moves.append(solver.next_move(moves[-1]))
    return Predicting(step, tuple(moves))


def _filling(random: SeededRandom, predicting: Predicting, earlier: list[Sheet]) -> Step:
    answers = [arrays_at(sheet.filling) for sheet in earlier]
    return _draw_until(
        lambda: _half_full(random, predicting.step.n),
        lambda step: step != predicting.step and arrays_at(step) not in answers,
    )


def _half_full(random: SeededRandom, n: int) -> Step:
    """A random step at which the search places a queen in the middle row."""
    start, rows = solver.start(n), (n + 1) // 2
    while True:
        step = solver.finish(solver.go_to(start, random.pick(range(_length_of_search(n)))))
        while not step.is_end:
            step = solver.next_move(step)
            if step.event is Event.PLACE and len(step.path) == rows:
                return step


@cache
def _length_of_search(n: int) -> int:
    return solver.finish(end_of_search(solver.start(n))).number
