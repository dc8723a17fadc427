"""A class in the window has the results of the command line."""

import re
import shutil
import subprocess
import sys
from dataclasses import replace

import pytest
from openpyxl import load_workbook

from hetmany.actions import Load, OfferClass, OfferProgram
from hetmany.homework.marking.results import Result
from hetmany.homework.results import Outcome
from hetmany.text.language import message
from hetmany.ui.views.classroom.marks import Row
from hetmany.ui.views.jobs import Chores
from hetmany.window.errands import opening
from tests.cli.calling import hetmany
from tests.driving import click_text, do, on_board, opened, press, tended, words
from tests.homework.programs.lessons import PROGRAM, before, changed
from tests.oracles import DATA
from tests.ui.test_keys import clashes
from tests.window.test_legibility import flaws_everywhere

BROKEN = changed("= c[w - k] = True", "= True")
WORK = {
    "Ala": PROGRAM,
    "Bartek": BROKEN,
    "Celina": "# moje\n" + BROKEN.replace("probuj", "próbuj"),
    "Darek": before("def probuj"),
    "Ewa": changed("else:", "else"),
}


class Teacher:
    def __init__(self):
        self.chores = Chores()

    def waits(self, app, text):
        return tended(app, lambda later: text in words(later), self.chores)


@pytest.fixture(scope="module")
def teacher():
    yield (each := Teacher())
    each.chores.news(())


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    (folder := tmp_path_factory.mktemp("klasy") / "3a").mkdir()
    for name, text in WORK.items():
        (folder / f"{name}.py").write_text(text, "utf-8")
    return folder


@pytest.fixture(scope="module")
def asked(teacher, folder):
    return teacher.waits(do(opened(), opening(folder)), "Znaleziono prace 5 uczniów.")


@pytest.fixture(scope="module")
def marked(teacher, asked):
    elsewhere = press(asked, "right enter 1")  # it goes on while another tab is open
    done = tended(elsewhere, lambda app: not app.views[5].shown.roll.marks.waiting, teacher.chores)
    return press(done, "6")


def cells(path):
    return list(load_workbook(path).active.values)


def test_the_list_is_shown_opened_and_saved(teacher, folder, asked, marked):
    """One test, since each worker would otherwise mark the class again."""
    assert [job.task.__name__ for job in asked.chores()] == ["holding"]  # nothing runs unasked
    assert "2 × błąd w funkcji wymaz" in words(marked)
    assert "Taki sam program jak: Celina." in words(press(marked, "down"))
    work = click_text(marked, "Bartek")
    assert "Bartek" in words(work)
    assert "Spójrz na funkcję wymaz" in words(work)
    assert "Celina" in words(press(work, "u"))
    assert press(work, "backspace").view.shown.roll == press(marked, "down").view.shown.roll
    hidden = press(marked, "h")
    for app in (press(hidden, "down"), press(hidden, "down*4"), press(hidden, "down*4 enter")):
        assert not [name for name in WORK if name in words(app)]
    assert [key for app in (asked, marked, work) for key in clashes(app)] == []
    found = [
        flaw for app in (asked, marked, work, press(work, "?")) for flaw in flaws_everywhere(app)
    ]
    assert [each for each in found if not each[2].startswith("cut short")] == []

    saved = teacher.waits(press(marked, "ctrl+s"), "3a-wyniki.xlsx")
    teacher.waits(press(saved, "ctrl+s"), "3a-wyniki-2.xlsx")
    table, feedback = folder.with_name("cli.xlsx"), folder.with_name("cli")
    hetmany("run", folder, "--report", "--task", "one", "--table", table, "--feedback", feedback)
    assert cells(folder.with_name("3a-wyniki.xlsx")) == cells(table)
    for name in WORK:
        ours = (folder.with_name("3a-uwagi") / f"{name}.txt").read_bytes()
        assert ours == (feedback / f"{name}.txt").read_bytes()

    lost = teacher.waits(do(marked, OfferClass(folder.with_name("cli"))), "Nie ma czego sprawdzać")
    assert press(lost, "escape").view == marked.view  # a bad drop loses nothing


