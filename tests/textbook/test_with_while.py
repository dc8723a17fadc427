"""The lesson says that probuj with a while is the same loop as probuj with a for."""

import pytest

from hetmany.textbook import BY_COLUMNS, with_while
from hetmany.textbook.listing import function_lines, plain_source


def run(n, probuj=""):
    """Every call of a helper, and then what the program prints."""
    seen = []
    functions, main = plain_source(BY_COLUMNS).replace("N = 8", f"N = {n}").split("\nif ")
    program = {"print": seen.append}
    exec(functions + probuj, program)
    for name in ("dopuszczalny", "zapisz", "wymaz"):
        program[name] = noted(program[name], seen)
    exec(f"if {main}", program)
    return seen


def noted(function, seen):
    def calling(*square):
        seen.append((function.__name__, square))
        return function(*square)

    return calling


@pytest.mark.parametrize("n", range(1, 9))
def test_it_makes_the_same_calls_and_prints_the_same(n):
    assert run(n, with_while.PROBUJ) == run(n)


def test_side_by_side_each_is_whole():
    with_for, own = zip(*with_while.beside_the_for(), strict=True)
    assert list(filter(None, with_for)) == list(function_lines(BY_COLUMNS, "probuj").values())
    assert list(own) == with_while.PROBUJ.splitlines()
