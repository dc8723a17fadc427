"""One position, in the many ways in which it gets written."""

import io
import json
import pprint

import numpy as np
import pytest

from hetmany.homework.positions.model import Given, Notation, Star
from hetmany.homework.positions.reader import read_all
from hetmany.text.language import UserError, speaking
from tests.homework.positions.written import (
    FIGURE,
    FIRST,
    SMALL,
    board,
    drawn,
    each_queen,
    outcomes,
    read_one,
)
from tests.oracles import DATA

LESSON = (DATA / "positions" / "lesson-board.txt").read_text(encoding="utf-8")
MATRIX = [[int(each == column) for each in range(1, 9)] for column in FIRST]
LETTERS = [["H" if cell else "." for cell in row] for row in MATRIX]
TWELVE = (1, 3, 5, 8, 10, 12, 6, 11, 2, 7, 9, 4)
FEN = "Q7/4Q3/7Q/5Q2/2Q5/6Q1/1Q6/3Q4"
RULE = "+---" * 8 + "+"


def saved_by_numpy(array):
    file = io.StringIO()
    np.savetxt(file, array)
    return file.getvalue()


LISTS = [
    *(between.join("15863724") for between in ("", " ", ",", ", ", ";", "; ", "\t", "-", " - ")),
    *(between.join("15863724") for between in (".", ". ", "/", " | ", " -> ", " → ", " – ", ":")),
    *(between.join("15863724") for between in ("\n", "\n\n", ",\n", "\u00a0", ".0 ", ".0\n")),
    *(f"{ends[0]}1, 5, 8, 6, 3, 7, 2, 4{ends[1]}" for ends in ("[]", "()", "{}", "<>", '""', "„”")),
    "1,5, 8 ,6 3,7,2,4",
    "1, 5, 8, 6, 3, 7, 2 i 4.",
    "1,5,8,6,3,7,2,4,",
    "[1, 5, 8, 6, 3, 7, 2, 4].",
    "[1, 5, 8, 6, 3, 7, 2, 4",
    "[1][5][8][6][3][7][2][4]",
    "[[1, 5, 8, 6, 3, 7, 2, 4]]",
    "[1, 5, 8, 6,\n 3, 7, 2, 4]",
    "1, 5, 8, 6,\n3, 7, 2, 4",
    "N=8 -> [1, 5, 8, 6, 3, 7, 2, 4]\nZnaleziono 92 rozwiązania w 0.01234 s",
    "Problem 8 hetmanów (8x8)\nRok szkolny 2024/2025\nZadanie 1.\n15863724",
    "15863724\nPróby: 15720\nKandydaci: 4 426 165 368",
    "1,00;5,00;8,00;6,00;3,00;7,00;2,00;4,00",
    "１５８６３７２４",
    "15863724.",
    "04752613",
    '="04752613"',
    "0\n4\n7\n5\n2\n6\n1\n3",
    "1\n5\n8\n6\n\n3\n7\n2\n4",
    "kolumna\n1\n5\n8\n6\n3\n7\n2\n4",
    "1;;\n5;;\n8;;\n6;;\n3;;\n7;;\n2;;\n4;;",
    "x = [1, 5, 8, 6, 3, 7, 2, 4]  # 8 hetmanów",
    "int x[8] = {1, 5, 8, 6, 3, 7, 2, 4};",
    "# Mamy rozwiązanie: [1, 5, 8, 6, 3, 7, 2, 4]",
    "Moje rozwiązanie to 1 5 8 6 3 7 2 4",
    "Rozwiązanie dla N = 8: 1 5 8 6 3 7 2 4",
    "Rozwiązanie 1 5 8 6 3 7 2 4",
    "[1, 5, 8, 6, 3, 7, 2, 4] chyba dobrze",
    "1 5 8 6 3 7 2 4 (sprawdzone)",
    "8\n1 5 8 6 3 7 2 4",
    "Podaj N: 8\n[1, 5, 8, 6, 3, 7, 2, 4]\nCzas: 0.0123 s",
    "PS C:\\Users\\ala> python hetmany.py\n[1, 5, 8, 6, 3, 7, 2, 4]\nPS C:\\Users\\ala>",
    "```\n[1, 5, 8, 6, 3, 7, 2, 4]\n```",
    "\x1b[32m[1, 5, 8, 6, 3, 7, 2, 4]\x1b[0m",
    "w1;w2;w3;w4;w5;w6;w7;w8\n1;5;8;6;3;7;2;4",
    '{"n": 8, "solution": [1, 5, 8, 6, 3, 7, 2, 4], "tests": 876}',
    str([str(column) for column in FIRST]),
    str(list(np.array(FIRST))),
    str(np.array(FIRST)),
    str(np.array(FIRST, dtype=float)),
    repr(np.array(FIRST, dtype=np.int8)),
    saved_by_numpy(FIRST),
    json.dumps(FIRST, indent=2),
]
PAIRS = [
    *(each_queen(FIRST, "({}, {})", between) for between in (", ", "", " ", ";", "\n", ",\n")),
    *(each_queen(FIRST, pair) for pair in ("{} {}", "{};{}", "{},{}", "{}\t{}", "{}. {}")),
    *(each_queen(FIRST, pair) for pair in ("{}) {}", "{} - {}", "{} -> {}", "[{}, {}]", "{}: {}")),
    *(each_queen(FIRST, pair, " ") for pair in ("{},{}", "{}-{},", "{} {};", "({};{})", "{},{},")),
    each_queen(FIRST, "({} {})", " "),  # PowerShell turns unquoted commas into spaces
    each_queen(FIRST, "Wiersz {}: kolumna {}"),
    each_queen(FIRST, "wiersz {}: {}"),
    each_queen(FIRST, "x[{}] = {}"),
    each_queen(FIRST, "W{} K{}", ", "),
    each_queen(FIRST, "kolumna {1}, wiersz {0}"),
    each_queen(FIRST, "Hetman {0}: ({0}, {1})"),
    each_queen(FIRST, "{0}. ({0}, {1})"),
    each_queen(FIRST, "Hetman {0} stoi w wierszu {0} i w kolumnie {1}."),
    "wiersz;kolumna\n" + each_queen(FIRST, "{};{}"),
    "Hetman;Wiersz;Kolumna\n" + each_queen(FIRST, "{0};{0};{1}"),
    "(1,1), (2,5), (3,8), (4,6),\n(5,3), (6,7), (7,2), (8,4)",
    "column,row\n" + each_queen(FIRST, "{1},{0}"),
    "Wiersz;1;2;3;4;5;6;7;8\nKolumna;1;5;8;6;3;7;2;4",
    "kolumna: 1 2 3 4 5 6 7 8\nwiersz: 1 7 5 8 2 4 6 3",
    "(0, 0), (1, 4), (2, 7), (3, 5), (4, 2), (5, 6), (6, 1), (7, 3)",
    str(list(enumerate(FIRST, start=1))),
    str(set(enumerate(FIRST, start=1))),
    str(dict(enumerate(FIRST, start=1))),
    str(np.argwhere(MATRIX)),
    json.dumps(dict(enumerate(FIRST, start=1))),
    json.dumps(list(enumerate(FIRST, start=1)), indent=1),
    json.dumps([{"row": row, "column": column} for row, column in enumerate(FIRST, start=1)]),
]
CHESS = [
    "a8 e7 h6 f5 c4 g3 b2 d1",
    "A8, E7, H6, F5, C4, G3, B2 i D1.",
    "Ha8 He7 Hh6 Hf5 Hc4 Hg3 Hb2 Hd1",
    "QA8;QE7;QH6;QF5;QC4;QG3;QB2;QD1",
    "♛a8 ♛e7 ♛h6 ♛f5 ♛c4 ♛g3 ♛b2 ♛d1",
    "a8 e7 h6 f5\nc4 g3 b2 d1",
    "a8e7h6f5c4g3b2d1",
    "a8/e7/h6/f5/c4/g3/b2/d1",
    "a8\ne7\nh6\nf5\nc4\ng3\nb2\nd1",
    "1. a8\n2. e7\n3. h6\n4. f5\n5. c4\n6. g3\n7. b2\n8. d1",
    "Pola: a8-e7-h6-f5-c4-g3-b2-d1",
    str("a8 e7 h6 f5 c4 g3 b2 d1".split()),  # noqa: SIM905
    FEN,
    FEN + " w - - 0 1",
    FEN.lower() + " b",
    "FEN: " + FEN.replace("Q", "H") + ".",
]
MARKS = ["H.", "Q.", "h_", "♛·", "♕□", "10", "X.", "XO", "x-", "*.", "#.", "Ho", "Q#", "Hx", "■□"]
GRIDS = [
    *(drawn(FIRST, *pair, between) for pair in MARKS for between in ("", " ", ",", "\t")),
    *(drawn(FIRST, "True", "False", between) for between in (" ", ", ")),
    *(drawn(FIRST, queen, "", between) for queen in "H1x" for between in ";,\t"),
    *(drawn(FIRST, *pair, "", end=end) for pair in ("Q.", "10") for end in (" ", "/", ", ", "")),
    *(drawn(FIRST, *pair, end=end) for pair in ("Q.", "10") for end in ("\n\n", " ", " / ", "; ")),
    drawn(FIRST, "PRAWDA", "FAŁSZ", ";"),
    drawn(FIRST, "👑", "⬜", ""),
    drawn(FIRST, "[H]", "[ ]", ""),
    drawn(FIRST, row="\t{cells};;;"),
    drawn(FIRST, row="W:{number} {cells}"),
    drawn(FIRST, row="Wiersz {number}: {cells}"),
    drawn(FIRST, row="{number}. {cells}"),
    drawn(FIRST, "1", "0", ", ", "[{cells}]"),
    drawn(FIRST, "1", "0") + ".",
    drawn(FIRST, "1", "0", "", "{number} {cells}"),
    drawn(FIRST, row="{rank} {cells}") + "\n  a b c d e f g h",
    "  A B C D E F G H\n" + drawn(FIRST, row="{rank} | {cells} | {rank}") + "\n  A B C D E F G H",
    "  1 2 3 4 5 6 7 8\n" + drawn(FIRST, "1", "0", row="{number} {cells}"),
    "1 2 3 4 5 6 7 8\n" + drawn(FIRST, "1", "0"),
    " 12345678\n" + drawn(FIRST, between="", row="{number}{cells}"),
    "W\\K 1 2 3 4 5 6 7 8\n" + drawn(FIRST, row="{number} {cells}"),
    ",0,1,2,3,4,5,6,7\n" + drawn(FIRST, "1", "0", ",", "{index},{cells}"),
    ";a;b;c;d;e;f;g;h\n" + drawn(FIRST, "H", "", ";", "{rank};{cells}"),
    ";1;2;3;4;5;6;7;8;;\n" + drawn(FIRST, "1", "", ";", "{number};{cells};;"),
    "Moja plansza;;;;;;;;\n;;;;;;;;\n" + drawn(FIRST, "H", "", ";", ";{cells}"),
    ";;;;;;;;\n" + drawn(FIRST, "H", "", ";", ";{cells}"),
    drawn(FIRST, '"H"', '""', ","),
    RULE + "\n" + drawn(FIRST, " H ", "   ", "|", "|{cells}|\n" + RULE),
    drawn(FIRST, " ♛ ", "   ", "│", "{rank} │{cells}│\n  ├───┼───┤"),
    drawn(FIRST, "H", "_", "|", "|{cells}|"),
    *(write(grid) for write in (str, pprint.pformat, json.dumps) for grid in (MATRIX, LETTERS)),
    *(json.dumps(grid, indent=2) for grid in (MATRIX, LETTERS, np.array(MATRIX, bool).tolist())),
    *(write(np.array(MATRIX, kind)) for write in (str, repr) for kind in (int, float, bool)),
    *(write(np.array(LETTERS)) for write in (str, repr)),
    "plansza = " + pprint.pformat(["".join(row) for row in LETTERS]),
    str(["".join(row).replace(".", " ") for row in LETTERS]),
    str(LETTERS).replace(".", " "),
    str(LETTERS).replace(".", ""),
    saved_by_numpy(MATRIX),
]
LESSONS = [
    LESSON,
    "[1, 5, 8, 6, 3, 7, 2, 4]\n" + LESSON,
    "".join(f"# {line}\n" for line in LESSON.splitlines()),
    LESSON.replace("\n", "\n\n"),
    LESSON.replace("ł", "?"),
    LESSON.partition("-----")[0],
    LESSON.rpartition("-----")[2],
]


