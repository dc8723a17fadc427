from hypothesis import given
from hypothesis import strategies as st

from hetmany.homework.marking.feedback import feedback_files, file_names, without_points
from hetmany.homework.marking.rows import Pupil, Repair, ReportRow
from hetmany.homework.results import Outcome


def test_a_file_holds_the_results_of_one_pupil_alone():
    repair = Repair("answer 1", "Atak.", "atak", [" H ."])
    first = Pupil("Jan", [ReportRow(Outcome.WRONG, "źle", "", title="Pytanie", repairs=[repair])])
    second = Pupil("Jan", [ReportRow(Outcome.RIGHT, "dobrze", "Tak.")])
    files = feedback_files(without_points([first, second]))
    assert {name: data.decode().split("\r\n") for name, data in files.items()} == {
        "Jan.txt": ["\ufeffJan", "", "Pytanie", "Werdykt: źle", "Atak.", " H .", ""],
        "Jan (2).txt": ["\ufeffJan", "", "Werdykt: dobrze", "Tak.", ""],
    }


def test_names_that_windows_forbids_or_confuses_are_changed():
    names = {
        "Łucja": "Łucja.txt",
        "łucja": "łucja (2).txt",
        "Łucja (2)": "Łucja (2) (2).txt",
        "../a\\b:c?": "_a_b_c_.txt",
        "con": "_con.txt",
        "NUL.py": "_NUL.py.txt",
        "Conrad K.": "Conrad K.txt",
        "": "_.txt",
    }
    assert list(file_names(names)) == list(names.values())


@given(st.lists(st.text(st.characters()) | st.text("aA .(2)") | st.just("😀" * 300)))
def test_any_names_become_distinct_files_inside_the_folder(pupils):
    names = list(file_names(pupils))
    assert len({name.upper() for name in names}) == len(pupils)
    for name in names:
        assert not set(name) & set('<>:"/\\|?*\0\n')
        assert len(name.encode()) <= 255
        assert not name.startswith(".")
