"""Deal exercises to groups: different for each, and alike in everything that makes them hard.

A printed footer must always give the same exercises, so the order and the number of the random
choices made here can never change.
"""

from collections.abc import Iterator
from functools import cache
from itertools import combinations

import solver
from hetmany.export.worksheet.dealing import GROUP_NAMES, WHOLE_CLASS, SeededRandom, draw_until
from hetmany.export.worksheet.exercises import Completing, Counting, Judging, Predicting, Sheet
from hetmany.text.language import UserError
from hetmany.textbook.state import arrays_at
from hetmany.textbook.way import Way
from solver import Direction, Event, Square, Step
from solver.board import attacks_on, held_lines, squares_of
from solver.fast.bitboard import bitboard_for
from solver.fast.jumps import end_of_search
from solver.stepper import Columns
from solver.work import Progress, Work

# A smaller board has too little backtracking to ask about; a larger one leaves no room to write.
# Within these limits there is always more to draw than all the groups can use up.
MOST_GROUPS_AT = {6: 2, 7: 12, 8: WHOLE_CLASS, 9: WHOLE_CLASS, 10: WHOLE_CLASS}

ATTACK_DISTANCES = (3, 4)  # neighbours would be seen at a glance
MISSING_QUEENS = 4
SAFE_SQUARES = (7, 8, 9)  # that the missing queens have to choose from
MOVES = 6
BACKTRACKS = 3  # among those moves
OBLONG_ROWS = (4, 5, 6)  # each serves an equal share of WHOLE_CLASS, the smallest first


def choose_sheets(n: int, groups: int, seed: int, way: Way) -> Work[list[Sheet]]:
    """A sheet for each group. They are dealt in turn, so more groups leave the first ones alone.

    The way changes no choice: by columns, exercises 4 and 5 are the same boards, mirrored.
    """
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
    for name in GROUP_NAMES[:groups]:
        completing = _completing(random, unused)
        judging = _judging(random, unused.pop(), completing, sheets)
        predicting = _predicting(random, n, sheets)
        filling = _filling(random, predicting, sheets)
        counting = next(oblongs)
        sheets.append(Sheet(n, name, way, judging, completing, counting, predicting, filling))
        yield Progress(len(sheets), groups)
    return sheets


def _completing(random: SeededRandom, unused: list[Columns]) -> Completing:
    """A position with one completion, which is taken out of the `unused` solutions."""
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
    n = len(solution)
    to_complete = set(squares_of(completing.solution))
    seen = {board.queens for sheet in earlier for board in sheet.judging}

    def suits(board: Judging) -> bool:
        shows_exercise_2 = len(to_complete.intersection(board.queens)) > n // 2
        return board.queens not in seen and not shows_exercise_2

    def faulty(*directions: Direction) -> Judging:
        return draw_until(lambda: _with_one_attack(random, n, random.pick(directions)), suits)

    boards = (
        Judging(squares_of(solution), None),
        faulty(Direction.RISING, Direction.FALLING),
        faulty(Direction.ROW, Direction.COLUMN),
    )
    return tuple(random.shuffled(boards))


def _with_one_attack(random: SeededRandom, n: int, direction: Direction) -> Judging | None:
    """Queens on random safe squares, row by row, but for one. None if that comes to a dead end."""
    # Going row by row gives no attack along a row, so that is one along a column, transposed.
    wanted: Direction = Direction.COLUMN if direction is Direction.ROW else direction
    distance = random.pick(ATTACK_DISTANCES)
    faulty_row = random.pick(range(distance + 1, n + 1))
    queens: list[Square] = []
    for row in range(1, n + 1):
        attackers = [(wanted, row - distance)] if row == faulty_row else []
        options = _squares_attacked_by(attackers, queens, row, n)
        if not options:
            return None
        queens.append(random.pick(options))
    if direction is Direction.ROW:
        queens = sorted(Square(column, row) for row, column in queens)
    return Judging(tuple(queens), next(solver.attacks(queens)))


def _squares_attacked_by(
    attackers: list[tuple[Direction, int]], queens: list[Square], row: int, n: int
) -> list[Square]:
    """The squares of a row that have just these attackers, each given as its line and its row."""
    held = held_lines(queens)
    squares = (Square(row, column) for column in range(1, n + 1))
    return [
        square
        for square in squares
        if [(by.line.direction, by.queen.row) for by in attacks_on(square, held)] == attackers
    ]


def _oblong_boards(random: SeededRandom) -> Iterator[Counting]:
    for rows in OBLONG_ROWS:
        extra_columns = range(1, WHOLE_CLASS // len(OBLONG_ROWS) + 1)
        yield from (Counting(rows, rows + extra) for extra in random.shuffled(extra_columns))


def _predicting(random: SeededRandom, n: int, earlier: list[Sheet]) -> Predicting:
    """A position and its next moves, unlike those of the earlier groups."""
    others = [sheet.predicting for sheet in earlier]
    # With no step in common, no sheet's board shows a part of another's answer.
    taken = {step for other in others for step in (other.step, *other.moves)}
    answers = [_answer(other) for other in others]

    def suits(exercise: Predicting) -> bool:
        return (
            _is_fair_to_predict(exercise.moves)
            and taken.isdisjoint((exercise.step, *exercise.moves))
            and _answer(exercise) not in answers
        )

    return draw_until(lambda: _moves_after(_half_full(random, n)), suits)


def _is_fair_to_predict(moves: tuple[Step, ...]) -> bool:
    backtracks = sum(move.event is Event.REMOVE for move in moves)
    return backtracks == BACKTRACKS and not any(move.is_solution or move.is_end for move in moves)


def _answer(exercise: Predicting) -> list[tuple[Event, Square | None]]:
    return [(move.event, move.square) for move in exercise.moves]


def _moves_after(step: Step) -> Predicting:
    moves = [solver.next_move(step)]
    while len(moves) < MOVES:
        moves.append(solver.next_move(moves[-1]))
    return Predicting(step, tuple(moves))


def _filling(random: SeededRandom, predicting: Predicting, earlier: list[Sheet]) -> Step:
    """A position whose arrays are unlike those of the earlier groups."""
    answers = [arrays_at(sheet.filling) for sheet in earlier]
    return draw_until(
        lambda: _half_full(random, predicting.step.n),
        lambda step: step != predicting.step and arrays_at(step) not in answers,
    )


def _half_full(random: SeededRandom, n: int) -> Step:
    """A random step at which the search places a queen in the middle row."""
    start = solver.start(n)
    middle_row = (n + 1) // 2
    while True:
        step = solver.finish(solver.go_to(start, random.pick(range(_length_of_search(n)))))
        while not step.is_end:
            step = solver.next_move(step)
            if step.event is Event.PLACE and len(step.path) == middle_row:
                return step


@cache
def _length_of_search(n: int) -> int:
    return solver.finish(end_of_search(solver.start(n))).number