@pytest.mark.parametrize("text", [*LISTS, *PAIRS, *CHESS, *GRIDS, *LESSONS], ids=lambda t: t[:40])
def test_the_first_solution_is_read_however_it_is_written(text):
    for setting in ("{}", "Praca domowa: 8 hetmanów\nKlasa 3b, 12.03.2024\n\n{}\n\n"):
        assert outcomes(setting.format(text)) == [board(FIRST)]
    assert outcomes(text.replace("\n", "\r\n"), n=8) == [board(FIRST)]


@pytest.mark.parametrize(
    "text",
    [
        "\n".join(map(str, TWELVE)),
        each_queen(TWELVE, "{} {}"),
        drawn(TWELVE, row="{rank:2} {cells}"),
        " ".join(map(str, range(1, 13))) + "\n" + drawn(TWELVE, "1", "0", row="{number} {cells}"),
        "Q11/2Q9/4Q7/7Q4/9Q2/11Q/5Q6/10Q1/1Q10/6Q5/8Q3/3Q8",
    ],
)
def test_columns_may_have_two_digits(text):
    assert outcomes(text) == [board(TWELVE)]


@pytest.mark.parametrize(
    ("text", "given", "expected"),
    [
        ("a4 b6 c8 d2 e7 f1 g3 h5", {}, board(FIGURE)),
        ("a2 b4 c1 d3", {"n": 4}, board(SMALL)),
        ("a1 d1", {}, (8, ((8, 1), (8, 4)))),
        ("Hd1, Hh1", {}, (8, ((8, 4), (8, 8)))),
        ("a1 d10", {"n": 10}, (10, ((1, 4), (10, 1)))),
        ("[1, 5, 8, 0, 0, 0, 0, 0]", {}, board([1, 5, 8], 8)),
        ("[1, 0, 0, 0, 0, 0, 0, 0]", {}, board([1], 8)),
        ("[5, 0, 0, 0, 0, 0, 0, 0]", {}, board([5], 8)),
        ("[1, 5, 8, 6, 3, 7, 2, 0]", {}, board(FIRST[:7], 8)),
        ("[0, 4, 7, -1, -1, -1, -1, -1]", {}, board([1, 5, 8], 8)),
        ("[1, None, 4, None]", {}, board([1, 0, 4], 4)),
        ("2 _ 1 ?", {}, board([2, 0, 1], 4)),
        ("2;;1;3", {}, board([2, 0, 1, 3])),
        ("[1, 5, 8]", {"n": 8}, board([1, 5, 8], 8)),
        ("1 5", {"unfinished": True}, board([1, 5], 8)),
        ("158", {"unfinished": True}, board([1, 5, 8], 8)),
        ("10", {"n": 12}, board([10], 12)),
        ("(2, 5)", {}, board([0, 5], 8)),
        ("(1, 1), (2, 3)", {}, board([1, 3], 8)),
        ("[[1, 1]]", {}, board([1], 8)),
        ("[0, 1, 5, 8, 6, 3, 7, 2, 4]", {"n": 8}, board(FIRST)),
        ("[0, 1, 5, 0, 0, 0, 0, 0, 0]", {"n": 8}, board([1, 5], 8)),
        ("1 1 1 1 1 1 1 1", {}, board([1] * 8)),
        ("1 2 3 4 5 6 7 8", {}, board(range(1, 9))),
        ("[]", {}, board([], 8)),
        ("8/8/8/8/8/8/8/8 w - - 0 1", {}, board([], 8)),
        ("[1]", {}, board([1])),
        ("H", {}, board([1])),
        ("10\n01", {}, board([1, 2])),
        ("[[0, 1], [0, 0]]", {}, board([2, 0])),
        ("-H--\n----\nH---\n----", {}, board([2, 0, 1, 0])),
        (";H;;\n;;;\nH;;;\n;;;", {}, board([2, 0, 1, 0])),
        (";H\n;\nH;", {"n": 4}, board([2, 0, 1, 0])),
        (drawn([1, 3, 5, 7, 2, 4, 6, 0], "H", "", ";"), {}, board([1, 3, 5, 7, 2, 4, 6, 0])),
    ],
)
def test_unfinished_and_unusual_positions(text, given, expected):
    assert outcomes(text, **given) == [expected]


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("", "no position"),
        ("nie wiem", '"nie wiem" is not a position'),
        ("[1, 5, 8, 6, 3, 7, 2, 9]", "Row 8 names column 9, but the board is 8 × 8"),
        ("[1, 5, 8]", "Row 2 names column 5, but the board is 3 × 3"),
        ("[2, -4, 1, 3]", "Row 2 names column -4"),
        ("[1, 3, -1, -1]", "counted from 0 or from 1"),
        ("1 3 5 7 2 4 6 x", "not a position"),
        ("1,3,5,7,2,4,6,osiem", "not a position"),
        ("Ala: 1 5 8 x 2 4 1 3", "not a position"),
        ("1 5 8 x 2 4 1 3", "not a position"),
        ("O 4 7 5 2 6 1 3", "not a position"),
        ("15863724 albo 35281746", "not a position"),
        ("W:1 K:1->", "no position"),
        (",H,,\nTytuł,,,\n,,,\n,,,H\nH,,,\n,,H,", "Line 1: The empty cells"),
        ("Zadanie 1", "not a position"),
        ("[2.4, 1, 3]", "not a position"),
        ("[2 4 ... 1 3]", "not a position"),
        ("1,58637E+07", "not a position"),
        ("(1, 2), (2, 4, 1), (3, 1), (4, 3)", "not a position"),
        ("(1, 2), (2, 4, (3, 1), (4, 3)", "not a position"),
        ("135810126112794", "put spaces or commas"),
        ("[1, " + "9" * 5000 + "]", "too large"),
        ("(1, 2), (2, 4), (1, 2)", "(1, 2) is named more than once"),
        ("(1, 9)", "(1, 9) is off the 8 × 8 board"),
        ("(0, 1), (3, 8)", "count from 0"),
        ("a4 b6 i9", "i9 is off the 8 × 8 board"),
        ("a4 A4", "a4 is named more than once"),
        ("1Q2/3Q/Q2/2Q1", "Row 3 of the FEN has a length of 3"),
        ("1Q2/3K/Q3/2Q1", "K, that is not a queen"),
        (
            "\n. H . .\n. . . H\nH . .\n. . H .",
            "Line 4: Row 3 has 3 squares, but the others have 4",
        ),
        (".;H;.;.\n.;.;.;H\nH;.;.;\n.;.;H;.", "Row 3 has 3 squares"),
        (". H . .\n. . . Z\nH . . .\n. . H .", 'Line 2: The mark "z"'),
        ("0 1 0 0\n0 0 0 2\n1 0 0 0\n0 0 1 0", 'Line 2: The mark "2"'),
        (". H . .\n. . . H\nH . . .", "its height is 3 and its width 4"),
        (". X . .\n. . . O\n. . . .\n. . . .", 'may be "o" or "x"'),
        (";H;;;\n;;;;\nH;;;;", "where the board ends"),
        (LESSON.replace("wiersza 2 kolumna 5", "wiersza 2 kolumna 6"), "Line 2: The text puts"),
        (LESSON.replace("K:8", "K:7"), "Line 12: The text puts the queen of row 3 in column 7"),
        ("2413\n3142", "There are 2 positions"),
        ("__import__('os').getcwd()", "not a position"),
    ],
    ids=lambda text: text[:30],
)
def test_a_refusal_names_its_cause_and_no_flag(text, cause):
    with pytest.raises(UserError) as refusal, speaking("en"):
        read_one(text)
    with speaking("en"):
        reason = str(refusal.value.reason)
    assert cause in reason
    assert " -n" not in reason
    assert "--" not in reason


