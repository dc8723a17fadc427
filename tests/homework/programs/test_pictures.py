"""The picture is a result: it is read from what is drawn, and judged as a printed one is."""

import shutil

import pytest

from hetmany.homework.results import Outcome
from tests.homework.programs.judging import judged
from tests.homework.programs.lessons import PROGRAM, before, changed
from tests.oracles import DATA, ROOT

SAMPLES = DATA / "homework" / "pictures"
RIGHT = (SAMPLES / "right.py").read_text("utf-8")
PLACING = "figura.center = (50 * k - 25, 50 * x[k] - 25)"
PRINTING = 'print(x[1:] if probuj(1) else "Nie istnieje rozwiązanie")'
TYPED_IN = """\
WIDTH = HEIGHT = 400
kolumny = [1, 5, 8, 6, 3, 7, 2, 4]
figury = [Actor("queen") for _ in kolumny]
def draw():
    screen.fill((255, 255, 255))
    for p in range(0, 400, 50):
        screen.draw.line((p, 0), (p, 400), (0, 0, 0))
        screen.draw.line((0, p), (400, p), (0, 0, 0))
    for w, figura in enumerate(figury):
        figura.pos = (kolumny[w] * 50 - 25, w * 50 + 25)
        figura.draw()
"""
CHEQUERED = """
WIDTH, HEIGHT = 60 * N + 200, 60 * N + 80
def draw():
    screen.fill("grey")
    for w in range(N):
        screen.draw.text(str(w + 1), (8, 60 * w + 60))
        for k in range(N):
            pole = Rect(60 * k + 30, 60 * w + 40, 60, 60)
            screen.draw.filled_rect(pole, "white" if (w + k) % 2 else "brown")
    for k in range(N):
        left, top = 60 * k + 30, 60 * x[k + 1] - 20
        {}
"""
PLAIN_PYGAME = """
import pygame
pygame.init()
okno = pygame.display.set_mode((40 * N, 40 * N))
while not any(each.type == pygame.QUIT for each in pygame.event.get()):
    okno.fill("white")
    for k in range(N):
        pygame.draw.circle(okno, "red", (40 * k + 20, 40 * x[k + 1] - 20), 15)
    pygame.display.flip()
"""


@pytest.mark.parametrize(
    ("name", "line", "words"),
    [
        ("a_cell_off", 44, "line 43 gives to the queen. Line 44 draws a queen off the board"),
        ("on_the_corners", 44, "on a corner"),
        ("filler", 44, "off the board"),
        ("only_the_last", 44, "draws 1 queen, and N = 8"),
        ("no_go", 46, "pgzrun.go()"),
        ("outside_draw", 38, "Drawing belongs in a function called draw()"),
        ("x_twice", 43, "draw also assigns to x, in line 44"),
    ],
)
def test_a_fault_says_what_is_seen_and_costs_only_the_picture(name, line, words):
    result = judged(SAMPLES / f"{name}.py", require="picture")
    assert result.outcomes == {"result": "right", "picture": "wrong"}
    assert (result.fault.line, words in result.said) == (line, True)


@pytest.mark.parametrize(
    ("old", "new", "words"),
    [
        (PLACING, "figura.center = (50 * k - 25, 50 * k - 25)", "on (1, 1) and (2, 2) attack"),
        (PLACING, "pass", "all the queens in one place"),
        (PLACING, "figura.center = (425 - 50 * k, 50 * x[k] - 25)", "another solution"),
        ("for k in range(1, N + 1)", "for k in range(1, N)", "draws 7 queens"),
        ("figura.draw()", "figura.draw", "no queens"),
        ("figura.draw()", "figura.draw()\n    screen.fill('white')", "Line 45 paints over"),
        ("def draw()", "def rysuj()", "must be drawn in draw()"),
    ],
    ids=["diagonal", "one square", "another", "seven", "none", "painted over", "no draw"],
)
def test_a_wrong_picture_is_a_fault_by_default(run, old, new, words):
    result = run(changed(old, new, RIGHT))
    assert (result.outcome, words in str(result.message)) == (Outcome.WRONG, True)


@pytest.mark.parametrize(
    ("old", "new", "words"),
    [
        ("WIDTH = HEIGHT = 50 * N", "WIDTH, HEIGHT = 300, 400", "Line 33 sets WIDTH to 300"),
        ("figura.center", "figura.centre", "Line 43 sets centre"),
    ],
)
def test_the_line_that_misplaces_the_queens_is_named_first(run, old, new, words):
    assert run(changed(old, new, RIGHT)).said.startswith(words)


