"""A pupil changes a copy of hetmany_pygame.py, and sees exactly that change."""

import shutil

import pygame
import pytest

from hetmany.window import launch
from tests.driving import words
from tests.oracles import DATA, ROOT
from tests.window.real_loop import in_real_window

SCRIPT = (ROOT / "hetmany_pygame.py").read_text(encoding="ascii")
RED = pygame.Color("red")


@pytest.fixture
def run_copy(tmp_path, monkeypatch):
    def run(source, scenario=None):
        shutil.copytree(ROOT / "images", tmp_path / "images")
        (tmp_path / "moje.py").write_text(source, encoding="ascii")
        monkeypatch.setattr(launch, "SCRIPT", tmp_path / "moje.py")
        in_real_window()(scenario or (lambda screen: screen.settle()))()

    return run


def edited(*changes):
    source = SCRIPT
    for old, new in changes:
        assert source.count(old) == 1
        source = source.replace(old, new)
    return source


def assert_actors_stand_on(screen, columns, cell):
    (_image, (left, top), _size), *_others = screen.actors
    assert screen.actors == [
        ("queen.png", (left + cell * (column - columns[0]), top + cell * row), (cell, cell))
        for row, column in enumerate(columns)
    ]


def test_the_script_stays_short():
    assert len(SCRIPT.splitlines()) <= 100


@pytest.mark.parametrize(
    ("n", "cell", "solution", "size"),
    [
        (6, 50, [2, 4, 6, 1, 3, 5], (1000, 620)),
        (8, 30, [1, 5, 8, 6, 3, 7, 2, 4], (1000, 620)),
        (8, 51, [1, 5, 8, 6, 3, 7, 2, 4], (1008, 628)),
        (8, 60, [1, 5, 8, 6, 3, 7, 2, 4], (1008, 668)),  # all the room of SDL's dummy screen
        (4, 120, [2, 4, 1, 3], (1008, 668)),
    ],
)
def test_n_and_cell_govern_the_board(run_copy, capsys, n, cell, solution, size):
    def scenario(screen):
        yield from screen.press(pygame.K_SPACE)
        assert_actors_stand_on(screen, solution, cell)
        assert screen.window.size == size
        yield from screen.press(pygame.K_k, unicode="k")
        assert screen.window.size == (n * cell, n * cell)
        assert_actors_stand_on(screen, solution, cell)

    run_copy(edited(("N = 8", f"N = {n}"), ("CELL = 50", f"CELL = {cell}")), scenario)
    assert "CELL" not in capsys.readouterr().err


def test_a_cell_too_large_for_the_screen_shrinks_and_says_so(run_copy, capsys):
    run_copy(edited(("CELL = 50", "CELL = 200")))
    assert "Przy N = 8 na tym ekranie mieści się najwyżej CELL = 61." in capsys.readouterr().err


@pytest.mark.parametrize(
    ("name", "key", "typed", "cap"),
    [
        ("D", pygame.K_d, "d", "D"),
        ("END", pygame.K_END, "", "End"),
        ("K", pygame.K_k, "k", "K"),  # otherwise the classic view
        ("K_2", pygame.K_2, "2", "2"),  # otherwise the second tab
        ("DOWN", pygame.K_DOWN, "", "↓"),  # otherwise the next move
    ],
)
def test_another_key_steps_and_the_buttons_and_help_follow(run_copy, name, key, typed, cap):
    def scenario(screen):
        yield from screen.press(pygame.K_RIGHT)
        assert screen.actors == []
        assert f"Naciśnij {cap}," in words(screen.app)
        assert f"{cap} Dalej" in words(screen.app)
        yield from screen.press(key, unicode=typed, times=3)
        assert (screen.step.number, len(screen.actors)) == (3, 1)
        yield from screen.press(pygame.K_F1)
        assert f"{cap} PgDn Dalej" in words(screen.app)
        assert "→" not in words(screen.app)

    run_copy(edited(("keys.RIGHT:", f"keys.{name}:")), scenario)


def test_another_of_the_solvers_functions_names_the_button(run_copy):
    def scenario(screen):
        yield from screen.press(pygame.K_RIGHT, times=3)
        assert_actors_stand_on(screen, [1, 3, 5], 50)
        assert "→ Następny ruch" in words(screen.app)

    run_copy(edited(("solver.forward", "solver.next_move")), scenario)


def with_key(function, definitions=""):
    return edited(("KEYS = {", f"{definitions}\nKEYS = {{keys.J: {function},"))


TWICE = """
calls = []
def twice(step):
    "Two steps at once"
    calls.append(step.number)
    return solver.forward(solver.forward(step))
"""


def test_a_pupils_own_function_is_really_called_and_the_help_lists_it(run_copy):
    def scenario(screen):
        for _press in range(3):
            yield from screen.press(pygame.K_j, unicode="j")
        assert (screen.script.calls, screen.step.number) == ([0, 2, 4], 6)
        assert_actors_stand_on(screen, [1, 3], 50)
        yield from screen.press(pygame.K_F1)
        assert "J Ze słownika KEYS: Two steps at once" in words(screen.app)

    run_copy(with_key("twice", TWICE), scenario)


