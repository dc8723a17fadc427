"""A whole class's answers in one text."""

import json
import pprint

import pytest

from hetmany.homework.positions.model import Given
from hetmany.homework.positions.reader import read_all
from tests.homework.positions.written import (
    FIGURE,
    FIRST,
    MIRRORED,
    SMALL,
    board,
    by_label,
    drawn,
    each_queen,
    outcomes,
)
from tests.oracles import DATA

LESSON = (DATA / "positions" / "lesson-board.txt").read_text(encoding="utf-8")
BOTH = [board(FIRST), board(FIGURE)]
WRITINGS = [
    lambda columns: str(list(columns)),
    lambda columns: " ".join(map(str, columns)),
    lambda columns: ",".join(map(str, columns)),
    lambda columns: ";".join(map(str, columns)),
    lambda columns: "".join(map(str, columns)),
    lambda columns: each_queen(columns, "({}, {})", ", "),
    lambda columns: " ".join(f"{'abcdefgh'[k - 1]}{8 - w}" for w, k in enumerate(columns)),
    lambda columns: drawn(columns, "Q", ".", "", end="/"),
]
BLOCKS = [
    drawn,
    lambda columns: drawn(columns, "1", "0", ""),
    lambda columns: drawn(columns, "H", "", ";"),
    lambda columns: "  a b c d e f g h\n" + drawn(columns, row="{rank} {cells}"),
    lambda columns: "\n".join(map(str, columns)),
    lambda columns: each_queen(columns, "{} {}"),
]


@pytest.mark.parametrize(
    ("layout", "labels"),
    [
        ("{}\n{}", ["", ""]),
        ("Zadanie 2\n{}\n\n{}\nRazem: 2", ["", ""]),
        ("- {}\n- {}", ["", ""]),
        ("Ala: {}\nŁucja: {}", ["Ala", "Łucja"]),
        ("Ala - {}\nJan Żak - {}", ["Ala", "Jan Żak"]),
        ("Ala {}\nOla {}", ["Ala", "Ola"]),
        ("Ala (3b): {}\nOla (3c): {}", ["Ala (3b)", "Ola (3c)"]),
        ("1. {}\n2. {}", ["1", "2"]),
        ("1) {}\n2) {}", ["1", "2"]),
        ("1 {}\n2 {}", ["1", "2"]),
        ("1. Ala: {}\n2. Ola: {}", ["1. Ala", "2. Ola"]),
        ("Uczeń 3 {}\nUczeń 12 {}", ["Uczeń 3", "Uczeń 12"]),
        ("nr 7: {}\nnr 9: {}", ["nr 7", "nr 9"]),
        ("Ala\n{}\nOla\n{}", ["Ala", "Ola"]),
        ("Rok 2024\n\nAla:\n{}\n\nOla:\n{}", ["Ala", "Ola"]),
        ("Ala\nOdpowiedź: {}\nOla\nOdpowiedź: {}", ["Ala", "Ola"]),
        ("Ala;{}\nOla;{}", ["Ala", "Ola"]),
        ("Ala,{}\nOla,{}", ["Ala", "Ola"]),
        ("nr 1;{}\nnr 2;{}", ["nr 1", "nr 2"]),
        ('sep=,\nUczeń,Odpowiedź\n"Żak, Jan","{}"\nOla,"{}"', ["Żak, Jan", "Ola"]),
        ("Uczeń,Odpowiedź\nAla,{}\nOla,{}", ["Ala", "Ola"]),
        (
            "Lp.\tImię\tKlasa\tWynik\tOcena\n1\tAla\t3b\t{}\t5\n2\tOla\t3b\t{}\t4",
            ["Ala", "Ola"],
        ),
        ('Tytuł;;\n;;\nnr;odpowiedź;\n7;"{}";\n;;\n12;"{}";\n;;', ["7", "12"]),
        ('Indeks;Odpowiedź\n304512;"{}"\n304513;"{}"', ["304512", "304513"]),
        ('Odpowiedź;Uczeń\n"{}";Ala\n"{}";Ola', ["Ala", "Ola"]),
        ('Uczeń;A;B\nAla;"{}";"{}"', ["Ala A", "Ala B"]),
        ("| Uczeń | Odpowiedź |\n|---|---|\n| Ala | {} |\n| Ola | {} |", ["Ala", "Ola"]),
        (
            'Czas,Imię,Odpowiedź\n2024/03/12 9:15:02,Ala,"{}"\n2024/03/12 9:17:40,Ola,"{}"',
            ["Ala", "Ola"],
        ),
        ('{{"Ala": "{}", "Ola": "{}"}}', ["Ala", "Ola"]),
    ],
)
def test_each_answer_keeps_its_label(layout, labels):
    for write in WRITINGS:
        text = layout.format(write(FIRST), write(FIGURE))
        assert by_label(text) == list(zip(labels, BOTH, strict=True)), text