@pytest.mark.parametrize(
    "program",
    [
        RIGHT,
        f"import pgzrun\n{RIGHT}def update():\n    pass\npgzrun.go()",
        changed(PLACING, "figura.topleft = (50 * x[k] - 50, 50 * k - 50)", RIGHT),
        TYPED_IN,
        PROGRAM + CHEQUERED.format("screen.blit('hetman', (left + 5, top + 5))"),
        PROGRAM
        + CHEQUERED.format("screen.draw.text('H', center=(left + 30, top + 30), color='blue')"),
        PROGRAM + CHEQUERED.format("screen.draw.filled_rect(Rect(left, top, 60, 60), 'red')"),
        before("if probuj(1)") + "probuj(1)" + PLAIN_PYGAME,
    ],
    ids=["actors", "pgzrun", "mirrored", "typed in", "blitted", "letters", "squares", "pygame"],
)
def test_any_right_picture_passes(run, program):
    assert run(program, require="picture").passes


def test_a_typed_in_list_is_judged_by_its_picture(run):
    assert run(TYPED_IN).passes
    assert "attack each other" in str(run(changed("2, 4]", "4, 2]", TYPED_IN)).fault.message)


def test_our_crown_stands_in_only_for_a_missing_image(run, tmp_path):
    assert run(RIGHT).missing_images == ("images/queen.png",)
    shutil.copytree(ROOT / "images", tmp_path / "images")
    result = run(RIGHT)
    assert (result.passes, result.missing_images) == (True, ())
    assert "pixels across" in run(changed('"queen.png"', '"queen_large.png"', RIGHT)).said


def test_the_frame_is_kept_as_it_was_drawn(run):
    evidence = run(PROGRAM + PLAIN_PYGAME).evidence
    frame = evidence.runs.first(evidence.own).frame

    def colour_at(x, y):
        return tuple(frame.pixels[3 * (240 * y + x) :][:3])

    assert (frame.size, colour_at(20, 20), colour_at(20, 60)) == (
        (240, 240),
        (255,) * 3,
        (255, 0, 0),
    )


@pytest.mark.parametrize("require", ["", "picture"])
@pytest.mark.parametrize(
    ("old", "new", "line", "start"),
    [
        ("x[k] = w", "x.append(w)", 12, "Look at the function zapisz."),
        ("x[k] = w", "pass", 12, "Look at the function zapisz."),
        ("\nprobuj(1)", "\n", 21, "The program never calls probuj."),
    ],
)
def test_a_right_drawing_of_a_wrong_list_is_not_blamed_first(run, old, new, line, start, require):
    result = run(changed(old, new, changed(PRINTING, "probuj(1)", RIGHT)), require=require)
    assert (result.causes[0], result.said.startswith(start)) == (line, True)
    assert "draws a queen off the board" in result.said


def test_an_unused_probuj_is_not_blamed_for_the_picture_of_a_right_list(run):
    typed_in = changed(PRINTING, "x = [0, 1, 5, 8, 6, 3, 7, 2, 4]\nprint(x[1:])", RIGHT)
    result = run(changed("50 * k - 25", "50 * k + 25", typed_in), require="picture")
    assert result.said.startswith("Check the place that line 44 gives")


def test_the_functions_are_tried_beside_pgzrun():
    assert judged(SAMPLES / "pgzrun_and_bad_wymaz.py").stages == "right right wrong right"


def test_a_program_that_only_draws_is_judged_by_its_search():
    assert "attack each other" in str(judged(SAMPLES / "pygame_wrong_search.py").fault.message)


@pytest.mark.parametrize(
    "drawing",
    [
        "from turtle import *\nfor k in range(N):\n    goto(xcor() + 9, x[k + 1])\ndone()",
        "import tkinter as tk\nclass Okno(tk.Tk):\n    pass\nokno = Okno()\nokno.mainloop()",
    ],
    ids=["turtle", "Tk"],
)
def test_a_picture_that_is_not_read_says_so_and_leaves_the_search_to_be_judged(run, drawing):
    silent = before("if probuj(1)") + "probuj(1)\n" + drawing
    result = run(silent)
    assert (result.outcome, "is not read" in result.said) == (Outcome.UNKNOWN, True)
    assert run(changed(" and c[w - k]", "", silent)).outcome is Outcome.WRONG
    assert run(PROGRAM + drawing, require="picture").outcomes["picture"] == "unknown"


def test_a_picture_that_cannot_be_made_out_is_not_passed(run):
    layered = PLAIN_PYGAME.replace("circle(okno", "circle(warstwa").replace(
        "    pygame.display.flip", "    okno.blit(warstwa, (0, 0))\n    pygame.display.flip"
    )
    program = PROGRAM + layered.replace("while", "warstwa = okno.copy()\nwhile")
    result = run(program)
    assert (result.outcome, result.fault) == (Outcome.UNKNOWN, None)


def test_a_picture_is_missed_only_where_it_is_required(run):
    assert run(PROGRAM, require="picture").outcomes == {"result": "right", "picture": "wrong"}
