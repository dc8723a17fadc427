"""The heart of the product: hetmany_pygame.py, its Actors and its keys."""

import ctypes
import sys
from types import SimpleNamespace
from unittest import mock

import pygame
import pytest

from hetmany.drawing import painter
from hetmany.ui.bindings import Do
from hetmany.ui.views.jobs import Runner
from hetmany.window import clipboard, display
from tests.driving import words
from tests.oracles import ROOT
from tests.window.real_loop import in_real_window

FIRST = [1, 5, 8, 6, 3, 7, 2, 4]


def centres(screen):
    return [centre for _image, centre, _size in screen.actors]


@in_real_window()
def test_it_opens_on_the_empty_board_and_says_what_to_press(screen):
    yield
    assert pygame.display.get_caption()[0] == "8 hetmanów"
    assert screen.window.size == (1000, 620)  # on the 1024 × 768 of SDL's dummy screen
    assert screen.actors == []
    assert "Naciśnij →" in words(screen.app)


@in_real_window()
def test_space_puts_eight_actors_on_50_px_cells(screen):
    yield from screen.press(pygame.K_SPACE)
    left, top = 40, 70
    assert screen.actors == [
        ("queen.png", (left + 50 * k - 25, top + 50 * w - 25), (50, 50))
        for w, k in enumerate(FIRST, 1)
    ]
    step = screen.step
    assert (step.number, step.tests, step.placements, step.backtracks) == (981, 876, 113, 105)
    yield from screen.press(pygame.K_SPACE)
    assert screen.step.number == 1279
    yield from screen.press(pygame.K_SPACE, pygame.KMOD_LSHIFT)
    yield from screen.press(pygame.K_LEFT)
    assert (screen.step.number, len(screen.actors)) == (980, 7)


@pytest.mark.parametrize(
    ("on", "back"),
    [
        (pygame.K_RIGHT, pygame.K_LEFT),
        (pygame.K_PAGEDOWN, pygame.K_PAGEUP),
        (pygame.K_KP6, pygame.K_KP4),
    ],
)
@in_real_window()
def test_stepping_keys_move_the_actors_whatever_the_lock_keys(screen, on, back):
    yield from screen.press(on, pygame.KMOD_NUM | pygame.KMOD_CAPS, times=5)
    yield from screen.press(back)
    assert (screen.step.number, centres(screen)) == (4, [(65, 95), (165, 145)])
    yield from screen.press(back, times=9)
    assert (screen.step.number, screen.actors) == (0, [])


@in_real_window(n=4, step=30)
def test_other_sizes_use_the_same_actors_scaled(screen):
    yield from screen.settle()
    assert pygame.display.get_caption()[0] == "4 hetmany"
    assert screen.actors[0] == ("queen.png", (190, 120), (100, 100))
    yield from screen.press(pygame.K_EQUALS, pygame.KMOD_SHIFT, "+", times=4)
    yield from screen.press(pygame.K_RIGHT)
    assert screen.actors == [("queen.png", (65, 95), (50, 50))]


@in_real_window()
def test_a_held_arrow_repeats_but_a_held_toggle_does_not(screen):
    screen.key_down(pygame.K_RIGHT)
    yield from screen.frames(10)
    assert screen.step.number == 1
    yield from screen.frames(60)
    screen.key_up(pygame.K_RIGHT)
    yield
    reached = screen.step.number
    screen.key_down(pygame.K_l, unicode="l")
    for _ in range(60):
        yield
        assert screen.app.language == "en"
    assert screen.step.number == reached > 8
    assert pygame.display.get_caption()[0] == "8 queens"


@in_real_window()
def test_typing_a_polish_letter_is_no_shortcut(screen):
    yield from screen.press(pygame.K_l, pygame.KMOD_LCTRL | pygame.KMOD_RALT, "ł")
    assert screen.app.language == "pl"


@in_real_window()
def test_left_alone_it_draws_nothing_until_it_is_uncovered(screen):
    yield from screen.settle()
    yield from screen.frames(3)
    drawn = screen.frames_drawn
    yield from screen.frames(100)
    assert screen.frames_drawn == drawn
    screen.post(pygame.WINDOWEXPOSED)
    yield from screen.frames(3)
    assert screen.frames_drawn == drawn + 1


@in_real_window(n=32, step=10**15)
def test_a_jump_that_would_never_end_shows_progress_and_esc_cancels_it(screen):
    while screen.app.search.steps_passed is None:
        yield
    assert "Esc przerywa" in words(screen.app)
    screen.tap(pygame.K_ESCAPE)
    screen.tap(pygame.K_RIGHT)
    yield
    assert (screen.app.search.jump, screen.step.number) == (None, 1)


@in_real_window(step=981)
def test_the_classic_view_is_the_lessons_picture(screen):
    yield from screen.settle()
    yield from screen.press(pygame.K_k, unicode="k")
    assert centres(screen) == [(50 * k - 25, 50 * w - 25) for w, k in enumerate(FIRST, 1)]
    expected = pygame.Surface((400, 400))
    expected.fill("white")
    for offset in range(0, 400, 50):
        expected.fill("black", (offset, 0, 1, 400))
        expected.fill("black", (0, offset, 400, 1))
    for row, column in enumerate(FIRST):
        expected.blit(pygame.image.load(ROOT / "images/queen.png"), (50 * column - 50, 50 * row))
    assert_same_picture(pygame.display.get_surface(), expected)
    yield from screen.press(pygame.K_LEFT)
    assert len(screen.actors) == 7
    yield from screen.press(pygame.K_k, unicode="k")
    assert screen.window.size == (1000, 620)