@pytest.mark.parametrize("text", ["[2, 4, 1, 3, 5]", drawn(FIRST), FEN, "a8"])
def test_a_position_must_fit_the_size_given(text):
    with pytest.raises(UserError) as refusal:
        read_one(text, 4)
    assert "-n" in str(refusal.value.advice)


def test_the_lessons_filler_is_hinted_at_but_not_guessed():
    position = read_one("[0, 2, 4, 1, 3]")
    assert (position.n, position.read_as) == (5, Notation.COLUMNS_FROM_0)
    assert "-n 4" in str(position.advice)
    with pytest.raises(UserError) as refusal:  # on nine rows, its queens would attack each other
        read_one("[0, 1, 5, 8, 6, 3, 7, 2, 4]")
    assert "-n 8" in str(refusal.value.advice)
    assert read_one("0 4 7 5 2 6 1 3").advice is None


@pytest.mark.parametrize(
    ("star", "queens", "blocked"),
    [(Star.QUEEN, 2, 1), (Star.BLOCKED, 1, 2), (Star.EMPTY, 1, 1)],
)
def test_a_star_means_what_it_is_told_to(star, queens, blocked):
    position = read_all("H..\n..*\n.x.", Given(star=star)).answers[0].result
    assert (len(position.queens), len(position.blocked)) == (queens, blocked)
    assert (position.advice is not None) == (star is Star.QUEEN)
