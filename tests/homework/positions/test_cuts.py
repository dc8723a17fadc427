"""A solution is never called attacked because its line or its table was cut in the wrong place."""

from itertools import product

import pytest

from hetmany.homework.positions.model import Given, Unreadable
from hetmany.homework.positions.printout import read_printout
from hetmany.homework.positions.reader import read_all
from tests.homework.positions.written import (
    FIGURE,
    FIRST,
    MIRRORED,
    SMALL,
    board,
    by_label,
    each_queen,
    outcome,
    outcomes,
    read_one,
)

A, B = "1 5 8 6 3 7 2 4", "3 5 2 8 1 7 4 6"
RULER = "1 2 3 4 5 6 7 8"
APART = (4, 2, 7, 3, 6, 8, 5, 1)  # a solution that shares no square with FIRST


@pytest.mark.parametrize(
    ("text", "part"),
    [
        (f"7 {A}", A),
        (f"9 {A}", A),
        (f"2 7 {A}", A),
        (f"{A} 5", A),
        (f"Ala {A} 5 pkt", A),
        (f"{A} {B}", A),
        (f"1 1 1 1 1 1 1 1 | {B}", B),
        (f"1: {A}   2: {B}", A),
        ("158637245", A),
        ("0 4 7 5 2 6 1 3   0 5 7 2 6 3 1 4", "0 4 7 5 2 6 1 3"),
        ("2 4 6 1 3 5 3 6 2 5 1 4", "2 4 6 1 3 5"),
        ("2 4 1 3   3 1 4 2", "2 4 1 3"),
        (each_queen(FIRST, "{} {}", " "), A),
        (" ".join(each_queen(each, "({}, {})", " ") for each in (FIRST, APART)), A),
    ],
)
def test_a_solution_among_other_numbers_is_named_and_not_marked(text, part):
    [reason] = outcomes(text)
    assert f"is a solution: {part}." in reason


@pytest.mark.parametrize(
    "columns",
    [
        (1, 3, 5, 7, 2, 4, 6, 8),
        (1, 3, 5, 7, 2, 4, 6, 6),
        (2, 4, 1, 3, 3, 1, 4, 2),
        (1, 3, 5, 2, 4, 6),
        (2, 4, 1, 3, 3),
        (2, 2, 4, 1, 3),
        (2, 4, 6, 1, 3, 5, 7, 8, 9, 10),
    ],
)
def test_an_ordinary_wrong_answer_is_still_read_though_it_starts_as_a_smaller_solution(columns):
    assert outcomes(str(list(columns))) == [board(columns)]


def test_the_advice_of_a_refusal_reads_the_line_whole():
    with pytest.raises(Unreadable) as refusal:
        read_one(f"{A} 5")
    assert "-n 9" in str(refusal.value.advice)
    assert outcomes(f"{A} 5", n=9) == [board((*FIRST, 5))]


@pytest.mark.parametrize("n", [None, 8])
def test_points_after_solutions_do_not_make_their_first_columns_a_numbering(n):
    found = outcomes(f"{A} 5\n2 4 6 8 3 1 7 5 4", n=n)
    assert [type(each) for each in found] == [str, str]


@pytest.mark.parametrize("ruler", ["# {}", "Nr {}", "{}\n-----", "wiersz: {}"])
@pytest.mark.parametrize("row", ["{} {}", "{}: {}", "{}.\t{}"])
def test_a_ruler_above_numbered_lists_is_skipped(ruler, row):
    text = "\n".join([ruler.format(RULER), row.format(1, A), row.format(2, B)])
    assert by_label(text) == [("1", board(FIRST)), ("2", board(FIGURE))]
    assert [line for line, _ in read_all(text, Given()).skipped] == [1]


@pytest.mark.parametrize(
    ("layout", "label"),
    [
        ("k | {}\n--+------\n  | {}", ""),
        ("k │ {}\n──┼──────\n  │ {}", ""),
        ("k {}\n  {}", ""),
        ("# {}\n{}", ""),
        ("{}\n--------\n{}", ""),
        ("+------+\n| {} |\n+------+\n| {} |\n+------+", ""),
        ("i | {}\nx | {}", "x"),
        ("Indeks: {}\nWartość: {}", "Wartość"),
        ("Hetman: {}\nKolumna: {}", "Kolumna"),
        ("Nr {}\nAla {}", "Ala"),
    ],
)
def test_a_ruler_with_a_heading_or_a_rule_is_no_pupil(layout, label):
    for between in (" ", " | ", ";"):
        text = layout.format(between.join(RULER.split()), between.join(A.split()))
        assert outcomes(text) == [board(FIRST)]
        assert [outcome(each.result) for each in read_printout(text, 8)] == [board(FIRST)]
    assert by_label(layout.format(RULER, A)) == [(label, board(FIRST))]


@pytest.mark.parametrize(
    ("layout", "skipped"),
    [
        ("k | {0}\n--+--\nAla | {1}\nOla | {2}", [1]),
        ("k;{0};\nAla;{1};5\nOla;{2};4", [1]),
        ("k: {0}\nAla: {1}\nk: {0}\nOla: {2}", [1, 3]),
        ("Ala\nk | {0}\n--+--\n  | {1}\nOla\nk | {0}\n--+--\n  | {2}", [2, 6]),
    ],
)
def test_a_class_keeps_its_names_under_a_ruler(layout, skipped):
    text = layout.format(RULER, A, B)
    assert by_label(text) == [("Ala", board(FIRST)), ("Ola", board(FIGURE))]
    assert [line for line, _ in read_all(text, Given()).skipped] == skipped


def test_a_rule_may_stand_between_the_rows_and_their_columns():
    assert outcomes("k | 1 2 3 4\n--+--------\nw | 3 1 4 2") == [board(SMALL)]


