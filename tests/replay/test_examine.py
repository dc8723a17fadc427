"""Running a file: its encoding, its neighbours, its limits, and the processes behind it."""

import pickle
import subprocess
import sys

import pytest

from hetmany.replay import FaultKind, Options, examine, processes
from hetmany.text.language import UserError
from hetmany.textbook import ALL_SOLUTIONS
from solver import finish
from tests.oracles import trace_textbook
from tests.replay.corpus import notes

SEARCH = """\
def szukaj(x, n):
    if len(x) == n:
        print("Rozwiązanie:", x)
    for k in range(n):
        if all(abs(c - k) not in (0, len(x) - w) for w, c in enumerate(x)):
            x.append(k)
            szukaj(x, n)
            x.pop()
"""
PROGRAM = SEARCH + "szukaj([], 4)\n"
BOTH = ((2, 4, 1, 3), (3, 1, 4, 2))


def test_the_moves_are_those_of_the_textbook_program():
    seen = [each for each in trace_textbook(ALL_SOLUTIONS, 8) if each.event != "reject"]
    replay = pickle.loads(pickle.dumps(finish(examine(ALL_SOLUTIONS, Options(max_seconds=60)))))
    moves = [(move.placed, move.square) for move in replay.moves]
    assert moves == [(each.event == "place", each.square) for each in seen]
    assert replay.source[replay.moves[0].line - 1].strip() == "x[w] = k"
    assert replay.moves[-2:] == (replay.moves[-2], replay.moves[len(moves) - 1])


@pytest.mark.parametrize(
    ("encoding", "newline", "is_refused_by_python"),
    [("utf-8-sig", "\r\n", False), ("cp1250", "\r\n", True), ("utf-16", "\r", True)],
)
def test_a_file_runs_however_it_was_saved(run, encoding, newline, is_refused_by_python):
    replay = run(PROGRAM.replace("\n", newline).encode(encoding))
    assert replay.source == tuple(PROGRAM.splitlines())
    assert replay.solutions == BOTH
    assert ("Save it as UTF-8" in notes(replay)) == is_refused_by_python


def test_a_neighbour_called_solver_is_the_pupils_own_and_nothing_is_left_behind(tmp_path):
    folder = tmp_path / "zadanie domowe Łucji"
    folder.mkdir()
    (folder / "solver.py").write_text(SEARCH, encoding="utf-8")
    (folder / "n.txt").write_text("4")
    main = folder / "główny plik.py"
    main.write_text(
        "import solver\nif __name__ == '__main__':\n  solver.szukaj([], int(open('n.txt').read()))"
    )
    replay = finish(examine(main))
    assert replay.solutions == BOTH
    assert {move.line for move in replay.moves} == {3}
    assert len(list(folder.iterdir())) == 3


def test_the_current_folder_does_not_shadow_our_modules(run, tmp_path, monkeypatch):
    (tmp_path / "json.py").write_text("raise SystemExit")
    monkeypatch.chdir(tmp_path)
    assert run(PROGRAM, name="solver.py").solutions == BOTH


def test_questions_are_answered_in_turn(run):
    replay = run(SEARCH + "assert input() == 'Ala'\nszukaj([], int(input()))", answers=("Ala", "4"))
    assert (replay.solutions, replay.fault) == (BOTH, None)
    assert "Ala, 4" in notes(replay)


def test_a_name_settles_which_variable_is_the_board(run):
    program = PROGRAM + SEARCH.replace("x", "y") + "szukaj([], 6)"
    assert run(program).n == 6
    assert run(program, variable="x").n == 4
    with pytest.raises(UserError) as error:
        run(program, variable="z")
    assert "no variable called z" in str(error.value.reason)


@pytest.mark.parametrize(
    ("program", "cause"),
    [
        ("x = 1\nif x\n", "line 2"),
        ("if 1:\n\tx = 1\n        y = 2\n", "TabError"),
        (b"PK\x03\x04\0\0", "not a text file"),
        ("#" * 600_000, "too large"),
        ("", "no board"),
        (SEARCH.replace("x.pop()", "return") + "szukaj([], 40)", "up to 32"),
    ],
    ids=["syntax", "tabs", "binary", "large", "empty", "large board"],
)
def test_what_cannot_be_replayed_is_refused_with_its_cause(run, program, cause):
    with pytest.raises(UserError) as error:
        run(program)
    assert cause in str(error.value.reason)


