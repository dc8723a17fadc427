"""check on what Forms, Moodle and teachers' own sheets export. The data is made up."""

import csv
import json

import pytest
from openpyxl import Workbook, load_workbook

from tests.cli.calling import hetmany
from tests.oracles import DATA

CLASSES, POSITIONS = DATA / "classes", DATA / "positions"
FORMS = "Anna+ Bartłomiej+ Celina- Dawid+ Filip+ Gabriela+ Iga+ Łukasz+"


def verdicts(result):
    """Each label, with + for a solution and - for anything else."""
    records = map(json.loads, result.stdout.splitlines())
    return " ".join(each.get("label", "") + "-+"[each["verdict"] == "solution"] for each in records)


@pytest.mark.parametrize(
    ("name", "expected", "unreadable"),
    [
        ("points-columns.csv", "Ala+ Cela-", 0),
        ("mark-with-header.csv", "Ala+ Bob+", 0),
        ("google-grid.csv", "Ala+ Bob+", 0),
        ("moodle-right-answer.csv", "Żak Ala+ Nowak Bartek+ Łoś Celina- Kot Darek+", 0),
        ("moodle-four-questions.csv", "Żak Ala+ Nowak Bob+", 0),
        ("ms-forms-us-dates.csv", "Ala Żak+ Bartek Nowak+ Celina Łoś- Darek Kot+", 0),
        ("ms-forms-polish.csv", FORMS, 4),
        ("ms-forms.xlsx", FORMS, 4),
        ("groups.csv", "Ala Grupa B+ Bob Grupa A+ Cela Grupa A+ Dan Grupa A+", 0),
        (
            "second-column-dropped.csv",
            "Ala Odpowiedź- Ala Poprawa+ Bob Odpowiedź+ Cela Odpowiedź+ Dan Odpowiedź+",
            0,
        ),
        ("carriage-returns.xlsx", "Uczen 1+ Uczen 2+", 0),
        ("same-name.json", "Ala+ Ala- Bob+", 0),
        ("short-answer-last.txt", "Ala+ Bartek+", 1),
        ("excuse-last.txt", "Ala+ Bartek+", 1),
    ],
)
def test_every_pupil_gets_their_own_verdict(name, expected, unreadable):
    result = hetmany("check", CLASSES / name, "--json", "--lang", "en")
    assert verdicts(result) == expected
    assert f"unreadable: {unreadable}." in result.stderr


@pytest.mark.parametrize(
    ("name", "expected", "n"),
    [
        ("numbered-rows.txt", "1+ 2+ 3+ 4+", 6),
        ("count-line.txt", "Przykład+", 12),
        ("star-empty.txt", "+", 5),
        ("shaded.txt", "+", 4),
        ("dark-squares.txt", "+", 4),
        ("dots-for-shading.txt", "+", 4),
        ("short-ruler.txt", "+", 6),
        ("ruler.txt", "1+ 2+ 3+", 8),
        ("side-by-side.txt", "+ +", 4),
        ("named-pairs.txt", "+", 4),
        ("letter-r.txt", "+", 4),
    ],
)
def test_what_other_programs_print(name, expected, n):
    result = hetmany("check", POSITIONS / name, "--json")
    assert (verdicts(result), result.exit_code) == (expected, 0)
    assert json.loads(result.stdout.splitlines()[0])["n"] == n


@pytest.mark.parametrize(
    ("args", "read", "why"),
    [
        ([POSITIONS / "two-to-a-line.txt"], "", "is a solution: 1 7 4 6 8 2 5 3."),
        ([CLASSES / "lost-zero.csv", "-n", 8], "Uczen 2+", "leading 0, and 04752613 is a solution"),
    ],
)
def test_what_may_be_a_solution_is_refused_with_the_reason(args, read, why):
    result = hetmany("check", *args, "--json", "--lang", "en")
    assert (verdicts(result), result.exit_code) == (read, 2)
    assert why in result.stderr


def test_a_size_in_the_file_is_obeyed():
    assert hetmany("complete", POSITIONS / "size-line.txt").stdout == "[2, 4, 6, 1, 3, 5]\n"


def test_blocked_squares_are_not_taken_for_queens():
    result = hetmany("complete", POSITIONS / "blocked-pairs.param", "--count")
    assert (result.exit_code, result.stdout) == (2, "")
    assert "pola zablokowane" in result.stderr


