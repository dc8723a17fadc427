"""Finding the board in a record that no program made."""

import pytest

from hetmany.homework.child.protocol import ALTERED, BOUND, WRITTEN, Change, Track
from hetmany.homework.replay.finding import choice
from hetmany.homework.replay.finding.history import Hints

# The queens of the first search on 4 × 4, after each placement.
POSITIONS = [(0,), (0, 2), (0, 3), (0, 3, 1), (1,), (1, 3), (1, 3, 0), (1, 3, 0, 2)]
HINTS = Hints(4, frozenset({4}), frozenset({4}), decides=True, enumerates=False, is_random=False)


def appended(columns):
    return ALTERED, columns


def written(columns):
    return WRITTEN, (*columns, -1, -1, -1)[:4], len(columns) - 1


def in_one_flat_list(columns):
    queens = [4 * row + column for row, column in enumerate(columns)]
    return WRITTEN, tuple(int(square in queens) for square in range(16)), queens[-1]


@pytest.mark.parametrize("form", [appended, written, in_one_flat_list])
@pytest.mark.parametrize("later", [frozenset({1, 2}), ((1, 2), (3, 4)), ("a", "b"), ()])
def test_a_board_may_be_given_anything_else_after_a_long_search(form, later, monkeypatch):
    monkeypatch.setattr(choice, "RATED_CHANGES", len(POSITIONS))
    made = [*map(form, POSITIONS), (BOUND, later)]
    tracks = [Track("x", False, [Change(clock, 1, *each) for clock, each in enumerate(made, 1)])]
    best, *_others = choice.possible_boards(tracks, HINTS, None)
    board, *_later = choice.boards_of(best, tracks, HINTS, 100, False)
    (solution,) = board.tree.solutions
    assert [queen.column for queen in board.tree.queens(solution)] == [2, 4, 1, 3]