def test_an_error_inside_a_probe_is_shown_at_the_pupils_line(run):
    fault = run(PROGRAM + "t = [0]\nt[5] = 1\n").fault
    assert (fault.kind, fault.line) == (FaultKind.EXCEPTION, 11)
    assert str(fault.message).endswith("IndexError: list assignment index out of range")


def test_probes_change_nothing_that_a_program_can_see(run):
    checks = """\
import collections, os, sys
order = []
def noted(value):
    order.append(value)
    return value
m = [[0, 0], [0, 0]]
noted(m)[noted(1)][noted(0)] += noted(5)
assert order == [m, 1, 0, 5] and m == [[0, 0], [5, 0]]
m[0][:], m[1:][0][1] = [1, 2], 7
del m[0][0]
assert m == [[2], [5, 7]]
d = collections.defaultdict(list)
d["a"].append(1)
d["a"][0] += 1
assert d == {"a": [2]} and (lambda *a: a)() == ()
assert [y for y in ([1], [], 0)] == [[1], [], 0]
class Own:
    def add(self, value): return value
    @property
    def only_set(self): raise ValueError
    @only_set.setter
    def only_set(self, value): pass
own = Own()
own.only_set = own.add([3])
big = [0] * 5000
for i in range(5000): big[i] = i
assert sys.argv == [__file__] and sys.modules["__main__"].big is big
os.system("echo noise")
os.write(1, b"noise")
"""
    replay = run(checks + PROGRAM + "os._exit(5)", max_moves=1000)
    assert (replay.fault, replay.solutions, replay.certain) == (None, BOTH, True)


def test_at_the_limit_on_moves_what_was_recorded_is_replayed(run):
    replay = run(SEARCH + "szukaj([], 12)", max_moves=1000)
    assert (replay.fault, replay.certain, replay.n) == (None, False, 12)
    assert 990 <= len(replay.moves) <= 1000
    assert "1,000 recorded moves" in notes(replay)


def test_endless_printing_is_stopped_at_the_limit_on_output(run):
    replay = run(PROGRAM + "while True: print('hetman' * 9)", max_output=100_000)
    assert (replay.fault.kind, replay.fault.line, replay.solutions) == (FaultKind.TIMEOUT, 10, BOTH)
    assert "100,000 bytes" in notes(replay)


def test_a_program_too_stuck_to_stop_itself_is_ended(run, monkeypatch):
    monkeypatch.setattr(processes, "GRACE_SECONDS", 0.5)
    assert run("sum(range(10**15))", max_seconds=1).fault.kind is FaultKind.TIMEOUT


def test_dropping_the_work_ends_both_processes(tmp_path, monkeypatch):
    started, popen = [], subprocess.Popen

    def noting(*arguments, **settings):
        started.append(popen(*arguments, **settings))
        return started[-1]

    monkeypatch.setattr(subprocess, "Popen", noting)
    (tmp_path / "moje.py").write_text("while True: pass")
    work = examine(tmp_path / "moje.py", Options(max_seconds=600))
    while len(started) < 2:
        next(work)
    del work
    assert all(process.wait(timeout=60) != 0 for process in started)


def test_a_python_that_cannot_be_started_is_a_message(run, monkeypatch, tmp_path):
    monkeypatch.setattr(sys, "executable", str(tmp_path / "no python"))
    with pytest.raises(UserError) as error:
        run(PROGRAM)
    assert "could not be examined" in str(error.value.reason)


def test_a_loop_that_repeats_itself_is_stopped_without_waiting_for_the_limit(run):
    replay = run(PROGRAM + "k = 0\nwhile k < 9:\n    k = (k + 1) % 8\n")
    assert "lines 11–12" in str(replay.verdict)
    assert "limit" not in notes(replay)
