"""The exercises and their answers, checked by what the page says and not by the product."""

import re
from contextlib import redirect_stdout
from functools import cache
from io import StringIO
from itertools import combinations, pairwise

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from hetmany.export.worksheet.short_test.changes import changes_beside
from hetmany.export.worksheet.short_test.gaps import KINDS, other_ways
from hetmany.export.worksheet.short_test.listing import LINES
from hetmany.export.worksheet.short_test.statements import statements_by_kind
from hetmany.text.language import speaking
from hetmany.textbook import BY_COLUMNS
from tests.export.worksheet.short_test.pupil import PROGRAM, dealt, events, values, with_line
from tests.oracles import peaceful

GAPS = [gap for kind in KINDS for gap in kind]
CHANGES = changes_beside(gaps=())
STATEMENTS = [statement for kind in statements_by_kind() for statement in kind]


def test_the_page_shows_the_program_that_the_answers_are_checked_by():
    assert list(LINES) == PROGRAM.splitlines()


def check_gaps(test):
    assert [len(set(test.gaps) & set(kind)) for kind in KINDS] == [1, 1, 1]
    assert all(PROGRAM.count(gap) == 1 for gap in test.gaps)


def check_table(test):
    for row in test.table:
        assert peaceful(row.queens)
        seen = events(7, queens=row.queens)
        assert row.result is values(seen, "return")[-1]
        assert list(row.arguments) == values(seen, "call")
    assert [row.k for row in test.table] == [6, 5, 4]
    assert sum(len(row.arguments) for row in test.table) == 8
    assert {row.result for row in test.table} == {True, False}
    assert not any(set(one.queens) > set(two.queens) for one, two in combinations(test.table, 2))


def check_statements(test):
    assert 1 <= sum(statement.is_true for statement in test.statements) <= 3
    kinds = zip(test.statements, statements_by_kind(), strict=True)
    assert all(statement in kind for statement, kind in kinds)


def check_change(test):
    line, code, *_answers = test.change
    assert test.change in CHANGES
    assert not any(gap in code or gap in PROGRAM.splitlines()[line - 1] for gap in test.gaps)


def check_neighbours(one, other):
    """Copied answers earn no point."""
    assert set(one.gaps).isdisjoint(other.gaps)
    assert all(a.answer != b.answer for a, b in zip(one.table, other.table, strict=True))
    pairs = list(zip(one.statements, other.statements, strict=True))
    assert sum(a.is_true == b.is_true for a, b in pairs) < 3
    assert all(a.name != b.name for a, b in pairs)
    assert one.change.printed != other.change.printed


def check_class(tests):
    for test in tests:
        for check in (check_gaps, check_table, check_statements, check_change):
            check(test)
    for test in tests[1:]:
        check_neighbours(tests[0], test)
    for pair in pairwise(tests):
        check_neighbours(*pair)


def test_a_whole_class_has_right_answers_and_neighbours_have_different_ones():
    tests = dealt(36, 1)
    check_class(tests)
    assert len({test.group for test in tests}) == 36


@settings(max_examples=10)
@given(st.integers(0, 10**18))
def test_so_has_any_seed(seed):
    check_class(dealt(4, seed))


def test_more_groups_leave_the_first_ones_alone():
    assert dealt(1, 1) == dealt(36, 1)[:1]
    assert dealt(4, 1) == dealt(36, 1)[:4]


@pytest.mark.parametrize(("line", "code", "printed", "arguments"), CHANGES)
def test_a_change_has_the_right_answers_and_is_short_to_follow(line, code, printed, arguments):
    seen = events(4, with_line(line, code))
    assert [printed] == values(seen, "print") != values(events(4), "print")
    assert list(arguments) == values(seen, "call")
    assert len(arguments) in (3, 4)


@cache
def printed_by_listing(n, old="", new=""):
    source = BY_COLUMNS.read_text(encoding="utf-8").replace("N = 8", f"N = {n}")
    helpers, heading, rest = source.partition("def probuj")
    with redirect_stdout(StringIO()) as output:
        exec(helpers + heading + rest.replace(old, new), {})
    return output.getvalue()


@pytest.mark.parametrize("gap", GAPS)
def test_the_other_ways_work_also_at_sizes_that_they_were_not_tried_at(gap):
    assert gap not in other_ways(gap)
    for code in other_ways(gap):
        for n in (3, 8, 9, 10, 11, 12):
            assert printed_by_listing(n, gap, code) == printed_by_listing(n), code


@pytest.mark.parametrize(
    ("gap", "right", "wrong"),
    [
        ("k == N", "k >= N", "k > N"),
        ("k == N", "0 not in x[1:]", "0 not in x"),
        ("k == N", "x[N] != 0", "x[N] >= N - 1"),  # it works by luck for every N up to 7
        ("probuj(k + 1)", "probuj(1 + k)", "probuj(w + 1)"),
        ("range(1, N + 1)", "range(1, len(x))", "range(N)"),
        ("wymaz(w, k)", "wymaz(x[k], k)", "x[k] = 0"),
        ("dopuszczalny(w, k)", "a[w] and b[w + k] and c[w - k]", "dopuszczalny(k, w)"),
        ("return False", "return 0", "return"),  # the page says that it returns False
    ],
)
def test_a_right_way_is_found_and_a_wrong_one_is_not(gap, right, wrong):
    assert right in other_ways(gap)
    assert wrong not in other_ways(gap)


# For N = 3, worked out on paper: the calls have the arguments 1, 2, 3, 2, 2, 3, and the queens go
# to (1, 1), (3, 2), (2, 1), (3, 1) and (1, 2).
FACTS = {
    "the number of all calls": 6,
    "with the argument 3": 2,
    "takes a queen off": 5,
    "the fourth call": 2,
    "the fifth call": 2,
    "the last queen": 1,
}
RULES = {
    "returns False, the queens stand as they did": True,
    "returns False, the board has one queen fewer": False,
    "returns True, all the queens that stood": True,
    "returns True, the board has exactly one queen more": False,
    "returned True, no new call": True,
    "returned False, no new call": False,
    "returned True, no call of it returns False": True,
    "returned False, no call of it returns True": False,
}


@pytest.mark.parametrize("statement", STATEMENTS, ids=lambda statement: statement.name)
def test_a_statement_is_judged_as_its_words_say(statement):
    with speaking("en"):
        text = str(statement.text)
    (known,) = (value for words, value in (FACTS | RULES).items() if words in text)
    if text.startswith("For every N"):
        assert statement.is_true is known
    else:
        claim = int(re.findall(r"\d+", text)[-1])
        assert statement.is_true == (claim == known)
        assert statement.correction == ("" if claim == known else str(known))


@pytest.mark.parametrize("statement", STATEMENTS, ids=lambda statement: statement.name)
def test_the_polish_statement_has_the_same_values(statement):
    with speaking("en"):
        english = re.findall(r"True|False|\d+", str(statement.text))
    assert re.findall(r"True|False|\d+", str(statement.text)) == english
