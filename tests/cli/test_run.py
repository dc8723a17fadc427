import json
import shutil
from unittest import mock

import pytest

from tests.cli.calling import hetmany, real_hetmany
from tests.replay.corpus import PROGRAMS


def test_json_is_one_object_without_the_programs_own_output():
    result = real_hetmany("run", PROGRAMS / "matrix.py", "--json", "--input", 4)
    assert result.returncode == 0
    assert json.loads(result.stdout) == {
        "n": 4,
        "placements": 8,
        "solutions": [[2, 4, 1, 3]],
        "fault": None,
        "certain": True,
    }
    assert b"input()" in result.stderr


def test_a_fault_exits_with_1_and_names_both_queens():
    result = hetmany("run", PROGRAMS / "one_diagonal.py", "--json")
    fault = json.loads(result.stdout)["fault"]
    assert (result.exit_code, fault["kind"], fault["line"]) == (1, "attacked", 18)
    assert "(3, 2), na jednej przekątnej / z hetmanem (2, 3)" in fault["message"]


def test_a_limit_can_be_changed():
    result = hetmany("run", PROGRAMS / "append_pop.py", "--json", "--max-moves", 50)
    assert (result.exit_code, json.loads(result.stdout)["certain"]) == (0, False)


def test_without_flags_the_verdict_is_printed_and_the_window_opens():
    with mock.patch("hetmany.window.launch.open_window") as open_window:
        result = hetmany("run", PROGRAMS / "never_frees.py", "--lang", "en")
    assert result.exit_code == 1
    assert "passes over the safe square (4, 7)" in result.stdout
    assert open_window.call_args.kwargs["replay"].name == "never_frees.py"


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ([PROGRAMS / "missing.py", "--json"], "no program file"),
        ([PROGRAMS / "never_called.py", "--json"], "no board was found"),
        ([PROGRAMS], "add --report"),
    ],
)
def test_bad_input_exits_with_2(arguments, cause):
    result = hetmany("run", *arguments, "--lang", "en")
    assert (result.exit_code, result.stdout) == (2, "")
    assert cause in result.stderr


@pytest.fixture
def homework(tmp_path):
    for folder in ("b", ".venv"):
        (tmp_path / folder).mkdir()
    shutil.copy(PROGRAMS / "append_pop.py", tmp_path / "a.PY")
    shutil.copy(PROGRAMS / "greedy.py", tmp_path / "b" / "zadanie.py")
    for name in ("c.py", ".venv/d.py", "e.txt"):
        (tmp_path / name).write_text("def")
    return tmp_path


def test_a_report_has_a_row_for_each_program_even_after_a_bad_one(homework):
    result = hetmany("run", "--report", homework, "--lang", "en")
    _heading, right, greedy, broken = (" ".join(row.split()) for row in result.stdout.splitlines())
    assert right.startswith("a.PY no fault 6 4 ")
    assert "zadanie.py gives up 8 0 " in greedy
    assert broken.startswith("c.py not examined c.py, line 1")
    assert result.exit_code == 2


def test_a_report_in_json_has_an_object_on_each_line(homework):
    result = hetmany("run", "--report", "--json", homework / "a.PY", homework / "b")
    rows = [json.loads(line) for line in result.stdout.splitlines()]
    assert [(row["file"][-4:], row["n"]) for row in rows] == [("a.PY", 6), ("e.py", 8)]
    assert result.exit_code == 1


def test_an_empty_folder_is_refused(tmp_path):
    assert hetmany("run", "--report", tmp_path).exit_code == 2


def test_the_help_warns_that_it_is_no_sandbox():
    assert "not a sandbox" in " ".join(hetmany("run", "--help", "--lang", "en").stdout.split())
