"""The real script under a real window manager. What counts is what the monitor shows."""

import shutil

import pytest

from tests.driving import opened
from tests.oracles import ROOT
from tests.window.desktop import Area, many_monitors, one_monitor, wait_until

SCRIPT = ROOT / "hetmany_pygame.py"
ORDINARY = (1000, 620)
LAPTOP, PROJECTOR = Area(0, 0, 1920, 1080), Area(1920, 0, 1280, 800)


@pytest.fixture
def desktop():
    with one_monitor() as desktop:
        yield desktop


@pytest.fixture
def classroom(tmp_path):
    with many_monitors(tmp_path) as desktop:
        desktop.set_monitor("DUMMY0", LAPTOP)
        desktop.set_monitor("DUMMY1", PROJECTOR)
        desktop.run("xrandr", "--output", "DUMMY0", "--primary")
        yield desktop


def test_full_screen_survives_alt_tab_and_minimising(desktop, tmp_path):
    shutil.copytree(ROOT / "images", tmp_path / "images")
    copy = shutil.copy(SCRIPT, tmp_path)
    whole = (1366, 768)
    with desktop.another_window(), desktop.pgzrun(copy) as program:
        before = program.shows(opened(), ORDINARY)
        desktop.press("F11")
        program.shows(opened(), whole)

        desktop.press("alt+Tab")
        wait_until(lambda: desktop.focused() not in ("", program.window()))
        desktop.press("alt+Tab")
        program.shows(opened(), whole)
        desktop.press("space")
        program.shows(opened(keys="space"), whole)

        program.tell("windowminimize")
        program.tell("windowactivate")
        program.shows(opened(keys="space"), whole)
        desktop.press("Left", "F11")
        assert program.shows(opened(keys="space left"), ORDINARY) == before


def test_full_screen_fills_the_projector_and_follows_its_resolution(classroom):
    with classroom.pgzrun(SCRIPT) as program:
        program.shows(opened(), ORDINARY)
        program.tell("windowmove", 2000, 60)
        before = program.shows(opened(), ORDINARY)
        classroom.press("space", "F11")
        solved = opened(keys="space")
        assert program.shows(solved, (1280, 800)) == PROJECTOR
        classroom.press("F11")
        assert program.shows(solved, ORDINARY) == before

        classroom.press("F11")
        program.shows(solved, (1280, 800))
        for area in (Area(1920, 0, 1024, 768), PROJECTOR):
            classroom.set_monitor("DUMMY1", area)
            assert program.shows(solved, area[2:]) == area

        classroom.run("xrandr", "--output", "DUMMY1", "--off")  # its cable is pulled out
        assert program.shows(solved, LAPTOP[2:]) == LAPTOP
        classroom.press("Left")
        program.shows(opened(keys="space left"), LAPTOP[2:])


def test_the_classic_view_and_a_maximised_window_come_back_from_full_screen(desktop):
    with desktop.pgzrun(SCRIPT) as program:
        program.shows(opened(), ORDINARY)
        desktop.press("F11", "k")
        program.shows(opened(keys="k"), (1366, 768))
        desktop.press("F11")
        program.shows(opened(keys="k"), (400, 400))
        desktop.press("k")
        program.shows(opened(), ORDINARY)

        desktop.run("wmctrl", "-ir", program.window(), "-b", "add,maximized_vert,maximized_horz")
        wait_until(lambda: program.area().width == 1366)
        maximised = program.shows(opened(), program.area()[2:])
        desktop.press("F11")
        program.shows(opened(), (1366, 768))
        desktop.press("F11")
        assert program.shows(opened(), maximised[2:]) == maximised


def test_letters_are_shortcuts_in_a_ukrainian_layout(desktop):
    desktop.run("setxkbmap", "ua")
    with desktop.pgzrun(SCRIPT) as program:
        program.shows(opened(), ORDINARY)
        desktop.press("Cyrillic_de")  # where L is
        program.shows(opened(keys="l"), ORDINARY)
        desktop.press("Cyrillic_el")  # where K is
        program.shows(opened(keys="l k"), (400, 400))
