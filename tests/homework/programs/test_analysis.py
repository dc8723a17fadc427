"""Finding and judging are pure, so they can be tried on records that no program made."""

from itertools import pairwise

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from hetmany.homework.assignment import Setup
from hetmany.homework.checks.case import Case
from hetmany.homework.checks.printed import printed_result
from hetmany.homework.child.protocol import ALTERED, WRITTEN, Change, Ending, Track
from hetmany.homework.program.facts import Facts
from hetmany.homework.program.resizing import own_version
from hetmany.homework.program.source import Pasted, read_source
from hetmany.homework.replay.replay import replay_of
from hetmany.homework.replay.searches import searches_in
from hetmany.homework.results import FaultKind, Outcome
from hetmany.homework.running.run import Run
from hetmany.homework.running.terminal import PrintedLine
from tests.oracles import attack_each_other, peaceful


def analysed(changes, printed, n, ending="finished", name=None):
    """The check of the last search, and its replay."""
    source = read_source(Pasted("moje.py", f"N = {n}\nfor queens in ():\n    if N > 0: pass"))
    facts = Facts(source, Setup(variable=name))
    tracks = [Track("x", False, [Change(clock, *each) for clock, each in enumerate(changes, 1)])]
    run = Run(own_version(facts), Ending(ending, 1), printed=printed, tracks=tracks, is_traced=True)
    *_earlier, search = None, *searches_in(run, facts, Case(run, facts, None, None, True).answer)
    case = Case(run, facts, None, search, is_closer_look=True)
    check = printed_result(case)
    return check, replay_of(source, run, search, case.n, case.answer.solutions, check.fault)


def verdict_on(output, n):
    """For a program with no board."""
    lines = [PrintedLine(text, clock, 1) for clock, text in enumerate(output.split("\n"))]
    check, _replay = analysed([], lines, n)
    if check.fault:
        return check.fault.kind.value
    return "right" if check.outcome is Outcome.RIGHT else "unsure"


def searched(columns, allows, stale):
    """The changes and the output of a search for all solutions that tries columns in this order."""
    n, first = len(columns), min(columns)
    changes, reports = [(1, ALTERED, (0,) * n if stale else ())], []

    def search(board):
        if len(board) == n:
            reports.append(PrintedLine(str(list(board)), len(changes), 2))
            return
        for column in columns:
            queens = [(row, each - first) for row, each in enumerate(board)]
            if all(allows(queen, (len(board), column - first)) for queen in queens):
                placed = (*board, column)
                written = (3, WRITTEN, placed + changes[-1][2][len(placed) :], len(board))
                changes.append(written if stale else (3, ALTERED, placed))
                search(placed)
                if not stale:
                    changes.append((4, ALTERED, board))

    search(())
    return changes, reports, n


orders = st.tuples(st.integers(0, 1), st.integers(4, 6)).flatmap(
    lambda drawn: st.permutations(range(drawn[0], sum(drawn)))
)


@settings(max_examples=40)
@given(orders, st.booleans())
def test_no_order_of_columns_is_a_fault(columns, stale):
    record = searched(columns, lambda *pair: not attack_each_other(*pair), stale)
    check, replay = analysed(*record)
    assert check.outcome is Outcome.RIGHT
    assert len(replay.solutions) == {4: 2, 5: 10, 6: 4}[len(columns)]
    assert replay.moves[-1].queens == () or replay.moves[-1].is_solution


@settings(max_examples=40)
@given(orders, st.booleans(), st.sampled_from([1, -1]))
def test_a_missing_diagonal_is_found_at_the_first_attack_that_is_followed(columns, stale, sign):
    def allows(one, other):
        return other[1] - one[1] not in (0, sign * (other[0] - one[0]))

    _check, replay = analysed(*searched(columns, allows, stale))
    pairs = enumerate(pairwise(replay.moves), start=1)
    first = next(i for i, (move, then) in pairs if then.placed and not peaceful(move.queens))
    assert (replay.fault.kind, replay.fault.step) == (FaultKind.ATTACKED, first)


scalars = st.integers(-2, 6) | st.sampled_from([None, True, "H", ".H..", "b2", 0.5, 10**30])
items = scalars | st.lists(scalars, max_size=4).map(tuple)
wholes = st.one_of(
    st.lists(st.integers(-1, 4), max_size=5).map(tuple),
    st.lists(st.lists(st.integers(0, 1), min_size=4, max_size=4).map(tuple), max_size=4).map(tuple),
    st.lists(items, max_size=5).map(tuple),
    st.frozensets(items, max_size=4),
)
lists = st.lists(scalars, min_size=4, max_size=5).map(tuple)
any_change = st.tuples(st.integers(1, 3), st.integers(0, 1), wholes) | st.tuples(
    st.integers(1, 3), st.integers(2, 4), lists, st.integers(0, 3)
)
any_report = st.builds(PrintedLine, st.text("0123 ,[]H.-"), st.integers(0, 12), st.just(1))


