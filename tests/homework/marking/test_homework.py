import os
import tempfile
import zipfile
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from hetmany.homework.marking import listing
from hetmany.homework.marking.pupils import handed_in
from hetmany.text.language import UserError
from hetmany.text.names import alphabetical
from tests.homework.marking.packing import as_folder, as_zip, zipped

both = pytest.mark.parametrize("pack", [as_folder, as_zip])


@pytest.fixture(autouse=True)
def english(default_language, monkeypatch):
    monkeypatch.setenv("HETMANY_LANG", "en")


def found(*paths, only=""):
    """(pupil, title, the program's text or the reason, and the remarks) for each row."""
    with handed_in(paths, only) as groups:
        return [
            (each.pupil, piece.title, shown(piece.content), *map(str, piece.remarks))
            for group in groups
            for each in group
            for piece in each.pieces
        ]


def shown(content):
    return content.read_text() if isinstance(content, Path) else str(content)


@both
@pytest.mark.parametrize("wrapper", ["", "3a/", "prace/3a/"])
def test_every_pupil_has_a_row_whatever_they_handed_in(tmp_path, pack, wrapper):
    files = {
        "Ala/h.py": "1",
        "Ala/ekran.png": "",
        "Bea/h.cpp": "",
        "Bea/a.exe": "",
        "Cyd/": "",
        "Dan/.DS_Store": "",
        "Ela/p.zip": zipped({"p/h.ipynb": "2", "__MACOSX/p/._h.py": "", "p/venv/x.py": ""}),
        "Fil.zip": zipped({"h.PY.txt": "3"}),
        "Gaj.JPG": "",
        "Hal/h.zip": "no zip",
        "Iza.py (1).txt": "4",
    }
    assert found(pack(tmp_path, {wrapper + name: data for name, data in files.items()})) == [
        ("Ala", "h.py", "1", "Other files, not checked: ekran.png."),
        (
            "Bea",
            "h.cpp",
            "h.cpp is a program in C++. Only Python programs are checked.",
            "Other files, not checked: a.exe.",
        ),
        ("Cyd", "", "There are no files in the folder."),
        ("Dan", "", "There are no files in the folder."),
        ("Ela", "p.zip/p/h.ipynb", "2"),
        ("Fil", "h.PY.txt", "3"),
        ("Gaj", "Gaj.JPG", "Gaj.JPG is a picture. The check needs the .py file."),
        ("Hal", "h.zip", "h.zip can't be unpacked: the zip is damaged or incomplete."),
        ("Iza", "Iza.py (1).txt", "4"),
    ]


@both
@pytest.mark.parametrize("joint", ["/", "_/", "_"])
def test_moodle_names_lose_their_numbers_and_namesakes_stay_apart(tmp_path, pack, joint):
    files = {
        f"Jan Żuk_11_assignsubmission_file{joint}h_1.py": "1",
        f"Jan Żuk_11_assignsubmission_onlinetext{joint}onlinetext.html": "",
        f"Jan Żuk_12_assignsubmission_file{joint}h.py": "2",
    }
    assert found(pack(tmp_path, files)) == [
        ("Jan Żuk", "h_1.py", "1", "Other files, not checked: onlinetext.html."),
        ("Jan Żuk", "h.py", "2"),
    ]


TEAMS = {
    "3a/Submitted files/Ala/Hetmany/Version 9/h.py": "old",
    "3a/Submitted files/Ala/Hetmany/Version 10/h.py": "new",
    "3a/Submitted files/Ala/Sortowanie/Version 1/s.py": "other",
    "3a/Submitted files/Bea/Sortowanie/Version 1/s.py": "other",
    "3a/Working files/Ala/Hetmany/h.py": "draft",
    "3a/Working files/Cyd/Hetmany/h.py": "draft",
}


@both
def test_of_teams_work_the_last_version_of_one_assignment_counts(tmp_path, pack):
    earlier = "An earlier version: a later one has been handed in."
    assert found(pack(tmp_path, TEAMS), only="hetman") == [
        ("Ala", "Hetmany/Version 9/h.py", "old", earlier),
        ("Ala", "Hetmany/h.py", "draft", earlier),
        ("Ala", "Hetmany/Version 10/h.py", "new"),
        ("Bea", "", "No file has “hetman” in its name or its folder's."),
        ("Cyd", "Hetmany/h.py", "draft", "A working file, which has not been handed in."),
    ]


@both
def test_loose_files_of_one_name_are_not_taken_for_one_pupil(tmp_path, pack):
    rows = found(pack(tmp_path, {"Zadanie/h.py": "1", "Zadanie/h.cpp": "", "Zadanie/h(1).py": "2"}))
    assert [row[:2] for row in rows] == [("h(1)", "h(1).py"), ("h", "h.cpp"), ("h", "h.py")]


@both
def test_a_module_stays_beside_the_program_that_imports_it(tmp_path, pack):
    files = {"Ala/main.py": "import pola", "Ala/pola.py": "", "Ala/n.txt": "8", "Bea/": ""}
    with handed_in([pack(tmp_path, files)]) as [[ala, _bea]]:
        assert [piece.counts for piece in ala.pieces] == [True, False]
        assert ala.pieces[0].content.with_name("n.txt").read_text() == "8"


