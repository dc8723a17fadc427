"""check and complete."""

import json
from functools import cache

import pytest

from hetmany.homework.positions.model import Notation
from tests.cli.calling import hetmany
from tests.oracles import DATA

SAMPLES = DATA / "positions"
EXPECTED = json.loads((SAMPLES / "expected.json").read_text(encoding="utf-8"))


def records(result):
    return [json.loads(line) for line in result.stdout.splitlines()]


@pytest.mark.parametrize("name", [name for name in EXPECTED if "positions" in EXPECTED[name]])
def test_samples(name):
    positions = EXPECTED[name]["positions"]
    result = hetmany("check", SAMPLES / name, "--json", *EXPECTED[name].get("args", []))
    assert [{key: each[key] for key in positions[0]} for each in records(result)] == positions
    assert result.exit_code == any(each["verdict"] != "solution" for each in positions)


@pytest.mark.parametrize(
    ("name", "cause"),
    [("off-board.txt", "Row 8 names column 9"), ("ragged.txt", "Line 3: Row 3 has 3 squares")],
)
def test_bad_samples(name, cause):
    result = hetmany("check", SAMPLES / name, "--lang", "en")
    assert (result.exit_code, result.stdout) == (2, "")
    assert cause in result.stderr


@pytest.mark.parametrize(
    "words",
    [
        ["[2, 4, 1, 3]"],
        ["[2,", "4,", "1,", "3]"],
        ["2", "4", "1", "3"],
        ["(1,2)", "(2,4)", "(3,1)", "(4,3)"],
        [".H..", "...H", "H...", "..H."],
        list(".H.....HH.....H."),
        ["1Q2/3Q/Q3/2Q1", "w", "-", "-", "0", "1"],
        [". H . .\n. . . H\nH . . .\n. . H ."],
        ["2," + " " * 300 + "4, 1, 3"],
    ],
)
def test_a_position_may_be_typed_in_place(words):
    assert records(hetmany("check", *words, "--json"))[0]["queens"] == [
        [1, 2],
        [2, 4],
        [3, 1],
        [4, 3],
    ]


def test_standard_input_is_decoded_like_a_file():
    result = hetmany("check", "-", stdin="Łucja: 2413\r\n".encode("utf-16"))
    assert result.stdout.startswith("Łucja: To jest rozwiązanie.")


def test_json_is_a_promise():
    assert records(hetmany("check", "Ala: [1, 1, 2]", "--json")) == [
        {
            "label": "Ala",
            "n": 3,
            "queens": [[1, 1], [2, 1], [3, 2]],
            "verdict": "attacked",
            "attacks": [[[1, 1], [2, 1]], [[2, 1], [3, 2]]],
            "read_as": "columns",
        }
    ]
    assert {notation.value for notation in Notation} == {
        *("columns", "columns_from_0", "columns_with_filler", "pairs", "pairs_from_0"),
        *("chess_squares", "fen", "grid", "lesson_board"),
    }


@pytest.mark.parametrize(
    "args",
    [["solve"], ["solve", "--board"], ["solve", "--json"], ["solve", 14, "--stats"], ["list", 6]],
)
def test_check_reads_what_the_other_commands_print(args):
    assert hetmany("check", "-", stdin=hetmany(*args).stdout).exit_code == 0


def test_a_very_large_board_is_checked_but_not_drawn():
    columns = json.loads(hetmany("solve", 20_000).stdout)
    assert hetmany("check", "-", stdin=str(columns)).exit_code == 0
    result = hetmany("check", "-", "--lang", "en", stdin=str(sorted(columns)))
    assert result.exit_code == 1
    assert result.stdout.endswith("Attacks not listed: 19,979.\n")


def test_the_report_names_each_kind_of_attack_in_the_pupils_notation():
    report = hetmany("check", "a1 a3 c3", "--lang", "en").stdout
    assert "a3 (6, 1) and c3 (6, 3) share a row" in report
    assert "a3 (6, 1) and a1 (8, 1) share a column" in report
    assert "c3 (6, 3) and a1 (8, 1) share a diagonal" in report