def assert_same_picture(one, other):
    assert one.get_size() == other.get_size()
    pixels, others = (pygame.surfarray.array3d(each).astype(int) for each in (one, other))
    assert abs(pixels - others).max() <= 2  # blending may round either way


@in_real_window(step=42)
def test_a_picture_made_without_a_window_is_what_the_window_shows(screen):
    yield from screen.settle()
    picture = painter.picture(screen.window.scene(), screen.window.size)
    assert_same_picture(pygame.display.get_surface(), picture)


@in_real_window(n=32)
def test_the_classic_view_fits_a_board_that_the_screen_cannot_hold(screen):
    yield from screen.press(pygame.K_k, unicode="k")
    assert screen.window.size == (668, 668)


@in_real_window()
def test_full_screen_and_back(screen):
    yield from screen.press(pygame.K_F11)
    assert screen.app.is_full_screen
    if sys.platform != "win32":  # there SDL's dummy screen never resizes a window
        assert screen.window.size == (1024, 768)
    yield from screen.press(pygame.K_ESCAPE, times=3)  # Esc never quits
    assert screen.window.size == (1000, 620)


@in_real_window()
def test_the_scripts_screen_follows_the_window(screen):
    yield from screen.press(pygame.K_k, unicode="k")
    assert screen.script.screen.surface is pygame.display.get_surface()
    assert (screen.script.screen.width, screen.script.screen.height) == (400, 400)


@in_real_window()
def test_a_cyrillic_letter_is_the_shortcut_of_its_place(screen):
    screen.post(pygame.KEYDOWN, key=ord("д"), mod=0, unicode="д", scancode=pygame.KSCAN_L)
    yield
    assert screen.app.language == "en"


@pytest.mark.parametrize(
    ("desktop", "size"), [((1920, 1080), (1500, 930)), ((1366, 768), (1342, 618))]
)
def test_at_150_per_cent_scaling_the_window_is_that_much_larger(monkeypatch, desktop, size):
    windows = SimpleNamespace(user32=SimpleNamespace(GetDpiForSystem=lambda: 144))
    monkeypatch.setattr(ctypes, "windll", windows, raising=False)
    monkeypatch.setattr(sys, "platform", "win32")
    monkeypatch.setattr(pygame.display, "get_driver", lambda: "windows")
    monkeypatch.setattr(pygame.display, "get_desktop_sizes", lambda: [desktop])
    assert display.Display().size == size


@in_real_window()
def test_the_timeline_follows_a_drag_and_the_wheel_is_no_click(screen):
    yield from screen.settle()
    screen.post(pygame.MOUSEBUTTONDOWN, pos=(500, 563), button=4)
    yield from screen.settle()
    assert screen.step.number == 0
    screen.post(pygame.MOUSEBUTTONDOWN, pos=(500, 563), button=1)
    yield from screen.settle()
    assert 400 < screen.step.number < 600
    screen.post(pygame.MOUSEMOTION, pos=(999, 100), rel=(0, 0), buttons=(1, 0, 0))
    yield from screen.settle()
    screen.post(pygame.MOUSEMOTION, pos=(300, 563), rel=(0, 0), buttons=(0, 0, 0))
    yield from screen.settle()
    assert screen.step.number == 981


@in_real_window()
def test_a_dropped_text_file_opens_in_place_them(screen, tmp_path):
    path = tmp_path / "odpowiedź.txt"
    path.write_text("2 4 1 3\r\n", encoding="utf-16")
    screen.post(pygame.DROPFILE, file=str(path))
    yield from screen.settle()
    assert centres(screen)[0][0] > centres(screen)[2][0]
    assert "Rozwiązanie nr 1" in words(screen.app)
    screen.post(pygame.DROPFILE, file=str(tmp_path / "brak.txt"))
    yield from screen.settle()
    assert len(screen.actors) == 4
    assert "Nie ma pliku" in words(screen.app)


@in_real_window(n=4)
def test_ctrl_c_and_ctrl_v_go_through_the_clipboard(screen, monkeypatch):
    held = []
    monkeypatch.setattr(clipboard, "copy", held.append)
    monkeypatch.setattr(clipboard, "paste", held.pop)
    yield from screen.press(pygame.K_2, unicode="2")
    yield from screen.press(pygame.K_d, unicode="d")
    yield from screen.press(pygame.K_c, pygame.KMOD_LCTRL, "\x03")
    assert held in (["[2, 4, 1, 3]"], ["[3, 1, 4, 2]"])
    yield from screen.press(pygame.K_HOME)
    assert screen.actors == []
    yield from screen.press(pygame.K_v, pygame.KMOD_LCTRL, "\x16")
    assert len(screen.actors) == 4


def test_it_waits_for_a_screen_that_is_briefly_away(monkeypatch):
    pygame.display.init()
    attempts = [pygame.display.init, mock.Mock(side_effect=pygame.error("x11 not available"))]
    monkeypatch.setattr(pygame.display, "init", lambda: attempts.pop()())
    display.start_video()
    assert pygame.display.get_init()


def test_an_error_between_frames_ends_the_program_instead_of_freezing_it(monkeypatch):
    def scenario(screen):
        monkeypatch.setattr(Runner, "advance", mock.Mock(side_effect=ZeroDivisionError))
        screen.window.app = screen.app.press(Do.PLAY)
        yield from screen.frames(3)

    with pytest.raises(ZeroDivisionError):
        in_real_window()(scenario)()
