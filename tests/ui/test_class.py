"""A class in the window: from its download to its grades, with nothing lost on the way."""

import re
import shutil
import subprocess
import sys
import zipfile
from unittest import mock

import pytest
from openpyxl import load_workbook

from hetmany.actions import Load, Notice, OfferClass, OfferProgram, Paste, Scroll
from hetmany.homework.assignment import Assignment, Requirement
from hetmany.homework.marking.gradebook import Gradebook
from hetmany.homework.marking.gradebook_file import GradebookFile
from hetmany.text.language import speaking
from hetmany.ui.views.classroom import chores
from hetmany.window.opening import opening
from tests.cli.calling import hetmany
from tests.driving import click_text, do, on_board, opened, press, tended, words
from tests.homework.marking.packing import as_folder, as_zip
from tests.homework.marking.registers import corrected, register_in
from tests.homework.marking.test_gradebook_file import read_only
from tests.homework.programs.lessons import before, changed
from tests.oracles import DATA
from tests.ui.teacher import Teacher, register_of, types

RIGHT = changed("N = 6", "N = int(input())")
BROKEN = changed("= c[w - k] = True", "= True", RIGHT)
WORK = {
    "Zofia Adamska.py": RIGHT,
    "Bartek Łoś.py": BROKEN,
    "Celina Mak.py": "# Celina\n" + BROKEN.replace("probuj", "próbuj"),
    "Darek Nowy.py": before("def probuj", RIGHT),
    "Ewa Żak.py": changed("else:", "else"),
}
UNRUN = {"Jan Żuk.cpp": "int main() {} // Jan", "Ola Rak.jpg": "photo"}  # nothing has to run
GUIDES = "--task", "one", "--require", "input,none,backtracking,functions"


@pytest.fixture
def teacher():
    yield (each := Teacher())
    each.chores.close()


def sheets(path):
    return [list(sheet.values) for sheet in load_workbook(path)]


def totals(app):
    return [each.total for each in register_of(app).pupils]


def test_a_class_is_checked_corrected_and_saved_as_on_the_command_line(teacher, tmp_path):
    """One test, since each worker would otherwise check the class again."""
    folder = as_folder(tmp_path, WORK)
    asked = teacher.drops(folder, until="Znaleziono prace 5 uczniów.")
    assert [job.task.__name__ for job in asked.chores()] == ["holding"]  # nothing runs unasked
    elsewhere = press(asked, "enter 1")  # it goes on while another tab is open
    marked = press(tended(elsewhere, lambda app: not register_of(app).waiting, teacher.chores), "6")
    assert re.search("Adamska.*8 / 8 6.*Łoś.*6 / 8 4.*Mak.*Nowy.*do przejrzenia", words(marked))
    assert re.findall(r"\d × \D+?(?= Nazwisko)", words(marked)) == ["2 × błąd w funkcji wymaz"]
    assert "Taki sam program jak: Celina Mak." in words(press(marked, "down"))

    work = click_text(marked, "Łoś Bartek")
    assert "Spójrz na funkcję wymaz" in words(work)
    assert "# Celina" not in words(press(work, "u h"))
    assert "Celina" not in words(press(work, "u h"))
    doubt = press(marked, "j")
    assert "Nowy Darek" in words(doubt)
    by_its_own_chip = press(click_text(doubt, "✓ zapisz"), "x")
    assert register_of(by_its_own_chip).pupils[3].best.correction.checks == {"zapisz": False}
    slip = press(doubt, "t j")
    assert "Python nie może odczytać programu." in words(slip)
    done = press(slip, "t*6 x j")
    assert (totals(done), "Nie ma już nic" in words(done)) == ([8, 6, 6, 4, 6], True)

    saved = teacher.waits(press(done, "ctrl+s"), "class-wyniki.xlsx")
    teacher.waits(press(saved, "ctrl+s"), "class-wyniki-2.xlsx")
    place = "--table", tmp_path / "cli.xlsx", "--feedback", tmp_path / "cli"
    hetmany("run", folder, "--report", *GUIDES, *place)
    assert sheets(tmp_path / "class-wyniki.xlsx") == sheets(tmp_path / "cli.xlsx")
    for name in (name.replace(".py", ".txt") for name in WORK):
        assert (tmp_path / "class-uwagi" / name).read_bytes() == (
            tmp_path / "cli" / name
        ).read_bytes()