@pytest.mark.parametrize(
    ("layout", "labels"),
    [
        ("{}\n\n{}", ["", ""]),
        ("{}\n=========\n{}", ["", ""]),
        (
            "Rozwiązanie 1:\n{}\nRozwiązanie 2:\n{}\nRozwiązań: 2",
            ["Rozwiązanie 1", "Rozwiązanie 2"],
        ),
        ('Uczeń;Odpowiedź\nAla;"{}"\nOla;"{}"', ["Ala", "Ola"]),
    ],
)
def test_answers_of_many_lines_are_told_apart(layout, labels):
    for write in BLOCKS:
        text = layout.format(write(FIRST), write(FIGURE))
        assert by_label(text) == list(zip(labels, BOTH, strict=True)), text


@pytest.mark.parametrize(
    "text",
    [
        "Uczeń;1;2;3;4;Ocena\nAla;2;4;1;3;5\nOla;3;1;4;2;4",
        "Imię,Wiersz 1,Wiersz 2,Wiersz 3,Wiersz 4\nAla,2,4,1,3\nOla,3,1,4,2",
        "Uczeń;Odpowiedź;;;\nAla;2;4;1;3\nOla;3;1;4;2",
        "Ala\t\t2413\nOla\t3142",
        "```\nw4,w3,w2,w1,Uczeń\n3,1,4,2,Ala\n2,4,1,3,Ola\n```",
        "Ala;Ola\n2;3\n4;1\n1;4\n3;2",
        "wiersz;Ala;Ola\n1;2;3\n2;4;1\n3;1;4\n4;3;2",
        "Ala;;H;;\n;;;;H\n;H;;;\n;;;H;\nOla;;;H;\n;H;;;\n;;;;H\n;;H;;",
        json.dumps([{"name": "Ala", "answer": SMALL}, {"name": "Ola", "answer": MIRRORED}]),
        str({"Ala": list(SMALL), "Ola": list(MIRRORED)}),
    ],
)
def test_other_shapes_of_table(text):
    assert by_label(text) == [("Ala", board(SMALL)), ("Ola", board(MIRRORED))]


@pytest.mark.parametrize(
    "text",
    [
        str([list(SMALL), list(MIRRORED)]),
        str([SMALL, MIRRORED]),
        "[2, 4, 1, 3] [3, 1, 4, 2]",
        "2413, 3142",
        "[[1 3 0 2]\n [2 0 3 1]]",
        json.dumps([SMALL, MIRRORED], indent=2),
        str([list(enumerate(each, start=1)) for each in (SMALL, MIRRORED)]),
        pprint.pformat([drawn(each, "Q", ".", "").split() for each in (SMALL, MIRRORED)], width=40),
        drawn(SMALL) + "\n" + drawn(MIRRORED),
        "2\n4\n1\n3\n\n3\n1\n4\n2",
        '{"n": 4, "queens": [[1, 2], [2, 4], [3, 1], [4, 3]]}\n{"solution": [3, 1, 4, 2]}',
    ],
)
def test_a_list_of_solutions(text):
    assert outcomes(text) == [board(SMALL), board(MIRRORED)]


