import json
import os

import pytest

from tests.cli.calling import hetmany
from tests.homework.marking.packing import as_folder, as_zip
from tests.homework.marking.test_table import read_csv
from tests.homework.programs.corpus import PROGRAMS

RIGHT = (PROGRAMS / "append_pop.py").read_bytes()  # N = 6, all four solutions
GREEDY = (PROGRAMS / "greedy.py").read_bytes()  # N = 8, no backtracking


def records(result):
    return [json.loads(line) for line in result.stdout.splitlines()]


def test_a_report_has_a_row_for_each_program_even_after_a_bad_one(tmp_path):
    files = {"a.PY": RIGHT, "b/zadanie.py": GREEDY, "c.py": "def", ".venv/d.py": "def"}
    result = hetmany("run", "--report", as_folder(tmp_path, files), "--lang", "en")
    _heading, right, greedy, broken = (" ".join(row.split()) for row in result.stdout.splitlines())
    assert right.startswith("a.PY no fault 6 4 ")
    assert "zadanie.py gives up 8 0 " in greedy
    assert "c.py, line 1" in broken
    assert result.exit_code == 2


def test_a_report_in_json_has_an_object_on_each_line(tmp_path):
    top = as_folder(tmp_path, {"a.PY": RIGHT, "b/zadanie.py": GREEDY})
    result = hetmany("run", "--report", "--json", top / "a.PY", top / "b")
    assert [(row["file"], row["n"]) for row in records(result)] == [
        (str(top / "a.PY"), 6),
        (str(top / "b" / "zadanie.py"), 8),
    ]
    assert result.exit_code == 1


def test_work_that_is_not_checked_has_a_row_and_leaves_the_exit_code_alone(tmp_path):
    top = as_folder(tmp_path, {"Ala/h.py": RIGHT, "Bea/h.cpp": "int main() {}", "Cyd/": ""})
    result = hetmany("run", "--report", "--json", top)
    assert [(row["file"], row["pupil"], row.get("checked")) for row in records(result)] == [
        (f"Ala{os.sep}h.py", "Ala", None),
        (f"Bea{os.sep}h.cpp", "Bea", False),
        ("Cyd", "Cyd", False),
    ]
    assert "Uczniów: 3.\nBez błędu: 1, z błędem: 0, nie wiadomo: 0, nie spr" in result.stderr
    assert result.exit_code == 0


@pytest.mark.parametrize("flags", [["--json"], ["--report"], []])
def test_other_work_named_directly_gets_the_same_plain_reason(tmp_path, flags):
    result = hetmany("run", as_folder(tmp_path, {"h.cpp": "int main() {}"}) / "h.cpp", *flags)
    assert "h.cpp to program w języku C++." in result.output
    assert result.exit_code == 2


@pytest.mark.parametrize("files", [{".git/": ""}, {"Ala/h.png": "", "Bea/": ""}])
def test_a_folder_with_no_program_exits_with_2(tmp_path, files):
    assert hetmany("run", "--report", as_folder(tmp_path, files)).exit_code == 2


def test_a_table_needs_a_report():
    result = hetmany("run", PROGRAMS / "greedy.py", "--table", "t.csv", "--lang", "en")
    assert (result.exit_code, "--table works only with --report" in result.stderr) == (2, True)


def test_a_bad_place_is_refused_before_any_program_runs(tmp_path):
    top = as_folder(tmp_path, {"a.py": f"open({str(tmp_path / 'ran')!r}, 'w')"})
    result = hetmany("run", "--report", top, "--table", tmp_path / "t.pdf")
    assert (result.exit_code, result.stdout, (tmp_path / "ran").exists()) == (2, "", False)


def test_a_zip_becomes_a_table_and_feedback_in_the_order_of_the_register(tmp_path):
    path = as_zip(tmp_path, {"Marta/h.py": GREEDY, "Łucja/h.py.txt": RIGHT, "=1+1/h.png": ""})
    table, folder = tmp_path / "t.csv", tmp_path / "uwagi"
    result = hetmany("run", "--report", path, "--table", table, "--feedback", folder)
    assert [row[:4] for row in read_csv(table.read_bytes())] == [
        ["Uczeń", "Werdykt", "N", "Rozwiązania"],
        ["'=1+1", "nie sprawdzono", "", ""],
        ["Łucja", "bez błędu", "6", "4"],
        ["Marta", "poddaje się", "8", "0"],
    ]
    assert {each.name for each in folder.iterdir()} == {"=1+1.txt", "Łucja.txt", "Marta.txt"}
    assert "Werdykt: poddaje się" in (folder / "Marta.txt").read_text("utf-8")
    assert result.exit_code == 1


def test_results_saved_among_the_homework_are_not_marked_the_next_time(tmp_path):
    top = as_folder(tmp_path, {"Ala.png": "", "Bea/": ""})
    call = ("run", "--report", top, "--table", top / "t.csv", "--feedback", top / "out", "--force")
    assert hetmany(*call).stdout == hetmany(*call).stdout
    assert len(read_csv((top / "t.csv").read_bytes())) == 3