@pytest.mark.parametrize(
    ("function", "n", "number"),
    [("lambda step: solver.go_to(step, 42)", 8, 42), ("lambda step: solver.start(5)", 5, 0)],
)
def test_a_lambda_may_give_long_work_or_another_board(run_copy, function, n, number):
    def scenario(screen):
        yield from screen.press(pygame.K_j, unicode="j")
        assert (screen.app.view.n, screen.step.n, screen.step.number) == (n, n, number)

    run_copy(with_key(function), scenario)


@pytest.mark.parametrize(
    ("function", "said"),
    [
        ("lambda step: 1 / 0", "ZeroDivisionError"),
        ("lambda step: __import__('sys').exit()", "SystemExit"),
        ("solver.go_to", "Funkcja go_to ze słownika KEYS zatrzymała się z błędem: TypeError"),
        ("lambda step: None", "a zwróciła None"),
        ("lambda step: step.columns", "a zwróciła (1,)"),
        ("lambda step: solver.Step(8, step.event, (9,), 1, 1, 0, 0)", "musi zwracać krok"),
        ("lambda step: solver.Step(8, step.event, (1, 2), 3, 2, 0, 0)", "musi zwracać krok"),
    ],
)
def test_a_function_that_fails_gets_a_message_and_the_search_stays(run_copy, function, said):
    def scenario(screen):
        yield from screen.press(pygame.K_RIGHT)
        yield from screen.press(pygame.K_j, unicode="j")
        assert (said in words(screen.app), screen.step.number) == (True, 1)
        yield from screen.press(pygame.K_RIGHT)
        assert (said in words(screen.app), screen.step.number) == (False, 2)

    run_copy(with_key(function), scenario)


def test_escape_ends_a_function_that_never_would(run_copy):
    endless = "import threading\nended = threading.Event()\ndef forever(step):\n"
    endless += " try:\n  while True: pass\n finally: ended.set()"

    def scenario(screen):
        screen.tap(pygame.K_j, unicode="j")
        yield from screen.frames(3)
        assert "Esc" in words(screen.app)
        yield from screen.press(pygame.K_ESCAPE)
        assert (screen.script.ended.wait(10), screen.step.number) == (True, 0)

    run_copy(with_key("forever", endless), scenario)


def test_a_deleted_key_does_nothing_and_has_no_button(run_copy):
    def scenario(screen):
        yield from screen.press(pygame.K_SPACE)
        assert screen.actors == []
        assert "Spacja" not in words(screen.app)

    run_copy(edited(("    keys.SPACE: solver.next_solution,\n", "")), scenario)


@pytest.mark.parametrize(
    ("old", "new", "sentence"),
    [
        ("N = 8", "N = 0", "N musi być liczbą całkowitą od 1 do 32, a ma wartość 0."),
        ("N = 8", "N = 33", "od 1 do 32"),
        ("N = 8", "N = '8'", "a ma wartość '8'."),
        ("N = 8", "N = True", "a ma wartość True."),
        ("CELL = 50", "CELL = 50.5", "CELL musi być liczbą całkowitą od 10 do 400"),
        ("CELL = 50", "CELL = None", "od 10 do 400"),
        ("keys.RIGHT:", "'d':", "nie można użyć 'd'. Przed dwukropkiem wpisz klawisz"),
        ("keys.RIGHT:", "mouse.LEFT:", "Przed dwukropkiem wpisz klawisz"),
        ("keys.RIGHT:", "keys.LCTRL:", "nie można użyć LCTRL"),
        ("solver.forward", "[]", "nie można użyć []. Po dwukropku wpisz funkcję"),
        ("CELL, KEYS)", "CELL, [KEYS])", "KEYS musi być słownikiem"),
    ],
)
def test_a_bad_value_gets_a_sentence_that_says_what_is_allowed(run_copy, old, new, sentence):
    with pytest.raises(SystemExit) as stop:
        run_copy(edited((old, new)))
    assert sentence in stop.value.code


def test_a_copy_of_the_released_script_still_runs(run_copy):
    def scenario(screen):
        yield from screen.press(pygame.K_SPACE)
        assert_actors_stand_on(screen, [1, 5, 8, 6, 3, 7, 2, 4], 50)
        yield from screen.press(pygame.K_LEFT)
        assert screen.step.number == 980
        assert "← Cofnij → Dalej" in words(screen.app)
        yield from screen.press(pygame.K_EQUALS, unicode="+")
        yield from screen.press(pygame.K_RIGHT)
        assert len(screen.actors) == 1

    run_copy((DATA / "released_script.py").read_text(encoding="ascii"), scenario)


def test_what_a_pupil_draws_besides_shows_and_leaves_no_trail(run_copy):
    dot = "    screen.draw.filled_circle((600 + 30 * len(scene.board.columns), 20), 9, 'red')\n"
    last_line = "    window.paint(scene.above_board)\n"

    def scenario(screen):
        for queens in (0, 1):
            yield
            red = [x for x in (600, 630) if screen.script.screen.surface.get_at((x, 20)) == RED]
            assert red == [600 + 30 * queens]
            screen.tap(pygame.K_RIGHT)

    run_copy(edited((last_line, last_line + dot)), scenario)