def test_escape_stops_the_marking_and_keeps_the_rows(tmp_path):
    (tmp_path / "Ala.py").write_text(PROGRAM, "utf-8")
    (tmp_path / "Ola.py").write_text("import time\ntime.sleep(99)")
    teacher = Teacher()
    app = press(teacher.waits(do(opened(), opening(tmp_path)), "Znaleziono"), "enter")
    app = press(teacher.waits(app, "Sprawdzono 1 z 2."), "escape")
    assert [job.task.__name__ for job in app.chores()] == ["holding"]
    assert "Ala bez błędu" in words(app)
    teacher.chores.news(())


def listed(teacher, folder, work):
    for name, text in work.items():
        (folder / name).write_text(text, "utf-8")
    app = press(teacher.waits(do(opened(), opening(folder)), "Znaleziono"), "enter")
    return teacher.waits(app, "Uczniów:")


def test_no_card_shows_a_hidden_name_or_leaves_it_over_anothers_work(teacher, tmp_path):
    app = listed(teacher, tmp_path, {"Ala.py": "print(1)", "Ola.py": "print(2)", "Ula.cpp": ""})
    work = press(app, "enter")
    loading = work.press(work.action_for("u"))
    assert "Ola" in words(loading)
    assert "2 / 3" in words(press(loading, "escape"))
    assert "Ola" not in words(loading.press(loading.action_for("h")))
    (tmp_path / "Ola.py").unlink()
    assert "pytest" in words(failed := press(work, "u"))  # the start of the file's path
    assert not re.search("Ola|pytest", words(press(failed, "h")))
    assert "3 / 3" in words(press(failed, "u"))  # there is no program to open
    assert "3 / 3" in words(press(failed, "u enter"))
    again = teacher.waits(press(app, "h r enter"), "Uczniów:")
    assert "Ala" not in words(again)


def test_the_same_class_dropped_while_it_is_marked_gets_every_row(tmp_path):
    (folder := tmp_path / "3a").mkdir()
    (folder / "Ala.py").write_text("print(1)")
    (folder / "Ola.py").write_text("import time\ntime.sleep(99)")
    teacher = Teacher()
    app = opened()
    for _drop in range(2):
        app = press(teacher.waits(do(app, opening(folder)), "Znaleziono"), "enter")
        app = teacher.waits(app, "Sprawdzono 1 z 2.")
    teacher.chores.news(())


def test_a_list_in_which_no_row_counts_still_shows_them(tmp_path):
    result = Result(Outcome.UNCHECKED, message("not checked"), message("Help"), counts=False)
    app = do(opened(), OfferClass(tmp_path))
    marks = replace(app.view.shown.offer.marks, rows=[Row(0, "Ala", None, result)])
    assert "Ala nie sprawdzono" in words(press(app.told(marks), "down"))


def test_ending_with_a_class_open_prints_nothing(tmp_path):
    (tmp_path / "Ala.py").write_text("print(1)")
    script = (
        "import sys, pathlib; from tests.ui.test_class import *; teacher = Teacher();"
        "teacher.waits(do(opened(), opening(pathlib.Path(sys.argv[1]))), 'Znaleziono')"
    )
    ended = subprocess.run(
        [sys.executable, "-c", script, tmp_path], capture_output=True, check=True
    )
    assert ended.stderr == b""


def test_a_sheet_of_positions_is_listed_likewise(tmp_path):
    sheet = shutil.copy(DATA / "classes" / "ms-forms.xlsx", tmp_path / "odpowiedzi.xlsx")
    teacher = Teacher()
    app = teacher.waits(do(opened(), opening(sheet)), "1 × atakowany hetman")
    assert on_board(press(app, "enter")) == [1, 5, 8, 6, 3, 7, 2, 4]
    teacher.waits(press(app, "ctrl+s"), "Zapisano")
    hetmany("check", sheet, "--table", tmp_path / "cli.xlsx")
    assert cells(tmp_path / "odpowiedzi-wyniki.xlsx") == cells(tmp_path / "cli.xlsx")


@pytest.mark.parametrize(
    ("name", "text", "kind"),
    [
        ("a.py", "", OfferProgram),
        ("a.zip", "", OfferClass),
        ("a.txt", "2 4 1 3", Load),
        ("a.txt", "Ala: 2 4 1 3\nOla: 3 1 4 2", OfferClass),
    ],
)
def test_what_is_dropped_goes_to_its_view(tmp_path, name, text, kind):
    (tmp_path / name).write_text(text)
    assert type(opening(tmp_path / name)) is kind