def test_all_that_the_teacher_decides_comes_back_even_after_closing_at_once(teacher, tmp_path):
    path = as_zip(tmp_path, UNRUN)
    ticked = press(click_text(teacher.drops(path), "Ma cztery funkcje z lekcji"), "right enter")
    scaled = types(press(types(press(ticked, "s"), "3"), "up"), "75")
    app = types(press(scaled, "enter t t t x i m"), "Żle, 1 k l")
    teacher.closes(press(app, "ctrl+s"))
    assert "Punkty: 5 z 6." in (tmp_path / "class-uwagi" / "Ola Rak.txt").read_text("utf-8")
    assert not list(tmp_path.rglob(".*"))
    again = teacher.lists(path)
    assert register_of(again).book == register_of(app).book
    assert "Ola Rak ✓ ? ✓ ? ✓ ? ✗ ? 5 / 6 6" in words(again)
    assert "? ? ? ? do przejrzenia" in words(
        press(again, "down delete right delete right delete right delete")
    )


@pytest.mark.parametrize("requirement", list(Requirement))
def test_a_class_opens_again_with_a_check_of_any_requirement_set_to_wrong(
    teacher, tmp_path, requirement
):
    path = as_zip(tmp_path, UNRUN)
    assignment = Assignment(required=frozenset({requirement}))
    register = register_in(path, Gradebook(assignment))
    file = GradebookFile([path])
    file.latest = corrected(register, "Ola Rak", **{assignment.check_names[-1]: False}).book
    file.write()
    assert register_of(teacher.lists(path)).book == file.latest


def test_a_comment_takes_every_letter_and_nothing_else_happens(teacher, tmp_path):
    listed = teacher.lists(as_zip(tmp_path, UNRUN))
    for app in (listed, press(listed, "enter")):
        typed = types(press(app, "m"), "l k 1 0 n d o p t x ?+żółć")
        typed = do(do(press(typed, "backspace home delete"), Paste("A\r\nb ")), Scroll(3))
        ended = press(types(press(typed, "end left"), "!"), "escape")
        assert register_of(ended).pupils[0].comment == "A b k 1 0 n d o p t x ?+żó!ł"
        assert (ended.language, ended.current, ended.lesson, totals(ended)) == (
            "pl",
            5,
            None,
            [None] * 2,
        )
        assert type(ended.view.shown.shown) is type(app.view.shown.shown)


def test_text_is_shown_as_text_and_the_rest_only_in_its_folder(teacher, tmp_path):
    photo = press(teacher.lists(as_zip(tmp_path, UNRUN | {"Ola Rak.jpg": bytes(2**20)})), "enter")
    assert "int main() {} // Jan" in words(press(photo, "u"))
    assert not re.search("Jan|Żuk", words(press(photo, "u h")))
    shown = []
    with mock.patch.object(chores, "show_folder", shown.append):
        tended(click_text(photo, "Pokaż w folderze"), lambda _app: shown, teacher.chores)
    assert (shown[0] / "Ola Rak.jpg").stat().st_size == 2**20


def test_escape_stops_the_checking_and_every_pupil_is_still_saved(teacher, tmp_path):
    waiting = "import threading\nthreading.Event().wait()"  # a stuck loop could be caught first
    folder = as_folder(tmp_path, {"Ala.py": "", "Ola.py": waiting})
    app = press(teacher.waits(press(teacher.drops(folder), "enter"), "Sprawdzono 1 z 2."), "escape")
    assert "checking" not in [job.task.__name__ for job in app.chores()]
    teacher.waits(press(app, "ctrl+s"), "bez oceny: 1.")
    grades, verdicts, _scale = sheets(tmp_path / "class-wyniki.xlsx")
    assert (grades[2][:2], verdicts[2][:2]) == (("Ola", "?"), ("Ola", "nie sprawdzono"))


def test_r_reads_the_download_again(teacher, tmp_path):
    app = types(press(teacher.lists(as_zip(tmp_path, UNRUN)), "t down t m"), "Stary")
    as_zip(tmp_path, UNRUN | {"Jan Żuk.cpp": "new", "Iga Sowa.cpp": ""})
    again = press(teacher.waits(press(app, "enter r"), "prace 3 uczniów"), "enter")
    assert [each.best.points for each in register_of(again).pupils] == [1, 0, 0]
    assert re.search("zmieniła się po ocenieniu.*Stary", words(press(again, "down down")))
    assert "new" in words(press(again, "down down enter"))


