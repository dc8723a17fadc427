"""What the puzzle makes of an arrangement: its verdict, its sentence, and its board."""

from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from benchmarks.puzzle.arrangements import near_miss
from benchmarks.puzzle.judging import Kind, Trial, by_kinds, kind_of, trials
from benchmarks.puzzle.truth import is_readable
from hetmany.actions import GoTo
from hetmany.drawing.shapes import Crown
from hetmany.homework.results import Outcome
from hetmany.text.language import UserError, speaking
from hetmany.ui.panels.layout import DEFAULT_SIZE
from hetmany.ui.views.puzzle import judging
from hetmany.ui.views.puzzle.rounds import ROUNDS, Piece, pieces_of
from hetmany.ui.views.puzzle.unreadable import unreadable_line
from tests.driving import do, on_board, press, shapes
from tests.ui.puzzles import (
    COUNTING,
    ENDLESS,
    GIVES_UP,
    HELPERS,
    PROBUJ,
    QUEENS_STAY,
    UNREADABLE,
    build,
    changed,
    in_round,
    indented,
    moved,
    round_of,
    run,
    said,
    verdict,
    without,
)

FREEING = "a[w] = b[w + k] = c[w - k] = True"
OTHER_DIAGONAL = "a[w] = b[w + k] = c[k - w] = True"
LOOP = "for w in range(1, N + 1):"


def trial(number, text):
    topic = ROUNDS[number - 1].topic
    pieces = pieces_of(text.splitlines())
    return Trial(pieces, kind_of(topic, pieces), judging.judged(topic, pieces))


def english(text):
    with speaking("en"):
        return str(text)


def marked_line(app):
    return round_of(app).result.steps[round_of(app).step].line


@pytest.mark.parametrize(
    ("number", "text", "printed"),
    [(1, PROBUJ, "[2, 4, 1, 3]"), (4, HELPERS, "[2, 4, 1, 3]"), (9, COUNTING, "2")],
)
def test_the_answers_work(number, text, printed):
    assert said(verdict(number, text))[0] == f"It works! For N = 4 it prints {printed}."


@pytest.mark.parametrize(
    ("number", "text", "remark"),
    [
        (2, moved(indented(PROBUJ, "return False", 4), "return False", "return True"), "None"),
        (4, without(HELPERS, "x[k] = 0"), "x holds a queen that is not on the board"),
    ],
)
def test_what_works_is_accepted_though_it_is_not_our_answer(number, text, remark):
    tried = trial(number, text)
    assert tried.kind is Kind.RIGHT and tried.agrees
    assert remark in english(tried.result.said.detail)


@pytest.mark.parametrize(
    ("number", "text", "n"),
    [
        (6, changed(HELPERS, FREEING, f"{OTHER_DIAGONAL}\n    {FREEING}"), 6),
        (9, indented(changed(COUNTING, "ile = 0", "ile = 1"), "return ile", 2), 3),
    ],
)
def test_luck_at_one_size_is_refused_and_shown_at_another(number, text, n):
    tried = trial(number, text)
    assert tried.kind is Kind.LUCKY and tried.agrees
    assert english(tried.result.said.headline) == f"It is right for N = 4, but not for N = {n}."
    assert len(tried.result.steps[0].state.x) == tried.result.n == n


