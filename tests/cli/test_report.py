import json
import os
import zipfile

import pytest

from hetmany.cli.report_table import print_table
from hetmany.homework.assignment import Assignment, Setup
from hetmany.homework.marking.gradebook_file import GradebookFile
from hetmany.homework.marking.programs import Instructions, check_class
from hetmany.homework.marking.pupils import handed_in
from hetmany.text.language import speaking
from solver.work import Progress
from tests.cli.calling import hetmany
from tests.homework.marking.packing import as_folder, as_zip, zipped
from tests.homework.marking.registers import corrected, register_in
from tests.homework.marking.test_table import read_csv
from tests.homework.programs.corpus import PROGRAMS
from tests.homework.programs.lessons import changed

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


@pytest.mark.parametrize("more", [(), ("--require", "input", "--moodle")])
@pytest.mark.parametrize("lang", ["pl", "en"])
@pytest.mark.parametrize("name", ["t.csv", "t.xlsx"])
def test_results_saved_among_the_homework_are_not_marked_the_next_time(tmp_path, name, lang, more):
    top = as_folder(tmp_path, {"Ala_1_assignsubmission_file_a.png": "", "Bea/": "", "out/": ""})
    call = ("--table", top / name, "--feedback", top / "out", "--force", "--lang", lang, *more)
    first, again = (hetmany("run", "--report", top, *call) for _time in range(2))
    assert (first.stdout, first.stderr) == (again.stdout, again.stderr)
    files = {each.relative_to(top).as_posix(): each.read_bytes() for each in top.rglob("*.*")}
    packed = as_zip(tmp_path, zipped(files | {"Bea/": "", "out/": ""}))
    for paths in ([top], [packed], sorted(top.iterdir())):
        assert len(records(hetmany("run", "--report", "--json", *paths))) == 2


def test_check_passes_over_its_earlier_results(tmp_path):
    top = as_folder(tmp_path, {"Ala.txt": "2 4 1 3", "Bea.txt": "1 2 3 4"})
    call = ("--json", "--table", top / "t.csv", "--feedback", top, "--force")
    first, again = (hetmany("check", *sorted(top.iterdir()), *call) for _time in range(2))
    assert (len(list(top.iterdir())), len(records(first))) == (5, 2)
    assert (again.stdout, again.stderr) == (first.stdout, first.stderr)


@pytest.mark.parametrize("place", [("--feedback", "3a"), ("--table", "3a/Bea.csv")])
def test_not_even_force_replaces_what_was_handed_in(tmp_path, place):
    files = {"3a/Ala.txt": "moje", "3a/Bea.csv": "moje", "3a/Cyd.py": "", "3a/Dan.py": ""}
    top = as_folder(tmp_path, files)
    result = hetmany("run", "--report", top, place[0], top / place[1], "--force")
    assert (result.exit_code, result.stdout) == (2, "")
    assert {f"3a/{each.name}": each.read_text() for each in (top / "3a").iterdir()} == files


def test_moodle_gets_its_feedback_back_in_one_zip_once_the_work_is_said_to_be_individual(tmp_path):
    names = ("Uczestnik_7", "Uczestnik_8", "Jan_Żuk_9")
    path = as_zip(tmp_path, {f"{name}_assignsubmission_file/{name}.png": "" for name in names})
    unasked = hetmany("run", "--report", path, "--feedback", tmp_path / "first")
    assert "dopisz --moodle" in unasked.stderr
    assert not (tmp_path / "first" / "moodle.zip").exists()
    hetmany("run", "--report", path, "--feedback", tmp_path / "out", "--moodle")
    with zipfile.ZipFile(tmp_path / "out" / "moodle.zip") as archive:
        texts = {name: archive.read(name) for name in archive.namelist()}
    folders = {"Jan Żuk_9": "Jan_Żuk", "Uczestnik_7": "Uczestnik_7", "Uczestnik_8": "Uczestnik_8"}
    assert texts == {
        f"{folder}_assignsubmission_file_/uwagi.txt": (
            tmp_path / "out" / f"{name}.txt"
        ).read_bytes()
        for folder, name in folders.items()
    }


def test_what_may_be_a_class_gets_no_merged_feedback(tmp_path):
    names = ("rano/Ala.py", "rano/Bea.py", "potem/Cyd.py", "potem/Dan.py")
    path = as_zip(tmp_path, dict.fromkeys([*names, "rano/Ela.png"], "def"))
    result = hetmany("run", "--report", path, "--feedback", tmp_path / "out", "--lang", "en")
    assert "one pupil's: potem, rano." in result.stderr
    texts = [each.read_text("utf-8") for each in (tmp_path / "out").iterdir()]
    named = [[name for name in ("Ala", "Bea", "Cyd", "Dan", "Ela") if name in e] for e in texts]
    assert sorted(named) == [["Ala"], ["Bea"], ["Cyd"], ["Dan"], ["Ela"]]


