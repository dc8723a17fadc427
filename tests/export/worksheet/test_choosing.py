"""The exercises and their answers, checked without the solver."""

from itertools import combinations, permutations, product

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from hetmany.export.worksheet.dealing import SeededRandom
from hetmany.export.worksheet.exercises import Counting
from hetmany.text.language import UserError
from hetmany.textbook import ALL_SOLUTIONS
from hetmany.textbook.state import arrays_at
from tests.export.worksheet.reading import dealt
from tests.oracles import attack_each_other, peaceful, trace_textbook

# The most groups where the choice is tightest, and a few on the boards that have plenty.
CLASSES = [(6, 2), (7, 12), (8, 36), (9, 3), (10, 3)]


@pytest.fixture(params=CLASSES, ids=str)
def sheets(request):
    return dealt(*request.param, 1)


def line_between(one, other):
    if one.row == other.row or one.column == other.column:
        return "row" if one.row == other.row else "column"
    return "falling" if (one.row < other.row) == (one.column < other.column) else "rising"


def check_judging(sheet):
    lines = []
    for queens, attack in sheet.judging:
        assert len(set(queens)) == sheet.n
        assert all(1 <= number <= sheet.n for queen in queens for number in queen)
        pairs = [pair for pair in combinations(queens, 2) if attack_each_other(*pair)]
        assert pairs == ([(attack.queen, attack.target)] if attack else [])
        for one, other in pairs:
            assert attack.line.direction.value == line_between(one, other)
            assert max(abs(one.row - other.row), abs(one.column - other.column)) in (3, 4)
            lines.append(line_between(one, other))
    assert sorted(line in ("row", "column") for line in lines) == [False, True]
    assert len(sheet.judging) == 3


def check_completing(sheet):
    queens, solution = sheet.completing
    span = range(1, sheet.n + 1)
    rows = sorted(set(span) - {queen.row for queen in queens})
    columns = set(span) - {queen.column for queen in queens}
    ways = (sorted([*queens, *zip(rows, order, strict=True)]) for order in permutations(columns))
    assert [way for way in ways if peaceful(way)] == [list(enumerate(solution, 1))]
    assert len(rows) == 4
    assert 7 <= sum(peaceful([*queens, square]) for square in product(span, span)) <= 9
    assert all(board.queens != tuple(enumerate(solution, 1)) for board in sheet.judging)


def moves_after(n, columns):
    """Plain backtracking, taken up just after the last of these queens was placed."""
    queens, first = list(enumerate(columns, 1)), 1
    while True:
        row = len(queens) + 1
        safe = [k for k in range(first, n + 1) if peaceful([*queens, (row, k)])]
        if safe:
            queens.append((row, safe[0]))
            assert len(queens) < n, "after a solution, the two textbook programs part ways"
            yield "place", queens[-1]
            first = 1
        else:
            yield "remove", queens[-1]
            first = queens.pop()[1] + 1


def check_predicting(sheet):
    step, moves = sheet.predicting
    assert len(step.columns) == (sheet.n + 1) // 2
    assert peaceful(list(enumerate(step.columns, 1)))
    expected = moves_after(sheet.n, step.columns)
    assert [(move.event.value, move.square) for move in moves] == [next(expected) for _ in range(6)]
    assert sum(move.event.value == "remove" for move in moves) == 3


def check_filling(sheet):
    step, (a, b, c) = sheet.filling, arrays_at(sheet.filling)
    queens = list(enumerate(step.columns, 1))
    assert len(queens) == (sheet.n + 1) // 2
    assert peaceful(queens)
    assert a.false_at == {k for w, k in queens}
    assert b.false_at == {w + k for w, k in queens}
    assert c.false_at == {w - k for w, k in queens}


CHECKS = [check_judging, check_completing, check_predicting, check_filling]


@pytest.mark.parametrize("check", CHECKS)
def test_every_answer_is_right_and_every_group_has_it_as_hard(sheets, check):
    for sheet in sheets:
        check(sheet)


@settings(max_examples=15)
@given(st.sampled_from([6, 7]), st.integers(0, 10**18))
def test_any_seed_gives_right_answers(n, seed):
    for sheet, check in product(dealt(n, 2, seed), CHECKS):
        check(sheet)


@pytest.mark.parametrize("n", [6, 7])
def test_moves_arrays_and_step_numbers_are_those_of_the_textbook_program(n):
    seen = trace_textbook(ALL_SOLUTIONS, n)
    for sheet in dealt(n, dict(CLASSES)[n], 1):
        step, moves = sheet.predicting
        assert seen[step.number - 1].columns == step.columns
        later = [(each.event, each.square) for each in seen[step.number :]]
        expected = [each for each in later if each[0] != "reject"][:6]
        assert [(move.event.value, move.square) for move in moves] == expected
        step, arrays = sheet.filling, arrays_at(sheet.filling)
        for array in arrays:
            held = seen[step.number - 1].arrays[array.name]
            assert {index for index in array.indices if not held[index]} == array.false_at


@pytest.mark.parametrize(("rows", "columns", "seconds"), [(4, 5, 2), (4, 7, 6), (5, 6, 36)])
def test_candidates_are_counted_right(rows, columns, seconds):
    candidates = list(combinations(product(range(rows), range(columns)), rows))
    by_rows = [each for each in candidates if len({row for row, _ in each}) == rows]
    by_both = [each for each in by_rows if len({column for _, column in each}) == rows]
    counts = len(candidates), len(by_rows), len(by_both)
    assert Counting(rows, columns).answers() == (*counts, seconds)


def test_no_two_groups_share_a_board_or_an_answer(sheets):
    def all_differ(values):
        return len(set(values)) == len(values)

    boards = [board.queens for sheet in sheets for board in sheet.judging]
    completed = [tuple(enumerate(sheet.completing.solution, 1)) for sheet in sheets]
    assert all_differ(boards + completed)
    assert all_differ([sheet.group for sheet in sheets])
    assert all_differ([sheet.counting.answers()[0] for sheet in sheets])
    assert all_differ([arrays_at(sheet.filling) for sheet in sheets])
    assert all_differ([move.number for sheet in sheets for move in sheet.predicting.moves])
    assert all_differ([tuple(move.square for move in each.predicting.moves) for each in sheets])


def test_the_solution_is_not_always_the_same_board_of_three():
    places = {[board.attack for board in sheet.judging].index(None) for sheet in dealt(8, 36, 1)}
    assert places == {0, 1, 2}


def test_more_groups_leave_the_first_ones_alone():
    assert dealt(8, 2, 1) == dealt(8, 36, 1)[:2]


def test_another_seed_gives_other_exercises():
    assert dealt(8, 2, 2) != dealt(8, 2, 1)


def test_a_seed_gives_the_same_choices_on_every_python():
    # Random(0).random() gives 0.844…, 0.757…, 0.420…, 0.258…, 0.511…
    random = SeededRandom(0)
    assert random.pick(range(1000)) == 844
    assert random.shuffled("abcd") == list("cbda")


@pytest.mark.parametrize(("n", "groups"), [(6, 3), (7, 13)])
def test_a_small_board_refuses_more_groups_than_it_can_keep_apart(n, groups):
    with pytest.raises(UserError, match=f"najwyżej {groups - 1}: .* za mało ustawień"):
        dealt(n, groups, 1)