def test_a_second_download_gets_the_corrections_but_other_homework_does_not(teacher, tmp_path):
    first = as_zip(tmp_path, UNRUN).rename(tmp_path / "3a.zip")
    teacher.closes(press(teacher.lists(first), "t down t t"))
    other = as_zip(tmp_path, UNRUN | {"Jan Żuk.cpp": "sorting"}).rename(tmp_path / "3a-sort.zip")
    assert not register_of(teacher.lists(other)).book.corrections
    again = as_zip(tmp_path, UNRUN | {"Iga Sowa.cpp": ""}).rename(tmp_path / "3a (1).zip")
    app = press(teacher.drops(again, until="skopiowano z pliku 3a.hetmany.json"), "enter")
    assert [each.best.points for each in register_of(app).pupils] == [1, 0, 2]
    teacher.closes(app)
    first.with_suffix(".hetmany.json").unlink()
    assert register_of(teacher.lists(again)).book == register_of(app).book


def test_a_read_only_place_leads_to_the_documents(teacher, tmp_path, documents):
    path = as_zip(tmp_path, UNRUN).rename(tmp_path / "cd.zip")
    with read_only(tmp_path):
        app = teacher.waits(press(teacher.drops(path), "enter t"), "nie da się zapisać obok prac")
        teacher.waits(press(app, "ctrl+s"), "w twoich dokumentach")
    assert (documents / "cd-wyniki.xlsx").exists()
    assert register_of(teacher.lists(path)).book.corrections


def test_corrections_that_can_be_saved_nowhere_are_said_so_and_outlast_r(
    teacher, tmp_path, documents
):
    path = as_zip(tmp_path, UNRUN)
    with read_only(tmp_path, documents):
        app = teacher.waits(press(teacher.drops(path), "enter t"), "Poprawki nie są zapisane.")
        again = press(teacher.waits(press(app, "r"), "Znaleziono"), "enter")
    assert register_of(again).book.corrections


def test_no_drop_discards_a_class_without_a_word(teacher, tmp_path):
    app = teacher.waits(press(teacher.lists(as_zip(tmp_path, UNRUN)), "t ctrl+s"), "Zapisano")
    (tmp_path / "sheet.txt").write_text("Ala: 2 4 1 3\nOla: 3 1 4 2")
    (tmp_path / "empty").mkdir()
    for path, said in (
        (tmp_path / "sheet.txt", "Zamkniesz listę class.zip."),
        (as_folder(tmp_path, UNRUN), "Zamkniesz listę class.zip."),
        (tmp_path / "empty", "Nie ma czego sprawdzać"),
        *((each, "to wyniki zapisane") for each in tmp_path.glob("class[-.][uwh]*")),
    ):
        back = press(teacher.drops(path, on=app, until=said), "escape")
        assert words(back) == words(app)


def test_the_way_back_leads_to_the_class_also_after_setting_homework(teacher, tmp_path):
    app = teacher.lists(as_zip(tmp_path, UNRUN))
    assert words(press(app, "f2 w f2 u")) == words(app) != words(press(app, "f2 w"))


def test_a_class_dropped_during_the_lesson_leaves_it(tmp_path):
    assert do(opened(keys="0"), OfferClass((tmp_path,))).lesson is None


def test_of_several_assignments_the_teacher_chooses_one_with_its_own_corrections(teacher, tmp_path):
    files = {f"Submitted files/{name}/Version 1/a.cpp": "" for name in ("Ala/A", "Ala/B", "Bea/B")}
    path = as_zip(tmp_path, {zipfile.ZipInfo(name): "" for name in files})
    asked = teacher.drops(path, until="Które zadanie sprawdzić?")
    second = press(teacher.waits(click_text(asked, "B"), "class.zip: B"), "enter t")
    asked = teacher.drops(path, on=second, until="Które zadanie sprawdzić?")
    first = press(teacher.waits(press(asked, "enter"), "Zamkniesz listę"), "enter down")
    assert not register_of(first).book.corrections
    assert "Do tego zadania nie oddano żadnego pliku." in words(first)


def test_a_doubtful_layout_is_shown_once_and_mended(teacher, tmp_path):
    path = as_zip(tmp_path, dict.fromkeys(["Ala/h.cpp", "jk/a.cpp", "jk/b.cpp"], ""))
    asked = teacher.drops(path, until="Czy każdy wiersz to jeden uczeń?")
    app = press(asked, "j down enter enter enter")
    assert [each.name for each in register_of(app).pupils] == ["Ala", "jk"]
    assert re.search("jk a.cpp.*Liczy się najlepszy, a.cpp", words(press(app, "down")))
    assert "jk: b.cpp" in words(press(app, "down enter v"))
    teacher.closes(app)
    again = teacher.lists(path)
    assert len(register_of(press(again, "down c s enter")).pupils) == 3


