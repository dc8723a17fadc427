"""Exercise 1: gaps in the program, and the other right ways to fill them."""

from collections.abc import Iterator
from functools import cache
from itertools import product

from hetmany.export.worksheet.dealing import SeededRandom
from hetmany.export.worksheet.short_test.listing import (
    NO_EDIT,
    SIZES,
    Edit,
    line_with,
    run_program,
)
from hetmany.textbook import BY_COLUMNS
from hetmany.textbook.listing import function_lines

# A gap is known by the code that it hides. Every group has one of each kind.
KINDS = (
    ("dopuszczalny(w, k)", "zapisz(w, k)", "wymaz(w, k)"),  # which function, and on which square
    ("probuj(1)", "probuj(k + 1)", "k == N"),  # how the recursion starts, goes on and stops
    ("range(1, N + 1)", "return True", "return False"),  # the loop, and the two ways out of it
)
HELPERS = ("dopuszczalny", "zapisz", "wymaz")


def draw_gaps(random: SeededRandom) -> tuple[str, ...]:
    """One gap of each kind, from the top of the page."""
    return tuple(sorted((random.pick(kind) for kind in KINDS), key=line_with))


@cache
def other_ways(gap: str) -> tuple[str, ...]:
    """The other candidates with which the program makes the same calls, to the same effect."""
    candidates = dict.fromkeys(_candidates(gap))
    return tuple(code for code in candidates if code != gap and _changes_nothing(Edit(gap, code)))


def _changes_nothing(edit: Edit) -> bool:
    try:
        return all(_behaviour(n, edit) == _behaviour(n, NO_EDIT) for n in SIZES)
    except (IndexError, SyntaxError):  # it went off the board, or can't stand in that place
        return False


@cache
def _behaviour(n: int, edit: Edit) -> tuple[str, list[tuple[int, object]]]:
    run = run_program(n, edit)
    return run.printed, [(call.k, call.result) for call in run.calls]


def _candidates(gap: str) -> Iterator[str]:
    """What a pupil might write there, right or wrong."""
    first_word = gap.replace("(", " ").split()[0]
    if first_word in HELPERS:
        return _helper_calls()
    if first_word == "range":
        return _ranges()
    if first_word == "probuj":
        return _recursive_calls(in_probuj="k" in gap)
    if first_word == "return":
        return _endings()
    return _conditions()


def _helper_calls() -> Iterator[str]:
    """Each function on various squares, and each line of its body."""
    for name in HELPERS:
        for row, column in product(("w", "k", "x[k]"), repeat=2):
            yield f"{name}({row}, {column})"
        _heading, *lines = function_lines(BY_COLUMNS, name).values()
        yield from (line.strip().removeprefix("return ") for line in lines)


def _ranges() -> Iterator[str]:
    for end in ("N - 1", "N", "N + 1", "N + 2", "len(x)"):
        yield f"range({end})"
        for start in ("0", "1", "k"):
            yield f"range({start}, {end})"


def _recursive_calls(in_probuj: bool) -> Iterator[str]:
    arguments = ["0", "1", "2", "N"]
    if in_probuj:
        arguments += ["k - 1", "k", "k + 1", "1 + k", "k + 2", "w + 1"]
    return (f"probuj({argument})" for argument in arguments)


def _endings() -> Iterator[str]:
    yield from ("pass", "return")
    for value in ("True", "False", "1", "0", "k", "x"):
        yield f"return {value}"


def _conditions() -> Iterator[str]:
    lefts = ("k", "k + 1", "w", "x[N]")
    signs = ("==", ">=", ">", "!=", "<")
    rights = ("0", "N - 1", "N", "N + 1")
    yield from map(" ".join, product(lefts, signs, rights))
    for board in ("x", "x[1:]"):
        yield f"all({board})"
        yield f"0 not in {board}"