@settings(max_examples=150)
@given(
    st.lists(any_change, min_size=1, max_size=12),
    st.lists(any_report, max_size=3),
    st.integers(1, 5),
    st.sampled_from(["finished", "stuck", "seconds"]),
    st.sampled_from([None, "x"]),
)
def test_any_record_gets_a_verdict(changes, reports, n, ending, name):
    check, replay = analysed(changes, reports, n, ending, name)
    assert all(1 <= number <= replay.n for move in replay.moves for number in move.square)
    assert str(check.message)


@pytest.mark.parametrize(
    "output",
    [
        "[2, 4, 1, 3]",
        "Rozwiązanie nr 1: 1 3 0 2",
        "[0, 2, 4, 1, 3]",
        "2413",
        "[(0, 1), (1, 3), (2, 0), (3, 2)]",
        "{1: 2, 2: 4, 3: 1, 4: 3}",
        "b1 d2 a3 c4",
        "[np.int64(1), np.int64(3), np.int64(0), np.int64(2)]",
        ".H..\n...H\nH...\n..H.",
        "[0, 1, 0, 0]\n[0, 0, 0, 1]\n[1, 0, 0, 0]\n[0, 0, 1, 0]",
        "[1, 2, 1, 1]\n[1, 1, 1, 2]\n[2, 1, 1, 1]\n[1, 1, 2, 1]",
        "W:1 K:2-> . H . .\nW:2 K:4-> . . . H\nW:3 K:1-> H . . .\nW:4 K:3-> . . H .",
        "wiersz 1 kolumna 2\nwiersz 2 kolumna 4\nwiersz 3 kolumna 1\nwiersz 4 kolumna 3",
    ],
)
def test_a_position_is_recognised_however_it_is_printed(output):
    assert verdict_on(output, 4) == "right"


@pytest.mark.parametrize(
    ("output", "n", "verdict"),
    [
        ("92", 8, "right"),
        ("Liczba rozwiązań dla N = 8: 92\nCzas: 0.013 s\nLiczba prób: 15720", 8, "right"),
        ("There are 14,200 solutions to the 12-queens problem", 12, "right"),
        ("N=4: 2\nN=5: 10\nN=6: 4\nN=7: 40", 7, "right"),
        ("N=4: 2\nN=5: 10\nN=6: 4\nN=7: 41", 7, "wrong_solution"),
        ("Liczba rozwiązań: 91", 8, "wrong_solution"),
        ("Found 0 solutions", 8, "gave_up"),
        ("Nie istnieje rozwiązanie", 8, "gave_up"),
        ("Nie istnieje rozwiązanie", 3, "right"),
        ("None", 8, "gave_up"),
        ("[]", 2, "right"),
        ("[2, 4, 1, 3]\nNone", 4, "right"),
        ("[2, 4, 1, 3]\nBrak konfliktów", 4, "right"),
        ("[2, 4, 1, 3]\n[3, 1, 4, 2]\nNo more solutions", 4, "right"),
        ("[2, 4, 1, 3]\nBrak rozwiązań", 4, "gave_up"),
        ("Found solution [2, 4, 1, 3] in 340 tries.", 4, "right"),
        ("[[2, 4, 1, 3], [3, 1, 4, 2]] are all, total: 3", 4, "unsure"),
        ("['QQQQ', 'QQQQ', 'QQQQ', 'QQQQ']", 4, "wrong_solution"),
        ("[[2, 4, 1, 3], [3, 1, 4, 2]] are all, solutions: 3", 4, "wrong_solution"),
        ("['.Q..', '...Q', 'Q...', '..Q.']", 4, "right"),
        ("[[0, 1, 0, 0], [0, 0, 0, 1], [1, 0, 0, 0], [0, 0, 1, 0]]", 4, "right"),
        ("[2, 4, 3, 1]", 4, "wrong_solution"),
        ("[2, 4, 1, 3]\n[2, 4, 3, 1]\n[3, 1, 4, 2]", 4, "wrong_solution"),
        ("[1, 3, 5, 2, 4]\n[1, 4, 2, 5, 3]", 5, "unsure"),
        ("[True, False, True, True, False, True, True, True]", 8, "unsure"),
        ("[1, 0, 1, 1, 0, 1, 1, 1]", 8, "unsure"),
        ("[1, 16, 128, 32, 4, 64, 2, 8]", 8, "unsure"),
        ("Niestety, porażka", 8, "unsure"),
    ],
)
def test_the_result_alone_decides(output, n, verdict):
    assert verdict_on(output, n) == verdict
