"""Running a file: its encoding, its neighbours, its limits, and the processes behind it."""

import ctypes
import json
import sys

import pytest

from hetmany.homework.checks.backtracking import method_of
from hetmany.homework.results import FaultKind, Outcome
from hetmany.homework.running import guardian, launcher
from hetmany.text.language import UserError
from hetmany.textbook import ALL_SOLUTIONS
from tests.homework.programs.corpus import PROGRAMS
from tests.homework.programs.judging import judged
from tests.oracles import trace_textbook

IS_WINE = sys.platform == "win32" and hasattr(ctypes.windll.ntdll, "wine_get_version")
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
    result = judged(ALL_SOLUTIONS)
    moves = [(move.placed, move.square) for move in result.replay.moves]
    assert moves == [(each.event == "place", each.square) for each in seen]
    assert result.replay.source.lines[result.replay.moves[0].line - 1].strip() == "x[w] = k"
    assert result.replay.moves[-1] == result.replay.moves[len(moves) - 1]


@pytest.mark.parametrize(
    ("encoding", "newline", "is_refused_by_python"),
    [("utf-8-sig", "\r\n", False), ("cp1250", "\r\n", True), ("utf-16", "\r", True)],
)
def test_a_file_runs_however_it_was_saved(run, encoding, newline, is_refused_by_python):
    result = run(PROGRAM.replace("\n", newline).encode(encoding))
    assert result.replay.source.lines == tuple(PROGRAM.splitlines())
    assert result.solutions == BOTH
    assert ("Save it as UTF-8" in result.said) == is_refused_by_python


def test_a_neighbour_called_solver_is_the_pupils_own_and_nothing_is_left_behind(tmp_path):
    folder = tmp_path / "zadanie domowe Łucji"
    folder.mkdir()
    (folder / "solver.py").write_text(SEARCH, encoding="utf-8")
    (folder / "n.txt").write_text("4")
    main = folder / "główny plik.py"
    main.write_text(
        "import solver\nif __name__ == '__main__':\n  solver.szukaj([], int(open('n.txt').read()))"
    )
    result = judged(main)
    assert result.solutions == BOTH
    assert {move.line for move in result.replay.moves} == {3}
    assert len(list(folder.iterdir())) == 3


def test_the_current_folder_does_not_shadow_our_modules(run, tmp_path, monkeypatch):
    (tmp_path / "json.py").write_text("raise SystemExit")
    monkeypatch.chdir(tmp_path)
    assert run(PROGRAM, name="solver.py").solutions == BOTH


def test_questions_are_answered_in_turn(run):
    result = run(SEARCH + "assert input() == 'Ala'\nszukaj([], int(input()))", answers=("Ala", "4"))
    assert (result.solutions, result.fault) == (BOTH, None)
    assert "Ala, 4" in result.said


def test_a_name_settles_which_variable_is_the_board(run):
    program = PROGRAM + SEARCH.replace("x", "y") + "szukaj([], 6)"
    assert run(program).replay.n == 6
    assert run(program, variable="x").n == 4
    assert "no variable called z" in run(program, variable="z").said


@pytest.mark.parametrize(
    ("program", "cause"),
    [
        ("x = 1\nif x\n", "line 2"),
        ("if 1:\n\tx = 1\n        y = 2\n", "TabError"),
        (b"PK\x03\x04\0\0", "text"),
        ("#" * 600_000, "too large"),
    ],
    ids=["syntax", "tabs", "binary", "large"],
)
def test_what_cannot_be_replayed_is_refused_with_its_cause(run, program, cause):
    with pytest.raises(UserError) as error:
        run(program)
    assert cause in str(error.value.reason)


def test_an_error_is_shown_at_the_pupils_line(run):
    fault = run(PROGRAM + "t = [0]\nt[5] = 1\n").fault
    assert (fault.kind, fault.line) == (FaultKind.EXCEPTION, 11)
    assert str(fault.message).endswith("IndexError: list assignment index out of range")


def test_recording_changes_nothing_that_a_program_can_see(run):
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
    result = run(checks + PROGRAM + "os._exit(5)", moves=1000)
    assert (result.fault, result.solutions, result.passes) == (None, BOTH, True)


def test_past_the_limit_on_moves_the_result_is_still_judged(run):
    result = run(SEARCH + "szukaj([], 8)", moves=1000)
    assert (result.fault, result.passes, result.n) == (None, True, 8)
    assert 990 <= len(result.replay.moves) <= 1000
    assert len(result.solutions) == 92  # those that it printed


def test_a_board_too_large_to_replay_is_judged_by_its_result(run):
    program = "N = 40  # queens\nx = [k for p in (1, 0) for k in range(N) if k % 2 == p]\nprint(x)"
    result = run(program)
    assert (result.fault, result.passes, result.n, result.replay.moves) == (None, True, 40, ())
    assert run(program.replace("(1, 0)", "(0, 1)")).fault.kind is FaultKind.WRONG_SOLUTION


