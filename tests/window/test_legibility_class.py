"""No text is clipped, overlapped or faint, and no key has two meanings, with a class in the tab."""

import shutil

from hetmany.actions import OfferClass
from tests.driving import click_text, do, opened, press
from tests.homework.marking.packing import as_zip
from tests.homework.programs import lessons
from tests.oracles import DATA
from tests.ui.teacher import Teacher, types
from tests.ui.test_keys import clashes
from tests.window.legibility import flaws_everywhere

WORK = {
    "Submitted files/Ala Bąk/Hetmany/Version 1/h.py": lessons.changed("1, N + 1", "1, N"),
    "Submitted files/Ala Bąk/Hetmany/Version 1/a.py": "",
    "Submitted files/Ala Bąk/Sortowanie/Version 1/s.cpp": "",
    "Łucja Nowak-Górska_7_assignsubmission_file_h.cpp": "int main() {\n\treturn 0;\n}",
    "późne/Ola Rak.jpg": "",
    "późne/Ola Rak.png": "",
    "późne/Jan Żuk.jpg": "",
}


def of_programs(teacher, tmp_path):
    yield "setting", do(opened(), OfferClass())
    yield "assignments", (app := teacher.drops(as_zip(tmp_path, WORK), until="Które zadanie"))
    yield "who", (app := teacher.waits(click_text(app, "Hetmany"), "Czy każdy wiersz"))
    yield "joining", press(app, "j down")
    yield "ticks", (app := press(app, "enter up up space up space"))
    yield "list", (app := press(teacher.waits(press(app, "enter"), "Z oceną"), "t right x"))
    yield "the list's help", press(app, "?")
    yield "program", (work := press(app, "enter"))
    yield "replay", press(work, "y")
    yield "help", press(work, "?")
    yield "comment", types(press(work, "m"), "Zażółć gęślą jaźń")
    yield "text", press(app, "down enter t*10")
    yield "photo", press(app, "down down enter")
    yield "scale", press(app, "s")
    yield "moodle", teacher.waits(press(app, "ctrl+s"), "indywidualne")


def of_positions(teacher, tmp_path):
    sheet = shutil.copy(DATA / "classes" / "moodle-four-questions.csv", tmp_path / "a.csv")
    yield "answers", (app := press(teacher.drops(sheet, until="Z oceną"), "down"))
    yield "answer", press(app, "enter")


def test_a_class_is_legible(tmp_path):
    """One test, since each worker would otherwise check the class again."""
    teacher = Teacher()
    found = []
    for states in (of_programs, of_positions):
        for name, app in states(teacher, tmp_path):
            found += [(name, flaw) for flaw in (*flaws_everywhere(app), *clashes(app))]
    teacher.chores.close()
    assert found == []
