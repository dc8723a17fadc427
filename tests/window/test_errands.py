"""Dialogs, pictures, worksheets and watching, in the real loop, which goes on meanwhile."""

import re
import time
from contextlib import nullcontext

import pygame
import pytest
from PIL import Image
from pypdf import PdfReader

from hetmany.actions import Ask, Handout, Notice, SaveHandout
from hetmany.text.language import message
from hetmany.ui.views.jobs import Chores, ErrandDone, Job
from hetmany.window import errands
from solver import Progress, finish
from tests.driving import words
from tests.homework.programs.lessons import PROGRAM, changed
from tests.window.real_loop import in_real_window


def until(screen, text):
    """Each state is read once, which leaves the processor to the thread that is waited for."""
    deadline = time.monotonic() + 60
    while text not in words(read := screen.app):
        while screen.app is read:
            assert time.monotonic() < deadline
            time.sleep(0.002)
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
    key = PdfReader(documents / "klucz.pdf").pages[0].extract_text()
    assert "--groups 3 -n 8 --by-columns" in key


@pytest.mark.parametrize(
    ("handout", "key", "options"),
    [
        (Handout.SHEETS_BY_ROWS, "klucz", r"--groups 1 -n 8(?! --by-columns)"),
        (Handout.TEST, "kartkowka-klucz", r"--test --seed \d+ --groups 1"),
    ],
)
def test_the_handout_that_was_chosen_is_the_one_saved(documents, handout, key, options):
    saved = dict(finish(errands.saving_handout(handout, 1, 8)).text.values)["key"]
    assert (saved.parent, saved.name.startswith(key)) == (documents, True)
    assert re.search(options, PdfReader(saved).pages[0].extract_text())
    for each in documents.glob("*.pdf"):
        each.unlink()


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
    yield from until(screen, "Następny krok: wczytanie N")


@in_real_window()
def test_without_tk_the_window_says_that_dropping_works_too(screen, monkeypatch):
    monkeypatch.setattr(errands, "_DIALOG", "import no_tkinter")
    yield from screen.press(pygame.K_6, unicode="6")
    screen.tap(pygame.K_d)
    yield from until(screen, "Przeciągnij plik")


@pytest.mark.parametrize("by_ctrl_q", [False, True])
def test_closing_the_window_finishes_a_save_first(tmp_path, monkeypatch, by_ctrl_q):
    def slow_disk():
        time.sleep(0.1)
        return tmp_path

    def scenario(screen):
        screen.tap(pygame.K_F12)
        if by_ctrl_q:
            screen.tap(pygame.K_q, pygame.KMOD_LCTRL)
        yield from ()

    monkeypatch.setattr(errands, "documents", slow_disk)
    with pytest.raises(SystemExit) if by_ctrl_q else nullcontext():
        in_real_window()(scenario)()
    assert [path.name for path in tmp_path.iterdir()] == ["hetmany.png"]


@in_real_window()
def test_there_is_one_dialog_at_a_time_and_closing_does_not_wait_for_it(screen, monkeypatch):
    asked = []
    monkeypatch.setattr(errands, "_errand", lambda call: asked.append(call) or endless([]))
    screen.window.do(Ask(for_folder=True))
    screen.window.do(Ask(for_folder=False))
    yield from screen.frames(2)
    assert len(asked) == 1


@in_real_window()
def test_a_handout_that_is_not_saved_while_another_is_says_so(screen, monkeypatch):
    monkeypatch.setattr(errands, "_errand", lambda _call: brief([]))
    screen.window.do(SaveHandout(Handout.SHEETS_BY_ROWS, 2))
    assert "Zapisywanie…" in words(screen.app)
    screen.window.do(SaveHandout(Handout.TEST, 2))
    assert "Poprzedni plik jeszcze się zapisuje" in words(screen.app)
    yield from ()


def endless(log):
    try:
        while True:
            yield Progress(0)
    finally:
        log.append("dropped")


def brief(log):
    yield Progress(0)
    log.append("finished")
    return Notice(message("Saving…"))


def test_an_errand_goes_on_though_no_view_asks_for_it():
    chores = Chores()
    chores.start_errand(Job(brief, ([],)))
    assert [chores.news(()) for _frame in range(3)] == [
        [],
        [ErrandDone(Notice(message("Saving…")))],
        [],
    ]


def test_closing_drops_a_views_chores_but_starts_and_ends_those_that_must_finish():
    chores, log = Chores(), []
    watching = Job(endless, (log,))
    chores.news([watching])
    chores.close([watching, Job(brief, (log,), must_finish=True)])
    assert log == ["dropped", "finished"]
