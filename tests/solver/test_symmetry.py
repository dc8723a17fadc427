from hypothesis import given
from hypothesis import strategies as st

from solver.symmetry import Symmetry, family, transformed
from tests.solver.searches import all_solutions, plain_family

permutations = st.integers(1, 9).flatmap(lambda n: st.permutations(range(1, n + 1)))

MOVES = {  # where the square (r, c) goes; e is n + 1
    Symmetry.IDENTITY: lambda r, c, e: (r, c),
    Symmetry.TURN_90: lambda r, c, e: (c, e - r),  # the top left corner goes to the top right
    Symmetry.TURN_180: lambda r, c, e: (e - r, e - c),
    Symmetry.TURN_270: lambda r, c, e: (e - c, r),
    Symmetry.MIRROR_LEFT_RIGHT: lambda r, c, e: (r, e - c),
    Symmetry.MIRROR_TOP_BOTTOM: lambda r, c, e: (e - r, c),
    Symmetry.MIRROR_FALLING: lambda r, c, e: (c, r),
    Symmetry.MIRROR_RISING: lambda r, c, e: (e - c, e - r),
}


@given(permutations)
def test_each_symmetry_moves_the_queens_as_its_name_says(columns):
    for symmetry in Symmetry:
        moved = {MOVES[symmetry](*queen, len(columns) + 1) for queen in enumerate(columns, 1)}
        assert set(enumerate(transformed(columns, symmetry), 1)) == moved
    assert list(family(columns)) == plain_family(columns)


def test_the_chessboard_has_eleven_families_of_eight_and_one_of_four():
    families = {family(solution) for solution in all_solutions(8)}
    assert sorted(map(len, families)) == [4] + 11 * [8]