def test_endless_printing_is_stopped_at_the_limit_on_output(run):
    result = run(
        PROGRAM + "k = 0\nwhile k := k + 1: print('hetman' * 2)",
        output=100_000,
        seconds=2,
    )
    assert (result.fault.kind, result.fault.line, result.solutions) == (FaultKind.TIMEOUT, 11, BOTH)
    assert "100,000 bytes" in result.said


def test_a_program_too_stuck_to_stop_itself_is_ended(run, monkeypatch):
    monkeypatch.setattr(launcher, "GRACE_SECONDS", 0.5)
    result = run("sum(range(10**15))", seconds=1)
    if IS_WINE:  # it tells no process's time but our own, so the clock ends the run
        assert (result.fault, result.passes) == (None, False)
    else:
        assert result.fault.kind is FaultKind.TIMEOUT


def test_a_program_is_stopped_at_the_limit_on_memory(run):
    result = run("import time\nheld = b'x' * 400_000_000\ntime.sleep(60)", memory=200)
    assert (result.fault, result.passes) == (None, False)
    assert "memory limit of 200 MB" in result.said


def test_files_are_flushed_and_atexit_runs(run, tmp_path):
    opening = f"import atexit\nf = open({str(tmp_path / 'wynik')!r}, 'w')\n"
    run(PROGRAM + opening + "f.write('a')\natexit.register(f.write, 'b')", sizes=(4,))
    assert (tmp_path / "wynik").read_text() == "ab"


@pytest.mark.parametrize(
    "reading", ["open(0).readline()", "sys.stdin.buffer.readline()", "sys.argv[1]"]
)
def test_the_streams_and_arguments_are_real(run, reading):
    setup = "import sys\nsys.stdin.reconfigure()\nassert sys.stdout.fileno() == 1\n"
    result = run(f"{setup}{SEARCH}szukaj([], int({reading}))", answers=("4",), arguments=("4",))
    assert (result.fault, result.solutions) == (None, BOTH)


def test_a_notebooks_code_cells_run_without_its_magics(run):
    cells = [
        ("markdown", "# Tytuł"),
        ("code", "%pip install x\n!ls"),
        ("code", "%%time\n" + PROGRAM),
    ]
    notebook = {"cells": [{"cell_type": kind, "source": [text]} for kind, text in cells]}
    assert run(json.dumps(notebook), name="moje.ipynb").solutions == BOTH


@pytest.mark.parametrize("size", ["6", "int(input())", "int(__import__('sys').argv[1])"])
def test_other_sizes_are_set_in_each_of_three_ways(run, size):
    given = {"answers": ("6",), "arguments": ("6",) * ("argv" in size)}
    result = run(SEARCH + f"szukaj([], {size})", sizes=(1, 3, 4), **given)
    assert (result.n, result.fault) == (6, None)
    assert [size.outcome for size in result.sizes] == [Outcome.RIGHT] * 3


def test_a_wrong_result_at_any_size_is_a_fault():
    result = judged(PROGRAMS / "lucky_at_five.py", sizes=(5, 6))
    assert [size.outcome for size in result.sizes] == [Outcome.RIGHT, Outcome.WRONG]
    assert (result.n, result.overall.n, result.causes[0]) == (5, 6, 6)


def test_a_size_that_stands_in_several_places_is_not_set(run):
    result = run(SEARCH.replace("range(n)", "range(6)") + "szukaj([], 6)", sizes=(4,))
    assert (result.fault, result.sizes[0].outcome) == (None, Outcome.UNKNOWN)
    assert "size can't be set" in result.said


@pytest.mark.parametrize(
    ("name", "method"),
    [
        ("append_pop", "backtracking"),
        ("permutations_count", "brute force"),
        ("check_at_the_end", "brute force"),
        ("bit_masks", None),
    ],
)
def test_the_method_is_named_where_the_record_shows_it(name, method):
    assert str(method_of(judged(PROGRAMS / f"{name}.py").evidence)) == str(method)


def test_no_edit_is_tried_on_a_program_that_touches_a_file(run, tmp_path):
    noting = f"open({str(tmp_path / 'runs')!r}, 'a').write('x')"
    assert run(PROGRAM.replace("(0, len(x) - w)", "(0,)") + noting).causes[0] == 5
    assert (tmp_path / "runs").read_text() == "xx"  # recorded, and then plainly


def test_a_python_that_cannot_be_started_is_a_message(run, monkeypatch, tmp_path):
    monkeypatch.setattr(guardian, "PYTHON", str(tmp_path / "no python"))
    with pytest.raises(UserError) as error:
        run(PROGRAM)
    assert "could not be examined" in str(error.value.reason)


def test_a_loop_that_repeats_itself_is_stopped_without_waiting_for_the_limit(run):
    result = run(PROGRAM + "k = 0\nwhile k < 9:\n    k = (k + 1) % 8\n")
    assert "lines 11–12" in result.said
    assert "limit" not in result.said
