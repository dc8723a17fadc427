import json
from unittest import mock

import pytest

from tests.cli.calling import hetmany, real_hetmany
from tests.homework.programs.corpus import PROGRAMS
from tests.oracles import DATA

HOMEWORK = DATA / "homework"
RIGHT = HOMEWORK / "assignment" / "right.py"
GUIDES = "--task", "one", "--require", "input,none,backtracking,functions"


def test_json_is_one_object_without_the_programs_own_output():
    result = real_hetmany("run", RIGHT, "--json", "--input", 4)
    assert result.returncode == 0
    data = json.loads(result.stdout)
    assert [each["result"] for each in data.pop("stages")] == ["right"] * 4
    assert data == {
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
    assert "poz[1] = 2 i poz[2] = 1 atakują się po przekątnej" in fault["message"]
    assert fault["cause"][0]["line"] == 8


def test_another_task_than_the_one_stated_is_a_fault():
    result = hetmany("run", RIGHT, "--json", "--task", "all", "--input", 4)
    assert (result.exit_code, json.loads(result.stdout)["fault"]["kind"]) == (1, "other_task")


@pytest.mark.parametrize(
    ("name", "wrong", "kind"),
    [
        ("right", [], None),
        ("never_reads", ["input"], "other_task"),
        ("fixed_arrays", ["input"], "exception"),
    ],
)
def test_what_is_required_is_listed_check_by_check(name, wrong, kind):
    result = hetmany("run", RIGHT.with_stem(name), "--json", *GUIDES)
    data = json.loads(result.stdout)
    assert [each["name"] for each in data["checks"]] == [
        *("result", "input", "none", "backtracking"),
        *("dopuszczalny", "zapisz", "wymaz", "probuj"),
    ]
    assert [each["name"] for each in data["checks"] if each["result"] != "right"] == wrong
    assert all(each["message"] for each in data["checks"])
    assert (data["fault"] and data["fault"]["kind"], data["certain"]) == (kind, True)
    assert (result.exit_code, data["placements"]) == (len(wrong), 113)


def test_an_unknown_check_is_no_fault_and_is_not_certain():
    result = hetmany("run", PROGRAMS / "bit_masks.py", "--json", "--require", "Backtracking")
    data = json.loads(result.stdout)
    assert [each["result"] for each in data["checks"]] == ["right", "unknown"]
    assert (result.exit_code, data["fault"], data["certain"]) == (0, None, False)


def test_a_right_search_that_prints_nothing_has_no_fault_until_something_is_required():
    program = HOMEWORK / "messages" / "prints_true.py"
    plain, required = (hetmany("run", program, "--json", *flags) for flags in ((), GUIDES))
    assert (plain.exit_code, "trzeba je jeszcze wypisać" in plain.stderr) == (0, True)
    assert (required.exit_code, json.loads(required.stdout)["checks"][0]["result"]) == (1, "wrong")


def test_a_limit_can_be_changed():
    result = hetmany("run", PROGRAMS / "append_pop.py", "--json", "--max-moves", 50)
    assert (result.exit_code, json.loads(result.stdout)["placements"] < 50) == (0, True)


def test_sizes_are_in_the_json():
    result = hetmany("run", PROGRAMS / "lucky_at_five.py", "--json", "--sizes", "1,5-6")
    sizes = [(each["n"], each["result"]) for each in json.loads(result.stdout)["sizes"]]
    assert (result.exit_code, sizes) == (1, [(1, "right"), (5, "right"), (6, "wrong")])


def test_without_flags_the_verdict_is_printed_and_the_window_opens():
    with mock.patch("hetmany.window.launch.open_window") as open_window:
        result = hetmany("run", PROGRAMS / "never_frees.py", "--lang", "en")
    assert result.exit_code == 1
    assert "passes over x[4] = 7, which is safe" in result.stdout
    assert open_window.call_args.args[1].work.origin.name == "never_frees.py"


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ([PROGRAMS / "missing.py", "--json"], "no program file"),
        ([PROGRAMS / "never_called.py", "--json"], "No search was found"),
        ([PROGRAMS], "add --report"),
        ([RIGHT, "--require", "input,nothing"], 'does not know "nothing"'),
        ([RIGHT, "--require", ""], "a list of these: result, input"),
        ([DATA / "samples" / "asks_two_numbers.py", "--json"], "--input"),
        ([DATA / "samples" / "argv_missing_blamed.py", "--json"], "--arg"),
        ([PROGRAMS / "matrix.py", "--sizes", "8-4"], "such as 1-8"),
    ],
)
def test_bad_input_exits_with_2(arguments, cause):
    result = hetmany("run", *arguments, "--lang", "en")
    assert (result.exit_code, result.stdout) == (2, "")
    assert cause in result.stderr


def test_the_help_warns_that_it_is_no_sandbox():
    assert "not a sandbox" in " ".join(hetmany("run", "--help", "--lang", "en").stdout.split())