def test_a_module_counts_only_with_a_result_of_its_own(tmp_path):
    functions, _call = RIGHT.rsplit(b"szukaj()", 1)
    files = {"Ala/test.py": "import zadanie", "Ala/zadanie.py": GREEDY}
    files |= {"Bea/main.py": "from f import szukaj\nszukaj()", "Bea/f.py": functions}
    call = ("--table", tmp_path / "t.csv", "--task", "all", "--sizes", "4", "--json")
    result = hetmany("run", "--report", as_zip(tmp_path, files), *call)
    rows = {row[-3]: row[1] for row in read_csv((tmp_path / "t.csv").read_bytes())}
    assert (rows["zadanie.py"], rows["main.py"], "f.py" in rows) == (
        "poddaje się",
        "bez błędu",
        False,
    )
    assert not records(result)[2].get("fault")


def test_the_same_programs_are_pointed_out_to_the_teacher_alone(tmp_path):
    files = {
        "Ala.py": "a = 1",
        "Bea.py": "b=1 # moje",
        "Cyd.py": "a = 2",
        "Dan.py": "def",
        "Ela.py": "def",
        "Fil.png": "",
    }
    call = ("--json", "--table", tmp_path / "t.csv", "--feedback", tmp_path / "out")
    result = hetmany("run", "--report", as_zip(tmp_path, files), *call)
    assert [row["same_as"] for row in records(result)] == [["Bea"], ["Ala"], [], [], [], []]
    table = read_csv((tmp_path / "t.csv").read_bytes())
    assert [row[-1] for row in table] == ["Taki sam jak", "Bea", "Ala", "", "", "", ""]
    assert "Bea" not in (tmp_path / "out" / "Ala.txt").read_text("utf-8")


def test_a_row_on_a_terminal_says_which_task_was_done(tmp_path, capsys):
    with handed_in([as_zip(tmp_path, {"Ala.py": RIGHT})]) as found, speaking("en"):
        stream = check_class(found.homework, Instructions(Assignment(sizes=(4,)), Setup()), 1)
        print_table(["Ala"], [each[1] for each in stream if not isinstance(each, Progress)])
    assert "It prints all the solutions for N = 6" in " ".join(capsys.readouterr().out.split())


def test_a_program_that_prints_nothing_is_never_right_in_a_table_or_the_tally(tmp_path):
    path = as_zip(tmp_path, {"Ala.py": changed("print(x[1:])", "pass")})
    result = hetmany("run", "--report", path, "--sizes", "4", "--table", tmp_path / "t.csv")
    _headings, row = read_csv((tmp_path / "t.csv").read_bytes())
    assert (row[1], row[5]) == ("brak wyniku", "nie wiadomo")
    assert "Bez błędu: 0," in result.stderr


def test_with_requirements_the_csv_ends_with_grades_and_the_windows_corrections_count(tmp_path):
    path = as_zip(tmp_path, {"Jan Żuk.cpp": "", "Ola Rak.cpp": "", "Ola Rak(1).png": ""})
    call = ("run", "--report", path, "--require", "input", "--force", "--table", tmp_path / "t.csv")
    register = register_in(path)
    (file := GradebookFile([path])).latest = corrected(
        register, "Jan Żuk", result=True, input=False
    ).book
    file.write()
    assert "Uwzględniono" in hetmany(*call).stderr
    headings, *rows = read_csv((tmp_path / "t.csv").read_bytes())
    assert headings[:8] == [
        "Uczeń",
        "Werdykt",
        "N",
        "Rozwiązania",
        "Metoda",
        "Plik",
        "Uzasadnienie",
        "Taki sam jak",
    ]
    assert [[row[0], *row[8:]] for row in (headings, *rows)] == [
        ["Uczeń", "wynik", "wczytanie N", "Suma", "Procent", "Ocena", "Komentarz"],
        ["Ola Rak", "?", "?", "do przejrzenia", "", "", ""],
        ["Ola Rak", "", "", "", "", "", ""],
        ["Jan Żuk", "1", "0", "1", "50", "2", ""],
    ]


def test_several_assignments_from_teams_are_named(tmp_path):
    path = as_zip(tmp_path, {f"Submitted files/Ala/{name}/Version 1/a.png": "" for name in "AB"})
    assert "kilku zadań: A, B." in hetmany("run", "--report", path).stderr
    assert "kilku" not in hetmany("run", "--report", path, "--only", "B/").stderr


def test_json_names_a_doubtful_folder_unless_the_file_names_its_pupil(tmp_path):
    files = ["jk/a.cpp", "jk/b.cpp", "późne/Jan Żuk.cpp", "późne/Ola Rak.cpp"]
    result = hetmany("run", "--report", "--json", as_zip(tmp_path, dict.fromkeys(files, "")))
    assert [row["pupil"] for row in records(result)] == ["jk", "jk", "Jan Żuk", "Ola Rak"]