@pytest.mark.parametrize("flags", [[], ["--json"]])
def test_squares_that_solve_a_smaller_board_get_a_hint(flags):
    assert "-n 6" in hetmany("check", POSITIONS / "small-chess.txt", *flags).stderr


def test_the_columns_taken_are_named_and_an_odd_size_is_noted_on_its_row():
    result = hetmany("check", CLASSES / "ms-forms.xlsx", "--lang", "en")
    assert "F (Podaj ustawienie 8 hetmanów)" in result.stderr
    assert "E (Nazwa)" in result.stderr
    assert "Gabriela: This is a solution.\n  Note: this answer is for N = 4" in result.stdout
    assert result.stdout.count("Note:") == 1


@pytest.mark.parametrize("column", ["Poprawa", "poprawa", "C", "c"])
def test_a_column_is_chosen_by_heading_or_letter(column):
    sheet = "Uczeń;Odpowiedź;Poprawa;Login\nAla;1234;2413;a1\nOla;1234;3142;o2"
    result = hetmany("check", "-", "--json", "--column", column, "--name", "D", stdin=sheet)
    assert verdicts(result) == "a1+ o2+"


def test_a_column_that_is_not_there_is_refused_with_those_that_are():
    result = hetmany("check", CLASSES / "groups.csv", "--column", "Grupa C")
    assert (result.exit_code, result.stdout) == (2, "")
    assert "B (Grupa A)" in result.stderr


def test_where_two_choices_fit_both_are_named_and_nobody_is_marked():
    sheet = "Uczeń;Odpowiedź;a;b;c;d\nAla;1234;2;4;1;3\nOla;2413;1;2;3;4"
    result = hetmany("check", "-", "--json", stdin=sheet)
    assert (result.exit_code, result.stdout) == (2, "")
    assert all(words in result.stderr for words in ("B (Odpowiedź)", "C-F", "--column"))
    assert verdicts(hetmany("check", "-", "--json", "--column", "C-F", stdin=sheet)) == "Ala+ Ola-"


def test_each_sheet_of_a_workbook_is_read_or_named(tmp_path):
    book = Workbook()
    book.active.append(["Instrukcja dla klasy"])
    for title, pupil in (("3a", "Ala"), ("3b", "Ola")):
        sheet = book.create_sheet(title)
        sheet.append(["Uczeń", "Odpowiedź"])
        sheet.append([pupil, 15863724])
    book.save(tmp_path / "klasy.xlsx")
    result = hetmany("check", tmp_path / "klasy.xlsx", "--json")
    assert verdicts(result) == "Ala (3a)+ Ola (3b)+"
    assert "Pominięto arkusz „Sheet”" in result.stderr


def test_a_damaged_workbook_is_named_as_such(tmp_path):
    (tmp_path / "klasa.xlsx").write_bytes((CLASSES / "ms-forms.xlsx").read_bytes()[:900])
    result = hetmany("check", tmp_path / "klasa.xlsx")
    assert result.exit_code == 2
    assert "uszkodzony" in result.stderr


def test_the_table_and_the_feedback_have_every_pupil(tmp_path):
    table, folder = tmp_path / "wyniki.csv", tmp_path / "uwagi"
    hetmany("check", CLASSES / "ms-forms.xlsx", "--table", table, "--feedback", folder)
    rows = list(csv.reader(table.read_text("utf-8-sig").splitlines(), delimiter=";"))
    marks = {row[0]: row[1] for row in rows[1:]}
    assert len(marks) == len(list(folder.iterdir())) == 12
    assert [marks[name] for name in ("Anna", "Celina", "Ewa", "Gabriela", "Hubert")] == [
        *("rozwiązanie", "atakowany hetman", "nie odczytano"),
        *("rozwiązanie dla innego N", "brak odpowiedzi"),
    ]
    assert "[H]" in (folder / "Celina.txt").read_text("utf-8-sig")


def test_a_formula_in_a_name_stays_text_and_nothing_is_overwritten(tmp_path):
    table, pupils = tmp_path / "wyniki.xlsx", "Uczeń;Odpowiedź\n=1+1;2413\nOla;3142"
    assert hetmany("check", "-", "--table", table, stdin=pupils).exit_code == 0
    cell = load_workbook(table).active["A2"]
    assert (cell.value, cell.data_type) == ("=1+1", "s")
    assert hetmany("check", "-", "--table", table, stdin=pupils).exit_code == 2
    assert hetmany("check", "-", "--table", table, "--force", stdin=pupils).exit_code == 0
