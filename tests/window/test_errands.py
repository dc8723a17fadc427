"""Dialogs, pictures, worksheets and watching, in the real loop, which goes on meanwhile."""

import time

import pygame
from PIL import Image
from pypdf import PdfReader

from hetmany.window import errands
from tests.driving import words
from tests.homework.programs.lessons import PROGRAM, changed
from tests.window.real_loop import in_real_window


def until(screen, text):
    deadline = time.monotonic() + 60
    while text not in words(screen.app):
        assert time.monotonic() < deadline
        time.sleep(0.01)
        yield


@in_real_window()
def test_a_picture_and_worksheets_are_saved_without_replacing_any(screen, documents):
    for name in ("hetmany.png", "hetmany-2.png"):
        screen.tap(pygame.K_F12)
        yield from until(screen, name)
    assert Image.open(documents / "hetmany-2.png").size == screen.window.size
    for groups, said in (("99", "od 1 do 36"), ("3", "karty-pracy.pdf")):
        screen.tap(pygame.K_p, pygame.KMOD_CTRL)
        for digit in groups:
            screen.tap(ord(digit), unicode=digit)
        screen.tap(pygame.K_RETURN)
        yield from until(screen, said)
    assert len(PdfReader(documents / "karty-pracy.pdf").pages) == 6
    assert "--groups 3 -n 8" in PdfReader(documents / "klucz.pdf").pages[0].extract_text()


@in_real_window()
def test_a_file_from_the_dialog_runs_and_is_watched(screen, tmp_path, monkeypatch):
    (file := tmp_path / "mój.py").write_text(changed("else:", "else"), "utf-8")
    monkeypatch.setattr(errands, "_DIALOG", f"import json; print(json.dumps({str(file)!a}))")
    yield from screen.press(pygame.K_6, unicode="6")
    screen.tap(pygame.K_o)
    yield from until(screen, "mój.py")
    screen.tap(pygame.K_RETURN)
    yield from until(screen, "dwukropka")
    yield from screen.frames(5)
    file.write_text(PROGRAM, "utf-8")
    yield from until(screen, "Nie znaleziono błędu")


@in_real_window()
def test_without_tk_the_window_says_that_dropping_works_too(screen, monkeypatch):
    monkeypatch.setattr(errands, "_DIALOG", "import no_tkinter")
    yield from screen.press(pygame.K_6, unicode="6")
    screen.tap(pygame.K_d)
    yield from until(screen, "Przeciągnij plik")
