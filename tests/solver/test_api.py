import doctest
import re
import subprocess
import sys

import solver
from tests.oracles import ROOT

PAGE = ROOT / "docs" / "solver.md"

SMALL_BOARDS = """
import sys
from solver import *
from solver.fast.jumps import go_to_path
for n in range(1, 9):
    end = finish(go_to(start(n), 10**30))
    last = finish(previous_solution(end))
    finish(next_solution(start(n))), finish(go_to(end, end.number * 2 // 3))
    finish(go_to_path(start(n), last.path)), finish(go_to_path(end, (n // 2 + 1,)))
    finish(count_solutions(n, distinct=True)), finish(count_completions(n, []))
    list(solutions(n, distinct=True)), list(completions(n, [])), construct(n)
print("numpy" in sys.modules)
"""


def test_small_boards_do_without_numpy():
    output = subprocess.check_output([sys.executable, "-c", SMALL_BOARDS], cwd=ROOT, text=True)
    assert output.strip() == "False"


def test_the_examples_in_the_manual_are_true():
    code = "\n".join(re.findall(r"```pycon\n(.*?)```", PAGE.read_text("utf-8"), re.DOTALL))
    examples = doctest.DocTestParser().get_doctest(code, {}, PAGE.name, None, 0)
    failed, attempted = doctest.DocTestRunner().run(examples)
    assert attempted > 10
    assert not failed


def test_the_example_in_the_package_is_true():
    failed, attempted = doctest.testmod(solver)
    assert attempted
    assert not failed


def test_the_manual_names_all_that_is_public():
    text = PAGE.read_text("utf-8")
    assert [name for name in solver.__all__ if not re.search(rf"`{name}\b", text)] == []