def test_outputs_of_the_lesson_in_a_row():
    assert outcomes(LESSON + LESSON) == [board(FIRST)] * 2
    assert outcomes(f"{list(FIGURE)}\n{LESSON}") == [board(FIGURE), board(FIRST)]


@pytest.mark.parametrize("bad", ["nie wiem", "", "1 5 8 x 3 7 2 4", "[1, 5, 8, 6", "15863729", "?"])
@pytest.mark.parametrize("layout", ["{}: {}", "{};{}", "{}\t{}"])
@pytest.mark.parametrize("place", [1, 2])
def test_one_bad_answer_hides_no_other_and_is_not_lost(bad, layout, place):
    pupils = [("Ala", str(list(FIRST))), ("Ola", str(list(FIGURE)))]
    pupils.insert(place, ("Jan", bad))
    found = by_label("\n".join(layout.format(*pupil) for pupil in pupils))
    label, reason = found.pop(place)
    assert label == "Jan"
    assert reason.startswith(f"Line {place + 1}: ")
    assert found == [("Ala", board(FIRST)), ("Ola", board(FIGURE))]


@pytest.mark.parametrize("layout", ["{}: {}", "{};{}", "{}\t{}"])
def test_a_lone_digit_on_the_list_is_not_a_solution_for_a_board_of_one(layout):
    pupils = [("Ala", "2413"), ("Jan", "1"), ("Ola", "3142")]
    label, reason = by_label("\n".join(layout.format(*pupil) for pupil in pupils))[1]
    assert label == "Jan"
    assert reason.startswith("Line 2: ")


def test_excuses_at_both_ends_of_the_list_are_answers():
    found = by_label("Temat: hetmany\nJan: zapomniałem\nAla: 2413\nOla: 3142\nEwa: zgubiłam")
    assert [label for label, _ in found] == ["Jan", "Ala", "Ola", "Ewa"]


def test_the_first_pupil_with_no_answer_is_not_taken_for_the_header():
    found = by_label("Uczeń;Odpowiedź\nJan;zapomniałem\nAla;15863724")
    assert [label for label, _ in found] == ["Jan", "Ala"]


def test_lines_that_are_no_answer_are_listed():
    readings = read_all("Praca domowa\nAla\n2413\nJan\nnie umiem\nOla\n3142\nKoniec", Given())
    assert [answer.label for answer in readings.answers] == ["Ala", "Jan", "Ola"]
    assert [line for line, _ in readings.skipped] == [1, 8]


def test_an_error_in_a_list_of_lists_names_its_own_line():
    found = outcomes("[\n [2, 4, 1, 3],\n [3, 1, 5, 2]\n]")
    assert found == [board(SMALL), "Line 3: Row 3 names column 5, but the board is 4 × 4."]


@pytest.mark.parametrize("title", ["", "Lista odpowiedzi;;\n", "Klasa 3b, 12.03.2024\n\n"])
@pytest.mark.parametrize("footer", ["", "Koniec", "Razem: 2", "Sprawdziła: A. Kot", ";;\n;;"])
@pytest.mark.parametrize("layout", ["Ala,{}\nOla,{}", "Kol1;Kol2\nAla;{}\nOla;{}"])
def test_a_title_and_a_footer_are_no_pupils(title, footer, layout):
    table = layout.format(*map(WRITINGS[1], (FIRST, FIGURE)))
    assert by_label(f"{title}{table}\n{footer}") == [("Ala", BOTH[0]), ("Ola", BOTH[1])]


def test_a_column_of_wrong_answers_is_not_taken_for_numbers():
    assert outcomes("Uczeń;A;B\nAla;15863724;11223344")[1] == board((1, 1, 2, 2, 3, 3, 4, 4))