SLIPS = {
    "probuj(2) is called, though column 1 has no queen.": (1, without(PROBUJ, "zapisz(w, k)"), 4),
    "wymaz(1, 2) is called, but no queen stands on (1, 2).": (
        2,
        indented(PROBUJ, "wymaz(w, k)", 2),
        7,
    ),
    "dopuszczalny(1, 1) asks about a square that already has a queen.": (
        2,
        moved(indented(PROBUJ, "zapisz(w, k)", 2), "zapisz(w, k)", under=LOOP),
        4,
    ),
    "probuj(1) returns True, though not every column has a queen.": (
        2,
        f"def probuj(k):\n    {LOOP}\n        return True\n",
        3,
    ),
    "The variable w has no value yet at this point.": (
        2,
        moved(indented(PROBUJ, "wymaz(w, k)", 1), "wymaz(w, k)", under="def probuj(k):"),
        2,
    ),
    "Line 8 is not indented, so it belongs to no function.": (5, indented(HELPERS, FREEING, 0), 8),
    "probuj calls wymaz, but no unindented line defines that function.": (
        4,
        HELPERS.partition("def wymaz")[0],
        None,
    ),
    "dopuszczalny(1, 2) returns True, though the queen on (1, 1) attacks that square.": (
        6,
        changed(HELPERS, " and ", " or "),
        2,
    ),
    "After zapisz(1, 1), the list x does not show where this queen stands.": (
        6,
        changed(HELPERS, "x[k] = w", "x[k] == w"),
        5,
    ),
    "After wymaz(3, 2), c[1] is False, as if a queen still stood there.": (
        6,
        changed(HELPERS, FREEING, OTHER_DIAGONAL),
        8,
    ),
    "probuj(4) returns 0, though it has reached 1 solution.": (
        8,
        moved(changed(COUNTING, "ile +=", "ile ="), "ile = 0", under="wymaz(w, k)"),
        10,
    ),
    "probuj(4) returns 1, though it has reached no solution.": (
        9,
        changed(COUNTING, "k > N", "k == N"),
        3,
    ),
}


@pytest.mark.parametrize("sentence", SLIPS)
def test_a_refusal_names_the_first_thing_that_goes_wrong(sentence):
    number, text, line = SLIPS[sentence]
    tried = trial(number, text)
    assert tried.kind is Kind.WRONG and tried.agrees
    assert (english(tried.result.said.detail), tried.result.line) == (sentence, line)


def test_with_wymaz_out_of_reach_the_queens_stay():
    stopped = verdict(2, QUEENS_STAY)
    assert said(stopped)[1] == "The loop goes on to row 4, but the queen on (3, 2) stays."
    assert on_board(stopped) == [1, 0, 2, 0]
    ended = press(stopped, "space")
    assert queens_on(ended) > {(1, 1), (3, 2)}


def test_with_return_false_in_the_loop_the_search_gives_up_at_once():
    stopped = verdict(2, GIVES_UP)
    assert said(stopped)[1] == "probuj(2) returns False without having tried row 2."
    assert (marked_line(stopped), on_board(stopped)) == (8, [1, 0, 0, 0])


def test_an_endless_arrangement_ends():
    stopped = verdict(3, ENDLESS)
    assert said(stopped)[1] == "probuj(1) calls probuj(1): the search stays in the same column."
    assert marked_line(stopped) == 4
    assert said(press(stopped, "space"))[1].startswith("The calls never end")
    assert len(round_of(stopped).result.steps) < 100


def test_the_line_that_has_run_is_marked_in_the_pupils_own_order():
    app = run(1, PROBUJ)
    lines = []
    for _step in range(12):
        lines.append(marked_line(app))
        app = press(app, "right")
    assert lines == [1, 2, 3, 4, 1, 2, 3, 2, 3, 2, 3, 4]


def boards_by_plain_python(topic, pieces):
    """The queens after each call that changes them, by what zapisz and wymaz are called with."""
    boards = [frozenset()]
    names = {"print": lambda _text: None}
    above, found, rest = topic.program(pieces).partition("def probuj")
    exec(above, names)

    def noting(function, change):
        def noted(w, k):
            function(w, k)
            if (board := change(boards[-1], {(w, k)})) != boards[-1]:
                boards.append(board)

        return noted

    names["zapisz"] = noting(names["zapisz"], frozenset.union)
    names["wymaz"] = noting(names["wymaz"], frozenset.difference)
    exec(found + rest, names)
    return boards


