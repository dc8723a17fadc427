"""solve, count, list and trace."""

import csv
import json
import multiprocessing
from itertools import permutations

import pytest

from hetmany.cli.count import count_in_processes
from tests.cli.calling import hetmany
from tests.oracles import DATA, REFERENCE, ROOT, peaceful, trace_textbook


def by_brute_force(n):
    return [list(each) for each in permutations(range(1, n + 1)) if peaceful(enumerate(each))]


def lines_of(*args):
    result = hetmany(*args)
    assert result.exit_code == 0
    return result.stdout.splitlines()


def test_solve_prints_the_lessons_example_1():
    result = hetmany("solve")
    assert (result.stdout, result.stderr) == ("[1, 5, 8, 6, 3, 7, 2, 4]\n", "")


def test_solve_board_prints_the_lessons_example_2():
    lesson = (DATA / "positions" / "lesson-board.txt").read_text(encoding="utf-8")
    assert hetmany("solve", 8, "--board").stdout == lesson


@pytest.mark.parametrize("args", [[2], [3, "--board"]])
def test_no_solution_is_an_answer_too(args):
    assert lines_of("solve", *args) == ["Nie istnieje rozwiązanie"]


@pytest.mark.parametrize("n", [1, 2, 3, 4, 8, 12])
def test_solve_json_has_the_published_counters(n):
    known = {key: value for key, value in REFERENCE["first"][str(n)].items() if key != "step"}
    assert json.loads(hetmany("solve", n, "--json").stdout) == {"n": n, **known}


def test_solve_stats():
    assert lines_of("solve", "--stats")[1:] == ["Próby: 876", "Postawienia: 113", "Nawroty: 105"]


def test_a_large_board_is_constructed_and_says_so():
    result = hetmany("solve", 33, "--json", "--lang", "en")
    found = json.loads(result.stdout)
    assert sorted(found["solution"]) == list(range(1, 34))
    assert peaceful(enumerate(found["solution"]))
    assert found["tests"] is found["placements"] is found["backtracks"] is None
    assert "formula" in result.stderr


@pytest.mark.parametrize(
    ("args", "answer"),
    [([8], "92"), ([3], "0"), ([8, "--distinct"], "12"), ([11], "2680")],
)
def test_count_prints_bare_digits(args, answer):
    assert lines_of("count", *args) == [answer]


@pytest.mark.parametrize(("args", "answer"), [([9, "--distinct"], "46"), ([1], "1")])
def test_processes_give_the_same_count(args, answer):
    assert lines_of("count", *args, "--jobs", 2) == [answer]


def test_dropping_a_count_ends_its_processes():
    work = count_in_processes(17, distinct=False, jobs=2)
    next(work)
    assert multiprocessing.active_children()
    work.close()
    assert not multiprocessing.active_children()


@pytest.mark.parametrize("n", [1, 3, 6, 7])
def test_list_is_in_search_order(n):
    assert lines_of("list", n) == [str(each) for each in by_brute_force(n)]


def test_list_distinct_and_limit():
    assert len(lines_of("list", 8, "--distinct")) == 12
    assert lines_of("list", 7, "--limit", 2) == [str(each) for each in by_brute_force(7)[:2]]


@pytest.mark.parametrize(
    ("program", "args"), [("first_solution.py", []), ("all_solutions.py", ["--all"])]
)
def test_trace_follows_the_textbook_program(program, args):
    seen = trace_textbook(ROOT / "hetmany" / "textbook" / program, 4)
    expected = [
        {"step": step, "event": each.event, "row": each.square[0], "column": each.square[1]}
        for step, each in enumerate(seen, start=1)
    ]
    assert list(map(json.loads, lines_of("trace", 4, *args, "--format", "jsonl"))) == expected
    table = csv.DictReader(lines_of("trace", 4, *args, "--format", "csv"))
    assert list(table) == [{key: str(value) for key, value in row.items()} for row in expected]
    assert len(lines_of("trace", 4, *args)) == len(expected)


def test_trace_in_words_ends_on_the_solution():
    lines = lines_of("trace", 8)
    assert lines[23] == "24. wiersz 5, kolumna 4: nawrót, hetman zdjęty"
    assert lines[-1].startswith("981. ")
    assert lines[-1].endswith("[1, 5, 8, 6, 3, 7, 2, 4]")