def test_a_rule_with_corners_is_no_pupil():
    table = "Uczeń | Odpowiedź\n------+----------\nAla   | 2413\nOla   | 3142"
    assert by_label(table) == [("Ala", board(SMALL)), ("Ola", board(MIRRORED))]


@pytest.mark.parametrize(
    "layout",
    [
        "{0}\n{1}",
        "1. {0}\n2. {1}",
        "Ala: {0}\n2. {1}",
        "1 {0}\n2 {1}",
        "K: {0}\nM: {1}",
        "c) {0}\nd) {1}",
        "b: {1}\nc: {0}",
        "b;{1}\nc;{0}",
        "# {0}\n# {1}",
        "Hetman: {0}\nHetman: {1}",
        "Ala: {0}\n-----\nOla: {1}",
        "{0}\n-----\n{1}\n-----\n{1}",
        "k = [{0}]\nx = [{1}]",
    ],
)
def test_a_pupil_who_answers_1_2_3_is_no_ruler(layout):
    found = outcomes(layout.format(RULER, A))
    assert found.count(board(range(1, 9))) == 1
    assert found.count(board(FIRST)) == layout.count("{1}")


def test_only_a_solution_in_a_file_is_said_to_have_lost_its_zero():
    lost, short = outcomes("Ala: 4752613\nOla: 1234567", n=8)
    assert "04752613 is a solution" in lost
    assert short == board(range(1, 8), 8)
    assert outcomes("4752613", n=8) == [board((4, 7, 5, 2, 6, 1, 3), 8)]


def shaded(columns, dark, light=" ", between="|", row="|{cells}|", width=None):
    """A grid whose empty squares are drawn by their colour. `row` may use a chess {rank}."""
    span = range(1, (width or len(columns)) + 1)
    return "\n".join(
        row.format(
            cells=between.join("Q" if k == queen else (dark, light)[(w + k) % 2] for k in span),
            rank=len(columns) + 1 - w,
        )
        for w, queen in enumerate(columns, start=1)
    )


@pytest.mark.parametrize("dark", [*"/\\%~:=*#$.·░-", "///"])
def test_any_sign_may_shade_a_ruled_grid(dark):
    for columns, light in product([SMALL, FIRST, (1, 2, 3, 4, 5)], " _"):
        assert outcomes(shaded(columns, dark, light)) == [board(columns)], (columns, light)


@pytest.mark.parametrize(
    ("between", "row"),
    [(" │ ", "{rank} │ {cells} │"), ("|", "{rank}|{cells}|{rank}"), (";", ";;{cells};")],
)
def test_blank_squares_at_the_edge_count_beside_dots(between, row):
    for columns in (SMALL, MIRRORED, FIRST):
        assert outcomes(shaded(columns, "·", " ", between, row)) == [board(columns)]


def test_a_shaded_grid_that_is_too_wide_is_not_squeezed_into_a_square():
    [reason] = outcomes(shaded((1, 4, 3, 2, 5), "·", width=6))
    assert "its height is 5 and its width 6" in reason


@pytest.mark.parametrize("between", [" | ", " ", ""])
def test_blank_squares_with_no_frame_are_refused_for_what_they_are(between):
    for columns in (SMALL, FIRST):
        [reason] = outcomes(shaded(columns, "·", " ", between, "{cells}"))
        assert "Some squares seem to be blank" in reason


def test_an_unquoted_answer_that_the_delimiter_cut_up_is_joined_again():
    sheet = "Uczeń,Odpowiedź,Ocena\nAla,[2,4,1,3],5\nOla,3142,4"
    assert by_label(sheet) == [("Ala", board(SMALL)), ("Ola", board(MIRRORED))]


def test_a_class_list_with_two_answers_on_a_line_is_no_table():
    found = outcomes("Ala: 2413, 3142\nOla: 3142, 2413")
    assert found == [board(each) for each in (SMALL, MIRRORED, MIRRORED, SMALL)]


def test_a_column_of_points_is_not_read_as_a_ninth_queen():
    sheet = f"Ala {A} 5\nOla {B} 4".replace(" ", ";")
    with pytest.raises(Unreadable) as refusal:
        read_all(sheet, Given())
    assert all(columns in str(refusal.value.reason) for columns in ("B-I", "B-J"))
    assert outcomes(sheet, answer_columns=("B-I",)) == [board(FIRST), board(FIGURE)]


@pytest.mark.parametrize("total", ["Razem", "Suma końcowa", "TOTAL:", "Średnia"])
@pytest.mark.parametrize(
    "sheet",
    [
        "Uczeń;Odpowiedź\nAla;15863724\nOla;35281746\n{};51145470",
        "Lp;Uczeń;Odpowiedź\n1;Ala;15863724\n2;Ola;35281746\n3;{};51 145 470",
        "Odpowiedź;Uczeń\n15863724;Ala\n35281746;Ola\n51145470;{}",
        "Ala: 15863724\nOla: 35281746\n{} 51145470",
        f"Uczeń 1 2 3 4 5 6 7 8\nAla {A}\nOla {B}\n{{}} 4 10 10 14 4 14 6 10".replace(" ", ";"),
    ],
)
def test_a_row_of_sums_is_no_pupil(sheet, total):
    text = sheet.format(total)
    assert by_label(text) == [("Ala", board(FIRST)), ("Ola", board(FIGURE))]
    assert total in read_all(text, Given()).skipped[-1].text


@pytest.mark.parametrize(("name", "answer"), [("Suma Jan", "2411"), ("Suma", "1234")])
def test_a_pupil_may_be_called_suma(name, answer):
    found = by_label(f"Uczeń;Odpowiedź\nAla;2413\n{name};{answer}")
    assert found[1] == (name, board(list(map(int, answer))))