@pytest.mark.parametrize(
    ("number", "text"),
    [(1, PROBUJ), (2, QUEENS_STAY), (9, COUNTING), (2, indented(PROBUJ, "wymaz(w, k)", 1))],
)
def test_the_board_is_what_zapisz_and_wymaz_have_made_it(number, text):
    app = run(number, text)
    drawn = []
    for step in range(len(round_of(app).result.steps)):
        at_step = do(app, GoTo(step))
        if (queens := queens_on(at_step)) not in drawn[-1:]:
            drawn.append(queens)
    assert drawn == boards_by_plain_python(ROUNDS[number - 1].topic, pieces_of(text.splitlines()))


def queens_on(app):
    """As they are drawn. A row's second queen is a crown of its own."""
    board = app.scene(DEFAULT_SIZE).board
    crowns = (each.box.centre for each in shapes(app, Crown))
    others = {
        ((y - board.top) // board.cell + 1, (x - board.left) // board.cell + 1) for x, y in crowns
    }
    return {(w, k) for w, k in enumerate(board.columns, start=1) if k} | others


@pytest.mark.parametrize(
    ("number", "text", "line", "why"),
    [
        (1, UNREADABLE, 8, "It is indented more than the line above"),
        (2, indented(PROBUJ, "return True", 3), 5, "It ends with a colon"),
        (2, f"def probuj(k):\n    {LOOP}\n", 2, "It ends with a colon"),
        (2, indented(PROBUJ, "zapisz(w, k)", 4), 5, "Its indent matches none"),
        (2, indented(PROBUJ, "return False", 0), 8, "This return stands outside"),
        (4, "    x[k] = w\n", 1, "It is indented, but it is the first line."),
    ],
)
def test_an_unreadable_arrangement_names_its_own_line(number, text, line, why):
    headline, detail = said(run(number, text))
    assert headline == f"Python can't read line {line}."
    assert detail.startswith(why)


@given(st.sampled_from(ROUNDS), st.randoms(use_true_random=False))
def test_whatever_python_cannot_read_gets_a_true_reason(round, lots):
    pieces = near_miss(round, lots)
    found = unreadable_line(pieces)
    assert (found is None) == is_readable(round.topic, pieces)
    if found:
        line, why = found[0], english(found[1])
        above, own, below = (Piece(""), *pieces, Piece(""))[line - 1 : line + 2]
        truths = {
            "It ends with a colon": own.opens_block and below.indent <= own.indent,
            "It is indented more": own.indent > above.indent and not above.opens_block,
            "It is indented, but": line == 1 and own.indent > 0,
            "Its indent matches none": own.indent < above.indent,
            "This return": own.text.startswith("return"),
        }
        assert [is_true for start, is_true in truths.items() if why.startswith(start)] == [True]


def test_a_run_that_could_not_be_made_is_no_failure_and_can_be_tried_again(monkeypatch):
    def refusing(*_arguments):
        raise UserError("The program could not be examined: {why}.", why="the disk is full")

    monkeypatch.setattr(judging, "examined", refusing)
    app = press(build(in_round(1), PROBUJ), "enter enter enter")
    assert said(app)[0] == "Can't tell whether it works."
    assert "the disk is full" in said(app)[1]
    assert not round_of(app).has_hint
    assert app.press(app.action_for("enter")).job()


@pytest.mark.parametrize("number", [1, 2])
def test_a_seeded_sample_is_judged_as_plain_python_judges_it(number):
    round = ROUNDS[number - 1]
    lots = Random(number)
    known = by_kinds(round.topic, (near_miss(round, lots) for _each in range(150)))
    tried = list(trials(round.topic, known, 3, lots))
    assert {each.kind for each in tried} >= {Kind.WRONG, Kind.UNREADABLE}
    assert [each.pieces for each in tried if not each.agrees] == []


def test_the_sample_would_notice_a_wrong_verdict():
    result = round_of(run(1, PROBUJ)).result
    assert result.outcome is Outcome.RIGHT
    assert not any(Trial((), kind, result).agrees for kind in set(Kind) - {Kind.RIGHT})