def test_one_unreadable_answer_hides_no_other():
    pupils = "Ala: 2413\nJan: nie wiem\nOla: 1234\nEwa: 2 4 0 0"
    result = hetmany("check", "-", "--lang", "en", stdin=pupils)
    assert result.exit_code == 2
    names = [line[:3] for line in result.stdout.splitlines()[:-1] if not line.startswith(" ")]
    assert names == ["Ala", "Jan", "Ola", "Ewa"]
    assert result.stdout.endswith("Solutions: 1, with attacks: 1, incomplete: 1, unreadable: 1.\n")
    assert "Jan: Line 2" in result.stderr
    assert len(records(hetmany("check", "-", "--json", stdin=pupils))) == 3


def test_a_solution_for_the_wrong_board_is_pointed_out():
    assert "-n 8" in hetmany("check", "15863724\n35281746\n4752613").stderr


@pytest.mark.parametrize(("odd", "exit_code"), [("2413", 0), ("1234", 1)])
def test_an_answer_for_another_n_is_tallied_apart(odd, exit_code):
    result = hetmany("check", "-", "--lang", "en", stdin=f"15863724\n35281746\n{odd}")
    assert result.exit_code == exit_code
    assert result.stdout.endswith(
        "In all: 3. Solutions: 2, with attacks: 0, incomplete: 0, unreadable: 0. "
        "For another N: 1.\n"
    )


def test_a_file_for_each_pupil(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "ala.txt").write_text("2413")
    (tmp_path / "jan.txt").write_text("")
    result = hetmany("check", "jan.txt", "ewa.txt", "ala.txt", "--json")
    assert [each["label"] for each in records(result)] == ["ala.txt"]
    assert "jan.txt: " in result.stderr
    assert "Nie ma pliku ewa.txt" in result.stderr
    assert result.exit_code == 2


def test_a_missing_file_is_not_taken_for_a_position():
    assert "Nie ma pliku" in hetmany("check", "klasa 2413.txt").stderr


def test_labels_stay_text():
    pupils = (
        "Uczeń;Odpowiedź\n[bold]Ala[/x];2413\n\x1b]0;Ola\x07\x9b\u202e;3142\n{n};nie\x1b[2J wiem"
    )
    result = hetmany("check", "-", stdin=pupils)
    assert "[bold]Ala[/x]: " in result.stdout
    assert "{n}: " in result.stdout
    assert not set(result.output) & set("\x1b\x07\x9b\u202e")


@cache
def solutions_for_eight():
    return [json.loads(line) for line in hetmany("list", 8).stdout.splitlines()]


def completions_of(*queens):
    return [
        str(columns)
        for columns in solutions_for_eight()
        if all(columns[row - 1] == column for row, column in queens)
    ]


@pytest.mark.parametrize(
    ("text", "queens"),
    [
        ("b4 d5", [(5, 2), (4, 4)]),
        ("[1, 0, 0, 0, 0, 0, 0, 0]", [(1, 1)]),
        ("1 7", [(1, 1), (2, 7)]),
        ("4", [(1, 4)]),
        ("(3, 3)", [(3, 3)]),
        ("_ _ 3", [(3, 3)]),
    ],
)
def test_complete(text, queens):
    expected = completions_of(*queens)
    assert hetmany("complete", text).stdout.splitlines() == expected[:1]
    assert hetmany("complete", text, "--all").stdout.splitlines() == expected
    assert hetmany("complete", text, "--count").stdout == f"{len(expected)}\n"


def test_a_star_is_a_queen_in_check_and_blocked_in_complete():
    grid = ".*../..../..../...."
    assert records(hetmany("check", grid, "--json"))[0]["queens"] == [[1, 2]]
    assert records(hetmany("check", grid, "--json", "--star", "blocked"))[0]["queens"] == []
    blocked = hetmany("complete", grid, "--all")
    assert blocked.stdout == "[3, 1, 4, 2]\n"
    assert "--star queen" in blocked.stderr
    assert hetmany("complete", grid, "--all", "--star", "queen").stdout == "[2, 4, 1, 3]\n"


@pytest.mark.parametrize(("flags", "stdout"), [([], ""), (["--all"], ""), (["--count"], "0\n")])
@pytest.mark.parametrize("text", ["1 3", "1 2"])
def test_no_completion(text, flags, stdout):
    result = hetmany("complete", text, *flags)
    assert (result.exit_code, result.stdout) == (1, stdout)
    assert ("przekątnej" in result.stderr) == (text == "1 2")