def test_several_paths_may_be_classes_or_pupils(tmp_path):
    names = ("3a/Ala.py", "3a/Bea.py", "Cyd/h.py", "Dan/", "Ela/h.py", "Fil/h.py")
    top = as_folder(tmp_path, dict.fromkeys(names, ""))
    paths = [top / name for name in ("3a", "Cyd", "Dan", "Ela/h.py", "Fil/h.py")]
    pupils = [row[0].removeprefix(top.as_posix()) for row in found(*paths)]
    assert pupils == ["3a/Ala", "3a/Bea", "Cyd", "Dan", "/Ela/h.py", "/Fil/h.py"]


@pytest.mark.parametrize(
    "written", ["Żółć".encode("cp852"), "Żółć".encode(), "Z\u0307o\u0301łc\u0301".encode()]
)
def test_polish_names_come_out_of_a_zip_that_does_not_say_their_encoding(tmp_path, written):
    stand_in = "#" * len(written)
    data = zipped({f"{stand_in}/{stand_in}.py": "1"}).replace(stand_in.encode(), written)
    assert found(as_zip(tmp_path, data)) == [("Żółć", "Żółć.py", "1")]


def test_a_zip_is_unpacked_only_into_a_temporary_folder_which_goes(tmp_path, monkeypatch):
    (tmp_path / "temp").mkdir()
    monkeypatch.setattr(tempfile, "tempdir", str(tmp_path / "temp"))
    names = ["../../../a.py", f"{tmp_path}/b.py", "C:/c.py", "..\\..\\..\\d.py", "e/con.py"]
    path = as_zip(tmp_path, dict.fromkeys([*names, "f/h?.py", "f/h*.py"], "1"))
    with handed_in([path]):
        unpacked = list(tmp_path.rglob("*.py"))
        assert len(unpacked) == 7
        assert all(each.is_relative_to(next((tmp_path / "temp").iterdir())) for each in unpacked)
    assert sorted(each.name for each in tmp_path.rglob("*")) == ["class.zip", "temp"]


def nested(depth):
    return zipped({"z.zip": nested(depth - 1)} if depth > 1 else {"h.py": "1"})


def with_password():
    data = bytearray(zipped({"h.py": "1"}))
    data[data.index(b"PK\x01\x02") + 8] |= 1
    return bytes(data)


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (zipped({"h.py": " " * 1_000_001}), "holds too much"),
        (zipped({f"{number}.py": "" for number in range(10)}), "holds too much"),
        (zipped({"a/" * 30 + "h.py": ""}), "holds too much"),
        (nested(4), "packed too deep"),
        (with_password(), "password"),
        (zipped({"h.py": "1"}, zipfile.ZIP_BZIP2), "unusual way"),
        (zipped({"h.py": "12345"}, zipfile.ZIP_STORED).replace(b"12345", b"54321"), "damaged"),
        (zipped({"h.py": "1"})[:-30], "damaged"),
    ],
    ids=["size", "count", "depth", "nesting", "password", "bzip2", "checksum", "cut"],
)
def test_one_pupils_bad_zip_costs_the_others_nothing(tmp_path, monkeypatch, data, cause):
    monkeypatch.setattr(listing, "MAX_MEGABYTES", 1)
    monkeypatch.setattr(listing, "MAX_FILES", 10)
    ala, bea = found(as_zip(tmp_path, {"Ala.zip": data, "Bea.zip": nested(3)}))
    assert (ala[0], cause in ala[2]) == ("Ala", True)
    assert bea == ("Bea", "z.zip/z.zip/h.py", "1")


def test_a_class_zip_with_any_byte_changed_is_read_or_refused(tmp_path):
    data = zipped({"Ala/h.py": "print(1)", "Żak.py": "2"})
    refused = 0
    for place in range(len(data)):
        try:
            found(as_zip(tmp_path, data[:place] + b"\xff" + data[place + 1 :]))
        except UserError:
            refused += 1
    assert 0 < refused < len(data)


@pytest.mark.skipif(os.name == "nt", reason="links need special rights")
def test_a_link_that_leads_in_a_circle_gets_a_row(tmp_path):
    top = as_folder(tmp_path, {"Ala.py": ""})
    (top / "Bea").symlink_to(top)
    assert "link to a folder" in found(top)[1][2]


WORK = ["", "h.py", "h.cpp", "a/b/h.py", "a/h.png", ".git/x", "Wersja 1/h.py", "Pliki robocze/h.py"]


@settings(max_examples=40)
@given(st.lists(st.lists(st.sampled_from(WORK), min_size=1, unique=True), min_size=2, max_size=4))
def test_every_folder_of_a_class_is_one_pupil_with_all_their_programs(tmp_path_factory, works):
    files = {f"3a/P{number}/{name}": "1" for number, names in enumerate(works) for name in names}
    rows = found(as_zip(tmp_path_factory.mktemp("class"), files))
    assert {row[0] for row in rows} == {f"P{number}" for number in range(len(works))}
    programs = {f"3a/{row[0]}/{row[1]}" for row in rows if row[2] == "1"}
    assert programs == {name for name in files if name.endswith(".py")}


def test_names_sort_as_in_a_polish_register():
    names = ["9 Jan", "10 Jan", "adam", "Lena", "Lż", "Łucja", "Marta", "Zż", "Źż", "Ża"]
    assert sorted(set(names), key=alphabetical) == names
