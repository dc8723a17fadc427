"""Every sample program gets the verdict in its first line, and a board that tells the truth."""

from itertools import islice

import pytest

from hetmany.homework.results import FaultKind
from hetmany.text.language import speaking
from tests.homework.programs.corpus import PROGRAMS, examined, expected, facts_of
from tests.oracles import attack_each_other, peaceful

FILES = sorted(PROGRAMS.glob("*.py"))


@pytest.mark.parametrize("path", FILES, ids=lambda path: path.stem)
def test_a_program_is_judged_as_labelled(path):
    label = expected(path)
    verdict, replay = examined(path)
    facts = facts_of(verdict, replay)
    assert {name: facts.get(name) for name in label} == label
    with speaking("pl"):
        polish = str(verdict.message)
    assert str(verdict.message) != polish
    check_moves(replay)
    if replay.fault:
        check_fault(replay)
    for solution in replay.solutions:
        assert len(solution) == replay.n
        assert peaceful(list(enumerate(solution)))


def check_moves(replay):
    board = ()
    for move in islice(replay.moves, 300):
        assert move.placed or board[-1] == move.square
        board = (*board, move.square) if move.placed else board[:-1]
        assert move.queens == board
        assert 1 <= move.line <= len(replay.source.lines) if move.line else not move.placed
        assert move.is_solution == (move.placed and len(board) == replay.n and peaceful(board))


def check_fault(replay):
    fault = replay.fault
    assert 0 <= fault.step <= len(replay.moves)
    assert all(1 <= cause.line <= len(replay.source.lines) for cause in fault.cause)
    board = replay.moves[fault.step - 1].queens if fault.step else ()
    if witness := fault.witness:
        is_full = len(witness.queens) == witness.n
        assert witness.is_solution == (is_full and peaceful(witness.queens))
    if fault.attack:
        assert {fault.attack.queen, fault.attack.target} <= set(board)
        assert attack_each_other(fault.attack.queen, fault.attack.target)
    if fault.kind is FaultKind.SKIPPED:
        assert peaceful({*board, fault.square})
