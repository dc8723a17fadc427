"""A class in the real loop: dropping, typing, copying and closing."""

import pygame

from hetmany.homework.marking.gradebook_file import GradebookFile
from hetmany.window import clipboard
from tests.homework.marking.packing import as_folder
from tests.window.real_loop import in_real_window
from tests.window.test_errands import until

ALT_GR = pygame.KMOD_LCTRL | pygame.KMOD_RALT  # as Windows gives it


def test_files_dropped_together_are_marked_and_closing_at_once_loses_nothing(tmp_path, monkeypatch):
    folder = as_folder(tmp_path, {"Jan Żuk.cpp": "", "Ola Rak.cpp": ""})
    paths = sorted(folder.iterdir())
    copied = []
    monkeypatch.setattr(clipboard, "copy", copied.append)
    monkeypatch.setattr(clipboard, "paste", lambda: "ę")

    def scenario(screen):
        for path in paths:
            screen.post(pygame.DROPFILE, file=str(path))
        yield from until(screen, "prace 2 uczniów")
        screen.tap(pygame.K_l, unicode="l")
        screen.tap(pygame.K_c, pygame.KMOD_LCTRL)
        screen.tap(pygame.K_RETURN)
        screen.tap(pygame.K_m)
        screen.key_down(pygame.K_l, ALT_GR, "l")  # as pygame has it after a slow frame
        screen.post(pygame.TEXTINPUT, text="ł")
        screen.key_up(pygame.K_l)
        screen.post(
            pygame.KEYDOWN, key=ord("ą"), scancode=pygame.KSCAN_APOSTROPHE, mod=0, unicode="ą"
        )
        for letter in "k 1":
            screen.tap(ord(letter), unicode=letter)
        screen.tap(pygame.K_LEFT)
        screen.tap(pygame.K_v, pygame.KMOD_LCTRL, "\x16")
        screen.tap(pygame.K_s, pygame.KMOD_LCTRL, "\x13")

    in_real_window()(scenario)()
    assert copied[0].startswith("Write a Python program")
    (correction,) = GradebookFile(paths).read()[0].corrections["Ola Rak"].values()
    assert correction.comment == "łąk ę1"
    assert "łąk ę1" in (folder / "class-feedback" / "Ola Rak.txt").read_text("utf-8")