def test_rows_that_are_split_are_named_after_their_files(teacher, tmp_path):
    app = teacher.lists(as_zip(tmp_path, {"Jan Kowal/b.py": "", "Jan Kowal/c.py": "", **UNRUN}))
    pupils = register_of(press(app, "c s enter")).pupils
    assert [each.listed_as for each in pupils[:2]] == ["Jan Kowal/b", "Jan Kowal/c"]


def test_moodles_zip_is_made_only_once_the_work_is_said_to_be_individual(teacher, tmp_path):
    app = teacher.lists(as_zip(tmp_path, {"Jan Żuk_7_assignsubmission_file_h.cpp": ""}))
    app = press(teacher.waits(press(app, "ctrl+s"), "Czy to były prace indywidualne?"), "escape")
    teacher.closes(press(teacher.waits(press(app, "ctrl+s"), "indywidualne?"), "y"))
    assert [each.parent.name for each in tmp_path.rglob("moodle.zip")] == ["class-uwagi-2"]


def test_hidden_names_hide_files_comments_and_the_order(teacher, tmp_path):
    names = ["Ala Bąk", "Ewa Cis", "Jan Dąb", "Ola Rak", "Iga Żuk"]
    path = as_zip(tmp_path, {f"{name}.cpp": f"/* {name} */ cout << '{name}';" for name in names})
    hidden = press(types(press(teacher.lists(path), "t m"), "Brawo, Alu"), "enter h")
    seen = [
        words(press(hidden, f"down*{row} {keys}")) for row in range(5) for keys in ("", "enter")
    ]
    assert not re.search("|".join([*" ".join(names).split(), "Brawo"]), " ".join(seen))
    assert hidden.view.shown.marked.chosen.pupils != register_of(hidden).pupils
    assert "Ala" not in words(press(teacher.waits(press(hidden, "r"), "Znaleziono"), "enter"))


def test_the_assignments_text_follows_the_ticks_and_needs_no_class():
    app = click_text(do(opened(), OfferClass()), "Rysuje szachownicę w Pygame Zero")
    copying = click_text(app, "Wczytuje N z klawiatury").action_for("ctrl+c")
    with speaking("en"):
        text = str(copying.text)
    assert ("Pygame Zero" in text, "keyboard" in text, "backtracking" in text) == (
        True,
        False,
        True,
    )
    assert "Skopiowano." in words(do(app, copying))


def test_ending_with_a_class_open_prints_nothing(tmp_path):
    script = (
        "import sys, pathlib; from tests.ui.teacher import *; teacher = Teacher();"
        "teacher.drops(pathlib.Path(sys.argv[1]))"
    )
    command = [sys.executable, "-c", script, as_zip(tmp_path, UNRUN)]
    assert subprocess.run(command, capture_output=True, check=True).stderr == b""


def test_a_sheet_of_positions_is_listed_and_saved_likewise(teacher, tmp_path):
    sheet = shutil.copy(DATA / "classes" / "ms-forms.xlsx", tmp_path / "odpowiedzi.xlsx")
    app = teacher.drops(sheet, until="Z oceną:")
    assert [1, 5, 8, 6, 3, 7, 2, 4] in [on_board(press(app, f"down*{row} enter")) for row in (0, 1)]
    teacher.waits(press(app, "ctrl+s"), "Zapisano")
    hetmany("check", sheet, "--table", tmp_path / "cli.xlsx")
    _grades, verdicts, _scale = sheets(tmp_path / "odpowiedzi-wyniki.xlsx")
    assert set(verdicts) == set(sheets(tmp_path / "cli.xlsx")[0])
    assert not list(tmp_path.glob("*.json"))


def test_positions_in_files_dropped_together_are_a_class(teacher, tmp_path):
    folder = as_folder(
        tmp_path, {"Ala.txt": "2 4 1 3", "Bea.txt": "1 2 3 4", "Cyd.txt": "nie wiem"}
    )
    assert totals(teacher.drops(*folder.iterdir(), until="Z oceną:")) == [1, 0, None]


@pytest.mark.parametrize(
    ("files", "kind"),
    [
        ({"a.py": ""}, OfferProgram),
        ({"a.py": "", "images/queen.png": ""}, OfferProgram),
        ({"a.py": "", "b.py": ""}, OfferClass),
        ({"a.zip": ""}, OfferClass),
        ({"a.txt": "2 4 1 3"}, Load),
        ({"a.txt": "Ala: 2 4 1 3\nOla: 3 1 4 2"}, OfferClass),
        ({"a.hetmany.json": "[2, 4, 1, 3]"}, Notice),
    ],
)
def test_what_is_dropped_goes_to_its_view(tmp_path, files, kind):
    assert type(opening(*as_folder(tmp_path, files).iterdir())) is kind
